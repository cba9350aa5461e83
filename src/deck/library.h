// The cards that a server offers to all its rooms.
#pragma once

#include "deck/stock.h"

typedef struct {
    Stock *built_in;
} Library;

// The decks in decks/, which are compiled in.
Library *library_new(void);
void library_free(Library *library);

// The built-in deck of that language, or NULL.
const Deck *library_deck(const Library *library, const char *language);

// Returns NULL, and says why in `error`, if the file cannot be read or is no deck.
Deck *deck_read_file(const char *path, Bytes *error);
