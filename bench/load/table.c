// Six players and their game. Relays get the same pens, and no moves.
#include "base/memory.h"
#include "load.h"

#include <err.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { GUESS_GAP_MS = 360, SEAT_GAP_MS = 60, BASE64 = sodium_base64_VARIANT_ORIGINAL };

// As text, because socket.io would send bytes as two frames, which costs it more.
static const char ink_event[] = "42[\"ink\",\"";

void client_ask(Client *client, const char *type, const char *fields) {
    client->person.asked_ms = now_ms();
    wire_printf(client, "{\"type\":\"%s\",\"n\":%d,\"step\":%d%s}", type, ++client->person.n,
                client->person.step, fields);
}

void client_enter(Client *client, const char *code) {
    static int tokens;
    char path[128];
    if (run.dialect == KRITZEL)
        snprintf(path, sizeof path, "/r/%s/ws", code);
    else
        snprintf(path, sizeof path, "/socket.io/?room=%s&seat=%d&EIO=4&transport=websocket", code,
                 client->seat);
    wire_open(client, path);
    client->person.token = client->person.token ? client->person.token : ++tokens;
    client->person.welcomed = run.dialect == WS;
    client->person.ready_step = -1;
    if (run.dialect == KRITZEL)
        wire_printf(client,
                    "{\"type\":\"hello\",\"token\":\"%032x\",\"language\":\"en\",\"protocol\":%d,"
                    "\"patches\":true,\"wall\":%s}",
                    client->person.token, run.protocol, client->role == WALL ? "true" : "false");
}

void client_send_ink(Client *client, const Bytes *message) {
    static char text[16384];
    if (run.dialect == SOCKETIO)
        wire_printf(
            client, "%s%s\"]", ink_event,
            sodium_bin2base64(text, sizeof text, (uint8_t *)message->data, message->size, BASE64));
    else
        wire_send(client, true, message->data, message->size);
}

static void receive_socketio(Client *client, const char *text) {
    static uint8_t ink[1 << 17];
    size_t size = 0;
    if (strncmp(text, ink_event, strlen(ink_event)) == 0) {
        text += strlen(ink_event);
        if (sodium_base642bin(ink, sizeof ink, text, strcspn(text, "\""), NULL, &size, NULL,
                              BASE64))
            errx(1, "ink is not base64");
        pen_receive(client, ink, size);
    } else if (text[0] == '0') {
        wire_printf(client, "40");
    } else if (text[0] == '2') {
        wire_printf(client, "3");
    } else {
        client->person.welcomed = true;
    }
}

static bool is_of_type(const char *message, const char *type) {
    return strncmp(message + strlen("{\"type\":\""), type, strlen(type)) == 0;
}

// Where a field's value begins in a view or a patch. NULL if it is not there.
static const char *find(const char *message, const char *part, const char *field) {
    bool is_patch = is_of_type(message, "patch");
    char key[32];
    snprintf(key, sizeof key, "\"%s\":{", part);
    const char *from = is_patch ? message : strstr(message, key);
    if (is_patch)
        snprintf(key, sizeof key, "\"%s.%s\",", part, field);
    else
        snprintf(key, sizeof key, "\"%s\":", field);
    const char *found = from ? strstr(from + 1, key) : NULL;
    return found ? found + strlen(key) : NULL;
}

static void follow_number(const char *message, const char *part, const char *field, int *number) {
    const char *value = find(message, part, field);
    if (value)
        *number = (int)strtol(value, NULL, 10);
}

