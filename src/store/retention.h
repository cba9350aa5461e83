// What the journal keeps, and for how long. This is the one statement of it, for both databases.
#pragma once

#include "store/store.h"

enum { DAY_S = 24 * 60 * 60, IDLE_KEEP_DAYS = 7, REPORT_KEEP_DAYS = 30 };

typedef struct {
    int64_t now_s;
    int keep_days; // for finished games; 0 keeps them
} Retention;

typedef struct {
    char code[STORE_CODE_BYTES + 1];
    int game;                    // 0 for the room
    int64_t if_touched_before_s; // somebody may have come back since the survey
} Expiry;

// Lists what must go of the surveyed rooms, in that order. The caller frees it.
Expiry *retention_judge(Retention retention, const Survey *survey, int *count);
