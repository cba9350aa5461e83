// Requests about a finished game. Its own records say who may do what; a change then goes through
// the live room, which alone writes to the room's journal.
#include "base/log.h"
#include "hub/internal.h"
#include "protocol/gallery.h"

#include <string.h>

void archive_read(Hub *hub, const char *code, RoomCall *call) {
    Job *job = job_new(JOB_READ_GAME, code);
    snprintf(job->key, sizeof job->key, "%s", call->request.key);
    hub_submit(hub, job, call);
}

static Refusal prepare_mark(const Gallery *gallery, const RoomRequest *request, Command *command) {
    if (request->round < 1 || request->round > ROUND_COUNT || request->seat < 0 ||
        request->seat >= SEAT_COUNT)
        return REFUSE_BAD_REQUEST;
    int drawer = gallery->exhibits[request->round - 1][request->seat].drawer;
    command->type = request->kind == REQUEST_HEART ? COMMAND_HEART : COMMAND_COVER;
    command->round = request->round;
    command->seat = request->seat;
    command->member = gallery->asker_id;
    command->on = request->on;
    if (drawer == NO_MEMBER)
        return REFUSE_NO_SUCH_PILE;
    if (request->kind == REQUEST_COVER)
        return gallery->asker_hosted ? ACCEPTED : REFUSE_NOT_HOST;
    if (gallery->asker_id == NO_MEMBER)
        return REFUSE_NOT_JOINED;
    return drawer == gallery->asker_id ? REFUSE_OWN_PILE : ACCEPTED;
}

static Refusal consult(const Job *job, RoomCall *call) {
    if (job->status != STORE_OK)
        return job->status == STORE_MISSING ? REFUSE_NO_SUCH_GAME : REFUSE_STORAGE_FAILING;
    Gallery gallery;
    int bad_line = gallery_read(&gallery, job->code, &job->records, &call->viewer);
    call->command = (Command){COMMAND_DELETE_GAME, .game = job->game, .on = gallery.asker_hosted};
    Refusal refusal = ACCEPTED;
    if (bad_line) {
        log_error("room %s is damaged at record %d of game %d", job->code, bad_line, job->game);
        refusal = REFUSE_ROOM_DAMAGED;
    } else if (call->request.kind == REQUEST_SHOW_GAME) {
        gallery_write(&gallery, job->finished_s, &call->json);
    } else if (call->request.kind != REQUEST_DELETE_GAME) {
        refusal = prepare_mark(&gallery, &call->request, &call->command);
    }
    gallery_free(&gallery);
    return refusal;
}

void archive_done(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    call->refusal = consult(job, call);
    if (call->refusal || call->request.kind == REQUEST_SHOW_GAME)
        requests_answer(hub, call);
    else
        requests_enter(hub, job->code, call);
    job_free(job);
}
