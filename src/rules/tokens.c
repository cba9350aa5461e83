// The token table of R3. docs/rules.md says which cells are reconstructed.
#include "rules/round.h"

#include <assert.h>

static const struct {
    Tokens own;
    Tokens black;
    Tokens black_under_pressure;
} by_players[SEAT_COUNT + 1] = {
    [3] = {{2, {2, 1}}, {3, {2, 2, 1}}, {2, {2, 1}}},
    [4] = {{3, {2, 1, 1}}, {4, {2, 2, 1, 1}}, {3, {2, 1, 1}}},
    [5] = {{4, {3, 2, 1, 1}}, {5, {3, 2, 2, 1, 1}}, {4, {3, 2, 1, 1}}},
    [6] = {{5, {3, 2, 1, 1, 1}}, {6, {3, 2, 2, 1, 1, 1}}, {5, {3, 2, 1, 1, 1}}},
};

int deal_player_count(const Deal *deal) {
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        count += deal->secrets[seat].number != 0;
    return count - deal->second_count;
}

bool players_fit(int count, bool duet) {
    return duet ? count == DUET_PLAYERS : count >= PLAYERS_MIN;
}

void deal_set_out_tokens(Deal *deal) {
    int players = deal_player_count(deal);
    assert(players <= SEAT_COUNT);
    if (deal->gentle || deal->second_count)
        return;
    deal->own = by_players[players].own;
    deal->black =
        deal->time_pressure ? by_players[players].black_under_pressure : by_players[players].black;
}
