#include "deck/deck.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/cell.h"
#include "deck/error.h"
#include "deck/header.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// A row's cells, sorted by what they mean.
typedef struct {
    int row;
    const char *card;
    const char *level;
    int term_count;
    const char *terms[TERMS_PER_FACE];
} FaceCells;

// Numbered columns may stand in any order; the numbers are what players guess.
static void order_by_header(const Header *header, const Row *row, FaceCells *cells) {
    const char *terms[TERMS_PER_FACE];
    int found = 0;
    for (int term = 0; term < TERMS_PER_FACE; term++)
        for (int i = 0; i < row->cell_count; i++)
            if (row->cells[i].column == header->term_columns[term])
                terms[found++] = row->cells[i].text;
    if (found == TERMS_PER_FACE)
        memcpy(cells->terms, terms, sizeof terms);
}

static FaceCells sort_cells(const Header *header, const Row *row) {
    FaceCells cells = {.row = row->number, .card = "", .level = ""};
    for (int i = 0; i < row->cell_count; i++) {
        const Cell *cell = &row->cells[i];
        if (cell->column == header->card_column)
            cells.card = cell->text;
        else if (cell->column == header->level_column)
            cells.level = cell->text;
        else if (!header_ignores(header, cell->column) && cells.term_count++ < TERMS_PER_FACE)
            cells.terms[cells.term_count - 1] = cell->text;
    }
    if (header->numbered)
        order_by_header(header, row, &cells);
    return cells;
}

// Returns -1 for text that names no level.
static int read_level(const char *text) {
    static const char *const names[LEVEL_COUNT + 1][4] = {
        {""},
        {"1", "green", "grün", "gruen"},
        {"2", "yellow", "gelb"},
        {"3", "orange"},
        {"4", "red", "rot"},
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

static bool is_too_long(const char *text) {
    return strlen(text) > TERM_BYTES_MAX || text_length(text) > TERM_CHARACTERS_MAX;
}

static const char *find_repeated_term(const FaceCells *cells) {
    const char *repeated = NULL;
    char *folded[TERMS_PER_FACE];
    for (int i = 0; i < TERMS_PER_FACE; i++) {
        folded[i] = text_fold(cells->terms[i]);
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(folded[i], folded[earlier]) == 0)
                repeated = cells->terms[i];
    }
    for (int i = 0; i < TERMS_PER_FACE; i++)
        free(folded[i]);
    return repeated;
}

static bool check_terms(const Header *header, const FaceCells *cells, DeckError *error) {
    if (cells->term_count != TERMS_PER_FACE) {
        char count[16];
        snprintf(count, sizeof count, "%d", cells->term_count);
        bool needs_header = !header->row && cells->term_count > TERMS_PER_FACE;
        deck_fail(error, needs_header ? DECK_HEADER_MISSING : DECK_TERM_COUNT, cells->row, count);
        return false;
    }
    for (int i = 0; i < TERMS_PER_FACE; i++)
        if (is_too_long(cells->terms[i]))
            return deck_fail(error, DECK_TERM_TOO_LONG, cells->row, cells->terms[i]);
    if (is_too_long(cells->card))
        return deck_fail(error, DECK_TERM_TOO_LONG, cells->row, cells->card);
    const char *repeated = find_repeated_term(cells);
    return !repeated || deck_fail(error, DECK_TERM_TWICE, cells->row, repeated);
}

// The cards so far are found in a tree of these, which no choice of ids can slow down.
typedef struct {
    const char *id;
    int index;
} NamedCard;

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const NamedCard *)a)->id, ((const NamedCard *)b)->id);
}

static Card *find_or_add_card(Deck *deck, void **named, const char *id, int level) {
    if (*id) {
        NamedCard *fresh = must_alloc(sizeof *fresh);
        *fresh = (NamedCard){id, deck->card_count};
        const NamedCard *found = *(NamedCard **)must(tsearch(fresh, named, compare_ids));
        if (found != fresh) {
            free(fresh);
            return &deck->cards[found->index];
        }
    }
    deck->cards = must_grow(deck->cards, deck->card_count, sizeof(Card));
    deck->cards[deck->card_count] = (Card){.id = must_copy(id), .level = level};
    return &deck->cards[deck->card_count++];
}

