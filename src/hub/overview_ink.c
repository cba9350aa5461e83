// Every table's ink for desks and walls. It goes less often than to players, and each is sent what
// it lacks, so one that comes late catches up over a few turns.
#include "base/memory.h"
#include "hub/internal.h"

// For one message. The sheet that goes past it is the last.
enum { BYTES_AT_ONCE = 64 * 1024 };

void overview_ink_follow(Peer *peer, int tag) {
    if (!peer->overview_ink)
        peer->overview_ink = must_alloc(sizeof(OverviewInk));
    if (peer->overview_ink->tag != tag)
        *peer->overview_ink = (OverviewInk){.tag = tag};
}

static void add_table(Peer *peer, int table, Bytes *message) {
    const Room *room = peer->live->room;
    SeatSet withheld = room_ink_withheld(room, &peer->viewer, table);
    bool is_named = false;
    for (int seat = 0; seat < SEAT_COUNT && message->size < BYTES_AT_ONCE; seat++) {
        const Bytes *log = room_ink(room, table, seat);
        size_t *sent = &peer->overview_ink->sent[table][seat];
        size_t size = withheld & SEAT_BIT(seat) ? 0 : log->size;
        if (size == *sent)
            continue;
        if (!is_named)
            ink_chunk_write(message, &(InkChunk){INK_TABLE_SEAT, false, (uint8_t[]){table}, 1});
        is_named = true;
        size_t from = size < *sent ? 0 : *sent;
        ink_chunk_write(
            message,
            &(InkChunk){seat, !from, size ? (const uint8_t *)log->data + from : NULL, size - from});
        *sent = size;
    }
}

void overview_ink_relay(LiveRoom *live, int64_t now_ms) {
    if (now_ms - live->overview_ink_served_ms <
        (int64_t)OVERVIEW_INK_PERIOD_MS * live->hub->ink_slowdown - HUB_TICK_MS)
        return;
    live->overview_ink_served_ms = now_ms;
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
        // Ink of a round that they have not heard of yet would be dropped.
        if (!peer->overview_ink || peer->overview_ink->tag != room_ink_tag(live->room) ||
            !room_gives_overview(live->room, &peer->viewer))
            continue;
        Bytes *message = &live->hub->scratch;
        bytes_clear(message);
        bytes_add_byte(message, (uint8_t)peer->overview_ink->tag);
        for (int table = 0; table < room_table_count(live->room); table++)
            add_table(peer, table, message);
        if (message->size > 1)
            peer_send(peer, true, message->data, message->size);
    }
}
