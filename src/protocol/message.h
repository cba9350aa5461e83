// The text messages that clients send, and the short answers to them (docs/protocol.md).
#pragma once

#include "room/room.h"

enum { MESSAGE_BYTES_MAX = 16 * 1024 };

typedef enum { MESSAGE_HELLO, MESSAGE_PING, MESSAGE_COMMAND } MessageKind;

typedef struct {
    MessageKind kind;
    uint8_t token[TOKEN_BYTES]; // of a hello
    const char *language;       // of a hello
    Command command;            // its n is set even if the rest is refused
    const char *wrong_field;    // of a malformed message, if one is to blame

    struct json_t *json;
    char *tidy_text;
} Message;

// `settings` are the room's, which a `configure` changes. Free the message whatever the answer.
Refusal message_read(Message *message, const char *data, size_t size, const Settings *settings);
void message_free(Message *message);

// False unless the text is a token's 32 hex digits.
bool token_parse(const char *text, uint8_t token[TOKEN_BYTES]);

const char *command_name(CommandType type);

typedef struct {
    Refusal refusal;
    int n; // 0 for none
    const char *wrong_field;
    const Sheet *sheet; // for refused ink
} ErrorReply;

void error_write(const ErrorReply *error, Bytes *out);
void chat_write(const ChatLine *line, bool old, Bytes *out);
