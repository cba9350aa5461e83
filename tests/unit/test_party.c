// The audience, the host's powers, and talk.
#include "table.h"

#include <string.h>

static bool has_heard(int who, const char *text) {
    const Bytes *heard = &table.clients[who].heard;
    return memmem(heard->data, heard->size, text, strlen(text));
}

static void test_guests_guess_along_unheard_and_score_apart(void **state) {
    (void)state;
    table_play(3, "");
    join(3);
    join(4);
    size_t heard = table.clients[0].heard.size;
    DO(4, "guess seat=0 number=%d", secret_of(0));
    DO(4, "guess seat=1 number=%d", secret_of(1));
    DO(3, "guess seat=1 number=%d", secret_of(0));
    pass(50);
    EQ(table.clients[0].heard.size, heard);
    assert_string_equal(command(3, "guess seat=1 number=%d", secret_of(1)), "already_guessed");
    NO(3, "number_spent", "guess seat=0 number=%d", secret_of(0));
    NO(3, "no_such_pile", "guess seat=5 number=1");
    reload();
    SEES(4, "you.guesses.*.seat", "[0,1]");
    SEES(4, "table.audience.*.points", "[0,0]");

    all_finish();
    SEES(0, "table.seats.*.total", "[-3,-3,-3]");
    SEES(0, "table.audience.*.name", "[P4,P3]");
    SEES(4, "you.points", "2");
    DO(0, "foul seat=1");
    DO(1, "agreeFoul seat=1");
    all_ready();
    SEES(4, "you.guesses", "[]");
    SEES(0, "table.audience.*.points", "[1,0]");
    DO(0, "end");
    DO(0, "rematch");
    SEES(4, "you.points", "0");
}

static void test_a_player_and_a_guest_swap_between_rounds(void **state) {
    (void)state;
    table_play(3, "");
    join(3);
    NO(0, "wrong_phase", "watch");
    all_finish();
    all_ready();
    DO(0, "watch");
    SEES(1, "table.seats.*.host", "[false,true,false]");
    DO(1, "assign member=%d seat=0", member_of(3));
    SEES(2, "table.seats.*.name", "[P3,P1,P2]");
    SEES(0, "you.seat", "null");
}

static void test_a_ban_and_a_lock_outlast_rematches_and_restarts(void **state) {
    (void)state;
    table_play(4, "");
    NO(1, "not_host", "ban member=%d", member_of(3));
    DO(0, "ban member=%d", member_of(3));
    EQ(table.clients[3].closed_for, REFUSE_BANNED);
    DO(0, "lock on=true");
    DO(0, "hideCode on=true");
    DO(0, "end");
    reload();
    table.clients[3].closed_for = ACCEPTED;
    arrive(3);
    EQ(table.clients[3].closed_for, REFUSE_BANNED);
    arrive(4);
    SEES(4, "table.codeHidden", "true");
    NO(4, "room_locked", "join name='Late'");

    DO(0, "promote member=%d", member_of(2));
    NO(0, "not_host", "lock on=false");
    DO(2, "lock on=false");
    DO(4, "join name='Late' watch=true");
    SEES(4, "you.seat", "null");
}

static void test_r16_talk_is_closed_in_play(void **state) {
    (void)state;
    table_preview(3, "");
    join(3);
    DO(3, "chat text='<b>hi'");
    assert_true(has_heard(0, "\"name\":\"P3\",\"seat\":null,\"text\":\"<b>hi\"}"));
    all_ready();
    NO(0, "chat_closed", "chat text='mine-is-a-cat'");
    NO(3, "chat_closed", "react reaction=0");
    assert_false(may(0, "chat"));
    all_finish();
    DO(0, "react reaction=7");
    arrive(4);
    assert_true(has_heard(4, "\"reaction\":7,\"old\":true}"));
    NO(4, "not_joined", "react reaction=0");
}

static void test_talk_has_a_length_and_a_pace(void **state) {
    (void)state;
    table_lobby(3);
    char line[CHAT_CHARACTERS_MAX + 2] = "";
    memset(line, 'a', CHAT_CHARACTERS_MAX + 1);
    NO(0, "chat_too_long", "chat text='%s'", line);
    NO(0, "chat_empty", "chat text=''");
    for (int i = 0; i < CHAT_BURST; i++)
        DO(0, "chat text='%s'", line + 1);
    NO(0, "chat_too_fast", "react reaction=1");
    pass(CHAT_INTERVAL_MS);
    DO(0, "react reaction=1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(test_guests_guess_along_unheard_and_score_apart),
        TABLE_TEST(test_a_player_and_a_guest_swap_between_rounds),
        TABLE_TEST(test_a_ban_and_a_lock_outlast_rematches_and_restarts),
        TABLE_TEST(test_r16_talk_is_closed_in_play),
        TABLE_TEST(test_talk_has_a_length_and_a_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
