// Ink that waits for its tick, and ink for people who gain or lose a seat in the middle of a round.
#include "hub/internal.h"
#include "ink/message.h"
#include "stage.h"

static void test_whoever_leaves_before_their_ink_is_relayed_sees_it_once(void **state) {
    (void)state;
    stage_play(4, "");
    assert_string_equal(draw_dot(1, 0), "ok");
    bytes_add(&stage.clients[1].ink[1], "their", DOT_BYTES); // the drawer's own copy
    DO(1, "leave");
    pass(100);
    EQ(stage.clients[0].ink[1].size, DOT_BYTES);
    EQ(stage.clients[1].ink[1].size, DOT_BYTES);
    assert_memory_equal(stage.clients[1].ink[1].data, stage.clients[0].ink[1].data, DOT_BYTES);
}

static void test_overload_stretches_the_tick_refuses_rooms_and_loses_nothing(void **state) {
    (void)state;
    stage_play(3, "");
    for (int second = 0; second < 10; second++)
        hub_report_load(stage.hub, OVERLOAD_PERCENT);
    hub_create_room(stage.hub, NULL);
    EQ(stage.answer, REFUSE_SERVER_FULL);
    int deliveries = 0;
    for (int turn = 0; turn < 3 * INK_SLOWDOWN_MAX; turn++) {
        size_t before = stage.clients[1].ink[0].size;
        draw_dot(0, (size_t)turn * DOT_BYTES);
        pass(50);
        deliveries += stage.clients[1].ink[0].size > before;
    }
    EQ(deliveries, 3);

    for (int second = 0; second < 10; second++)
        hub_report_load(stage.hub, RELIEF_PERCENT - 1);
    pass(50);
    EQ(stage.clients[1].ink[0].size, 3 * INK_SLOWDOWN_MAX * DOT_BYTES);
    hub_create_room(stage.hub, NULL);
    pass(50);
    EQ(stage.answer, ACCEPTED);
}

static void test_a_viewer_who_hears_late_of_a_round_gets_its_first_ink(void **state) {
    (void)state;
    stage_result(3, "learning=false");
    arrive(3);
    // All within the audience's wait for its next view.
    all_ready();
    all_ready();
    assert_string_equal(draw_dot(0, 0), "ok");
    pass(50);
    EQ(stage.clients[3].ink[0].size, DOT_BYTES);
}

// Without the ping that `draw_dot` sends after it.
static void draw_dot_unconfirmed(int who) {
    Bytes dot = {0}, message = {0};
    ink_write(&dot, &(InkEntry){0}, &(InkEntry){INK_BEGIN_THIN, .x = 100, .y = 100});
    ink_batch_write(&message,
                    &(InkBatch){seen_int(who, "table.inkTag"), 0, (uint8_t *)dot.data, dot.size});
    hub_receive(stage.clients[who].peer, true, message.data, message.size);
    bytes_free(&dot);
    bytes_free(&message);
}

static size_t ink_of(int seat) {
    return room_ink(stage_room(), 0, seat)->size;
}

static void test_waiting_ink_is_relayed_by_the_tick_that_takes_it(void **state) {
    (void)state;
    stage_play(3, "");
    draw_dot_unconfirmed(0);
    EQ(ink_of(0), 0);
    pass(50);
    EQ(stage.clients[1].ink[0].size, DOT_BYTES);
}

static void test_nothing_overtakes_waiting_ink(void **state) {
    (void)state;
    stage_play(4, "timeLimitS=60");
    draw_dot_unconfirmed(1);
    DO(0, "pause on=true");
    EQ(ink_of(1), DOT_BYTES);
    DO(0, "pause on=false");

    draw_dot_unconfirmed(2);
    drop(2);
    EQ(ink_of(2), DOT_BYTES);

    draw_dot_unconfirmed(0);
    hub_flush(stage.hub);
    EQ(ink_of(0), DOT_BYTES);

    draw_dot_unconfirmed(3);
    stage_wait(61000);
    pass(50);
    PHASE(0, "result");
    EQ(ink_of(3), DOT_BYTES);

    // Here it is a stored write, and not the tick, that finds the time up.
    stage_play(4, "timeLimitS=60");
    draw_dot_unconfirmed(3);
    stage_wait(61000);
    LiveRoom *live = stage.clients[3].peer->live;
    live->views_due = true;
    commit_advance(live);
    EQ(ink_of(3), DOT_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_waiting_ink_is_relayed_by_the_tick_that_takes_it),
        STAGE_TEST(test_nothing_overtakes_waiting_ink),
        STAGE_TEST(test_a_viewer_who_hears_late_of_a_round_gets_its_first_ink),
        STAGE_TEST(test_overload_stretches_the_tick_refuses_rooms_and_loses_nothing),
        STAGE_TEST(test_whoever_leaves_before_their_ink_is_relayed_sees_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
