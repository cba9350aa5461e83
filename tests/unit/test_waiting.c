// Absence (R17) and stragglers (R18), to the millisecond.
#include "stage.h"

// Client 0 sees the value change after exactly that long.
#define AFTER(ms, path, before, after) \
    do {                               \
        pass((ms)-1);                  \
        SEES(0, path, before);         \
        pass(1);                       \
        SEES(0, path, after);          \
    } while (0)
#define PHASE_AFTER(ms, before, after) AFTER(ms, "table.phase", before, after)

static void test_r17_a_seat_waits_with_its_drawing_and_guesses(void **state) {
    (void)state;
    stage_play(3, "");
    int secret = secret_of(1);
    draw_dot(1, 0);
    DO(1, "guess seat=0 number=3");
    drop(1);
    SEES(0, "table.seats.*.present", "[true,false,true]");
    pass(3600000);
    arrive(1);
    EQ(secret_of(1), secret);
    SEES(1, "you.guesses", "[{seat:0,number:3}]");
    EQ(stage.clients[1].ink[1].size, DOT_BYTES);
    DO(1, "finish stars=2");
}

static void test_r17_nobody_waits_longer_than_45_seconds_for_the_absent(void **state) {
    (void)state;
    stage_preview(3, "");
    drop(2);
    all_ready();
    PHASE_AFTER(45000, "preview", "play");
    SEES(0, "table.seats.2.finished", "false");
    all_finish();
    SEES(0, "table.result.piles.2.blackRule", "none");
    all_ready();
    PHASE(0, "preview");
}

static void test_r17_coming_back_starts_the_45_seconds_again(void **state) {
    (void)state;
    stage_play(3, "");
    drop(2);
    all_finish();
    pass(44000);
    arrive(2);
    drop(2);
    PHASE_AFTER(45000, "play", "result");
}

static void test_r17_on_paper_only_a_countdown_moves_on(void **state) {
    (void)state;
    stage_play(3, "paper=true");
    assert_string_equal(draw_dot(0, 0), "paper_mode");
    drop(2);
    all_finish();
    pass(3600000);
    DO(0, "countdown");
    PHASE_AFTER(30000, "play", "result");
}

static void test_r17_who_leaves_or_is_removed_counts_at_once_and_sits_out(void **state) {
    (void)state;
    stage_play(5, "");
    DO(4, "leave");
    NO(1, "not_host", "remove member=%d", member_of(3));
    DO(0, "remove member=%d", member_of(3));
    SEES(0, "table.seats.*.finished", "[false,false,false,true,true]");
    SEES(1, "table.notice.kind", "removed");
    SEES(3, "you.secret", "null");
    all_finish();
    all_ready();
    all_ready();
    SEES(0, "table.seats.*.dealt", "[true,true,true,false,false]");
    SEES(0, "table.tokens", "{own:[2,1],black:[2,2,1]}");
}

static void test_r17_below_three_the_host_refills_a_seat_between_rounds(void **state) {
    (void)state;
    stage_play(3, "");
    join(3);
    DO(2, "leave");
    NO(0, "wrong_phase", "assign member=%d seat=2", member_of(3));
    all_finish();
    all_ready();
    all_ready();
    NO(0, "too_few_players", "countdown");
    DO(0, "assign member=%d seat=2", member_of(3));
    SEES(1, "table.notice", "{id:2,kind:seated,seat:2,name:P3}");
    SEES(3, "table.seats.2.total", "-3");
    DO(3, "ready on=true");
    PHASE(0, "play");
}

static void test_r17_a_game_ended_early_is_decided_by_the_totals_so_far(void **state) {
    (void)state;
    stage_play(3, "");
    DO(1, "finish stars=2");
    all_finish();
    all_ready();
    all_ready();
    DO(2, "finish stars=2");
    NO(1, "not_host", "end");
    DO(0, "end");
    SEES(0, "table.winners", "[1]");
}

static void test_r17_the_next_present_in_seat_order_succeeds_the_host(void **state) {
    (void)state;
    stage_play(5, "");
    DO(0, "pause on=true");
    drop(1);
    drop(0);
    pass(44999);
    SEES(2, "table.seats.0.host", "true");
    pass(1);
    arrive(0);
    SEES(0, "table.seats.*.host", "[false,false,true,false,false]");
    DO(2, "leave");
    SEES(0, "table.seats.3.host", "true");
    drop(4);
    DO(3, "leave");
    SEES(0, "table.seats.0.host", "true");
}

static void test_r17_a_pause_refuses_moves_and_stops_the_clocks(void **state) {
    (void)state;
    stage_play(3, "timeLimitS=60");
    pass(10000);
    NO(1, "not_host", "pause on=true");
    DO(0, "pause on=true");
    NO(1, "paused", "guess seat=0 number=1");
    assert_string_equal(draw_dot(1, 0), "paused");
    pass(3600000);
    DO(0, "pause on=false");
    PHASE_AFTER(50000, "play", "result");
}

static void test_r17_the_clocks_stand_while_nobody_is_present(void **state) {
    (void)state;
    stage_play(3, "timeLimitS=60");
    join(3);
    pass(10000);
    for (int who = 0; who < 3; who++)
        drop(who);
    pass(3600000);
    for (int who = 0; who < 3; who++)
        arrive(who);
    PHASE_AFTER(50000, "play", "result");
}

