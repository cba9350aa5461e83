// The text messages that clients send, and the short ones that they get (docs/protocol.md).
#pragma once

#include "protocol/codec.h"
#include "room/room.h"

enum { MESSAGE_BYTES_MAX = 16 * 1024, PROTOCOL_NEWEST = 2 };

typedef enum { MESSAGE_HELLO, MESSAGE_PING, MESSAGE_COMMAND } MessageKind;

typedef struct {
    MessageKind kind;
    Viewer hello;
    Command command;         // its n is set even if the rest is refused
    const char *wrong_field; // of a malformed message, if one is to blame

    json_t *json;
    Scratch scratch;
} Message;

// `settings` are the room's, which a `configure` changes. Free the message whatever the answer.
Refusal message_read(Message *message, const char *data, size_t size, const Settings *settings);
void message_free(Message *message);

// False unless the text is a token's 32 hex digits.
bool token_parse(const char *text, uint8_t token[TOKEN_BYTES]);

typedef struct {
    Refusal refusal;
    int n; // 0 for none
    const char *wrong_field;
    const Bytes *ink; // the sender's own sheet, if it is their ink that is refused
    bool is_second_sheet;
} ErrorReply;

void error_write(const ErrorReply *error, Bytes *out);
void chat_write(const ChatLine *line, bool old, Bytes *out);
void avatar_write(const Avatar *avatar, Bytes *out);
void pong_write(int64_t version, Bytes *out);
void storage_write(bool failing, Bytes *out);

// All of those messages, ended by one without a name.
extern const SchemaCase short_messages[];
