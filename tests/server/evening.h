// Three players, with identities 1 to 3, who play short games in one room. The first is host.
#pragma once

#include "server/wire.h"

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")

typedef struct {
    int port;
    RoomCode room;
    Client players[3];
    char gallery[64]; // the path of the game that was last finished
} Evening;

// In a new room, up to the first deal.
Evening evening_begin(int port);
void evening_deal(Evening *evening);   // from the lobby
void evening_finish(Evening *evening); // the round, and with it the game
void evening_close(Evening *evening);

// A request to that gallery, such as "POST delete". Returns the status.
int evening_ask(const Evening *evening, int identity, const char *request);
const char *evening_record(const Evening *evening, int identity);
