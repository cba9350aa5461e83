// The cards that a server offers to all its rooms.
#pragma once

#include "deck/stock.h"

#define OWN_DECK "own"
#define INSTALLED_PREFIX "file:"

typedef struct {
    Stock *built_in;
    Stock *for_bots;
    int installed_count;
    Stock **installed; // each named by its id
} Library;

// The decks in decks/, which are compiled in.
Library *library_new(void);
void library_free(Library *library);

// Adds each .csv, .tsv and .txt file in the folder. Returns false, and says why, if one is no deck.
bool library_install(Library *library, const char *folder, Bytes *error);

// NULL if there is none with that id.
const Stock *library_installed(const Library *library, const char *id);

// The built-in deck of that language or the installed one with that id, or NULL.
const Deck *library_deck(const Library *library, const char *id);

// Returns NULL, and says why in `error`, if the file cannot be read or is no deck.
Deck *deck_read_file(const char *path, Bytes *error);
