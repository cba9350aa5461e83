#include "protocol/message.h"

#include "base/memory.h"
#include "base/text.h"
#include "protocol/result.h"

#include <sodium.h>
#include <string.h>

#define INT(name, member, least, most) \
    { name, FIELD_INT, offsetof(Command, member), least, most, false }
#define SEAT INT("seat", seat, 0, SEAT_COUNT - 1)
#define MEMBER INT("member", member, 1, COUNTER_MAX)
#define ON \
    { "on", FIELD_BOOL, offsetof(Command, on), 0, 0, false }
#define TEXT(name) \
    { name, FIELD_TEXT, offsetof(Command, text), 0, MESSAGE_BYTES_MAX, false }
#define LANGUAGE \
    { "language", FIELD_LANGUAGE, offsetof(Command, language), 0, 0, false }
#define WISHED_SEAT \
    { "seat", FIELD_INT, offsetof(Command, seat), 0, SEAT_COUNT - 1, true }
#define WATCH \
    { "watch", FIELD_BOOL, offsetof(Command, on), 0, 0, true }
#define STEP \
    { "step", FIELD_INT, offsetof(Command, step), 0, COUNTER_MAX, true }

static const struct {
    const char *name;
    Field fields[4];
} commands[COMMAND_SOCKET_COUNT] = {
    [COMMAND_JOIN] = {"join", {TEXT("name"), WISHED_SEAT, WATCH}},
    [COMMAND_RENAME] = {"rename", {TEXT("name")}},
    [COMMAND_LANGUAGE] = {"language", {LANGUAGE}},
    [COMMAND_SIT] = {"sit", {SEAT}},
    [COMMAND_LEAVE] = {.name = "leave"},
    [COMMAND_CONFIGURE] = {.name = "configure"},
    [COMMAND_START] = {.name = "start"},
    [COMMAND_REPLACE] = {"replace", {INT("letter", letter, 0, LETTER_COUNT - 1)}},
    [COMMAND_READY] = {"ready", {ON}},
    [COMMAND_PENCIL] = {"pencil", {ON}},
    [COMMAND_GUESS] = {"guess", {SEAT, INT("number", number, 1, NUMBER_COUNT)}},
    [COMMAND_FINISH] = {"finish", {INT("stars", stars, 0, STARS_MAX)}},
    [COMMAND_WRONG_TERM] = {.name = "wrongTerm"},
    [COMMAND_AGREE_WRONG_TERM] = {"agreeWrongTerm", {SEAT}},
    [COMMAND_FOUL] = {"foul", {SEAT}},
    [COMMAND_AGREE_FOUL] = {"agreeFoul", {SEAT}},
    [COMMAND_COUNTDOWN] = {.name = "countdown"},
    [COMMAND_EXTEND] = {.name = "extend"},
    [COMMAND_SKIP] = {.name = "skip"},
    [COMMAND_PAUSE] = {"pause", {ON}},
    [COMMAND_ASSIGN] = {"assign", {MEMBER, SEAT}},
    [COMMAND_REMOVE] = {"remove", {MEMBER}},
    [COMMAND_RECLAIM] = {"reclaim", {SEAT}},
    [COMMAND_ADMIT] = {"admit", {MEMBER, ON}},
    [COMMAND_END] = {.name = "end"},
    [COMMAND_REMATCH] = {.name = "rematch"},
    [COMMAND_WATCH] = {.name = "watch"},
    [COMMAND_BAN] = {"ban", {MEMBER}},
    [COMMAND_PROMOTE] = {"promote", {MEMBER}},
    [COMMAND_LOCK] = {"lock", {ON}},
    [COMMAND_HIDE_CODE] = {"hideCode", {ON}},
    [COMMAND_HIDE] = {"hide", {SEAT, ON}},
    [COMMAND_ADD_BOT] = {"addBot", {INT("strength", strength, 1, BOT_STRENGTH_MAX), WISHED_SEAT}},
    [COMMAND_CHAT] = {"chat", {TEXT("text")}},
    [COMMAND_REACT] = {"react", {INT("reaction", reaction, 0, REACTION_COUNT - 1)}},
};

const char *command_name(CommandType type) {
    return commands[type].name;
}

bool token_parse(const char *text, uint8_t token[TOKEN_BYTES]) {
    size_t size = 0;
    return sodium_hex2bin(token, TOKEN_BYTES, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == TOKEN_BYTES;
}

static Refusal blame(Message *message, const char *field) {
    message->wrong_field = field;
    return field ? REFUSE_BAD_MESSAGE : ACCEPTED;
}

static Refusal read_hello(Message *message) {
    static const Field fields[] = {
        {"language", FIELD_LANGUAGE, offsetof(Message, language), 0, 0, true}, {0}};
    message->kind = MESSAGE_HELLO;
    message->language = "en";
    const char *token = json_string_value(json_object_get(message->json, "token"));
    if (!token || !token_parse(token, message->token))
        return blame(message, "token");
    return blame(message, fields_read(message->json, fields, message));
}

static Refusal read_command(Message *message, const char *name, const Settings *settings) {
    static const Field common[] = {INT("n", n, 1, COUNTER_MAX), STEP, {0}};
    Command *command = &message->command;
    message->kind = MESSAGE_COMMAND;
    const char *wrong = fields_read(message->json, common, command);
    while (command->type < COMMAND_SOCKET_COUNT && strcmp(commands[command->type].name, name) != 0)
        command->type++;
    if (command->type == COMMAND_SOCKET_COUNT)
        return REFUSE_UNKNOWN_COMMAND;
    if (!wrong)
        wrong = fields_read(message->json, commands[command->type].fields, command);
    if (!wrong && command->type == COMMAND_CONFIGURE) {
        command->settings = *settings;
        wrong = settings_read(message->json, &command->settings);
    }
    if (command->text)
        command->text = message->tidy_text = text_tidy(command->text, strlen(command->text));
    return blame(message, wrong);
}

Refusal message_read(Message *message, const char *data, size_t size, const Settings *settings) {
    *message = (Message){.command.seat = NO_SEAT};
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
    free(message->tidy_text);
}

void error_write(const ErrorReply *error, Bytes *out) {
    json_t *reply = json_pack("{ss ss}", "type", "error", "code", refusal_code(error->refusal));
    json_put(reply, "message",
             error->wrong_field
                 ? json_sprintf("\"%s\" is missing, of the wrong type or out of range.",
                                error->wrong_field)
                 : json_string(refusal_message(error->refusal)));
    if (error->n)
        json_put(reply, "n", json_integer(error->n));
    if (error->sheet)
        json_put(reply, "inkLength", json_integer((json_int_t)error->sheet->log.size));
    json_flush(reply, out);
}

void chat_write(const ChatLine *line, bool old, Bytes *out) {
    if (line->kind == CHAT_UNSAYING) {
        json_flush(json_pack("{ss sI}", "type", "unsay", "speaker", (json_int_t)line->speaker),
                   out);
        return;
    }
    json_t *message = must(json_pack("{ss si si sI ss so}", "type", "chat", "id", line->id,
                                     "member", line->member, "speaker", (json_int_t)line->speaker,
                                     "name", line->name, "seat", seat_json(line->seat)));
    if (line->text)
        json_put(message, "text", json_string(line->text));
    else
        json_put(message, "reaction", json_integer(line->reaction));
    if (old)
        json_put(message, "old", json_true());
    json_flush(message, out);
}
