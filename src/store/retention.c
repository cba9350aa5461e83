#include "store/retention.h"

#include "base/memory.h"

#include <string.h>

#define WHATEVER_HAPPENS INT64_MAX
#define STAYS INT64_MIN

static int64_t idle_before_s(Retention retention) {
    return retention.now_s - (int64_t)IDLE_KEEP_DAYS * DAY_S;
}

// The game goes if its room was last touched before this.
static int64_t judge_game(Retention retention, const SurveyRow *row) {
    if (row->finished) {
        int64_t age_s = retention.now_s - row->finished_s;
        return retention.keep_days && age_s > (int64_t)retention.keep_days * DAY_S
                   ? WHATEVER_HAPPENS
                   : STAYS;
    }
    // An unfinished game that is not being played is what an interrupted sweep has left of one.
    bool may_be_played = row->game == row->current_game || row->current_game == GAME_NOT_UPGRADED;
    return may_be_played ? idle_before_s(retention) : WHATEVER_HAPPENS;
}

static void add_expiry(Expiry *expiries, int *count, const SurveyRow *row, int game,
                       int64_t before_s) {
    expiries[*count] = (Expiry){.game = game, .if_touched_before_s = before_s};
    memcpy(expiries[(*count)++].code, row->code, sizeof row->code);
}

Expiry *retention_judge(Retention retention, const Survey *survey, int *count) {
    Expiry *expiries = must_alloc(2 * (size_t)survey->count * sizeof(Expiry));
    *count = 0;
    bool keeps_a_game = false;
    for (int i = 0; i < survey->count; i++) {
        const SurveyRow *row = &survey->rows[i];
        if (row->game && row->touched_s < judge_game(retention, row))
            add_expiry(expiries, count, row, row->game, judge_game(retention, row));
        else
            keeps_a_game |= row->game != 0;
        if (i + 1 < survey->count && strcmp(row[1].code, row->code) == 0)
            continue;
        // A room stays with its bans and its lock for as long as one of its games does.
        if (!keeps_a_game && row->touched_s < idle_before_s(retention))
            add_expiry(expiries, count, row, 0, idle_before_s(retention));
        keeps_a_game = false;
    }
    return expiries;
}
