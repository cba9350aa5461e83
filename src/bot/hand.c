#include "bot/hand.h"

#include "bot/repertoire.h"
#include "ink/entry.h"

#include <math.h>

enum { POINT_MS = 32, MARGIN = 90 };

static float between(Random random, float least, float most) {
    return least + (most - least) * (float)random_below(random, 1001) / 1000;
}

static void tilt(Sketch *sketch, Random random) {
    float angle = between(random, -0.09F, 0.09F);
    float stretch = between(random, 0.92F, 1.08F);
    for (SketchPoint *point = sketch->points; point < sketch->points + sketch->count; point++) {
        float x = point->x * stretch;
        point->x = x * cosf(angle) - point->y * sinf(angle);
        point->y = x * sinf(angle) + point->y * cosf(angle);
    }
}

// Large, and near the middle of the sheet.
static void place(Sketch *sketch, Random random) {
    SketchPoint low = sketch->points[0];
    SketchPoint high = low;
    for (SketchPoint *point = sketch->points; point < sketch->points + sketch->count; point++) {
        low = (SketchPoint){fminf(low.x, point->x), fminf(low.y, point->y), false};
        high = (SketchPoint){fmaxf(high.x, point->x), fmaxf(high.y, point->y), false};
    }
    float space = SHEET_UNITS - 2 * MARGIN;
    float scale =
        space * between(random, 0.62F, 0.92F) / fmaxf(1, fmaxf(high.x - low.x, high.y - low.y));
    float left = MARGIN + (space - (high.x - low.x) * scale) * between(random, 0.25F, 0.75F);
    float top = MARGIN + (space - (high.y - low.y) * scale) * between(random, 0.25F, 0.75F);
    for (SketchPoint *point = sketch->points; point < sketch->points + sketch->count; point++) {
        point->x = left + (point->x - low.x) * scale;
        point->y = top + (point->y - low.y) * scale;
    }
}

static void put(Bytes *log, InkEntry *last, InkKind kind, SketchPoint at, int delay_ms) {
    InkEntry entry = {kind, (int)at.x, (int)at.y, PRESSURE_NONE, delay_ms, 0};
    ink_write(log, last, &entry);
    *last = entry;
}

// Returns the index after the stroke. The pen speeds up as a stroke gets going.
static int draw_stroke(const Sketch *sketch, int first, float stride, Bytes *log, InkEntry *last) {
    float ahead = stride / 3;
    int steps = 0;
    int i = first + 1;
    for (; i < sketch->count && !sketch->points[i].begins; i++) {
        SketchPoint from = sketch->points[i - 1];
        SketchPoint to = sketch->points[i];
        float length = hypotf(to.x - from.x, to.y - from.y);
        while (ahead < length) {
            float share = ahead / length;
            put(log, last, INK_NEXT,
                (SketchPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                              false},
                POINT_MS);
            ahead += stride * fminf(1, 0.4F + 0.1F * (float)++steps);
        }
        ahead -= length;
    }
    if (i > first + 1)
        put(log, last, INK_NEXT, sketch->points[i - 1], POINT_MS);
    return i;
}

void hand_draw(const char *term, int speed, Random random, Bytes *log) {
    int choices = repertoire_count(term);
    Sketch sketch = choices ? repertoire_sketch(term, random_below(random, choices)) : (Sketch){0};
    if (sketch.count) {
        tilt(&sketch, random);
        place(&sketch, random);
    }
    InkEntry last = {0};
    for (int i = 0; i < sketch.count;) {
        float pause_ms = i == 0 ? between(random, 2000, 4500) : between(random, 200, 650);
        put(log, &last, INK_BEGIN_THIN, sketch.points[i], (int)pause_ms);
        i = draw_stroke(&sketch, i, (float)speed * between(random, 0.8F, 1.25F) * POINT_MS / 1000,
                        log, &last);
    }
    sketch_free(&sketch);
}
