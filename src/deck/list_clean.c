// Reading a list that deck_write has written, also after a spreadsheet has saved it again.
#include "deck/readers.h"

#include <string.h>

static int count_headings(Text text, char separator) {
    Grid grid = {0};
    grid_read(&grid, text_sample(text), separator);
    int count = 0;
    while (grid.row_count && count < grid.rows->cell_count &&
           strncmp(row_text(grid.rows, count), CLEAN_LIST_HEADING, strlen(CLEAN_LIST_HEADING)) == 0)
        count++;
    grid_free(&grid);
    return count;
}

static void add_entries(Draft *draft, Grid *grid, int columns, char separator) {
    for (int i = 0; i < columns; i++) {
        const char *heading = row_text(grid->rows, i) + strlen(CLEAN_LIST_HEADING);
        draft_add_heading(draft, heading + (*heading == ' '));
    }
    for (int i = 1; i < grid->row_count && i <= LIST_ENTRIES_MAX + 1; i++) {
        Row *row = &grid->rows[i];
        // Whoever adds a line in an editor does not put quotes around a term with a comma.
        row_join_cells(row, columns - 1, separator == ',' ? ", " : " ");
        DraftRow *entry = draft_add_row(draft, row->number, "", "");
        for (int column = 0; column < columns; column++)
            draft_add_cell(entry, row->cell_count == columns ? row->cells[column].text
                                                             : row_text(row, column));
    }
}

bool list_read_clean(Draft *draft, Text text) {
    if (!text_begins(text, CLEAN_LIST_HEADING) && !text_begins(text, "\"" CLEAN_LIST_HEADING))
        return false;
    int columns = 0;
    char separator = ',';
    for (const char *tried = ",;\t"; *tried; tried++) {
        int count = count_headings(text, *tried);
        separator = count > columns ? *tried : separator;
        columns = count > columns ? count : columns;
    }
    if (!columns)
        return false;
    draft->is_list = true;
    Grid grid = {0};
    int open_row = grid_read(&grid, text, separator);
    if (open_row)
        remarks_add(&draft->problems, DECK_OPEN_QUOTE, open_row, "");
    else if (columns > LIST_COLUMNS_MAX)
        remarks_add(&draft->problems, DECK_TOO_MANY_COLUMNS, 0, "");
    else
        add_entries(draft, &grid, columns, separator);
    grid_free(&grid);
    return true;
}
