#include "deck/stock.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Stock *stock_new(const char *name) {
    Stock *stock = must_alloc(sizeof *stock);
    snprintf(stock->name, sizeof stock->name, "%s", name);
    stock->holders = 1;
    return stock;
}

Stock *stock_of_deck(const char *name, Deck *deck) {
    Stock *stock = stock_new(name);
    stock_add(stock, ANY_LANGUAGE, deck);
    if (!deck->list.entry_count)
        return stock;
    int count = deck->list.entry_count * deck->list.column_count;
    stock->list = &deck->list;
    stock->looks = must_alloc(count * sizeof(Look));
    for (int i = 0; i < count; i++)
        stock->looks[i] = term_look(deck->list.terms[i]);
    stock->list_key = (int64_t)(bytes_hash(stock->looks, count * sizeof(Look)) % JSON_EXACT_MAX);
    return stock;
}

Stock *stock_hold(Stock *stock) {
    stock->holders++;
    return stock;
}

void stock_release(Stock *stock) {
    if (!stock || --stock->holders > 0)
        return;
    for (int i = 0; i < stock->edition_count; i++) {
        deck_free(stock->editions[i].deck);
        free(stock->editions[i].cards);
    }
    free(stock->looks);
    free(stock->editions);
    free(stock->cards);
    free(stock);
}

// A hash, cut to 52 bits so that JSON holds it exactly. Journals keep these: never change it.
static int64_t card_key(const Stock *stock, const char *language, const Deck *deck, int index) {
    const Card *card = &deck->cards[index];
    Bytes name = {0};
    bytes_printf(&name, "%s\n%s\n%d\n%d", stock->name, card->id, card->level, card->face_count);
    if (!*card->id || strcmp(language, ANY_LANGUAGE) == 0)
        bytes_printf(&name, "\n%d\n%s", index, deck->faces[card->faces[0]].terms[0]);
    uint64_t hash = bytes_hash(name.data, name.size);
    bytes_free(&name);
    return (int64_t)(hash & ((UINT64_C(1) << 52) - 1));
}

int stock_find_card(const Stock *stock, int64_t key) {
    for (int i = 0; i < stock->card_count; i++)
        if (stock->cards[i].key == key)
            return i;
    return -1;
}

void stock_add(Stock *stock, const char *language, Deck *deck) {
    Edition edition = {
        .deck = deck, .cards = must_alloc((stock->card_count + deck->card_count) * sizeof(Card *))};
    snprintf(edition.language, sizeof edition.language, "%s", language);
    for (int i = 0; i < deck->card_count; i++) {
        const Card *card = &deck->cards[i];
        int64_t key = card_key(stock, language, deck, i);
        // The first edition may be an upload of thousands of cards, all of them new.
        int at = stock->edition_count ? stock_find_card(stock, key) : -1;
        if (at < 0) {
            stock->cards = must_grow(stock->cards, stock->card_count, sizeof(StockCard));
            at = stock->card_count++;
            stock->cards[at] = (StockCard){key, card->level, card->face_count};
        }
        edition.cards[at] = card;
    }
    edition.known_count = stock->card_count;
    stock->editions = must_grow(stock->editions, stock->edition_count, sizeof(Edition));
    stock->editions[stock->edition_count++] = edition;
}

const Edition *stock_edition(const Stock *stock, const char *language) {
    for (int i = 0; i < stock->edition_count; i++)
        if (strcmp(stock->editions[i].language, language) == 0)
            return &stock->editions[i];
    return NULL;
}

const Card *edition_card(const Edition *edition, int card) {
    return card < edition->known_count ? edition->cards[card] : NULL;
}

FaceText edition_text(const Edition *edition, int card, int side) {
    const Card *printed = edition_card(edition, card);
    assert(printed && side < printed->face_count);
    FaceText text = {.language = edition->language};
    for (int term = 0; term < TERMS_PER_FACE; term++)
        text.terms[term] = edition->deck->faces[printed->faces[side]].terms[term];
    return text;
}
