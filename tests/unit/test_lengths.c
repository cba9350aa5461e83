// Games of one to eight rounds (R20), and how a game ends (R15).
#include "stage.h"

#include <string.h>

static void test_r20_levels_rise_evenly_from_green(void **state) {
    (void)state;
    static const char *const levels[] = {
        "[1]",         "[1,2]",         "[1,2,3]",         "[1,2,3,4]",
        "[1,1,2,3,4]", "[1,1,2,3,3,4]", "[1,1,2,2,3,3,4]", "[1,1,2,2,3,3,4,4]"};
    stage_lobby(3);
    SEES(1, "table.settings.rounds", "4");
    for (int rounds = 8; rounds >= 1; rounds--) {
        DO(0, "configure rounds=%d", rounds);
        SEES(1, "table.settings.levels", levels[rounds - 1]);
    }
    SEES(1, "table.seats.0.scores", "[null]");
    NO(0, "bad_message", "configure rounds=0");
    NO(0, "bad_message", "configure rounds=9");
}

static void test_r20_the_table_may_choose_other_levels(void **state) {
    (void)state;
    stage_lobby(3);
    DO(0, "configure rounds=2 levels=[4,4]");
    DO(0, "configure rounds=2");
    SEES(0, "table.settings.levels", "[4,4]");
    DO(0, "configure levels=[3,1]");
    NO(0, "bad_message", "configure levels=[1,1,1]");
    NO(0, "bad_message", "configure rounds=3 levels=[1,1]");
    SEES(0, "table.settings.levels", "[3,1]");
    // As a client of protocol 1 would.
    DO(0, "configure levels=[1,1,1,1]");
    SEES(0, "table.settings.rounds", "4");
}

static void test_r20_a_game_ends_after_its_last_round(void **state) {
    (void)state;
    for (int rounds = 1; rounds <= 8; rounds += rounds < 3 ? 1 : 5) {
        char settings[32];
        snprintf(settings, sizeof settings, "rounds=%d", rounds);
        stage_preview(3, settings);
        bool tags[256] = {0};
        for (int round = 1; round <= rounds; round++) {
            EQ(seen_int(0, "table.round"), round);
            assert_false(tags[seen_int(0, "table.inkTag")]);
            tags[seen_int(0, "table.inkTag")] = true;
            all_ready();
            all_finish();
            reload();
            all_ready();
        }
        PHASE(0, "over");
        EQ(seen_int(0, "table.seats.0.total"), -3 * rounds);
        DO(0, "rematch");
        EQ(seen_int(0, "table.settings.rounds"), rounds);
        DO(0, "start");
        assert_false(tags[seen_int(0, "table.inkTag")]);
    }
}

static void test_r2_a_long_game_needs_more_cards(void **state) {
    (void)state;
    stage_with_deck(3, 5);
    DO(0, "configure rounds=8");
    SEES(0, "table.cardsMissing", "4");
    NO(0, "deck_too_small", "start");
}

static void test_r15_the_highest_total_wins_and_a_tie_is_shared(void **state) {
    (void)state;
    stage_play(3, "rounds=1");
    DO(0, "guess seat=1 number=%d", secret_of(1));
    DO(1, "guess seat=0 number=%d", secret_of(0));
    all_finish();
    all_ready();
    SEES(2, "table.seats.*.total", "[1,1,-3]");
    SEES(2, "table.winners", "[0,1]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_r20_levels_rise_evenly_from_green),
        STAGE_TEST(test_r20_the_table_may_choose_other_levels),
        STAGE_TEST(test_r20_a_game_ends_after_its_last_round),
        STAGE_TEST(test_r2_a_long_game_needs_more_cards),
        STAGE_TEST(test_r15_the_highest_total_wins_and_a_tie_is_shared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
