// Which drawings and names a challenge has.
#include "stage.h"

#include <string.h>

static const char *ask(RequestKind kind) {
    RoomRequest request = {kind, .language = "en", .guesses.round = 1};
    snprintf(request.key, sizeof request.key, "%s", seen(0, "table.challenge.id"));
    hub_request(stage.hub, "", &request, &stage);
    pass(50);
    EQ(stage.answer, ACCEPTED);
    return stage.answer_text.data;
}

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void test_hiding_a_drawing_does_not_change_the_table(void **state) {
    (void)state;
    stage_class(8, "");
    DO(0, "start");
    pass(OVERVIEW_PERIOD_MS);
    DO(0, "advance");
    for (int who = 1; who <= 8; who++)
        draw_dot(who, 0);
    finish_table(0);
    finish_table(1);
    DO(0, "hide table=0 seat=0 on=true");
    DO(0, "end");
    EQ(count_in(ask(REQUEST_SHOW_CHALLENGE), "\"ink\":"), 3);
}

static void test_a_cleared_sheet_and_a_banned_name_are_left_out(void **state) {
    (void)state;
    stage_play(3, "");
    for (int who = 0; who < 3; who++)
        draw_dot(who, 0);
    assert_string_equal(send_ink(1, DOT_BYTES, "\xF2", 1), "ok");
    all_finish();
    all_ready();
    join(3);
    DO(0, "ban member=%d", member_of(2));
    DO(0, "assign member=%d seat=2", member_of(3));
    DO(0, "end");
    EQ(count_in(ask(REQUEST_SHOW_CHALLENGE), "\"ink\":"), 1);
    EQ(count_in(ask(REQUEST_JUDGE_CHALLENGE), "\"name\":"), 2);
    assert_null(strstr(stage.answer_text.data, "P2"));
}

static void test_a_duet_has_four_drawings_and_two_rivals(void **state) {
    (void)state;
    stage_play(2, "duet=true");
    for (int who = 0; who < 2; who++) {
        uint8_t batch[] = {(uint8_t)(seen_int(who, "table.inkTag") ^ INK_TAG_SECOND_SHEET),
                           0,
                           0xD8,
                           0,
                           0x40,
                           0x04,
                           0};
        send_frame(who, true, batch, sizeof batch);
        draw_dot(who, 0);
    }
    DO(1, "guess seat=2 number=%d", seen_int(0, "you.secondSecret.number"));
    all_finish();
    DO(0, "end");
    EQ(count_in(ask(REQUEST_SHOW_CHALLENGE), "\"name\":\"P0\""), 2);
    const char *result = ask(REQUEST_JUDGE_CHALLENGE);
    assert_non_null(strstr(result, "[{\"name\":\"P0\",\"right\":0,\"possible\":2},{"
                                   "\"name\":\"P1\",\"right\":1,\"possible\":2}]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_hiding_a_drawing_does_not_change_the_table),
        STAGE_TEST(test_a_cleared_sheet_and_a_banned_name_are_left_out),
        STAGE_TEST(test_a_duet_has_four_drawings_and_two_rivals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
