// Requests about a finished game. Its records are read by key and played into a room of their own,
// which nobody can enter.
#include "base/log.h"
#include "hub/internal.h"
#include "protocol/journal.h"

#include <string.h>

void archive_read(Hub *hub, const char *code, RoomCall *call) {
    Job *job = job_new(JOB_READ_GAME, code);
    snprintf(job->key, sizeof job->key, "%s", call->request.key);
    hub_submit(hub, job, call);
}

static bool replay(void *room, const Record *record) {
    return room_apply(room, record);
}

static Refusal consult(const Job *job, RoomCall *call) {
    if (job->status != STORE_OK)
        return job->status == STORE_MISSING ? REFUSE_NO_SUCH_GAME : REFUSE_STORAGE_FAILING;
    Room *past = room_new(job->code, (RoomPorts){0});
    int bad_line = journal_read(job->records.data, job->records.size, replay, past);
    const Member *member = room_member_of(past, &call->viewer);
    call->game = job->game;
    call->was_host = member && member->id == past->host;
    room_free(past);
    if (bad_line)
        log_error("room %s is damaged at record %d of game %d", job->code, bad_line, job->game);
    return bad_line ? REFUSE_ROOM_DAMAGED : ACCEPTED;
}

void archive_done(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    call->refusal = consult(job, call);
    if (call->refusal)
        requests_answer(hub, call);
    else
        requests_enter(hub, job->code, call);
    job_free(job);
}