static bool add_face(Deck *deck, void **named, const FaceCells *cells, DeckError *error) {
    if (deck->face_count == DECK_FACES_MAX)
        return deck_fail(error, DECK_TOO_MANY_FACES, cells->row, "");
    int level = read_level(cells->level);
    if (level < 0)
        return deck_fail(error, DECK_BAD_LEVEL, cells->row, cells->level);
    Card *card = find_or_add_card(deck, named, cells->card, level);
    if (card->face_count == FACES_PER_CARD)
        return deck_fail(error, DECK_THIRD_FACE, cells->row, card->id);
    if (card->level != level)
        return deck_fail(error, DECK_LEVELS_DIFFER, cells->row, card->id);

    card->faces[card->face_count++] = deck->face_count;
    deck->faces = must_grow(deck->faces, deck->face_count, sizeof(DeckFace));
    DeckFace *face = &deck->faces[deck->face_count++];
    *face = (DeckFace){.card = (int)(card - deck->cards), .row = cells->row};
    for (int i = 0; i < TERMS_PER_FACE; i++)
        face->terms[i] = must_copy(cells->terms[i]);
    return true;
}

static bool add_faces(Deck *deck, const Grid *grid, DeckError *error) {
    Header header = header_find(grid);
    void *named = NULL;
    bool good = true;
    for (int i = header.first_face; i < grid->row_count && good; i++) {
        if (header_repeats(&header, &grid->rows[i]))
            continue;
        FaceCells cells = sort_cells(&header, &grid->rows[i]);
        good = check_terms(&header, &cells, error) && add_face(deck, &named, &cells, error);
    }
    tdestroy(named, free);
    return good && (deck->face_count > 0 || deck_fail(error, DECK_EMPTY, 0, ""));
}

static void remove_guards(Grid *grid) {
    for (const Row *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (const Cell *cell = row->cells; cell < row->cells + row->cell_count; cell++) {
            const char *text = cell_without_guard(cell->text);
            memmove(cell->text, text, strlen(text) + 1);
        }
    }
}

static Deck *read_deck(const char *data, size_t size, bool is_guarded, DeckError *error) {
    Grid grid = {0};
    Deck *deck = must_alloc(sizeof *deck);
    bool good = grid_read(&grid, data, size, error);
    if (good && is_guarded)
        remove_guards(&grid);
    good = good && add_faces(deck, &grid, error);
    grid_free(&grid);
    if (good)
        return deck;
    deck_free(deck);
    return NULL;
}

Deck *deck_read(const char *data, size_t size, DeckError *error) {
    if (size > DECK_BYTES_MAX) {
        deck_fail(error, DECK_TOO_LARGE, 0, "");
        return NULL;
    }
    return read_deck(data, size, true, error);
}

Deck *deck_reread(const char *data, size_t size, DeckError *error) {
    return read_deck(data, size, false, error);
}

void deck_free(Deck *deck) {
    if (!deck)
        return;
    for (int i = 0; i < deck->face_count; i++)
        for (int term = 0; term < TERMS_PER_FACE; term++)
            free(deck->faces[i].terms[term]);
    for (int i = 0; i < deck->card_count; i++)
        free(deck->cards[i].id);
    free(deck->faces);
    free(deck->cards);
    free(deck);
}

static void write_deck(const Deck *deck, void (*write_cell)(Bytes *, const char *), Bytes *csv) {
    bytes_add_text(csv, "card,level,1,2,3,4,5,6,7\n");
    for (int i = 0; i < deck->face_count; i++) {
        const Card *card = &deck->cards[deck->faces[i].card];
        write_cell(csv, card->id);
        bytes_add_byte(csv, ',');
        if (card->level != LEVEL_ANY)
            bytes_printf(csv, "%d", card->level);
        for (int term = 0; term < TERMS_PER_FACE; term++) {
            bytes_add_byte(csv, ',');
            write_cell(csv, deck->faces[i].terms[term]);
        }
        bytes_add_byte(csv, '\n');
    }
}

void deck_write(const Deck *deck, Bytes *csv) {
    write_deck(deck, cell_write, csv);
}

void deck_export(const Deck *deck, Bytes *csv) {
    write_deck(deck, cell_write_inert, csv);
}
