// Drawing cards for a table: fresh ones first, none twice in a game, and never one that a later
// round cannot do without (R2, R4).
#pragma once

#include "base/random.h"
#include "deck/stock.h"

enum { POOL_STOCKS_MAX = 2, POOL_HAND_MAX = 3 };

typedef struct {
    int64_t key;
    int times;
    int game; // the last one that showed it
} SeenCard;

// The cards that a room has shown, sorted by key.
typedef struct {
    int count;
    SeenCard *cards;
} Seen;

typedef struct {
    int stock_count;
    const Stock *stocks[POOL_STOCKS_MAX];
    unsigned languages[POOL_STOCKS_MAX]; // a card must have all these decks' bits
    const Seen *seen;
    int game;
    int64_t in_hand[POOL_HAND_MAX]; // keys of cards drawn but not yet shown
} Pool;

// Cards by level.
typedef struct {
    int cards[LEVEL_COUNT + 1];
} CardCount;

// The entry for `key`, added if need be. It is valid until the next call.
SeenCard *seen_entry(Seen *seen, int64_t key);

// Forgets the stock's cards, when it goes for good.
void seen_forget(Seen *seen, const Stock *stock);

// The cards that this game has not shown yet.
CardCount pool_count(const Pool *pool);

// How many more cards it would take to meet `needs`; a card without a level serves any.
int pool_shortfall(const CardCount *have, const CardCount *needs);

// Draws a face for `level`, leaving enough for `later`; the pool must have that many. Given the
// choice, it repeats no term of `beside`, whose entries may be NULL.
Face pool_draw(const Pool *pool, int level, const CardCount *later, const Face *const *beside,
               int beside_count, Random random);
