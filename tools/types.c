// Prints the protocol's types in TypeScript, from the schemas that the server reads and writes by.
// scripts/types puts them into the client. It calls itself as deep as schemas nest.
// NOLINTBEGIN(misc-no-recursion)
#include "base/memory.h"
#include "protocol/message.h"
#include "room/challenge.h"
#include "room/overview.h"
#include "room/view.h"

#include <string.h>

enum { NAMED_MAX = 100 };

static const Schema *named[NAMED_MAX];
static int named_count;

// Where an optional field may really be absent: in a command or a short message, but not in a
// view.
static bool may_omit;

static bool may_be_absent(const Field *field) {
    return field->sparse || (may_omit && field->optional);
}

static void print_fields(const Schema *schema, bool all_may_be_absent);

static void print_schema(const Schema *schema) {
    if (!schema->name) {
        printf("{");
        print_fields(schema, false);
        printf("}");
        return;
    }
    printf("%s", schema->name);
    for (int i = 0; i < named_count; i++)
        if (strcmp(named[i]->name, schema->name) == 0)
            return;
    named[named_count++] = schema;
}

static void print_value(const Field *field) {
    static const char *const plain[] = {
        [FIELD_BOOL] = "boolean", [FIELD_INT] = "number",    [FIELD_INT64] = "number",
        [FIELD_REAL] = "number",  [FIELD_BITS] = "number[]", [FIELD_TEXT] = "string",
        [FIELD_CHARS] = "string", [FIELD_BLOB] = "string",
    };
    printf("(");
    if (field->kind == FIELD_OBJECT)
        print_schema(field->schema);
    else if (field->kind != FIELD_CHOICE)
        printf("%s", plain[field->kind]);
    for (const char *const *name = field->names; name && *name; name++)
        printf("|\"%s\"", *name);
    printf(field->nullable && !may_be_absent(field) ? "|null)" : ")");
}

static void print_type(const Field *field) {
    if (field->typescript) {
        printf("%s", field->typescript);
    } else if (field->keyed) {
        printf("Record<string,");
        print_type(&field->schema->fields[1]);
        printf(">");
    } else {
        print_value(field);
        printf("%s%s", field->shape == SHAPE_ONE ? "" : "[]", field->null_if_empty ? "|null" : "");
    }
}

static void print_fields(const Schema *schema, bool all_may_be_absent) {
    for (const Field *field = schema->fields; field->name; field++) {
        if (field->inlined) {
            print_fields(field->schema, all_may_be_absent || field->sparse);
            continue;
        }
        printf("%s%s:", field->name, all_may_be_absent || may_be_absent(field) ? "?" : "");
        print_type(field);
        printf(";");
    }
}

static void print_case(SchemaCase form) {
    printf("{type:\"%s\";", form.name);
    print_fields(form.schema, false);
    printf("}");
}

static void print_commands(void) {
    printf("export type Command =");
    for (CommandType type = 0; type < (CommandType)SOCKET_COMMAND_COUNT; type++) {
        printf("|");
        print_case(command_case(type));
    }
    printf(";\n\nexport type Targeted =");
    for (CommandType type = 0; type < (CommandType)SOCKET_COMMAND_COUNT; type++)
        if (command_has_targets(type))
            printf("|\"%s\"", command_case(type).name);
    printf(";\n\nexport type Permission = Command[\"type\"]|\"ink\"|\"takeToken\";\n\n");
}

static void print_messages(void) {
    printf("export type ServerMessage = View|Patch");
    for (const SchemaCase *form = short_messages; form->name; form++)
        printf("|%s", form->schema->name);
    printf(";\n\n");
    for (const SchemaCase *form = short_messages; form->name; form++) {
        printf("export interface %s ", form->schema->name);
        print_case(*form);
        printf("\n\n");
    }
}

int main(void) {
    puts("// Made by scripts/types from the server's schemas. docs/protocol.md says what the "
         "fields mean.\n");
    may_omit = true;
    print_commands();
    print_messages();
    may_omit = false;
    puts("export interface View {type:\"view\";table:Table;you:You;overview?:Overview}\n");
    puts("export interface Patch {type:\"patch\";after:number;changes:[string,unknown?][]}\n");
    puts("export type Phase = Table[\"phase\"];\n");
    named[named_count++] = &table_view_schema;
    named[named_count++] = &you_view_schema;
    named[named_count++] = &overview_schema;
    named[named_count++] = &gallery_view_schema;
    named[named_count++] = &challenge_view_schema;
    named[named_count++] = &challenge_result_schema;
    for (int i = 0; i < named_count; i++) {
        printf("export interface %s {", named[i]->name);
        print_fields(named[i], false);
        printf("}\n\n");
    }
    return 0;
}
// NOLINTEND(misc-no-recursion)
