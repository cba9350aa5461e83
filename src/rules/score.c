#include "rules/score.h"

static void reveal_pile(const Round *round, int seat, Reveal *reveal) {
    const Player *drawer = &round->players[seat];
    RevealedSeat *revealed = &reveal->seats[seat];
    revealed->secret = drawer->secret;
    revealed->wrong_term = drawer->wrong_term;
    revealed->pile_size = drawer->pile_size;

    int paid = 0;
    for (int i = 0; i < drawer->pile_size; i++) {
        RevealedGuess *card = &revealed->pile[i];
        card->guess = drawer->pile[i];
        RevealedSeat *guesser = &reveal->seats[card->guess.seat];
        if (drawer->wrong_term) {
            card->verdict = VERDICT_RETURNED;
        } else if (card->guess.number == drawer->secret.number) {
            card->verdict = VERDICT_RIGHT;
            card->stars = round->duet ? DUET_STARS : round->gentle ? 1 : round->own.stars[paid++];
            revealed->earned += round->gentle && !round->duet;
            guesser->won += card->stars;
        } else {
            card->verdict = VERDICT_WRONG;
            guesser->wrong_guesses++;
        }
    }
    for (int i = paid; i < round->own.count; i++)
        revealed->kept.stars[revealed->kept.count++] = round->own.stars[i];
}

static int find_black_sheep(const Reveal *reveal) {
    int sheep = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int wrong = reveal->seats[seat].wrong_guesses;
        if (wrong >= most)
            sheep = wrong > most ? seat : NO_SEAT;
        if (wrong > most)
            most = wrong;
    }
    return sheep;
}

static BlackRule black_rule(const Round *round, const Reveal *reveal, int seat) {
    const Player *player = &round->players[seat];
    if (!player->black)
        return BLACK_NONE;
    if (player->wrong_term)
        return BLACK_WRONG_TERM;
    if (seat == reveal->black_sheep)
        return BLACK_SHEEP;
    if (reveal->seats[seat].kept.count == round->own.count && !round->learning)
        return BLACK_UNGUESSED;
    return BLACK_COUNTS;
}

static void add_up(const Round *round, int seat, Reveal *reveal) {
    static const int sign[] = {[BLACK_SHEEP] = -1, [BLACK_COUNTS] = 1};
    RevealedSeat *revealed = &reveal->seats[seat];
    revealed->black_rule = black_rule(round, reveal, seat);
    revealed->black_value = sign[revealed->black_rule] * round->players[seat].black;
    revealed->score = revealed->won + revealed->earned + revealed->black_value;
    for (int i = 0; i < revealed->kept.count; i++)
        revealed->score -= revealed->kept.stars[i];
}

// Both players have the pair's stars.
static void add_up_duet(const Round *round, Reveal *reveal) {
    int won = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        won += reveal->seats[seat].won;
    reveal->time_stars =
        won == DUET_SHEETS * DUET_STARS ? round->seconds_left / DUET_SECONDS_PER_STAR : 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        reveal->seats[seat].score = round_has_player(round, seat) ? won + reveal->time_stars : 0;
}

Reveal score_round(const Round *round) {
    Reveal reveal = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (round->players[seat].dealt)
            reveal_pile(round, seat, &reveal);
    reveal.black_sheep =
        round->learning || round->gentle || round->duet ? NO_SEAT : find_black_sheep(&reveal);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        add_up(round, seat, &reveal);
    if (round->duet)
        add_up_duet(round, &reveal);
    return reveal;
}

// docs/rules.md says how these were chosen.
int duet_time_limit_s(int level) {
    static const int by_level[] = {150, 120, 90, 70};
    return by_level[level - 1];
}

// Without a clock, twelve stars a round are all there are.
int duet_rank(int total, int rounds, bool gentle) {
    static const int least_per_round[2][DUET_RANK_MAX] = {{0, 5, 9, 12, 15}, {0, 3, 6, 9, 12}};
    int rank = 1;
    while (rank < DUET_RANK_MAX && total >= least_per_round[gentle][rank] * rounds)
        rank++;
    return rank;
}
