// People's names: their own, those that the host gives them, and made-up ones.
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
    if ((sender->state.name_fixed || room->state.safety.made_up_names) &&
        !member_is_host(room, sender))
        return REFUSE_NAME_FIXED;
    return command->is_probe ? ACCEPTED : check_new_name(room, sender, command->words.text);
}

void names_change_own(Room *room, const Command *command) {
    MemberState member = command->sender->state;
    snprintf(member.name, sizeof member.name, "%s", command->words.text);
    room_emit_member(room, member);
}

// A trait such as "Brave *" with an animal for its star, in the host's language. There are more of
// those than a room can have members.
void names_make_up(const Room *room, char name[NAME_BYTES_MAX + 1]) {
    const Member *host = members_find(room, room->state.host);
    const char *language = host ? host->state.language : REFERENCE_LANGUAGE;
    int animals = words_count(language, "animal");
    int all = animals * words_count(language, "trait");
    Bytes trait = {0};
    Bytes animal = {0};
    int pick = random_below(room->ports.random, all);
    do {
        pick = (pick + 1) % all;
        bytes_clear(&trait);
        bytes_clear(&animal);
        words_add(&trait, language, "trait", pick / animals);
        words_add(&animal, language, "animal", pick % animals);
        int star = (int)strcspn(trait.data, "*");
        snprintf(name, NAME_BYTES_MAX + 1, "%.*s%s%s", star, trait.data, animal.data,
                 trait.data + star + 1);
    } while (members_find_name(room, name));
    bytes_free(&trait);
    bytes_free(&animal);
}

// The old name goes from the game's earlier rounds and its gallery too.
static void give_name(Room *room, MemberState member) {
    room_emit_member(room, member);
    const PersonRecord *known = room->game ? game_person(room->game, member.id) : NULL;
    if (!known || game_check_change(room->game))
        return;
    PersonRecord renamed = *known;
    memcpy(renamed.name, member.name, sizeof renamed.name);
    game_emit(room->game, (GameRecord){GAME_RENAME, .person = renamed});
}

void names_make_up_for_all(Room *room) {
    for (int i = 0; i < room->member_count; i++) {
        MemberState member = room->members[i]->state;
        if (member.bot || member.id == room->state.host || member.reclaims != NO_PLACE)
            continue;
        names_make_up(room, member.name);
        give_name(room, member);
    }
}

Refusal names_check_given(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->renaming.member);
    if (!member || member == command->sender ||
        (member->state.applicant && !member_is_waiting(member)))
        return REFUSE_NO_SUCH_MEMBER;
    const char *name = command->renaming.name;
    return command->is_probe || !*name ? ACCEPTED : check_new_name(room, member, name);
}

void names_give(Room *room, const Command *command) {
    MemberState member = members_find(room, command->renaming.member)->state;
    member.name_fixed = true;
    if (*command->renaming.name)
        snprintf(member.name, sizeof member.name, "%s", command->renaming.name);
    else
        names_make_up(room, member.name);
    give_name(room, member);
}
