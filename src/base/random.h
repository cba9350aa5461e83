// Randomness as a value to hand around: the server's comes from the system, a test's from a seed.
#pragma once

#include <stdint.h>

typedef struct {
    // A uniform number from 0 to bound - 1.
    uint32_t (*below)(void *state, uint32_t bound);
    void *state;
} Random;

// Repeatable, and therefore not for secrets. `seed` is advanced and must outlive the result.
Random random_seeded(uint64_t *seed);

// For many rolls that are no secret, since the server's own cost a system call each.
Random random_cheap(Random random, uint64_t *seed);

int random_below(Random random, int bound);
void random_shuffle(Random random, int *values, int count);
