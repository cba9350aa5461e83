// Drawing cards for a game: own ones before built-in ones, fresh ones first, none twice in a game,
// and never one that a later round cannot do without (R2, R4). A pool is set up for one question,
// and then freed.
#pragma once

#include "base/random.h"
#include "deck/seen.h"
#include "deck/stock.h"

enum { POOL_SOURCES_MAX = 2 };

typedef struct {
    const Stock *stock;
    int edition_count;
    const Edition **editions; // those that somebody reads
} PoolSource;

typedef struct {
    const Seen *seen;
    int game;
    bool needs_every_language; // of its readers'. Otherwise a card needs only one of them
    bool borrows_levels;       // when a level is used up, the nearest one serves
    int source_count;
    PoolSource sources[POOL_SOURCES_MAX];
} Pool;

// Cards by level.
typedef struct {
    int cards[LEVEL_COUNT + 1];
} CardCount;

// All stocks come before the first reader. The first is used up before the second is drawn from.
void pool_add_stock(Pool *pool, const Stock *stock);
void pool_add_reader(Pool *pool, const char *language);
void pool_free(Pool *pool);

// The cards that this game has not shown yet.
CardCount pool_count(const Pool *pool);

// How many more cards it would take to meet `needs`; a card without a level serves any.
int pool_shortfall(const CardCount *have, const CardCount *needs);

// The level itself, or if that has no card left, the nearest that has; the lower of two. 0 if
// none has.
int pool_nearest_level(const Pool *pool, int level);

// Draws a face for `level`, leaving enough for `later`; the pool must have that many. It repeats no
// term of `holder`, unless the deck has too few different ones. The face has its readers' languages
// and the reference language, and the caller frees it.
Face *pool_draw(const Pool *pool, int level, const CardCount *later, const TermSet *holder,
                Random random);
