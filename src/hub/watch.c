// Keeping an eye on the journal: for an operator's command that has changed it from outside, for
// the number of open reports, and for what has expired of the lists beside the rooms.
#include "hub/internal.h"

enum { ALERT_PERIOD_MS = 500, CALM_PERIOD_MS = 5000, TIDY_PERIOD_MS = 60 * 60 * 1000 };

// The check goes out with the room's next tick. If it fails, everybody reconnects to what is true.
void watch_note_amended(LiveRoom *live) {
    live->may_be_amended = live->check_due = true;
}

static void drop_job(Hub *hub, Job *job) {
    (void)hub;
    job_free(job);
}

static void on_expired(Hub *hub, Job *job) {
    hub->watch.is_due |= job->status == STORE_OK;
    job_free(job);
}

static void tidy(Hub *hub, int64_t oldest_report_s) {
    int64_t expiry_s = hub_time_s(hub) - (int64_t)REPORT_KEEP_DAYS * DAY_S;
    hub->watch.tidy_due_ms = hub_now_ms(hub) + TIDY_PERIOD_MS;
    if (hub->watch.open_reports && oldest_report_s < expiry_s)
        hub_submit(hub, QUERY(QUERY_EXPIRE_REPORTS, DIGITS(expiry_s)), on_expired, NULL);
    hub_submit(hub, QUERY(QUERY_EXPIRE_KEPT, NULL), drop_job, NULL);
}

static void take_news(Hub *hub, const Query *news) {
    Watch *watch = &hub->watch;
    watch->open_reports = query_number(news, 0, 0);
    bool has_changed = query_number(news, 0, 2) != watch->version;
    watch->version = query_number(news, 0, 2);
    for (int slot = 0; slot < HUB_SLOTS && has_changed; slot++)
        for (LiveRoom *live = LIST_FIRST(&hub->slots[slot]); live; live = LIST_NEXT(live, in_slot))
            watch_note_amended(live);
    if (hub_now_ms(hub) >= watch->tidy_due_ms)
        tidy(hub, query_number(news, 0, 1));
}

static void on_watched(Hub *hub, Job *job) {
    hub->watch.has_job = false;
    if (job->status == STORE_OK)
        take_news(hub, &job->query);
    job_free(job);
}

// Nodes that share a journal check their rooms anyway, so they need only the count.
void watch_tick(Hub *hub) {
    Watch *watch = &hub->watch;
    int64_t period_ms = hub->room_count && !hub->options.shared ? ALERT_PERIOD_MS : CALM_PERIOD_MS;
    if (!hub->options.watched || watch->has_job || hub->failing ||
        (!watch->is_due && hub_now_ms(hub) - watch->asked_ms < period_ms))
        return;
    watch->has_job = true;
    watch->is_due = false;
    watch->asked_ms = hub_now_ms(hub);
    hub_submit(hub, QUERY(QUERY_WATCH, NULL), on_watched, NULL);
}
