// Ink on its way to viewers. It does not wait for the journal: its drawer keeps a copy.
#include "hub/internal.h"

static InkChunk chunk_of(const LiveRoom *live, int seat, size_t from, size_t to) {
    const Bytes *log = &live->room->seats[seat].sheet.log;
    return (InkChunk){seat, .data = to ? (const uint8_t *)log->data + from : NULL,
                      .size = to - from};
}

// Sheets are wiped when a round opens, and a game's end wipes them under the same tag.
static void follow_sheets(LiveRoom *live) {
    bool new_round = live->ink_tag != room_ink_tag(live->room);
    live->ink_tag = room_ink_tag(live->room);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (new_round || live->ink_relayed[seat] > live->room->seats[seat].sheet.log.size)
            live->ink_relayed[seat] = 0;
}

// Only up to what the others have, because the next tick brings everyone the rest. A drawer's own
// sheet is whole: it tells them where to go on.
void relay_all_ink(Peer *peer) {
    LiveRoom *live = peer->live;
    follow_sheets(live);
    Bytes message = {0};
    bytes_add_byte(&message, (uint8_t)live->ink_tag);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool own = seat == viewer_seat(&peer->viewer);
        InkChunk chunk = chunk_of(
            live, seat, 0, own ? live->room->seats[seat].sheet.log.size : live->ink_relayed[seat]);
        chunk.replaces = true;
        ink_chunk_write(&message, &chunk);
    }
    peer_send(peer, true, message.data, message.size);
    bytes_free(&message);
    peer->has_ink = true;
}

void relay_new_ink(LiveRoom *live) {
    follow_sheets(live);
    // Encoded once. A drawer's message is this one with their own chunk cut out.
    Bytes *all = &live->hub->shared;
    bytes_clear(all);
    size_t starts[SEAT_COUNT + 1];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        size_t size = live->room->seats[seat].sheet.log.size;
        starts[seat] = all->size;
        if (size > live->ink_relayed[seat]) {
            InkChunk chunk = chunk_of(live, seat, live->ink_relayed[seat], size);
            ink_chunk_write(all, &chunk);
            live->hub->metrics.ink_bytes += (int64_t)chunk.size;
            live->ink_relayed[seat] = size;
        }
    }
    starts[SEAT_COUNT] = all->size;
    if (!all->size)
        return;

    Bytes *message = &live->hub->scratch;
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        int own = viewer_seat(&peer->viewer);
        size_t cut_from = own == NO_SEAT ? 0 : starts[own];
        size_t cut_to = own == NO_SEAT ? 0 : starts[own + 1];
        if (!peer->has_ink || cut_to - cut_from == all->size)
            continue;
        bytes_clear(message);
        bytes_add_byte(message, (uint8_t)live->ink_tag);
        bytes_add(message, all->data, cut_from);
        bytes_add(message, all->data + cut_to, all->size - cut_to);
        peer_send(peer, true, message->data, message->size);
    }
}
