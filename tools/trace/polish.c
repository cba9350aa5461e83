// Takes the pixel steps out of a line, then the points that it does not need.
#include "trace.h"

#include <math.h>
#include <stdlib.h>

enum { SMOOTHING_ROUNDS = 8 };
static const float TOLERANCE = 0.2F; // pixels

// Moves each point towards the middle of its neighbours. The ends of an open line stay.
static void relax(Line *line) {
    Point *points = line->points;
    int last = line->count - 1;
    Point before = points[0];
    if (last > 2 && line_is_closed(line))
        points[0] = (points[last - 1] + 2 * points[0] + points[1]) / 4;
    bool closed = points[last] == before;
    for (int i = 1; i < last; i++) {
        Point point = points[i];
        points[i] = (before + 2 * point + points[i + 1]) / 4;
        before = point;
    }
    if (closed)
        points[last] = points[0];
}

static bool is_straight(const Point *points, int from, int to) {
    Point chord = points[to] - points[from];
    float length = cabsf(chord);
    for (int i = from + 1; i < to; i++)
        if (fabsf(cimagf((points[i] - points[from]) * conjf(chord))) >= TOLERANCE * length)
            return false;
    return true;
}

void polish_line(Line *line) {
    for (int round = 0; round < SMOOTHING_ROUNDS; round++)
        relax(line);
    Line plain = {0};
    line_add(&plain, line->points[0]);
    for (int from = 0, to = 1; to < line->count; to++)
        if (to == line->count - 1 || !is_straight(line->points, from, to + 1)) {
            line_add(&plain, line->points[to]);
            from = to;
        }
    free(line->points);
    *line = plain;
}
