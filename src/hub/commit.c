// Commit, then tell: nobody hears of a move until it is in the journal.
//
// A room applies each move at once, and its records collect in `next_write`. The room has at most
// one write with the store. When it has none, commit_advance submits what has collected, and at
// that very moment makes everybody's views, so they show exactly what the write holds. They are
// held back until the store is done. Moves that arrive meanwhile collect for the next write.
//
// Nothing is ever rolled back. If a write fails, the room stands still and the write is tried
// again.
#include "base/log.h"
#include "hub/internal.h"
#include "protocol/journal.h"
#include "protocol/message.h"

#include <assert.h>
#include <string.h>

// A room's own stream is started afresh once it has this many records, plus twice those it needs.
enum { SPARE_ROOM_RECORDS = 200 };

static Entry *add_entry(LiveRoom *live, int stream) {
    if (!live->next_write) {
        live->next_write = job_new(JOB_WRITE, live->code);
        live->next_write->history.epoch = live->epoch;
        live->next_write->history.seq = live->seq;
    }
    return history_add(&live->next_write->history, ++live->seq, stream);
}

// Records that follow each other in one stream share an entry, which can delete only one game.
static Entry *entry_for(LiveRoom *live, int stream) {
    const History *write = live->next_write ? &live->next_write->history : NULL;
    Entry *last = write ? &write->entries[write->entry_count - 1] : NULL;
    return last && last->stream == stream && !last->deletes ? last : add_entry(live, stream);
}

void commit_record(void *context, const Record *record) {
    LiveRoom *live = context;
    const GameRecord *in_game = record->type == RECORD_IN_GAME ? record->game.record : NULL;
    Entry *entry = entry_for(live, in_game ? record->game.number : STREAM_ROOM);
    journal_write(record, &entry->records);
    live->room_records += !in_game;
    entry->opens |= in_game && in_game->type == GAME_BEGIN;
    if (in_game && in_game->type == GAME_END) {
        memcpy(entry->key, in_game->end.key, sizeof entry->key);
        entry->finished_s = hub_time_s(live->hub);
    }
    if (record->type == RECORD_DELETE)
        entry->deletes = record->deletion.game;
}

void commit_deck(void *context, const Bytes *csv) {
    Entry *entry = add_entry(context, STREAM_DECK);
    entry->replaces = true;
    bytes_add(&entry->records, csv->data, csv->size);
}

// A game's records also say which of its players' commands are done. Once the room has left the
// game behind, they are not loaded any more, so its own stream has to say that.
static void restate_room_if_due(LiveRoom *live) {
    int game = room_current_game(live->room);
    bool has_left_game = live->stored_game && game != live->stored_game;
    live->stored_game = live->next_write->history.game = game;
    if (!has_left_game && live->room_records <= SPARE_ROOM_RECORDS + 2 * live->restated_records)
        return;
    add_entry(live, STREAM_ROOM)->replaces = true;
    live->room_records = 0;
    room_restate(live->room, commit_record, live);
    live->restated_records = live->room_records;
}

void commit_tell_stall(Peer *peer) {
    Bytes *text = &peer->hub->scratch;
    bytes_clear(text);
    storage_write(room_is_stalled(peer->live->room), text);
    peer_send(peer, false, text->data, text->size);
    peer_pay_pongs(peer);
}

static void set_stalled(LiveRoom *live, bool stalled) {
    if (room_is_stalled(live->room) == stalled)
        return;
    log_line(stalled ? LOG_LEVEL_WARN : LOG_LEVEL_INFO, "room %s %s", live->code,
             stalled ? "is paused until the journal can be written" : "plays on");
    live_handle(live, &(Input){INPUT_STALL, .journal_fails = stalled});
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->inside)
            commit_tell_stall(peer);
}

static void on_written(Hub *hub, Job *job) {
    LiveRoom *live = job->owner;
    assert(job == live->write);
    if (job->status == STORE_FAILED) {
        live->retry_ms = hub_now_ms(hub) + STORE_RETRY_MS;
        set_stalled(live, true);
        return;
    }
    if (job->kind == JOB_WRITE)
        histogram_add(&hub->metrics.commits, hub_now_ms(hub) - live->submitted_ms);
    bool stored = job->status == STORE_OK;
    job_free(job);
    live->write = NULL;
    if (!stored) {
        ownership_lost(live);
        return;
    }
    output_release(live);
    set_stalled(live, false);
    commit_advance(live);
}

void commit_retry(LiveRoom *live) {
    if (!live->retry_ms || hub_now_ms(live->hub) < live->retry_ms)
        return;
    live->retry_ms = 0;
    hub_submit(live->hub, live->write, on_written, live);
}

// The amendment has taken the next number, so what has collected meanwhile moves up by one.
void commit_amended(LiveRoom *live, bool is_stored) {
    History *next = live->next_write ? &live->next_write->history : NULL;
    live->write = NULL;
    live->epoch += is_stored;
    live->seq += is_stored;
    if (next && is_stored) {
        next->epoch++;
        next->seq++;
        for (int i = 0; i < next->entry_count; i++)
            next->entries[i].seq++;
    }
    commit_advance(live);
}

void commit_advance(LiveRoom *live) {
    if (!live->write)
        live->write = erasure_submit_waiting(live);
    bool has_output = room_changes(live->room) || live->views_due;
    if (live->write || (!has_output && !live->next_write && !live->check_due))
        return;
    // Views carry times, so the room's clock must be current.
    if (has_output)
        live_handle(live, &(Input){.kind = INPUT_TIME});
    if (live->next_write)
        restate_room_if_due(live);
    if (has_output)
        output_hold(live);

    // With nothing to write, a node still has to show that the room is its own before it speaks.
    live->write = live->next_write;
    if (!live->write && (live->check_due || output_is_held(live)))
        live->write = ownership_check(live);
    live->next_write = NULL;
    live->check_due = live->may_be_amended = false;
    live->submitted_ms = hub_now_ms(live->hub);
    if (live->write)
        hub_submit(live->hub, live->write, on_written, live);
    else
        output_release(live);
}
