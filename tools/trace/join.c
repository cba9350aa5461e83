// Makes long strokes of a skeleton's pieces: straight through junctions and across small gaps.
#include "trace.h"

#include <math.h>

// In the skeleton's pixels.
enum { SPUR = 4, BRIDGE = 4, GAP = 8, HEADING = 8, DENT = 2 };

typedef struct {
    int line;
    int end;
    Point at;
    Point heading; // outwards, of length 1
} End;

static int ends_at(const Lines *lines, Point point) {
    int count = 0;
    for (int i = 0; i < 2 * lines->count; i++)
        count += *line_end(&lines->lines[i / 2], i % 2) == point;
    return count;
}

// Thinning turns a crossing into two forks with a short bridge between them.
static void shrink_bridges(Lines *lines) {
    for (int i = lines->count - 1; i >= 0; i--) {
        Point from = *line_end(&lines->lines[i], 0);
        Point to = *line_end(&lines->lines[i], 1);
        if (line_length(&lines->lines[i]) > BRIDGE || ends_at(lines, from) < 3 ||
            ends_at(lines, to) < 3)
            continue;
        lines_remove(lines, i);
        for (int j = 0; j < 2 * lines->count; j++) {
            Point *end = line_end(&lines->lines[j / 2], j % 2);
            if (*end == from || *end == to)
                *end = (from + to) / 2;
        }
    }
}

static void prune_spurs(Lines *lines) {
    for (int i = lines->count - 1; i >= 0; i--) {
        const Line *line = &lines->lines[i];
        int first = ends_at(lines, *line_end(line, 0));
        int last = ends_at(lines, *line_end(line, 1));
        if (line_length(line) < SPUR && (first == 1 || last == 1) && first + last > 3)
            lines_remove(lines, i);
    }
}

static End end_of(const Lines *lines, int number) {
    const Line *line = &lines->lines[number / 2];
    int end = number % 2;
    int back = line->count <= HEADING ? line->count - 1 : HEADING;
    const Point *at = line_end(line, end);
    Point heading = *at - at[end ? -back : back];
    return (End){number / 2, end, *at, heading / fmaxf(cabsf(heading), 0.01F)};
}

static float alignment(Point a, Point b) {
    return crealf(a * conjf(b));
}

// Above 0 if a pen might have gone on from one end to the other; the likelier, the higher.
static float fit(const Lines *lines, End a, End b) {
    if (a.at == b.at)
        return 3 - alignment(a.heading, b.heading);
    float gap = cabsf(b.at - a.at);
    if (gap > GAP || (a.line == b.line && lines->lines[a.line].count < 3 * GAP) ||
        ends_at(lines, a.at) > 1 || ends_at(lines, b.at) > 1)
        return 0;
    Point across = (b.at - a.at) / gap;
    return fminf(alignment(a.heading, across), -alignment(b.heading, across)) - 0.7F * gap / GAP;
}

static bool best_pair(const Lines *lines, End *a, End *b) {
    float best = 0;
    for (int i = 0; i < 2 * lines->count; i++) {
        if (line_is_closed(&lines->lines[i / 2]))
            continue;
        End first = end_of(lines, i);
        for (int j = 0; j < i; j++) {
            const Line *other = &lines->lines[j / 2];
            Point apart = *line_end(other, j % 2) - first.at;
            if (alignment(apart, apart) > GAP * GAP || line_is_closed(other))
                continue;
            float score = fit(lines, first, end_of(lines, j));
            if (score > best) {
                best = score;
                *a = first;
                *b = end_of(lines, j);
            }
        }
    }
    return best > 0;
}

// Across a gap, points stay about a pixel apart, as smoothing expects.
static void extend(Line *line, Point to) {
    Point from = *line_end(line, 1);
    int steps = (int)cabsf(to - from);
    for (int i = 1; i < steps; i++)
        line_add(line, from + (to - from) * (float)i / (float)steps);
    line_add(line, to);
}

static void join(Lines *lines, End a, End b) {
    Line *head = &lines->lines[a.line];
    Line *tail = &lines->lines[b.line];
    if (head == tail) {
        extend(head, head->points[0]);
        return;
    }
    if (a.end == 0)
        line_reverse(head);
    if (b.end == 1)
        line_reverse(tail);
    // A junction dents the line that runs through it.
    bool dented = a.at == b.at && alignment(a.heading, b.heading) < -0.6F;
    int skipped = dented && tail->count > 2 * DENT && head->count > 2 * DENT ? DENT : 0;
    Line joined = {0};
    for (int i = 0; i < head->count - skipped; i++)
        line_add(&joined, head->points[i]);
    for (int i = skipped; i < tail->count; i++)
        extend(&joined, tail->points[i]);
    lines_add(lines, joined);
    lines_remove(lines, a.line);
    lines_remove(lines, b.line);
}

void join_lines(Lines *lines) {
    shrink_bridges(lines);
    prune_spurs(lines);
    for (End a = {0}, b = {0}; best_pair(lines, &a, &b);)
        join(lines, a, b);
}
