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
        if (sender->seat == NO_SEAT)
            return (Record){.type = RECORD_GUEST_GUESS, .member = sender->id, .move = move};
        return (Record){.type = RECORD_GUESS, .move = move};
    default:
        move.kind = MOVE_FINISH;
        move.stars = command->stars;
        return (Record){.type = RECORD_FINISH, .move = move};
    }
}

Refusal play_check_move(const Room *room, const Member *sender, const Command *command) {
    if (sender->seat == NO_SEAT)
        return audience_check_guess(room, sender, command->seat, command->number);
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

static SeatSet leaders(const ScoreLine sheet[SEAT_COUNT]) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        seats |= score_leads(sheet, seat) ? SEAT_BIT(seat) : 0;
    return seats;
}

static bool has_scores(const Room *room) {
    return leaders(room->game.sheet);
}

SeatSet room_winners(const Room *room) {
    ScoreLine ranked[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!room_seat_is_banned(room, seat))
            ranked[seat] = room->game.sheet[seat];
    return leaders(ranked);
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
                        .key = room->game.phase == PHASE_OVER ? room->game_key : "",
                    });
    if (room->own_deck)
        cards_record_deck(room, room->own_deck);
    room_emit(room, (Record){.type = RECORD_SETTINGS, .settings = settings});
    room_emit(room, (Record){.type = RECORD_SEEN, .seen = room->seen});
    hosting_restate(room);
    for (int i = 0; i < room->member_count; i++)
        room_emit(room, member_record(room->members[i]));
    room_emit(room, (Record){.type = RECORD_HOST, .member = room->host});
}

// A game without a scored round has no winner to show.
void play_stop(Room *room) {
    if (!has_scores(room)) {
        play_open_game(room);
        return;
    }
    char key[GAME_KEY_DIGITS + 1] = "";
    for (int i = 0; i < GAME_KEY_DIGITS; i++)
        key[i] = "0123456789abcdef"[random_below(room->ports.random, 16)];
    room_emit(room, (Record){.type = RECORD_END, .key = key});
}

void play_end(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    play_stop(room);
}

void play_rematch(Room *room, Member *sender, const Command *command) {
    (void)sender, (void)command;
    play_open_game(room);
}

Refusal play_check_delete(const Room *room, const Member *sender, const Command *command) {
    if (command->game > room->game_number)
        return REFUSE_NO_SUCH_GAME;
    return command->on || (sender && sender->id == room->host) ? ACCEPTED : REFUSE_NOT_HOST;
}

void play_delete(Room *room, Member *sender, const Command *command) {
    (void)sender;
    // The room lives on in its latest game, so there must be a later one.
    if (command->game == room->game_number)
        play_open_game(room);
    room_emit(room, (Record){.type = RECORD_DELETE, .game = command->game});
}
