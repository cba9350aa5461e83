#include "deck/grid.h"

#include "base/memory.h"
#include "base/text.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_BYTES = 8 * 1024 };

typedef struct {
    Grid *grid;
    Row row;
    int column;
    bool after_cr;
} Reader;

const char *row_text(const Row *row, int column) {
    for (int i = 0; i < row->cell_count && row->cells[i].column <= column; i++)
        if (row->cells[i].column == column)
            return row->cells[i].text;
    return "";
}

void row_add_cell(Row *row, int column, const char *text, size_t size) {
    if (!size)
        return;
    char *tidy = text_tidy(text, size);
    if (!*tidy) {
        free(tidy);
        return;
    }
    row->cells = must_grow(row->cells, row->cell_count, sizeof(Cell));
    row->cells[row->cell_count++] = (Cell){column, tidy};
}

void row_drop_cell(Row *row, int index) {
    free(row->cells[index].text);
    memmove(&row->cells[index], &row->cells[index + 1], (--row->cell_count - index) * sizeof(Cell));
}

void row_trim_cell(Row *row, int index, size_t before, size_t after) {
    char *text = row->cells[index].text;
    row->cells[index].text = text_tidy(text + before, strlen(text) - before - after);
    free(text);
    if (!*row->cells[index].text)
        row_drop_cell(row, index);
}

void row_join_cells(Row *row, int from, const char *joint) {
    if (row->cell_count <= from + 1)
        return;
    Bytes joined = {0};
    for (int i = from; i < row->cell_count; i++) {
        bytes_printf(&joined, "%s%s", i > from ? joint : "", row->cells[i].text);
        free(row->cells[i].text);
    }
    row->cell_count = from;
    row_add_cell(row, row->cells[from].column, joined.data, joined.size);
    bytes_free(&joined);
}

void row_clear(Row *row) {
    for (int i = 0; i < row->cell_count; i++)
        free(row->cells[i].text);
    free(row->cells);
    *row = (Row){.number = row->number};
}

void grid_drop_empty_rows(Grid *grid) {
    int kept = 0;
    for (int i = 0; i < grid->row_count; i++) {
        if (grid->rows[i].cell_count)
            grid->rows[kept++] = grid->rows[i];
        else
            row_clear(&grid->rows[i]);
    }
    grid->row_count = kept;
}

void grid_free(Grid *grid) {
    for (int i = 0; i < grid->row_count; i++)
        row_clear(&grid->rows[i]);
    free(grid->rows);
    *grid = (Grid){0};
}

static void on_cell(void *data, size_t size, void *context) {
    Reader *reader = context;
    row_add_cell(&reader->row, reader->column++, data, size);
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

static int parse(Grid *grid, Text text, char separator, char quote, int strictness) {
    Reader reader = {.grid = grid, .row.number = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | strictness);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, (unsigned char)quote);
    csv_set_space_func(&parser, is_space);
    // One buffer for any cell: libcsv would grow it 128 bytes at a time, and may copy it each time.
    csv_set_blk_size(&parser, text.size + 1);
    bool is_whole =
        csv_parse(&parser, text.data, text.size, on_cell, on_row_end, &reader) == text.size;
    // Even where stray quotes inside a cell are text, none may stay open.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    is_whole = is_whole && csv_fini(&parser, on_cell, on_row_end, &reader) == 0;
    csv_free(&parser);
    row_clear(&reader.row);
    return is_whole ? 0 : reader.row.number;
}

int grid_read(Grid *grid, Text text, char separator) {
    return parse(grid, text, separator, '"', 0);
}

void grid_read_loosely(Grid *grid, Text text, char separator) {
    if (!parse(grid, text, separator, '"', CSV_STRICT))
        return;
    grid_free(grid);
    parse(grid, text, separator, '\0', 0);
}

bool text_has(Text text, const char *part) {
    return memmem(text.data, text.size, part, strlen(part)) != NULL;
}

bool text_begins(Text text, const char *start) {
    return text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

Text text_sample(Text text) {
    if (text.size <= SAMPLE_BYTES)
        return text;
    return (Text){text.data, text_valid_prefix(text.data, SAMPLE_BYTES)};
}
