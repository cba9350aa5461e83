// From a draft to a deck, finding all that is wrong with it on the way.
#include "base/memory.h"
#include "base/text.h"
#include "deck/draft.h"
#include "deck/header.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static void complain(Draft *draft, DeckFault code, int index, int cell, const char *value) {
    remarks_add_at(&draft->problems, code, draft, index, cell, value);
}

static void complain_of_number(Draft *draft, DeckFault code, int index, int cell, int number) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    complain(draft, code, index, cell, digits);
}

static bool is_too_long(const char *text) {
    return strlen(text) > TERM_BYTES_MAX || text_length(text) > TERM_CHARACTERS_MAX;
}

static void check_lengths(Draft *draft, int index) {
    const DraftRow *row = &draft->rows[index];
    for (int cell = 0; cell < row->cell_count; cell++)
        if (is_too_long(row->cells[cell]))
            complain(draft, DECK_TERM_TOO_LONG, index, cell, row->cells[cell]);
    if (is_too_long(row->card))
        complain(draft, DECK_TERM_TOO_LONG, index, NO_CELL, row->card);
}

static void check_count(Draft *draft, int index, bool is_above_faces) {
    const DraftRow *row = &draft->rows[index];
    int terms = 0;
    int gap = NO_CELL;
    for (int cell = row->cell_count - 1; cell >= 0; cell--) {
        terms += *row->cells[cell] != '\0';
        gap = *row->cells[cell] ? gap : cell;
    }
    if (is_above_faces)
        complain(draft, DECK_LOOSE_TERM, index, 0, row->cells[0]);
    else if (gap != NO_CELL && terms >= TERMS_PER_FACE)
        complain_of_number(draft, DECK_CELL_EMPTY, index, gap, gap + 1);
    else if (terms != TERMS_PER_FACE)
        complain_of_number(draft,
                           !draft->has_header && terms > TERMS_PER_FACE ? DECK_HEADER_MISSING
                                                                        : DECK_TERM_COUNT,
                           index, gap, terms);
}

static void check_repeats(Draft *draft, int index) {
    const DraftRow *row = &draft->rows[index];
    int count = row->cell_count < TERMS_PER_FACE ? row->cell_count : TERMS_PER_FACE;
    char *folded[TERMS_PER_FACE];
    for (int cell = 0; cell < count; cell++) {
        folded[cell] = text_fold(row->cells[cell]);
        int earlier = 0;
        while (strcmp(folded[cell], folded[earlier]) != 0)
            earlier++;
        if (earlier < cell && *folded[cell])
            complain(draft, DECK_TERM_TWICE, index, cell, row->cells[cell]);
    }
    for (int cell = 0; cell < count; cell++)
        free(folded[cell]);
}

// What has come so far is found in a tree of these, which no choice of texts can slow down.
typedef struct {
    int index;
    char text[];
} Known;

static int compare_known(const void *a, const void *b) {
    return strcmp(((const Known *)a)->text, ((const Known *)b)->text);
}

// Returns the index with which the text came first.
static int remember(void **tree, const char *text, int index) {
    Known *fresh = must_alloc(sizeof *fresh + strlen(text) + 1);
    fresh->index = index;
    memcpy(fresh->text, text, strlen(text) + 1);
    const Known *found = *(Known **)must(tsearch(fresh, tree, compare_known));
    if (found != fresh)
        free(fresh);
    return found->index;
}

static Card *find_or_add_card(Deck *deck, void **ids, const char *id, int level) {
    int index = *id ? remember(ids, id, deck->card_count) : deck->card_count;
    if (index == deck->card_count) {
        deck->cards = must_grow(deck->cards, deck->card_count, sizeof(Card));
        deck->cards[deck->card_count++] = (Card){.id = must_copy(id), .level = level};
    }
    return &deck->cards[index];
}

