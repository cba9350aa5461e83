// Sockets keep their order, but get stuck, and lose what is under way when they break.
#include "base/memory.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

Frame *link_queue(Frames *frames, bool binary, const void *data, size_t size) {
    Frame *frame = must(malloc(sizeof *frame + size + 1));
    *frame = (Frame){.binary = binary, .size = size};
    memcpy(frame->data, data, size);
    frame->data[size] = '\0';
    STAILQ_INSERT_TAIL(frames, frame, next);
    return frame;
}

static Frame *take_frame(Frames *frames) {
    Frame *frame = STAILQ_FIRST(frames);
    if (frame)
        STAILQ_REMOVE_HEAD(frames, next);
    return frame;
}

static void lose(Frames *frames) {
    for (Frame *frame; (frame = take_frame(frames)); free(frame))
        world.tally->faults[FAULT_LOST]++;
}

static bool is_abandoned(const Link *link) {
    return link->client->link != link;
}

static void cut(Link *link) {
    if (link->peer)
        hub_disconnect(link->peer);
    lose(&link->up);
    lose(&link->down);
    if (!is_abandoned(link))
        link->client->link = NULL;
    bytes_free(&link->view);
    *link = (Link){0};
}

void network_cut(void) {
    for (Link *link = world.links; link < world.links + world.link_count; link++)
        if (link->client)
            cut(link);
}

Link *link_open(Client *client) {
    for (Link *link = world.links; link < world.links + world.link_count; link++) {
        if (link->client)
            continue;
        link->client = client;
        link->identity = client->identity;
        STAILQ_INIT(&link->up);
        STAILQ_INIT(&link->down);
        link->peer = hub_connect(world.hub, client->group->code, link);
        return link;
    }
    return NULL;
}

static void carry(Link *link) {
    for (Frame *frame; !link->closing && (frame = take_frame(&link->up)); free(frame))
        hub_receive(link->peer, frame->binary, frame->data, frame->size);
    for (Frame *frame; !is_abandoned(link) && (frame = take_frame(&link->down));)
        client_receive(link->client, frame);
    // The server may take a while to notice that nobody is listening.
    if (link->closing || (is_abandoned(link) && (!world.faults_on || chance(25))))
        cut(link);
}

static void drop(Link *link) {
    link->client->offline_until = world.step + roll(20);
    if (chance(50))
        cut(link);
    else if (!is_abandoned(link))
        link->client->link = NULL;
}

void network_step(void) {
    int first = roll(CLIENTS_MAX);
    for (int i = 0; i < world.link_count; i++) {
        Link *link = &world.links[(first + i) % world.link_count];
        if (!link->client || world.step < link->stuck_until)
            continue;
        if (fault_strikes(FAULT_DELAY, 15))
            link->stuck_until = world.step + 1 + roll(8);
        else if (fault_strikes(FAULT_DROP, 4))
            drop(link);
        else
            carry(link);
    }
}

bool network_is_quiet(void) {
    for (const Link *link = world.links; link < world.links + world.link_count; link++)
        if (link->client && (link->closing || is_abandoned(link) || !STAILQ_EMPTY(&link->up) ||
                             !STAILQ_EMPTY(&link->down)))
            return false;
    return true;
}
