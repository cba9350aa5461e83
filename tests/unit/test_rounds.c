// A game as its players see it: the cards, the deal, the result and its votes.
#include "stage.h"

#include <string.h>

static void test_r1_three_to_six_play_four_rounds(void **state) {
    (void)state;
    stage_lobby(2);
    NO(0, "too_few_players", "start");
    SEES(0, "you.cannotStart", "too_few_players");
    for (int who = 2; who <= 6; who++)
        join(who);
    SEES(6, "you.seat", "null");
    NO(1, "seat_taken", "sit seat=0");
    NO(1, "not_host", "start");
    DO(0, "start");
    for (int round = 1; round <= 4; round++) {
        EQ(seen_int(0, "table.round"), round);
        all_ready();
        all_finish();
        PHASE(0, "result");
        all_ready();
    }
    PHASE(0, "over");
    SEES(0, "table.seats.5.scores", "[-8,-8,-8,-8]");
    SEES(0, "table.winners", "[0,1,2,3,4,5]");
}

static void assert_levels(const char *settings, const char *levels) {
    stage_preview(3, settings);
    for (const char *level = levels; *level; level++) {
        char expected[] = {'[', *level, ',', *level, ',', *level, ']', 0};
        SEES(0, "table.holder.*.level", expected);
        EQ(seen(0, "table.holder.2.terms.en.0")[0], *level);
        all_ready();
        all_finish();
        all_ready();
    }
}

static void test_r2_levels_rise_unless_the_table_chooses(void **state) {
    (void)state;
    assert_levels("", "1234");
    assert_levels("levels=[4,1,1,2]", "4112");
}

static void test_r2_a_choice_that_the_deck_cannot_supply_is_refused(void **state) {
    (void)state;
    stage_with_deck(3, 11);
    DO(0, "configure levels=[1,1,1,1]");
    NO(0, "deck_too_small", "start");
    stage_with_deck(3, 12);
    DO(0, "configure levels=[1,1,1,1]");
    DO(0, "start");
}

static void test_r4_no_card_returns_and_later_rounds_keep_theirs(void **state) {
    (void)state;
    stage_preview(3, "levels=[1,1,1,1]");
    bool shown[15] = {0};
    int faces[2] = {0};
    // Fifteen cards: three for each round, and three to spare.
    for (int i = 0; i < 15; i++) {
        if (i >= 3 && i < 6)
            DO(i % 3, "replace letter=%d", i % 3);
        if (i >= 6 && i % 3 == 0) {
            NO(1, "no_spare_card", "replace letter=0");
            all_ready();
            NO(1, "wrong_phase", "replace letter=0");
            all_finish();
            all_ready();
        }
        int card, face;
        EQ(sscanf(seen(0, "table.holder.%d.terms.en.0", i % 3), "1.%d.%d", &card, &face), 2);
        assert_false(shown[card]);
        shown[card] = true;
        faces[face]++;
    }
    assert_true(faces[0] && faces[1]);
}

static void test_r4_a_replacement_clears_readiness_and_the_countdown(void **state) {
    (void)state;
    stage_preview(3, "");
    DO(0, "ready on=true");
    DO(1, "ready on=true");
    DO(0, "countdown");
    int step = seen_int(0, "table.step");
    DO(2, "replace letter=1");
    SEES(0, "table.seats.*.ready", "[false,false,false]");
    SEES(0, "table.countdown", "null");
    NO(0, "stale", "ready on=true step=%d", step);
    pass(30000);
    PHASE(0, "preview");
}

static void test_r5_the_deal_waits_for_all(void **state) {
    (void)state;
    stage_preview(3, "");
    DO(0, "ready on=true");
    DO(1, "ready on=true");
    DO(0, "ready on=false");
    DO(2, "ready on=true");
    SEES(1, "you.secret", "null");
    DO(0, "ready on=true");
    for (int who = 0; who < 3; who++)
        assert_in_range(secret_of(who), 1, 7);
}

