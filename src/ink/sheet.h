// A drawing: an append-only log that only ever holds valid entries, within its limits.
// Zeroed, it is blank.
#pragma once

#include "base/refusal.h"
#include "ink/entry.h"

enum { SHEET_POINTS_MAX = 20000, SHEET_STROKES_MAX = 2000, SHEET_EDITS_MAX = 4000 };

typedef struct {
    InkEntry last;
    int points;
    int strokes;
    int edits;
} SheetEnd;

typedef struct {
    Bytes log;
    SheetEnd end;
} Sheet;

// Whether the log already holds exactly these bytes at `offset`.
bool sheet_has(const Sheet *sheet, size_t offset, const uint8_t *data, size_t size);

// Takes the entries that belong at `offset`, skipping what the log already has: all or nothing.
Refusal sheet_write(Sheet *sheet, size_t offset, const uint8_t *data, size_t size);

// Frees the log and leaves the sheet blank.
void sheet_wipe(Sheet *sheet);
