// The audience, the host's powers, and talk.
#include "stage.h"

#include "base/memory.h"

#include <string.h>

static bool has_heard(int who, const char *text) {
    const Bytes *heard = &stage.clients[who].heard;
    return memmem(heard->data, heard->size, text, strlen(text));
}

static void test_guests_guess_along_unheard_and_score_apart(void **state) {
    (void)state;
    stage_play(3, "");
    join(3);
    join(4);
    size_t heard = stage.clients[0].heard.size;
    DO(4, "guess seat=0 number=%d", secret_of(0));
    DO(4, "guess seat=1 number=%d", secret_of(1));
    DO(3, "guess seat=1 number=%d", secret_of(0));
    pass(50);
    EQ(stage.clients[0].heard.size, heard);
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
    stage_play(3, "");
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
    stage_play(4, "");
    NO(1, "not_host", "ban member=%d", member_of(3));
    DO(0, "ban member=%d", member_of(3));
    EQ(stage.clients[3].closed_for, REFUSE_BANNED);
    DO(0, "lock on=true");
    DO(0, "hideCode on=true");
    DO(0, "end");
    reload();
    stage.clients[3].closed_for = ACCEPTED;
    arrive(3);
    EQ(stage.clients[3].closed_for, REFUSE_BANNED);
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
    stage_preview(3, "");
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
    stage_lobby(3);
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

static void test_r15_someone_who_was_banned_cannot_win(void **state) {
    (void)state;
    // At each point at which the host may have had enough, and however the seat was left.
    for (int when = 0; when < 4; when++) {
        stage_play(4, "");
        DO(3, "guess seat=1 number=%d", secret_of(1));
        DO(3, "finish stars=2");
        if (when == 0)
            DO(0, "ban member=%d", member_of(3));
        all_finish();
        all_ready();
        if (when == 1)
            DO(3, "watch");
        if (when == 2) {
            DO(3, "leave");
            DO(3, "join name='Angel'");
        }
        DO(0, "end");
        if (when > 0) {
            SEES(0, "table.winners", "[3]");
            DO(0, "ban member=%d", member_of(3));
        }
        reload();
        SEES(0, "table.winners", "[1]");
        SEES(0, "table.seats.3.banned", "true");
        for (int seat = 0; seat < 3; seat++)
            assert_null(strstr(seen(0, "table.seats.%d", seat), "banned"));
    }
}

static void test_a_ban_takes_the_drawing_and_the_talk_with_it(void **state) {
    (void)state;
    stage_preview(4, "");
    DO(3, "chat text='rude'");
    DO(1, "chat text='kind'");
    all_ready();
    DO(0, "ban member=%d", member_of(3));
    SEES(1, "table.seats.*.hidden", "[false,false,false,true]");
    assert_true(has_heard(1, "{\"type\":\"unsay\",\"speaker\":"));
    arrive(4);
    pass(50);
    assert_true(has_heard(4, "kind"));
    assert_false(has_heard(4, "rude"));
    DO(0, "hide seat=3 on=false");
}

static void test_the_host_can_remove_a_guest_who_is_away(void **state) {
    (void)state;
    stage_play(3, "");
    join(3);
    DO(3, "guess seat=0 number=%d", secret_of(0));
    all_finish();
    drop(3);
    SEES(0, "table.audience.*.name", "[P3]");
    SEES(1, "you.awayGuests", "[]");
    DO(0, "remove member=%d", seen_int(0, "you.awayGuests.0.member"));
    SEES(0, "table.audience", "[]");
}

static void test_no_two_people_have_names_that_look_alike(void **state) {
    (void)state;
    static const char *const twins[] = {"anna",        "ANNA",        "Anna\\u0020\\u200d",
                                        "An\\u200cna", "Anna\\u2800", "\\u3164Anna",
                                        "An\\u00adna", "Anna\\ufe0f", "Ａｎｎａ",
                                        "𝐀𝐧𝐧𝐚",        "Аnnа",        "Αnna"};
    for (int state_of_anna = 0; state_of_anna < 4; state_of_anna++) {
        stage_lobby(1);
        arrive(1);
        DO(1, "join name='Anna' watch=%s", state_of_anna & 1 ? "true" : "false");
        if (state_of_anna & 2)
            drop(1);
        arrive(2);
        for (int i = 0; i < COUNT_OF(twins); i++) {
            NO(2, "name_taken", "join name='%s'", twins[i]);
            NO(0, "name_taken", "rename name='%s'", twins[i]);
        }
    }
    NO(2, "name_empty", "join name='\\u2800'");
    NO(2, "name_empty", "join name='\\u2800\\u200d\\u3164'");
    DO(0, "rename name='Blubb'");
    DO(0, "rename name='BLUBB'");
    DO(0, "addBot strength=1 seat=1");
    SEES(0, "table.seats.1.name", "Blubb 2");
}

static void test_real_names_keep_their_joiners_and_accents(void **state) {
    (void)state;
    static const char *const names[] = {"علی\u200cرضا", "ශ්\u200dරී", "👩\u200d🚀",
                                        "Rene",         "René",     "Анна"};
    stage_lobby(0);
    for (int who = 0; who < COUNT_OF(names); who++) {
        arrive(who);
        DO(who, "join name='%s'", names[who]);
        SEES(who, "you.name", names[who]);
    }
}

static void test_the_lobby_names_the_last_game_to_its_own_people(void **state) {
    (void)state;
    stage_result(3, "");
    drop(2);
    DO(0, "end");
    char key[GAME_KEY_DIGITS + 1];
    snprintf(key, sizeof key, "%s", seen(0, "table.key"));
    DO(0, "rematch");
    join(3);
    reload();
    arrive(2);
    SEES(2, "you.lastKey", key);
    SEES(3, "you.lastKey", "null");
}

static void test_r14_a_declaration_at_the_result_is_put_to_those_who_were_ready(void **state) {
    (void)state;
    stage_result(3, "");
    DO(0, "ready on=true");
    DO(1, "ready on=true");
    DO(2, "wrongTerm");
    DO(2, "ready on=true");
    PHASE(0, "result");
    SEES(0, "table.seats.*.ready", "[false,false,true]");
}

static void test_a_troll_who_has_left_or_come_back_can_still_be_banned(void **state) {
    (void)state;
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        stage_result(4, "");
        int troll = member_of(2);
        DO(2, "chat text='boo'");
        DO(2, "leave");
        EQ(seen_int(0, "table.seats.2.formerMember"), troll);
        if (comes_back)
            DO(2, "join name='Angel'");
        DO(0, "ban member=%d", comes_back ? member_of(2) : troll);
        EQ(stage.clients[2].closed_for, REFUSE_BANNED);
        NO(0, "no_such_member", "ban member=%d", troll);
        reload();
        SEES(1, "table.seats.*.hidden", "[false,false,true,false]");
        DO(0, "end");
        SEES(1, "table.winners", "[0,1,3]");
    }
}

