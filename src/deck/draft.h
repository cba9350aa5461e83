// A file as it was understood, before it is checked: the step between text and a Deck. The host is
// shown it and can edit it, so it holds faults as well, and says what was left out.
#pragma once

#include "deck/error.h"
#include "deck/grid.h"

enum { DRAFT_REMARKS_MAX = 200, NO_CELL = -1 };

typedef struct {
    int number; // as a spreadsheet counts
    char *card; // these two are empty in a list
    char *level;
    int cell_count;
    char **cells; // a face's terms, or an entry's; a gap is an empty string
} DraftRow;

typedef struct {
    DeckFault code;
    int row;   // its number, or 0 for the whole file
    int index; // among the draft's rows, or -1
    int cell;  // or NO_CELL
    char *value;
} Remark;

// Only the first DRAFT_REMARKS_MAX are kept.
typedef struct {
    int total;
    int count;
    Remark *list;
} Remarks;

typedef struct {
    bool is_list;
    bool has_header;   // of a deck of faces
    int heading_count; // a list has one for each column
    char *headings[LIST_COLUMNS_MAX];
    int row_count;
    DraftRow *rows;
    Remarks notes;    // what the reader left out, or had to decide
    Remarks problems; // what keeps it from being played
} Draft;

// Where a file can be read in several ways, the host may say which.
typedef enum {
    READ_AS_IT_LOOKS,
    READ_AS_LINES,   // each line is a term
    READ_AS_TERMS,   // each cell is
    READ_AS_COLUMNS, // each line is an entry, and each cell its term in one column
    READ_AS_STORED,  // deck_write's output, whose cells have no guards
} ReadAs;

// The draft must be freed, whatever it holds.
void draft_read(Draft *draft, const char *data, size_t size, ReadAs reading);
void draft_free(Draft *draft);

// Adds all its problems. Returns NULL if it has any.
Deck *draft_check(Draft *draft);

// For those who fill a draft. Texts are copied.
DraftRow *draft_add_row(Draft *draft, int number, const char *card, const char *level);
void draft_add_cell(DraftRow *row, const char *text);
void draft_add_heading(Draft *draft, const char *text);
void remarks_add(Remarks *remarks, DeckFault code, int row, const char *value);
void remarks_add_at(Remarks *remarks, DeckFault code, const Draft *draft, int index, int cell,
                    const char *value);
