// Reading a list: finding what separates its terms, and whether its rows are entries of several
// columns.
#include "base/memory.h"
#include "deck/list_signs.h"
#include "deck/readers.h"

#include <stdlib.h>
#include <string.h>

// Rows with more cells than this, and no heading, are several terms a line rather than a
// vocabulary.
enum { UNNAMED_COLUMNS_MAX = 4 };

bool list_read_clean(Draft *draft, Text text) {
    size_t mark_size = strlen(CLEAN_LIST_HEADING);
    size_t quoted = text.size && *text.data == '"';
    if (text.size < quoted + mark_size ||
        memcmp(text.data + quoted, CLEAN_LIST_HEADING, mark_size) != 0)
        return false;
    Grid grid = {0};
    bool is_clean = !grid_read(&grid, text, ',') && grid.rows[0].cell_count <= LIST_COLUMNS_MAX;
    for (int i = 0; is_clean && i < grid.rows[0].cell_count; i++)
        is_clean = strncmp(grid.rows[0].cells[i].text, CLEAN_LIST_HEADING, mark_size) == 0;
    for (int i = 0; is_clean && i < grid.row_count; i++)
        is_clean =
            grid.rows[i].cell_count == grid.rows[0].cell_count && grid.rows[i].number == i + 1;
    draft->is_list = is_clean;
    for (int i = 0; is_clean && i < grid.rows[0].cell_count; i++) {
        const char *heading = grid.rows[0].cells[i].text + mark_size;
        draft_add_heading(draft, heading + (*heading == ' '));
    }
    for (int i = 1; is_clean && i < grid.row_count && i <= LIST_ENTRIES_MAX + 1; i++) {
        DraftRow *entry = draft_add_row(draft, i + 1, "", "");
        for (int column = 0; column < draft->heading_count; column++)
            draft_add_cell(entry, grid.rows[i].cells[column].text);
    }
    grid_free(&grid);
    return is_clean;
}

// Makes cells of a row's only one: two for a `joint` such as " - ", or one for each part between
// such `signs`.
static void split_row(Row *row, const char *joint, const char *signs) {
    Row parts = {.number = row->number};
    const char *text = row->cells[0].text;
    const char *found = joint ? strstr(text, joint) : NULL;
    if (found) {
        row_add_cell(&parts, 0, text, (size_t)(found - text));
        text = found + strlen(joint);
    }
    for (int column = found != NULL; *text; column++) {
        size_t size = strcspn(text, signs);
        row_add_cell(&parts, column, text, size);
        text += size + (text[size] != '\0');
    }
    row_clear(row);
    *row = parts;
}

static void read_with(Grid *grid, Text text, const char *separator, Remarks *notes) {
    bool is_joint = strlen(separator) > 1;
    grid_read_loosely(grid, text, is_joint ? '\t' : *separator);
    signs_drop_plain_headings(grid, notes);
    signs_drop_markers(grid, notes);
    for (int i = 0; i < grid->row_count && is_joint; i++)
        if (grid->rows[i].cell_count == 1)
            split_row(&grid->rows[i], separator, "");
}

static bool has_column_names(const Grid *grid) {
    for (int i = 0; i < grid->row_count; i++)
        if (grid->rows[i].cell_count > 1)
            return signs_name_columns(&grid->rows[i]) && i + 1 < grid->row_count;
    return false;
}

typedef struct {
    bool is_named; // its columns have headings
    int rows;
    int split_rows; // that have several cells
    int most_cells;
} Shape;

static Shape shape_of(const Grid *grid) {
    Shape shape = {.is_named = has_column_names(grid), .rows = grid->row_count};
    for (const Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        if (row->cell_count < 2)
            continue;
        shape.most_cells = row->cell_count > shape.most_cells ? row->cell_count : shape.most_cells;
        shape.split_rows++;
    }
    return shape;
}

static Shape try_separator(Text sample, const char *separator) {
    Draft scratch = {0};
    Grid grid = {0};
    read_with(&grid, sample, separator, &scratch.notes);
    signs_drop_title(&grid, &scratch.notes);
    Shape shape = shape_of(&grid);
    grid_free(&grid);
    draft_free(&scratch);
    return shape;
}

// The first that splits enough of the rows, or NULL. Those that terms are least likely to hold come
// first.
static const char *choose_separator(Text sample) {
    static const char *const separators[] = {"\t", ";", "|", " = ", " - ", " – ", " — ", ",", ": "};
    bool has_tabs = false;
    for (int i = 0; i < COUNT_OF(separators); i++) {
        Shape shape = try_separator(sample, separators[i]);
        // Many a term has a comma or a dash in it.
        bool is_in_terms = !strchr("\t;|", *separators[i]) && shape.most_cells == 2;
        int percent = shape.is_named ? 0 : is_in_terms ? 80 : 50;
        if (shape.split_rows && 100 * shape.split_rows >= percent * shape.rows)
            return separators[i];
        has_tabs |= *separators[i] == '\t' && shape.split_rows;
    }
    return has_tabs ? "\t" : NULL;
}

