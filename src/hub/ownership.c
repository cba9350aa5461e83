// Sharing the journal with other nodes. Loading a room takes it from whichever node had it, and
// that node is not told. So a room says nothing until a write or a check has shown that it is still
// ours, and while it has sockets it keeps asking.
#include "base/log.h"
#include "hub/internal.h"

enum { COMPLAINT_PERIOD_MS = 60 * 1000 };

Job *ownership_check(const LiveRoom *live) {
    if (!live->hub->options.shared && !live->may_be_amended)
        return NULL;
    Job *job = job_new(JOB_CHECK, live->code);
    job->history.epoch = live->epoch;
    return job;
}

// Its people reconnect to what is true.
void ownership_lost(LiveRoom *live) {
    // With a file of its own, that can only be a removal or an operator's command.
    bool shared = live->hub->options.shared;
    log_info("room %s is %s", live->code, shared ? "no longer this node's" : "loaded afresh");
    live->hub->metrics.rooms_lost += shared;
    requests_start_over(live);
}

void ownership_contested(LiveRoom *live) {
    Hub *hub = live->hub;
    if (hub_now_ms(hub) >= hub->complaint_due_ms) {
        hub->complaint_due_ms = hub_now_ms(hub) + COMPLAINT_PERIOD_MS;
        log_error(
            "the proxy is wrongly configured: it sends room %s to several nodes, so the room "
            "stays where it is for now. Route /r/CODE/ by the code, as deploy/haproxy.cfg does.",
            live->code);
    }
    live_drop(live, REFUSE_WRONG_NODE);
}
