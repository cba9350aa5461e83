// Reading a file whose rows are faces of seven terms.
#include "deck/header.h"
#include "deck/readers.h"

// More lone cells than this above the first face may well be terms.
enum { TITLE_ROWS_MAX = 2 };

// The right one gives the most rows their seven cells. Commas lose a tie, since terms have them
// too.
static char choose_separator(Text sample) {
    char best = ',';
    int best_score = 0;
    for (const char *separator = "\t;,"; *separator; separator++) {
        Grid grid = {0};
        grid_read(&grid, sample, *separator);
        int score = 0;
        for (int i = 0; i < grid.row_count; i++) {
            int cells = grid.rows[i].cell_count;
            score += cells == TERMS_PER_FACE
                         ? TERMS_PER_FACE + 1
                         : (cells < TERMS_PER_FACE ? cells : TERMS_PER_FACE) - 1;
        }
        grid_free(&grid);
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static bool has_level_beside_terms(const Row *row) {
    return row->cell_count > TERMS_PER_FACE && row->cell_count <= TERMS_PER_FACE + 2 &&
           (header_level(row->cells[0].text) > 0 || header_level(row->cells[1].text) > 0 ||
            header_level(row->cells[row->cell_count - 1].text) > 0);
}

// A deck with some faulty rows is still one, so that they are named and not shuffled into a list.
static bool looks_like_faces(const Grid *grid) {
    int lone = 0;
    int faces = 0;
    for (const Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++) {
        lone += row->cell_count == 1;
        faces += row->cell_count == TERMS_PER_FACE || has_level_beside_terms(row);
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
    for (int i = 0; i < titles && first && titles > 1; i++)
        remarks_add(&draft->notes, NOTE_HEADING, grid->rows[i].number, grid->rows[i].cells[0].text);
    for (int i = first; i < grid->row_count && draft->row_count <= DECK_FACES_MAX; i++)
        if (!header_repeats(header, &grid->rows[i]))
            add_face(draft, header, &grid->rows[i]);
}

bool faces_read(Draft *draft, Text text) {
    Grid grid = {0};
    int open_row = grid_read(&grid, text, choose_separator(text_sample(text)));
    Header header = header_find(&grid);
    bool is_faces = header.row || looks_like_faces(&grid);
    if (is_faces && open_row)
        remarks_add(&draft->problems, DECK_OPEN_QUOTE, open_row, "");
    else if (is_faces)
        add_faces(draft, &header, &grid);
    grid_free(&grid);
    return is_faces;
}
