// What a client of the test table says and reads.
#include "stage.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 1024 };

#define FORMAT_INTO(line, format)                     \
    va_list arguments;                                \
    va_start(arguments, format);                      \
    vsnprintf(line, sizeof(line), format, arguments); \
    va_end(arguments)

static json_t *view_of(int who) {
    Client *client = &stage.clients[who];
    if (!client->parsed && client->view.size)
        client->parsed = json_loads(client->view.data, 0, NULL);
    return client->parsed;
}

// Returns a new reference.
static json_t *follow(json_t *value, const char *path) {
    if (!*path || json_is_null(value))
        return json_incref(value);
    size_t length = strcspn(path, ".");
    const char *rest = path + length + (path[length] == '.');
    if (*path == '*') {
        json_t *all = json_array();
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!json_is_null(json_array_get(value, i)))
                json_array_append_new(all, follow(json_array_get(value, i), rest));
        return all;
    }
    char key[LINE_BYTES];
    snprintf(key, sizeof key, "%.*s", (int)length, path);
    json_t *next = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                        : json_object_get(value, key);
    if (!next)
        fail_msg("the view has no \"%s\"", path);
    return follow(next, rest);
}

static json_t *field(int who, const char *part, const char *key) {
    return json_object_get(json_object_get(view_of(who), part), key);
}

static void await_turn(int who) {
    if (json_object_get(view_of(who), "overview"))
        pass(OVERVIEW_PERIOD_MS);
    else if (json_is_null(field(who, "you", "seat")))
        pass((int64_t)HUB_TICK_MS * HUB_SLOTS);
}

bool has(int who, const char *key) {
    char quoted[LINE_BYTES];
    snprintf(quoted, sizeof quoted, "\"%s\":", key);
    await_turn(who);
    return strstr(stage.clients[who].view.data, quoted);
}

const char *seen(int who, const char *path, ...) {
    static char text[16 * LINE_BYTES];
    char line[LINE_BYTES];
    FORMAT_INTO(line, path);
    await_turn(who);
    json_t *value = follow(view_of(who), line);
    size_t size = json_dumpb(value, text, sizeof text, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    assert_in_range(size, 1, sizeof text - 1);
    char *end = text;
    for (size_t i = 0; i < size; i++)
        if (text[i] != '"')
            *end++ = text[i];
    *end = '\0';
    return text;
}

int seen_int(int who, const char *path) {
    char *end;
    int value = (int)strtol(seen(who, "%s", path), &end, 10);
    assert_string_equal(end, "");
    return value;
}

bool may(int who, const char *type) {
    json_t *types = field(who, "you", "may");
    for (size_t i = 0; i < json_array_size(types); i++)
        if (strcmp(json_string_value(json_array_get(types, i)), type) == 0)
            return true;
    return false;
}

int secret_of(int who) {
    return seen_int(who, "you.secret.number");
}

int member_of(int who) {
    return seen_int(who, "you.member");
}

const char *send_text(int who, const char *text) {
    return send_frame(who, false, text, strlen(text));
}

// Without parsing the view, which most commands would do only for this.
static int step_of(int who) {
    const char *view = stage.clients[who].view.data;
    return view ? (int)strtol(strstr(view, "\"step\":") + strlen("\"step\":"), NULL, 10) : 0;
}

const char *command(int who, const char *format, ...) {
    char line[LINE_BYTES];
    FORMAT_INTO(line, format);
    for (char *quote = line; (quote = strchr(quote, '\''));)
        *quote = '"';
    char *rest = line;
    json_t *message = json_pack("{ss si si}", "type", strsep(&rest, " "), "n",
                                ++stage.clients[who].n, "step", step_of(who));
    while (rest && *rest) {
        const char *key = strsep(&rest, "=");
        json_t *value = json_loads(strsep(&rest, " "), JSON_DECODE_ANY, NULL);
        assert_non_null(value);
        json_object_set_new(message, key, value);
    }
    size_t size = json_dumpb(message, line, sizeof line, JSON_COMPACT);
    json_decref(message);
    assert_in_range(size, 1, sizeof line);
    return send_frame(who, false, line, size);
}

const char *send_ink(int who, size_t offset, const void *data, size_t size) {
    Bytes message = {0};
    int tag = (int)json_integer_value(field(who, "table", "inkTag"));
    ink_batch_write(&message, &(InkBatch){tag, offset, data, size});
    const char *answer = send_frame(who, true, message.data, message.size);
    bytes_free(&message);
    return answer;
}

const char *draw_dot(int who, size_t offset) {
    return send_ink(who, offset, (uint8_t[]){0xD8, 0, 0x10, 0x01, who}, DOT_BYTES);
}

void arrive(int who) {
    char hello[LINE_BYTES];
    snprintf(hello, sizeof hello, "{\"type\":\"hello\",\"token\":\"%032x\",\"language\":\"en\"%s}",
             stage.clients[who].token, stage.clients[who].hello ? stage.clients[who].hello : "");
    dial(who);
    assert_string_equal(send_text(who, hello), "ok");
}

void join(int who) {
    arrive(who);
    DO(who, "join name='P%d'", who);
}

static void all_do(const char *type, const char *fields, const char *done_flag) {
    bool due[CLIENTS_MAX];
    for (int who = 0; who < CLIENTS_MAX; who++)
        due[who] =
            stage.clients[who].peer && may(who, type) &&
            !strcmp(seen(who, "table.seats.%d.%s", seen_int(who, "you.seat"), done_flag), "false");
    for (int who = 0; who < CLIENTS_MAX; who++)
        if (due[who])
            DO(who, "%s %s", type, fields);
}

void all_ready(void) {
    all_do("ready", "on=true", "ready");
}

void all_finish(void) {
    all_do("finish", "stars=0", "finished");
}

void stage_lobby(int players) {
    stage_with_deck(players, 15);
}

void stage_preview(int players, const char *settings) {
    stage_lobby(players);
    DO(0, "configure %s", settings);
    DO(0, "start");
}

void stage_play(int players, const char *settings) {
    stage_preview(players, settings);
    all_ready();
    PHASE(0, "play");
}

void stage_result(int players, const char *settings) {
    stage_play(players, settings);
    all_finish();
    PHASE(0, "result");
}
