// The pictures that people draw of themselves. They are too large for a view, so each is sent once,
// and again when it changes.
#include "room/internal.h"

Avatar avatar_of(const Member *member) {
    return (Avatar){member->state.id, {(const uint8_t *)member->avatar.data, member->avatar.size}};
}

static bool is_ink(Blob ink) {
    Sheet sheet = {0};
    bool good = !ink.size || sheet_write(&sheet, 0, ink.data, ink.size) == ACCEPTED;
    sheet_wipe(&sheet);
    return good;
}

Refusal avatars_check_new(const Room *room, const Command *command) {
    // It could say what the term is, so like talk it has to wait (R16).
    if (room_phase(room, member_seating(room, command->sender).table) == PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    if (command->is_probe)
        return ACCEPTED;
    if (command->avatar.ink.size > AVATAR_BYTES_MAX)
        return REFUSE_AVATAR_TOO_LARGE;
    size_t total = command->avatar.ink.size;
    for (int i = 0; i < room->member_count; i++)
        total += room->members[i] == command->sender ? 0 : room->members[i]->avatar.size;
    if (total > ROOM_AVATAR_BYTES_MAX)
        return REFUSE_AVATAR_TOO_LARGE;
    if (!is_ink(command->avatar.ink))
        return REFUSE_BAD_INK;
    return talk_is_too_fast(room, command->sender) ? REFUSE_CHAT_TOO_FAST : ACCEPTED;
}

void avatars_take_new(Room *room, const Command *command) {
    talk_count(room, command->viewer->member);
    room_emit(room,
              (Record){RECORD_AVATAR, .avatar = {command->sender->state.id, command->avatar.ink}});
}

bool avatars_apply(Room *room, const Avatar *avatar) {
    Member *member = members_find(room, avatar->member);
    if (!member || !is_ink(avatar->ink))
        return false;
    bytes_clear(&member->avatar);
    bytes_add(&member->avatar, avatar->ink.data, avatar->ink.size);
    member->avatar_serial = ++room->avatar_serial;
    return true;
}

Refusal avatars_check_hide(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->hide_avatar.member);
    return member && (member->avatar.size || member->state.avatar_hidden) ? ACCEPTED
                                                                          : REFUSE_NO_SUCH_MEMBER;
}

// It stays hidden whatever they draw next, until the host shows it again.
void avatars_hide(Room *room, const Command *command) {
    Member *member = members_find(room, command->hide_avatar.member);
    MemberState state = member->state;
    state.avatar_hidden = command->hide_avatar.on;
    room_emit_member(room, state);
    member->avatar_serial = ++room->avatar_serial;
    if (state.avatar_hidden && room->game && game_key(room->game) && state.place != NO_PLACE &&
        game_member_in(room->game, state.place) == state.id)
        game_emit(room->game, (GameRecord){GAME_PORTRAIT, .portrait.member = state.id});
}

void avatars_keep_for_gallery(Room *room) {
    for (int place = 0; place < PLACES_MAX; place++) {
        const Member *member = room->places[place];
        if (member && member->avatar.size && !member->state.avatar_hidden)
            game_emit(room->game, (GameRecord){GAME_PORTRAIT, .portrait = avatar_of(member)});
    }
}

int room_next_avatar(const Room *room, int known, Avatar *avatar) {
    const Member *next = NULL;
    for (int i = 0; i < room->member_count && known < room->avatar_serial; i++) {
        const Member *member = room->members[i];
        if (member->avatar_serial > known && (!next || member->avatar_serial < next->avatar_serial))
            next = member;
    }
    if (!next)
        return 0;
    *avatar = avatar_of(next);
    avatar->ink.size = next->state.avatar_hidden ? 0 : avatar->ink.size;
    return next->avatar_serial;
}
