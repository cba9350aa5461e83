// Reading what clients send.
#include "protocol/message.h"

#include "base/text.h"

#include <sodium.h>
#include <string.h>

bool token_parse(const char *text, uint8_t token[TOKEN_BYTES]) {
    size_t size = 0;
    return sodium_hex2bin(token, TOKEN_BYTES, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == TOKEN_BYTES;
}

static Refusal blame(Message *message, const char *field) {
    message->wrong_field = field;
    return field ? REFUSE_BAD_MESSAGE : ACCEPTED;
}

typedef struct {
    const char *token;
    const char *language;
    const char *second;
    int protocol;
    bool wall;
    bool patches;
} Hello;
SCHEMA(hello_schema, NULL, FIELD(Hello, token, "token"),
       FIELD(Hello, language, "language", .is_valid = language_is_valid, .optional = true),
       FIELD(Hello, second, "second", .is_valid = language_is_valid, .optional = true),
       FIELD(Hello, protocol, "protocol", .least = 1, .optional = true),
       FIELD(Hello, wall, "wall", .optional = true),
       FIELD(Hello, patches, "patches", .optional = true));

static Refusal read_hello(Message *message) {
    message->kind = MESSAGE_HELLO;
    Hello hello = {.language = "en", .protocol = 1};
    uint8_t token[TOKEN_BYTES];
    const char *wrong = codec_read(message->json, &hello_schema, &hello, &message->scratch);
    if (wrong || !token_parse(hello.token, token))
        return blame(message, wrong ? wrong : "token");
    message->hello = viewer_make(token, hello.language);
    viewer_set_second_language(&message->hello, hello.second);
    message->hello.protocol = hello.protocol < PROTOCOL_NEWEST ? hello.protocol : PROTOCOL_NEWEST;
    message->hello.is_wall = hello.wall && hello.protocol > 1;
    message->hello.takes_patches = hello.patches && hello.protocol > 1;
    return ACCEPTED;
}

// The schema has read "levels" and "rounds" into one count. Here they are made to agree (R20).
static const char *settle_rounds(const json_t *json, const Settings *before, Settings *settings) {
    const json_t *levels = json_object_get(json, "levels");
    bool names_rounds = json_is_integer(json_object_get(json, "rounds"));
    if (!levels && settings->rounds != before->rounds)
        settings_set_rounds(settings, settings->rounds);
    // A client that knows only the four rounds of protocol 1 gets those.
    bool count_fits =
        names_rounds || settings->rounds == before->rounds || settings->rounds == ROUNDS_DEFAULT;
    if (levels && (!count_fits || json_array_size(levels) != (size_t)settings->rounds))
        return "levels";
    // A client that knows no duet must still be able to ask for several tables.
    settings->duet &= !settings->tables || json_object_get(json, "duet");
    return settings_find_fault(settings);
}

// Several tables bring their time limit with them, and take it away again (R22).
static void settle_time_limit(const json_t *json, const Settings *before, Settings *settings) {
    if (settings->tables == before->tables || json_is_integer(json_object_get(json, "timeLimitS")))
        return;
    if (settings->time_limit_s == (settings->tables ? 0 : TIME_LIMIT_WITH_TABLES_S))
        settings->time_limit_s = settings->tables ? TIME_LIMIT_WITH_TABLES_S : 0;
}

static void tidy_texts(Message *message, const Schema *schema, char *fields) {
    for (const Field *field = schema->fields; field->name; field++) {
        const char **text = (const char **)(fields + field->offset);
        if (field->kind == FIELD_TEXT && *text)
            *text = scratch_keep(&message->scratch, text_tidy(*text, strlen(*text)));
    }
}

SCHEMA(numbering_schema, NULL, FIELD(Command, n, "n", .least = 1),
       FIELD(Command, step, "step", .optional = true));

static Refusal read_command(Message *message, const char *name, const Settings *settings) {
    Command *command = &message->command;
    message->kind = MESSAGE_COMMAND;
    const char *wrong = codec_read(message->json, &numbering_schema, command, &message->scratch);
    while (strcmp(command_case(command->type).name, name) != 0)
        if (++command->type == (CommandType)SOCKET_COMMAND_COUNT)
            return REFUSE_UNKNOWN_COMMAND;
    if (command->type == COMMAND_CONFIGURE)
        command->settings = *settings;
    const Schema *schema = command_case(command->type).schema;
    char *fields = (char *)command + offsetof(Command, seat);
    if (!wrong)
        wrong = codec_read(message->json, schema, fields, &message->scratch);
    if (!wrong && command->type == COMMAND_CONFIGURE) {
        settle_time_limit(message->json, settings, &command->settings);
        wrong = settle_rounds(message->json, settings, &command->settings);
    }
    if (!wrong)
        tidy_texts(message, schema, fields);
    return blame(message, wrong);
}

Refusal message_read(Message *message, const char *data, size_t size, const Settings *settings) {
    memset(message, 0, sizeof *message);
    // Jansson refuses invalid UTF-8 and NULs, so every string that gets past it is text.
    message->json = json_loadb(size ? data : "", size, JSON_REJECT_DUPLICATES, NULL);
    const char *type = json_string_value(json_object_get(message->json, "type"));
    if (!type)
        return message->json ? blame(message, "type") : REFUSE_BAD_MESSAGE;
    if (strcmp(type, "hello") == 0)
        return read_hello(message);
    if (strcmp(type, "ping") == 0) {
        message->kind = MESSAGE_PING;
        return ACCEPTED;
    }
    return read_command(message, type, settings);
}

void message_free(Message *message) {
    json_decref(message->json);
    scratch_free(&message->scratch);
}