static void test_r18_half_of_the_people_may_start_a_countdown(void **state) {
    (void)state;
    stage_preview(4, "");
    DO(0, "ready on=true");
    NO(0, "countdown_too_early", "countdown");
    DO(1, "ready on=true");
    NO(2, "not_waiting", "countdown");
    DO(1, "countdown");
    NO(0, "countdown_running", "countdown");
    SEES(2, "table.countdown", "{leftMs:30000,by:1}");
    PHASE_AFTER(30000, "preview", "play");
    SEES(0, "table.countdown", "null");
}

static void test_r18_not_in_the_first_90_seconds_of_play(void **state) {
    (void)state;
    stage_play(3, "");
    DO(0, "finish stars=2");
    DO(1, "finish stars=2");
    pass(89999);
    NO(0, "countdown_too_early", "countdown");
    assert_false(may(0, "countdown"));
    pass(1);
    assert_true(may(0, "countdown"));
    DO(0, "countdown");
    PHASE_AFTER(30000, "play", "result");
    SEES(0, "table.seats.*.black", "[2,2,0]");
}

static void test_r18_each_straggler_may_add_60_seconds_once(void **state) {
    (void)state;
    stage_result(4, "");
    NO(2, "no_countdown", "extend");
    DO(0, "ready on=true");
    DO(1, "ready on=true");
    DO(0, "countdown");
    NO(1, "not_straggling", "extend");
    DO(2, "extend");
    NO(2, "already_extended", "extend");
    DO(3, "extend");
    PHASE_AFTER(150000, "result", "preview");
}

static void test_r18_by_default_there_is_no_clock_and_countdowns_can_be_off(void **state) {
    (void)state;
    stage_play(3, "countdowns=false");
    DO(0, "finish stars=0");
    DO(1, "finish stars=0");
    pass(86400000);
    NO(0, "countdowns_off", "countdown");
    SEES(0, "table.timeLeftMs", "null");
}

static void test_r18_the_time_limit_runs_from_the_deal(void **state) {
    (void)state;
    stage_preview(3, "timeLimitS=30");
    pass(100000);
    all_ready();
    SEES(0, "table.timeLeftMs", "30000");
    PHASE_AFTER(30000, "play", "result");
    SEES(0, "table.seats.*.finished", "[true,true,true]");
}

static void test_r17_on_paper_dark_phones_do_not_stop_the_time_limit(void **state) {
    (void)state;
    stage_play(3, "paper=true timeLimitS=1800");
    for (int who = 0; who < 3; who++)
        drop(who);
    pass(UNLOAD_AFTER_MS);
    pass(1800000 - UNLOAD_AFTER_MS - 10000);
    arrive(0);
    PHASE_AFTER(10000, "play", "result");
}

static void test_r17_on_paper_the_host_keeps_the_role_through_play(void **state) {
    (void)state;
    stage_play(3, "paper=true timeLimitS=120");
    DO(0, "promote member=%d", member_of(1));
    drop(1);
    PHASE_AFTER(120000, "play", "result");
    AFTER(45000, "table.seats.1.host", "true", "false");

    // Nobody else could end a pause.
    stage_play(3, "paper=true");
    DO(0, "promote member=%d", member_of(1));
    DO(1, "pause on=true");
    drop(1);
    AFTER(45000, "table.seats.1.host", "true", "false");
}

static void test_r18_those_who_are_away_do_not_count_toward_the_half(void **state) {
    (void)state;
    stage_preview(5, "");
    DO(0, "ready on=true");
    DO(4, "ready on=true");
    drop(4);
    drop(3);
    NO(0, "countdown_too_early", "countdown");
    drop(2);
    DO(0, "countdown");
}

static void test_r18_no_time_is_added_beyond_the_time_limit(void **state) {
    (void)state;
    stage_play(4, "timeLimitS=130");
    DO(0, "finish stars=0");
    DO(1, "finish stars=0");
    pass(90000);
    DO(0, "countdown");
    DO(2, "extend");
    assert_false(may(3, "extend"));
    NO(3, "time_limit_first", "extend");
    PHASE_AFTER(40000, "play", "result");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_r17_a_seat_waits_with_its_drawing_and_guesses),
        STAGE_TEST(test_r17_nobody_waits_longer_than_45_seconds_for_the_absent),
        STAGE_TEST(test_r17_coming_back_starts_the_45_seconds_again),
        STAGE_TEST(test_r17_on_paper_only_a_countdown_moves_on),
        STAGE_TEST(test_r17_who_leaves_or_is_removed_counts_at_once_and_sits_out),
        STAGE_TEST(test_r17_below_three_the_host_refills_a_seat_between_rounds),
        STAGE_TEST(test_r17_a_game_ended_early_is_decided_by_the_totals_so_far),
        STAGE_TEST(test_r17_on_paper_dark_phones_do_not_stop_the_time_limit),
        STAGE_TEST(test_r17_on_paper_the_host_keeps_the_role_through_play),
        STAGE_TEST(test_r18_those_who_are_away_do_not_count_toward_the_half),
        STAGE_TEST(test_r18_no_time_is_added_beyond_the_time_limit),
        STAGE_TEST(test_r17_the_next_present_in_seat_order_succeeds_the_host),
        STAGE_TEST(test_r17_a_pause_refuses_moves_and_stops_the_clocks),
        STAGE_TEST(test_r17_the_clocks_stand_while_nobody_is_present),
        STAGE_TEST(test_r18_half_of_the_people_may_start_a_countdown),
        STAGE_TEST(test_r18_not_in_the_first_90_seconds_of_play),
        STAGE_TEST(test_r18_each_straggler_may_add_60_seconds_once),
        STAGE_TEST(test_r18_by_default_there_is_no_clock_and_countdowns_can_be_off),
        STAGE_TEST(test_r18_the_time_limit_runs_from_the_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
