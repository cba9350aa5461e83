// Expiring old games once an hour, and the journal's health. While writes fail, the same job probes
// the journal every second, so that health returns even when no table is playing.
#include "hub/internal.h"

#include <string.h>

enum { EXPIRE_PERIOD_MS = 60 * 60 * 1000, PROBE_PERIOD_MS = 1000, SLICE_PERIOD_MS = 100 };

void housekeeping_tick(Hub *hub) {
    int64_t period_ms = hub->failing       ? PROBE_PERIOD_MS
                        : *hub->expired_to ? SLICE_PERIOD_MS
                                           : EXPIRE_PERIOD_MS;
    if (hub->expiring || (hub->expired_ms && hub_now_ms(hub) - hub->expired_ms < period_ms))
        return;
    hub->expiring = true;
    Job *job = job_new(JOB_EXPIRE, hub->expired_to);
    job->keep_days = hub->options.keep_days;
    hub_submit(hub, job, NULL);
}

void housekeeping_note_health(Hub *hub, const Job *job) {
    if (job->status != STORE_FAILED) {
        hub->failing &= !job_writes(job);
        return;
    }
    // A node that is cut off from a shared journal may never get as far as a write.
    if (!job_writes(job) && !hub->options.shared)
        return;
    if (!hub->failing)
        hub->failing_since_ms = hub_now_ms(hub);
    hub->failing = true;
    // A table that is retrying is probe enough.
    if (job_writes(job))
        hub->expired_ms = hub_now_ms(hub);
}

void housekeeping_done(Hub *hub, Job *job) {
    hub->expiring = false;
    hub->expired_ms = hub_now_ms(hub);
    memcpy(hub->expired_to, job->code, sizeof hub->expired_to);
    job_free(job);
}

int64_t hub_failing_ms(const Hub *hub) {
    return hub->failing ? hub_now_ms(hub) - hub->failing_since_ms : -1;
}
