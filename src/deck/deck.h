// A deck as people bring it (docs/decks.md): cards in one language, or a plain list of terms, from
// which a room makes faces as it goes.
#pragma once

#include "base/bytes.h"

enum {
    TERMS_PER_FACE = 7,
    FACES_PER_CARD = 2,
    LEVEL_ANY = 0,
    LEVEL_COUNT = 4,
    TERM_CHARACTERS_MAX = 60,
    TERM_BYTES_MAX = 480,
    DECK_BYTES_MAX = 1024 * 1024,
    DECK_FACES_MAX = 5000,
    DECK_NAME_BYTES_MAX = 95,
    LIST_ENTRIES_MAX = DECK_FACES_MAX * TERMS_PER_FACE,
    LIST_COLUMNS_MAX = 8,
};

typedef struct {
    char *terms[TERMS_PER_FACE];
    int card; // index
    int row;  // in the file
} DeckFace;

typedef struct {
    char *id; // empty for a row that is a card of its own
    int level;
    int face_count;
    int faces[FACES_PER_CARD]; // indices
} Card;

// An entry says one thing in each column, as a vocabulary does in each language.
typedef struct {
    int column_count;
    char *headings[LIST_COLUMNS_MAX]; // each may be empty
    int entry_count;
    char **terms; // entry after entry
} List;

// It has cards or a list, never both.
typedef struct {
    int face_count;
    DeckFace *faces; // in the file's order
    int card_count;
    Card *cards;
    List list;
} Deck;

static inline const char *list_term(const List *list, int entry, int column) {
    return list->terms[entry * list->column_count + column];
}

// Why a file is no deck.
typedef struct {
    const char *code;               // stable, for clients to translate
    int row;                        // as a spreadsheet counts; 0 for the whole file
    char value[TERM_BYTES_MAX + 1]; // the cell or count at fault
    char message[2 * TERM_BYTES_MAX];
} DeckError;

// Returns NULL and fills `error` if the bytes are no deck.
Deck *deck_read(const char *data, size_t size, DeckError *error);

// The same without the limit on bytes, for deck_write's output, which may be longer than its
// source.
Deck *deck_reread(const char *data, size_t size, DeckError *error);

void deck_free(Deck *deck);

// Appends the clean CSV, which reads back as the same deck.
void deck_write(const Deck *deck, Bytes *csv);

// The same for a spreadsheet, with no term that it would run. deck_read gives the deck back.
void deck_export(const Deck *deck, Bytes *csv);

// A list as cards, for showing and printing: each column's terms in their order, seven to a face.
// The last face is filled from the column's start, or if that is too short, from `filler`.
Deck *deck_of_list(const List *list, const Deck *filler);
