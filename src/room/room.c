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
    room->place_count = SEAT_COUNT;
    return room;
}

void room_free(Room *room) {
    if (!room)
        return;
    while (room->member_count)
        members_apply_depart(room, room->members[room->member_count - 1]->state.id);
    game_free(room->game);
    talk_free(room);
    stock_release(room->own_deck);
    free(room->former_names);
    free(room->bans);
    free(room->members);
    free(room->seen.cards);
    free((void *)room->used.bits.data);
    free(room);
}

void viewer_set_second_language(Viewer *viewer, const char *language) {
    snprintf(viewer->second_language, sizeof viewer->second_language, "%s",
             language ? language : "");
}

Viewer viewer_make(const uint8_t token[TOKEN_BYTES], const char *language) {
    Viewer viewer = {.protocol = 1};
    uint8_t hash[TOKEN_HASH_DIGITS / 2];
    crypto_generichash(hash, sizeof hash, token, TOKEN_BYTES, NULL, 0);
    sodium_bin2hex(viewer.token_hash, sizeof viewer.token_hash, hash, sizeof hash);
    snprintf(viewer.language, sizeof viewer.language, "%s", language);
    return viewer;
}

static int count_walls(const Room *room) {
    int walls = 0;
    for (const Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        walls += viewer_is_wall(viewer);
    return walls;
}

static Refusal connect_viewer(Room *room, Viewer *viewer) {
    if (room->closed)
        return REFUSE_ROOM_CLOSED;
    if (door_has_banned(room, viewer->token_hash))
        return REFUSE_BANNED;
    int players_max = room->settings.tables ? CROWD_MAX : SEAT_COUNT;
    if (room->viewer_count >= players_max + AUDIENCE_MAX + VISITORS_MAX &&
        !room_has_member(room, viewer))
        return REFUSE_ROOM_FULL;
    for (Viewer *older = room->viewers; older; older = older->next)
        if (strcmp(older->token_hash, viewer->token_hash) == 0)
            older->ousted = REFUSE_REPLACED;
    viewer->is_wall = viewer->is_wall && count_walls(room) < WALLS_MAX;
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

static void finish_loading(Room *room) {
    // The time that the room was not loaded is nobody's absence.
    for (int i = 0; i < room->member_count; i++) {
        room->members[i]->away_since_ms = room->now_ms;
        room->members[i]->expected = true;
    }
    // The room is new, or its game has expired.
    if (!room->state.game || (room->state.playing && !room->game))
        course_open_lobby(room);
}

// From nothing secret, and the same after a restart.
static uint64_t seed_for_bots(const Room *room) {
    uint64_t seed = 0;
    for (const char *letter = room->code; *letter; letter++)
        seed = (seed + (uint8_t)*letter) * 0x9E3779B97F4A7C15U;
    return seed;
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
        return play_take_ink(room, input->viewer, &input->ink);
    case INPUT_TIME:
        break;
    case INPUT_BOTS:
        if (room->game)
            game_let_bots_play(room->game, seed_for_bots(room), input->bots_may_judge);
        break;
    case INPUT_RECORD_INK:
        if (room->game)
            game_record_ink(room->game);
        break;
    case INPUT_STALL:
        room->stalled = input->journal_fails;
        room->changes = ALL_CHANGED;
        break;
    }
    return ACCEPTED;
}

static int64_t sooner(int64_t wait_ms, int64_t other_ms) {
    return other_ms > 0 && other_ms < wait_ms ? other_ms : wait_ms;
}

static int64_t due_ms(const Room *room, int64_t wait_ms) {
    return wait_ms == NEVER ? NEVER : room->now_ms + wait_ms;
}

static void find_deadlines(Room *room) {
    int64_t wait_ms = room->game ? game_wait_ms(room->game) : NEVER;
    room->game_deadline_ms = due_ms(room, wait_ms);
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (!member->viewer && !member->state.bot &&
            (member->state.place != NO_PLACE || member->state.applicant))
            wait_ms = sooner(wait_ms, member->away_since_ms + AWAY_GRACE_MS - room->now_ms);
        wait_ms = sooner(wait_ms, reclaim_wait_ms(room, member));
        wait_ms = sooner(wait_ms, bots_wait_ms(room, member));
    }
    room->deadline_ms = due_ms(room, wait_ms);
}

// Draws the consequences of whatever has happened, or of the time alone.
static void settle(Room *room) {
    roster_tell_presence(room);
    if (!room->stalled) {
        reclaim_settle(room);
        door_settle(room);
        places_settle(room);
        host_settle(room);
        course_settle(room);
        // A lobby may have opened, with places for those who waited.
        places_settle(room);
        host_settle(room);
        bots_react(room);
    }
    room->bots_playing = room->game && game_bots_are_playing(room->game);
    changes_settle(room);
    find_deadlines(room);
    assert(room_is_sound(room));
}

Refusal room_handle(Room *room, const Input *input, int64_t now_ms) {
    assert(now_ms >= room->now_ms);
    if (room->game)
        game_pass_time(room->game, now_ms - room->now_ms);
    room->now_ms = now_ms;
    // A deadline comes before an input that arrives after it, however late the tick is.
    if (input->kind != INPUT_LOADED && now_ms >= room->deadline_ms) {
        if (!room->settings.tables || now_ms >= room->game_deadline_ms)
            room->changes = ALL_CHANGED;
        settle(room);
    }
    Refusal refusal = dispatch(room, input);
    // Ink is nearly all of the traffic, and has no consequences.
    if (input->kind != INPUT_INK && input->kind != INPUT_RECORD_INK && input->kind != INPUT_TIME)
        settle(room);
    return refusal;
}

int64_t room_deadline_ms(const Room *room) {
    return room->deadline_ms;
}

bool room_bots_are_playing(const Room *room) {
    return room->bots_playing;
}

bool room_is_closed(const Room *room) {
    return room->closed;
}

bool room_is_stalled(const Room *room) {
    return room->stalled;
}
