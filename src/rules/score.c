#include "rules/score.h"

static void reveal_pile(const Game *game, int seat, Reveal *reveal) {
    const Player *drawer = &game->players[seat];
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
            card->stars = game->own.stars[paid++];
            guesser->won += card->stars;
        } else {
            card->verdict = VERDICT_WRONG;
            guesser->wrong_guesses++;
        }
    }
    for (int i = paid; i < game->own.count; i++)
        revealed->kept.stars[revealed->kept.count++] = game->own.stars[i];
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

static BlackRule black_rule(const Game *game, const Reveal *reveal, int seat) {
    const Player *player = &game->players[seat];
    if (!player->black)
        return BLACK_NONE;
    if (player->wrong_term)
        return BLACK_WRONG_TERM;
    if (seat == reveal->black_sheep)
        return BLACK_SHEEP;
    if (reveal->seats[seat].kept.count == game->own.count && !game->learning)
        return BLACK_UNGUESSED;
    return BLACK_COUNTS;
}

static void add_up(const Game *game, int seat, Reveal *reveal) {
    static const int sign[] = {[BLACK_SHEEP] = -1, [BLACK_COUNTS] = 1};
    RevealedSeat *revealed = &reveal->seats[seat];
    revealed->black_rule = black_rule(game, reveal, seat);
    revealed->black_value = sign[revealed->black_rule] * game->players[seat].black;
    revealed->score = revealed->won + revealed->black_value;
    for (int i = 0; i < revealed->kept.count; i++)
        revealed->score -= revealed->kept.stars[i];
}

Reveal score_round(const Game *game) {
    Reveal reveal = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (game->players[seat].dealt)
            reveal_pile(game, seat, &reveal);
    reveal.black_sheep = game->learning ? NO_SEAT : find_black_sheep(&reveal);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        add_up(game, seat, &reveal);
    return reveal;
}

int score_total(const ScoreLine *line) {
    int total = 0;
    for (int round = 0; round < ROUND_COUNT; round++)
        total += line->scores[round];
    return total;
}

static bool has_played(const ScoreLine *line) {
    for (int round = 0; round < ROUND_COUNT; round++)
        if (line->scored[round])
            return true;
    return false;
}

bool score_leads(const ScoreLine sheet[SEAT_COUNT], int seat) {
    for (int other = 0; other < SEAT_COUNT; other++)
        if (has_played(&sheet[other]) && score_total(&sheet[other]) > score_total(&sheet[seat]))
            return false;
    return has_played(&sheet[seat]);
}
