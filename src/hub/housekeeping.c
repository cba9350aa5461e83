// Expiring old games once an hour. While writes fail, the same job probes the disk every second,
// so that health returns even when no table is playing.
#include "hub/internal.h"

enum { EXPIRE_PERIOD_MS = 60 * 60 * 1000, PROBE_PERIOD_MS = 1000 };

void housekeeping_tick(Hub *hub) {
    int64_t period_ms = hub->write_failed ? PROBE_PERIOD_MS : EXPIRE_PERIOD_MS;
    if (hub->expiring || (hub->expired_ms && hub_now_ms(hub) - hub->expired_ms < period_ms))
        return;
    hub->expiring = true;
    Job *job = job_new(JOB_EXPIRE, "");
    job->keep_days = hub->options.keep_days;
    hub_submit(hub, job, NULL);
}

void housekeeping_note_write(Hub *hub, const Job *job) {
    hub->write_failed = job->status == STORE_FAILED;
    // A table that is retrying is probe enough.
    if (hub->write_failed)
        hub->expired_ms = hub_now_ms(hub);
}

void housekeeping_done(Hub *hub, Job *job) {
    hub->expiring = false;
    hub->expired_ms = hub_now_ms(hub);
    job_free(job);
}
