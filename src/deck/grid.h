// A CSV file as rows of tidy cells, whichever of comma, semicolon and tab separates them.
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

// The grid must be freed even on failure.
bool grid_read(Grid *grid, const char *data, size_t size, DeckError *error);
void grid_free(Grid *grid);
