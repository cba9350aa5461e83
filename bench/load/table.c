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

static void ask(Client *client, const char *type, const char *fields) {
    client->asked_ms = now_ms();
    wire_printf(client, "{\"type\":\"%s\",\"n\":%d,\"step\":%d%s}", type, ++client->n, client->step,
                fields);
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
    client->welcomed = run.dialect == WS;
    client->ready_step = -1;
    if (run.dialect == KRITZEL)
        wire_printf(client, "{\"type\":\"hello\",\"token\":\"%032x\",\"language\":\"en\"}",
                    ++tokens);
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
        client->welcomed = true;
    }
}

static const char *after(const char *view, const char *key) {
    const char *found = strstr(view, key);
    if (!found)
        errx(1, "a view lacks %s", key);
    return found + strlen(key);
}

static int number_after(const char *view, const char *key) {
    return (int)strtol(after(view, key), NULL, 10);
}

static void scan_view(Client *client, const char *view) {
    static const char *const phases[] = {"lobby", "preview", "play", "result", "over"};
    const char *phase = after(view, "\"phase\":\"");
    for (int i = 0; i < COUNT_OF(phases); i++)
        if (strncmp(phase, phases[i], strlen(phases[i])) == 0)
            client->phase = (Phase)i;
    client->step = number_after(view, "\"step\":");
    client->tag = number_after(view, "\"inkTag\":");
    const char *may = after(view, "\"may\":");
    client->host = strstr(may, "\"start\"") || strstr(may, "\"rematch\"");
    if (client->asked_ms && number_after(view, "\"ack\":") >= client->n) {
        histogram_add(&run.ack, client->asked_ms, now_ms());
        client->asked_ms = 0;
    }
}

void client_receive_text(Client *client, const char *text) {
    if (run.dialect == SOCKETIO) {
        receive_socketio(client, text);
    } else if (strstr(text, "\"type\":\"view\"")) {
        client->welcomed = true;
        if (client->table)
            scan_view(client, text);
    } else if (!strstr(text, "\"type\":\"pong\"")) {
        errx(1, "the server said: %s", text);
    }
}

static bool all_joined(const Table *table) {
    for (int seat = 0; seat < SEATS; seat++)
        if (!table->players[seat].n || table->players[seat].asked_ms)
            return false;
    return true;
}

static void move_towards_play(Client *client) {
    if (!client->n) {
        char fields[64];
        snprintf(fields, sizeof fields, ",\"name\":\"Player %d\",\"seat\":%d", client->seat,
                 client->seat);
        ask(client, "join", fields);
    } else if (client->phase == PREVIEW || client->phase == RESULT) {
        if (client->ready_step != client->step)
            ask(client, "ready", ",\"on\":true");
        client->ready_step = client->step;
    } else if (client->host && all_joined(client->table)) {
        ask(client, client->phase == OVER ? "rematch" : "start", "");
    }
}

// Moves on, and says whether all six may draw in a round that they have not drawn in yet.
bool table_prepare(Table *table) {
    int waiting = 0;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        if (run.dialect == KRITZEL && client->welcomed && !client->asked_ms)
            move_towards_play(client);
        waiting += !client->welcomed || (run.dialect == KRITZEL &&
                                         (client->phase != PLAY || client->step == table->step));
    }
    return !waiting;
}

void table_begin_round(Table *table, double at_ms) {
    table->round_ms = at_ms;
    table->step = table->players[0].step;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        client->moves = 0;
        pen_begin_round(&client->pen, at_ms);
    }
}

static void guess_or_finish(Client *client, double since_ms) {
    if (client->asked_ms || client->moves == SEATS ||
        since_ms < client->moves * GUESS_GAP_MS + client->seat * SEAT_GAP_MS)
        return;
    char fields[64];
    int move = ++client->moves;
    snprintf(fields, sizeof fields, ",\"seat\":%d,\"number\":%d", (client->seat + move) % SEATS,
             move);
    if (move < SEATS)
        ask(client, "guess", fields);
    else
        ask(client, "finish", ",\"stars\":0");
}

void table_play(Table *table, double now) {
    double pens_down_ms = table->round_ms + DRAWING_MS;
    for (Client *client = table->players; client < table->players + SEATS; client++) {
        pen_draw(client, now < pens_down_ms ? now : pens_down_ms);
        if (now < pens_down_ms)
            continue;
        pen_flush(client);
        if (run.dialect == KRITZEL)
            guess_or_finish(client, now - pens_down_ms);
    }
    if (now >= pens_down_ms && table_prepare(table) && now >= table->round_ms + ROUND_MS) {
        run.rounds += in_window(now);
        table_begin_round(table, now);
    }
}
