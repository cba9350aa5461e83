// The board game on a bare Round: each rule, the worked rounds, and random games.
#include "base/random.h"
#include "check.h"
#include "rules/score.h"

#include <jansson.h>
#include <string.h>

static Round round;

#define MOVE(...) round_apply(&round, &(Move){.kind = __VA_ARGS__})
#define GUESS(who, on, card) MOVE(MOVE_GUESS, .seat = (who), .pile = (on), .number = (card))
#define FINISH(who, token) MOVE(MOVE_FINISH, .seat = (who), .stars = (token))
#define PENCIL(who, down) MOVE(MOVE_PENCIL, .seat = (who), .on = (down))
#define WRONG_TERM(who) MOVE(MOVE_WRONG_TERM, .seat = (who))
#define OK(refusal) EQ(refusal, ACCEPTED)

static void open_round(Deal deal) {
    deal_set_out_tokens(&deal);
    round = NEW_ROUND;
    OK(MOVE(MOVE_DEAL, .deal = deal));
}

// Seat 0 draws number 1, seat 1 number 2, and so on.
static void start(int players, Deal deal) {
    for (int seat = 0; seat < players; seat++)
        deal.secrets[seat] = (Secret){seat / 2, seat + 1};
    open_round(deal);
}

static Reveal reveal(void) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        FINISH(seat, 0);
    EQ(round.phase, PHASE_RESULT);
    return score_round(&round);
}

// 2, 2, 1 is 221.
static int digits(Tokens tokens) {
    int number = 0;
    for (int i = 0; i < tokens.count; i++)
        number = number * 10 + tokens.stars[i];
    return number;
}

static const int own_tokens[] = {[3] = 21, 211, 3211, 32111};

static void test_r3_the_token_table(void **state) {
    (void)state;
    const int black[2][7] = {{[3] = 221, 2211, 32211, 322111}, {[3] = 21, 211, 3211, 32111}};
    for (int players = 3; players <= 6; players++)
        for (int pressure = 0; pressure < 2; pressure++) {
            start(players, (Deal){.time_pressure = pressure});
            EQ(digits(round.own), own_tokens[players]);
            EQ(digits(round.black), black[pressure][players]);
        }
}

static void test_r5_an_impossible_deal_is_refused(void **state) {
    (void)state;
    Deal deals[] = {{.secrets = {{0, 1}, {1, 1}, {2, 2}}},
                    {.secrets = {{0, 1}, {0, 2}, {0, 3}}},
                    {.secrets = {{0, 1}, {1, 2}, {2, 8}}}};
    round = NEW_ROUND;
    for (int i = 0; i < 3; i++) {
        deal_set_out_tokens(&deals[i]);
        EQ(MOVE(MOVE_DEAL, .deal = deals[i]), REFUSE_BAD_DEAL);
    }
}

static void test_r6_the_pencil_can_be_picked_up_until_a_guess_freezes_the_drawing(void **state) {
    (void)state;
    start(3, (Deal){0});
    OK(PENCIL(0, true));
    EQ(round_check_drawing(&round, 0), REFUSE_PENCIL_DOWN);
    OK(PENCIL(0, false));
    OK(round_check_drawing(&round, 0));
    OK(GUESS(0, 1, 2));
    EQ(PENCIL(0, false), REFUSE_FROZEN);
    OK(round_check_drawing(&round, 1));
}

static void test_r7_one_guess_a_drawing_and_each_number_once(void **state) {
    (void)state;
    start(3, (Deal){0});
    EQ(GUESS(0, 0, 1), REFUSE_OWN_PILE);
    EQ(GUESS(0, 3, 1), REFUSE_NO_SUCH_PILE);
    EQ(GUESS(3, 0, 1), REFUSE_NOT_DEALT);
    EQ(GUESS(0, 1, 8), REFUSE_NO_SUCH_NUMBER);
    OK(GUESS(0, 1, 5));
    EQ(GUESS(0, 1, 2), REFUSE_ALREADY_GUESSED);
    EQ(GUESS(0, 2, 5), REFUSE_NUMBER_SPENT);
    OK(GUESS(2, 1, 5));
}

static void test_r7_ones_own_number_is_legal_and_wrong(void **state) {
    (void)state;
    start(3, (Deal){0});
    OK(GUESS(0, 1, 1));
    EQ(reveal().seats[1].pile[0].verdict, VERDICT_WRONG);
}

