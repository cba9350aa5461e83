// The list of members, their places, and which connection is whose.
#include "base/memory.h"
#include "base/name.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

Member *members_find(const Room *room, int id) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->state.id == id)
            return room->members[i];
    return NULL;
}

// Such an applicant shares the name of the person whose place they ask for.
static bool asks_under_that_name(const Member *member) {
    return member->state.applicant && !member_is_waiting(member);
}

const Member *members_find_name(const Room *room, const char *name) {
    char *look = name_look(name);
    const Member *found = NULL;
    for (int i = 0; i < room->member_count && !found; i++)
        if (!asks_under_that_name(room->members[i]) && strcmp(room->members[i]->look, look) == 0)
            found = room->members[i];
    free(look);
    return found;
}

// The first digit spares a full audience most of its string comparisons.
static bool is_token_of(const Member *member, const Viewer *viewer) {
    return viewer->token_hash[0] == member->state.token_hash[0] &&
           strcmp(viewer->token_hash, member->state.token_hash) == 0;
}

Member *members_find_token(const Room *room, const Viewer *viewer) {
    for (int i = 0; i < room->member_count; i++)
        if (is_token_of(room->members[i], viewer))
            return room->members[i];
    return NULL;
}

bool room_has_member(const Room *room, const Viewer *viewer) {
    return members_find_token(room, viewer) != NULL;
}

static Viewer *find_viewer(const Room *room, const Member *member) {
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        if (!viewer->ousted && is_token_of(member, viewer))
            return viewer;
    return NULL;
}

// A connection belongs to the member who has its token. Call it when either side has changed.
void members_bind(Room *room) {
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        viewer->member = NULL;
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        Viewer *viewer = find_viewer(room, member);
        if (!viewer != !member->viewer) {
            member->away_since_ms = room->now_ms;
            changes_note_member(room, member);
        }
        member->viewer = viewer;
        member->expected &= !viewer;
        if (viewer)
            viewer->member = member;
    }
}

static Member *add_member(Room *room, int id) {
    Member *member = must_alloc(sizeof *member);
    member->state.place = NO_PLACE;
    member->away_since_ms = room->now_ms;
    room->members = must_grow(room->members, room->member_count, sizeof(Member *));
    room->members[room->member_count++] = member;
    if (id > room->state.last_member_id)
        room->state.last_member_id = id;
    return member;
}

bool members_apply(Room *room, const MemberState *state) {
    Member *member = members_find(room, state->id);
    const Member *sitting = state->place == NO_PLACE ? NULL : room->places[state->place];
    if ((sitting && sitting != member) ||
        (state->place != NO_PLACE && (state->reclaims != NO_PLACE || state->applicant)))
        return false;
    if (!member)
        member = add_member(room, state->id);
    if (member->state.place != NO_PLACE)
        room->places[member->state.place] = NULL;
    if (state->place != NO_PLACE)
        room->places[state->place] = member;
    if (state->place >= room->place_count)
        room->place_count = state->place + 1;
    // Their new neighbours may not have it.
    if (room->settings.tables && member->avatar.size && member->state.place != state->place)
        member->avatar_serial = ++room->avatar_serial;
    if (strcmp(member->state.name, state->name) != 0) {
        free(member->look);
        member->look = name_look(state->name);
    }
    bool new_token = strcmp(member->state.token_hash, state->token_hash) != 0;
    member->state = *state;
    if (new_token)
        members_bind(room);
    return true;
}

bool members_apply_depart(Room *room, int id) {
    int at = 0;
    while (at < room->member_count && room->members[at]->state.id != id)
        at++;
    if (at == room->member_count)
        return false;
    Member *member = room->members[at];
    if (member->state.place != NO_PLACE)
        room->places[member->state.place] = NULL;
    room->member_count--;
    memmove(&room->members[at], &room->members[at + 1],
            (room->member_count - at) * sizeof(Member *));
    if (member->viewer)
        member->viewer->member = NULL;
    bytes_free(&member->avatar);
    free(member->look);
    free(member);
    return true;
}

bool member_is_guest(const Room *room, const Member *member) {
    return member->state.place == NO_PLACE && !member->state.applicant &&
           !member_is_host(room, member);
}

bool member_is_waiting(const Member *member) {
    return member->state.applicant && member->state.reclaims == NO_PLACE;
}

bool member_is_host(const Room *room, const Member *member) {
    return member && member->state.id == room->state.host;
}

bool member_is_long_away(const Room *room, const Member *member) {
    return !member->viewer && !member->state.bot &&
           room->now_ms - member->away_since_ms >= AWAY_GRACE_MS;
}

// In the lobby, places are tables of six in their order. Whoever guesses along is spread over the
// tables, so that none has the whole audience.
Seating member_seating(const Room *room, const Member *member) {
    int place = member ? member->state.place : NO_PLACE;
    if (place != NO_PLACE && !room->game)
        return (Seating){place / SEAT_COUNT, place % SEAT_COUNT};
    Seating seating = place == NO_PLACE ? (Seating){0, NO_SEAT} : game_seating(room->game, place);
    if (seating.seat == NO_SEAT && member && !member->state.applicant &&
        !member_is_host(room, member))
        seating.table = member->state.id % room_table_count(room);
    return seating;
}

Seating room_seating(const Room *room, const Viewer *viewer) {
    return member_seating(room, viewer->member);
}

int members_count_bots(const Room *room) {
    int count = 0;
    for (int place = 0; place < room->place_count; place++)
        count += room->places[place] && room->places[place]->state.bot;
    return count;
}

int members_count_people(const Room *room) {
    int count = 0;
    for (int place = 0; place < room->place_count; place++)
        count += room->places[place] && !room->places[place]->state.bot;
    return count;
}
