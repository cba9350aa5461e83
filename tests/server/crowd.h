// A host without a seat and a crowd at several tables, who play one move after the other.
#pragma once

#include "server/wire.h"

enum { CROWD_HOST = 1000 }; // the host's identity; a player's is 1 more than their index

typedef struct {
    int port;
    RoomCode room;
    Client host;
    int count;
    Client *players;
} Crowd;

// In the lobby of a new room, for a game of two rounds.
Crowd crowd_gather(int port, int count);
void crowd_free(Crowd *crowd);

// Everyone hangs up, and then all dial at once.
void crowd_reconnect(Crowd *crowd);

// The host gives that command when it is on offer, and everyone sees that phase.
void crowd_move_on(Crowd *crowd, const char *type, const char *phase);

// Each draws a dot that tells their seat, and guesses one neighbour's drawing rightly.
void crowd_draw_and_guess(Crowd *crowd);
void crowd_finish(Crowd *crowd);
