// What each record does to a table, live or loaded. Nothing here decides or rolls dice. The reader
// has checked each field's range; whether the record fits the table is checked here.
#include "table/internal.h"

// Commands that were meant for the table as it was are stale from here on.
static void next_step(TableState *state) {
    state->step++;
    state->countdown = (Countdown){0};
}

static void note_scores(TableState *state) {
    Reveal reveal = score_round(&state->round);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        state->seats[seat].score = reveal.seats[seat].score;
}

static bool apply_move(Table *table, Move move) {
    TableState *state = &table->state;
    Phase before = state->round.phase;
    if (round_apply(&state->round, &move))
        return false;
    if (move.kind == MOVE_WRONG_TERM && before == PHASE_PLAY)
        guests_take_back_cards(table, move.seat);
    bool new_phase = state->round.phase != before;
    bool scored_again = move.kind == MOVE_WRONG_TERM && before == PHASE_RESULT;
    if (new_phase)
        state->phase_began_ms = table->ports->clock_ms;
    if (new_phase || scored_again || move.kind == MOVE_REPLACE)
        next_step(state);
    if (state->round.phase == PHASE_RESULT && (new_phase || scored_again))
        note_scores(state);
    return true;
}

static bool apply_switch(Table *table, MoveKind kind, SeatSwitch change) {
    table->state.seats[change.seat].take_backs += !change.on;
    return apply_move(table, (Move){kind, change.seat, .on = change.on});
}

static bool add_ink(Table *table, const InkRecord *record) {
    Sheet *sheet = &table->sheets[record->seat];
    if (table_check_drawing(table, record->seat) ||
        sheet_write(sheet, (size_t)record->offset, record->ink.data, record->ink.size))
        return false;
    table->ink_recorded[record->seat] = sheet->log.size;
    return true;
}

static bool apply_deal(Table *table, const Deal *deal) {
    if (deal->second_count)
        table->state.time_limit_ms = deal->time_limit_s * INT64_C(1000);
    return apply_move(table, (Move){MOVE_DEAL, .deal = *deal});
}

static bool apply_finish(Table *table, FinishRecord finish) {
    int64_t left_ms = table_time_left_ms(table);
    int seconds_left = left_ms == NEVER || left_ms < 0 ? 0 : (int)(left_ms / 1000);
    return apply_move(table, (Move){MOVE_FINISH, finish.seat, .stars = finish.stars,
                                    .seconds_left = seconds_left});
}

bool table_apply(Table *table, const TableRecord *record) {
    Countdown *countdown = &table->state.countdown;
    switch (record->type) {
    case TABLE_READY:
        return apply_switch(table, MOVE_READY, record->ready);
    case TABLE_DEAL:
        return apply_deal(table, &record->deal);
    case TABLE_INK:
        return add_ink(table, &record->ink);
    case TABLE_PENCIL:
        return apply_switch(table, MOVE_PENCIL, record->pencil);
    case TABLE_GUESS:
        return apply_move(table, (Move){MOVE_GUESS, record->guess.seat, record->guess.pile,
                                        record->guess.number, .letter = record->guess.letter});
    case TABLE_GUEST_GUESS:
        return guests_apply_guess(table, record->guest_guess);
    case TABLE_FINISH:
        return apply_finish(table, record->finish);
    case TABLE_WRONG_TERM:
        return apply_move(table, (Move){MOVE_WRONG_TERM, .seat = record->mover.seat});
    case TABLE_CLAIM:
    case TABLE_FOUL:
        return votes_apply(table, record);
    case TABLE_COUNTDOWN:
        *countdown =
            (Countdown){true, record->mover.seat, table->ports->clock_ms + COUNTDOWN_MS, 0};
        return true;
    case TABLE_EXTEND:
        countdown->ends_ms += COUNTDOWN_EXTENSION_MS;
        countdown->extended |= SEAT_BIT(record->mover.seat);
        return countdown->running;
    case TABLE_SKIP:
        table->state.show_skipped = true;
        return true;
    }
    return false;
}

bool table_note_new_card(Table *table) {
    return apply_move(table, (Move){.kind = MOVE_REPLACE});
}

// Readiness, a countdown to the deal and votes were for the table as it was.
void table_note_seat_change(Table *table, int seat) {
    round_apply(&table->state.round, &(Move){MOVE_READY, seat, .on = false});
    if (table->state.round.phase == PHASE_PREVIEW)
        table->state.countdown = (Countdown){0};
    votes_withdraw(table, seat);
}
