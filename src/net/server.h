// The HTTP and WebSocket server around a hub.
#pragma once

#include "hub/hub.h"
#include "net/host_password.h"

enum {
    MESSAGES_PER_SECOND = 100,
    MESSAGE_BURST = 300,
    UPLOADS_PER_MINUTE = 30,
    DRAFTS_PER_MINUTE = 90,
    GALLERY_REQUESTS_PER_MINUTE = 3000,
    WRONG_CODES_PER_HOUR = 1000,
    REPORTS_PER_HOUR = 20,
    WRONG_PASSWORD_BURST = 10,
    WRONG_PASSWORDS_PER_HOUR = 60,
    SMALL_BODY_BYTES_MAX = 8 * 1024, // of a report, a password or a key
};

typedef struct {
    int port;                  // 0 lets the system choose
    const char *bind;          // NULL for all interfaces
    const char *public_url;    // or NULL
    const char *trusted_proxy; // addresses and networks with commas between them, or NULL
    int connections_per_address;
    int rooms_per_hour;
    int wrong_codes_per_minute; // or 0 for WRONG_CODES_PER_HOUR
    const char *imprint_url;    // these three are linked from every page, unless they are NULL
    const char *privacy_url;
    const char *contact; // a web or e-mail address
    HostPassword host_password;
    HubOptions hub;
} ServerOptions;

typedef struct Server Server;

// Starts listening. Returns NULL, and says why in `error`, if it cannot.
Server *server_open(const ServerOptions *options, Bytes *error);
int server_port(const Server *server);

// Serves until SIGINT or SIGTERM, and then stores everything and says goodbye.
void server_run(Server *server, Store *store);
void server_close(Server *server);
