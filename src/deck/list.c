// Reading a list: finding what separates its terms, and whether its rows are entries of several
// columns.
#include "base/memory.h"
#include "deck/list_signs.h"
#include "deck/readers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Rows with more cells than this, and no heading, are several terms a line rather than a
// vocabulary.
enum { UNNAMED_COLUMNS_MAX = 4 };

// These part a word from its translation, once in a line. Word processors change some of the
// dashes.
static const char *const dashes[] = {" - ", " – ", " — "};

static bool is_joint(const char *separator) {
    return !strchr("\t;|,", *separator);
}

// NULL if the text has none. `size` gets its length.
static const char *find_joint(const char *text, const char *joint, size_t *size) {
    bool is_dash = strcmp(joint, dashes[0]) == 0;
    for (int i = 0; i < (is_dash ? COUNT_OF(dashes) : 1); i++) {
        const char *found = strstr(text, is_dash ? dashes[i] : joint);
        *size = strlen(is_dash ? dashes[i] : joint);
        if (found)
            return found;
    }
    return NULL;
}

static void split_at_joint(Row *row, const char *joint) {
    size_t size;
    const char *text = row->cells[0].text;
    const char *found = find_joint(text, joint, &size);
    if (!found)
        return;
    Row parts = {.number = row->number};
    row_add_cell(&parts, 0, text, (size_t)(found - text));
    row_add_cell(&parts, 1, found + size, strlen(found + size));
    row_clear(row);
    *row = parts;
}

// Up to the next comma or semicolon, other than one inside a number such as "1,000".
static size_t part_size(const char *text) {
    size_t size = strcspn(text, ",;");
    while (text[size] == ',' && size && isdigit((unsigned char)text[size - 1]) &&
           isdigit((unsigned char)text[size + 1]))
        size += 1 + strcspn(text + size + 1, ",;");
    return size;
}

static int count_parts(const char *text) {
    int count = 1;
    while (*(text += part_size(text)) && *++text)
        count++;
    return count;
}

static void split_into_parts(Row *row) {
    Row parts = {.number = row->number};
    for (int i = 0; i < row->cell_count; i++)
        for (const char *text = row->cells[i].text; *text;) {
            size_t size = part_size(text);
            row_add_cell(&parts, parts.cell_count, text, size);
            text += size + (text[size] != '\0');
        }
    row_clear(row);
    *row = parts;
}

static void read_with(Grid *grid, Text text, const char *separator, Remarks *notes) {
    grid_read_loosely(grid, text, is_joint(separator) ? '\t' : *separator);
    signs_drop_plain_headings(grid, notes);
    signs_drop_markers(grid, notes);
    for (int i = 0; i < grid->row_count && is_joint(separator); i++)
        if (grid->rows[i].cell_count == 1)
            split_at_joint(&grid->rows[i], separator);
    signs_drop_emphasis(grid);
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

static Shape try_separator(const char *sample, const char *separator) {
    if (!find_joint(sample, separator, &(size_t){0}))
        return (Shape){0};
    Draft scratch = {0};
    Grid grid = {0};
    read_with(&grid, (Text){sample, strlen(sample)}, separator, &scratch.notes);
    signs_drop_title(&grid, &scratch.notes);
    Shape shape = shape_of(&grid);
    grid_free(&grid);
    draft_free(&scratch);
    return shape;
}

// The first that splits enough of the rows, or NULL. Those that terms are least likely to hold come
// first.
static const char *choose_separator(const char *sample) {
    static const char *const separators[] = {"\t", ";", "|", "=", " - ", ",", ": "};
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
static const char *separator_of_single_column(const char *sample) {
    static const char *const separators[] = {"|", ",", ";"};
    for (int i = 0; i < COUNT_OF(separators); i++)
        if (strstr(sample, separators[i]) && !try_separator(sample, separators[i]).split_rows)
            return separators[i];
    return "\t";
}

// "der Hund, die Hunde" is one term, but a cell of three or more parts is a list itself. One of a
// single part may end in a comma.
static void split_lists_in_cells(Grid *grid, bool may_split) {
    for (Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        int most = 0;
        for (int i = 0; i < row->cell_count; i++) {
            int parts = strpbrk(row->cells[i].text, ",;") ? count_parts(row->cells[i].text) : 0;
            most = parts > most ? parts : most;
        }
        if (most == 1 || (most > 2 && may_split))
            split_into_parts(row);
    }
    grid_drop_empty_rows(grid);
}

static bool is_vocabulary(const Grid *grid, const char *sample, const char *separator) {
    Shape shape = shape_of(grid);
    if (shape.is_named || is_joint(separator) ||
        strncmp(sample, ANKI_START, strlen(ANKI_START)) == 0)
        return true;
    // Whoever types terms puts a space after the sign, and programs that write columns do not.
    bool is_typed = *separator == ',' || (*separator == ';' && strstr(sample, "; "));
    if (*separator == ',' && shape.split_rows == 1)
        return false;
    return shape.most_cells <= (is_typed ? 2 : UNNAMED_COLUMNS_MAX) &&
           (shape.split_rows > 1 || shape.most_cells == 2);
}

static void read_lines(Draft *draft, Text text, ReadAs reading) {
    char *sample = must(strndup(text.data, text_sample(text).size));
    const char *separator = reading == READ_AS_LINES ? NULL : choose_separator(sample);
    const char *used = separator ? separator : separator_of_single_column(sample);
    Grid grid = {0};
    read_with(&grid, text, used, &draft->notes);
    list_follow_anki(&grid, sample, &draft->notes);
    signs_drop_title(&grid, &draft->notes);
    for (int i = 0; reading == READ_AS_LINES && i < grid.row_count; i++)
        row_join_cells(&grid.rows[i], 0, " ");
    if (separator && reading != READ_AS_TERMS &&
        (reading == READ_AS_COLUMNS || is_vocabulary(&grid, sample, separator))) {
        list_take_columns(draft, &grid);
    } else {
        if (separator ? strchr(",;", *used) != NULL : *used == '\t')
            split_lists_in_cells(&grid, reading != READ_AS_LINES);
        list_take_terms(draft, &grid);
    }
    grid_free(&grid);
    free(sample);
}

// Ours in as many bytes, or NULL if no Chinese, Japanese or Arabic separator begins there.
static const char *translate_separator(const char *at) {
    static const char *const marks[][2] = {
        {"，", ",  "}, {"、", ",  "}, {"،", ", "}, {"；", ";  "}, {"؛", "; "}};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (*at == *marks[i][0] && strncmp(at, marks[i][0], strlen(marks[i][0])) == 0)
            return marks[i][1];
    return NULL;
}

// They are part of a term unless they outnumber the lines, and nothing else separates.
static void take_other_separators(char *lines) {
    int surplus = -1;
    for (const char *at = lines; *at; at++)
        surplus += (translate_separator(at) != NULL) - (*at == '\n' && at[1] && at[1] != '\n');
    if (surplus < 1 || strpbrk(lines, "\t,;|=") || strstr(lines, " - ") || strstr(lines, " – "))
        return;
    for (char *at = lines; *at; at++) {
        const char *ours = translate_separator(at);
        for (int i = 0; ours && ours[i]; i++)
            at[i] = ours[i];
    }
}

void list_read(Draft *draft, Text text, ReadAs reading) {
    draft->is_list = true;
    char *lines = must(strndup(text.data, text.size));
    list_make_lines(lines, &draft->notes);
    take_other_separators(lines);
    read_lines(draft, (Text){lines, text.size}, reading);
    free(lines);
}
