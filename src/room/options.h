// What a viewer may do now, found by trying: the checks that would refuse a command also decide
// what the view offers, so the two cannot disagree.
#pragma once

#include "room/room.h"

typedef struct {
    bool may[COMMAND_COUNT];
    SeatSet targets[COMMAND_COUNT];
    bool may_draw;
    bool may_take_token;
    Refusal cannot_start;
} Options;

bool command_has_targets(CommandType type);
Options options_of(const Room *room, const Viewer *viewer);