static void test_r8_any_token_or_none_ends_ones_round(void **state) {
    (void)state;
    start(3, (Deal){0});
    EQ(FINISH(0, 3), REFUSE_TOKEN_GONE);
    OK(FINISH(0, 1));
    EQ(FINISH(1, 1), REFUSE_TOKEN_GONE);
    OK(FINISH(1, 0));
    EQ(digits(round.black), 22);
    EQ(FINISH(1, 2), REFUSE_FINISHED);
    EQ(GUESS(0, 1, 2), REFUSE_FINISHED);
    EQ(round_check_drawing(&round, 1), REFUSE_FINISHED);
    OK(GUESS(2, 0, 1));
}

static void test_r9_time_pressure_ends_the_round_with_the_last_token(void **state) {
    (void)state;
    start(3, (Deal){.time_pressure = true});
    OK(GUESS(2, 0, 1));
    OK(FINISH(0, 2));
    OK(FINISH(1, 1));
    EQ(GUESS(2, 1, 2), REFUSE_WRONG_PHASE);
    EQ(reveal().seats[2].won, 2);
}

static void test_r9_otherwise_it_ends_when_all_have_finished(void **state) {
    (void)state;
    for (int pressure = 0; pressure < 2; pressure++) {
        start(3, (Deal){.time_pressure = pressure});
        OK(FINISH(0, 2));
        OK(FINISH(1, 0));
        EQ(round.phase, PHASE_PLAY);
        OK(FINISH(2, 0));
        EQ(round.phase, PHASE_RESULT);
    }
}

static void test_r10_right_guesses_take_the_best_token_left(void **state) {
    (void)state;
    start(4, (Deal){0});
    OK(GUESS(2, 0, 7));
    OK(GUESS(3, 0, 1));
    OK(GUESS(1, 0, 1));
    RevealedSeat drawer = reveal().seats[0];
    EQ(drawer.pile[0].stars, 0);
    EQ(drawer.pile[1].stars, 2);
    EQ(drawer.pile[2].stars, 1);
    EQ(digits(drawer.kept), 1);
}

static void test_r12_the_first_matching_line_values_the_black_token(void **state) {
    (void)state;
    start(4, (Deal){0});
    OK(GUESS(0, 2, 3));
    OK(GUESS(0, 3, 7));
    for (int seat = 0; seat < 4; seat++)
        OK(FINISH(seat, seat < 2 ? 2 : 1));
    EQ(reveal().seats[0].black_value, -2);
    EQ(reveal().seats[1].black_rule, BLACK_UNGUESSED);
    EQ(reveal().seats[2].black_value, 1);
    OK(WRONG_TERM(0));
    EQ(reveal().black_sheep, 0);
    EQ(reveal().seats[0].black_value, 0);
}

static void test_r13_the_learning_round_spares_all_but_the_wrong_term(void **state) {
    (void)state;
    start(3, (Deal){.learning = true});
    OK(GUESS(0, 1, 7));
    OK(FINISH(0, 2));
    EQ(reveal().black_sheep, NO_SEAT);
    EQ(reveal().seats[0].black_value, 2);
    OK(WRONG_TERM(0));
    EQ(reveal().seats[0].black_value, 0);
}

static void test_r14_in_play_the_pile_closes_and_its_cards_return(void **state) {
    (void)state;
    start(3, (Deal){0});
    OK(GUESS(1, 0, 3));
    OK(WRONG_TERM(0));
    EQ(WRONG_TERM(0), REFUSE_ALREADY_DECLARED);
    EQ(PENCIL(0, false), REFUSE_FROZEN);
    EQ(PENCIL(1, false), REFUSE_FROZEN);
    EQ(GUESS(2, 0, 1), REFUSE_PILE_CLOSED);
    OK(GUESS(1, 2, 3));
    OK(GUESS(0, 1, 2));
    EQ(FINISH(0, 2), REFUSE_NO_TOKEN_FOR_WRONG_TERM);
    EQ(reveal().seats[0].score, 2 - 3);
    EQ(reveal().seats[1].wrong_guesses, 0);
}

static void test_r14_a_token_already_taken_stays_taken(void **state) {
    (void)state;
    start(3, (Deal){0});
    OK(FINISH(0, 1));
    OK(WRONG_TERM(0));
    EQ(digits(round.black), 22);
    EQ(reveal().seats[0].black_rule, BLACK_WRONG_TERM);
}

