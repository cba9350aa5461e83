#include "bot/features.h"

#include <math.h>
#include <string.h>

enum { FITTED_SIDE = RASTER_SIDE - 3 };

// With a blank border, so that every pixel has neighbours.
typedef float Canvas[RASTER_SIDE + 2][RASTER_SIDE + 2];

typedef struct {
    float middle[2];
    float extent;
} Box;

Pose pose_upright(bool mirrored) {
    return (Pose){.matrix = {{mirrored ? -1 : 1, 0}, {0, 1}}, .zoom = 1};
}

static Box posed_box(const Raster *raster, const Pose *pose) {
    Box box = {.extent = 1};
    for (int axis = 0; axis < 2; axis++) {
        float low = 4 * RASTER_SIDE, high = -low;
        for (int y = 0; y < RASTER_SIDE; y++) {
            for (int x = 0; x < RASTER_SIDE; x++) {
                float at = pose->matrix[axis][0] * x + pose->matrix[axis][1] * y;
                bool inked = raster->ink[y][x] > 0.3F;
                low = inked && at < low ? at : low;
                high = inked && at > high ? at : high;
            }
        }
        box.middle[axis] = (low + high) / 2;
        box.extent = fmaxf(box.extent, high - low);
    }
    return box;
}

static float ink_between(Canvas canvas, float x, float y) {
    if (x < 0 || y < 0 || x >= RASTER_SIDE + 1 || y >= RASTER_SIDE + 1)
        return 0;
    int column = (int)x, row = (int)y;
    float right = x - column, down = y - row;
    const float *upper = &canvas[row][column], *lower = &canvas[row + 1][column];
    return (upper[0] + (upper[1] - upper[0]) * right) * (1 - down) +
           (lower[0] + (lower[1] - lower[0]) * right) * down;
}

static void draw_posed(const Raster *raster, const Pose *pose, Canvas posed) {
    Canvas source = {0};
    for (int y = 0; y < RASTER_SIDE; y++)
        memcpy(&source[y + 1][1], raster->ink[y], sizeof raster->ink[y]);
    Box box = posed_box(raster, pose);
    const float(*m)[2] = pose->matrix;
    float step = box.extent / FITTED_SIDE / pose->zoom, centre = (RASTER_SIDE - 1) / 2.0F;
    float inverse = 1 / (m[0][0] * m[1][1] - m[0][1] * m[1][0]);
    for (int y = 0; y < RASTER_SIDE; y++) {
        for (int x = 0; x < RASTER_SIDE; x++) {
            float u = (x - centre + pose->bend[0][0][x] + pose->bend[0][1][y]) * step;
            float v = (y - centre + pose->bend[1][0][x] + pose->bend[1][1][y]) * step;
            u += box.middle[0];
            v += box.middle[1];
            posed[y + 1][x + 1] = ink_between(source, 1 + (m[1][1] * u - m[0][1] * v) * inverse,
                                              1 + (m[0][0] * v - m[1][0] * u) * inverse);
        }
    }
}

// Each direction takes the part of the edge that lies within 30 degrees of it.
static void add_edge(float *cell, float dx, float dy) {
    static const float directions[FEATURE_DIRECTIONS][2] = {
        {1, 0}, {0.866F, 0.5F}, {0.5F, 0.866F}, {0, 1}, {-0.5F, 0.866F}, {-0.866F, 0.5F}};
    for (int i = 0; i < FEATURE_DIRECTIONS; i++) {
        float along = fabsf(dx * directions[i][0] + dy * directions[i][1]);
        float across = fabsf(dy * directions[i][0] - dx * directions[i][1]);
        float part = along - 1.732F * across;
        cell[i] += (part + fabsf(part)) / 2;
    }
}

void features_of(const Raster *raster, const Pose *pose, float *features) {
    Canvas posed = {0};
    draw_posed(raster, pose, posed);
    memset(features, 0, FEATURE_COUNT * sizeof *features);
    for (int y = 0; y < RASTER_SIDE; y++) {
        const float *above = posed[y], *row = posed[y + 1], *below = posed[y + 2];
        for (int x = 0; x < RASTER_SIDE; x++) {
            float *cell = features + (y / 2 * FEATURE_SIDE + x / 2) * FEATURE_CHANNELS;
            float falling = below[x + 2] - above[x], rising = above[x + 2] - below[x];
            add_edge(cell, (row[x + 2] - row[x]) / 2 + (falling + rising) / 4,
                     (below[x + 1] - above[x + 1]) / 2 + (falling - rising) / 4);
            cell[FEATURE_DIRECTIONS + y % 2 * 2 + x % 2] = row[x + 1];
        }
    }
}
