// Bad messages, names, and "commit, then tell". The table itself checks that a refusal brings
// nobody anything but the error.
#include "stage.h"

#include <string.h>

#define ANSWERS(answer, code) assert_string_equal(answer, code)
#define ERROR_HAS(who, text) assert_non_null(strstr(stage.clients[who].error.data, text))

static void test_malformed_messages_are_refused(void **state) {
    (void)state;
    stage_play(3, "");
    const char *texts[] = {"",
                           "{",
                           "[]",
                           "{}",
                           "{\"type\":1}",
                           "{\"type\":\"leave\"}",
                           "{\"type\":\"rename\",\"n\":99,\"name\":\"\xFF\"}",
                           "{\"type\":\"rename\",\"n\":99,\"name\":\"a\\u0000\"}",
                           "{\"type\":\"rename\",\"n\":99,\"name\":\"\\ud800\"}",
                           "{\"type\":\"hello\",\"token\":\"abc\"}",
                           NULL};
    for (const char **text = texts; *text; text++)
        ANSWERS(send_text(0, *text), "bad_message");
    const char *commands[] = {"guess seat=1",
                              "guess seat=6 number=1",
                              "guess seat=1 number=8",
                              "guess seat=1 number=1.5",
                              "finish stars=-1",
                              "pencil on=1",
                              "leave n=0",
                              "configure timeLimitS=29",
                              "configure timeLimitS=1801",
                              "configure levels=[1,2,3]",
                              "configure levels=[1,2,3,5]",
                              NULL};
    for (const char **text = commands; *text; text++)
        NO(0, "bad_message", "%s", *text);
    NO(0, "unknown_command", "dance n=77");
    ERROR_HAS(0, "\"n\":77");
    NO(0, "wrong_phase", "ready on=true");
    NO(0, "stale", "finish stars=0 step=1");
    ANSWERS(send_frame(0, true, "", 0), "bad_ink");
    ANSWERS(send_frame(0, true, "\xEE\x00\xF2", 3), "stale");
}

static void test_a_message_may_have_16_kib(void **state) {
    (void)state;
    stage_play(3, "");
    static char text[16 * 1024 + 2];
    snprintf(text, sizeof text, "%-16385s", "{\"type\":\"ping\"}");
    ANSWERS(send_frame(0, false, text, 16384), "ok");
    ANSWERS(send_frame(0, false, text, 16385), "too_large");
    draw_dot(0, 0);
    ANSWERS(send_ink(0, DOT_BYTES, text, 16383), "too_large");
    ERROR_HAS(0, "\"inkLength\":5");
}

static void test_a_connection_says_hello_and_joins_before_it_acts(void **state) {
    (void)state;
    stage_lobby(3);
    dial(3);
    NO(3, "hello_first", "join name='A'");
    ANSWERS(draw_dot(3, 0), "hello_first");
    arrive(4);
    NO(4, "not_joined", "sit seat=4");
    NO(0, "already_joined", "join name='A'");
}

static void test_a_repeated_command_is_skipped(void **state) {
    (void)state;
    stage_preview(3, "");
    DO(0, "ready on=true n=50");
    DO(0, "ready on=false n=51");
    reload();
    size_t heard = stage.clients[1].heard.size;
    DO(0, "ready on=true n=50");
    SEES(0, "table.seats.0.ready", "false");
    SEES(0, "you.ack", "51");
    EQ(stage.clients[1].heard.size, heard);
}

static void test_the_newest_tab_takes_over(void **state) {
    (void)state;
    stage_play(3, "");
    stage.clients[3].token = 1;
    arrive(3);
    SEES(3, "you.seat", "1");
    EQ(stage.clients[1].closed_for, REFUSE_REPLACED);
    SEES(0, "table.seats.1.present", "true");
}

#define TIMES_24(text) TIMES_4(text text text text text text)
#define TIMES_4(text) text text text text

static void test_names_are_tidied_and_counted_as_a_reader_would(void **state) {
    (void)state;
    stage_lobby(2);
    DO(0, "rename name='%s'", TIMES_24("🇩🇪"));
    NO(0, "name_too_long", "rename name='%s'", TIMES_24("a") "a");
    NO(0, "name_empty", "rename name=''");
    NO(0, "name_empty", "rename name='\\u0020\\u200b\\u00a0\\u3164\\u202e'");
    NO(0, "name_taken", "rename name='p1'");
    DO(0, "rename name='\\u202eJo\\u0308\\n\\t<b>\\u2066'");
    SEES(1, "table.seats.0.name", "Jö <b>");
}

static void test_nothing_is_told_before_it_is_stored(void **state) {
    (void)state;
    stage_play(3, "");
    size_t heard[] = {stage.clients[0].heard.size, stage.clients[1].heard.size};
    stage.store_waits = true;
    command(0, "finish stars=1");
    command(1, "finish stars=1");
    pass(1000);
    for (int who = 0; who < 2; who++)
        EQ(stage.clients[who].heard.size, heard[who]);
    stage.store_waits = false;
    pass(0);
    SEES(2, "table.seats.0.black", "1");
    ERROR_HAS(1, "token_gone");
}

static void test_a_failing_journal_pauses_the_room_and_loses_nothing(void **state) {
    (void)state;
    stage_play(3, "");
    stage.store_fails = true;
    command(0, "finish stars=1");
    pass(2000);
    SEES(0, "table.seats.0.black", "0");
    NO(1, "paused", "finish stars=2");
    assert_true(hub_failing_ms(stage.hub) >= 0);
    stage.store_fails = false;
    pass(STORE_RETRY_MS);
    DO(1, "finish stars=2");
    reload();
    SEES(2, "table.seats.*.black", "[1,2,0]");
}

static void test_a_pong_does_not_overtake_a_refusal(void **state) {
    (void)state;
    stage_play(3, "");
    stage.store_waits = true;
    command(0, "pause on=true");
    bytes_clear(&stage.clients[1].heard);
    draw_dot(1, 0);
    send_text(1, "{\"type\":\"ping\"}");
    stage.store_waits = false;
    pass(50);
    const char *refusal = strstr(stage.clients[1].heard.data, "\"inkLength\"");
    assert_non_null(refusal);
    assert_non_null(strstr(refusal, "\"pong\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_malformed_messages_are_refused),
        STAGE_TEST(test_a_message_may_have_16_kib),
        STAGE_TEST(test_a_connection_says_hello_and_joins_before_it_acts),
        STAGE_TEST(test_a_repeated_command_is_skipped),
        STAGE_TEST(test_the_newest_tab_takes_over),
        STAGE_TEST(test_names_are_tidied_and_counted_as_a_reader_would),
        STAGE_TEST(test_nothing_is_told_before_it_is_stored),
        STAGE_TEST(test_a_failing_journal_pauses_the_room_and_loses_nothing),
        STAGE_TEST(test_a_pong_does_not_overtake_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
