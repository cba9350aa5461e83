// The flags of `kritzel serve`, each of which may also come from the environment.
#pragma once

#include "base/log.h"
#include "net/server.h"

typedef struct {
    ServerOptions server;
    const char *data; // NULL for the default
    LogLevel log_level;
    const char *decks;              // a folder, or NULL
    const char *host_password_file; // or NULL
} ServeFlags;

// Returns false, and says why in `error`, if a flag or its value is wrong.
bool flags_read(ServeFlags *flags, int argc, char **argv, Bytes *error);

// From that file, or else from KRITZEL_HOST_PASSWORD. It is no flag, since `ps` shows those.
bool flags_read_host_password(ServeFlags *flags, Bytes *error);

// The journal that --data names, or else the one in the user's data folder, which this creates.
bool flags_find_journal(const ServeFlags *flags, Bytes *path, Bytes *error);

// How much of an argument a message may quote: a value or an address might hold a password.
int flags_name_length(const char *argument);

void flags_print_help(void);
