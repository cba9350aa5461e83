// Tells a deck's title and header from its faces, and what each column holds.
#pragma once

#include "deck/grid.h"

enum { NO_COLUMN = -1 };

typedef struct {
    const Row *row; // NULL without a header
    int first_face; // index of the first row after title and header
    int card_column;
    int level_column;
    bool numbered; // the header names all seven term columns
    int term_columns[TERMS_PER_FACE];
} Header;

Header header_find(const Grid *grid);

// Whether the row says the header again, as it does where two tables were pasted together.
bool header_repeats(const Header *header, const Row *row);

// Whether the column is the card's, the level's, one of seven numbered ones, or one of the author's
// own beside those, such as notes.
bool header_explains(const Header *header, int column);

// What a cell in the level's column means: a level, LEVEL_ANY if it is empty, or else -1.
int header_level(const char *text);