static int int_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static void check_worked_round(json_t *line) {
    json_t *numbers, *guesses, *black, *scores, *sheep, *wrong_terms = NULL, *item;
    int learning = 0, pressure = 0;
    OK(json_unpack(line, "{so so so s?b s?b s?o s{so so}}", "numbers", &numbers, "guesses",
                   &guesses, "black", &black, "learning", &learning, "time_pressure", &pressure,
                   "wrong_term", &wrong_terms, "expect", "scores", &scores, "black_sheep", &sheep));
    Deal deal = {.learning = learning, .time_pressure = pressure};
    size_t i;
    json_array_foreach(numbers, i, item) deal.secrets[i] = (Secret){(int)i / 2, int_at(numbers, i)};
    open_round(deal);
    json_array_foreach(guesses, i, item)
        OK(GUESS(int_at(item, 0), int_at(item, 1), int_at(item, 2)));
    json_array_foreach(black, i, item) if (int_at(black, i)) OK(FINISH((int)i, int_at(black, i)));
    reveal();
    json_array_foreach(wrong_terms, i, item) OK(WRONG_TERM(int_at(wrong_terms, i)));
    json_array_foreach(scores, i, item) EQ(score_round(&round).seats[i].score, int_at(scores, i));
    EQ(reveal().black_sheep, json_is_null(sheep) ? NO_SEAT : json_integer_value(sheep));
}

static void test_r11_the_worked_rounds(void **state) {
    (void)state;
    FILE *file = fopen(KRITZEL_SOURCE_DIR "/tests/fixtures/rounds.jsonl", "r");
    assert_non_null(file);
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file); count++) {
        json_t *worked = json_loads(line, 0, NULL);
        check_worked_round(worked);
        json_decref(worked);
    }
    fclose(file);
    assert_true(count > 0);
}

// A referee's notes on a round, kept apart from the Round and in another shape.
typedef struct {
    Deal deal;
    int players, time;
    int card[SEAT_COUNT][SEAT_COUNT], laid_at[SEAT_COUNT][SEAT_COUNT]; // by guesser, then drawer
    int black[SEAT_COUNT], middle[STARS_MAX + 2];                      // the middle by stars
    bool done[SEAT_COUNT], wrong_term[SEAT_COUNT];
} Notes;

static bool plays(const Notes *notes, int seat) {
    return seat >= 0 && seat < SEAT_COUNT && notes->deal.secrets[seat].number;
}

static bool is_over(const Notes *notes) {
    int done = 0, taken = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        done += notes->done[seat];
        taken += notes->black[seat] > 0;
    }
    return done == notes->players || taken == notes->players - notes->deal.time_pressure;
}

static bool is_legal(const Notes *notes, const Move *move) {
    int seat = move->seat;
    if (!plays(notes, seat))
        return false;
    if (move->kind == MOVE_WRONG_TERM)
        return !notes->wrong_term[seat];
    if (is_over(notes) || notes->done[seat])
        return false;
    if (move->kind == MOVE_FINISH)
        return !move->stars || (notes->middle[move->stars] && !notes->wrong_term[seat]);
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (notes->card[seat][pile] == move->number && !notes->wrong_term[pile])
            return false;
    return plays(notes, move->pile) && move->pile != seat && !notes->wrong_term[move->pile] &&
           !notes->card[seat][move->pile] && move->number >= 1 && move->number <= 7;
}

static void note(Notes *notes, const Move *move) {
    if (move->kind == MOVE_WRONG_TERM) {
        notes->wrong_term[move->seat] = true;
    } else if (move->kind == MOVE_FINISH) {
        notes->done[move->seat] = true;
        notes->black[move->seat] = move->stars;
        notes->middle[move->stars] -= move->stars > 0;
    } else {
        notes->card[move->seat][move->pile] = move->number;
        notes->laid_at[move->seat][move->pile] = ++notes->time;
    }
}

static bool is_right(const Notes *notes, int guesser, int drawer) {
    return plays(notes, drawer) && !notes->wrong_term[drawer] &&
           notes->card[guesser][drawer] == notes->deal.secrets[drawer].number;
}

static int prize(const Notes *notes, int guesser, int drawer) {
    int earlier = 0;
    for (int other = 0; other < SEAT_COUNT; other++)
        earlier += is_right(notes, other, drawer) &&
                   notes->laid_at[other][drawer] < notes->laid_at[guesser][drawer];
    return is_right(notes, guesser, drawer) ? notes->deal.own.stars[earlier] : 0;
}

static int misses(const Notes *notes, int guesser) {
    int count = 0;
    for (int drawer = 0; drawer < SEAT_COUNT; drawer++)
        count += notes->card[guesser][drawer] && !notes->wrong_term[drawer] &&
                 !is_right(notes, guesser, drawer);
    return count;
}

