#include "ink/sheet.h"

#include <string.h>

static Refusal count_edit(SheetEnd *end) {
    if (end->last.kind == INK_ERASE && end->last.stroke >= end->strokes)
        return REFUSE_BAD_INK;
    return ++end->edits > SHEET_EDITS_MAX ? REFUSE_TOO_MANY_EDITS : ACCEPTED;
}

static Refusal count_point(SheetEnd *end, bool stroke_open) {
    const InkEntry *point = &end->last;
    if (point->x < 0 || point->x >= SHEET_UNITS || point->y < 0 || point->y >= SHEET_UNITS)
        return REFUSE_BAD_INK;
    if (point->kind == INK_NEXT && !stroke_open)
        return REFUSE_BAD_INK;
    if (point->kind != INK_NEXT && ++end->strokes > SHEET_STROKES_MAX)
        return REFUSE_TOO_MANY_STROKES;
    return ++end->points > SHEET_POINTS_MAX ? REFUSE_TOO_MANY_POINTS : ACCEPTED;
}

static Refusal advance(SheetEnd *end, const uint8_t *data, size_t size) {
    for (size_t at = 0; at < size;) {
        bool stroke_open = end->strokes > 0 && end->last.kind < INK_UNDO;
        size_t used = ink_read(&end->last, data + at, size - at);
        if (!used)
            return REFUSE_BAD_INK;
        Refusal refusal =
            end->last.kind >= INK_UNDO ? count_edit(end) : count_point(end, stroke_open);
        if (refusal)
            return refusal;
        at += used;
    }
    return ACCEPTED;
}

bool sheet_has(const Sheet *sheet, size_t offset, const uint8_t *data, size_t size) {
    if (offset > sheet->log.size || size > sheet->log.size - offset)
        return false;
    return size == 0 || memcmp(sheet->log.data + offset, data, size) == 0;
}

Refusal sheet_write(Sheet *sheet, size_t offset, const uint8_t *data, size_t size) {
    if (offset > sheet->log.size)
        return REFUSE_INK_GAP;
    size_t known = sheet->log.size - offset < size ? sheet->log.size - offset : size;
    if (!sheet_has(sheet, offset, data, known))
        return REFUSE_INK_GAP;

    SheetEnd end = sheet->end;
    Refusal refusal = advance(&end, data + known, size - known);
    if (refusal)
        return refusal;
    sheet->end = end;
    bytes_add(&sheet->log, data + known, size - known);
    return ACCEPTED;
}

void sheet_wipe(Sheet *sheet) {
    bytes_free(&sheet->log);
    *sheet = (Sheet){0};
}
