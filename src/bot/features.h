// What the network sees of a bitmap: its ink, centred, and the directions of its edges.
#pragma once

#include "bot/raster.h"

enum {
    FEATURE_SIDE = RASTER_SIDE / 2,
    FEATURE_DIRECTIONS = 6,
    FEATURE_CHANNELS = FEATURE_DIRECTIONS + 4, // and a cell's four pixels
    FEATURE_COUNT = FEATURE_SIDE * FEATURE_SIDE * FEATURE_CHANNELS
};

// How the bitmap is distorted first. Guessing only mirrors it; training does more.
typedef struct {
    float matrix[2][2];
    float zoom;
    float bend[2][2][RASTER_SIDE]; // pixels to move in x and in y, by column and by row
} Pose;

Pose pose_upright(bool mirrored);

// Writes FEATURE_COUNT values, by row, column and channel.
void features_of(const Raster *raster, const Pose *pose, float *features);
