// The short messages to clients.
#include "base/memory.h"
#include "protocol/message.h"

typedef struct {
    const char *code;
    const char *message;
    int n;
    int ink_length; // or -1
    bool is_second_sheet;
} ErrorMessage;
SCHEMA(error_schema, "Refusal", FIELD(ErrorMessage, code, "code"),
       FIELD(ErrorMessage, message, "message"), FIELD(ErrorMessage, n, "n", .optional = true),
       FIELD(ErrorMessage, ink_length, "inkLength", .nullable = true, .optional = true),
       FIELD(ErrorMessage, is_second_sheet, "secondSheet", .optional = true));

typedef struct {
    ChatLine line;
    bool old;
} ChatMessage;
SCHEMA(chat_line_schema, "ChatLine", FIELD(ChatMessage, line.id, "id"),
       FIELD(ChatMessage, line.member, "member"), FIELD(ChatMessage, line.speaker, "speaker"),
       FIELD(ChatMessage, line.name, "name"),
       FIELD(ChatMessage, line.seat, "seat", .nullable = true),
       FIELD(ChatMessage, line.text, "text", .optional = true),
       FIELD(ChatMessage, line.reaction, "reaction", .nullable = true, .optional = true),
       FIELD(ChatMessage, old, "old", .optional = true));
SCHEMA(unsay_schema, "Unsay", FIELD(ChatLine, speaker, "speaker"));

typedef struct {
    int64_t version;
} Pong;
SCHEMA(pong_schema, "Pong", FIELD(Pong, version, "version"));
SCHEMA(storage_schema, "StorageState", FIELD(Switch, on, "failing"));

enum { ERROR, CHAT, UNSAY, PONG, STORAGE, AVATAR };
const SchemaCase short_messages[] = {
    [ERROR] = {"error", &error_schema},
    [CHAT] = {"chat", &chat_line_schema},
    [UNSAY] = {"unsay", &unsay_schema},
    [PONG] = {"pong", &pong_schema},
    [STORAGE] = {"storage", &storage_schema},
    [AVATAR] = {"avatar", &avatar_schema},
    {0},
};

static void write_message(int which, const void *fields, Bytes *out) {
    json_t *json = must(json_pack("{ss}", "type", short_messages[which].name));
    json_flush(codec_write(json, short_messages[which].schema, fields, WRITE_LEAN), out);
}

void error_write(const ErrorReply *error, Bytes *out) {
    Bytes text = {0};
    if (error->wrong_field)
        bytes_printf(&text, "\"%s\" is missing, of the wrong type or out of range.",
                     error->wrong_field);
    else
        bytes_add_text(&text, refusal_message(error->refusal));
    write_message(ERROR,
                  &(ErrorMessage){refusal_code(error->refusal), text.data, error->n,
                                  error->ink ? (int)error->ink->size : -1, error->is_second_sheet},
                  out);
    bytes_free(&text);
}

void chat_write(const ChatLine *line, bool old, Bytes *out) {
    ChatMessage message = {*line, old};
    message.line.reaction = line->text ? -1 : line->reaction;
    if (line->kind == CHAT_UNSAYING)
        write_message(UNSAY, line, out);
    else
        write_message(CHAT, &message, out);
}

void pong_write(int64_t version, Bytes *out) {
    write_message(PONG, &(Pong){version}, out);
}

void storage_write(bool failing, Bytes *out) {
    write_message(STORAGE, &(Switch){failing}, out);
}

void avatar_write(const Avatar *avatar, Bytes *out) {
    write_message(AVATAR, avatar, out);
}