// A spreadsheet may put separators after a single column, and quotes around its cells.
static const char *separator_of_single_column(Text sample) {
    static const char *const separators[] = {"|", ",", ";"};
    for (int i = 0; i < COUNT_OF(separators); i++)
        if (memchr(sample.data, *separators[i], sample.size) &&
            !try_separator(sample, separators[i]).split_rows)
            return separators[i];
    return "\t";
}

static int count_separators(const char *text) {
    int count = 0;
    for (; (text = strpbrk(text, ",;")); text++)
        count += text[1] != '\0';
    return count;
}

// "der Hund, die Hunde" is one term, but a line of three or more parts is a list itself.
static void tidy_lines(Grid *grid, bool may_split) {
    for (Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        int separators = row->cell_count == 1 ? count_separators(row->cells[0].text) : -1;
        if (separators == 0 || (separators > 1 && may_split))
            split_row(row, NULL, ",;");
    }
    grid_drop_empty_rows(grid);
}

static bool is_vocabulary(const Grid *grid, Text sample, const char *separator) {
    Shape shape = shape_of(grid);
    if (shape.is_named || strlen(separator) > 1)
        return true;
    // Whoever types terms puts a space after the sign, and programs that write columns do not.
    bool is_typed =
        *separator == ',' || (*separator == ';' && memmem(sample.data, sample.size, "; ", 2));
    if (*separator == ',' && shape.split_rows == 1)
        return false;
    return shape.most_cells <= (is_typed ? 2 : UNNAMED_COLUMNS_MAX) &&
           (shape.split_rows > 1 || shape.most_cells == 2);
}

// Quizlet can write a whole set on one line, as "Hund,dog;Katze,cat".
static bool has_semicolons_for_lines(Text text) {
    Grid grid = {0};
    grid_read_loosely(&grid, text_sample(text), ';');
    int pairs = 0;
    for (int i = 0; grid.row_count == 1 && i < grid.rows[0].cell_count; i++) {
        const char *comma = strchr(grid.rows[0].cells[i].text, ',');
        pairs += comma && comma[1] != ' ';
    }
    bool is_so = grid.row_count == 1 && grid.rows[0].cell_count > 2 &&
                 (pairs >= grid.rows[0].cell_count - 1 || memchr(text.data, '\t', text.size));
    grid_free(&grid);
    return is_so;
}

// Anki begins with lines such as "#html:true" and "#tags column:3".
static void follow_anki(Draft *draft, Grid *grid, Text sample) {
    static const char mark[] = " column:";
    char *head = must(strndup(sample.data, sample.size));
    bool has_html = false;
    unsigned unplayed = 0;
    for (char *rest = head, *line; (line = strsep(&rest, "\n")) && *line == '#';) {
        long column = strstr(line, mark) ? strtol(strstr(line, mark) + strlen(mark), NULL, 10) : 0;
        unplayed |= column > 0 && column <= 32 ? 1U << (column - 1) : 0;
        has_html |= strstr(line, "html:true") != NULL;
    }
    for (Row *row = grid->rows; *head == '#' && row && row < grid->rows + grid->row_count; row++) {
        for (int i = (row->cell_count < 32 ? row->cell_count : 32) - 1; i >= 0; i--) {
            const Cell *cell = &row->cells[i];
            if (cell->column < 32 && unplayed >> cell->column & 1)
                row_drop_cell(row, i);
            else if (has_html && (strchr(cell->text, '<') || strstr(cell->text, "&nbsp;") ||
                                  strstr(cell->text, "[sound:")))
                remarks_add(&draft->problems, DECK_MARKUP, row->number, cell->text);
        }
    }
    grid_drop_empty_rows(grid);
    free(head);
}

static void read_lines(Draft *draft, Text text, ReadAs reading) {
    Text sample = text_sample(text);
    const char *separator = reading == READ_AS_LINES ? NULL : choose_separator(sample);
    Grid grid = {0};
    read_with(&grid, text, separator ? separator : separator_of_single_column(sample),
              &draft->notes);
    follow_anki(draft, &grid, sample);
    signs_drop_title(&grid, &draft->notes);
    if (!separator && strcmp(separator_of_single_column(sample), "\t") == 0)
        tidy_lines(&grid, reading != READ_AS_LINES);
    if (separator && reading != READ_AS_TERMS &&
        (reading == READ_AS_COLUMNS || is_vocabulary(&grid, sample, separator)))
        list_take_columns(draft, &grid);
    else
        list_take_terms(draft, &grid);
    grid_free(&grid);
}

void list_read(Draft *draft, Text text, ReadAs reading) {
    draft->is_list = true;
    char *lines = must(strndup(text.data, text.size));
    if (has_semicolons_for_lines(text))
        for (char *at = lines; (at = strchr(at, ';'));)
            *at = '\n';
    read_lines(draft, (Text){lines, text.size}, reading);
    free(lines);
}
