// Getting one's seat back on another device (R17). The new device asks as a guest, another person
// lets it in, and the seat moves once the old device has been gone for a while. That wait is what
// keeps a player with a second tab from taking over someone who is only reloading.
//
// Whoever joins under the name of a person who is away is an applicant: a member who can only wait
// for that seat, and is gone again if it does not come. So no name is used twice, and a locked room
// can let them ask.
#include "room/internal.h"

#include <string.h>

static bool is_away(const Room *room, int place) {
    const Member *member = room->places[place];
    return member && !member->state.bot && !member->viewer;
}

static void set_request(Room *room, const Member *guest, int place, bool admitted) {
    MemberState state = guest->state;
    state.reclaims = place;
    state.admitted = admitted;
    room_emit_member(room, state);
}

static void drop_request(Room *room, const Member *guest) {
    if (guest->state.applicant)
        roster_remove(room, guest);
    else
        set_request(room, guest, NO_PLACE, false);
}

int reclaim_place_named(const Room *room, const char *name) {
    const Member *namesake = members_find_name(room, name);
    int place = namesake ? namesake->state.place : NO_PLACE;
    return place != NO_PLACE && is_away(room, place) ? place : NO_PLACE;
}

// Each request puts a question to every player, so a "no" has to hold for a while.
Refusal reclaim_check_patience(const Room *room, const Viewer *viewer) {
    for (const Rebuff *rebuff = room->rebuffs; rebuff < room->rebuffs + REBUFFS_KEPT; rebuff++)
        if (room->now_ms < rebuff->until_ms && strcmp(rebuff->token_hash, viewer->token_hash) == 0)
            return REFUSE_ASKED_TOO_SOON;
    return ACCEPTED;
}

Refusal reclaim_check_ask(const Room *room, const Command *command) {
    if (command->sender->state.place != NO_PLACE || member_is_waiting(command->sender))
        return REFUSE_ALREADY_JOINED;
    // With several tables a seat names nobody, so the only way to ask is by name.
    if (!is_away(room, command->seat) || room->settings.tables ||
        member_is_host(room, command->sender))
        return REFUSE_SEAT_NOT_AWAY;
    return command->is_probe ? ACCEPTED : reclaim_check_patience(room, command->viewer);
}

void reclaim_ask(Room *room, const Command *command) {
    const MemberState *state = &command->sender->state;
    set_request(room, command->sender, command->seat,
                state->admitted && state->reclaims == command->seat);
}

void reclaim_answer(Room *room, const Command *command) {
    Member *guest = members_find(room, command->admit.member);
    if (command->admit.on) {
        guest->vouched_for = command->sender->state.since_game <= room->state.game;
        set_request(room, guest, guest->state.reclaims, true);
        return;
    }
    Rebuff *rebuff = &room->rebuffs[room->rebuff_count++ % REBUFFS_KEPT];
    memcpy(rebuff->token_hash, guest->state.token_hash, sizeof rebuff->token_hash);
    rebuff->until_ms = room->now_ms + RECLAIM_AGAIN_MS;
    drop_request(room, guest);
}

// Someone who plays alone with bots has nobody to let them in. They can lock the room instead.
bool reclaim_is_granted(const Room *room, const Member *guest) {
    bool alone_with_bots =
        members_count_bots(room) && members_count_people(room) == 1 && !host_without_seat(room);
    return guest->state.admitted || (alone_with_bots && !door_is_locked(room));
}

// The seat's person keeps who they are, and takes on the new device's token. Rights over a game
// that is over come with it only on the word of someone who was there.
static void move_seat(Room *room, const Member *guest) {
    const Member *person = room->places[guest->state.reclaims];
    MemberState state = person->state;
    memcpy(state.token_hash, guest->state.token_hash, sizeof state.token_hash);
    memcpy(state.language, guest->state.language, sizeof state.language);
    state.ack = guest->state.ack;
    bool is_trusted = guest->state.admitted && guest->vouched_for;
    if (!is_trusted)
        state.since_game = guest->state.since_game;
    roster_remove(room, guest);
    roster_move(room, state);
    if (is_trusted)
        roster_note_device(room, person);
    people_announce(room, NOTICE_RETURNED, person);
    roster_tell_presence(room);
}

int64_t reclaim_wait_ms(const Room *room, const Member *guest) {
    if (guest->state.reclaims == NO_PLACE || !is_away(room, guest->state.reclaims))
        return NEVER;
    // A host in the lobby may only be sending the link. Without anybody's word, their seat is safe
    // for as long as their role is.
    int64_t away_ms = !room->game && !guest->state.admitted ? AWAY_GRACE_MS : RECLAIM_AWAY_MS;
    return room->places[guest->state.reclaims]->away_since_ms + away_ms - room->now_ms;
}

// Returns whether it changed anything.
static bool settle_request(Room *room, const Member *guest) {
    if (!is_away(room, guest->state.reclaims) ||
        (guest->state.applicant && member_is_long_away(room, guest)))
        drop_request(room, guest);
    else if (guest->viewer && reclaim_is_granted(room, guest) && reclaim_wait_ms(room, guest) <= 0)
        move_seat(room, guest);
    else
        return false;
    return true;
}

void reclaim_settle(Room *room) {
    // Each change may remove a member, or end the others' requests for that seat.
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->state.reclaims != NO_PLACE && settle_request(room, room->members[i]))
            i = -1;
}
