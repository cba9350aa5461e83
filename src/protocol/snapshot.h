// Telling what has changed in a struct, without keeping the struct or its JSON. A snapshot is a
// compact copy of all that a schema would write. Two are compared byte by byte, and not by a hash,
// so no change can be missed.
#pragma once

#include "protocol/codec.h"

// It never changes, and is freed with its last holder. All of them must be on one thread.
typedef struct Snapshot Snapshot;

Snapshot *snapshot_take(const Schema *schema, const void *source);
Snapshot *snapshot_hold(Snapshot *snapshot); // returns it
void snapshot_release(Snapshot *snapshot);   // takes NULL too

// Appends the changes that lead from `before` to `now`, which was taken of `source`. Each is
// `["NAME.path.to.field",VALUE],`, and has no value if the field has gone.
void snapshot_write_changes(const Snapshot *before, const Snapshot *now, const char *name,
                            const Schema *schema, const void *source, Bytes *out);
