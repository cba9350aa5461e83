// Copying a room from one journal to another. It is written as a node would write it, oldest entry
// first, so whatever an interruption leaves is an earlier state of the room, and can be continued.
#pragma once

#include "deck/library.h"
#include "store/store.h"

typedef enum {
    COPY_DONE,
    COPY_NOT_NEEDED, // the target has all of it, and perhaps more
    COPY_DIFFERS,    // the target has another history under that code, and keeps it
    COPY_FAILED,     // a store has logged why
    COPY_OUTCOME_COUNT,
} CopyOutcome;

// Adds to `games` the number of games that are new to the target.
CopyOutcome copy_room(Store *from, Store *to, const char *code, const Library *library,
                      int64_t *games);
