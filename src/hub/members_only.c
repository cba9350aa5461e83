// Sockets and requests from an address that may try no more codes. A member gets in as ever. Anyone
// else is treated the same whether or not the room exists, and no room is loaded for them.
#include "base/memory.h"
#include "hub/internal.h"
#include "protocol/message.h"

#include <stdlib.h>
#include <string.h>

static void decide_call(Hub *hub, RoomCall *call, bool is_member) {
    if (is_member) {
        call->request.members_only = false;
        requests_begin(hub, call);
    } else {
        requests_refuse(hub, call, REFUSE_TOO_MANY_WRONG_CODES);
    }
}

static void decide_peer(Peer *peer, bool is_member) {
    peer->check = NULL;
    peer->admission = is_member ? ADMITTED : TURNED_AWAY;
    if (is_member)
        peer_attach(peer);
}

static void decide(Hub *hub, RoomCall *call, bool is_member) {
    if (!call->for_peer) {
        decide_call(hub, call, is_member);
        return;
    }
    if (call->handle)
        decide_peer(call->handle, is_member);
    free(call);
}

// Whoever's token is anywhere in the room's records has been inside and knows the code, so they
// need not be applied, which would be work that anyone could ask for without limit.
static void on_peeked(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    const Bytes *records = &job->load.records;
    decide(hub, call,
           job->status == STORE_OK && records->size &&
               strstr(records->data, call->viewer.token_hash));
    job_free(job);
}

void members_only_check(Hub *hub, RoomCall *call) {
    const Room *room = hub_peek(hub, call->code);
    if (room)
        decide(hub, call, room_has_member(room, &call->viewer));
    else
        hub_submit(hub, job_new(JOB_PEEK, call->code), on_peeked, call);
}

void members_only_receive(Peer *peer, bool binary, const void *data, size_t size) {
    if (peer->admission != AWAITING_HELLO)
        return;
    peer->admission = TURNED_AWAY;
    if (binary || size > MESSAGE_BYTES_MAX)
        return;
    Message message;
    if (!message_read(&message, data, size, &SETTINGS_DEFAULT) && message.kind == MESSAGE_HELLO) {
        peer->admission = BEING_CHECKED;
        peer->greeted = true;
        peer->viewer = message.hello;
        peer->check = must_alloc(sizeof(RoomCall));
        *peer->check = (RoomCall){
            .handle = peer, .for_peer = true, .request.members_only = true, .viewer = peer->viewer};
        memcpy(peer->check->code, peer->code, sizeof peer->code);
        members_only_check(peer->hub, peer->check);
    }
    message_free(&message);
}

bool hub_has_turned_away(const Peer *peer) {
    return peer->admission == TURNED_AWAY;
}
