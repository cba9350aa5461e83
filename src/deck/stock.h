// Cards to play with: one deck, or several editions of the same cards in different languages. Once
// it is filled, a stock never changes, so any thread may read it.
#pragma once

#include "deck/terms.h"

typedef struct {
    int64_t key;
    int level;
    int face_count;
} StockCard;

typedef struct {
    char language[LANGUAGE_BYTES_MAX + 1];
    Deck *deck;
    int known_count;    // of the stock's cards, when this edition was added
    const Card **cards; // the deck's version of each of them, or NULL
} Edition;

typedef struct {
    char name[DECK_NAME_BYTES_MAX + 1];
    int holders;
    int edition_count;
    Edition *editions;
    int card_count;
    StockCard *cards;

    // A list has no cards.
    const List *list;
    int64_t list_key; // tells it from other lists
    Look *looks;      // of its terms
} Stock;

Stock *stock_new(const char *name);

// A stock of one deck that everyone reads as it is. Takes the deck over.
Stock *stock_of_deck(const char *name, Deck *deck);

// A stock is freed with its last holder. All of them must be on one thread.
Stock *stock_hold(Stock *stock);
void stock_release(Stock *stock);

// Takes the deck over. Its cards join those that have the same id, level and number of faces.
void stock_add(Stock *stock, const char *language, Deck *deck);

// NULL if there is none in that language.
const Edition *stock_edition(const Stock *stock, const char *language);

// The index of the card with that key, or -1.
int stock_find_card(const Stock *stock, int64_t key);

// The edition's version of the stock's card with that index, or NULL.
const Card *edition_card(const Edition *edition, int card);

// The edition must have the card.
FaceText edition_text(const Edition *edition, int card, int side);
