// From a list's rows to its entries: either each cell is one, or each row.
#include "base/memory.h"
#include "base/text.h"
#include "deck/list_signs.h"
#include "deck/readers.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS_LOOKED_AT = 64, ROWS_COMPARED = 32, REPEATS_TOLD_FROM = 6 };

static bool is_full(const Draft *draft) {
    return draft->row_count > LIST_ENTRIES_MAX;
}

// "Animals" above "cat, dog, cow", or before them with a colon.
static void drop_section_headings(Grid *grid, Remarks *notes) {
    int lone = 0;
    bool has_colons = false;
    for (int i = 0; i < grid->row_count; i++) {
        const Row *row = &grid->rows[i];
        lone += row->cell_count == 1;
        has_colons |= row->cell_count > 2 && strstr(row->cells[0].text, ": ");
    }
    for (int i = 0; i < grid->row_count; i++) {
        Row *row = &grid->rows[i];
        bool opens = i == 0 || row[-1].cell_count != 1 || row[-1].number + 1 < row->number;
        char *colon = has_colons ? strstr(row->cells[0].text, ": ") : NULL;
        if (colon) {
            *colon = '\0';
            remarks_add(notes, NOTE_HEADING, row->number, row->cells[0].text);
            *colon = ':';
            row_trim_cell(row, 0, (size_t)(colon + 1 - row->cells[0].text), 0);
        } else if (row->cell_count == 1 && 2 * lone <= grid->row_count && opens &&
                   i + 1 < grid->row_count && row[1].cell_count > 2) {
            signs_drop_heading(row, notes);
        }
    }
}

// A term in each row of `terms`.
static void spread_out(Grid *grid, Grid *terms) {
    for (Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        for (int i = 0; i < row->cell_count && terms->row_count <= LIST_ENTRIES_MAX; i++) {
            terms->rows = must_grow(terms->rows, terms->row_count, sizeof(Row));
            Row *term = &terms->rows[terms->row_count++];
            *term = (Row){.number = row->number};
            row_add_cell(term, 0, row->cells[i].text, strlen(row->cells[i].text));
        }
    }
}

void list_take_terms(Draft *draft, Grid *grid) {
    drop_section_headings(grid, &draft->notes);
    Grid terms = {0};
    spread_out(grid, &terms);
    // As in "1. cat, 2. dog", where the first has lost its number already.
    if (terms.row_count > grid->row_count)
        signs_drop_cell_markers(&terms);
    signs_drop_stray_bullets(&terms);
    draft_add_heading(draft, "");
    for (int i = 0; i < terms.row_count; i++)
        draft_add_cell(draft_add_row(draft, terms.rows[i].number, "", ""),
                       terms.rows[i].cells[0].text);
    if (grid->row_count > 1 && terms.row_count >= 2 * grid->row_count) {
        char count[16];
        snprintf(count, sizeof count, "%d", terms.row_count);
        remarks_add(&draft->notes, NOTE_READ_AS_TERMS, 0, count);
    }
    grid_free(&terms);
}

typedef struct {
    int filled;
    int numbers;
    int different;
    bool has_long_text;
    const Cell *example;
    int example_row;
} Column;

static void survey(const Row *row, Column columns[COLUMNS_LOOKED_AT]) {
    for (const Cell *cell = row->cells;
         cell < row->cells + row->cell_count && cell->column < COLUMNS_LOOKED_AT; cell++) {
        Column *column = &columns[cell->column];
        if (!column->filled++) {
            column->example = cell;
            column->example_row = row->number;
        }
        column->numbers += !cell->text[strspn(cell->text, "0123456789.")];
        column->has_long_text |= text_length(cell->text) > TERM_CHARACTERS_MAX;
    }
}

