// Ink messages into one sheet, each after a byte that gives its length. A refused batch changes
// nothing, and what is kept is a drawing that stays on the sheet and loads in one piece.
#include "fuzz.h"
#include "ink/message.h"
#include "ink/sheet.h"

static void receive(Sheet *sheet, const uint8_t *data, size_t size) {
    InkChunk chunk;
    assert(ink_chunk_read(&chunk, data, size) <= size);
    InkBatch batch;
    if (!ink_batch_read(&batch, data, size))
        return;
    Sheet before = *sheet;
    if (sheet_write(sheet, batch.offset, batch.data, batch.size))
        assert(sheet->log.size == before.log.size && sheet->end.points == before.end.points);
    else
        assert(sheet->log.size >= batch.offset + batch.size);
}

static void check_log(const Sheet *sheet) {
    const uint8_t *log = (const uint8_t *)sheet->log.data;
    InkEntry entry = {0};
    for (size_t at = 0, used; at < sheet->log.size; at += used) {
        used = ink_read(&entry, log + at, sheet->log.size - at);
        assert(used);
        assert(entry.x >= 0 && entry.x < SHEET_UNITS && entry.y >= 0 && entry.y < SHEET_UNITS);
    }
    Sheet whole = {0};
    assert(sheet_write(&whole, 0, log, sheet->log.size) == ACCEPTED);
    assert(whole.end.points == sheet->end.points && whole.end.strokes == sheet->end.strokes &&
           whole.end.edits == sheet->end.edits);
    sheet_wipe(&whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Sheet sheet = {0};
    for (size_t at = 0, length; at < size; at += length + 1) {
        size_t left = size - at - 1;
        length = data[at] < left ? data[at] : left;
        receive(&sheet, data + at + 1, length);
    }
    if (sheet.log.size)
        check_log(&sheet);
    sheet_wipe(&sheet);
    return 0;
}
