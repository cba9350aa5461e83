// Whether the journal works. Every write says so. While they fail, a probe asks every second, so
// that health returns even when no table is playing.
#include "hub/internal.h"

enum { PROBE_PERIOD_MS = 60 * 60 * 1000, FAILING_PROBE_PERIOD_MS = 1000 };

static void on_probed(Hub *hub, Job *job) {
    hub->probing = false;
    job_free(job);
}

void health_tick(Hub *hub) {
    if (hub->probing || hub_now_ms(hub) < hub->probe_due_ms)
        return;
    hub->probing = true;
    hub_submit(hub, job_new(JOB_PROBE, ""), on_probed, NULL);
}

void health_note(Hub *hub, const Job *job) {
    // The sweep may meet a damaged page, or lack space, while the tables play on.
    if (job->kind == JOB_SURVEY || job->kind == JOB_PRUNE || job->kind == JOB_QUERY)
        return;
    int64_t now_ms = hub_now_ms(hub);
    // Whether only its room is locked, or all of them, is for the probe to say.
    if (job->is_locked_out) {
        if (hub->probe_due_ms > now_ms + FAILING_PROBE_PERIOD_MS)
            hub->probe_due_ms = now_ms;
        return;
    }
    // A node that is cut off from a shared journal may never get as far as a write.
    bool failed = job->status == STORE_FAILED;
    if (failed ? !job_writes(job) && !hub->options.shared : !job_proves_writing(job))
        return;
    if (failed && !hub->failing)
        hub->failing_since_ms = now_ms;
    // A table that is retrying is probe enough.
    if (job_writes(job) || !hub->failing)
        hub->probe_due_ms = now_ms + (failed ? FAILING_PROBE_PERIOD_MS : PROBE_PERIOD_MS);
    hub->failing = failed;
}

int64_t hub_failing_ms(const Hub *hub) {
    return hub->failing ? hub_now_ms(hub) - hub->failing_since_ms : -1;
}
