// A network while it learns: backpropagation and optimisers.
#pragma once

#include "base/random.h"
#include "bot/network.h"

enum { BATCH = 16, BATCHES_PER_STEP = 8 }; // a batch is small enough for the cache

typedef struct {
    Network network;
    Network transposed;
    Network gradient;
    Network momentum;
    Network variance;
    Activity activities[LAYER_COUNT];
    Activity errors[LAYER_COUNT];
    Random random;
    int steps;
} Learner;

// From -1 to 1.
float random_signed(Random random);

Learner learner_new(Random random);
void learner_free(Learner *learner);

// NETWORK_OUTPUTS scores for each picture of a batch.
const float *learner_score(Learner *learner, float *features, bool dropout);
// Adds a batch to the gradient, and returns its mean loss.
float learner_study(Learner *learner, float *features, const int *words);
void learner_step(Learner *learner, float rate);
