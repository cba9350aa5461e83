#include "deck/grid.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/error.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

// The separator is chosen on this much of the file.
enum { SAMPLE_BYTES = 16 * 1024 };

typedef struct {
    Grid *grid;
    Row row;
    int column;
    bool after_cr;
} Reader;

static void free_row(Row *row) {
    for (int i = 0; i < row->cell_count; i++)
        free(row->cells[i].text);
    free(row->cells);
}

void grid_free(Grid *grid) {
    for (int i = 0; i < grid->row_count; i++)
        free_row(&grid->rows[i]);
    free(grid->rows);
    *grid = (Grid){0};
}

static void on_cell(void *data, size_t size, void *context) {
    Reader *reader = context;
    int column = reader->column++;
    if (!size)
        return;
    char *text = text_tidy(data, size);
    if (!*text) {
        free(text);
        return;
    }
    Row *row = &reader->row;
    row->cells = must_grow(row->cells, row->cell_count, sizeof(Cell));
    row->cells[row->cell_count++] = (Cell){column, text};
}

static void on_row_end(int terminator, void *context) {
    Reader *reader = context;
    bool rest_of_crlf = terminator == '\n' && reader->after_cr && reader->column == 0;
    reader->after_cr = terminator == '\r';
    if (rest_of_crlf)
        return;
    Grid *grid = reader->grid;
    if (reader->row.cell_count) {
        grid->rows = must_grow(grid->rows, grid->row_count, sizeof(Row));
        grid->rows[grid->row_count++] = reader->row;
    }
    reader->row = (Row){.number = reader->row.number + 1};
    reader->column = 0;
}

// libcsv would skip tabs as blanks, and with them the empty cells of a tab-separated file.
static int is_space(unsigned char c) {
    return c == ' ';
}

// Returns the number of the row in which a quote stays open, or 0.
static int parse(Grid *grid, const char *data, size_t size, char separator) {
    Reader reader = {.grid = grid, .row.number = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    // One buffer for any cell: libcsv would grow it 128 bytes at a time, and may copy it each time.
    csv_set_blk_size(&parser, size + 1);
    csv_parse(&parser, data, size, on_cell, on_row_end, &reader);
    // Stray quotes inside a cell are text, so strictness is for the end of the file only.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    bool closed = csv_fini(&parser, on_cell, on_row_end, &reader) == 0;
    csv_free(&parser);
    free_row(&reader.row);
    return closed ? 0 : reader.row.number;
}

// The right separator is the one that gives the most rows their seven cells.
static char choose_separator(const char *data, size_t size) {
    size_t sample = text_valid_prefix(data, size < SAMPLE_BYTES ? size : SAMPLE_BYTES);
    char best = ',';
    int best_score = 0;
    for (const char *separator = ",;\t"; *separator; separator++) {
        Grid grid = {0};
        parse(&grid, data, sample, *separator);
        int score = 0;
        for (int i = 0; i < grid.row_count; i++) {
            int cells = grid.rows[i].cell_count;
            score += (cells < TERMS_PER_FACE ? cells : TERMS_PER_FACE) - 1;
        }
        grid_free(&grid);
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static int line_at(const char *data, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += data[i] == '\n' || (data[i] == '\r' && data[i + 1] != '\n');
    return line;
}

bool grid_read(Grid *grid, const char *data, size_t size, DeckError *error) {
    static const char bom[] = "\xEF\xBB\xBF";
    size_t valid = text_valid_prefix(data, size);
    if (valid < size)
        return deck_fail(error, DECK_NOT_UTF8, line_at(data, valid), "");
    if (size >= strlen(bom) && memcmp(data, bom, strlen(bom)) == 0) {
        data += strlen(bom);
        size -= strlen(bom);
    }
    int open_row = parse(grid, data, size, choose_separator(data, size));
    return !open_row || deck_fail(error, DECK_OPEN_QUOTE, open_row, "");
}
