// The cards that a server offers to all its rooms.
#pragma once

#include "deck/stock.h"

#define OWN_DECK "own"
#define PICTURE_DECK "pictures"
#define INSTALLED_PREFIX "file:"

typedef struct {
    Stock *built_in;
    Stock *for_bots;
    Stock *pictures; // beside its languages, it has an edition of PICTURE_NAMES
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

// The built-in deck of that language, the picture cards by an id such as "pictures:de", or the
// installed deck with that id, or NULL.
const Deck *library_deck(const Library *library, const char *id);

// NULL unless the deck is a list. The caller frees it.
Deck *library_list_as_cards(const Library *library, const Deck *deck);

// Gives a recorded face in that language: as recorded, or else from today's built-in cards. A term
// that has been changed on its card since stays as it was recorded. False if there is no such text.
bool library_read_face(const Library *library, const Face *face, const char *language,
                       FaceText *text);

// Which side of its built-in card a face shows, going by its terms; 0 if that cannot be told.
int library_find_side(const Library *library, const Face *face);

// Returns NULL, and says why in `error`, if the file cannot be read or is no deck. `notes` gets a
// line for each thing that was left out or had to be decided.
Deck *deck_read_file(const char *path, Bytes *notes, Bytes *error);
