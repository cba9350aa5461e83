#include "deck/header.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// A row of more cells than a title's is a face with terms missing, and must be reported.
enum { TITLE_CELLS_MAX = 4 };

static bool is_either(const char *text, const char *english, const char *german) {
    return strcmp(text, english) == 0 || strcmp(text, german) == 0;
}

// 1 to 7 for a heading such as "3", "Begriff 3" or "Term C", 0 for a bare "Begriff", else -1. Only
// known words count, because a first row of real terms must never be swallowed as a header.
static int term_heading(const char *text) {
    static const char *const words[] = {"term",  "begriff", "word",   "wort",  "nr",
                                        "no",    "",        "column", "col",   "spalte",
                                        "field", "feld",    "item",   "option"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(text, words[i], strlen(words[i])) != 0)
            continue;
        const char *rest = text + strlen(words[i]);
        if (!*rest)
            return 0;
        size_t gap = strspn(rest, " _-.#");
        // Without the gap, "cola" would be a column.
        char first = gap && *words[i] && rest[gap] >= 'a' ? 'a' : '1';
        if (rest[gap] >= first && rest[gap] < first + TERMS_PER_FACE &&
            is_either(rest + gap + 1, "", "."))
            return rest[gap] - first + 1;
    }
    return -1;
}

// A spreadsheet numbers all of a table's columns, whatever is in them.
static bool is_eighth_column(const char *text) {
    return is_either(text, "column 8", "spalte 8") || is_either(text, "column8", "spalte8") ||
           is_either(text, "column h", "spalte h");
}

static bool read_header(const Row *row, Header *header) {
    *header = (Header){.row = row, .card_column = NO_COLUMN, .level_column = NO_COLUMN};
    int term_headings = 0;
    unsigned numbers = 0;
    bool numbers_all_columns = false;
    for (int i = 0; i < row->cell_count; i++) {
        char *text = text_fold(row->cells[i].text);
        int column = row->cells[i].column;
        int number = term_heading(text);
        if (is_either(text, "card", "karte"))
            header->card_column = column;
        if (is_either(text, "level", "stufe"))
            header->level_column = column;
        if (number > 0) {
            header->term_columns[number - 1] = column;
            numbers |= 1U << (number - 1);
        }
        term_headings += number >= 0;
        numbers_all_columns |= is_eighth_column(text);
        free(text);
    }
    header->numbered = !numbers_all_columns && numbers == (1U << TERMS_PER_FACE) - 1;
    // "Karte" and "level" are terms too, so seven cells are a face unless they number the terms.
    int keywords = (header->card_column != NO_COLUMN) + (header->level_column != NO_COLUMN);
    return term_headings >= TERMS_PER_FACE || (keywords == 1 && row->cell_count > TERMS_PER_FACE) ||
           (keywords == 2 && row->cell_count != TERMS_PER_FACE);
}

Header header_find(const Grid *grid) {
    Header header;
    for (int i = 0; i < grid->row_count; i++) {
        if (grid->rows[i].cell_count > 1 && read_header(&grid->rows[i], &header)) {
            header.first_face = i + 1;
            return header;
        }
        if (grid->rows[i].cell_count > TITLE_CELLS_MAX)
            break;
    }
    // Without a header only a lone cell can be a title.
    header = (Header){.card_column = NO_COLUMN, .level_column = NO_COLUMN};
    while (header.first_face < grid->row_count - 1 && grid->rows[header.first_face].cell_count == 1)
        header.first_face++;
    return header;
}

bool header_repeats(const Header *header, const Row *row) {
    if (!header->row || header->row->cell_count != row->cell_count)
        return false;
    for (int i = 0; i < row->cell_count; i++)
        if (strcmp(header->row->cells[i].text, row->cells[i].text) != 0)
            return false;
    return true;
}

static int compare_columns(const void *a, const void *b) {
    return ((const Cell *)a)->column - ((const Cell *)b)->column;
}

bool header_explains(const Header *header, int column) {
    if (!header->numbered)
        return column == header->card_column || column == header->level_column;
    return bsearch(&(Cell){.column = column}, header->row->cells, (size_t)header->row->cell_count,
                   sizeof(Cell), compare_columns) != NULL;
}

int header_level(const char *text) {
    static const char *const names[LEVEL_COUNT + 1][6] = {
        {""},
        {"1", "green", "grün", "gruen", "easy", "leicht"},
        {"2", "yellow", "gelb", "medium", "mittel"},
        {"3", "orange", "hard", "schwer"},
        {"4", "red", "rot", "fiendish", "fies"},
    };
    char *folded = text_fold(text);
    int found = -1;
    for (int level = 0; level <= LEVEL_COUNT; level++)
        for (int i = 0; i < COUNT_OF(names[level]) && names[level][i]; i++)
            if (strcmp(folded, names[level][i]) == 0)
                found = level;
    free(folded);
    return found;
}
