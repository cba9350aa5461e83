#include "trace.h"

#include <math.h>

static float coordinate(float pixel) {
    return fminf(255, fmaxf(0, roundf((pixel - MARGIN + 1) * 255 / (DATASET_SIDE * ZOOM))));
}

Sketch trace(const Bitmap *bitmap) {
    Skeleton skeleton;
    skeleton_make(&skeleton, bitmap);
    Lines lines = follow_skeleton(&skeleton);
    join_lines(&lines);
    for (int i = 0; i < lines.count; i++)
        polish_line(&lines.lines[i]);
    order_lines(&lines);
    Sketch sketch = {0};
    for (int i = 0; i < lines.count; i++)
        for (int j = 0; j < lines.lines[i].count; j++) {
            Point point = lines.lines[i].points[j];
            sketch_add(&sketch,
                       (SketchPoint){coordinate(crealf(point)), coordinate(cimagf(point)), j == 0});
        }
    lines_free(&lines);
    return sketch;
}
