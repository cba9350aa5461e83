// The host's say over the door and over what is shown, and a finished game's hearts.
#include "base/memory.h"
#include "room/internal.h"

#include <string.h>

bool room_has_banned(const Room *room, const char *token_hash) {
    for (int i = 0; i < room->ban_count; i++)
        if (strcmp(room->bans[i], token_hash) == 0)
            return true;
    return false;
}

void hosting_apply_ban(Room *room, const char *token_hash) {
    if (room_has_banned(room, token_hash))
        return;
    if (room->ban_count == BANS_MAX)
        memmove(room->bans, room->bans + 1, --room->ban_count * sizeof *room->bans);
    room->bans = must_grow(room->bans, room->ban_count, sizeof *room->bans);
    snprintf(room->bans[room->ban_count++], sizeof *room->bans, "%s", token_hash);
    for (Viewer *viewer = room->viewers; viewer; viewer = viewer->next)
        if (strcmp(viewer->token_hash, token_hash) == 0)
            viewer->ousted = REFUSE_BANNED;
}

Refusal hosting_check_ban(const Room *room, const Member *sender, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member->bot ? REFUSE_NO_SUCH_MEMBER
                                 : people_check_remove(room, sender, command);
}

bool room_seat_is_banned(const Room *room, int seat) {
    return !room->seats[seat].member && room_has_banned(room, room->seats[seat].last_token_hash);
}

// This round's by the table's own record, and earlier ones as the host would in the gallery.
static void hide_drawings_of(Room *room, const Member *drawer) {
    for (int round = 1; round <= room->game.round; round++) {
        if (!drawer->drew_at[round - 1])
            continue;
        bool on_table = round == room->game.round && room->game.phase != PHASE_OVER;
        room_emit(room, (Record){
                            .type = on_table ? RECORD_HIDE : RECORD_COVER,
                            .game = room->game_number,
                            .round = round,
                            .seat = __builtin_ctz(drawer->drew_at[round - 1]),
                            .on = true,
                        });
    }
}

void hosting_ban(Room *room, Member *sender, const Command *command) {
    const Member *member = members_find(room, command->member);
    room_emit(room, (Record){.type = RECORD_BAN, .token_hash = member->token_hash});
    hide_drawings_of(room, member);
    talk_unsay(room, member);
    people_remove(room, sender, command);
}

// With nobody left to unlock it, a lock would shut the room for good.
bool room_is_locked(const Room *room) {
    return room->door.locked && seats_of_people(room);
}

void hosting_set_door(Room *room, Member *sender, const Command *command) {
    (void)sender;
    Door door = room->door;
    *(command->type == COMMAND_LOCK ? &door.locked : &door.code_hidden) = command->on;
    room_emit(room, (Record){.type = RECORD_DOOR, .door = door});
}

void hosting_restate(Room *room) {
    room_emit(room, (Record){.type = RECORD_DOOR, .door = room->door});
    for (int i = 0; i < room->ban_count; i++)
        room_emit(room, (Record){.type = RECORD_BAN, .token_hash = room->bans[i]});
}

Refusal hosting_check_hide(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    return room->game.players[command->seat].dealt ? ACCEPTED : REFUSE_NO_SUCH_PILE;
}

void hosting_hide(Room *room, Member *sender, const Command *command) {
    (void)sender;
    room_emit(room, (Record){.type = RECORD_HIDE, .seat = command->seat, .on = command->on});
}

// Who may was settled against that game's own records.
void hosting_mark(Room *room, Member *sender, const Command *command) {
    (void)sender;
    room_emit(room, (Record){
                        .type = command->type == COMMAND_HEART ? RECORD_HEART : RECORD_COVER,
                        .game = command->game,
                        .round = command->round,
                        .seat = command->seat,
                        .member = command->member,
                        .on = command->on,
                    });
}
