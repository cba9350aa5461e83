// Joining, leaving and changing seats.
#include "base/name.h"
#include "base/text.h"
#include "room/internal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void people_announce(Room *room, NoticeKind kind, const Member *member) {
    room->notice =
        (Notice){true, room->notice.id + 1, kind, .seat = member_seating(room, member).seat};
    memcpy(room->notice.name, member->state.name, sizeof room->notice.name);
}

static Refusal check_spelling(const char *name) {
    if (strlen(name) > NAME_BYTES_MAX || text_length(name) > NAME_CHARACTERS_MAX)
        return REFUSE_NAME_TOO_LONG;
    char *look = name_look(name);
    bool shows = *look;
    free(look);
    return shows ? ACCEPTED : REFUSE_NAME_EMPTY;
}

static int first_free_place(const Room *room) {
    for (int place = 0; place < PLACES_MAX; place++)
        if (!room->places[place])
            return place;
    return NO_PLACE;
}

static int place_for_newcomer(const Room *room, const Join *join) {
    if (room->game || join->watch)
        return NO_PLACE;
    return join->seat != NO_SEAT && !room->places[join->seat] ? join->seat : first_free_place(room);
}

static bool audience_is_full(const Room *room) {
    return room->member_count - members_count_people(room) - members_count_bots(room) >=
           AUDIENCE_MAX;
}

static const Member *longest_away_guest(const Room *room) {
    const Member *longest = NULL;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->state.place == NO_PLACE && !member->viewer &&
            (!longest || member->away_since_ms < longest->away_since_ms))
            longest = member;
    }
    return longest;
}

// The place that a newcomer without one asks for by using its person's name, or NO_PLACE.
static int place_applied_for(const Room *room, const Join *join) {
    bool may_apply = door_is_locked(room) || place_for_newcomer(room, join) == NO_PLACE;
    return may_apply ? reclaim_place_named(room, join->name) : NO_PLACE;
}

Refusal people_check_join(const Room *room, const Command *command) {
    const Join *join = &command->join;
    if (command->sender)
        return REFUSE_ALREADY_JOINED;
    if (command->is_probe)
        return door_is_locked(room) ? REFUSE_ROOM_LOCKED : ACCEPTED;
    Refusal misspelt = check_spelling(join->name);
    bool applies = !misspelt && place_applied_for(room, join) != NO_PLACE;
    if (door_is_locked(room) && !applies)
        return REFUSE_ROOM_LOCKED;
    if ((applies || place_for_newcomer(room, join) == NO_PLACE) && audience_is_full(room) &&
        !longest_away_guest(room))
        return REFUSE_ROOM_FULL;
    if (misspelt)
        return misspelt;
    if (applies)
        return reclaim_check_patience(room, command->viewer);
    return members_find_name(room, join->name) ? REFUSE_NAME_TAKEN : ACCEPTED;
}

static MemberState new_member(const Room *room, const char *name, const char *language, int place) {
    MemberState member = {room->state.last_member_id + 1, .place = place, .reclaims = NO_PLACE};
    member.since_game = room->state.game + (room->game && game_key(room->game));
    snprintf(member.name, sizeof member.name, "%s", name);
    snprintf(member.language, sizeof member.language, "%s", language);
    return member;
}

void people_join(Room *room, const Command *command) {
    int applied_for = place_applied_for(room, &command->join);
    int place = applied_for == NO_PLACE ? place_for_newcomer(room, &command->join) : NO_PLACE;
    if (place == NO_PLACE && audience_is_full(room))
        roster_remove(room, longest_away_guest(room));
    MemberState member = new_member(room, command->join.name, command->viewer->language, place);
    memcpy(member.token_hash, command->viewer->token_hash, sizeof member.token_hash);
    member.reclaims = applied_for;
    member.applicant = applied_for != NO_PLACE;
    member.ack = command->n;
    member.avatar_hidden = avatars_were_hidden(room, member.token_hash);
    room_emit_member(room, member);
}

static int place_for_bot(const Room *room, const Command *command) {
    int wish = command->is_probe ? NO_SEAT : command->bot.seat;
    return wish == NO_SEAT ? first_free_place(room) : room->places[wish] ? NO_PLACE : wish;
}

