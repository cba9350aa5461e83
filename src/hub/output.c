// What a room has to tell its peers: views, refusals and talk. It is made when a write is
// submitted, and sent when that is done (commit.c).
#include "hub/internal.h"
#include "protocol/message.h"

#include <string.h>

// Views for a large audience, or for many tables, would hold up every other room. So only some are
// made at once, in laps. Each table has to be encoded for each language, which is most of the work.
enum { VIEWS_AT_ONCE = 40, TABLES_AT_ONCE = 16 };

static void hold_view(Peer *peer, Views *made) {
    const LiveRoom *live = peer->live;
    Seating seating = room_seating(live->room, &peer->viewer);
    Phase phase = room_phase(live->room, seating.table);
    peer->has_overview = room_gives_overview(live->room, &peer->viewer);
    views_write(made, peer, &peer->held.messages);
    bytes_add_byte(&peer->held.messages, '\0');
    peer->held.has_view = true;
    peer->held.version = live->seq;
    peer->view_due = peer->is_answer_due = false;
    peer->has_had_view = true;

    // A drawer's own sheet is not relayed to them, so whoever gains or loses one needs all ink
    // again. So does a viewer who hears of a round only in play, having dropped its ink until now.
    int ink_tag = room_ink_tag(live->room);
    bool has_moved = seating.seat != peer->seating.seat || seating.table != peer->seating.table;
    if ((has_moved || ink_tag != peer->ink_tag) && (phase == PHASE_PLAY || phase == PHASE_RESULT))
        peer->has_ink = false;
    peer->seating = seating;
    peer->ink_tag = ink_tag;
    peer->step = room_step(live->room, seating.table);
}

static bool is_in_audience(const Peer *peer) {
    return peer->seating.seat == NO_SEAT &&
           room_seating(peer->live->room, &peer->viewer).seat == NO_SEAT;
}

// First those whom this lap has not reached, and then, if there is time, the next lap begins.
// Returns how many it has served.
static int hold_some_views(LiveRoom *live, bool for_audience, Views *made) {
    int *lap = for_audience ? &live->audience_lap : &live->player_lap;
    int tables_max = made->tables_encoded + TABLES_AT_ONCE;
    int served = 0;
    for (int pass = 0; pass < 2; pass++) {
        *lap += pass;
        for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
            if (!peer->view_due || peer->lap == *lap || is_in_audience(peer) != for_audience)
                continue;
            peer->lap = *lap;
            hold_view(peer, made);
            if (++served == VIEWS_AT_ONCE || made->tables_encoded >= tables_max)
                return served;
        }
    }
    return served;
}

static void hold_audience_views(LiveRoom *live, Views *made) {
    int64_t now_ms = hub_now_ms(live->hub);
    if (now_ms - live->audience_served_ms >= HUB_TICK_MS * HUB_SLOTS &&
        hold_some_views(live, true, made))
        live->audience_served_ms = now_ms;
}

static void hold_chat(Peer *peer) {
    const Room *room = peer->live->room;
    int last_id = room_last_chat_id(room);
    if (peer->chat_id < last_id - CHAT_LINES_KEPT)
        peer->chat_id = last_id - CHAT_LINES_KEPT;
    while (peer->chat_id < last_id) {
        const ChatLine *line = room_chat_line(room, ++peer->chat_id);
        if (!room_is_heard_by(room, line, &peer->viewer))
            continue;
        chat_write(line, line->id <= peer->chat_id_on_entering, &peer->held.messages);
        bytes_add_byte(&peer->held.messages, '\0');
    }
}

// A crowd that comes back at once needs every avatar each, which takes some ticks.
static void hold_avatars(LiveRoom *live) {
    enum { BYTES_AT_ONCE = 192 * 1024, BYTES_PER_MESSAGE = 256 };
    size_t spent = 0;
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        Avatar avatar;
        while (peer->inside && peer->viewer.protocol > 1 &&
               room_next_avatar(live->room, &peer->viewer, &peer->avatars_known, &avatar)) {
            avatar_write(&avatar, &peer->held.messages);
            bytes_add_byte(&peer->held.messages, '\0');
            spent += BYTES_PER_MESSAGE + avatar.ink.size;
            live->views_due |= spent > BYTES_AT_ONCE;
            if (spent > BYTES_AT_ONCE)
                return;
        }
    }
}

// A large write has taken its time to encode, so whatever can wait does so until the next tick.
static bool has_time_to_spare(const LiveRoom *live) {
    enum { LARGE_WRITE_BYTES = 16 * 1024 };
    size_t size = 0;
    for (int i = 0; live->next_write && i < live->next_write->history.entry_count; i++)
        size += live->next_write->history.entries[i].records.size;
    return size < LARGE_WRITE_BYTES;
}

// An overview is large and changes with every move at any table, so it waits for its turn.
void output_tick(LiveRoom *live, int64_t now_ms) {
    if (!live->overview_due || now_ms - live->overview_served_ms < OVERVIEW_PERIOD_MS)
        return;
    live->overview_due = false;
    live->overview_served_ms = now_ms;
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->has_overview)
            peer->view_due = live->views_due = true;
}

static bool is_out_of_date(Peer *peer, Changes changes) {
    const Room *room = peer->live->room;
    Seating seating = room_seating(room, &peer->viewer);
    bool has_overview = room_gives_overview(room, &peer->viewer);
    peer->live->overview_due |= has_overview && changes;
    if (seating.table != peer->seating.table || has_overview != peer->has_overview)
        return true;
    // A desk's buttons name the step, so it must not lag in that.
    if (has_overview && seating.seat == NO_SEAT)
        return room_step(room, seating.table) != peer->step;
    return room_view_is_among(room, &peer->viewer, changes);
}

void output_hold(LiveRoom *live) {
    Changes changes = room_take_changes(live->room);
    requests_advance(live, CALL_EXECUTED);
    Views made = {0};
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        peer->held = peer->next;
        peer->next = (Outbox){0};
        peer->view_due |= peer->inside && is_out_of_date(peer, changes);
        // A first view never waits, and neither does a player's or a desk's answer.
        bool is_urgent = peer->is_answer_due && (peer->has_overview || !is_in_audience(peer));
        if (peer->view_due && (is_urgent || !peer->has_had_view))
            hold_view(peer, &made);
    }
    hold_some_views(live, false, &made);
    live->views_due = !has_time_to_spare(live);
    if (!live->views_due && made.tables_encoded < TABLES_AT_ONCE)
        hold_audience_views(live, &made);
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        live->views_due |= peer->view_due;
        if (peer->inside)
            hold_chat(peer);
    }
    if (has_time_to_spare(live))
        hold_avatars(live);
    views_free(&made);
}

bool output_is_held(const LiveRoom *live) {
    for (const Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->held.messages.size)
            return true;
    return !LIST_EMPTY(&live->calls);
}

void output_release(LiveRoom *live) {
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
        if (held.has_view && peer->has_overview)
            overview_ink_follow(peer, peer->ink_tag);
        if (held.has_view && !peer->has_ink)
            relay_all_ink(peer);
        peer_pay_pongs(peer);
    }
}
