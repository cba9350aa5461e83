// A game for two (R24).
#include "stage.h"

#include <string.h>

// Client 0 draws at seats 0 and 2, and client 1 at seats 1 and 3.
static int number_at(int seat) {
    return seen_int(seat % 2, seat < 2 ? "you.secret.number" : "you.secondSecret.number");
}

static void guess_rightly(int seat) {
    DO(1 - seat % 2, "guess seat=%d number=%d", seat, number_at(seat));
}

static void guess_all(void) {
    for (int seat = 0; seat < DUET_SHEETS; seat++)
        guess_rightly(seat);
}

static const char *draw_on_second(int who, size_t offset) {
    uint8_t batch[] = {(uint8_t)(seen_int(who, "table.inkTag") ^ INK_TAG_SECOND_SHEET),
                       (uint8_t)offset,
                       0xD8,
                       0,
                       0x40,
                       0x04,
                       0};
    return send_frame(who, true, batch, sizeof batch);
}

static void test_it_takes_exactly_two_people_and_ends_when_a_third_sits_down(void **state) {
    (void)state;
    stage_lobby(1);
    DO(0, "configure duet=true");
    NO(0, "too_few_players", "start");
    NO(0, "bad_message", "configure tables=true duet=true");
    DO(0, "configure tables=true");
    assert_false(has(0, "duet"));
    DO(0, "configure tables=false duet=true");
    join(1);
    assert_true(may(0, "start"));
    join(2);
    assert_false(has(0, "duet"));
    NO(0, "duet_needs_two", "configure duet=true");
    stage_lobby(1);
    DO(0, "configure duet=true");
    DO(0, "addBot strength=1");
    assert_false(has(0, "duet"));
}

static void test_each_has_two_secrets_and_guesses_only_the_others_sheets(void **state) {
    (void)state;
    stage_play(2, "duet=true timePressure=true");
    SEES(0, "table.seats.*.name", "[P0,P1,P0,P1]");
    SEES(0, "table.seats.2.drawer", "0");
    SEES(0, "table.seats.3.drawer", "1");
    SEES(0, "you.targets.guess", "[1,3]");
    SEES(0, "table.tokens", "{own:[],black:[]}");
    unsigned numbers = 0;
    for (int seat = 0; seat < DUET_SHEETS; seat++)
        numbers |= 1U << number_at(seat);
    EQ(__builtin_popcount(numbers), DUET_SHEETS);
    NO(0, "own_pile", "guess seat=2 number=1");
    NO(0, "not_in_duet", "wrongTerm");
    guess_rightly(3);
    NO(0, "number_spent", "guess seat=1 number=%d", number_at(3));
    SEES(1, "table.seats.*.frozen", "[true,false,true,false]");
    assert_string_equal(draw_dot(0, 0), "frozen");
    assert_string_equal(draw_on_second(0, 0), "frozen");
}

static void test_both_sheets_take_ink_and_outlast_a_restart(void **state) {
    (void)state;
    stage_play(2, "duet=true");
    assert_string_equal(draw_on_second(0, 0), "ok");
    assert_string_equal(draw_on_second(0, 3 * (size_t)DOT_BYTES), "ink_gap");
    assert_non_null(strstr(stage.clients[0].error.data, "\"inkLength\":5,\"secondSheet\":true"));
    pass(1100);
    EQ(stage.clients[1].ink[2].size, DOT_BYTES);
    EQ(stage.clients[1].ink[0].size, 0);
    EQ(stage.clients[0].ink[2].size, 0);
    reload();
    EQ(stage.clients[0].ink[2].size, DOT_BYTES);
    stage_play(3, "");
    assert_string_equal(draw_on_second(0, 0), "stale");
}

static void test_the_pair_gets_three_a_guess_and_for_all_four_the_time_left(void **state) {
    (void)state;
    stage_play(2, "duet=true levels=[1,4] rounds=2");
    SEES(0, "table.timeLeftMs", "150000");
    guess_all();
    DO(0, "finish stars=0");
    pass(101000);
    DO(1, "finish stars=0");
    reload();
    SEES(1, "table.result.timeStars", "4");
    SEES(1, "table.duet.total", "16");
    all_ready();
    all_ready();
    SEES(0, "table.timeLeftMs", "70000");
    for (int seat = 1; seat < DUET_SHEETS; seat++)
        guess_rightly(seat);
    all_finish();
    assert_false(has(0, "timeStars"));
    all_ready();
    SEES(0, "table.seats.*.scores", "[[16,9],[16,9]]");
    SEES(0, "table.duet", "{total:25,rank:4}");
    SEES(0, "table.awards", "[]");
}

static void test_the_clock_ends_a_round_unless_it_is_gentle(void **state) {
    (void)state;
    stage_play(2, "duet=true levels=[2,2,2,2]");
    guess_all();
    pass(119000);
    PHASE(0, "play");
    pass(1100);
    SEES(0, "table.duet.total", "12");
    stage_play(2, "duet=true gentle=true timeLimitS=30 rounds=1");
    SEES(0, "table.timeLeftMs", "null");
    guess_all();
    all_finish();
    SEES(0, "table.duet", "{total:12,rank:5}");
    all_ready();
    DO(0, "rematch");
    SEES(0, "table.duetBest", "12");
    DO(0, "configure gentle=false");
    assert_false(has(0, "duetBest"));
}

static void test_the_room_remembers_its_best_for_each_length(void **state) {
    (void)state;
    stage_play(2, "duet=true rounds=1");
    for (int right = 2; right > 0; right--) {
        for (int seat = 0; seat < right; seat++)
            guess_rightly(seat);
        all_finish();
        all_ready();
        DO(0, "rematch");
        reload();
        SEES(1, "table.duetBest", "6");
        assert_false(has(1, "wins"));
        if (right > 1) {
            DO(0, "start");
            all_ready();
        }
    }
    DO(0, "configure rounds=2");
    assert_false(has(1, "duetBest"));
}

static void test_a_guest_can_take_over_from_a_leaver_but_not_sit_down_as_a_third(void **state) {
    (void)state;
    stage_play(2, "duet=true");
    join(2);
    DO(2, "guess seat=3 number=%d", number_at(3));
    guess_rightly(3);
    DO(1, "leave");
    PHASE(0, "result");
    SEES(2, "you.points", "1");
    DO(0, "ready on=true");
    DO(0, "ready on=true");
    PHASE(0, "preview");
    NO(0, "duet_needs_two", "watch keepHost=true");
    NO(0, "duet_needs_two", "assign member=%d seat=2", member_of(2));
    DO(0, "assign member=%d seat=1", member_of(2));
    DO(0, "ready on=true");
    DO(2, "ready on=true");
    SEES(2, "table.seats.*.name", "[P0,P2,P0,P2]");
    SEES(2, "table.duet.total", "3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_it_takes_exactly_two_people_and_ends_when_a_third_sits_down),
        STAGE_TEST(test_each_has_two_secrets_and_guesses_only_the_others_sheets),
        STAGE_TEST(test_both_sheets_take_ink_and_outlast_a_restart),
        STAGE_TEST(test_the_pair_gets_three_a_guess_and_for_all_four_the_time_left),
        STAGE_TEST(test_the_clock_ends_a_round_unless_it_is_gentle),
        STAGE_TEST(test_the_room_remembers_its_best_for_each_length),
        STAGE_TEST(test_a_guest_can_take_over_from_a_leaver_but_not_sit_down_as_a_third),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
