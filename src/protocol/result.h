// A round and its result as JSON: the parts that views and the gallery share.
#pragma once

#include "protocol/fields.h"
#include "room/room.h"
#include "rules/sight.h"

json_t *result_json(const Room *room, const Reveal *reveal);

json_t *holder_json(const Room *room);
json_t *tokens_json(const TableSight *sight);
json_t *scores_json(const ScoreLine *line);
json_t *audience_json(const Room *room);
json_t *seats_json(SeatSet seats);

// null for NO_SEAT.
json_t *seat_json(int seat);
