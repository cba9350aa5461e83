// Cards to play with: one deck, or several that are the same cards in different languages.
#pragma once

#include "deck/deck.h"

enum { LANGUAGES_MAX = 16, LANGUAGE_BYTES_MAX = 7 };

// The language of a deck that everyone reads as it is.
#define ANY_LANGUAGE "*"

typedef struct {
    const char *language;
    const char *terms[TERMS_PER_FACE];
} FaceText;

// A face with its text in every language that has it. The strings are borrowed, unless it came
// from face_copy.
typedef struct {
    int64_t key;
    const char *card;
    int level;
    int text_count;
    FaceText texts[LANGUAGES_MAX];
} Face;

typedef struct {
    int64_t key; // names the card across games and versions
    int level;
    int face_count;
    unsigned decks;                 // a bit for each deck that has it
    int16_t indices[LANGUAGES_MAX]; // in those decks
} StockCard;

typedef struct {
    char name[DECK_NAME_BYTES_MAX + 1];
    int deck_count;
    Deck *decks[LANGUAGES_MAX];
    char languages[LANGUAGES_MAX][LANGUAGE_BYTES_MAX + 1];
    int card_count;
    StockCard *cards;
} Stock;

Stock *stock_new(const char *name);

// A stock of one deck that everyone reads as it is. Takes the deck over.
Stock *stock_of_deck(const char *name, Deck *deck);

void stock_free(Stock *stock);

// Takes the deck over. Its cards join those that have the same id, level and number of faces.
void stock_add(Stock *stock, const char *language, Deck *deck);

// The bit of that language's deck, or 0.
unsigned stock_language_bit(const Stock *stock, const char *language);

Face stock_face(const Stock *stock, const StockCard *card, int side);

Face *face_copy(const Face *face);
void face_free(Face *face);
