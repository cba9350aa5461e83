// Joining and leaving.
#include "room/internal.h"

#include <string.h>

// With several tables people come and go all the time, and only a new host is news.
void people_announce(Room *room, NoticeKind kind, const Member *member) {
    if (room->settings.tables && kind != NOTICE_HOST)
        return;
    room->notice =
        (Notice){true, room->notice.id + 1, kind, .seat = member_seating(room, member).seat};
    memcpy(room->notice.name, member->state.name, sizeof room->notice.name);
}

static int place_for_newcomer(const Room *room, const Command *command) {
    return command->join.watch || door_is_guarded(room)
               ? NO_PLACE
               : places_find_for(room, command->viewer->token_hash, command->join.seat);
}

static const Member *longest_away_guest(const Room *room) {
    const Member *longest = NULL;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->state.place == NO_PLACE && !member->viewer && !member_is_host(room, member) &&
            (!longest || member->away_since_ms < longest->away_since_ms))
            longest = member;
    }
    return longest;
}

// The place that a newcomer asks for by using its person's name, or NO_PLACE. At a single table,
// whoever can have a seat of their own has simply chosen a name that is taken.
static int place_applied_for(const Room *room, const Command *command) {
    bool may_apply = room->settings.tables || door_is_locked(room) ||
                     place_for_newcomer(room, command) == NO_PLACE;
    return may_apply && !names_check_spelling(command->join.name)
               ? reclaim_place_named(room, command->join.name)
               : NO_PLACE;
}

static bool lacks_space(const Room *room, int place) {
    return room->member_count >= MEMBERS_MAX ||
           (place == NO_PLACE && places_audience_is_full(room));
}

Refusal people_check_join(const Room *room, const Command *command) {
    if (command->sender)
        return REFUSE_ALREADY_JOINED;
    if (command->is_probe)
        return door_is_locked(room) ? REFUSE_ROOM_LOCKED : ACCEPTED;
    bool applies = place_applied_for(room, command) != NO_PLACE;
    if (door_is_locked(room) && !applies)
        return REFUSE_ROOM_LOCKED;
    if (lacks_space(room, applies ? NO_PLACE : place_for_newcomer(room, command)) &&
        !longest_away_guest(room))
        return REFUSE_ROOM_FULL;
    if (applies)
        return reclaim_check_patience(room, command->viewer);
    if (!names_takes_typed(room, command->viewer, command->join.name))
        return ACCEPTED;
    Refusal misspelt = names_check_spelling(command->join.name);
    return !misspelt && members_find_name(room, command->join.name) ? REFUSE_NAME_TAKEN : misspelt;
}

MemberState people_new_member(const Room *room, const char *language, int place) {
    MemberState member = {room->state.last_member_id + 1, .place = place, .reclaims = NO_PLACE};
    member.since_game = room->state.game + (room->game && game_key(room->game));
    snprintf(member.language, sizeof member.language, "%s", language);
    return member;
}

void people_join(Room *room, const Command *command) {
    int applied_for = place_applied_for(room, command);
    int place = applied_for == NO_PLACE ? place_for_newcomer(room, command) : NO_PLACE;
    if (lacks_space(room, place))
        roster_remove(room, longest_away_guest(room));
    MemberState member = people_new_member(room, command->viewer->language, place);
    memcpy(member.token_hash, command->viewer->token_hash, sizeof member.token_hash);
    if (applied_for != NO_PLACE || names_takes_typed(room, command->viewer, command->join.name))
        snprintf(member.name, sizeof member.name, "%s", command->join.name);
    else
        names_choose_for(room, &member);
    member.reclaims = applied_for;
    member.applicant = applied_for != NO_PLACE || door_is_guarded(room);
    member.watches = command->join.watch;
    member.ack = command->n;
    member.avatar_hidden = avatars_were_hidden(room, member.token_hash);
    if (place == NO_PLACE)
        room_emit_member(room, member);
    else
        roster_move(room, member);
}

// In protocol 1 a visitor is sent both of its languages, and has no need of this.
Refusal people_check_language(const Room *room, const Command *command) {
    (void)room;
    return command->sender || command->viewer->protocol > 1 ? ACCEPTED : REFUSE_NOT_JOINED;
}

void people_set_language(Room *room, const Command *command) {
    Viewer *viewer = command->viewer;
    snprintf(viewer->language, sizeof viewer->language, "%s", command->languages.first);
    viewer_set_second_language(viewer, command->languages.second);
    if (!command->sender)
        return;
    MemberState member = command->sender->state;
    memcpy(member.language, viewer->language, sizeof member.language);
    room_emit_member(room, member);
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

Refusal people_check_remove(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member != command->sender ? ACCEPTED : REFUSE_NO_SUCH_MEMBER;
}

void people_remove(Room *room, const Command *command) {
    people_see_out(room, members_find(room, command->member), NOTICE_REMOVED);
}