static void scan_view(Client *client, const char *view) {
    static const char *const phases[] = {"lobby", "preview", "play", "result", "over"};
    Person *person = &client->person;
    const char *phase = find(view, "table", "phase");
    for (int i = 0; phase && i < COUNT_OF(phases); i++)
        if (strncmp(phase + 1, phases[i], strlen(phases[i])) == 0)
            person->phase = (Phase)i;
    follow_number(view, "table", "step", &person->step);
    follow_number(view, "table", "inkTag", &person->tag);
    if (run.crowd && client->role == PLAYER) {
        follow_number(view, "you", "table", &person->table);
        follow_number(view, "you", "seat", &person->seat);
    }
    const char *may = find(view, "you", "may");
    if (may) {
        person->may_advance = strstr(may, "\"advance\"");
        person->host = strstr(may, "\"start\"") || strstr(may, "\"rematch\"");
    }
    follow_number(view, "you", "ack", &person->ack);
    if (person->asked_ms && person->ack >= person->n) {
        histogram_add(&run.ack, person->asked_ms, now_ms());
        person->asked_ms = 0;
    }
}

void client_receive_text(Client *client, const char *text) {
    if (run.dialect == SOCKETIO) {
        receive_socketio(client, text);
    } else if (is_of_type(text, "view") || is_of_type(text, "patch")) {
        client->person.welcomed = true;
        if (client->role != IDLE_VISITOR)
            scan_view(client, text);
    } else if (!is_of_type(text, "pong")) {
        errx(1, "the server said: %s", text);
    }
}

static bool all_joined(const Table *table) {
    for (int seat = 0; seat < SEATS; seat++)
        if (!table->players[seat].person.n || table->players[seat].person.asked_ms)
            return false;
    return true;
}

static void move_towards_play(Client *client) {
    if (!client->person.n) {
        char fields[64];
        snprintf(fields, sizeof fields, ",\"name\":\"Player %d\",\"seat\":%d", client->person.token,
                 client->seat);
        client_ask(client, "join", fields);
    } else if (client->person.phase == PREVIEW || client->person.phase == RESULT) {
        if (client->person.ready_step != client->person.step)
            client_ask(client, "ready", ",\"on\":true");
        client->person.ready_step = client->person.step;
    } else if (client->person.host && all_joined(client->table)) {
        client_ask(client, client->person.phase == OVER ? "rematch" : "start", "");
    }
}

// Moves on, and says whether all six may draw in a round that they have not drawn in yet.
bool table_prepare(Table *table) {
    int waiting = 0;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        if (run.dialect == KRITZEL && client->person.welcomed && !client->person.asked_ms)
            move_towards_play(client);
        waiting += !client->person.welcomed ||
                   (run.dialect == KRITZEL &&
                    (client->person.phase != PLAY || client->person.step == table->step));
    }
    return !waiting;
}

void table_begin_round(Table *table, double at_ms) {
    table->round_ms = at_ms;
    table->step = table->players[0].person.step;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        client->moves = 0;
        pen_begin_round(&client->pen, at_ms);
    }
}

static void guess_or_finish(Client *client, double since_ms) {
    if (client->person.asked_ms || client->moves == SEATS ||
        since_ms < client->moves * GUESS_GAP_MS + client->seat * SEAT_GAP_MS)
        return;
    char fields[64];
    int move = ++client->moves;
    snprintf(fields, sizeof fields, ",\"seat\":%d,\"number\":%d", (client->seat + move) % SEATS,
             move);
    if (move < SEATS)
        client_ask(client, "guess", fields);
    else
        client_ask(client, "finish", ",\"stars\":0");
}

void table_draw_and_guess(Table *table, double now) {
    double pens_down_ms = table->round_ms + DRAWING_MS;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        pen_draw(client, now < pens_down_ms ? now : pens_down_ms);
        if (now < pens_down_ms)
            continue;
        pen_flush(client);
        if (run.dialect == KRITZEL)
            guess_or_finish(client, now - pens_down_ms);
    }
}

void table_play(Table *table, double now) {
    table_draw_and_guess(table, now);
    if (now >= table->round_ms + DRAWING_MS && table_prepare(table) &&
        now >= table->round_ms + ROUND_MS) {
        run.rounds += in_window(now);
        table_begin_round(table, now);
    }
}
