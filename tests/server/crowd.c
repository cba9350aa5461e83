#include "server/crowd.h"

#include "base/memory.h"
#include "server/evening.h"

#include <stdlib.h>
#include <string.h>

static void dial_all(Crowd *crowd) {
    crowd->host = client_open(crowd->port, crowd->room.text, CROWD_HOST);
    for (int i = 0; i < crowd->count; i++)
        crowd->players[i] = client_dial(crowd->port, crowd->room.text, "");
    for (int i = 0; i < crowd->count; i++)
        client_hello(&crowd->players[i], i + 1);
    for (Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        READ_UNTIL(player, player->has_ink);
}

static void close_all(Crowd *crowd) {
    client_close(&crowd->host);
    for (int i = 0; i < crowd->count; i++)
        client_close(&crowd->players[i]);
}

Crowd crowd_gather(int port, int count) {
    Crowd crowd = {port, room_create(port), .count = count, must_alloc(count * sizeof(Client))};
    dial_all(&crowd);
    OK(&crowd.host, "{'type':'join','name':'Teacher'}");
    OK(&crowd.host, "{'type':'configure','tables':true,'rounds':2,'learning':false}");
    OK(&crowd.host, "{'type':'watch','keepHost':true}");
    for (int i = 0; i < count; i++)
        OK(&crowd.players[i], "{'type':'join','name':'Pupil %d'}", i);
    return crowd;
}

void crowd_free(Crowd *crowd) {
    close_all(crowd);
    free(crowd->players);
}

void crowd_reconnect(Crowd *crowd) {
    close_all(crowd);
    dial_all(crowd);
    crowd->host.n = client_int(&crowd->host, "you.ack");
    for (Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        player->n = client_int(player, "you.ack");
}

static bool is_offered(const Client *client, const char *type) {
    const json_t *offers = client_get(client, "you.may");
    for (size_t i = 0; i < json_array_size(offers); i++)
        if (strcmp(json_string_value(json_array_get(offers, i)), type) == 0)
            return true;
    return false;
}

void crowd_move_on(Crowd *crowd, const char *type, const char *phase) {
    READ_UNTIL(&crowd->host, is_offered(&crowd->host, type));
    OK(&crowd->host, "{'type':'%s'}", type);
    for (Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        READ_UNTIL(player, client_in_phase(player, phase));
}

// The next one after them who sits at their table.
static const Client *neighbour_of(const Crowd *crowd, int index) {
    const Client *other;
    int table = client_int(&crowd->players[index], "you.table");
    do
        other = &crowd->players[++index % crowd->count];
    while (client_int(other, "you.table") != table);
    return other;
}

void crowd_draw_and_guess(Crowd *crowd) {
    for (int i = 0; i < crowd->count; i++) {
        Client *player = &crowd->players[i];
        uint8_t dot[] = {client_int(player, "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04,
                         client_int(player, "you.seat")};
        client_send(player, FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
        const Client *drawer = neighbour_of(crowd, i);
        OK(player, "{'type':'guess','seat':%d,'number':%d}", client_int(drawer, "you.seat"),
           client_int(drawer, "you.secret.number"));
    }
}

void crowd_finish(Crowd *crowd) {
    for (Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        OK(player, "{'type':'finish','stars':0}");
}
