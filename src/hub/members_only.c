// Sockets and requests from an address that may try no more codes. A member gets in as ever. Anyone
// else is treated the same whether or not the room exists, and no room is loaded for them.
#include "base/memory.h"
#include "hub/internal.h"
#include "protocol/message.h"

#include <stdlib.h>
#include <string.h>

static void decide_call(Hub *hub, const char *code, RoomCall *call, bool is_member) {
    if (is_member) {
        call->request.members_only = false;
        requests_begin(hub, code, call);
    } else {
        call->refusal = REFUSE_TOO_MANY_WRONG_CODES;
        requests_answer(hub, call);
    }
}

static void decide_peer(Peer *peer, bool is_member) {
    peer->check = NULL;
    peer->admission = is_member ? ADMITTED : TURNED_AWAY;
    if (is_member)
        peer_attach(peer);
}

static void decide(Hub *hub, const char *code, RoomCall *call, bool is_member) {
    if (!call->for_peer) {
        decide_call(hub, code, call, is_member);
        return;
    }
    if (call->handle)
        decide_peer(call->handle, is_member);
    free(call);
}

void members_only_check(Hub *hub, const char *code, RoomCall *call) {
    const Room *room = hub_peek(hub, code);
    if (room)
        decide(hub, code, call, room_member_of(room, &call->viewer) != NULL);
    else
        hub_submit(hub, job_new(JOB_PEEK, code), call);
}

// Whoever's token is anywhere in the room's latest game has been inside and knows the code, so the
// records need not be read, which would be work that anyone could ask for without limit.
void members_only_peek_done(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    decide(hub, job->code, call,
           job->status == STORE_OK && job->records.size &&
               strstr(job->records.data, call->viewer.token_hash));
    job_free(job);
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
        peer->viewer = viewer_make(message.token, message.language);
        peer->check = must_alloc(sizeof(RoomCall));
        *peer->check = (RoomCall){
            .handle = peer, .for_peer = true, .request.members_only = true, .viewer = peer->viewer};
        members_only_check(peer->hub, peer->code, peer->check);
    }
    message_free(&message);
}

bool hub_has_turned_away(const Peer *peer) {
    return peer->admission == TURNED_AWAY;
}
