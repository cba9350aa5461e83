// Records as the journal stores them: one JSON object a line (docs/journal.md).
#pragma once

#include "room/record.h"

// Appends the record's line.
void journal_write(const Record *record, Bytes *out);

// Returns false to stop reading.
typedef bool RecordVisitor(void *context, const Record *record);

RecordVisitor journal_apply_to_game; // whose context is the game

// Visits each line's record. Returns 0, or the number of the first line that is malformed or that
// the visitor refused.
int journal_read(const char *lines, size_t size, RecordVisitor *visit, void *context);
