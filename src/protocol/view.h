// A view as JSON: whole, or as a patch to the last one (docs/protocol.md). It has up to three
// parts, and what many viewers share is encoded only once.
#pragma once

#include "protocol/snapshot.h"
#include "room/overview.h"
#include "room/view.h"

// In the order in which they are written.
typedef enum { PART_TABLE, PART_OVERVIEW, PART_YOU, PART_COUNT } PartKind;

typedef struct {
    const void *source; // a TableView, an Overview or a YouView, which must outlive this
    int encoding_count; // of those below, over time: a measure of the work that it has caused

    // Each is made when it is first needed.
    Bytes text;
    Snapshot *snapshot;
    Snapshot *base; // of the last viewer who needed a patch, which the next one likely has too
    Bytes changes;  // since that
} ViewPart;

void view_part_free(ViewPart *part);

// What a connection has been sent. Zeroed, it is nothing.
typedef struct {
    int count; // of views and patches
    Snapshot *parts[PART_COUNT];
} SentView;

void sent_view_free(SentView *sent);

// In both, the overview is NULL for a viewer who has none.
void view_write(ViewPart *const parts[PART_COUNT], Bytes *out);
// Writes a patch, or a whole view where there is nothing to build on, and brings `sent` up to date.
void view_write_next(ViewPart *const parts[PART_COUNT], SentView *sent, Bytes *out);
