// One entry of a drawing's log, and its bytes (docs/ink.md).
#pragma once

#include "base/bytes.h"

enum { SHEET_UNITS = 2048, PRESSURE_MAX = 15, PRESSURE_NONE = 8 };

typedef enum {
    INK_NEXT,
    INK_BEGIN_THIN,
    INK_BEGIN_THICK,
    INK_UNDO,
    INK_REDO,
    INK_CLEAR,
    INK_ERASE,
} InkKind;

typedef struct {
    InkKind kind;
    int x;
    int y;
    int pressure;
    int delay_ms; // since the previous point
    int stroke;   // the one to erase
} InkEntry;

// Reads the entry at `data` into `entry`, which must hold the previous one (zeroed for the first).
// Returns the bytes read, or 0 if they are cut short or unknown. The point may lie off the sheet.
size_t ink_read(InkEntry *entry, const uint8_t *data, size_t size);

// Appends the shortest form of `entry`. The delay is rounded to what that form can hold.
void ink_write(Bytes *log, const InkEntry *previous, const InkEntry *entry);
