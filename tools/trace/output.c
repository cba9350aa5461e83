#include "output.h"

#include "base/memory.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CELL = 80, PADDING = 6 };

static void pack_drawing(const Entry *entry, const Sketch *sketch) {
    printf("%s%c%s%c", entry->term, 0, entry->word, 0);
    printf("%c%c", sketch->count / 256, sketch->count % 256);
    for (int i = 0; i < sketch->count; i++) {
        SketchPoint point = sketch->points[i];
        printf("%c%c%c", (int)point.x, (int)point.y, (int)point.begins);
    }
}

void write_pack(const Entry *entries, int count) {
    for (const Entry *entry = entries; entry < entries + count; entry++)
        for (int i = 0; i < entry->count; i++)
            pack_drawing(entry, &entry->sketches[i]);
}

static json_t *strokes_of(const Sketch *sketch) {
    json_t *strokes = json_array();
    for (int i = 0; i < sketch->count; i++) {
        SketchPoint point = sketch->points[i];
        if (point.begins)
            json_array_append_new(strokes, json_pack("[[][]]"));
        const json_t *stroke = json_array_get(strokes, json_array_size(strokes) - 1);
        json_array_append_new(json_array_get(stroke, 0), json_integer((int)point.x));
        json_array_append_new(json_array_get(stroke, 1), json_integer((int)point.y));
    }
    return strokes;
}

void write_json(const Entry *entries, int count) {
    for (const Entry *entry = entries; entry < entries + count; entry++)
        for (int i = 0; i < entry->count; i++) {
            json_t *line =
                json_pack("{ss ss si so}", "term", entry->term, "word", entry->word, "row",
                          entry->rows[i], "strokes", strokes_of(&entry->sketches[i]));
            json_dumpf(line, stdout, JSON_COMPACT);
            putchar('\n');
            json_decref(line);
        }
}

// A soft round dab of ink.
static void dab(unsigned char *cell, int width, float x, float y) {
    for (int row = (int)y - 1; row <= (int)y + 2; row++)
        for (int column = (int)x - 1; column <= (int)x + 2; column++) {
            float ink = 255 * fminf(1, 1.3F - hypotf((float)column - x, (float)row - y));
            unsigned char *pixel = &cell[row * width + column];
            *pixel = (unsigned char)fmaxf(*pixel, ink);
        }
}

static void paint(unsigned char *cell, int width, const Sketch *sketch) {
    const float scale = (CELL - 2 * PADDING) / 255.0F;
    for (int i = 0; i < sketch->count; i++) {
        SketchPoint to = sketch->points[i];
        SketchPoint from = to.begins ? to : sketch->points[i - 1];
        int steps = 1 + (int)hypotf(to.x - from.x, to.y - from.y);
        for (int step = 0; step < steps; step++) {
            float part = (float)step / (float)steps;
            dab(cell, width, PADDING + scale * (from.x + part * (to.x - from.x)),
                PADDING + scale * (from.y + part * (to.y - from.y)));
        }
    }
}

void write_sheet(const Entry *entries, int count) {
    int width = CELL;
    for (int i = 0; i < count; i++)
        if (entries[i].count * CELL > width)
            width = entries[i].count * CELL;
    printf("P5 %d %d 255\n", width, count * CELL);
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        unsigned char *strip = must_alloc((size_t)width * CELL);
        for (int i = 0; i < entry->count; i++)
            paint(strip + (size_t)i * CELL, width, &entry->sketches[i]);
        for (int i = 0; i < width * CELL; i++)
            putchar(255 - strip[i]);
        free(strip);
    }
}