static void add_face(Deck *deck, void **ids, Draft *draft, int index) {
    const DraftRow *row = &draft->rows[index];
    int level = header_level(row->level);
    if (level < 0) {
        complain(draft, DECK_BAD_LEVEL, index, NO_CELL, row->level);
        return;
    }
    Card *card = find_or_add_card(deck, ids, row->card, level);
    if (card->face_count == FACES_PER_CARD || card->level != level) {
        complain(draft, card->face_count == FACES_PER_CARD ? DECK_THIRD_FACE : DECK_LEVELS_DIFFER,
                 index, NO_CELL, card->id);
        return;
    }
    card->faces[card->face_count++] = deck->face_count;
    deck->faces = must_grow(deck->faces, deck->face_count, sizeof(DeckFace));
    DeckFace *face = &deck->faces[deck->face_count++];
    *face = (DeckFace){.card = (int)(card - deck->cards), .row = row->number};
    for (int i = 0; i < TERMS_PER_FACE; i++)
        face->terms[i] = must_copy(i < row->cell_count ? row->cells[i] : "");
}

// As when the host has emptied it in the dialog.
static bool is_blank(const DraftRow *row) {
    for (int cell = 0; cell < row->cell_count; cell++)
        if (*row->cells[cell])
            return false;
    return !*row->card;
}

static void add_faces(Deck *deck, Draft *draft) {
    void *ids = NULL;
    bool is_above_faces = !draft->has_header;
    for (int index = 0; index < draft->row_count && index < DECK_FACES_MAX; index++) {
        if (is_blank(&draft->rows[index]) && !*draft->rows[index].level)
            continue;
        is_above_faces &= draft->rows[index].cell_count == 1;
        check_count(draft, index, is_above_faces);
        check_lengths(draft, index);
        check_repeats(draft, index);
        add_face(deck, &ids, draft, index);
    }
    if (draft->row_count > DECK_FACES_MAX)
        complain(draft, DECK_TOO_MANY_FACES, DECK_FACES_MAX, NO_CELL, "");
    tdestroy(ids, free);
}

static bool is_repeat(void **entries, const DraftRow *row, int index) {
    Bytes whole = {0};
    for (int cell = 0; cell < row->cell_count; cell++) {
        char *folded = text_fold(row->cells[cell]);
        bytes_add_text(&whole, folded);
        bytes_add_byte(&whole, '\n');
        free(folded);
    }
    bool is_known = remember(entries, must(whole.data), index) != index;
    bytes_free(&whole);
    return is_known;
}

static void add_entry(List *list, Draft *draft, int index) {
    const DraftRow *row = &draft->rows[index];
    for (int column = 0; column < list->column_count; column++) {
        const char *term = column < row->cell_count ? row->cells[column] : "";
        if (!*term)
            complain_of_number(draft, DECK_CELL_EMPTY, index, column, column + 1);
        int at = list->entry_count * list->column_count + column;
        list->terms = must_grow(list->terms, at, sizeof(char *));
        list->terms[at] = must_copy(term);
    }
    list->entry_count++;
}

static void add_entries(List *list, Draft *draft) {
    for (; list->column_count < draft->heading_count; list->column_count++) {
        const char *heading = draft->headings[list->column_count];
        list->headings[list->column_count] = must_copy(is_too_long(heading) ? "" : heading);
    }
    void *entries = NULL;
    for (int index = 0; index < draft->row_count && index < LIST_ENTRIES_MAX; index++) {
        const DraftRow *row = &draft->rows[index];
        if (is_blank(row))
            continue;
        check_lengths(draft, index);
        if (is_repeat(&entries, row, index))
            remarks_add_at(&draft->notes, NOTE_REPEAT, draft, index, 0, row->cells[0]);
        else
            add_entry(list, draft, index);
    }
    if (draft->row_count > LIST_ENTRIES_MAX)
        complain(draft, DECK_TOO_MANY_TERMS, LIST_ENTRIES_MAX, NO_CELL, "");
    tdestroy(entries, free);
}

Deck *draft_check(Draft *draft) {
    Deck *deck = must_alloc(sizeof *deck);
    if (!draft->is_list)
        add_faces(deck, draft);
    else if (draft->heading_count)
        add_entries(&deck->list, draft);
    if (!draft->problems.total && !deck->face_count && !deck->list.entry_count)
        remarks_add(&draft->problems, DECK_EMPTY, 0, "");
    if (!draft->problems.total)
        return deck;
    deck_free(deck);
    return NULL;
}
