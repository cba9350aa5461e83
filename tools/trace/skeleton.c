#include "skeleton.h"

#include <math.h>

const int AROUND[8] = {1, SIDE + 1, SIDE, SIDE - 1, -1, -SIDE - 1, -SIDE, -SIDE + 1};

// Catmull-Rom interpolation.
static float sharp_weight(float distance) {
    float d = fabsf(distance);
    if (d < 1)
        return (1.5F * d - 2.5F) * d * d + 1;
    return d < 2 ? ((2.5F - 0.5F * d) * d - 4) * d + 2 : 0;
}

static float wide_weight(float distance) {
    return 0.4F * expf(-0.5F * distance * distance);
}

// Enlarges each of the lines and writes it as a column, so that two calls enlarge both ways.
static void stretch(const float *from, int lines, float *to, float (*weight)(float)) {
    for (int i = 0; i < SIDE; i++) {
        float centre = (float)(i - MARGIN) / ZOOM;
        for (int line = 0; line < lines; line++)
            to[i * lines + line] = 0;
        for (int j = 0; j < DATASET_SIDE; j++) {
            float distance = centre - (float)j;
            if (fabsf(distance) > 3)
                continue;
            float share = weight(distance);
            for (int line = 0; line < lines; line++)
                to[i * lines + line] += share * from[line * DATASET_SIDE + j];
        }
    }
}

static void enlarge(const Bitmap *bitmap, float *large, float (*weight)(float)) {
    float half[SIDE * DATASET_SIDE];
    stretch(bitmap->pixels, DATASET_SIDE, half, weight);
    stretch(half, SIDE, large, weight);
}

int skeleton_neighbours(const Skeleton *skeleton, int at) {
    int count = 0;
    for (int i = 0; i < 8; i++)
        count += skeleton->ink[at + AROUND[i]];
    return count;
}

// Whether the pixel can go without cutting a line, closing a hole or shortening an end.
static bool is_spare(const Skeleton *skeleton, int at) {
    const bool *ink = &skeleton->ink[at];
    int groups = 0;
    for (int i = 0; i < 8; i += 2)
        groups += !ink[AROUND[i]] && (ink[AROUND[i + 1]] || ink[AROUND[(i + 2) % 8]]);
    return groups == 1 && skeleton_neighbours(skeleton, at) > 1;
}

// Takes one layer off one side. False if there was nothing to take.
static bool peel(Skeleton *skeleton, int side) {
    const Skeleton before = *skeleton;
    bool peeled = false;
    for (int at = SIDE + 1; at < AREA - SIDE - 1; at++)
        if (before.ink[at] && !before.ink[at + side] && is_spare(&before, at)) {
            skeleton->ink[at] = false;
            peeled = true;
        }
    return peeled;
}

// The package cuts off most of a line that runs along the right or the bottom edge.
static Bitmap with_edges_restored(Bitmap bitmap) {
    const int last = DATASET_SIDE - 1;
    for (int i = 0; i < DATASET_SIDE; i++) {
        float *right = &bitmap.pixels[i * DATASET_SIDE + last];
        float *bottom = &bitmap.pixels[last * DATASET_SIDE + i];
        if (*right > 0)
            *right = fmaxf(*right, 0.8F - right[-1]);
        if (*bottom > 0)
            *bottom = fmaxf(*bottom, 0.8F - bottom[-DATASET_SIDE]);
    }
    return bitmap;
}

void skeleton_make(Skeleton *skeleton, const Bitmap *bitmap) {
    Bitmap whole = with_edges_restored(*bitmap);
    float sharp[AREA];
    float wide[AREA];
    enlarge(&whole, sharp, sharp_weight);
    enlarge(&whole, wide, wide_weight);
    // The more ink is near, the darker a pixel must be: crowded lines stay apart.
    for (int at = 0; at < AREA; at++)
        skeleton->ink[at] = sharp[at] > 0.14F + 0.68F * wide[at];
    const int sides[] = {-SIDE, SIDE, -1, 1};
    for (bool peeled = true; peeled;) {
        peeled = false;
        for (int i = 0; i < 4; i++)
            peeled |= peel(skeleton, sides[i]);
    }
}
