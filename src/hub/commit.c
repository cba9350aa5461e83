// Commit, then tell. A room has at most one write in flight. Views are made at the moment a write
// is submitted, so they show exactly what it stores, and are held until it is done. Nothing is
// rolled back: a failed write is tried again while the room stands still.
#include "base/log.h"
#include "hub/internal.h"
#include "protocol/journal.h"
#include "protocol/message.h"
#include "protocol/view.h"

#include <string.h>

void commit_record(void *context, const Record *record) {
    LiveRoom *live = context;
    if (!live->next_write) {
        live->next_write = job_new(JOB_WRITE, live->code);
        live->next_write->epoch = live->epoch;
        live->next_write->seq = live->seq;
    }
    Job *job = live->next_write;
    int game = record->type == RECORD_OPEN || record_is_mark(record) ? record->game
                                                                     : live->room->game_number;
    Entry *entry = job->entry_count ? &job->entries[job->entry_count - 1] : NULL;
    if (!entry || entry->game != game || entry->deletes) {
        entry = job_add_entry(job, ++live->seq, game);
        entry->opens = record->type == RECORD_OPEN;
    }
    journal_write(record, &entry->records);
    if (record->type == RECORD_END) {
        snprintf(entry->key, sizeof entry->key, "%s", record->key);
        entry->finished_s = hub_time_s(live->hub);
    }
    if (record->type == RECORD_DELETE)
        entry->deletes = record->game;
}

static void hold_view(Peer *peer) {
    LiveRoom *live = peer->live;
    Bytes *table = &peer->hub->shared;
    if (!table->size)
        view_write_table(live->room, live->seq, peer->hub->options.clock_rate, table);
    bytes_add(&peer->held.messages, table->data, table->size);
    view_write_you(live->room, &peer->viewer, &peer->held.messages);
    bytes_add_byte(&peer->held.messages, '\0');
    peer->held.has_view = true;
    peer->held.version = live->seq;
    peer->view_due = false;
    // A drawer's own sheet is not relayed to them, so whoever gains or loses one starts afresh. So
    // does a viewer who hears of a round only in play, having dropped its ink until now.
    bool in_audience = viewer_seat(&peer->viewer) == NO_SEAT;
    int ink_tag = room_ink_tag(live->room);
    Phase phase = live->room->game.phase;
    if ((in_audience != peer->in_audience || ink_tag != peer->ink_tag) &&
        (phase == PHASE_PLAY || phase == PHASE_RESULT))
        peer->has_ink = false;
    peer->in_audience = in_audience;
    peer->ink_tag = ink_tag;
}

static void hold_chat(Peer *peer) {
    const Room *room = peer->live->room;
    if (peer->chat_id < room->last_chat_id - CHAT_LINES_KEPT)
        peer->chat_id = room->last_chat_id - CHAT_LINES_KEPT;
    while (peer->chat_id < room->last_chat_id) {
        const ChatLine *line = &room->chat[++peer->chat_id % CHAT_LINES_KEPT];
        if (line->kind == CHAT_UNSAID)
            continue;
        chat_write(line, line->id <= peer->chat_id_on_entering, &peer->held.messages);
        bytes_add_byte(&peer->held.messages, '\0');
    }
}

static void hold_output(LiveRoom *live) {
    bool changed = live->room->changed;
    live->room->changed = live->views_due = false;
    bytes_clear(&live->hub->shared);
    requests_advance(live, CALL_EXECUTED);
    // A large audience makes views dear, so it gets at most one a tick.
    int64_t now_ms = hub_now_ms(live->hub);
    bool audience_turn = now_ms - live->audience_served_ms >= HUB_TICK_MS * HUB_SLOTS;

    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        peer->held = peer->next;
        peer->next = (Outbox){0};
        peer->view_due |= changed && peer->inside;
        if (!peer->view_due)
            continue;
        bool in_audience = peer->in_audience && viewer_seat(&peer->viewer) == NO_SEAT;
        if (in_audience && !audience_turn) {
            live->views_due = true;
            continue;
        }
        if (in_audience)
            live->audience_served_ms = now_ms;
        hold_view(peer);
    }
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->inside)
            hold_chat(peer);
}

static void release_output(LiveRoom *live) {
    requests_advance(live, CALL_HELD);
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        Outbox held = peer->held;
        peer->held = (Outbox){0};
        for (size_t at = 0, size; at < held.messages.size; at += size + 1) {
            size = strlen(held.messages.data + at);
            peer_send(peer, false, held.messages.data + at, size);
        }
        bytes_free(&held.messages);
        if (held.has_view)
            peer->version_sent = held.version;
        if (held.has_view && !peer->has_ink)
            relay_all_ink(peer);
    }
}

static bool holds_output(const LiveRoom *live) {
    for (const Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->held.messages.size)
            return true;
    return !LIST_EMPTY(&live->calls);
}

void commit_pump(LiveRoom *live) {
    bool has_output = live->room->changed || live->views_due;
    if (live->write || (!has_output && !live->next_write && !live->check_due))
        return;
    if (has_output) {
        // Views carry times, so the room's clock must be current.
        live_handle(live, &(Input){.kind = INPUT_TIME});
        hold_output(live);
    }
    live->write = live->next_write;
    if (!live->write && (live->check_due || holds_output(live)))
        live->write = ownership_check(live);
    live->next_write = NULL;
    live->check_due = false;
    live->submitted_ms = hub_now_ms(live->hub);
    if (live->write)
        hub_submit(live->hub, live->write, live);
    else
        release_output(live);
}

void commit_tell_stall(Peer *peer) {
    const char *text = peer->live->room->stalled ? "{\"type\":\"storage\",\"failing\":true}"
                                                 : "{\"type\":\"storage\",\"failing\":false}";
    peer_send(peer, false, text, strlen(text));
}

static void set_stalled(LiveRoom *live, bool stalled) {
    if (live->room->stalled == stalled)
        return;
    log_line(stalled ? LOG_LEVEL_WARN : LOG_LEVEL_INFO, "room %s %s", live->code,
             stalled ? "is paused until the journal can be written" : "plays on");
    live_handle(live, &(Input){.kind = INPUT_STALL, .on = stalled});
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->inside)
            commit_tell_stall(peer);
}

void commit_done(LiveRoom *live, Job *job) {
    if (job->status == STORE_FAILED) {
        live->retry_ms = hub_now_ms(live->hub) + STORE_RETRY_MS;
        set_stalled(live, true);
        return;
    }
    if (job->kind == JOB_WRITE)
        histogram_add(&live->hub->metrics.commits, hub_now_ms(live->hub) - live->submitted_ms);
    bool stored = job->status == STORE_OK;
    job_free(job);
    live->write = NULL;
    if (!stored) {
        ownership_lost(live);
        return;
    }
    release_output(live);
    set_stalled(live, false);
    commit_pump(live);
}
