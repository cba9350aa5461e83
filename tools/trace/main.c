// Traces the bitmaps that a list names (docs/bots.md).
#include "output.h"
#include "trace.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "deck/grid.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_MIN = 5, LIST_BYTES_MAX = 1 << 20 };

static const struct {
    const char *name;
    void (*write)(const Entry *entries, int count);
} FORMS[] = {{"pack", write_pack}, {"json", write_json}, {"sheet", write_sheet}};

static Grid read_list(const char *path) {
    Bytes text = {0};
    if (!bytes_add_file(&text, path, LIST_BYTES_MAX))
        err(1, "%s", path);
    Grid grid = {0};
    if (grid_read(&grid, (Text){text.data, text.size}, ','))
        errx(1, "%s: a quotation mark is never closed", path);
    if (grid.row_count < 2)
        errx(1, "%s lists no drawings", path);
    bytes_free(&text);
    return grid;
}

static void read_rows(Entry *entry, char *text) {
    for (char *end = text; *text; text = end) {
        long row = strtol(text, &end, 10);
        int lowest = entry->count ? entry->rows[entry->count - 1] + 1 : 0;
        if (end == text || row < lowest || row >= DATASET_HELD_OUT)
            errx(1, "%s: rows must be rising numbers from 0 to %d", entry->term,
                 DATASET_HELD_OUT - 1);
        entry->rows[entry->count++] = (int)row;
    }
    if (entry->count < ROWS_MIN)
        errx(1, "%s: a term needs at least %d rows", entry->term, ROWS_MIN);
}

static Entry trace_entry(const char *folder, const Row *line) {
    if (line->cell_count != 3)
        errx(1, "line %d of the list must be term,word,rows", line->number);
    Entry entry = {.term = line->cells[0].text, .word = line->cells[1].text};
    read_rows(&entry, line->cells[2].text);
    Bitmap bitmaps[DATASET_HELD_OUT];
    dataset_read(folder, entry.word, bitmaps, entry.rows[entry.count - 1] + 1);
    for (int i = 0; i < entry.count; i++)
        entry.sketches[i] = trace(&bitmaps[entry.rows[i]]);
    return entry;
}

static void trace_list(const char *folder, const char *path, int form) {
    Grid list = read_list(path);
    int count = list.row_count - 1; // after the heading
    Entry *entries = must_alloc((size_t)count * sizeof *entries);
    for (int i = 0; i < count; i++)
        entries[i] = trace_entry(folder, &list.rows[i + 1]);
    FORMS[form].write(entries, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < entries[i].count; j++)
            sketch_free(&entries[i].sketches[j]);
    free(entries);
    grid_free(&list);
}

int main(int argc, char **argv) {
    for (int form = 0; argc == 4 && form < COUNT_OF(FORMS); form++)
        if (strcmp(argv[1], FORMS[form].name) == 0) {
            trace_list(argv[2], argv[3], form);
            if (fflush(stdout) != 0 || ferror(stdout))
                err(1, "standard output");
            return 0;
        }
    errx(2, "usage: kritzel-trace pack|json|sheet DATASET_FOLDER LIST.csv > OUTPUT");
}
