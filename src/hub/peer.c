// A connection's life: its hello, its messages and its end.
#include "base/memory.h"
#include "hub/internal.h"
#include "protocol/message.h"

#include <stdlib.h>
#include <string.h>

void peer_send(Peer *peer, bool binary, const void *data, size_t size) {
    const HubPorts *ports = &peer->hub->ports;
    ports->send(ports->context, peer->connection, binary, data, size);
}

static void leave(Peer *peer) {
    LiveRoom *live = peer->live;
    LIST_REMOVE(peer, link);
    peer->live = NULL;
    live->used_ms = hub_now_ms(peer->hub);
    if (peer->inside && live->room)
        live_handle(live, &(Input){.kind = INPUT_DISCONNECT, .viewer = &peer->viewer});
}

void peer_close(Peer *peer, Refusal reason) {
    if (peer->live)
        leave(peer);
    peer->hub->ports.close(peer->hub->ports.context, peer->connection, reason);
}

void peer_attach(Peer *peer) {
    LiveRoom *live = peer->live = live_find_or_load(peer->hub, peer->code);
    if (!live) {
        peer_close(peer, REFUSE_SERVER_FULL);
        return;
    }
    LIST_INSERT_HEAD(&live->peers, peer, link);
    if (peer->greeted && live->room && !live->has_queue) {
        peer_enter(peer);
        commit_advance(live);
    }
}

static Peer *new_peer(Hub *hub, const char *code, void *connection, Admission admission) {
    Peer *peer = must_alloc(sizeof *peer);
    *peer = (Peer){
        .hub = hub, .connection = connection, .admission = admission, .seating.seat = NO_SEAT};
    snprintf(peer->code, sizeof peer->code, "%s", code);
    return peer;
}

Peer *hub_connect(Hub *hub, const char *code, void *connection) {
    Peer *peer = new_peer(hub, code, connection, ADMITTED);
    peer_attach(peer);
    return peer;
}

Peer *hub_connect_members_only(Hub *hub, const char *code, void *connection) {
    return new_peer(hub, code, connection, AWAITING_HELLO);
}

void hub_disconnect(Peer *peer) {
    if (peer->check)
        peer->check->handle = NULL;
    LiveRoom *live = peer->live;
    if (live)
        peers_take_waiting_ink(live);
    if (peer->live)
        leave(peer);
    if (live && live->room)
        commit_advance(live);
    bytes_free(&peer->next.messages);
    bytes_free(&peer->held.messages);
    sent_view_free(&peer->sent_view);
    free(peer->overview_ink);
    free(peer);
}

static void close_ousted(LiveRoom *live) {
    for (Peer *peer = LIST_FIRST(&live->peers), *next; peer; peer = next) {
        next = LIST_NEXT(peer, link);
        if (peer->viewer.ousted)
            peer_close(peer, peer->viewer.ousted);
    }
}

void peer_enter(Peer *peer) {
    LiveRoom *live = peer->live;
    Refusal refusal = live_handle(live, &(Input){.kind = INPUT_CONNECT, .viewer = &peer->viewer});
    if (refusal) {
        peer_close(peer, refusal);
        return;
    }
    peer->inside = true;
    peer->chat_id_on_entering = room_last_chat_id(live->room);
    peer->view_due = live->views_due = true;
    if (room_is_stalled(live->room))
        commit_tell_stall(peer);
    close_ousted(live);
}

// A refusal may depend on moves that are not stored yet, so it waits for them like a view. While
// the journal is failing, though, the only answer is that the game is paused.
static void refuse(Peer *peer, ErrorReply error) {
    const Room *room = peer->live->room;
    Bytes *waiting = &peer->next.messages;
    hub_count_refusal(peer->hub, error.refusal);
    if (!room || !peer->inside || (room_is_stalled(room) && error.refusal == REFUSE_PAUSED)) {
        Bytes *text = &peer->hub->scratch;
        bytes_clear(text);
        error_write(&error, text);
        peer_send(peer, false, text->data, text->size);
    } else if (waiting->size > UNSENT_BYTES_MAX) {
        peer_close(peer, REFUSE_TOO_SLOW);
    } else {
        error_write(&error, waiting);
        bytes_add_byte(waiting, '\0');
        peer->next.has_refusal = true;
        peer->live->views_due = true;
    }
}

// A client takes a pong to mean that nothing before its ping was refused, so a pong never overtakes
// a refusal. While the journal fails it has to, or the client would think the line dead.
void peer_pay_pongs(Peer *peer) {
    const Room *room = peer->live->room;
    if ((peer->next.has_refusal || peer->held.has_refusal) && !room_is_stalled(room))
        return;
    for (Bytes *text = &peer->hub->scratch; peer->pongs_owed; peer->pongs_owed--) {
        bytes_clear(text);
        pong_write(peer->version_sent, text);
        peer_send(peer, false, text->data, text->size);
    }
}

