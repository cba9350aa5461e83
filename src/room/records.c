// Handing records out, and what each does to a room, live or loaded. Nothing here decides or rolls
// dice. The reader has checked each field's range; whether the record fits is checked here.
#include "room/internal.h"

#include <assert.h>
#include <string.h>

static void hand_out(Room *room, Record *record) {
    const Member *sender = room->command ? room->command->viewer->member : NULL;
    if (sender && room->command->n) {
        record->by = sender->state.id;
        record->n = room->command->n;
    }
    room->command_recorded = true;
    room->ports.record(room->ports.context, record);
}

static void note_ack(Room *room, const Record *record) {
    Member *sender = record->by ? members_find(room, record->by) : NULL;
    if (sender)
        sender->state.ack = record->n;
}

// The game applies its own records.
static void pass_on_game_record(void *context, const GameRecord *game_record) {
    Room *room = context;
    Record record = {RECORD_IN_GAME, .game = {room->state.game, game_record}};
    bool is_ink =
        game_record->type == GAME_AT_TABLE && game_record->table.record->type == TABLE_INK;
    if (is_ink) {
        room->ports.record(room->ports.context, &record);
        return;
    }
    hand_out(room, &record);
    note_ack(room, &record);
    changes_note_game_record(room, game_record);
}

Game *room_new_game(Room *room) {
    return game_new((GamePorts){room->ports.random, pass_on_game_record, room, .keeps_ink = false});
}

// The member whom a record is about, if it changes nothing else that others see.
static int subject_of(const Room *room, const Record *record) {
    if (record->type == RECORD_AVATAR)
        return record->avatar.member;
    if (record->type == RECORD_DEPART)
        return record->depart.member;
    if (record->type != RECORD_MEMBER)
        return NO_MEMBER;
    const Member *member = members_find(room, record->member.id);
    bool renames_in_ranking =
        room->game && member && strcmp(member->state.name, record->member.name) != 0;
    return renames_in_ranking ? NO_MEMBER : record->member.id;
}

static void note_change_of(Room *room, int id) {
    const Member *member = members_find(room, id);
    if (member)
        changes_note_member(room, member);
    room->changes |= id == NO_MEMBER ? ALL_CHANGED : 0;
}

void room_emit(Room *room, Record record) {
    hand_out(room, &record);
    // A record of another game is only passed on.
    if (record.type == RECORD_IN_GAME)
        return;
    int subject = subject_of(room, &record);
    note_change_of(room, subject);
    bool applied = room_apply(room, &record);
    assert(applied);
    (void)applied;
    note_change_of(room, subject);
}

void room_emit_state(Room *room, RoomState state) {
    room_emit(room, (Record){RECORD_ROOM, .room = state});
}

void room_emit_member(Room *room, MemberState member) {
    room_emit(room, (Record){RECORD_MEMBER, .member = member});
}

static bool apply_state(Room *room, const RoomState *state) {
    if (state->game < room->state.game)
        return false;
    room->state = *state;
    if (room->game && (!state->playing || game_beginning(room->game)->number != state->game)) {
        game_free(room->game);
        room->game = NULL;
    }
    return true;
}

static bool apply_by_type(Room *room, const Record *record) {
    switch (record->type) {
    case RECORD_ROOM:
        return apply_state(room, &record->room);
    case RECORD_SETTINGS:
        room->settings = record->settings;
        return !settings_find_fault(&room->settings);
    case RECORD_MEMBER:
        return members_apply(room, &record->member);
    case RECORD_DEPART:
        return members_apply_depart(room, record->depart.member);
    case RECORD_AVATAR:
        return avatars_apply(room, &record->avatar);
    case RECORD_BAN:
        door_apply_ban(room, &record->ban);
        return true;
    case RECORD_SEEN:
        seen_note(&room->seen, record->seen);
        return true;
    case RECORD_USED:
        lists_apply_used(room, &record->used);
        return true;
    case RECORD_CLOSE:
        room->closed = record->close.on;
        return true;
    case RECORD_DELETE:
        return record->deletion.game < room->state.game;
    case RECORD_IN_GAME:
        if (!room->game)
            room->game = room_new_game(room);
        return game_apply(room->game, record->game.record);
    }
    return false;
}

bool room_apply(Room *room, const Record *record) {
    if (!apply_by_type(room, record))
        return false;
    note_ack(room, record);
    return true;
}

void room_set_deck(Room *room, Stock *stock) {
    stock_release(room->own_deck);
    room->own_deck = stock;
}

bool room_is_sound(const Room *room) {
    const Member *host = members_find(room, room->state.host);
    if (room->state.host != NO_MEMBER && (!host || host->state.bot || host->state.applicant))
        return false;
    if (!room->state.game)
        return !room->member_count && !room->game;
    return !room->game || (room->state.playing && game_is_sound(room->game) &&
                           game_beginning(room->game)->number == room->state.game &&
                           game_beginning(room->game)->shape.tables == room->settings.tables &&
                           roster_agrees(room));
}

void room_restate(const Room *room, RecordSink *sink, void *context) {
    sink(context, &(Record){RECORD_ROOM, .room = room->state});
    sink(context, &(Record){RECORD_SETTINGS, .settings = room->settings});
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        sink(context, &(Record){RECORD_MEMBER, .member = member->state});
        if (member->avatar.size)
            sink(context, &(Record){RECORD_AVATAR, .avatar = avatar_of(member)});
    }
    for (int i = 0; i < room->ban_count; i++)
        sink(context, &(Record){RECORD_BAN, .ban = room->bans[i]});
    for (int i = 0; i < room->seen.count; i++)
        sink(context, &(Record){RECORD_SEEN, .seen = room->seen.cards[i]});
    if (room->closed)
        sink(context, &(Record){RECORD_CLOSE, .close = {true}});
    if (room->used.bits.size)
        sink(context, &(Record){RECORD_USED, .used = room->used});
}
