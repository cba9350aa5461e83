// From a bitmap to strokes that a hand might have drawn.
#pragma once

#include "bot/sketch.h"
#include "lines.h"
#include "skeleton.h"

// In drawing order, in whole numbers from 0 to 255. The caller frees it.
Sketch trace(const Bitmap *bitmap);

// Its steps, in order.
Lines follow_skeleton(const Skeleton *skeleton);
void join_lines(Lines *lines);
void polish_line(Line *line);
void order_lines(Lines *lines);
