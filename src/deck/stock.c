#include "deck/stock.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Stock *stock_new(const char *name) {
    Stock *stock = must_alloc(sizeof *stock);
    snprintf(stock->name, sizeof stock->name, "%s", name);
    return stock;
}

Stock *stock_of_deck(const char *name, Deck *deck) {
    Stock *stock = stock_new(name);
    stock_add(stock, ANY_LANGUAGE, deck);
    return stock;
}

void stock_free(Stock *stock) {
    if (!stock)
        return;
    for (int i = 0; i < stock->deck_count; i++)
        deck_free(stock->decks[i]);
    free(stock->cards);
    free(stock);
}

// FNV-1a, cut to 52 bits so that JSON holds it exactly. Journals keep these: never change it.
static int64_t card_key(const Stock *stock, const char *language, const Deck *deck, int index) {
    const Card *card = &deck->cards[index];
    Bytes name = {0};
    bytes_printf(&name, "%s\n%s\n%d\n%d", stock->name, card->id, card->level, card->face_count);
    if (!*card->id || strcmp(language, ANY_LANGUAGE) == 0)
        bytes_printf(&name, "\n%d\n%s", index, deck->faces[card->faces[0]].terms[0]);
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < name.size; i++)
        hash = (hash ^ (uint8_t)name.data[i]) * 0x100000001B3U;
    bytes_free(&name);
    return (int64_t)(hash & ((UINT64_C(1) << 52) - 1));
}

void stock_add(Stock *stock, const char *language, Deck *deck) {
    assert(stock->deck_count < LANGUAGES_MAX);
    int slot = stock->deck_count++;
    stock->decks[slot] = deck;
    snprintf(stock->languages[slot], sizeof stock->languages[slot], "%s", language);

    int known = stock->card_count;
    for (int i = 0; i < deck->card_count; i++) {
        int64_t key = card_key(stock, language, deck, i);
        int at = 0;
        while (at < known && stock->cards[at].key != key)
            at++;
        if (at == known) {
            stock->cards = must_grow(stock->cards, stock->card_count, sizeof(StockCard));
            at = stock->card_count++;
            const Card *card = &deck->cards[i];
            stock->cards[at] =
                (StockCard){.key = key, .level = card->level, .face_count = card->face_count};
        }
        stock->cards[at].decks |= 1U << slot;
        stock->cards[at].indices[slot] = (int16_t)i;
    }
}

unsigned stock_language_bit(const Stock *stock, const char *language) {
    for (int i = 0; i < stock->deck_count; i++)
        if (strcmp(stock->languages[i], language) == 0)
            return 1U << i;
    return 0;
}

Face stock_face(const Stock *stock, const StockCard *card, int side) {
    Face face = {.key = card->key, .level = card->level};
    for (int i = 0; i < stock->deck_count; i++) {
        if (!(card->decks & 1U << i))
            continue;
        const Deck *deck = stock->decks[i];
        const Card *printed = &deck->cards[card->indices[i]];
        FaceText *text = &face.texts[face.text_count++];
        face.card = printed->id;
        text->language = stock->languages[i];
        for (int term = 0; term < TERMS_PER_FACE; term++)
            text->terms[term] = deck->faces[printed->faces[side]].terms[term];
    }
    return face;
}

Face *face_copy(const Face *face) {
    Face *copy = must_alloc(sizeof *copy);
    *copy = *face;
    copy->card = must_copy(face->card);
    for (int i = 0; i < face->text_count; i++) {
        copy->texts[i].language = must_copy(face->texts[i].language);
        for (int term = 0; term < TERMS_PER_FACE; term++)
            copy->texts[i].terms[term] = must_copy(face->texts[i].terms[term]);
    }
    return copy;
}

void face_free(Face *face) {
    if (!face)
        return;
    for (int i = 0; i < face->text_count; i++) {
        free((char *)face->texts[i].language);
        for (int term = 0; term < TERMS_PER_FACE; term++)
            free((char *)face->texts[i].terms[term]);
    }
    free((char *)face->card);
    free(face);
}
