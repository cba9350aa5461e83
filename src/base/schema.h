// Describes a struct field by field. From one such description, protocol/ reads the struct from
// JSON, checks its ranges, writes it as JSON and declares it in TypeScript. A schema stands right
// below its struct:
//
//     typedef struct { int seat; bool on; } Switch;
//     SCHEMA(switch_schema, NULL, FIELD(Switch, seat, "seat", .most = 5), FIELD(Switch, on, "on"));
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Large enough for any count, and small enough that adding to it cannot overflow.
enum { COUNTER_MAX = 1000000000 };

// The largest number that JavaScript holds exactly.
#define JSON_EXACT_MAX (INT64_C(1) << 53)

// Borrowed bytes, which travel as base64.
typedef struct {
    const uint8_t *data;
    size_t size;
} Blob;

typedef enum {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_INT64,
    FIELD_REAL,   // only written
    FIELD_BITS,   // an unsigned, as a list of the bits that are set; only written
    FIELD_CHOICE, // an enum, by its entry in `names`; only written
    FIELD_TEXT,   // a borrowed string
    FIELD_CHARS,  // a string in an array
    FIELD_BLOB,
    FIELD_OBJECT, // a struct, by `schema`
} FieldKind;

typedef enum {
    SHAPE_ONE,
    SHAPE_ARRAY, // always full
    SHAPE_LIST,  // an array, and an int that counts its entries
    SHAPE_SLICE, // a pointer, and such an int
} FieldShape;

typedef struct Schema Schema;

typedef struct {
    const char *name; // in JSON
    FieldKind kind;
    FieldShape shape;
    size_t offset;
    size_t size; // of the value, or of one entry
    int capacity;
    size_t count_offset;

    // Of a number, or of a string's bytes. A `most` of 0 stands for the most that fits.
    int64_t least;
    int64_t most;
    bool (*is_valid)(const char *text);
    const char *const *names; // ended by NULL
    const Schema *schema;

    // May be absent, which leaves the struct's value alone. The journal leaves it out if it is
    // zero.
    bool optional;
    // Null stands for a number below `least`, an empty string, or a struct whose first member,
    // `bool exists`, is false. In a list this is about the entries.
    bool nullable;
    bool sparse;        // is never written while it is zero or null, which keeps views small
    bool null_if_empty; // a list
    bool keyed;         // a list of structs of two fields is an object, from first to second
    bool inlined;       // a struct's fields stand among those of its parent; if sparse, all or none
    const char *typescript; // a narrower type than the kind gives
} Field;

struct Schema {
    const char *name;    // in TypeScript; NULL to spell it out where it is used
    const Field *fields; // ended by one without a name
};

// clang-format off
#define SCHEMA(variable, name, ...) \
    static const Schema variable = {name, (const Field[]){__VA_ARGS__, {0}}}

#define MEMBER_OF(Type, member) (((Type *)0)->member)
#define KIND_OF(value) _Generic((value), \
    bool: FIELD_BOOL, int: FIELD_INT, int64_t: FIELD_INT64, double: FIELD_REAL, \
    unsigned: FIELD_BITS, const char *: FIELD_TEXT, char *: FIELD_CHARS, Blob: FIELD_BLOB, \
    default: FIELD_OBJECT)
#define ENTRIES_OF(Type, member) .offset = offsetof(Type, member), \
    .kind = KIND_OF(MEMBER_OF(Type, member)[0]), .size = sizeof(__typeof__(MEMBER_OF(Type, member)[0]))
#define CAPACITY_OF(Type, member) \
    .capacity = (sizeof(MEMBER_OF(Type, member)) / sizeof(__typeof__(MEMBER_OF(Type, member)[0])))

// After the struct's members comes the name in JSON, and then any other members of Field.
#define FIELD(Type, member, ...) {.offset = offsetof(Type, member), \
    .kind = KIND_OF(MEMBER_OF(Type, member)), .size = sizeof(__typeof__(MEMBER_OF(Type, member))), \
    .name = __VA_ARGS__}
#define CHOICE(Type, member, json_name, ...) {.offset = offsetof(Type, member), \
    .kind = FIELD_CHOICE, .size = sizeof(unsigned), .name = (json_name), \
    .names = (const char *const[]){__VA_ARGS__, NULL}}
#define ARRAY(Type, member, ...) \
    {.shape = SHAPE_ARRAY, ENTRIES_OF(Type, member), CAPACITY_OF(Type, member), .name = __VA_ARGS__}
#define LIST(Type, member, count, ...) {.shape = SHAPE_LIST, ENTRIES_OF(Type, member), \
    CAPACITY_OF(Type, member), .count_offset = offsetof(Type, count), .name = __VA_ARGS__}
#define SLICE(Type, member, count, ...) {.shape = SHAPE_SLICE, ENTRIES_OF(Type, member), \
    .count_offset = offsetof(Type, count), .name = __VA_ARGS__}
// clang-format on

static const Schema no_fields = {NULL, (const Field[]){{0}}};

// One case of a tagged union: its tag in JSON, and the fields that go with it.
typedef struct {
    const char *name;
    const Schema *schema;
} SchemaCase;
