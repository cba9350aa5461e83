// What a game's rounds so far mean for its next seating (R22).
#include "game/internal.h"
#include "game/seating.h"

static int size_of(const GameTable *at) {
    int size = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        size += at->plan.places[seat] != NO_PLACE;
    return size;
}

// `numbers` are the places' numbers in the crowd, counted from 1, and 0 for those who are not in
// it.
static void recall_table(const GameTable *at, bool is_larger, const int *numbers, Crowd *crowd) {
    int sitters[SEAT_COUNT];
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (at->plan.places[seat] != NO_PLACE && numbers[at->plan.places[seat]])
            sitters[count++] = numbers[at->plan.places[seat]] - 1;
    for (int i = 0; i < count; i++) {
        crowd->turns_at_larger[sitters[i]] += is_larger;
        for (int other = 0; other < count; other++)
            crowd->met[sitters[i]][sitters[other]] += other != i;
    }
}

void game_plan_seating(const Game *game, const int *places, int count, SeatingPlan *plan) {
    Crowd crowd = {.count = count, .wants_small_tables = game->state.begin.shape.small_tables};
    int numbers[PLACES_MAX] = {0};
    for (int i = 0; i < count; i++)
        numbers[places[i]] = i + 1;
    int played = game->state.round - (game_phase(game) == PHASE_PREVIEW);
    for (const GameRound *round = game->rounds; round < game->rounds + played; round++) {
        int least = size_of(&round->tables[round->table_count - 1]);
        for (int i = 0; i < round->table_count; i++)
            recall_table(&round->tables[i], size_of(&round->tables[i]) > least, numbers, &crowd);
    }
    seating_draw(&crowd, game->ports.random, plan);
    for (TablePlan *table = plan->tables; table < plan->tables + plan->table_count; table++)
        for (int *sitter = table->places; sitter < table->places + SEAT_COUNT; sitter++)
            *sitter = *sitter == NO_PLACE ? NO_PLACE : places[*sitter];
}

bool game_seating_holds(const Game *game) {
    bool has_small = false;
    bool has_large = false;
    EACH_TABLE(game) {
        int size = 0;
        for (const int *place = at->plan.places; place < at->plan.places + SEAT_COUNT; place++)
            size += *place != NO_PLACE && game->places[*place].state.taken;
        if (size < PLAYERS_MIN)
            return false;
        has_small |= size <= SMALL_TABLE_MAX;
        has_large |= size > SMALL_TABLE_MAX;
    }
    return !(has_small && has_large);
}
