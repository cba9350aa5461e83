// A real room with the built-in cards, seeded dice, a clock and a few viewers.
#pragma once

#include "room/room.h"

enum { STAGE_VIEWERS = 8 };

typedef struct {
    Room *room;
    uint64_t seed;
    int64_t now_ms;
    Bytes journal; // every record that the room has made
    Viewer viewers[STAGE_VIEWERS];
    bool connected[STAGE_VIEWERS];
} Stage;

const Library *stage_library(void);

// Returns false if the journal is damaged. Close the stage either way.
bool stage_open(Stage *stage, const char *journal, size_t size);
void stage_close(Stage *stage);

Refusal stage_handle(Stage *stage, Input input);
void stage_pass(Stage *stage, int64_t ms);

// Each does nothing if it is already so. Each viewer has a token of their own unless given one.
void stage_connect(Stage *stage, int who);
void stage_connect_as(Stage *stage, int who, Viewer viewer);
void stage_disconnect(Stage *stage, int who);

// Writes the view of a connected viewer.
void stage_view(const Stage *stage, int who);
