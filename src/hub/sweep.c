// Deleting what has expired, once an hour. It goes in small steps, each a transaction of its own
// with a rest after it, so that tables hardly notice and a nearly full disk has space for it. A
// step that fails is passed over, and the next sweep meets it again.
#include "base/log.h"
#include "hub/internal.h"

#include <stdlib.h>
#include <string.h>

enum {
    SWEEP_PERIOD_MS = 60 * 60 * 1000,
    SWEEP_RETRY_MS = 60 * 1000,
    REST_FOR_TABLES_MS = 40,
    ENTRIES_PER_STEP = 200,
};

bool sweep_is_running(const Hub *hub) {
    const Sweep *sweep = &hub->sweep;
    return sweep->has_job || *sweep->after || sweep->expired_count < sweep->expiry_count;
}

static void rest(Hub *hub, int64_t until_next_sweep_ms) {
    Sweep *sweep = &hub->sweep;
    sweep->has_job = false;
    int64_t between_steps_ms = hub->room_count ? REST_FOR_TABLES_MS : 0;
    sweep->due_ms =
        hub_now_ms(hub) + (sweep_is_running(hub) ? between_steps_ms : until_next_sweep_ms);
}

// Leaps over the codes that begin with the same two letters, to get past a damaged page.
static void leap(char after[CODE_LETTERS + 1]) {
    int next = *after ? (after[0] - 'A') * 26 + (after[1] - 'A') + 1 : 0;
    if (next < 0 || next >= 26 * 26)
        *after = '\0';
    else
        snprintf(after, CODE_LETTERS + 1, "%c%cAAAA", 'A' + next / 26, 'A' + next % 26);
}

static int count_rooms(const Survey *survey) {
    int rooms = 0;
    for (int i = 0; i < survey->count; i++)
        rooms += !i || strcmp(survey->rows[i].code, survey->rows[i - 1].code) != 0;
    return rooms;
}

static void take_survey(Hub *hub, const Job *job) {
    Sweep *sweep = &hub->sweep;
    const Survey *survey = &job->survey;
    free(sweep->expiries);
    sweep->expiries = retention_judge((Retention){job->time_s, hub->options.keep_days}, survey,
                                      &sweep->expiry_count);
    sweep->expired_count = 0;
    if (count_rooms(survey) == (survey->one_room ? 1 : SURVEY_ROOMS_MAX))
        memcpy(sweep->after, survey->rows[survey->count - 1].code, sizeof sweep->after);
    else
        *sweep->after = '\0';
}

static void on_surveyed(Hub *hub, Job *job) {
    Sweep *sweep = &hub->sweep;
    if (job->status == STORE_OK) {
        take_survey(hub, job);
        rest(hub, SWEEP_PERIOD_MS);
    } else if (hub->failing) {
        *sweep->after = '\0';
        rest(hub, SWEEP_RETRY_MS);
    } else if (job->survey.one_room) {
        leap(sweep->after);
        rest(hub, SWEEP_PERIOD_MS);
    } else {
        // One damaged page fails a whole survey, so the rooms before it are surveyed one by one.
        Job *narrower = job_new(JOB_SURVEY, sweep->after);
        narrower->survey.one_room = true;
        hub_submit(hub, narrower, on_surveyed, NULL);
    }
    job_free(job);
}

// Deleting needs about as much free space as it deletes, so after a failure the steps get smaller.
// They grow again as they free some.
static void on_pruned(Hub *hub, Job *job) {
    Sweep *sweep = &hub->sweep;
    if (job->status == STORE_OK) {
        sweep->expired_count += !job->pruning.has_more;
        sweep->entries_per_step *= 2;
    } else if (job->pruning.entries_max > 1) {
        sweep->entries_per_step = (job->pruning.entries_max + 7) / 8;
    } else {
        log_warn("what has expired in room %s could not be deleted", job->code);
        sweep->expired_count++;
    }
    job_free(job);
    rest(hub, SWEEP_PERIOD_MS);
}

void sweep_tick(Hub *hub) {
    Sweep *sweep = &hub->sweep;
    if (sweep->has_job || hub_now_ms(hub) < sweep->due_ms)
        return;
    sweep->has_job = true;
    if (sweep->expired_count == sweep->expiry_count) {
        hub_submit(hub, job_new(JOB_SURVEY, sweep->after), on_surveyed, NULL);
        return;
    }
    if (!sweep->entries_per_step || sweep->entries_per_step > ENTRIES_PER_STEP)
        sweep->entries_per_step = ENTRIES_PER_STEP;
    const Expiry *expiry = &sweep->expiries[sweep->expired_count];
    Job *job = job_new(JOB_PRUNE, expiry->code);
    job->pruning = (Pruning){expiry->game, expiry->if_touched_before_s,
                             .entries_max = sweep->entries_per_step};
    hub_submit(hub, job, on_pruned, NULL);
}
