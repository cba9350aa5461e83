// CSV as rows of tidy cells.
#pragma once

#include "deck/deck.h"

typedef struct {
    int column;
    char *text; // never empty
} Cell;

typedef struct {
    int number; // as a spreadsheet counts, empty rows included
    int cell_count;
    Cell *cells; // by column
} Row;

// Empty cells and rows are left out.
typedef struct {
    int row_count;
    Row *rows;
} Grid;

// Valid UTF-8, borrowed.
typedef struct {
    const char *data;
    size_t size;
} Text;

bool text_has(Text text, const char *part);
bool text_begins(Text text, const char *start);

// Its start, which is enough to tell what kind of file it is.
Text text_sample(Text text);

// Returns the number of the row in which a quote stays open, or 0. The grid must be freed either
// way.
int grid_read(Grid *grid, Text text, char separator);

// For text that may be no CSV at all: unless every quote is where CSV has one, all are text.
void grid_read_loosely(Grid *grid, Text text, char separator);

void grid_free(Grid *grid);

const char *row_text(const Row *row, int column); // empty if it has no such cell
void row_add_cell(Row *row, int column, const char *text,
                  size_t size); // tidied; nothing if it is empty
void row_drop_cell(Row *row, int index);
void row_trim_cell(Row *row, int index, size_t before, size_t after); // drops it if nothing is left
void row_join_cells(Row *row, int from, const char *joint);           // that one and all after it
void row_clear(Row *row);
void grid_drop_empty_rows(Grid *grid);
