// The one door out: what a viewer is told (docs/protocol.md). The game reaches this code only as
// the sights of rules/sight.h, so nothing here could send a secret.
#pragma once

#include "room/room.h"

// The beginning of a view message, which is the same for every viewer.
void view_write_table(const Room *room, int64_t version, double clock_rate, Bytes *out);

// The rest of that message.
void view_write_you(const Room *room, const Viewer *viewer, Bytes *out);
