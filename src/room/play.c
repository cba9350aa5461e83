// The course of a game: its settings, start, moves, pause, end and rematch.
#include "room/internal.h"

#include "rules/score.h"

static Record move_record(const Member *sender, const Command *command) {
    Move move = {.seat = sender->seat};
    switch (command->type) {
    case COMMAND_READY:
    case COMMAND_PENCIL: {
        bool ready = command->type == COMMAND_READY;
        move.kind = ready ? MOVE_READY : MOVE_PENCIL;
        move.on = command->on;
        return (Record){.type = ready ? RECORD_READY : RECORD_PENCIL, .move = move};
    }
    case COMMAND_GUESS:
        move.kind = MOVE_GUESS;
        move.pile = command->seat;
        move.number = command->number;
        return (Record){.type = RECORD_GUESS, .move = move};
    default:
        move.kind = MOVE_FINISH;
        move.stars = command->stars;
        return (Record){.type = RECORD_FINISH, .move = move};
    }
}

Refusal play_check_move(const Room *room, const Member *sender, const Command *command) {
    Record record = move_record(sender, command);
    return game_check(&room->game, &record.move);
}

void play_move(Room *room, Member *sender, const Command *command) {
    room_emit(room, move_record(sender, command));
}

void play_configure(Room *room, Member *sender, const Command *command) {
    (void)sender;
    room_emit(room, (Record){.type = RECORD_SETTINGS, .settings = command->settings});
}

void play_start(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    cards_open_round(room);
}

void play_skip(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    room_emit(room, (Record){.type = RECORD_SKIP});
}

void play_pause(Room *room, Member *sender, const Command *command) {
    (void)sender;
    room_emit(room, (Record){.type = RECORD_PAUSE, .on = command->on});
}

static bool has_scores(const Room *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (score_leads(room->game.sheet, seat))
            return true;
    return false;
}

// Restates the whole room, so that loading can begin here and older games can be deleted.
void play_open_game(Room *room) {
    Settings settings = room->settings;
    settings.learning = settings.learning && !has_scores(room);
    room_emit(room, (Record){
                        .type = RECORD_OPEN,
                        .game = room->game_number + 1,
                        .step = room->step + 1,
                        .member = room->last_member_id,
                    });
    if (room->own_deck)
        cards_record_deck(room, room->own_deck);
    room_emit(room, (Record){.type = RECORD_SETTINGS, .settings = settings});
    room_emit(room, (Record){.type = RECORD_SEEN, .seen = room->seen});
    for (int i = 0; i < room->member_count; i++)
        room_emit(room, member_record(room->members[i]));
    room_emit(room, (Record){.type = RECORD_HOST, .member = room->host});
}

// A game without a scored round has no winner to show.
void play_stop(Room *room) {
    if (has_scores(room))
        room_emit(room, (Record){.type = RECORD_END});
    else
        play_open_game(room);
}

void play_end(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    play_stop(room);
}

void play_rematch(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    play_open_game(room);
}
