// Puts strokes in the order of a hand: outlines before details, and no needless way in between.
#include "trace.h"

#include <math.h>
#include <stdlib.h>

// The index of the point where the pen would begin: an end, or anywhere on a ring.
static int nearest_start(const Line *line, Point pen) {
    int best = 0;
    int stride = line_is_closed(line) ? 1 : line->count - 1;
    for (int i = stride; i < line->count; i += stride)
        if (cabsf(line->points[i] - pen) < cabsf(line->points[best] - pen))
            best = i;
    return best;
}

static void start_at(Line *line, int start) {
    if (start == 0)
        return;
    if (!line_is_closed(line)) {
        line_reverse(line);
        return;
    }
    Line turned = {0};
    for (int i = 0; i < line->count; i++)
        line_add(&turned, line->points[(start + i) % (line->count - 1)]);
    free(line->points);
    *line = turned;
}

// Of the lines at least half as long as the longest, the nearest.
static Line *next_line(Line *lines, int count, Point pen) {
    float longest = 0;
    for (int i = 0; i < count; i++)
        longest = fmaxf(longest, line_length(&lines[i]));
    Line *best = lines;
    float shortest_way = INFINITY;
    for (Line *line = lines; line < lines + count; line++) {
        float way = cabsf(line->points[nearest_start(line, pen)] - pen);
        if (2 * line_length(line) >= longest && way < shortest_way) {
            shortest_way = way;
            best = line;
        }
    }
    return best;
}

void order_lines(Lines *lines) {
    Point pen = 0;
    for (int i = 0; i < lines->count; i++) {
        Line *next = next_line(&lines->lines[i], lines->count - i, pen);
        Line line = *next;
        *next = lines->lines[i];
        start_at(&line, nearest_start(&line, pen));
        lines->lines[i] = line;
        pen = *line_end(&line, 1);
    }
}
