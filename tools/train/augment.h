// Makes many drawings out of one.
#pragma once

#include "base/random.h"
#include "bot/features.h"

// The features of the bitmap, distorted at random and sometimes unfinished.
void augmented_features(Raster raster, Random random, float *features);