static int referee_score(const Notes *notes, int seat) {
    int score = 0, paid = 0;
    bool sheep = !notes->deal.learning;
    for (int other = 0; other < SEAT_COUNT; other++) {
        score += prize(notes, seat, other) - notes->deal.own.stars[other];
        paid += prize(notes, other, seat);
        sheep &= other == seat || misses(notes, seat) > misses(notes, other);
    }
    int sign = notes->wrong_term[seat] ? 0 : sheep ? -1 : paid || notes->deal.learning;
    return score + paid + sign * notes->black[seat];
}

static Notes random_deal(Random random) {
    int seats[] = {0, 1, 2, 3, 4, 5}, numbers[] = {1, 2, 3, 4, 5, 6, 7};
    random_shuffle(random, seats, 6);
    random_shuffle(random, numbers, 7);
    Notes notes = {.players = 3 + random_below(random, 4)};
    notes.deal.learning = !random_below(random, 4);
    notes.deal.time_pressure = random_below(random, 2);
    for (int i = 0; i < notes.players; i++)
        notes.deal.secrets[seats[i]] = (Secret){i / 2, numbers[i]};
    deal_set_out_tokens(&notes.deal);
    for (int i = 0; i < notes.deal.black.count; i++)
        notes.middle[notes.deal.black.stars[i]]++;
    return notes;
}

static void try_random_move(Notes *notes, Random random) {
    int dice = random_below(random, 80);
    Move move = {.kind = dice == 0 ? MOVE_WRONG_TERM : dice < 24 ? MOVE_FINISH : MOVE_GUESS};
    move.seat = random_below(random, 8) - 1;
    move.pile = random_below(random, 8) - 1;
    move.stars = random_below(random, 5);
    move.number = dice % 2 && plays(notes, move.pile) ? notes->deal.secrets[move.pile].number
                                                      : random_below(random, 9);
    Round before;
    memcpy(&before, &round, sizeof round);
    bool accepted = round_apply(&round, &move) == ACCEPTED;
    EQ(accepted, is_legal(notes, &move));
    if (accepted)
        note(notes, &move);
    else
        EQ(memcmp((char *)&before, (char *)&round, sizeof round), 0);
    EQ(round.phase, is_over(notes) ? PHASE_RESULT : PHASE_PLAY);
}

static int stars_on(Tokens tokens) {
    int stars = 0;
    for (int i = 0; i < tokens.count; i++)
        stars += tokens.stars[i];
    return stars;
}

static void assert_tokens_conserved(const Notes *notes) {
    Reveal result = score_round(&round);
    int own = 0, black = stars_on(round.black);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        own += result.seats[seat].won + stars_on(result.seats[seat].kept);
        black += round.players[seat].black;
    }
    EQ(own, notes->players * stars_on(notes->deal.own));
    EQ(black, stars_on(notes->deal.black));
}

static void test_random_rounds_agree_with_an_independent_referee(void **state) {
    (void)state;
    uint64_t seed = 1;
    Random random = random_seeded(&seed);
    for (int rounds = 0; rounds < 8000; rounds++) {
        Notes notes = random_deal(random);
        open_round(notes.deal);
        for (int late_moves = 20; late_moves; late_moves -= is_over(&notes))
            try_random_move(&notes, random);
        assert_tokens_conserved(&notes);
        Reveal scored = score_round(&round);
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            EQ(scored.seats[seat].score, plays(&notes, seat) ? referee_score(&notes, seat) : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_r3_the_token_table),
        cmocka_unit_test(test_r5_an_impossible_deal_is_refused),
        cmocka_unit_test(test_r6_the_pencil_can_be_picked_up_until_a_guess_freezes_the_drawing),
        cmocka_unit_test(test_r7_one_guess_a_drawing_and_each_number_once),
        cmocka_unit_test(test_r7_ones_own_number_is_legal_and_wrong),
        cmocka_unit_test(test_r8_any_token_or_none_ends_ones_round),
        cmocka_unit_test(test_r9_time_pressure_ends_the_round_with_the_last_token),
        cmocka_unit_test(test_r9_otherwise_it_ends_when_all_have_finished),
        cmocka_unit_test(test_r10_right_guesses_take_the_best_token_left),
        cmocka_unit_test(test_r12_the_first_matching_line_values_the_black_token),
        cmocka_unit_test(test_r13_the_learning_round_spares_all_but_the_wrong_term),
        cmocka_unit_test(test_r14_in_play_the_pile_closes_and_its_cards_return),
        cmocka_unit_test(test_r14_a_token_already_taken_stays_taken),
        cmocka_unit_test(test_r11_the_worked_rounds),
        cmocka_unit_test(test_random_rounds_agree_with_an_independent_referee),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
