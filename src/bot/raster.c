#include "bot/raster.h"

#include <math.h>

enum {
    GRID = 256,       // the dataset's strokes have whole coordinates below this
    TOLERANCE = 2,    // and were simplified by this much
    RUN_MAX = 64,     // points simplified together, since the worst case is quadratic
    POINTS_MAX = 1000 // a sketch with more is thinned out
};

typedef struct {
    float x;
    float y;
} Spot;

typedef struct {
    double left;
    double top;
    double scale;
} Frame;

static Frame frame_of(const Sketch *sketch) {
    float left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (int i = 0; i < sketch->count; i++) {
        SketchPoint point = sketch->points[i];
        left = point.x < left ? point.x : left;
        right = point.x > right ? point.x : right;
        top = point.y < top ? point.y : top;
        bottom = point.y > bottom ? point.y : bottom;
    }
    double extent = fmax((double)right - left, (double)bottom - top);
    return (Frame){left, top, extent > 0 ? (GRID - 1) / extent : 0};
}

static Spot on_grid(Frame frame, SketchPoint point) {
    return (Spot){roundf((point.x - frame.left) * frame.scale),
                  roundf((point.y - frame.top) * frame.scale)};
}

static void add_ink(Raster *raster, bool steep, int along, int across, float amount) {
    if (along >= RASTER_SIDE || across >= RASTER_SIDE)
        return;
    float *pixel = steep ? &raster->ink[along][across] : &raster->ink[across][along];
    *pixel = *pixel + amount < 1 ? *pixel + amount : 1;
}

// Shares one unit of ink between two neighbours. The dataset mirrors what lies off its edge.
static void add_pair(Raster *raster, bool steep, int along, float across, float cover) {
    float share = (across - floorf(across)) * cover;
    int first = (int)fabsf(across);
    add_ink(raster, steep, along, first, 1 - share);
    add_ink(raster, steep, along, first + 1, share);
}

// Wu's line, but with ends of full weight, as in the dataset.
static void draw_line(Raster *raster, Spot from, Spot to) {
    const float unit = (float)RASTER_SIDE / GRID;
    bool steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    Spot a = steep ? (Spot){from.y, from.x} : from, b = steep ? (Spot){to.y, to.x} : to;
    if (a.x == b.x)
        return;
    float slope = (b.y - a.y) / (b.x - a.x);
    float start = fminf(a.x, b.x) * unit + 0.5F, end = fmaxf(a.x, b.x) * unit + 0.5F;
    float offset = (a.y - slope * a.x) * unit;
    int first = (int)start, last = (int)end;
    add_pair(raster, steep, first, offset + slope * first, 1 - (start - first));
    add_pair(raster, steep, last, offset + slope * last, end - last);
    for (int along = first + 1; along < last; along++)
        add_pair(raster, steep, along, offset + slope * along, 1);
}

static float squared_distance(Spot spot, Spot from, Spot to) {
    float dx = to.x - from.x, dy = to.y - from.y, x = spot.x - from.x, y = spot.y - from.y;
    float along = x * dx + y * dy, length = dx * dx + dy * dy;
    float part = along <= 0 ? 0 : along >= length ? 1 : along / length;
    return (x - part * dx) * (x - part * dx) + (y - part * dy) * (y - part * dy);
}

// Ramer-Douglas-Peucker. Every corner adds ink, so a pointer's dense stroke would come out bold.
static void draw_simplified(Raster *raster, const Spot *run, int last) {
    int farthest = 0;
    float most = TOLERANCE * TOLERANCE;
    for (int i = 1; i < last; i++) {
        float distance = squared_distance(run[i], run[0], run[last]);
        if (distance > most) {
            most = distance;
            farthest = i;
        }
    }
    if (farthest) {
        draw_simplified(raster, run, farthest);
        draw_simplified(raster, run + farthest, last - farthest);
    } else {
        draw_line(raster, run[0], run[last]);
    }
}

Raster raster_of(const Sketch *sketch) {
    Raster raster = {0};
    Frame frame = frame_of(sketch);
    int stride = sketch->count / POINTS_MAX + 1, length = 0;
    Spot run[RUN_MAX];
    for (int i = 0; i < sketch->count; i++) {
        bool ends = i + 1 == sketch->count || sketch->points[i + 1].begins;
        if (length && !ends && i % stride)
            continue;
        run[length++] = on_grid(frame, sketch->points[i]);
        if (ends || length == RUN_MAX) {
            draw_simplified(&raster, run, length - 1);
            run[0] = run[length - 1];
            length = ends ? 0 : 1;
        }
    }
    return raster;
}
