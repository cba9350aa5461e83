// People's names: their own, those that the host gives them, and made-up ones.
#include "base/memory.h"
#include "base/name.h"
#include "base/text.h"
#include "deck/words.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

Refusal names_check_spelling(const char *name) {
    if (strlen(name) > NAME_BYTES_MAX || text_length(name) > NAME_CHARACTERS_MAX)
        return REFUSE_NAME_TOO_LONG;
    char *look = name_look(name);
    bool shows = *look;
    free(look);
    return shows ? ACCEPTED : REFUSE_NAME_EMPTY;
}

static Refusal check_new_name(const Room *room, const Member *member, const char *name) {
    Refusal misspelt = names_check_spelling(name);
    if (misspelt)
        return misspelt;
    const Member *namesake = members_find_name(room, name);
    return namesake && namesake != member ? REFUSE_NAME_TAKEN : ACCEPTED;
}

Refusal names_check_own(const Room *room, const Command *command) {
    const Member *sender = command->sender;
    // An arrival was approved under the name that the host saw.
    const Safety *safety = &room->state.safety;
    if ((sender->state.name_fixed || safety->made_up_names || safety->approve_arrivals) &&
        !member_is_host(room, sender))
        return REFUSE_NAME_FIXED;
    return command->is_probe ? ACCEPTED : check_new_name(room, sender, command->words.text);
}

void names_change_own(Room *room, const Command *command) {
    MemberState member = command->sender->state;
    snprintf(member.name, sizeof member.name, "%s", command->words.text);
    room_emit_member(room, member);
}

// A trait such as "Brave *" with an animal for its star, in the host's language. A language has
// more of those than a room can have members.
void names_make_up(Room *room, char name[NAME_BYTES_MAX + 1]) {
    const Member *host = members_find(room, room->state.host);
    const char *language = host ? host->state.language : REFERENCE_LANGUAGE;
    int animals = words_count(language, "animal");
    int traits = words_count(language, "trait");
    Bytes trait = {0};
    Bytes animal = {0};
    if (!room->last_made_up)
        room->last_made_up = random_below(room->ports.random, animals * traits);
    int tries = 0;
    do {
        // Both words change from one name to the next, so that a class gets few that look alike.
        int turn = room->last_made_up = room->last_made_up % (animals * traits) + 1;
        bytes_clear(&trait);
        bytes_clear(&animal);
        words_add(&trait, language, "trait", (turn % animals + turn / animals) % traits);
        words_add(&animal, language, "animal", turn % animals);
        int star = (int)strcspn(trait.data, "*");
        snprintf(name, NAME_BYTES_MAX + 1, "%.*s%s%s", star, trait.data, animal.data,
                 trait.data + star + 1);
    } while (members_find_name(room, name) && ++tries < animals * traits);
    bytes_free(&trait);
    bytes_free(&animal);
}

void names_see_out(Room *room, const Member *member) {
    if (!member->state.name_fixed)
        return;
    if (!room->former_names)
        room->former_names = must_alloc(FORMER_NAMES_KEPT * sizeof(FormerName));
    FormerName *former = &room->former_names[room->former_name_count++ % FORMER_NAMES_KEPT];
    memcpy(former->token_hash, member->state.token_hash, sizeof former->token_hash);
    memcpy(former->name, member->state.name, sizeof former->name);
}

static const char *former_name_of(const Room *room, const char *token_hash) {
    for (int age = 1; age <= FORMER_NAMES_KEPT && age <= room->former_name_count; age++) {
        const FormerName *former =
            &room->former_names[(room->former_name_count - age) % FORMER_NAMES_KEPT];
        if (strcmp(former->token_hash, token_hash) == 0)
            return former->name;
    }
    return NULL;
}

// A host who approves arrivals has to see who they are. Their name is made up once they are in.
bool names_takes_typed(const Room *room, const Viewer *newcomer, const char *name) {
    return !former_name_of(room, newcomer->token_hash) &&
           (!room->state.safety.made_up_names || (*name && door_is_guarded(room)));
}

void names_choose_for(Room *room, MemberState *newcomer) {
    const char *former = former_name_of(room, newcomer->token_hash);
    newcomer->name_fixed = former != NULL;
    if (former && !members_find_name(room, former))
        memcpy(newcomer->name, former, sizeof newcomer->name);
    else
        names_make_up(room, newcomer->name);
}

// It may be a member, or one of the game's people who has left. The old name goes from their talk,
// the game's earlier rounds and its gallery too. An empty name is made up.
static void give_name(Room *room, int id, const char *wish, bool fixes) {
    char name[NAME_BYTES_MAX + 1];
    if (*wish)
        snprintf(name, sizeof name, "%s", wish);
    else
        names_make_up(room, name);
    const Member *member = members_find(room, id);
    if (member) {
        MemberState state = member->state;
        memcpy(state.name, name, sizeof name);
        state.name_fixed |= fixes;
        room_emit_member(room, state);
        if (talk_has_spoken(room, state.token_hash))
            talk_unsay(room, state.token_hash);
    }
    const PersonRecord *known = room->game ? game_person(room->game, id) : NULL;
    if (!known || game_has_erased(room->game, id) || game_check_change(room->game))
        return;
    PersonRecord renamed = *known;
    memcpy(renamed.name, name, sizeof name);
    game_emit(room->game, (GameRecord){GAME_RENAME, .person = renamed});
}

void names_make_up_for_all(Room *room) {
    for (int i = 0; i < room->member_count; i++) {
        const MemberState *member = &room->members[i]->state;
        if (!member->bot && !member->applicant && member->id != room->state.host)
            give_name(room, member->id, "", false);
    }
    for (int place = 0; room->game && place < game_place_count(room->game); place++) {
        PlaceSight leaver = game_place(room->game, place);
        if (leaver.exists && !leaver.bot && !members_find(room, leaver.member))
            give_name(room, leaver.member, "", false);
    }
}

Refusal names_check_given(const Room *room, const Command *command) {
    int id = command->renaming.member;
    const Member *member = members_find(room, id);
    bool may_be_renamed = member ? member != command->sender &&
                                       (!member->state.applicant || member_is_waiting(member))
                                 : room->game && game_person(room->game, id);
    if (!may_be_renamed)
        return REFUSE_NO_SUCH_MEMBER;
    Refusal refusal = member ? ACCEPTED : game_check_change(room->game);
    const char *name = command->renaming.name;
    return refusal || command->is_probe || !*name ? refusal : check_new_name(room, member, name);
}

void names_give(Room *room, const Command *command) {
    give_name(room, command->renaming.member, command->renaming.name, true);
}
