// The list of members, their seats, and which connection is whose.
#include "base/memory.h"
#include "base/name.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

Member *members_find(const Room *room, int id) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->id == id)
            return room->members[i];
    return NULL;
}

const Member *members_find_name(const Room *room, const char *name) {
    char *look = name_look(name);
    const Member *found = NULL;
    for (int i = 0; i < room->member_count && !found; i++)
        if (!room->members[i]->applicant && strcmp(room->members[i]->look, look) == 0)
            found = room->members[i];
    free(look);
    return found;
}

bool member_is_guest(const Member *member) {
    return member->seat == NO_SEAT && !member->applicant;
}

Member *room_member_of(const Room *room, const Viewer *viewer) {
    for (int i = 0; i < room->member_count; i++)
        if (strcmp(room->members[i]->token_hash, viewer->token_hash) == 0)
            return room->members[i];
    return NULL;
}

// The first digit spares a full audience most of its string comparisons.
static Viewer *find_viewer(const Room *room, const Member *member) {
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        if (viewer->token_hash[0] == member->token_hash[0] && !viewer->ousted &&
            strcmp(viewer->token_hash, member->token_hash) == 0)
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
            room->changed = true;
        }
        member->viewer = viewer;
        member->expected &= !viewer;
        if (viewer)
            viewer->member = member;
    }
}

// Readiness and countdowns were for the table as it was.
static void note_seat_change(Room *room, int seat) {
    game_apply(&room->game, &(Move){.kind = MOVE_READY, .seat = seat, .on = false});
    if (room->game.phase == PHASE_PREVIEW)
        room->countdown = (Countdown){0};
}

// Only people can back a foul (R16), but one that stands is not undone.
static void withdraw_from_fouls(Room *room, int voter) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!room_foul_stands(room, seat))
            room->seats[seat].foul &= ~SEAT_BIT(voter);
}

static void vacate(Room *room, Member *member) {
    if (member->seat == NO_SEAT)
        return;
    Seat *seat = &room->seats[member->seat];
    seat->member = NULL;
    if (room->game.phase != PHASE_LOBBY) {
        free(seat->last_name);
        seat->last_name = must_copy(member->name);
        memcpy(seat->last_token_hash, member->token_hash, sizeof seat->last_token_hash);
    }
    note_seat_change(room, member->seat);
    withdraw_from_fouls(room, member->seat);
    member->seat = NO_SEAT;
}

static Member *add_member(Room *room, int id) {
    Member *member = must_alloc(sizeof *member);
    *member = (Member){.id = id, .seat = NO_SEAT, .away_since_ms = room->now_ms};
    room->members = must_grow(room->members, room->member_count, sizeof(Member *));
    room->members[room->member_count++] = member;
    if (id > room->last_member_id)
        room->last_member_id = id;
    return member;
}

bool members_apply(Room *room, const Record *record) {
    Member *member = members_find(room, record->member);
    const Member *sitting = record->seat == NO_SEAT ? NULL : room->seats[record->seat].member;
    if (record->member == NO_MEMBER || (sitting && sitting != member) ||
        (record->applicant && record->reclaims == NO_SEAT) ||
        (record->seat != NO_SEAT && record->reclaims != NO_SEAT))
        return false;
    if (!member)
        member = add_member(room, record->member);

    if (member->seat != record->seat) {
        vacate(room, member);
        member->seat = record->seat;
        if (record->seat != NO_SEAT) {
            room->seats[record->seat].member = member;
            note_seat_change(room, record->seat);
        }
    }
    // The record may point into the member.
    Member changed = *member;
    changed.name = must_copy(record->name);
    changed.look = name_look(record->name);
    changed.reclaims = record->reclaims;
    changed.admitted = record->admitted;
    changed.applicant = record->applicant;
    changed.ack = record->ack;
    changed.bot = record->bot;
    snprintf(changed.token_hash, sizeof changed.token_hash, "%s", record->token_hash);
    snprintf(changed.language, sizeof changed.language, "%s", record->language);
    free(member->name);
    free(member->look);
    *member = changed;
    members_bind(room);
    return true;
}

bool members_apply_depart(Room *room, int id) {
    int at = 0;
    while (at < room->member_count && room->members[at]->id != id)
        at++;
    if (at == room->member_count)
        return false;
    Member *member = room->members[at];
    vacate(room, member);
    if (room->host == id)
        room->host = NO_MEMBER;
    room->member_count--;
    memmove(&room->members[at], &room->members[at + 1],
            (room->member_count - at) * sizeof(Member *));
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        if (viewer->member == member)
            viewer->member = NULL;
    free(member->name);
    free(member->look);
    free(member);
    return true;
}

Record member_record(const Member *member) {
    return (Record){
        .type = RECORD_MEMBER,
        .member = member->id,
        .token_hash = member->token_hash,
        .name = member->name,
        .language = member->language,
        .seat = member->seat,
        .reclaims = member->reclaims,
        .admitted = member->admitted,
        .applicant = member->applicant,
        .ack = member->ack,
        .bot = member->bot,
    };
}

bool member_is_long_away(const Room *room, const Member *member) {
    return !member->viewer && !member->bot && room->now_ms - member->away_since_ms >= AWAY_GRACE_MS;
}

const char *room_seat_name(const Room *room, int seat) {
    const Member *member = room->seats[seat].member;
    return member ? member->name : room->seats[seat].last_name;
}

SeatSet seats_taken(const Room *room) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->seats[seat].member)
            seats |= SEAT_BIT(seat);
    return seats;
}

SeatSet seats_present(const Room *room) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->seats[seat].member && room->seats[seat].member->viewer)
            seats |= SEAT_BIT(seat);
    return seats;
}

int seats_count(SeatSet seats) {
    return __builtin_popcount(seats);
}
