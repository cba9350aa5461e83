#include "dataset.h"

#include "base/bytes.h"
#include "base/memory.h"

#include <dirent.h>
#include <err.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define ENDING ".ndjson.gz"

static int by_spelling(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

DatasetWords dataset_words(const char *folder) {
    DIR *directory = opendir(folder);
    if (!directory)
        err(1, "%s (run npm ci)", folder);
    DatasetWords list = {0};
    for (const struct dirent *entry; (entry = readdir(directory));) {
        const char *ending = strstr(entry->d_name, ENDING);
        if (!ending)
            continue;
        list.words = must_grow(list.words, list.count, sizeof *list.words);
        list.words[list.count++] = must(strndup(entry->d_name, (size_t)(ending - entry->d_name)));
    }
    closedir(directory);
    if (!list.words)
        errx(1, "%s holds no drawings", folder);
    qsort(list.words, (size_t)list.count, sizeof *list.words, by_spelling);
    return list;
}

void dataset_words_free(DatasetWords *words) {
    for (int i = 0; i < words->count; i++)
        free(words->words[i]);
    free(words->words);
    *words = (DatasetWords){0};
}

static bool read_bitmap(gzFile file, Bitmap *bitmap) {
    char line[16384];
    json_t *values = gzgets(file, line, sizeof line) ? json_loads(line, 0, NULL) : NULL;
    bool whole = (int)json_array_size(values) == COUNT_OF(bitmap->pixels);
    for (int i = 0; whole && i < COUNT_OF(bitmap->pixels); i++)
        bitmap->pixels[i] = (float)json_number_value(json_array_get(values, (size_t)i));
    json_decref(values);
    return whole;
}

void dataset_read(const char *folder, const char *word, Bitmap *bitmaps, int count) {
    Bytes path = {0};
    bytes_printf(&path, "%s/%s" ENDING, folder, word);
    gzFile file = gzopen(path.data, "rb");
    if (!file)
        err(1, "%s", path.data);
    for (int row = 0; row < count; row++)
        if (!read_bitmap(file, &bitmaps[row]))
            errx(1, "%s: row %d is not a bitmap", path.data, row);
    gzclose(file);
    bytes_free(&path);
}
