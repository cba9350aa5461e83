// Storing what somebody reports. Nothing about the sender goes with it.
#include "base/log.h"
#include "hub/internal.h"
#include "protocol/report.h"

static void on_filed(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    if (job->status == STORE_OK && job->query.row_count) {
        log_info("report %s is open; see kritzel reports", query_text(&job->query, 0, 0));
        hub->watch.is_due = true;
        requests_accept(hub, call);
    } else {
        requests_refuse(hub, call,
                        job->status == STORE_OK ? REFUSE_REPORTS_FULL : REFUSE_STORAGE_FAILING);
    }
    job_free(job);
}

void reports_file(Hub *hub, RoomCall *call) {
    Bytes details = {0};
    Refusal refusal = report_read(call->body.data, call->body.size, &details);
    if (refusal) {
        requests_refuse(hub, call, refusal);
        return;
    }
    char id[REPORT_ID_DIGITS + 1];
    report_id(call->code, call->game, details.data, id);
    hub_submit(hub,
               QUERY(QUERY_ADD_REPORT, id, DIGITS(hub_time_s(hub)), call->code, DIGITS(call->game),
                     details.data, DIGITS(REPORTS_MAX), DIGITS(REPORTS_PER_ROOM_MAX)),
               on_filed, call);
    bytes_free(&details);
}

static void file_on_current_game(Hub *hub, void *context, const Room *room, Refusal refusal) {
    RoomCall *call = context;
    if (refusal) {
        requests_refuse(hub, call, refusal);
        return;
    }
    call->game = room_current_game(room);
    reports_file(hub, call);
}

void reports_file_on_room(Hub *hub, RoomCall *call) {
    loading_consult(hub, call->code, false, file_on_current_game, call);
}
