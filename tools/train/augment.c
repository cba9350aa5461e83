#include "train/augment.h"

#include "train/learner.h"

#include <math.h>

static const float TURN = 0.15F, SHEAR = 0.13F, STRETCH = 0.18F, ZOOM = 0.05F, BEND = 0.7F;
enum { UNFINISHED_PERCENT = 10 };

static void bend(float *moves, Random random) {
    float height = BEND * random_signed(random), phase = M_PI * random_signed(random);
    float frequency = 0.2F + 0.1F * random_signed(random);
    for (int i = 0; i < RASTER_SIDE; i++)
        moves[i] = height * sinf(phase + frequency * i);
}

static Pose random_pose(Random random) {
    float turn = TURN * random_signed(random), shear = SHEAR * random_signed(random);
    float width = expf(STRETCH * random_signed(random));
    width *= random_below(random, 2) ? -1 : 1;
    Pose pose = {
        .matrix = {{width * cosf(turn), shear - sinf(turn)}, {width * sinf(turn), cosf(turn)}},
        .zoom = 1 + ZOOM * random_signed(random)};
    for (int i = 0; i < 4; i++)
        bend(pose.bend[i / 2][i % 2], random);
    return pose;
}

// Bitmaps have no order of strokes, so a missing patch stands for what is not drawn yet.
static void rub_out(Raster *raster, Random random) {
    int left = random_below(random, RASTER_SIDE) - 6, top = random_below(random, RASTER_SIDE) - 6;
    int side = 8 + random_below(random, 7);
    for (int y = top < 0 ? 0 : top; y < top + side && y < RASTER_SIDE; y++)
        for (int x = left < 0 ? 0 : left; x < left + side && x < RASTER_SIDE; x++)
            raster->ink[y][x] = 0;
}

void augmented_features(Raster raster, Random random, float *features) {
    if (random_below(random, 100) < UNFINISHED_PERCENT)
        rub_out(&raster, random);
    Pose pose = random_pose(random);
    features_of(&raster, &pose, features);
}
