// A round's cards, turned over, as JSON.
#pragma once

#include "protocol/fields.h"
#include "room/room.h"
#include "rules/score.h"

json_t *result_json(const Room *room, const Reveal *reveal);

json_t *seats_json(SeatSet seats);

// null for NO_SEAT.
json_t *seat_json(int seat);
