// The things that can be wrong with a deck file, or worth saying about it, and the words for them.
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
    DECK_CELL_EMPTY,
    DECK_LOOSE_TERM,
    DECK_TOO_MANY_TERMS,
    DECK_TOO_MANY_COLUMNS,

    // These are only notes.
    NOTE_HEADING,
    NOTE_REPEAT,
    NOTE_NUMBERING,
    NOTE_MARKUP,
    NOTE_SENDERS,
    NOTE_SPACES,
    NOTE_COLUMN_LEFT_OUT,
    NOTE_READ_AS_TERMS,
    NOTE_READ_AS_COLUMNS,
    NOTE_COLUMN_NAMES,
    NOTE_MAY_BE_NAMES,
} DeckFault;

enum { QUOTED_BYTES_MAX = 120 };

const char *deck_fault_code(DeckFault fault);

// Fills `error` and returns false, for the caller to pass on.
bool deck_fail(DeckError *error, DeckFault fault, int row, const char *value);
