// Tells what a drawing shows, from its strokes alone (docs/bots.md).
#pragma once

#include "bot/sketch.h"

// The index of one of the dataset's words, spelt as there, or -1.
int recognise_word(const char *word);

// Unpacks the weights, which the first guess would otherwise wait for.
void recognise_prepare(void);

// For each of the words, the probability that the sketch shows it rather than another of them.
// Without a line to look at, all are equally likely.
void recognise(const Sketch *sketch, const int *words, int count, float *probabilities);
