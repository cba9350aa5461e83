// The HTTP and WebSocket server around a hub.
#pragma once

#include "hub/hub.h"

enum {
    MESSAGES_PER_SECOND = 100,
    MESSAGE_BURST = 300,
    UPLOADS_PER_MINUTE = 30,
    DRAFTS_PER_MINUTE = 90,
    GALLERY_REQUESTS_PER_MINUTE = 3000,
    WRONG_CODES_PER_HOUR = 1000,
};

typedef struct {
    int port;                  // 0 lets the system choose
    const char *bind;          // NULL for all interfaces
    const char *public_url;    // or NULL
    const char *trusted_proxy; // addresses and networks with commas between them, or NULL
    int connections_per_address;
    int rooms_per_hour;
    int wrong_codes_per_minute; // or 0 for WRONG_CODES_PER_HOUR
    HubOptions hub;
} ServerOptions;

typedef struct Server Server;

// Starts listening. Returns NULL, and says why in `error`, if it cannot.
Server *server_open(const ServerOptions *options, Bytes *error);
int server_port(const Server *server);

// Serves until SIGINT or SIGTERM, and then stores everything and says goodbye.
void server_run(Server *server, Store *store);
void server_close(Server *server);
