// A finished game's results as CSV, for a teacher's spreadsheet (docs/groups.md).
#pragma once

#include "room/gallery.h"

typedef struct {
    const char *language; // of the headings
    char separator;
} ResultsFormat;

// A row for each player, best first.
void results_write_people(const GalleryView *view, ResultsFormat format, Bytes *csv);

// A row for each term of each round's holder.
void results_write_terms(const Game *game, const GalleryView *view, ResultsFormat format,
                         Bytes *csv);
