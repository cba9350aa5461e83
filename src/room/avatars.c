// The pictures that people draw of themselves. They are too large for a view, so each is sent once,
// and again when it changes.
#include "room/internal.h"

#include <string.h>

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
    if (room->state.safety.no_avatars)
        return REFUSE_SWITCHED_OFF;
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

static bool is_in_gallery(const Room *room, const Member *member) {
    return room->game && game_key(room->game) && member->state.place != NO_PLACE &&
           game_member_in(room->game, member->state.place) == member->state.id &&
           !game_has_erased(room->game, member->state.id);
}

Refusal avatars_check_hide(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->hide_avatar.member);
    if (!member || !(member->avatar.size || member->state.avatar_hidden))
        return REFUSE_NO_SUCH_MEMBER;
    return !command->hide_avatar.on && is_in_gallery(room, member) ? game_check_change(room->game)
                                                                   : ACCEPTED;
}

// It stays hidden whatever they draw next, until the host shows it again.
void avatars_hide(Room *room, const Command *command) {
    Member *member = members_find(room, command->hide_avatar.member);
    MemberState state = member->state;
    bool has_changed = state.avatar_hidden != command->hide_avatar.on;
    state.avatar_hidden = command->hide_avatar.on;
    room_emit_member(room, state);
    member->avatar_serial = ++room->avatar_serial;
    Avatar portrait = state.avatar_hidden ? (Avatar){.member = state.id} : avatar_of(member);
    if (has_changed && is_in_gallery(room, member))
        game_emit(room->game, (GameRecord){GAME_PORTRAIT, .portrait = portrait});
}

void avatars_send_again(Room *room) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->avatar.size)
            room->members[i]->avatar_serial = ++room->avatar_serial;
}

void avatars_see_out(Room *room, const Member *member) {
    if (!member->avatar.size && !member->state.avatar_hidden)
        return;
    FormerAvatar *former = &room->former_avatars[room->former_avatar_count++ % FORMER_AVATARS_KEPT];
    *former = (FormerAvatar){member->state.id, .hidden = member->state.avatar_hidden,
                             ++room->avatar_serial};
    memcpy(former->token_hash, member->state.token_hash, sizeof former->token_hash);
}

bool avatars_were_hidden(const Room *room, const char *token_hash) {
    const FormerAvatar *latest = NULL;
    for (const FormerAvatar *former = room->former_avatars;
         former < room->former_avatars + FORMER_AVATARS_KEPT; former++)
        if (strcmp(former->token_hash, token_hash) == 0 &&
            (!latest || former->serial > latest->serial))
            latest = former;
    return latest && latest->hidden;
}

void avatars_keep_for_gallery(Room *room) {
    for (int place = 0; place < room->place_count && !room->state.safety.no_avatars; place++) {
        const Member *member = room->places[place];
        if (member && member->avatar.size && !member->state.avatar_hidden)
            game_emit(room->game, (GameRecord){GAME_PORTRAIT, .portrait = avatar_of(member)});
    }
}

// With several tables, a phone gets only its own table's avatars, and its circle is 1 more than
// that table's number.
enum { CIRCLE_OF_ALL = 0, CIRCLE_OF_NONE = -1 };

static int circle_of(const Room *room, const Viewer *viewer) {
    const Safety *safety = &room->state.safety;
    if (safety->no_avatars || (safety->approve_drawings && !viewer_is_inside(viewer)))
        return CIRCLE_OF_NONE;
    return room->settings.tables && !viewer_is_wall(viewer) && !member_is_host(room, viewer->member)
               ? 1 + room_seating(room, viewer).table
               : CIRCLE_OF_ALL;
}

static bool is_in_circle(const Room *room, const Viewer *viewer, int circle, const Member *member) {
    if (circle <= CIRCLE_OF_ALL || member == viewer->member)
        return true;
    Seating seating = member_seating(room, member);
    return seating.seat != NO_SEAT && 1 + seating.table == circle;
}

bool room_next_avatar(const Room *room, const Viewer *viewer, AvatarsKnown *known, Avatar *avatar) {
    int circle = room->avatar_serial ? circle_of(room, viewer) : CIRCLE_OF_ALL;
    if (circle != known->circle)
        *known = (AvatarsKnown){circle, 0};
    if (known->serial == room->avatar_serial)
        return false;
    int next = 0;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->avatar_serial <= known->serial || (next && member->avatar_serial > next) ||
            !is_in_circle(room, viewer, circle, member))
            continue;
        next = member->avatar_serial;
        bool is_shown = !member->state.avatar_hidden && circle != CIRCLE_OF_NONE;
        *avatar = is_shown ? avatar_of(member) : (Avatar){.member = member->state.id};
    }
    for (int i = 0; i < FORMER_AVATARS_KEPT; i++) {
        const FormerAvatar *former = &room->former_avatars[i];
        if (former->serial <= known->serial || (next && former->serial > next))
            continue;
        next = former->serial;
        *avatar = (Avatar){.member = former->member};
    }
    known->serial = next ? next : room->avatar_serial;
    return next != 0;
}