static void test_r5_numbers_are_unique_and_letters_shared_by_two(void **state) {
    (void)state;
    unsigned first_seat_secrets = 0;
    for (int seed = 0; seed < 12; seed++) {
        stage_preview(6, "");
        stage.seed = seed * 7919ULL;
        all_ready();
        int letters[3] = {0}, numbers[8] = {0};
        for (int who = 0; who < 6; who++) {
            assert_in_range(++letters[seen_int(who, "you.secret.letter")], 1, 2);
            EQ(++numbers[secret_of(who)], 1);
        }
        first_seat_secrets |= 1U << (seen_int(0, "you.secret.letter") * 7 + secret_of(0));
    }
    assert_true(__builtin_popcount(first_seat_secrets) > 3);
}

static void test_r6_everyone_sees_a_drawing_grow(void **state) {
    (void)state;
    stage_play(3, "");
    arrive(3);
    assert_string_equal(draw_dot(0, 0), "ok");
    pass(50);
    EQ(stage.clients[1].ink[0].size, DOT_BYTES);
    EQ(stage.clients[3].ink[0].size, DOT_BYTES);
    EQ(stage.clients[0].ink[0].size, 0);
    DO(0, "pencil on=true");
    SEES(1, "table.seats.*.pencilDown", "[true,false,false]");
    assert_string_equal(draw_dot(0, DOT_BYTES), "pencil_down");
    DO(0, "pencil on=false");
    assert_string_equal(draw_dot(0, DOT_BYTES), "ok");
    arrive(4);
    pass(50);
    EQ(stage.clients[4].ink[0].size, 2 * DOT_BYTES);
}

static void test_r7_piles_are_public_and_numbers_private(void **state) {
    (void)state;
    stage_play(3, "");
    DO(2, "guess seat=0 number=4");
    DO(1, "guess seat=0 number=5");
    SEES(0, "table.seats.0.pile", "[2,1]");
    SEES(0, "you.guesses", "[]");
    SEES(1, "you.guesses", "[{seat:0,number:5}]");
    SEES(1, "you.targets.guess", "[2]");
    assert_string_equal(draw_dot(1, 0), "frozen");
}

static void test_r11_the_result_stays_until_all_are_ready(void **state) {
    (void)state;
    stage_result(3, "");
    DO(0, "ready on=true");
    DO(1, "ready on=true");
    pass(3600000);
    NO(1, "not_host", "skip");
    DO(0, "skip");
    SEES(2, "table.result.skipped", "true");
    DO(2, "ready on=true");
    PHASE(0, "preview");
}

static void test_r13_only_a_rooms_first_round_is_for_learning(void **state) {
    (void)state;
    stage_play(3, "");
    DO(0, "guess seat=1 number=%d", secret_of(0));
    DO(0, "finish stars=2");
    all_finish();
    SEES(0, "table.result.piles.0.blackValue", "2");
    all_ready();
    all_ready();
    SEES(0, "table.learning", "false");
    DO(0, "guess seat=1 number=%d", secret_of(0));
    DO(0, "finish stars=2");
    all_finish();
    SEES(0, "table.result.piles.0.blackRule", "black_sheep");
    DO(0, "end");
    DO(0, "rematch");
    DO(0, "start");
    SEES(0, "table.learning", "false");
    SEES(0, "table.seats.*.total", "[0,0,0]");
}

static void test_r14_at_the_result_a_majority_of_the_others_must_agree(void **state) {
    (void)state;
    stage_play(5, "");
    DO(1, "guess seat=0 number=%d", secret_of(0));
    all_finish();
    SEES(0, "table.seats.*.total", "[-4,-4,-7,-7,-7]");
    DO(4, "ready on=true");
    NO(1, "no_claim", "agreeWrongTerm seat=0");
    DO(0, "wrongTerm");
    NO(0, "already_declared", "wrongTerm");
    NO(0, "already_agreed", "agreeWrongTerm seat=0");
    DO(1, "agreeWrongTerm seat=0");
    NO(1, "already_agreed", "agreeWrongTerm seat=0");
    DO(2, "agreeWrongTerm seat=0");
    SEES(0, "table.result.piles.0.claim", "{agreed:[1,2],needed:3,stands:false}");
    DO(3, "agreeWrongTerm seat=0");
    SEES(0, "table.result.piles.0.claim.stands", "true");
    SEES(0, "table.result.piles.0.guesses.*.verdict", "[returned]");
    SEES(0, "table.seats.*.total", "[-7,-7,-7,-7,-7]");
    SEES(0, "table.seats.4.ready", "false");
}

