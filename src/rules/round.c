// What a legal move does to a round.
#include "rules/round.h"

#include <string.h>

static void clear_readiness(Round *round) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        round->players[seat].ready = false;
}

static void deal(Round *round, const Deal *deal) {
    *round = (Round){.phase = PHASE_PLAY};
    round->learning = deal->learning;
    round->time_pressure = deal->time_pressure;
    round->gentle = deal->gentle;
    round->own = deal->own;
    round->black = deal->black;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (deal->secrets[seat].number)
            round->players[seat] =
                (Player){.dealt = true, .drawer = seat, .secret = deal->secrets[seat]};
    round->duet = deal->second_count != 0;
    for (int i = 0; i < deal->second_count; i++)
        round->players[deal->second_sheets[i]].is_second_sheet = true;
    for (int seat = 0, i = 0; seat < SEAT_COUNT && i < deal->second_count; seat++)
        if (round_has_player(round, seat))
            round->players[deal->second_sheets[i++]].drawer = seat;
}

static void freeze(Player *player) {
    player->frozen = true;
    player->pencil_down = true;
}

static void guess(Round *round, const Move *move) {
    Player *drawer = &round->players[move->pile];
    drawer->pile[drawer->pile_size++] = (Guess){move->seat, move->number, move->letter};
    freeze(&round->players[move->seat]);
}

static void show_result(Round *round) {
    round->phase = PHASE_RESULT;
    clear_readiness(round);
}

static void take_token(Tokens *tokens, int stars) {
    int kept = 0;
    while (tokens->stars[kept] != stars)
        kept++;
    tokens->count--;
    for (; kept < tokens->count; kept++)
        tokens->stars[kept] = tokens->stars[kept + 1];
    tokens->stars[tokens->count] = 0;
}

static bool round_is_over(const Round *round) {
    if (round->time_pressure && round->black.count == 0)
        return true;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (round_has_player(round, seat) && !round->players[seat].finished)
            return false;
    return true;
}

static void finish(Round *round, const Move *move) {
    Player *player = &round->players[move->seat];
    freeze(player);
    player->finished = true;
    player->black = move->stars;
    round->seconds_left = round->gentle ? 0 : move->seconds_left;
    if (move->stars)
        take_token(&round->black, move->stars);
    if (round_is_over(round))
        show_result(round);
}

static void declare_wrong_term(Round *round, Player *player) {
    player->wrong_term = true;
    freeze(player);
    if (round->phase == PHASE_RESULT) {
        show_result(round);
        return;
    }
    // In play the cards go back to their owners, who may lay them again.
    player->pile_size = 0;
    memset(player->pile, 0, sizeof player->pile);
}

Refusal round_apply(Round *round, const Move *move) {
    Refusal refusal = round_check(round, move);
    if (refusal)
        return refusal;
    switch (move->kind) {
    case MOVE_REPLACE:
        clear_readiness(round);
        break;
    case MOVE_READY:
        round->players[move->seat].ready = move->on;
        break;
    case MOVE_DEAL:
        deal(round, &move->deal);
        break;
    case MOVE_PENCIL:
        round->players[move->seat].pencil_down = move->on;
        break;
    case MOVE_GUESS:
        guess(round, move);
        break;
    case MOVE_FINISH:
        finish(round, move);
        break;
    case MOVE_WRONG_TERM:
        declare_wrong_term(round, &round->players[move->seat]);
        break;
    }
    return ACCEPTED;
}
