// Somebody removes their name and drawings from a finished game. Its entries are read, rewritten by
// a task, and put back unless they may have changed meanwhile. That raises the epoch, so a node
// that has the room in memory loads it afresh. A room that is in a later game holds nothing of this
// one: it stores the amendment between two writes of its own, and plays on. One request is served
// at a time.
#include "protocol/erasure.h"
#include "base/memory.h"
#include "hub/internal.h"

#include <stdlib.h>

enum { TRIES_MAX = 10 };
enum { EPOCH, CURRENT_GAME, STREAM, SEQ, RECORDS, ROOM_SEQ }; // the columns of QUERY_STREAMS

typedef struct {
    Task task;
    RoomCall *call;
    int tries;
    bool spares_room;
    Job *read;
    Job *amendment;
} Erasing;

static JobDone on_read;

static void read_streams(Hub *hub, Erasing *erasing) {
    erasing->tries++;
    hub_submit(hub, QUERY(QUERY_STREAMS, erasing->call->code, DIGITS(erasing->call->game)), on_read,
               erasing);
}

static void begin_first(Hub *hub) {
    Erasing *erasing = must_alloc(sizeof *erasing);
    erasing->call = TAILQ_FIRST(&hub->erasures);
    read_streams(hub, erasing);
}

static void finish(Hub *hub, Erasing *erasing, Refusal refusal) {
    TAILQ_REMOVE(&hub->erasures, erasing->call, queue);
    if (refusal)
        requests_refuse(hub, erasing->call, refusal);
    else
        requests_accept(hub, erasing->call);
    free(erasing);
    if (!TAILQ_EMPTY(&hub->erasures))
        begin_first(hub);
}

static void on_amended(Hub *hub, Job *job) {
    Erasing *erasing = job->owner;
    StoreStatus status = job->status;
    LiveRoom *live = live_find(hub, job->code);
    bool was_its_turn = live && live->write == job;
    job_free(job);
    if (live && !(was_its_turn && status == STORE_OK))
        watch_note_amended(live);
    if (was_its_turn)
        commit_amended(live, status == STORE_OK);
    if (status == STORE_CONFLICT && erasing->tries < TRIES_MAX)
        read_streams(hub, erasing);
    else
        finish(hub, erasing, status == STORE_OK ? ACCEPTED : REFUSE_STORAGE_FAILING);
}

Job *erasure_submit_waiting(LiveRoom *live) {
    Job *job = live->amendment;
    live->amendment = NULL;
    if (job)
        hub_submit(live->hub, job, on_amended, job->owner);
    return job;
}

static void amend(Hub *hub, Erasing *erasing) {
    Job *job = erasing->amendment;
    LiveRoom *live = live_find(hub, job->code);
    if (!erasing->spares_room || !live || !live->room || live->epoch != job->history.epoch ||
        room_is_stalled(live->room)) {
        hub_submit(hub, job, on_amended, erasing);
        return;
    }
    job->owner = erasing;
    live->amendment = job;
    commit_advance(live);
}

// They lose their name in the room too, unless that has gone on to another game, which may need it.
static void rewrite(Task *task) {
    Erasing *erasing = (Erasing *)task;
    RoomCall *call = erasing->call;
    const Query *rows = &erasing->read->query;
    bool spares_room = erasing->spares_room = query_number(rows, 0, CURRENT_GAME) > call->game;
    ErasedEntry *entries = must_alloc(rows->row_count * sizeof *entries);
    for (int row = 0; row < rows->row_count; row++) {
        bool is_rooms = query_number(rows, row, STREAM) == STREAM_ROOM;
        entries[row] = (ErasedEntry){is_rooms && spares_room ? "" : query_text(rows, row, RECORDS),
                                     .is_rooms = is_rooms};
    }
    Bytes note = {0};
    call->refusal = erasure_rewrite(entries, rows->row_count, call->viewer.token_hash, &note);
    erasing->amendment = job_new(JOB_AMEND, call->code);
    History *history = &erasing->amendment->history;
    history->epoch = query_number(rows, 0, EPOCH);
    // Any write may restate the room's own stream.
    history->seq = spares_room ? 0 : query_number(rows, 0, ROOM_SEQ);
    for (int row = 0; row < rows->row_count; row++) {
        if (entries[row].is_changed)
            history_add(history, query_number(rows, row, SEQ), (int)query_number(rows, row, STREAM))
                ->records = entries[row].rewritten;
        else
            bytes_free(&entries[row].rewritten);
    }
    if (note.size)
        history_add(history, 0, call->game)->records = note;
    free(entries);
}

static void on_rewritten(Hub *hub, Task *task) {
    Erasing *erasing = (Erasing *)task;
    job_free(erasing->read);
    if (!erasing->call->refusal && erasing->amendment->history.entry_count) {
        amend(hub, erasing);
        return;
    }
    job_free(erasing->amendment);
    finish(hub, erasing, erasing->call->refusal);
}

static void on_read(Hub *hub, Job *job) {
    Erasing *erasing = job->owner;
    if (job->status == STORE_OK && job->query.row_count) {
        erasing->read = job;
        erasing->task = (Task){.work = rewrite, .done = on_rewritten};
        hub_compute(hub, &erasing->task);
        return;
    }
    Refusal refusal = job->status == STORE_OK ? REFUSE_NO_SUCH_GAME : REFUSE_STORAGE_FAILING;
    job_free(job);
    finish(hub, erasing, refusal);
}

// Even somebody who was banned may do this.
void erasure_ask(Hub *hub, RoomCall *call) {
    if (call->asker.part.member == NO_MEMBER) {
        requests_refuse(hub, call, REFUSE_NOT_JOINED);
    } else if (call->is_ambiguous) {
        requests_refuse(hub, call, REFUSE_SEVERAL_PEOPLE);
    } else if (call->asker.part.erased) {
        requests_accept(hub, call);
    } else {
        TAILQ_INSERT_TAIL(&hub->erasures, call, queue);
        if (TAILQ_FIRST(&hub->erasures) == call)
            begin_first(hub);
    }
}
