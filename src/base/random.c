#include "base/random.h"

#include <assert.h>

// A 64-bit linear congruential generator with Knuth's constants; only its high half is good.
static uint32_t seeded_below(void *state, uint32_t bound) {
    uint64_t *seed = state;
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

Random random_seeded(uint64_t *seed) {
    return (Random){seeded_below, seed};
}

Random random_cheap(Random random, uint64_t *seed) {
    *seed = random.below(random.state, INT32_MAX);
    return random_seeded(seed);
}

int random_below(Random random, int bound) {
    assert(bound > 0);
    return (int)random.below(random.state, (uint32_t)bound);
}

void random_shuffle(Random random, int *values, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = random_below(random, last + 1);
        int value = values[last];
        values[last] = values[other];
        values[other] = value;
    }
}