static void test_strokes_that_look_alike_make_one_name(void **state) {
    (void)state;
    stage_lobby(2);
    DO(0, "rename name='Cleo'");
    NO(1, "name_taken", "rename name='CIeo'");
    NO(1, "name_taken", "rename name='Cleo\U0001D159'");
    NO(1, "name_empty", "rename name='\U0001D159'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_guests_guess_along_unheard_and_score_apart),
        STAGE_TEST(test_a_player_and_a_guest_swap_between_rounds),
        STAGE_TEST(test_a_ban_and_a_lock_outlast_rematches_and_restarts),
        STAGE_TEST(test_r15_someone_who_was_banned_cannot_win),
        STAGE_TEST(test_a_ban_takes_the_drawing_and_the_talk_with_it),
        STAGE_TEST(test_the_host_can_remove_a_guest_who_is_away),
        STAGE_TEST(test_no_two_people_have_names_that_look_alike),
        STAGE_TEST(test_real_names_keep_their_joiners_and_accents),
        STAGE_TEST(test_the_lobby_names_the_last_game_to_its_own_people),
        STAGE_TEST(test_r14_a_declaration_at_the_result_is_put_to_those_who_were_ready),
        STAGE_TEST(test_r16_talk_is_closed_in_play),
        STAGE_TEST(test_talk_has_a_length_and_a_pace),
        STAGE_TEST(test_a_troll_who_has_left_or_come_back_can_still_be_banned),
        STAGE_TEST(test_strokes_that_look_alike_make_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
