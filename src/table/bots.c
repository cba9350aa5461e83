// Computer players at the table. They are shown what a person in their seat would see, and their
// moves go through the same rules.
#include "base/memory.h"
#include "table/internal.h"

#include <stdlib.h>

typedef struct BotSeats {
    Bot seats[SEAT_COUNT];
    BotEyes eyes;
} BotSeats;

SeatSet bots_seats(const Table *table) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (table->company.bots[seat])
            seats |= SEAT_BIT(seat);
    return seats;
}

void bots_settle(Table *table) {
    for (int seat = 0; seat < SEAT_COUNT && table->ports->clock_runs; seat++) {
        Move ready = {MOVE_READY, seat, .on = true};
        if (table->company.bots[seat] && !table_check_move(table, &ready))
            table_move(table, &ready);
    }
}

void bots_free(Table *table) {
    for (int seat = 0; table->bots && seat < SEAT_COUNT; seat++)
        bot_reset(&table->bots->seats[seat]);
    free(table->bots);
    table->bots = NULL;
}

static SeatSet unfinished(const Table *table, SeatSet seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!table_is_dealt(table, seat) || table->state.round.players[seat].finished)
            seats &= ~SEAT_BIT(seat);
    return seats;
}

bool table_bots_are_playing(const Table *table) {
    return table_phase(table) == PHASE_PLAY && table->ports->clock_runs &&
           unfinished(table, bots_seats(table));
}

static void take_turn(Table *table, int seat, const HolderTerms *holder, uint64_t seed) {
    RoundSight round = sight_of_round(&table->state.round);
    SeatSet people = table->company.people;
    BotSight sight = {
        .seat = seat,
        .strength = table->company.bots[seat],
        .seed = (seed + (uint64_t)table->state.step * SEAT_COUNT + (uint64_t)seat) *
                0x9E3779B97F4A7C15U,
        .play_ms = table->ports->clock_ms - table->state.phase_began_ms,
        .round = &round,
        .hand = table_hand(table, seat),
        .holder = holder,
        .person_unfinished = unfinished(table, people),
        .awaited = !unfinished(table, people & ~waiting_given_up_on(table)),
        .left_ms = waiting_left_ms(table),
    };
    for (int i = 0; i < SEAT_COUNT; i++)
        sight.sheets[i] = &table->sheets[i];

    BotTurn turn = bot_take_turn(&table->bots->seats[seat], &table->bots->eyes, &sight);
    if (turn.ink.size && !table_check_drawing(table, seat))
        table_draw(table, seat, &turn.ink);
    if (turn.moves && turn.move.kind == MOVE_GUESS)
        turn.move.letter = table->bots->eyes.eyes[turn.move.pile].letter[turn.move.number];
    if (turn.moves && !table_check_move(table, &turn.move))
        table_move(table, &turn.move);
}

void table_let_bots_play(Table *table, const HolderTerms *holder, uint64_t seed, bool *may_judge) {
    if (!table_bots_are_playing(table))
        return;
    if (!table->bots)
        table->bots = must_alloc(sizeof(BotSeats));
    table->bots->eyes.may_judge = *may_judge;
    for (int seat = 0; seat < SEAT_COUNT && table_phase(table) == PHASE_PLAY; seat++)
        if (unfinished(table, bots_seats(table)) & SEAT_BIT(seat))
            take_turn(table, seat, holder, seed);
    *may_judge = table->bots->eyes.may_judge;
}