static void test_r14_only_those_present_have_a_say(void **state) {
    (void)state;
    stage_result(3, "");
    drop(2);
    DO(0, "wrongTerm");
    SEES(0, "table.result.piles.0.claim", "{agreed:[],needed:1,stands:false}");
    DO(1, "agreeWrongTerm seat=0");
    drop(0);
    DO(1, "wrongTerm");
    SEES(1, "table.seats.*.wrongTerm", "[true,true,false]");
}

static void test_r14_in_play_it_needs_no_vote_and_ends_with_the_result(void **state) {
    (void)state;
    stage_play(3, "");
    DO(0, "wrongTerm");
    SEES(1, "table.seats.0.wrongTerm", "true");
    assert_true(may(0, "finish") && !may(0, "takeToken") && !may(0, "ink"));
    all_finish();
    all_ready();
    NO(1, "wrong_phase", "wrongTerm");
}

static void test_r16_a_foul_stands_with_three_others(void **state) {
    (void)state;
    stage_play(5, "");
    NO(1, "wrong_phase", "foul seat=0");
    all_finish();
    join(5);
    NO(5, "not_seated", "foul seat=0");
    NO(0, "own_pile", "foul seat=0");
    NO(0, "not_dealt", "foul seat=5");
    NO(1, "no_claim", "agreeFoul seat=0");
    DO(1, "foul seat=0");
    NO(2, "foul_already_called", "foul seat=0");
    NO(1, "already_agreed", "agreeFoul seat=0");
    DO(2, "agreeFoul seat=0");
    SEES(0, "table.result.piles.0.foul", "{agreed:[1,2],needed:3,stands:false}");
    DO(3, "agreeFoul seat=0");
    SEES(0, "table.seats.*.wrongTerm", "[true,false,false,false,false]");
}

static void test_r16_a_foul_stands_if_the_drawer_accepts_and_else_lapses(void **state) {
    (void)state;
    stage_result(3, "");
    DO(1, "foul seat=0");
    DO(0, "agreeFoul seat=0");
    DO(0, "foul seat=1");
    DO(2, "agreeFoul seat=1");
    SEES(0, "table.seats.*.wrongTerm", "[true,false,false]");
    all_ready();
    all_ready();
    all_finish();
    SEES(0, "table.result.piles.*.foul", "[null,null,null]");
}

static void test_r16_whoever_has_left_no_longer_backs_a_foul(void **state) {
    (void)state;
    stage_result(6, "");
    DO(1, "foul seat=0");
    DO(2, "agreeFoul seat=0");
    DO(2, "leave");
    DO(3, "agreeFoul seat=0");
    SEES(0, "table.result.piles.0.foul", "{agreed:[1,3],needed:3,stands:false}");
    DO(4, "agreeFoul seat=0");
    DO(4, "leave");
    SEES(0, "table.result.piles.0.foul", "{agreed:[1,3,4],needed:3,stands:true}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_r1_three_to_six_play_four_rounds),
        STAGE_TEST(test_r2_levels_rise_unless_the_table_chooses),
        STAGE_TEST(test_r2_a_choice_that_the_deck_cannot_supply_is_refused),
        STAGE_TEST(test_r4_no_card_returns_and_later_rounds_keep_theirs),
        STAGE_TEST(test_r4_a_replacement_clears_readiness_and_the_countdown),
        STAGE_TEST(test_r5_the_deal_waits_for_all),
        STAGE_TEST(test_r5_numbers_are_unique_and_letters_shared_by_two),
        STAGE_TEST(test_r6_everyone_sees_a_drawing_grow),
        STAGE_TEST(test_r7_piles_are_public_and_numbers_private),
        STAGE_TEST(test_r11_the_result_stays_until_all_are_ready),
        STAGE_TEST(test_r13_only_a_rooms_first_round_is_for_learning),
        STAGE_TEST(test_r14_at_the_result_a_majority_of_the_others_must_agree),
        STAGE_TEST(test_r14_only_those_present_have_a_say),
        STAGE_TEST(test_r14_in_play_it_needs_no_vote_and_ends_with_the_result),
        STAGE_TEST(test_r16_a_foul_stands_with_three_others),
        STAGE_TEST(test_r16_a_foul_stands_if_the_drawer_accepts_and_else_lapses),
        STAGE_TEST(test_r16_whoever_has_left_no_longer_backs_a_foul),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
