// The things that can be wrong with a deck file, and the words for them.
#pragma once

#include "deck/deck.h"

typedef enum {
    DECK_TOO_LARGE,
    DECK_TOO_MANY_FACES,
    DECK_EMPTY,
    DECK_NOT_UTF8,
    DECK_OPEN_QUOTE,
    DECK_TERM_COUNT,
    DECK_HEADER_MISSING,
    DECK_TERM_TOO_LONG,
    DECK_TERM_TWICE,
    DECK_BAD_LEVEL,
    DECK_THIRD_FACE,
    DECK_LEVELS_DIFFER,
    DECK_TOO_SMALL,
} DeckFault;

// Fills `error` and returns false, for the caller to pass on.
bool deck_fail(DeckError *error, DeckFault fault, int row, const char *value);
