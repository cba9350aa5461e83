// Anki begins its exports with lines such as "#html:true" and "#tags column:3".
#include "base/memory.h"
#include "deck/readers.h"

#include <stdlib.h>
#include <string.h>

enum { NAMED_COLUMNS_MAX = 32 };

typedef struct {
    bool has_html;
    uint32_t unplayed; // a bit for each column of tags, ids and the like
} Preamble;

static Preamble read_preamble(const char *sample) {
    static const char mark[] = " column:";
    Preamble preamble = {0};
    char *lines = must_copy(sample);
    for (char *rest = lines, *line; (line = strsep(&rest, "\n")) && *line == '#';) {
        long column = strstr(line, mark) ? strtol(strstr(line, mark) + strlen(mark), NULL, 10) : 0;
        preamble.unplayed |= column > 0 && column <= NAMED_COLUMNS_MAX ? 1U << (column - 1) : 0;
        preamble.has_html |= strstr(line, "html:true") != NULL;
    }
    free(lines);
    return preamble;
}

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Moves `text` past an entity, if it is one of those that Anki writes.
static char next_character(const char **text) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {{"&nbsp;", ' '}, {"&amp;", '&'},  {"&lt;", '<'},
                    {"&gt;", '>'},   {"&quot;", '"'}, {"&#x27;", '\''}};
    for (int i = 0; **text == '&' && i < COUNT_OF(entities); i++)
        if (begins(*text, entities[i].name)) {
            *text += strlen(entities[i].name);
            return entities[i].character;
        }
    return *(*text)++;
}

// In place. Tags that break the line leave a space.
static void strip_markup(char *text, bool has_html) {
    char *end = text;
    for (const char *at = text; *at;) {
        bool is_tag = has_html && *at == '<';
        if (is_tag || begins(at, "[sound:")) {
            if (begins(at, "<br") || begins(at, "<div"))
                *end++ = ' ';
            at += 1 + strcspn(at + 1, is_tag ? ">" : "]");
            at += *at != '\0';
        } else if (has_html) {
            *end++ = next_character(&at);
        } else {
            *end++ = *at++;
        }
    }
    *end = '\0';
}

void list_follow_anki(Grid *grid, const char *sample, Remarks *notes) {
    if (*sample != '#')
        return;
    Preamble preamble = read_preamble(sample);
    bool is_noted = false;
    for (Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        for (int i =
                 (row->cell_count < NAMED_COLUMNS_MAX ? row->cell_count : NAMED_COLUMNS_MAX) - 1;
             i >= 0; i--) {
            Cell *cell = &row->cells[i];
            if (cell->column < NAMED_COLUMNS_MAX && preamble.unplayed >> cell->column & 1) {
                row_drop_cell(row, i);
                continue;
            }
            size_t size = strlen(cell->text);
            strip_markup(cell->text, preamble.has_html);
            if (strlen(cell->text) == size)
                continue;
            if (!is_noted)
                remarks_add(notes, NOTE_MARKUP, row->number, "");
            is_noted = true;
            row_trim_cell(row, i, 0, 0);
        }
    }
    grid_drop_empty_rows(grid);
}
