#include "rules/sight.h"

static PlayerSight sight_of_player(const Round *round, int seat) {
    const Player *player = &round->players[seat];
    const Player *drawer = round_drawer_of(round, seat);
    PlayerSight sight = {
        .ready = player->ready,
        .dealt = player->dealt,
        .is_second_sheet = player->is_second_sheet,
        .drawer = player->drawer,
        .pencil_down = drawer->pencil_down,
        .frozen = drawer->frozen,
        .finished = drawer->finished,
        .wrong_term = player->wrong_term,
        .black = player->black,
        .pile_size = player->pile_size,
    };
    for (int i = 0; i < player->pile_size; i++)
        sight.pile[i] = player->pile[i].seat;
    return sight;
}

RoundSight sight_of_round(const Round *round) {
    RoundSight sight = {
        .phase = round->phase,
        .own = round->own,
        .black = round->black,
        .reveal.black_sheep = NO_SEAT,
    };
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        sight.players[seat] = sight_of_player(round, seat);
    if (round->phase == PHASE_RESULT)
        sight.reveal = score_round(round);
    return sight;
}

HandSight sight_of_hand(const Round *round, int seat) {
    HandSight sight = {0};
    if (seat == NO_SEAT)
        return sight;
    sight.secret = round->players[seat].secret;
    for (int pile = 0; pile < SEAT_COUNT; pile++) {
        const Player *drawer = &round->players[pile];
        if (drawer->is_second_sheet && drawer->drawer == seat)
            sight.second_secret = drawer->secret;
        for (const Guess *card = drawer->pile; card < drawer->pile + drawer->pile_size; card++) {
            sight.guesses[pile] = card->seat == seat ? card->number : sight.guesses[pile];
            sight.letters[pile] = card->seat == seat ? card->letter : sight.letters[pile];
        }
    }
    return sight;
}
