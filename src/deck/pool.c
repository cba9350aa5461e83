#include "deck/pool.h"

#include "base/memory.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

// Outweighs any number of showings.
enum { CLASH_WEAR = INT_MAX / 2 };

static int seen_position(const Seen *seen, int64_t key) {
    int low = 0;
    for (int high = seen->count; low < high;) {
        int middle = (low + high) / 2;
        if (seen->cards[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static SeenCard seen_find(const Seen *seen, int64_t key) {
    int at = seen_position(seen, key);
    return at < seen->count && seen->cards[at].key == key ? seen->cards[at] : (SeenCard){0};
}

SeenCard *seen_entry(Seen *seen, int64_t key) {
    int at = seen_position(seen, key);
    if (at == seen->count || seen->cards[at].key != key) {
        seen->cards = must_grow(seen->cards, seen->count, sizeof(SeenCard));
        memmove(&seen->cards[at + 1], &seen->cards[at], (seen->count++ - at) * sizeof(SeenCard));
        seen->cards[at] = (SeenCard){.key = key};
    }
    return &seen->cards[at];
}

void seen_forget(Seen *seen, const Stock *stock) {
    for (int i = 0; i < stock->card_count; i++) {
        int at = seen_position(seen, stock->cards[i].key);
        if (at < seen->count && seen->cards[at].key == stock->cards[i].key)
            memmove(&seen->cards[at], &seen->cards[at + 1],
                    (--seen->count - at) * sizeof(SeenCard));
    }
}

static bool is_available(const Pool *pool, int stock, const StockCard *card) {
    for (int i = 0; i < POOL_HAND_MAX; i++)
        if (pool->in_hand[i] == card->key)
            return false;
    return (card->decks & pool->languages[stock]) == pool->languages[stock] &&
           seen_find(pool->seen, card->key).game != pool->game;
}

CardCount pool_count(const Pool *pool) {
    CardCount count = {0};
    for (int stock = 0; stock < pool->stock_count; stock++)
        for (int i = 0; i < pool->stocks[stock]->card_count; i++) {
            const StockCard *card = &pool->stocks[stock]->cards[i];
            count.cards[card->level] += is_available(pool, stock, card);
        }
    return count;
}

int pool_shortfall(const CardCount *have, const CardCount *needs) {
    int missing = -have->cards[LEVEL_ANY];
    for (int level = 1; level <= LEVEL_COUNT; level++)
        if (needs->cards[level] > have->cards[level])
            missing += needs->cards[level] - have->cards[level];
    return missing > 0 ? missing : 0;
}

static bool can_spare(CardCount have, int level, const CardCount *later) {
    return have.cards[level]-- > 0 && pool_shortfall(&have, later) == 0;
}

static bool share_a_term(const FaceText *a, const FaceText *b) {
    for (int i = 0; i < TERMS_PER_FACE; i++)
        for (int j = 0; j < TERMS_PER_FACE; j++)
            if (strcmp(a->terms[i], b->terms[j]) == 0)
                return true;
    return false;
}

static bool clashes(const Face *face, const Face *const *beside, int beside_count) {
    for (int other = 0; other < beside_count; other++)
        for (int i = 0; beside[other] && i < beside[other]->text_count; i++)
            for (int j = 0; j < face->text_count; j++)
                if (share_a_term(&beside[other]->texts[i], &face->texts[j]))
                    return true;
    return false;
}

Face pool_draw(const Pool *pool, int level, const CardCount *later, const Face *const *beside,
               int beside_count, Random random) {
    CardCount have = pool_count(pool);
    bool usable[LEVEL_COUNT + 1] = {0};
    usable[level] = can_spare(have, level, later);
    usable[LEVEL_ANY] = can_spare(have, LEVEL_ANY, later);

    // One pass: each of the least worn cards replaces the choice with equal chance.
    Face chosen = {0};
    int least_wear = INT_MAX;
    int ties = 0;
    for (int stock = 0; stock < pool->stock_count; stock++) {
        for (int i = 0; i < pool->stocks[stock]->card_count; i++) {
            const StockCard *card = &pool->stocks[stock]->cards[i];
            if (!usable[card->level] || !is_available(pool, stock, card))
                continue;
            Face face =
                stock_face(pool->stocks[stock], card, random_below(random, card->face_count));
            int wear = seen_find(pool->seen, card->key).times +
                       (clashes(&face, beside, beside_count) ? CLASH_WEAR : 0);
            if (wear < least_wear) {
                least_wear = wear;
                ties = 0;
            }
            if (wear == least_wear && random_below(random, ++ties) == 0)
                chosen = face;
        }
    }
    assert(ties > 0);
    chosen.level = level;
    return chosen;
}
