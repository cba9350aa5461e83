// Ink on its way to viewers. It does not wait for the journal: its drawer keeps a copy.
#include "hub/internal.h"

#include <string.h>

// For all of a room's viewers together. Past it, the remaining sheets wait for the next tick.
enum { RELAY_BYTES_PER_TICK = 16 * 1024 * 1024, RESEND_BYTES_PER_TICK = 2 * 1024 * 1024 };

// No set of sheets equals it, so they are all sent again.
#define SHEETS_UNKNOWN (~(SeatSet)0)

static InkChunk chunk_of(const LiveRoom *live, Seating sheet, size_t from, size_t to) {
    const Bytes *log = room_ink(live->room, sheet.table, sheet.seat);
    return (InkChunk){sheet.seat, .data = to ? (const uint8_t *)log->data + from : NULL,
                      .size = to - from};
}

// Sheets are blank again when a round opens, and after a game's end under the same tag.
static void follow_sheets(LiveRoom *live) {
    if (live->ink_tag != room_ink_tag(live->room) || room_phase(live->room, 0) == PHASE_OVER)
        memset(live->ink_relayed, 0, sizeof live->ink_relayed);
    live->ink_tag = room_ink_tag(live->room);
}

// Only up to what the others have, because the next tick brings everyone the rest. A drawer's own
// sheet is whole: it tells them where to go on.
size_t relay_all_ink(Peer *peer) {
    LiveRoom *live = peer->live;
    follow_sheets(live);
    Seating own = room_seating(live->room, &peer->viewer);
    peer->ink_withheld = room_ink_withheld(live->room, &peer->viewer, own.table);
    SeatSet own_sheets = room_own_sheets(live->room, &peer->viewer);
    Bytes message = {0};
    bytes_add_byte(&message, (uint8_t)live->ink_tag);
    for (Seating sheet = {own.table, 0}; sheet.seat < SEAT_COUNT; sheet.seat++) {
        size_t size = own_sheets & SEAT_BIT(sheet.seat)
                          ? room_ink(live->room, own.table, sheet.seat)->size
                          : live->ink_relayed[sheet.table][sheet.seat];
        InkChunk chunk =
            chunk_of(live, sheet, 0, peer->ink_withheld & SEAT_BIT(sheet.seat) ? 0 : size);
        chunk.replaces = true;
        ink_chunk_write(&message, &chunk);
    }
    peer_send(peer, true, message.data, message.size);
    size_t size = message.size;
    bytes_free(&message);
    peer->has_ink = true;
    return size;
}

// The new ink of all tables, encoded once, and where each sheet's chunk starts in it.
typedef struct {
    Bytes *chunks;
    size_t receivers;
    size_t bytes_resent;
    size_t starts[TABLES_MAX][SEAT_COUNT + 1];
} NewInk;

static void gather_table(LiveRoom *live, int table, NewInk *ink) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        size_t size = room_ink(live->room, table, seat)->size;
        size_t *relayed = &live->ink_relayed[table][seat];
        ink->starts[table][seat] = ink->chunks->size;
        if (size <= *relayed || ink->chunks->size * ink->receivers > RELAY_BYTES_PER_TICK)
            continue;
        InkChunk chunk = chunk_of(live, (Seating){table, seat}, *relayed, size);
        ink_chunk_write(ink->chunks, &chunk);
        live->hub->metrics.ink_bytes += (int64_t)chunk.size;
        *relayed = size;
    }
    ink->starts[table][SEAT_COUNT] = ink->chunks->size;
}

// Their table's chunks, without their own and those that are withheld.
static void send_new_ink(Peer *peer, Seating own, const NewInk *ink) {
    const size_t *starts = ink->starts[own.table];
    if (own.table >= room_table_count(peer->live->room) || starts[0] == starts[SEAT_COUNT])
        return;
    Bytes *message = &peer->hub->scratch;
    bytes_clear(message);
    bytes_add_byte(message, (uint8_t)peer->live->ink_tag);
    SeatSet left_out = peer->ink_withheld | room_own_sheets(peer->live->room, &peer->viewer);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!(left_out & SEAT_BIT(seat)))
            bytes_add(message, ink->chunks->data + starts[seat], starts[seat + 1] - starts[seat]);
    if (message->size > 1)
        peer_send(peer, true, message->data, message->size);
}

static void serve(Peer *peer, NewInk *ink) {
    const Room *room = peer->live->room;
    Seating own = room_seating(room, &peer->viewer);
    // Whoever has changed tables gets its sheets after the view that says so.
    if (own.table != peer->seating.table)
        peer->has_ink = false;
    else if (room_ink_withheld(room, &peer->viewer, own.table) == peer->ink_withheld)
        send_new_ink(peer, own, ink);
    else if (ink->bytes_resent < RESEND_BYTES_PER_TICK)
        ink->bytes_resent += relay_all_ink(peer);
    else
        peer->ink_withheld = SHEETS_UNKNOWN;
}

void relay_new_ink(LiveRoom *live) {
    follow_sheets(live);
    NewInk ink;
    ink.chunks = &live->hub->shared;
    ink.receivers = ink.bytes_resent = 0;
    bytes_clear(ink.chunks);
    for (const Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        ink.receivers += peer->has_ink;
    // Each table has only its share of them.
    ink.receivers = 1 + ink.receivers / (size_t)room_table_count(live->room);
    for (int table = 0; table < room_table_count(live->room); table++)
        gather_table(live, table, &ink);
    for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
        if (peer->has_ink)
            serve(peer, &ink);
}

void relay_begin(LiveRoom *live) {
    follow_sheets(live);
    for (int table = 0; table < room_table_count(live->room); table++)
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            live->ink_relayed[table][seat] = room_ink(live->room, table, seat)->size;
}
