// A finished game, gathered from its records for one asker (docs/protocol.md).
#pragma once

#include "protocol/fields.h"
#include "room/room.h"

typedef struct {
    int drawer; // a member's id; NO_MEMBER where nobody drew
    bool hidden;
    int heart_count;
    int *hearts; // members' ids
} Exhibit;

typedef struct {
    const Viewer *asker;
    int asker_id; // in that game, or NO_MEMBER
    int asker_seat;
    bool asker_hosted;
    Exhibit exhibits[ROUND_COUNT][SEAT_COUNT];

    Room *room;
    json_t *json;
} Gallery;

// Returns 0, or the number of the first damaged record. Free it whatever the answer.
int gallery_read(Gallery *gallery, const char *code, const Bytes *records, const Viewer *asker);
void gallery_free(Gallery *gallery);

bool exhibit_has_heart(const Exhibit *exhibit, int member);
void gallery_write(Gallery *gallery, int64_t finished_s, Bytes *out);
