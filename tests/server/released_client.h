// A client that speaks only the protocol of the first release, as a page left open since then does.
// It is frozen: if a test with it fails, the server has broken that protocol. So it shares nothing
// with wire.h above the socket.
#pragma once

#include <jansson.h>

typedef struct {
    int socket;
    json_t *view;     // the latest
    char ink[512];    // the latest binary message, in hex
    char closed[128]; // the reason, once the server has closed the socket
} ReleasedClient;

// Says hello, and waits for the view and the ink, or to be turned away.
ReleasedClient released_open(int port, const char *socket_path, int identity);
void released_close(ReleasedClient *client);

// The caller frees it.
json_t *released_get(int port, const char *path, int identity);

// Plays on with whatever the views allow, until the game is over. Each draws in every new round.
void released_play_to_end(ReleasedClient *players, int count);

// One turn, once the table is in that phase. It is for a game whose pace somebody else sets.
void released_play_along(ReleasedClient *player, const char *phase);
