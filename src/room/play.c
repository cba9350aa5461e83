// Commands and ink on their way to the sender's table.
#include "room/internal.h"

const Table *play_table_of(const Room *room, const Member *member) {
    return game_table(room->game, game_round(room->game), member_seating(room, member).table);
}

static const Table *table_to_ask(const Room *room, const Command *command) {
    return play_table_of(room, command->sender);
}

static Table *table_to_change(Room *room, const Command *command) {
    return game_current_table(room->game, member_seating(room, command->sender).table);
}

static int own_seat(const Room *room, const Command *command) {
    return member_seating(room, command->sender).seat;
}

static Move move_of(const Room *room, const Command *command) {
    int seat = own_seat(room, command);
    if (command->type == COMMAND_FINISH)
        return (Move){MOVE_FINISH, seat, .stars = command->number.value};
    // Offered even to someone who has used up their take-backs.
    bool on = command->on || command->is_probe;
    return (Move){command->type == COMMAND_READY ? MOVE_READY : MOVE_PENCIL, seat, .on = on};
}

Refusal play_check_move(const Room *room, const Command *command) {
    Move move = move_of(room, command);
    return table_check_move(table_to_ask(room, command), &move);
}

void play_move(Room *room, const Command *command) {
    Move move = move_of(room, command);
    table_move(table_to_change(room, command), &move);
}

static Refusal check_guess(const Room *room, const Command *command, int number) {
    const Table *table = table_to_ask(room, command);
    int member = command->sender->state.id;
    int seat = own_seat(room, command);
    if (seat != NO_SEAT)
        return table_check_move(table, &(Move){MOVE_GUESS, seat, command->seat, .number = number});
    if (!game_has_space_for(room->game, member))
        return REFUSE_ROOM_FULL;
    return table_check_guest_guess(table, (GuestGuess){member, command->seat, number, NO_LETTER});
}

Refusal play_check_guess(const Room *room, const Command *command) {
    if (!command->is_probe)
        return check_guess(room, command, command->guess.number);
    Refusal refusal = REFUSE_NUMBER_SPENT;
    for (int number = 1; number <= NUMBER_COUNT && refusal == REFUSE_NUMBER_SPENT; number++)
        refusal = check_guess(room, command, number);
    return refusal;
}

void play_guess(Room *room, const Command *command) {
    Table *table = table_to_change(room, command);
    const GuessCommand *guess = &command->guess;
    int seat = own_seat(room, command);
    if (seat != NO_SEAT) {
        table_move(table,
                   &(Move){MOVE_GUESS, seat, guess->seat, guess->number, .letter = guess->letter});
        return;
    }
    roster_note(room, command->sender);
    table_guest_guess(
        table, (GuestGuess){command->sender->state.id, guess->seat, guess->number, guess->letter});
}

Refusal play_check_wrong_term(const Room *room, const Command *command) {
    return table_check_wrong_term(table_to_ask(room, command), own_seat(room, command));
}

void play_wrong_term(Room *room, const Command *command) {
    table_declare_wrong_term(table_to_change(room, command), own_seat(room, command));
}

static VoteRecord vote_of(const Room *room, const Command *command) {
    return (VoteRecord){.seat = command->seat, .voter = own_seat(room, command)};
}

Refusal play_check_backing_claim(const Room *room, const Command *command) {
    return table_check_backing_claim(table_to_ask(room, command), vote_of(room, command));
}

void play_back_claim(Room *room, const Command *command) {
    table_back_claim(table_to_change(room, command), vote_of(room, command));
}

Refusal play_check_calling_foul(const Room *room, const Command *command) {
    return table_check_calling_foul(table_to_ask(room, command), vote_of(room, command));
}

Refusal play_check_backing_foul(const Room *room, const Command *command) {
    return table_check_backing_foul(table_to_ask(room, command), vote_of(room, command));
}

void play_back_foul(Room *room, const Command *command) {
    table_back_foul(table_to_change(room, command), vote_of(room, command));
}

Refusal play_check_countdown(const Room *room, const Command *command) {
    return table_check_countdown(table_to_ask(room, command), own_seat(room, command));
}