Refusal people_check_add_bot(const Room *room, const Command *command) {
    if (!cards_suit_bots(&room->settings))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    return place_for_bot(room, command) == NO_PLACE ? REFUSE_SEAT_TAKEN : ACCEPTED;
}

void people_add_bot(Room *room, const Command *command) {
    static const char *const names[SEAT_COUNT] = {"Rubi",  "Blubb", "Kiwi",
                                                  "Mango", "Plum",  "Pixel"};
    int place = place_for_bot(room, command);
    assert(place >= 0);
    const char *name = names[place % SEAT_COUNT];
    MemberState bot = new_member(room, name, REFERENCE_LANGUAGE, place);
    bot.bot = command->bot.strength;
    for (int number = 2; members_find_name(room, bot.name); number++)
        snprintf(bot.name, sizeof bot.name, "%s %d", name, number);
    room_emit_member(room, bot);
}

Refusal people_check_rename(const Room *room, const Command *command) {
    if (command->is_probe)
        return ACCEPTED;
    Refusal misspelt = check_spelling(command->words.text);
    if (misspelt)
        return misspelt;
    const Member *namesake = members_find_name(room, command->words.text);
    return namesake && namesake != command->sender ? REFUSE_NAME_TAKEN : ACCEPTED;
}

void people_rename(Room *room, const Command *command) {
    MemberState member = command->sender->state;
    snprintf(member.name, sizeof member.name, "%s", command->words.text);
    room_emit_member(room, member);
}

// In protocol 1 a visitor is sent both of its languages, and has no need of this.
Refusal people_check_language(const Room *room, const Command *command) {
    (void)room;
    return command->sender || command->viewer->protocol > 1 ? ACCEPTED : REFUSE_NOT_JOINED;
}

void people_set_language(Room *room, const Command *command) {
    Viewer *viewer = command->viewer;
    snprintf(viewer->language, sizeof viewer->language, "%s", command->words.text);
    if (!command->sender)
        return;
    MemberState member = command->sender->state;
    memcpy(member.language, viewer->language, sizeof member.language);
    room_emit_member(room, member);
}

static void move_to(Room *room, const Member *member, int place) {
    MemberState moved = member->state;
    moved.place = place;
    moved.reclaims = NO_PLACE;
    moved.admitted = false;
    roster_move(room, moved);
}

Refusal people_check_sit(const Room *room, const Command *command) {
    return room->places[command->seat] ? REFUSE_SEAT_TAKEN : ACCEPTED;
}

void people_sit(Room *room, const Command *command) {
    move_to(room, command->sender, command->seat);
}

void people_see_out(Room *room, const Member *member, NoticeKind kind) {
    host_give_up_role(room, member);
    if (member->state.place != NO_PLACE)
        people_announce(room, kind, member);
    roster_remove(room, member);
}

void people_leave(Room *room, const Command *command) {
    people_see_out(room, command->sender, NOTICE_LEFT);
}

Refusal people_check_watch(const Room *room, const Command *command) {
    (void)command;
    return audience_is_full(room) ? REFUSE_ROOM_FULL : ACCEPTED;
}

void people_watch(Room *room, const Command *command) {
    host_give_up_role(room, command->sender);
    people_announce(room, NOTICE_LEFT, command->sender);
    move_to(room, command->sender, NO_PLACE);
}

Refusal people_check_remove(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member != command->sender ? ACCEPTED : REFUSE_NO_SUCH_MEMBER;
}

void people_remove(Room *room, const Command *command) {
    people_see_out(room, members_find(room, command->member), NOTICE_REMOVED);
}

Refusal people_check_assign(const Room *room, const Command *command) {
    const Member *guest = members_find(room, command->assignment.member);
    if (!guest || !member_is_guest(guest))
        return REFUSE_NO_SUCH_MEMBER;
    return room->game ? game_check_change(room->game) : ACCEPTED;
}

void people_assign(Room *room, const Command *command) {
    const Member *guest = members_find(room, command->assignment.member);
    const Member *sitting = room->places[command->assignment.seat];
    if (sitting && sitting->state.bot) {
        roster_remove(room, sitting);
    } else if (sitting) {
        host_give_up_role(room, sitting);
        move_to(room, sitting, NO_PLACE);
    }
    move_to(room, guest, command->assignment.seat);
    people_announce(room, NOTICE_SEATED, guest);
}
