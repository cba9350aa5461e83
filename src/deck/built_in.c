#include "deck/built_in.h"

#include "base/embedded.h"
#include "base/memory.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#define VARIANTS "variants/"

enum { CELLS_PER_ROW = 2 + TERMS_PER_FACE };

extern const EmbeddedFile embedded_decks[];

// False unless the file lies in that very folder.
static bool find_language(const EmbeddedFile *file, const char *folder,
                          char language[LANGUAGE_BYTES_MAX + 1]) {
    if (strncmp(file->name, folder, strlen(folder)) != 0)
        return false;
    const char *name = file->name + strlen(folder);
    snprintf(language, LANGUAGE_BYTES_MAX + 1, "%.*s", (int)strcspn(name, "."), name);
    return !strchr(name, '/');
}

static _Noreturn void give_up(const EmbeddedFile *file, int row, const char *cause) {
    fprintf(stderr, "kritzel: built-in deck %s, row %d: %s\n", file->name, row, cause);
    abort();
}

typedef struct {
    const EmbeddedFile *file;
    Deck *deck;
    int row; // those that are done
    int cell_count;
    char *cells[CELLS_PER_ROW];
} Reading;

static void take_cell(void *text, size_t size, void *context) {
    Reading *reading = context;
    if (reading->cell_count == CELLS_PER_ROW)
        give_up(reading->file, reading->row + 1, "it has more than seven terms");
    if (reading->row)
        reading->cells[reading->cell_count++] = must(strndup(text, size));
}

static void take_row(int ending, void *context) {
    (void)ending;
    Reading *reading = context;
    Deck *deck = reading->deck;
    char **cells = reading->cells;
    if (!reading->row++)
        return;
    int level = reading->cell_count == CELLS_PER_ROW ? (int)strtol(cells[1], NULL, 10) : -1;
    if (level < LEVEL_ANY || level > LEVEL_COUNT)
        give_up(reading->file, reading->row, "it needs a card, a level and seven terms");
    Card *card = deck->card_count ? &deck->cards[deck->card_count - 1] : NULL;
    if (!card || card->face_count == FACES_PER_CARD || strcmp(card->id, cells[0]) != 0) {
        deck->cards = must_grow(deck->cards, deck->card_count, sizeof(Card));
        card = &deck->cards[deck->card_count++];
        *card = (Card){.id = must_copy(cells[0]), .level = level};
    }
    deck->faces = must_grow(deck->faces, deck->face_count, sizeof(DeckFace));
    DeckFace *face = &deck->faces[deck->face_count];
    *face = (DeckFace){.card = deck->card_count - 1, .row = reading->row};
    memcpy(face->terms, cells + 2, sizeof face->terms);
    card->faces[card->face_count++] = deck->face_count++;
    free(cells[0]);
    free(cells[1]);
    reading->cell_count = 0;
}

// These files are as deck_write gives them, and a test holds them to that. deck_read would spend a
// tenth of a second of each start on tidying and comparing their terms.
static Deck *read_clean(const EmbeddedFile *file) {
    Reading reading = {file, .deck = must_alloc(sizeof(Deck))};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_parse(&parser, file->data, file->size, take_cell, take_row, &reading);
    csv_fini(&parser, take_cell, take_row, &reading);
    csv_free(&parser);
    return reading.deck;
}

static void replace_term(char **term, const List *changes) {
    for (int entry = 0; entry < changes->entry_count; entry++) {
        if (strcmp(*term, list_term(changes, entry, 0)) == 0) {
            free(*term);
            *term = must_copy(list_term(changes, entry, 1));
            return;
        }
    }
}

static void add_variants(Stock *stock, const EmbeddedFile *base, const char *base_language) {
    size_t size = strlen(base_language);
    char language[LANGUAGE_BYTES_MAX + 1];
    for (const EmbeddedFile *file = embedded_decks; file->name; file++) {
        if (!find_language(file, VARIANTS, language) ||
            strncmp(language, base_language, size) != 0 || language[size] != '-')
            continue;
        DeckError error;
        Deck *changes = deck_read(file->data, file->size, &error);
        if (!changes || changes->list.column_count != 2)
            give_up(file, changes ? 1 : error.row, "each row needs a term and its replacement");
        Deck *deck = read_clean(base);
        for (DeckFace *face = deck->faces; face < deck->faces + deck->face_count; face++)
            for (int term = 0; term < TERMS_PER_FACE; term++)
                replace_term(&face->terms[term], &changes->list);
        stock_add(stock, language, deck);
        deck_free(changes);
    }
}

Stock *built_in_read(const char *folder) {
    Stock *stock = stock_new(folder);
    char language[LANGUAGE_BYTES_MAX + 1];
    for (const EmbeddedFile *file = embedded_decks; file->name; file++) {
        if (!find_language(file, folder, language))
            continue;
        stock_add(stock, language, read_clean(file));
        add_variants(stock, file, language);
    }
    return stock;
}
