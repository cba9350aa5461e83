// Awards, from the game's record. Each goes to somebody who is truly best at it, alone or in a tie.
// Ties and the lesser awards are used to give as many people as possible one.
#include "game/internal.h"

// What each place has to show for each award. The drawing or round is the best one.
typedef Award Merits[AWARD_COUNT][PLACES_MAX];

static void note_best(Award *merit, int count, int round) {
    if (count > merit->count)
        *merit = (Award){.count = count, .round = round};
}

// Whoever takes over a place has its points, but not the credit for what was done in it. With
// several tables, nobody takes over another's.
static int place_to_credit(const Game *game, const GameTable *at, int seat) {
    int place = rounds_drawers_place(at, seat);
    bool is_theirs = game->state.begin.shape.tables ||
                     at->drawings[seat].member == game->places[place].state.member;
    return is_theirs ? place : NO_PLACE;
}

static void weigh_guesses(const Game *game, const GameTable *at, const RevealedSeat *pile,
                          Merits merits, int counts[VERDICT_RETURNED + 1]) {
    for (const RevealedGuess *card = pile->pile; card < pile->pile + pile->pile_size; card++) {
        bool is_right = card->verdict == VERDICT_RIGHT;
        bool is_first = is_right && !counts[VERDICT_RIGHT];
        counts[card->verdict]++;
        int guesser = place_to_credit(game, at, card->guess.seat);
        if (guesser == NO_PLACE)
            continue;
        merits[AWARD_QUICK][guesser].count += is_first;
        merits[AWARD_SHARP][guesser].count += is_right;
        merits[AWARD_WILD][guesser].count += card->verdict == VERDICT_WRONG;
        merits[AWARD_LUCKY][guesser].count += is_right && card->guess.letter != NO_LETTER &&
                                              card->guess.letter != pile->secret.letter;
    }
}

static void weigh_table(const Game *game, const GameTable *at, int round, Merits merits) {
    TableSight sight;
    table_sight(at->table, &sight);
    for (const PileSight *pile = sight.result.piles;
         pile < sight.result.piles + sight.result.pile_count; pile++) {
        int counts[VERDICT_RETURNED + 1] = {0};
        weigh_guesses(game, at, &pile->revealed, merits, counts);
        int drawer = place_to_credit(game, at, pile->seat);
        if (drawer == NO_PLACE)
            continue;
        merits[AWARD_CLEAR][drawer].count += counts[VERDICT_RIGHT];
        merits[AWARD_SPEEDY][drawer].count += sight.players[pile->seat].black;
        note_best(&merits[AWARD_BIG_ROUND][drawer], pile->revealed.score, round);
        if (at->marks.hidden & SEAT_BIT(pile->seat))
            continue;
        note_best(&merits[AWARD_HEARTS][drawer], at->drawings[pile->seat].heart_count, round);
        // One wrong guess is nobody's doing but the guesser's.
        if (counts[VERDICT_WRONG] > 1)
            note_best(&merits[AWARD_FOOLED][drawer], counts[VERDICT_WRONG], round);
    }
}

// Of the best, the one who has least so far; NO_PLACE if nobody has done it at all.
static int choose_holder(const Game *game, const Award merits[PLACES_MAX],
                         const int held[PLACES_MAX]) {
    int chosen = NO_PLACE;
    for (int place = 0; place < game->place_count; place++) {
        if (!merits[place].count || game_place(game, place).banned)
            continue;
        if (chosen == NO_PLACE || merits[place].count > merits[chosen].count ||
            (merits[place].count == merits[chosen].count && held[place] < held[chosen]))
            chosen = place;
    }
    return chosen;
}

// Small children are neither timed nor teased (R23), and a pair has its rank instead (R24).
static bool is_given(const Game *game, AwardKind kind) {
    if (game->state.begin.shape.duet)
        return false;
    return !game->state.begin.shape.gentle ||
           (kind != AWARD_FOOLED && kind != AWARD_QUICK && kind != AWARD_WILD);
}

Awards game_awards(const Game *game) {
    Merits merits = {0};
    for (int round = 1; round <= game->state.round; round++)
        for (int table = 0; table < game_table_count(game, round); table++)
            weigh_table(game, &game->rounds[round - 1].tables[table], round, merits);

    // Winning counts as half an award: it settles ties against the winner, and no more.
    int held[PLACES_MAX] = {0};
    Ranking ranking;
    game_ranking(game, &ranking);
    for (int i = 0; i < ranking.count; i++)
        held[ranking.lines[i].place] = ranking.lines[i].rank == 1;
    Awards awards = {0};
    for (AwardKind kind = 0; kind < AWARD_COUNT; kind++) {
        int place = choose_holder(game, merits[kind], held);
        if (place == NO_PLACE || !is_given(game, kind) || (kind > AWARD_QUICK && held[place] > 1))
            continue;
        held[place] += 2;
        awards.list[awards.count++] =
            (Award){kind, place, merits[kind][place].count, merits[kind][place].round};
    }
    return awards;
}
