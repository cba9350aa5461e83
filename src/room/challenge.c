#include "room/challenge.h"

// A drawing of the wrong term has no answer among the 21. Returns how many could be shown if none
// were hidden.
static int see_table(const GalleryRound *table, int first, const bool *is_blank,
                     ChallengeRound *round) {
    *round = (ChallengeRound){table->round, table->holder, .source = table};
    int drawn = 0;
    for (int i = 0; i < table->pile_count; i++) {
        const GalleryPile *pile = &table->piles[i];
        if (is_blank[first + i] || pile->pile.revealed.wrong_term || !pile->drawing.name)
            continue;
        drawn++;
        if (!pile->drawing.hidden)
            round->drawings[round->drawing_count++] =
                (ChallengeDrawing){pile->pile.seat,      pile->pile.drawer, pile->drawing.name,
                                   pile->drawing.by_bot, first + i,         ""};
    }
    return drawn;
}

// Of a round's tables it takes the first that has drawn most. Hiding does not count in that, or it
// would change the table under somebody who is guessing.
void view_of_challenge(const GalleryView *gallery, const bool *is_blank, ChallengeView *view) {
    *view = (ChallengeView){CHALLENGE_STARS_MAX, CHALLENGE_MS_PER_STAR,
                            gallery->settings.guess_in_other, .round_count = 0};
    if (!gallery->challenge.exists || gallery->challenge.withdrawn)
        return;
    int most = 0;
    for (int i = 0, first = 0; i < gallery->round_count; first += gallery->rounds[i++].pile_count) {
        ChallengeRound round;
        int drawn = see_table(&gallery->rounds[i], first, is_blank, &round);
        if (round.source->table == 0 || drawn > most) {
            most = drawn;
            view->rounds[view->round_count] = round;
        }
        if (i + 1 == gallery->round_count || gallery->rounds[i + 1].table == 0)
            view->round_count += view->rounds[view->round_count].drawing_count > 0;
    }
}

static const PileSight *pile_at(const GalleryRound *table, int seat) {
    const GalleryPile *pile = table->piles;
    while (pile->pile.seat != seat)
        pile++;
    return &pile->pile;
}

// A drawing that was shown may have been hidden since, so a guess on any other is passed over.
static Refusal check_guesses(const ChallengeGuesses *guesses) {
    for (int i = 0; i < guesses->count; i++) {
        if (guesses->list[i].number < 1 || guesses->list[i].number > NUMBER_COUNT)
            return REFUSE_NO_SUCH_NUMBER;
        for (int earlier = 0; earlier < i; earlier++) {
            if (guesses->list[earlier].seat == guesses->list[i].seat)
                return REFUSE_ALREADY_GUESSED;
            if (guesses->list[earlier].number == guesses->list[i].number)
                return REFUSE_NUMBER_SPENT;
        }
    }
    return ACCEPTED;
}

static ChallengeAnswer answer_for(const PileSight *pile, const ChallengeGuesses *guesses) {
    ChallengeAnswer answer = {pile->seat, pile->revealed.secret,
                              .table_guesses = pile->revealed.pile_size};
    for (int i = 0; i < pile->revealed.pile_size; i++)
        answer.table_right += pile->revealed.pile[i].verdict == VERDICT_RIGHT;
    for (const ChallengeGuess *guess = guesses->list; guess < guesses->list + guesses->count;
         guess++) {
        int stars = CHALLENGE_STARS_MAX - guess->after_ms / CHALLENGE_MS_PER_STAR;
        if (guess->seat == pile->seat && guess->number == answer.secret.number)
            answer.stars = stars > 1 ? stars : 1;
    }
    return answer;
}

static ChallengeRival rival_at(const ChallengeRound *round, int seat) {
    ChallengeRival rival = {.name = round->source->names[seat]};
    for (int i = 0; i < round->drawing_count; i++) {
        const PileSight *pile = pile_at(round->source, round->drawings[i].seat);
        rival.possible += pile->seat != seat && pile->drawer != seat;
        for (int card = 0; card < pile->revealed.pile_size; card++)
            rival.right += pile->revealed.pile[card].guess.seat == seat &&
                           pile->revealed.pile[card].verdict == VERDICT_RIGHT;
    }
    return rival;
}

Refusal challenge_judge(const ChallengeView *view, const ChallengeGuesses *guesses,
                        ChallengeResult *result) {
    const ChallengeRound *round = view->rounds;
    while (round < view->rounds + view->round_count && round->round != guesses->round)
        round++;
    Refusal refusal =
        round < view->rounds + view->round_count ? check_guesses(guesses) : REFUSE_NO_SUCH_PILE;
    if (refusal)
        return refusal;
    *result = (ChallengeResult){0};
    const GalleryRound *table = round->source;
    for (int i = 0; i < round->drawing_count; i++)
        result->answers[result->answer_count++] =
            answer_for(pile_at(table, round->drawings[i].seat), guesses);
    for (const GalleryPile *pile = table->piles; pile < table->piles + table->pile_count; pile++) {
        int seat = pile->pile.seat;
        if (pile->pile.drawer == NO_SEAT && table->names[seat] && !pile->drawing.by_banned &&
            !pile->drawing.erased)
            result->rivals[result->rival_count++] = rival_at(round, seat);
    }
    return ACCEPTED;
}
