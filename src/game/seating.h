// Seating a crowd at tables (R22). It is pure: people are numbers from 0, and the past is given.
#pragma once

#include "base/random.h"
#include "game/record.h"

enum { SMALL_TABLE_MAX = 4 };

typedef struct {
    int count; // at most CROWD_MAX
    bool wants_small_tables;
    uint8_t met[CROWD_MAX][CROWD_MAX];  // in how many rounds two have shared a table
    uint8_t turns_at_larger[CROWD_MAX]; // rounds at a table that was larger than another
} Crowd;

// Everyone gets a seat, at the fewest tables of one kind. Those who have had fewest turns at the
// larger tables sit there, and within that, people meet as few earlier neighbours as a short search
// can arrange. Fewer than three people are put at one table, which cannot play.
void seating_draw(const Crowd *crowd, Random random, SeatingPlan *plan);
