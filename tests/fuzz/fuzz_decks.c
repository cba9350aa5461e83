// A file is either refused in valid UTF-8, or a deck whose clean CSV reads back as the same deck.
#include "deck/deck.h"
#include "fuzz.h"

#include <jansson.h>
#include <string.h>

static void check_text(const char *text) {
    json_t *string = json_string(text);
    assert(string);
    json_decref(string);
}

static void check_same(const Deck *deck, const Deck *again) {
    assert(again && again->face_count == deck->face_count && again->card_count == deck->card_count);
    for (int i = 0; i < deck->face_count; i++) {
        assert(deck->faces[i].card == again->faces[i].card);
        for (int term = 0; term < TERMS_PER_FACE; term++) {
            check_text(deck->faces[i].terms[term]);
            assert(strcmp(deck->faces[i].terms[term], again->faces[i].terms[term]) == 0);
        }
    }
    for (int i = 0; i < deck->card_count; i++) {
        assert(strcmp(deck->cards[i].id, again->cards[i].id) == 0);
        assert(deck->cards[i].level == again->cards[i].level);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    DeckError error;
    Deck *deck = deck_read((const char *)data, size, &error);
    if (!deck) {
        check_text(error.code);
        check_text(error.value);
        check_text(error.message);
        return 0;
    }
    Bytes csv = {0};
    deck_write(deck, &csv);
    Deck *again = deck_reread(csv.data, csv.size, &error);
    check_same(deck, again);
    deck_free(again);
    deck_free(deck);
    bytes_free(&csv);
    return 0;
}
