// The door into a room, and its clock.
#include "base/memory.h"
#include "room/internal.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

Room *room_new(const char *code, RoomPorts ports) {
    Room *room = must_alloc(sizeof *room);
    snprintf(room->code, sizeof room->code, "%s", code);
    room->ports = ports;
    room->settings = SETTINGS_DEFAULT;
    return room;
}

void room_free(Room *room) {
    if (!room)
        return;
    room->viewers = NULL;
    while (room->member_count)
        members_apply_depart(room, room->members[0]->id);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        sheet_wipe(&room->seats[seat].sheet);
        bot_reset(&room->seats[seat].bot);
        free(room->seats[seat].last_name);
    }
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        face_free(room->holder[letter]);
    talk_free(room);
    free(room->bans);
    stock_free(room->own_deck);
    free(room->members);
    free(room->seen.cards);
    free(room);
}

Viewer viewer_make(const uint8_t token[TOKEN_BYTES], const char *language) {
    Viewer viewer = {0};
    uint8_t hash[TOKEN_HASH_DIGITS / 2];
    crypto_generichash(hash, sizeof hash, token, TOKEN_BYTES, NULL, 0);
    sodium_bin2hex(viewer.token_hash, sizeof viewer.token_hash, hash, sizeof hash);
    snprintf(viewer.language, sizeof viewer.language, "%s", language);
    return viewer;
}

int viewer_seat(const Viewer *viewer) {
    return viewer->member ? viewer->member->seat : NO_SEAT;
}

int room_ink_tag(const Room *room) {
    return (room->game_number % 256 * (ROUND_COUNT + 1) + room->game.round) % 256;
}

bool room_clock_runs(const Room *room) {
    return !room->paused && !room->stalled &&
           (seats_present(room) || waiting_phones_may_be_dark(room));
}

static void record_ink(Room *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Bytes *log = &room->seats[seat].sheet.log;
        size_t *recorded = &room->seats[seat].ink_recorded;
        if (*recorded == log->size)
            continue;
        Record record = {
            .type = RECORD_INK,
            .at_ms = room->clock_ms,
            .seat = seat,
            .offset = (int)*recorded,
            .ink = (const uint8_t *)log->data + *recorded,
            .ink_size = log->size - *recorded,
        };
        *recorded = log->size;
        room->ports.record(room->ports.context, &record);
    }
}

void room_emit(Room *room, Record record) {
    // Ink goes first: a move may freeze or wipe the sheet that it belongs to.
    record_ink(room);
    record.at_ms = room->clock_ms;
    if (room->command && room->sender->member) {
        record.by = room->sender->member->id;
        record.n = room->command->n;
    }
    // Handed out before it is applied, which may free what it points to.
    room->ports.record(room->ports.context, &record);
    bool applied = room_apply(room, &record);
    assert(applied);
    (void)applied;
    // A guest's guess is answered to its sender alone, and no view shows a mark.
    room->changed |= record.type != RECORD_GUEST_GUESS && !record_is_mark(&record);
}

void room_emit_move(Room *room, RecordType type, Move move) {
    room_emit(room, (Record){.type = type, .move = move});
}

static Refusal connect_viewer(Room *room, Viewer *viewer) {
    if (room_has_banned(room, viewer->token_hash))
        return REFUSE_BANNED;
    if (room->viewer_count >= SEAT_COUNT + AUDIENCE_MAX + VISITORS_MAX &&
        !room_member_of(room, viewer))
        return REFUSE_ROOM_FULL;
    for (Viewer *older = room->viewers; older; older = older->next)
        if (strcmp(older->token_hash, viewer->token_hash) == 0)
            older->ousted = REFUSE_REPLACED;
    viewer->next = room->viewers;
    room->viewers = viewer;
    room->viewer_count++;
    members_bind(room);
    return ACCEPTED;
}

static void disconnect_viewer(Room *room, Viewer *viewer) {
    Viewer **link = &room->viewers;
    while (*link != viewer)
        link = &(*link)->next;
    *link = viewer->next;
    room->viewer_count--;
    members_bind(room);
    viewer->member = NULL;
}

Refusal room_check_ink(const Room *room, const Viewer *viewer) {
    if (viewer_seat(viewer) == NO_SEAT)
        return REFUSE_NOT_SEATED;
    if (room->settings.paper)
        return REFUSE_PAPER_MODE;
    Refusal refusal = game_check_drawing(&room->game, viewer_seat(viewer));
    if (refusal)
        return refusal;
    return room->paused || room->stalled ? REFUSE_PAUSED : ACCEPTED;
}

static Refusal take_ink(Room *room, const Viewer *viewer, const InkBatch *ink) {
    if (viewer_seat(viewer) == NO_SEAT)
        return REFUSE_NOT_SEATED;
    if (ink->tag != room_ink_tag(room))
        return REFUSE_STALE;
    Sheet *sheet = &room->seats[viewer_seat(viewer)].sheet;
    // A repeat is harmless even after the drawing has frozen.
    if (sheet_has(sheet, ink->offset, ink->data, ink->size))
        return ACCEPTED;
    Refusal refusal = room_check_ink(room, viewer);
    return refusal ? refusal : sheet_write(sheet, ink->offset, ink->data, ink->size);
}

static void finish_loading(Room *room) {
    // The time that the room was not loaded is nobody's absence.
    for (int i = 0; i < room->member_count; i++) {
        room->members[i]->away_since_ms = room->now_ms;
        room->members[i]->expected = !room->members[i]->bot;
    }
    if (room->game_number == 0)
        play_open_game(room);
}

static Refusal dispatch(Room *room, const Input *input) {
    switch (input->kind) {
    case INPUT_LOADED:
        finish_loading(room);
        break;
    case INPUT_CONNECT:
        return connect_viewer(room, input->viewer);
    case INPUT_DISCONNECT:
        disconnect_viewer(room, input->viewer);
        break;
    case INPUT_COMMAND:
        return commands_handle(room, input->viewer, input->command);
    case INPUT_REQUEST:
        return commands_handle_request(room, input->viewer, input->command);
    case INPUT_INK:
        return take_ink(room, input->viewer, &input->ink);
    case INPUT_TIME:
        break;
    case INPUT_BOTS:
        bots_take_turns(room, input->on);
        break;
    case INPUT_RECORD_INK:
        record_ink(room);
        break;
    case INPUT_STALL:
        room->stalled = input->on;
        room->changed = true;
        break;
    }
    return ACCEPTED;
}

// Draws the consequences of whatever has happened, or of the time alone.
static void settle(Room *room) {
    if (room->stalled)
        return;
    reclaim_settle(room);
    people_settle(room);
    claims_settle(room);
    // Before, so that the table does not wait for them, and after, for the phase that may follow.
    bots_settle(room);
    waiting_settle(room);
    bots_settle(room);
}

Refusal room_handle(Room *room, const Input *input, int64_t now_ms) {
    assert(now_ms >= room->now_ms);
    bool due = input->kind != INPUT_LOADED && now_ms >= room->deadline_ms;
    if (room_clock_runs(room))
        room->clock_ms += now_ms - room->now_ms;
    room->now_ms = now_ms;
    if (due) {
        // A deadline comes before an input that arrives after it, however late the tick is.
        room->changed = true;
        settle(room);
    }

    Refusal refusal = dispatch(room, input);
    // Ink is nearly all of the traffic, and has no consequences.
    if (due || input->kind != INPUT_INK) {
        settle(room);
        room->bots_playing = bots_are_playing(room);
        room->deadline_ms = waiting_next_deadline_ms(room);
    }
    return refusal;
}
