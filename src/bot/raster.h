// A sketch as the small bitmap that the dataset would have made of it.
#pragma once

#include "bot/sketch.h"

enum { RASTER_SIDE = 28 };

typedef struct {
    float ink[RASTER_SIDE][RASTER_SIDE]; // by row, from 0 to 1
} Raster;

Raster raster_of(const Sketch *sketch);