// Among its first cells.
static int count_different(const Row *first, const Row *end, int column) {
    const char *texts[ROWS_COMPARED];
    int count = 0;
    for (const Row *row = first; row < end && row < first + ROWS_COMPARED; row++) {
        texts[count] = row_text(row, column);
        int earlier = 0;
        while (strcmp(texts[earlier], texts[count]) != 0)
            earlier++;
        count += earlier == count;
    }
    return count;
}

// The first two with words are played, and their faults are the host's to mend. A later one with
// faults is most likely notes or examples. Returns how many it has put into `played`.
static int choose_columns(Draft *draft, const Row *first, const Row *end,
                          int played[COLUMNS_LOOKED_AT]) {
    Column columns[COLUMNS_LOOKED_AT] = {0};
    for (const Row *row = first; row < end; row++)
        survey(row, columns);
    int entries = (int)(end - first);
    int with_words = 0;
    int most_different = 0;
    for (int i = 0; i < COLUMNS_LOOKED_AT; i++) {
        bool has_words = columns[i].numbers < columns[i].filled;
        with_words += has_words;
        columns[i].different = has_words ? count_different(first, end, i) : 0;
        most_different =
            columns[i].different > most_different ? columns[i].different : most_different;
    }
    int count = 0;
    for (int i = 0; i < COLUMNS_LOOKED_AT; i++) {
        const Column *column = &columns[i];
        bool is_numbering = column->numbers == column->filled && with_words > 1;
        bool is_sparse = count < 2 ? 2 * column->filled < entries
                                   : 10 * column->filled < 9 * entries || column->has_long_text;
        // Such as a category or a unit, with which no holder could be filled.
        bool is_label =
            most_different >= REPEATS_TOLD_FROM && 2 * column->different <= most_different;
        if (column->filled && (is_numbering || is_sparse || is_label))
            remarks_add(&draft->notes, NOTE_COLUMN_LEFT_OUT, column->example_row,
                        column->example->text);
        else if (column->filled)
            played[count++] = i;
    }
    return count;
}

// A lone cell among pairs is a heading if it opens the list or a part of it, and otherwise lacks
// its translation.
static void drop_unit_headings(Grid *grid, Remarks *notes) {
    int pairs = 0;
    for (int i = 0; i < grid->row_count; i++)
        pairs += grid->rows[i].cell_count > 1;
    bool is_leading = true;
    for (int i = 0; i + 1 < grid->row_count && 2 * pairs >= grid->row_count; i++) {
        Row *row = &grid->rows[i];
        is_leading &= row->cell_count == 1;
        if (row->cell_count == 1 && (is_leading || row[-1].number + 1 < row->number))
            signs_drop_heading(row, notes);
    }
    grid_drop_empty_rows(grid);
}

void list_take_columns(Draft *draft, Grid *grid) {
    drop_unit_headings(grid, &draft->notes);
    const Row *names = grid->row_count > 1 && signs_name_columns(grid->rows) ? grid->rows : NULL;
    const Row *first = names ? names + 1 : grid->rows;
    const Row *end = grid->rows + grid->row_count;
    int played[COLUMNS_LOOKED_AT];
    int count = grid->row_count ? choose_columns(draft, first, end, played) : 0;
    if (count > LIST_COLUMNS_MAX) {
        remarks_add(&draft->problems, DECK_TOO_MANY_COLUMNS, 0, "");
        return;
    }
    if (names)
        remarks_add(&draft->notes, NOTE_COLUMN_NAMES, names->number, names->cells[0].text);
    for (int i = 0; i < count; i++)
        draft_add_heading(draft, names ? row_text(names, played[i]) : "");
    for (const Row *row = first; count && row < end && !is_full(draft); row++) {
        DraftRow *entry = draft_add_row(draft, row->number, "", "");
        for (int i = 0; i < count; i++)
            draft_add_cell(entry, row_text(row, played[i]));
    }
    char digit[] = {(char)('0' + count), '\0'};
    if (count > 1)
        remarks_add(&draft->notes, NOTE_READ_AS_COLUMNS, 0, digit);
}