// Whole sheets that arrive at once, as after a long outage, are too much to encode in one tick.
static void record_burst_of_ink(LiveRoom *live, size_t size) {
    enum { BURST_BYTES = 64 * 1024 };
    live->ink_received += size;
    if (live->ink_received < BURST_BYTES)
        return;
    live->ink_received = 0;
    live_handle(live, &(Input){.kind = INPUT_RECORD_INK});
}

static void receive_ink(Peer *peer, const void *data, size_t size) {
    Input input = {.kind = INPUT_INK, .viewer = &peer->viewer};
    Refusal refusal = REFUSE_BAD_INK;
    if (!peer->inside)
        refusal = REFUSE_HELLO_FIRST;
    else if (size > MESSAGE_BYTES_MAX)
        refusal = REFUSE_TOO_LARGE;
    else if (ink_batch_read(&input.ink, data, size))
        refusal = room_handle(peer->live->room, &input, peer->live->room_ms);
    if (!refusal) {
        record_burst_of_ink(peer->live, size);
        return;
    }
    ErrorReply reply = {.refusal = refusal};
    Seating at = peer->inside ? room_seating(peer->live->room, &peer->viewer) : peer->seating;
    if (at.seat != NO_SEAT && refusal != REFUSE_STALE) {
        int sheet = size ? room_sheet_for(peer->live->room, &peer->viewer, *(const uint8_t *)data)
                         : NO_SEAT;
        reply.is_second_sheet = sheet != NO_SEAT && sheet != at.seat;
        reply.ink = room_ink(peer->live->room, at.table, reply.is_second_sheet ? sheet : at.seat);
    }
    refuse(peer, reply);
}

// Ink leaves a room only on its tick. If it also enters then, the room is fetched from memory once
// and not for each batch. It is taken at the room's last time, so no deadline gets ahead of it.
void peers_take_waiting_ink(LiveRoom *live) {
    for (Peer *peer = LIST_FIRST(&live->peers), *next; peer; peer = next) {
        next = LIST_NEXT(peer, link);
        size_t size = peer->waiting_ink.size;
        peer->waiting_ink.size = 0;
        if (size)
            receive_ink(peer, peer->waiting_ink.data, size);
    }
}

static bool let_ink_wait(Peer *peer, const void *data, size_t size) {
    WaitingInk *waiting = &peer->waiting_ink;
    if (!peer->inside || waiting->size || !size || size > sizeof waiting->data)
        return false;
    waiting->size = (uint8_t)size;
    memcpy(waiting->data, data, size);
    return true;
}

static Refusal greet(Peer *peer, const Message *message) {
    if (peer->greeted)
        return REFUSE_HELLO_FIRST;
    peer->greeted = true;
    peer->viewer = message->hello;
    if (peer->live->room && !peer->live->has_queue)
        peer_enter(peer);
    return ACCEPTED;
}

static Refusal obey(Peer *peer, const Message *message) {
    if (message->kind == MESSAGE_HELLO)
        return greet(peer, message);
    if (message->kind == MESSAGE_PING) {
        peer->pongs_owed++;
        peer_pay_pongs(peer);
        return ACCEPTED;
    }
    if (!peer->inside)
        return REFUSE_HELLO_FIRST;
    LiveRoom *live = peer->live;
    Refusal refusal =
        live_handle(live, &(Input){INPUT_COMMAND, &peer->viewer, .command = &message->command});
    if (refusal)
        return refusal;
    // A repeat changes nothing, but its sender is still waiting to hear.
    peer->view_due = peer->is_answer_due = live->views_due = true;
    close_ousted(live);
    return ACCEPTED;
}

static void receive_text(Peer *peer, const void *data, size_t size) {
    Message message;
    const Room *room = peer->live->room;
    Refusal refusal =
        message_read(&message, data, size, room ? room_settings(room) : &SETTINGS_DEFAULT);
    if (!refusal)
        refusal = obey(peer, &message);
    if (refusal)
        refuse(peer, (ErrorReply){refusal, message.command.n, message.wrong_field, .ink = NULL});
    message_free(&message);
}

static void receive(Peer *peer, bool binary, const void *data, size_t size) {
    if (binary)
        receive_ink(peer, data, size);
    else if (size > MESSAGE_BYTES_MAX)
        refuse(peer, (ErrorReply){.refusal = REFUSE_TOO_LARGE});
    else
        receive_text(peer, data, size);
}

void hub_receive(Peer *peer, bool binary, const void *data, size_t size) {
    if (binary && let_ink_wait(peer, data, size))
        return;
    if (peer->admission != ADMITTED) {
        members_only_receive(peer, binary, data, size);
        return;
    }
    LiveRoom *live = peer->live;
    if (!live)
        return;
    peers_take_waiting_ink(live);
    if (peer->live)
        receive(peer, binary, data, size);
    if (live->room)
        commit_advance(live);
}
