// Polylines, in the skeleton's pixels. A point is a complex number: x + y·i.
#pragma once

#include <complex.h>
#include <stdbool.h>

typedef float complex Point;

typedef struct {
    int count;
    Point *points;
} Line;

typedef struct {
    int count;
    Line *lines;
} Lines;

void line_add(Line *line, Point point);
void line_reverse(Line *line);
float line_length(const Line *line);
bool line_is_closed(const Line *line);
// `end` is 0 for the first point and 1 for the last.
Point *line_end(const Line *line, int end);

void lines_add(Lines *lines, Line line);
// The last line takes its place.
void lines_remove(Lines *lines, int index);
void lines_free(Lines *lines);
