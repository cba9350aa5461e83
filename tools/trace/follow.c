// Cuts a skeleton into the lines between its ends and junctions.
#include "trace.h"

typedef struct {
    const Skeleton *skeleton;
    unsigned char walked[AREA]; // a bit for each direction
    Lines lines;
} Walk;

static Point point_at(int at) {
    int row = at / SIDE;
    return (float)(at % SIDE) + (float)row * I;
}

// The next pixel along a step not yet taken, or -1.
static int step(Walk *walk, int at) {
    for (int i = 0; i < 8; i++) {
        int next = at + AROUND[i];
        if (walk->skeleton->ink[next] && !(walk->walked[at] & 1 << i)) {
            walk->walked[at] |= 1 << i;
            walk->walked[next] |= 1 << (i + 4) % 8;
            return next;
        }
    }
    return -1;
}

static void walk_from(Walk *walk, int start) {
    if (skeleton_neighbours(walk->skeleton, start) == 0) {
        Line dot = {0};
        line_add(&dot, point_at(start));
        line_add(&dot, point_at(start + 1));
        lines_add(&walk->lines, dot);
    }
    for (int at; (at = step(walk, start)) >= 0;) {
        Line line = {0};
        line_add(&line, point_at(start));
        while (at >= 0) {
            line_add(&line, point_at(at));
            at = skeleton_neighbours(walk->skeleton, at) == 2 ? step(walk, at) : -1;
        }
        lines_add(&walk->lines, line);
    }
}

Lines follow_skeleton(const Skeleton *skeleton) {
    Walk walk = {.skeleton = skeleton};
    for (int at = 0; at < AREA; at++)
        if (skeleton->ink[at] && skeleton_neighbours(skeleton, at) != 2)
            walk_from(&walk, at);
    // What is left are rings.
    for (int at = 0; at < AREA; at++)
        if (skeleton->ink[at] && skeleton_neighbours(skeleton, at) == 2)
            walk_from(&walk, at);
    return walk.lines;
}
