// A bitmap's ink, enlarged and thinned to lines one pixel wide.
#pragma once

#include "dataset.h"

#include <stdbool.h>

enum {
    ZOOM = 4,
    MARGIN = 2 * ZOOM, // stays empty at the rim, so that every inked pixel has eight neighbours
    SIDE = DATASET_SIDE * ZOOM + 2 * MARGIN,
    AREA = SIDE * SIDE,
};

typedef struct {
    bool ink[AREA];
} Skeleton;

// Offsets to a pixel's neighbours, round the clock; the even ones share an edge with it.
extern const int AROUND[8];

void skeleton_make(Skeleton *skeleton, const Bitmap *bitmap);
int skeleton_neighbours(const Skeleton *skeleton, int at);
