// Fails a game's first write, then its second, and so on until none is left to fail.
#include "stage.h"

#include <string.h>

static int pauses;

static bool was_told(const char *text) {
    return memmem(stage.clients[2].heard.data, stage.clients[2].heard.size, text, strlen(text));
}

// Nothing is told while the write fails, and afterwards everyone sees what the journal holds.
static void outlast_failure(void) {
    if (hub_failing_ms(stage.hub) < 0)
        return;
    pauses++;
    assert_true(was_told("\"failing\":true"));
    NO(2, "paused", "language language='en'");
    pass(STORE_RETRY_MS);
    assert_true(hub_failing_ms(stage.hub) < 0);
    assert_true(was_told("\"failing\":false"));
}

#define STEP(who, ...)                                                    \
    do {                                                                  \
        DO(who, __VA_ARGS__);                                             \
        assert_true((seen_int(who, "you.ack") == stage.clients[who].n) == \
                    (hub_failing_ms(stage.hub) < 0));                     \
        outlast_failure();                                                \
    } while (0)

static void play_round(void) {
    for (int who = 0; who < 3; who++)
        STEP(who, "ready on=true");
    assert_string_equal(draw_dot(0, 0), "ok");
    pass(INK_RECORD_PERIOD_MS);
    outlast_failure();
    STEP(0, "guess seat=1 number=%d", secret_of(1));
    for (int who = 0; who < 3; who++)
        STEP(who, "finish stars=0");
    reload();
    EQ(stage.clients[1].ink[0].size, DOT_BYTES);
    for (int who = 0; who < 3; who++)
        STEP(who, "ready on=true");
}

static void fail_each_write(bool after_commit) {
    int write = 0;
    do {
        stage_lobby(3);
        pass(0);
        pauses = 0;
        stage.writes_until_failure = ++write;
        stage.fails_after_commit = after_commit;
        STEP(0, "start");
        for (int round = 0; round < ROUNDS_DEFAULT; round++)
            play_round();
        reload();
        PHASE(0, "over");
        SEES(0, "table.seats.*.total", "[-4,-4,-12]");
    } while (pauses == 1);
    EQ(write - 1, 1 + ROUNDS_DEFAULT * 11);
}

static void test_each_write_fails_before_its_commit(void **state) {
    (void)state;
    fail_each_write(false);
}

static void test_each_write_fails_after_its_commit(void **state) {
    (void)state;
    fail_each_write(true);
}

// A server that stops flushes until the store has nothing more for it.
static void test_flushing_does_not_try_a_failed_write_again(void **state) {
    (void)state;
    stage_preview(3, "");
    stage.store_fails = true;
    command(0, "ready on=true");
    stage.store_fails = false;
    stage_wait(STORE_RETRY_MS);
    hub_flush(stage.hub);
    drop(2);
    assert_true(hub_failing_ms(stage.hub) >= 0);
    pass(0);
    assert_true(hub_failing_ms(stage.hub) < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_each_write_fails_before_its_commit),
        STAGE_TEST(test_each_write_fails_after_its_commit),
        STAGE_TEST(test_flushing_does_not_try_a_failed_write_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
