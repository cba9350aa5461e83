#include "deck/seen.h"

#include "base/memory.h"

#include <string.h>

// It is asked about every card of a deck, and keys are random, so it does without a branch on them.
static int position_of(const Seen *seen, int64_t key) {
    int low = 0;
    for (int count = seen->count; count > 1; count -= count / 2)
        low += (seen->cards[low + count / 2].key < key) * (count / 2);
    return low + (seen->count && seen->cards[low].key < key);
}

SeenCard seen_find(const Seen *seen, int64_t key) {
    int at = position_of(seen, key);
    return at < seen->count && seen->cards[at].key == key ? seen->cards[at]
                                                          : (SeenCard){.key = key};
}

static void forget_oldest(Seen *seen) {
    int oldest = 0;
    for (int i = 1; i < seen->count; i++)
        if (seen->cards[i].game < seen->cards[oldest].game)
            oldest = i;
    memmove(&seen->cards[oldest], &seen->cards[oldest + 1],
            (--seen->count - oldest) * sizeof(SeenCard));
}

void seen_note(Seen *seen, SeenCard card) {
    int at = position_of(seen, card.key);
    if (at == seen->count || seen->cards[at].key != card.key) {
        seen->cards = must_grow(seen->cards, seen->count, sizeof(SeenCard));
        memmove(&seen->cards[at + 1], &seen->cards[at], (seen->count++ - at) * sizeof(SeenCard));
    }
    seen->cards[at] = card;
    if (seen->count > SEEN_CARDS_MAX)
        forget_oldest(seen);
}
