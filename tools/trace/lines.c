#include "lines.h"

#include "base/memory.h"

#include <stdlib.h>

void line_add(Line *line, Point point) {
    line->points = must_grow(line->points, line->count, sizeof point);
    line->points[line->count++] = point;
}

void line_reverse(Line *line) {
    for (int i = 0, j = line->count - 1; i < j; i++, j--) {
        Point point = line->points[i];
        line->points[i] = line->points[j];
        line->points[j] = point;
    }
}

float line_length(const Line *line) {
    float length = 0;
    for (int i = 1; i < line->count; i++)
        length += cabsf(line->points[i] - line->points[i - 1]);
    return length;
}

bool line_is_closed(const Line *line) {
    return *line_end(line, 0) == *line_end(line, 1);
}

Point *line_end(const Line *line, int end) {
    return &line->points[end ? line->count - 1 : 0];
}

void lines_add(Lines *lines, Line line) {
    lines->lines = must_grow(lines->lines, lines->count, sizeof line);
    lines->lines[lines->count++] = line;
}

void lines_remove(Lines *lines, int index) {
    Line removed = lines->lines[index];
    lines->lines[index] = lines->lines[--lines->count];
    free(removed.points);
}

void lines_free(Lines *lines) {
    for (int i = 0; i < lines->count; i++)
        free(lines->lines[i].points);
    free(lines->lines);
    *lines = (Lines){0};
}
