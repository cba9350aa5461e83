#include "cli/terminal.h"

#include "base/memory.h"
#include "bot/eye.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <utf8proc.h>

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, BRAILLE = 0x2800, SOFT_HYPHEN = 0xAD };

static bool may_act(utf8proc_int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

void terminal_print_quoted(const char *text) {
    putchar('"');
    for (const uint8_t *at = (const uint8_t *)(text ? text : ""); *at;) {
        utf8proc_int32_t point;
        int size = (int)utf8proc_iterate(at, -1, &point);
        if (size < 1)
            printf("\\x%02x", *at);
        else if (may_act(point) && point != SOFT_HYPHEN)
            printf("\\u%04x", (unsigned)point);
        else if (point != SOFT_HYPHEN)
            printf("%s%.*s", point == '"' || point == '\\' ? "\\" : "", size, (const char *)at);
        at += size < 1 ? 1 : size;
    }
    putchar('"');
}

void terminal_print_time(int64_t time_s) {
    struct tm parts = {0};
    char text[32];
    gmtime_r(&(time_t){time_s}, &parts);
    strftime(text, sizeof text, "%Y-%m-%d %H:%M UTC", &parts);
    fputs(text, stdout);
}

static void set_dot(uint8_t *cells, int columns, float x, float y) {
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int side = columns * DOTS_ACROSS;
    int across = (int)fminf(fmaxf(x * (float)side / SHEET_UNITS, 0), (float)side - 1);
    int down = (int)fminf(fmaxf(y * (float)side / SHEET_UNITS, 0), (float)side - 1);
    cells[down / DOTS_DOWN * columns + across / DOTS_ACROSS] |=
        bits[down % DOTS_DOWN][across % DOTS_ACROSS];
}

// The caller frees the cells.
static uint8_t *raster(const Sketch *sketch, int columns) {
    uint8_t *cells = must_alloc((size_t)columns * columns * DOTS_ACROSS / DOTS_DOWN);
    for (const SketchPoint *to = sketch->points; to && to < sketch->points + sketch->count; to++) {
        const SketchPoint *from = to->begins || to == sketch->points ? to : to - 1;
        float length = hypotf(to->x - from->x, to->y - from->y);
        int steps = 1 + (int)(length * (float)columns * DOTS_ACROSS / SHEET_UNITS);
        for (int step = 0; step <= steps; step++) {
            float share = (float)step / (float)steps;
            set_dot(cells, columns, from->x + (to->x - from->x) * share,
                    from->y + (to->y - from->y) * share);
        }
    }
    return cells;
}

static Sketch every_stroke(const Bytes *log) {
    Sketch sketch = {0};
    InkEntry entry = {0};
    for (size_t at = 0, size = 1; at < log->size && size; at += size) {
        size = ink_read(&entry, (const uint8_t *)log->data + at, log->size - at);
        if (size && entry.kind <= INK_BEGIN_THICK)
            sketch_add(&sketch,
                       (SketchPoint){(float)entry.x, (float)entry.y, entry.kind != INK_NEXT});
    }
    return sketch;
}

static void print_row(const uint8_t *cells, int columns) {
    fputs("  |", stdout);
    for (int column = 0; column < columns; column++) {
        uint8_t text[5] = "";
        utf8proc_encode_char(BRAILLE + cells[column], text);
        fputs((const char *)text, stdout);
    }
    putchar('|');
}

void terminal_print_ink(Blob log, int columns) {
    Sheet sheet = {0};
    if (!log.size || sheet_write(&sheet, 0, log.data, log.size))
        return;
    Sketch sketches[] = {sketch_of_sheet(&sheet), every_stroke(&sheet.log)};
    uint8_t *cells[] = {raster(&sketches[0], columns), raster(&sketches[1], columns)};
    bool has_more = sketches[1].count > sketches[0].count;
    if (has_more)
        printf("%*s  With what was rubbed out:\n", columns + 4, "");
    for (ptrdiff_t row = 0; row < columns * DOTS_ACROSS / DOTS_DOWN; row++) {
        for (int i = 0; i <= has_more; i++)
            print_row(cells[i] + row * columns, columns);
        putchar('\n');
    }
    for (int i = 0; i < COUNT_OF(cells); i++) {
        free(cells[i]);
        sketch_free(&sketches[i]);
    }
    sheet_wipe(&sheet);
}