void play_countdown(Room *room, const Command *command) {
    table_start_countdown(table_to_change(room, command), own_seat(room, command));
}

Refusal play_check_extend(const Room *room, const Command *command) {
    return table_check_extension(table_to_ask(room, command), own_seat(room, command));
}

void play_extend(Room *room, const Command *command) {
    table_extend_countdown(table_to_change(room, command), own_seat(room, command));
}

void play_skip(Room *room, const Command *command) {
    (void)command;
    for (int table = 0; table < room_table_count(room); table++)
        if (room_phase(room, table) == PHASE_RESULT)
            table_skip_show(game_current_table(room->game, table));
}

int room_ink_tag(const Room *room) {
    return (room->state.ink_tag + (room->game ? game_round(room->game) : 0)) % INK_TAG_COUNT;
}

const Bytes *room_ink(const Room *room, int table, int seat) {
    static const Bytes blank;
    if (!course_is_in_round(room))
        return &blank;
    return &table_sheet(game_table(room->game, game_round(room->game), table), seat)->log;
}

static int second_sheet_of(const Room *room, Seating own) {
    return own.seat != NO_SEAT && course_is_in_round(room)
               ? table_second_sheet(game_table(room->game, game_round(room->game), own.table),
                                    own.seat)
               : NO_SEAT;
}

SeatSet room_own_sheets(const Room *room, const Viewer *viewer) {
    Seating own = room_seating(room, viewer);
    int second = second_sheet_of(room, own);
    return (own.seat == NO_SEAT ? 0 : SEAT_BIT(own.seat)) |
           (second == NO_SEAT ? 0 : SEAT_BIT(second));
}

int room_sheet_for(const Room *room, const Viewer *viewer, int ink_tag) {
    Seating own = room_seating(room, viewer);
    if (ink_tag == room_ink_tag(room))
        return own.seat;
    return (ink_tag ^ INK_TAG_SECOND_SHEET) == room_ink_tag(room) ? second_sheet_of(room, own)
                                                                  : NO_SEAT;
}

// The host sees everything, in order to judge it, and a drawer keeps their own sheet. Whoever has
// not been let in is no better off than the wall.
SeatSet room_ink_withheld(const Room *room, const Viewer *viewer, int table) {
    if (!room->game)
        return 0;
    DrawingMarks marks = game_drawing_marks(room->game, table);
    SeatSet withheld = marks.blanked;
    if (room->state.safety.approve_drawings && !viewer_is_inside(viewer))
        withheld |= ALL_SEATS & ~marks.approved;
    if (!withheld || member_is_host(room, viewer->member))
        return 0;
    return withheld &
           ~(room_seating(room, viewer).table == table ? room_own_sheets(room, viewer) : 0);
}

Refusal play_check_ink(const Room *room, const Viewer *viewer) {
    int seat = room_seating(room, viewer).seat;
    if (seat == NO_SEAT)
        return REFUSE_NOT_SEATED;
    if (room->settings.paper)
        return REFUSE_PAPER_MODE;
    if (!course_is_in_round(room))
        return REFUSE_WRONG_PHASE;
    Refusal refusal = table_check_drawing(play_table_of(room, viewer->member), seat);
    if (refusal)
        return refusal;
    return game_is_paused(room->game) || room->stalled ? REFUSE_PAUSED : ACCEPTED;
}

Refusal play_take_ink(Room *room, const Viewer *viewer, const InkBatch *ink) {
    Seating at = room_seating(room, viewer);
    if (at.seat == NO_SEAT)
        return REFUSE_NOT_SEATED;
    int sheet = room_sheet_for(room, viewer, ink->tag);
    if (sheet == NO_SEAT)
        return REFUSE_STALE;
    if (!course_is_in_round(room))
        return play_check_ink(room, viewer);
    Table *table = game_current_table(room->game, at.table);
    // A repeat is harmless even after the drawing has frozen.
    if (sheet_has(table_sheet(table, sheet), ink->offset, ink->data, ink->size))
        return ACCEPTED;
    Refusal refusal = play_check_ink(room, viewer);
    return refusal ? refusal : table_draw(table, sheet, ink);
}
