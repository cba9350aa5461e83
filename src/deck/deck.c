// Reading, writing and freeing decks.
#include "deck/deck.h"

#include "base/memory.h"
#include "deck/cell.h"
#include "deck/readers.h"
#include "deck/terms.h"

#include <stdlib.h>

static Deck *read_deck(const char *data, size_t size, ReadAs reading, DeckError *error) {
    Draft draft;
    draft_read(&draft, data, size, reading);
    Deck *deck = draft_check(&draft);
    if (!deck)
        deck_fail(error, draft.problems.list[0].code, draft.problems.list[0].row,
                  draft.problems.list[0].value);
    draft_free(&draft);
    return deck;
}

Deck *deck_read(const char *data, size_t size, DeckError *error) {
    return read_deck(data, size, READ_AS_IT_LOOKS, error);
}

Deck *deck_reread(const char *data, size_t size, DeckError *error) {
    return read_deck(data, size, READ_AS_STORED, error);
}

void deck_free(Deck *deck) {
    if (!deck)
        return;
    for (int i = 0; i < deck->face_count; i++)
        for (int term = 0; term < TERMS_PER_FACE; term++)
            free(deck->faces[i].terms[term]);
    for (int i = 0; i < deck->card_count; i++)
        free(deck->cards[i].id);
    for (int i = 0; i < deck->list.entry_count * deck->list.column_count; i++)
        free(deck->list.terms[i]);
    for (int i = 0; i < deck->list.column_count; i++)
        free(deck->list.headings[i]);
    free(deck->list.terms);
    free(deck->faces);
    free(deck->cards);
    free(deck);
}

typedef void CellWriter(Bytes *csv, const char *text);

static void write_list(const List *list, CellWriter *write_cell, Bytes *csv) {
    for (int column = 0; column < list->column_count; column++) {
        Bytes heading = {0};
        bytes_printf(&heading, CLEAN_LIST_HEADING "%s%s", *list->headings[column] ? " " : "",
                     list->headings[column]);
        write_cell(csv, heading.data);
        bytes_add_byte(csv, column + 1 < list->column_count ? ',' : '\n');
        bytes_free(&heading);
    }
    for (int i = 0; i < list->entry_count * list->column_count; i++) {
        write_cell(csv, list->terms[i]);
        bytes_add_byte(csv, (i + 1) % list->column_count ? ',' : '\n');
    }
}

static void write_faces(const Deck *deck, CellWriter *write_cell, Bytes *csv) {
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

static void write_deck(const Deck *deck, CellWriter *write_cell, Bytes *csv) {
    if (deck->list.entry_count)
        write_list(&deck->list, write_cell, csv);
    else
        write_faces(deck, write_cell, csv);
}

void deck_write(const Deck *deck, Bytes *csv) {
    write_deck(deck, cell_write, csv);
}

void deck_export(const Deck *deck, Bytes *csv) {
    write_deck(deck, cell_write_inert, csv);
}

// Adds the term to the last face, or to a new one, unless that face has it already.
static void add_term(Deck *deck, TermSet *face, const char *term) {
    if (face->count == TERMS_PER_FACE)
        face->count = 0;
    if (!terms_add(face, term_look(term)))
        return;
    if (face->count == 1) {
        deck->cards = must_grow(deck->cards, deck->card_count, sizeof(Card));
        deck->cards[deck->card_count] = (Card){must_copy(""), .face_count = 1, {deck->face_count}};
        deck->faces = must_grow(deck->faces, deck->face_count, sizeof(DeckFace));
        deck->faces[deck->face_count++] = (DeckFace){.card = deck->card_count++};
    }
    deck->faces[deck->face_count - 1].terms[face->count - 1] = must_copy(term);
}

Deck *deck_of_list(const List *list, const Deck *filler) {
    Deck *deck = must_alloc(sizeof *deck);
    for (int column = 0; column < list->column_count; column++) {
        TermSet face = {0};
        for (int i = 0; i < list->entry_count; i++)
            add_term(deck, &face, list_term(list, i, column));
        for (int i = 0; i < list->entry_count && face.count < TERMS_PER_FACE; i++)
            add_term(deck, &face, list_term(list, i, column));
        for (int i = 0; face.count < TERMS_PER_FACE; i++)
            add_term(deck, &face, filler->faces[i / TERMS_PER_FACE].terms[i % TERMS_PER_FACE]);
    }
    return deck;
}
