#include "bot/sketch.h"

#include "base/memory.h"

#include <stdlib.h>

void sketch_add(Sketch *sketch, SketchPoint point) {
    sketch->points = must_grow(sketch->points, sketch->count, sizeof point);
    sketch->points[sketch->count++] = point;
}

void sketch_free(Sketch *sketch) {
    free(sketch->points);
    *sketch = (Sketch){0};
}
