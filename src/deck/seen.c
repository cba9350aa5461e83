#include "deck/seen.h"

#include "base/memory.h"

#include <string.h>

static int position_of(const Seen *seen, int64_t key) {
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
