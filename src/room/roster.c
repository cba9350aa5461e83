// Keeping the game's people in step with the room's members. A game hears of a place or a device at
// once. It hears of guests and new names only once a round, so that neither can grow its journal.
#include "room/internal.h"

#include <string.h>

static void note_person(Room *room, const MemberState *member, bool gone) {
    PersonRecord now = {.member = member->id, .bot = member->bot, .gone = gone};
    memcpy(now.token_hash, member->token_hash, sizeof now.token_hash);
    memcpy(now.name, member->name, sizeof now.name);
    const PersonRecord *known = game_person(room->game, member->id);
    if (!known || known->gone != gone || strcmp(known->name, now.name) != 0 ||
        strcmp(known->token_hash, now.token_hash) != 0)
        game_emit(room->game, (GameRecord){GAME_PERSON, .person = now});
}

// Once a game is over it takes in nobody new, and its people keep the names that they had.
void roster_note(Room *room, const Member *member) {
    if (!room->game || game_key(room->game) || member->state.applicant)
        return;
    if (member->state.place != NO_PLACE || game_has_space_for(room->game, member->state.id))
        note_person(room, &member->state, false);
}

void roster_note_device(Room *room, const Member *member) {
    const PersonRecord *known = room->game ? game_person(room->game, member->state.id) : NULL;
    if (known && strcmp(known->token_hash, member->state.token_hash) != 0) {
        PersonRecord moved = *known;
        memcpy(moved.token_hash, member->state.token_hash, sizeof moved.token_hash);
        game_emit(room->game, (GameRecord){GAME_PERSON, .person = moved});
    }
}

static void note_place(Room *room, int place) {
    if (place == NO_PLACE || !room->game || game_key(room->game))
        return;
    int member = room->places[place] ? room->places[place]->state.id : NO_MEMBER;
    if (game_member_in(room->game, place) != member)
        game_emit(room->game, (GameRecord){GAME_PLACE, .place = {place, member}});
}

void roster_note_all(Room *room) {
    for (int i = 0; i < room->member_count; i++) {
        roster_note(room, room->members[i]);
        note_place(room, room->members[i]->state.place);
    }
}

void roster_move(Room *room, MemberState state) {
    const Member *member = members_find(room, state.id);
    int from = member ? member->state.place : NO_PLACE;
    room_emit_member(room, state);
    roster_note(room, members_find(room, state.id));
    note_place(room, from);
    note_place(room, state.place);
}

void roster_remove(Room *room, const Member *member) {
    MemberState state = member->state;
    if (course_is_in_round(room) && game_person(room->game, state.id))
        note_person(room, &state, true);
    avatars_see_out(room, member);
    names_see_out(room, member);
    room_emit(room, (Record){RECORD_DEPART, .depart = {state.id}});
    note_place(room, state.place);
}

static Presence presence_of(const Room *room, const Member *member) {
    if (!member || member->viewer)
        return member ? PRESENT : AWAY;
    if (member_is_long_away(room, member))
        return LONG_AWAY;
    return member->expected ? EXPECTED : AWAY;
}

void roster_tell_presence(Room *room) {
    if (!room->game)
        return;
    Presence presence[PLACES_MAX];
    for (int place = 0; place < game_place_count(room->game); place++)
        presence[place] = presence_of(room, room->places[place]);
    game_set_presence(room->game, presence, room->stalled);
}

// After the end, people can leave their places without the game's hearing of it.
bool roster_agrees(const Room *room) {
    for (int place = 0; place < room->place_count || place < game_place_count(room->game);
         place++) {
        int member = room->places[place] ? room->places[place]->state.id : NO_MEMBER;
        if (member != game_member_in(room->game, place) && (member || !game_key(room->game)))
            return false;
    }
    return true;
}
