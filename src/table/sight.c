// Reading a table from outside. The round reaches a sight only through rules/sight.h.
#include "table/internal.h"

#include <string.h>

Phase table_phase(const Table *table) {
    return table->state.round.phase;
}

int table_step(const Table *table) {
    return table->state.step;
}

bool table_is_dealt(const Table *table, int seat) {
    return table->state.round.players[seat].dealt;
}

int table_drawer(const Table *table, int seat) {
    const Player *player = &table->state.round.players[seat];
    return player->is_second_sheet ? player->drawer : seat;
}

int table_second_sheet(const Table *table, int seat) {
    for (int sheet = 0; sheet < SEAT_COUNT && table->state.round.duet; sheet++)
        if (sheet != seat && table_drawer(table, sheet) == seat)
            return sheet;
    return NO_SEAT;
}

bool table_is_final(const Table *table, int seat) {
    const Player *player = round_drawer_of(&table->state.round, seat);
    return player->dealt && (player->frozen || table_phase(table) == PHASE_RESULT);
}

int table_score(const Table *table, int seat) {
    bool scored = table_phase(table) == PHASE_RESULT && round_has_player(&table->state.round, seat);
    return scored ? table->state.seats[seat].score : NO_SCORE;
}

HandSight table_hand(const Table *table, int seat) {
    return sight_of_hand(&table->state.round, seat);
}

static void see_result(const Table *table, const RoundSight *round, ResultSight *result) {
    result->exists = true;
    result->since_ms = table->ports->clock_ms - table->state.phase_began_ms;
    result->skipped = table->state.show_skipped;
    result->black_sheep = round->reveal.black_sheep;
    result->time_stars = round->reveal.time_stars;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (round->players[seat].dealt)
            result->piles[result->pile_count++] = (PileSight){
                seat, round->players[seat].is_second_sheet ? round->players[seat].drawer : NO_SEAT,
                round->reveal.seats[seat], votes_on_claim(table, seat), votes_on_foul(table, seat)};
}

void table_sight(const Table *table, TableSight *sight) {
    RoundSight round = sight_of_round(&table->state.round);
    const Countdown *countdown = &table->state.countdown;
    int64_t left_ms = table_time_left_ms(table);
    *sight = (TableSight){
        .tokens = {round.phase != PHASE_PREVIEW, round.own, round.black},
        .time_left_ms = left_ms == NEVER ? NO_TIME_LIMIT
                        : left_ms > 0    ? left_ms
                                         : 0,
        .countdown = {countdown->running, countdown->ends_ms - table->ports->clock_ms,
                      countdown->by},
    };
    memcpy(sight->players, round.players, sizeof sight->players);
    if (round.phase == PHASE_RESULT)
        see_result(table, &round, &sight->result);
}
