// Whom the table is waiting for, and when it goes on without them: absence (R17) and stragglers
// (R18). The deal (R5) is what ends the first wait.
#include "base/memory.h"
#include "table/internal.h"

static SeatSet awaited_seats(const Table *table) {
    SeatSet taken = table_seats_taken(table);
    SeatSet awaited = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Player *player = &table->state.round.players[seat];
        bool done = table_phase(table) == PHASE_PLAY
                        ? player->finished || !round_has_player(&table->state.round, seat)
                        : player->ready || !(taken & SEAT_BIT(seat));
        if (!done)
            awaited |= SEAT_BIT(seat);
    }
    return awaited;
}

static bool lacks_players(const Table *table) {
    return table_phase(table) == PHASE_PREVIEW &&
           !players_fit(seats_count(table_seats_taken(table)), table->state.setup.duet);
}

static int64_t phase_ms(const Table *table) {
    return table->ports->clock_ms - table->state.phase_began_ms;
}

static int64_t until_countdowns_ms(const Table *table) {
    return table_phase(table) == PHASE_PLAY ? COUNTDOWN_EARLIEST_MS - phase_ms(table) : 0;
}

int64_t table_time_left_ms(const Table *table) {
    int64_t limit_ms = table->state.time_limit_ms;
    return table_phase(table) == PHASE_PLAY && limit_ms ? limit_ms - phase_ms(table) : NEVER;
}

void table_note_time_left(Table *table, int64_t left_ms) {
    if (table_phase(table) == PHASE_PLAY)
        table->state.time_limit_ms = phase_ms(table) + left_ms;
}

static bool waits_for_host(const Table *table) {
    return table->state.setup.host_paced && table_phase(table) != PHASE_PLAY;
}

static int64_t countdown_left_ms(const Table *table) {
    const Countdown *countdown = &table->state.countdown;
    return countdown->running ? countdown->ends_ms - table->ports->clock_ms : NEVER;
}

int64_t waiting_left_ms(const Table *table) {
    int64_t limit_ms = table_time_left_ms(table);
    return limit_ms < countdown_left_ms(table) ? limit_ms : countdown_left_ms(table);
}

Refusal table_check_countdown(const Table *table, int seat) {
    if (!table->state.setup.countdowns || waits_for_host(table))
        return REFUSE_COUNTDOWNS_OFF;
    if (table->state.countdown.running)
        return REFUSE_COUNTDOWN_RUNNING;
    if (lacks_players(table))
        return REFUSE_TOO_FEW_PLAYERS;
    SeatSet people = table->company.people;
    SeatSet done = people & ~awaited_seats(table);
    if (!(done & SEAT_BIT(seat)) || done == people)
        return REFUSE_NOT_WAITING;
    SeatSet present = table->company.present;
    if (2 * seats_count(done & present) < seats_count(present) || until_countdowns_ms(table) > 0)
        return REFUSE_COUNTDOWN_TOO_EARLY;
    return ACCEPTED;
}

void table_start_countdown(Table *table, int seat) {
    table_emit(table, (TableRecord){TABLE_COUNTDOWN, .mover = {seat}});
}

Refusal table_check_extension(const Table *table, int seat) {
    if (!table->state.countdown.running)
        return REFUSE_NO_COUNTDOWN;
    if (!(awaited_seats(table) & SEAT_BIT(seat)))
        return REFUSE_NOT_STRAGGLING;
    if (table->state.countdown.extended & SEAT_BIT(seat))
        return REFUSE_ALREADY_EXTENDED;
    return table_time_left_ms(table) <= countdown_left_ms(table) ? REFUSE_TIME_LIMIT_FIRST
                                                                 : ACCEPTED;
}

void table_extend_countdown(Table *table, int seat) {
    table_emit(table, (TableRecord){TABLE_EXTEND, .mover = {seat}});
}

// On paper, phones go dark while their owners draw, so absence says nothing.
SeatSet waiting_given_up_on(const Table *table) {
    return table->state.setup.paper ? 0 : table->company.long_away;
}

static bool wait_is_over(const Table *table) {
    if (!table->ports->clock_runs || lacks_players(table) || waits_for_host(table))
        return false;
    return !(awaited_seats(table) & ~waiting_given_up_on(table)) || waiting_left_ms(table) <= 0;
}

bool table_is_done(const Table *table) {
    return table_phase(table) == PHASE_RESULT && wait_is_over(table);
}

static void finish_without_token(Table *table, SeatSet seats) {
    for (int seat = 0; seat < SEAT_COUNT && table_phase(table) == PHASE_PLAY; seat++)
        if (seats & awaited_seats(table) & SEAT_BIT(seat))
            table_move(table, &(Move){MOVE_FINISH, .seat = seat});
}

bool table_can_deal(const Table *table) {
    return table_phase(table) == PHASE_PREVIEW && !lacks_players(table);
}

void table_deal(Table *table) {
    int letters[SEAT_COUNT] = {0, 0, 1, 1, 2, 2};
    int numbers[NUMBER_COUNT] = {1, 2, 3, 4, 5, 6, 7};
    random_shuffle(table->ports->random, letters, SEAT_COUNT);
    random_shuffle(table->ports->random, numbers, NUMBER_COUNT);

    const TableSetup *setup = &table->state.setup;
    Deal deal = {.learning = setup->learning,
                 .time_pressure = setup->time_pressure,
                 .gentle = setup->gentle};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool is_taken = table_seats_taken(table) & SEAT_BIT(seat);
        bool is_second_sheet = !is_taken && setup->duet && deal.second_count < DUET_PLAYERS;
        if (is_second_sheet)
            deal.second_sheets[deal.second_count++] = seat;
        if (is_taken || is_second_sheet)
            deal.secrets[seat] = (Secret){letters[seat], numbers[seat]};
    }
    deal.time_limit_s = setup->duet ? setup->time_limit_s : 0;
    deal_set_out_tokens(&deal);
    table_emit(table, (TableRecord){TABLE_DEAL, .deal = deal});
}

void table_stop_play(Table *table) {
    finish_without_token(table, awaited_seats(table));
}

void waiting_settle(Table *table) {
    // Half a pair has nobody to draw for.
    SeatSet taken = table_seats_taken(table);
    bool is_broken_up = table->state.round.duet && seats_count(taken) < DUET_PLAYERS;
    finish_without_token(table, is_broken_up ? ALL_SEATS : ~taken);
    // Once is enough: whoever is present is awaited in the next phase.
    if (!wait_is_over(table))
        return;
    if (table_phase(table) == PHASE_PREVIEW)
        table_deal(table);
    else
        table_stop_play(table);
}

int64_t table_wait_ms(const Table *table) {
    int64_t waits_ms[] = {until_countdowns_ms(table), countdown_left_ms(table),
                          table_time_left_ms(table)};
    int64_t soonest_ms = NEVER;
    for (int i = 0; i < COUNT_OF(waits_ms) && table->ports->clock_runs; i++)
        if (waits_ms[i] > 0 && waits_ms[i] < soonest_ms)
            soonest_ms = waits_ms[i];
    return soonest_ms;
}
