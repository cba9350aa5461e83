// The host's say over who comes in: bans, the lock, approval, and whether screens show the code.
#include "base/memory.h"
#include "room/internal.h"

#include <string.h>

const Ban *door_find_ban(const Room *room, const char *token_hash) {
    for (int i = 0; i < room->ban_count; i++)
        if (strcmp(room->bans[i].token_hash, token_hash) == 0)
            return &room->bans[i];
    return NULL;
}

bool door_has_banned(const Room *room, const char *token_hash) {
    return door_find_ban(room, token_hash) != NULL;
}

void door_apply_ban(Room *room, const Ban *ban) {
    if (door_has_banned(room, ban->token_hash))
        return;
    if (room->ban_count == BANS_MAX)
        memmove(room->bans, room->bans + 1, --room->ban_count * sizeof(Ban));
    room->bans = must_grow(room->bans, room->ban_count, sizeof(Ban));
    room->bans[room->ban_count++] = *ban;
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        if (strcmp(viewer->token_hash, ban->token_hash) == 0)
            viewer->ousted = REFUSE_BANNED;
}

// Of a member, or of one of the game's people who has left. Empty for a bot and for nobody.
static const char *token_hash_of(const Room *room, int id) {
    const Member *member = members_find(room, id);
    const PersonRecord *person = room->game ? game_person(room->game, id) : NULL;
    return member ? member->state.token_hash : person ? person->token_hash : "";
}

Refusal door_check_ban(const Room *room, const Command *command) {
    const char *token_hash = token_hash_of(room, command->member);
    return *token_hash && strcmp(token_hash, command->viewer->token_hash) != 0 &&
                   !door_has_banned(room, token_hash)
               ? ACCEPTED
               : REFUSE_NO_SUCH_MEMBER;
}

void door_ban(Room *room, const Command *command) {
    Viewer banned = {0};
    Record record = {RECORD_BAN, .ban.since_game = command->sender->state.since_game};
    snprintf(banned.token_hash, sizeof banned.token_hash, "%s",
             token_hash_of(room, command->member));
    memcpy(record.ban.token_hash, banned.token_hash, sizeof record.ban.token_hash);
    room_emit(room, record);
    talk_unsay(room, banned.token_hash);
    int person = room->game ? game_member_using(room->game, banned.token_hash) : NO_MEMBER;
    if (person != NO_MEMBER && record.ban.since_game <= room->state.game)
        game_emit(room->game, (GameRecord){GAME_EXCLUDE, .exclude = {person}});
    // They may have come back meanwhile, as another member.
    const Member *member = members_find_token(room, &banned);
    if (member)
        people_see_out(room, member, NOTICE_REMOVED);
}

// With nobody left to unlock it, a lock would shut the room for good.
bool door_is_locked(const Room *room) {
    return room->state.locked && (members_count_people(room) || room->state.host != NO_MEMBER);
}

void door_lock(Room *room, const Command *command) {
    RoomState state = room->state;
    state.locked = command->on;
    room_emit_state(room, state);
}

void door_hide_code(Room *room, const Command *command) {
    RoomState state = room->state;
    state.code_hidden = command->on;
    room_emit_state(room, state);
}

bool door_is_guarded(const Room *room) {
    return room->state.safety.approve_arrivals && room->state.host != NO_MEMBER;
}

static void let_in(Room *room, const Member *arrival) {
    MemberState state = arrival->state;
    state.applicant = false;
    if (room->state.safety.made_up_names && !state.name_fixed)
        names_make_up(room, state.name);
    state.place = state.watches ? NO_PLACE : places_find_for(room, state.token_hash, NO_SEAT);
    roster_move(room, state);
}

// Where the host approves arrivals, a pupil must not let a friend in under a name that is known.
bool door_host_answers(const Room *room, int place) {
    return room->settings.tables ||
           (door_is_guarded(room) && !member_is_host(room, room->places[place]));
}

Refusal door_check_admit(const Room *room, const Command *command) {
    const Member *asker = members_find(room, command->admit.member);
    if (asker && member_is_waiting(asker))
        return member_is_host(room, command->sender) ? ACCEPTED : REFUSE_NOT_HOST;
    if (!asker || asker->state.reclaims == NO_PLACE)
        return REFUSE_NO_REQUEST;
    return door_host_answers(room, asker->state.reclaims) && !member_is_host(room, command->sender)
               ? REFUSE_NOT_HOST
               : ACCEPTED;
}

void door_admit(Room *room, const Command *command) {
    const Member *asker = members_find(room, command->admit.member);
    if (!member_is_waiting(asker))
        reclaim_answer(room, command);
    else if (command->admit.on)
        let_in(room, asker);
    else
        roster_remove(room, asker);
}

void door_settle(Room *room) {
    for (int i = 0; i < room->member_count && !door_is_guarded(room); i++)
        if (member_is_waiting(room->members[i]))
            let_in(room, room->members[i]);
}
