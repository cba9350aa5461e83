// Files compiled into the program by tools/embed.mjs.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; // NULL ends a list
    const char *data;
    size_t size;
    const char *gzip; // NULL where it would not pay
    size_t gzip_size;
} EmbeddedFile;
