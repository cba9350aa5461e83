// A drawing as bare strokes, at any scale and offset, with y downward.
#pragma once

#include <stdbool.h>

typedef struct {
    float x;
    float y;
    bool begins; // a stroke
} SketchPoint;

// Zeroed, it is empty.
typedef struct {
    int count;
    SketchPoint *points;
} Sketch;

void sketch_add(Sketch *sketch, SketchPoint point);
void sketch_free(Sketch *sketch);
