// Reading a file whose rows are faces of seven terms.
#include "deck/header.h"
#include "deck/list_signs.h"
#include "deck/readers.h"

#include <string.h>

// More lone cells than this above the first face may well be terms.
enum { TITLE_ROWS_MAX = 2 };

// A header settles it. Otherwise the right separator gives the most rows their seven cells.
static int score_separator(Text sample, char separator) {
    Grid grid = {0};
    grid_read(&grid, sample, separator);
    int score = header_find(&grid).row ? (int)sample.size * TERMS_PER_FACE : 0;
    for (int i = 0; i < grid.row_count; i++) {
        int cells = grid.rows[i].cell_count;
        score += cells == TERMS_PER_FACE ? TERMS_PER_FACE + 1
                                         : (cells < TERMS_PER_FACE ? cells : TERMS_PER_FACE) - 1;
    }
    grid_free(&grid);
    return score;
}

// Tabs win a tie, since no term has one.
static char choose_separator(Text sample) {
    char best = ',';
    int best_score = 0;
    for (const char *separator = "\t,;"; *separator; separator++) {
        int score =
            memchr(sample.data, *separator, sample.size) ? score_separator(sample, *separator) : 0;
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static bool is_as_wide_as_a_face(const Row *row) {
    return row->cell_count >= TERMS_PER_FACE && row->cell_count <= TERMS_PER_FACE + 2;
}

// In a file of one line, "orange" is more likely a fruit.
static bool is_level(const Grid *grid, const Cell *cell) {
    return header_level(cell->text) > 0 && (grid->row_count > 1 || !cell->text[1]);
}

static bool has_level_beside_terms(const Grid *grid, const Row *row) {
    return is_as_wide_as_a_face(row) &&
           (is_level(grid, &row->cells[0]) || is_level(grid, &row->cells[1]) ||
            is_level(grid, &row->cells[row->cell_count - 1]));
}

// A list may have "card" or "level" among the words of its first line.
static bool heads_faces(const Header *header, const Grid *grid) {
    bool has_face = header->numbered;
    for (int i = header->first_face; header->row && !has_face && i < grid->row_count; i++)
        has_face = is_as_wide_as_a_face(&grid->rows[i]);
    return has_face;
}

// A deck with some faulty rows is still one, so that they are named and not shuffled into a list.
static bool looks_like_faces(const Grid *grid) {
    int lone = 0;
    int faces = 0;
    for (const Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        lone += row->cell_count == 1;
        faces += row->cell_count == TERMS_PER_FACE || has_level_beside_terms(grid, row);
    }
    return faces && 2 * faces >= grid->row_count - lone && lone <= TITLE_ROWS_MAX + 2 * faces;
}

// Numbered columns may stand in any order; the numbers are what players guess.
static void add_numbered_terms(DraftRow *face, const Header *header, const Row *row) {
    const char *terms[TERMS_PER_FACE] = {0};
    for (const Cell *cell = row->cells; cell < row->cells + row->cell_count; cell++)
        for (int term = 0; term < TERMS_PER_FACE; term++)
            terms[term] = cell->column == header->term_columns[term] ? cell->text : terms[term];
    for (int term = 0; term < TERMS_PER_FACE; term++)
        draft_add_cell(face, terms[term] ? terms[term] : "");
}

static void add_face(Draft *draft, const Header *header, const Row *row) {
    DraftRow *face = draft_add_row(draft, row->number, row_text(row, header->card_column),
                                   row_text(row, header->level_column));
    if (header->numbered)
        add_numbered_terms(face, header, row);
    for (const Cell *cell = row->cells; cell < row->cells + row->cell_count; cell++)
        if (!header_explains(header, cell->column))
            draft_add_cell(face, cell->text);
}

static void add_faces(Draft *draft, const Header *header, const Grid *grid) {
    draft->has_header = header->row != NULL;
    int titles = header->first_face - draft->has_header;
    int first = !draft->has_header && titles > TITLE_ROWS_MAX ? 0 : header->first_face;
    for (int i = 0; i < titles && first; i++)
        remarks_add(&draft->notes, NOTE_HEADING, grid->rows[i].number, grid->rows[i].cells[0].text);
    // Seven languages could be a face, or head a vocabulary.
    if (!draft->has_header && signs_name_columns(&grid->rows[first]))
        remarks_add(&draft->notes, NOTE_MAY_BE_NAMES, grid->rows[first].number,
                    grid->rows[first].cells[0].text);
    for (int i = first; i < grid->row_count && draft->row_count <= DECK_FACES_MAX; i++)
        if (!header_repeats(header, &grid->rows[i]))
            add_face(draft, header, &grid->rows[i]);
}

bool faces_read(Draft *draft, Text text, ReadAs reading) {
    if (text_begins(text, ANKI_START))
        return false;
    Grid grid = {0};
    int open_row = grid_read(&grid, text,
                             reading == READ_AS_STORED ? ',' : choose_separator(text_sample(text)));
    Header header = header_find(&grid);
    bool is_faces = heads_faces(&header, &grid) || looks_like_faces(&grid);
    if (is_faces && open_row)
        remarks_add(&draft->problems, DECK_OPEN_QUOTE, open_row, "");
    else if (is_faces)
        add_faces(draft, &header, &grid);
    grid_free(&grid);
    return is_faces;
}
