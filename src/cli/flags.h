// The flags of `kritzel serve`, each of which may also come from the environment.
#pragma once

#include "net/server.h"

typedef struct {
    ServerOptions server;
    const char *data;  // NULL for the default
    const char *decks; // a folder, or NULL
} ServeFlags;

// Returns false, and says why in `error`, if a flag or its value is wrong.
bool flags_read(ServeFlags *flags, int argc, char **argv, Bytes *error);

void flags_print_help(void);
