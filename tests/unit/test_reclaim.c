// Getting one's seat back on another device (R17).
#include "room/internal.h"
#include "stage.h"

#include <string.h>

static void test_another_device_is_let_in_by_one_other_person(void **state) {
    (void)state;
    stage_play(3, "");
    int secret = secret_of(2);
    draw_dot(2, 0);
    join(3);
    NO(3, "seat_not_away", "reclaim seat=2");
    drop(2);
    pass(15000);
    NO(1, "no_request", "admit member=%d on=true", member_of(3));
    DO(3, "reclaim seat=2");
    NO(3, "not_seated", "admit member=%d on=true", member_of(3));
    DO(1, "admit member=%d on=false", member_of(3));
    SEES(3, "you.secret", "null");
    pass(119000);
    NO(3, "asked_too_soon", "reclaim seat=2");
    pass(1000);
    DO(3, "reclaim seat=2");
    DO(1, "admit member=%d on=true", member_of(3));
    EQ(secret_of(3), secret);
    SEES(0, "table.notice.kind", "returned");
    assert_string_equal(draw_dot(3, DOT_BYTES), "ok");
    arrive(2);
    SEES(2, "you.secret", "null");
}

static void test_the_seat_moves_once_it_has_been_away_for_15_seconds(void **state) {
    (void)state;
    stage_play(3, "");
    join(3);
    int guest = member_of(3);
    drop(2);
    DO(3, "reclaim seat=2");
    DO(1, "admit member=%d on=true", guest);
    SEES(1, "table.reclaims", "[]");
    reload();
    pass(14999);
    SEES(0, "table.seats.2.present", "false");
    pass(1);
    SEES(0, "table.seats.2.present", "true");
    SEES(3, "you.seat", "2");
}

static void test_a_second_tab_cannot_take_the_seat_of_a_host_who_reloads(void **state) {
    (void)state;
    stage_play(3, "");
    int secret = secret_of(0);
    join(3);
    drop(0);
    DO(3, "reclaim seat=0");
    DO(1, "admit member=%d on=true", member_of(3));
    SEES(3, "you.secret", "null");
    arrive(0);
    EQ(secret_of(0), secret);
    NO(1, "no_request", "admit member=%d on=true", member_of(3));

    // The permission is not kept for the next absence.
    drop(0);
    DO(3, "reclaim seat=0");
    pass(20000);
    SEES(3, "you.secret", "null");
}

static void test_a_locked_room_lets_its_own_person_ask_and_do_nothing_else(void **state) {
    (void)state;
    stage_preview(3, "");
    DO(0, "lock on=true");
    arrive(3);
    NO(3, "room_locked", "join name='P2' watch=true");
    drop(2);
    DO(3, "join name='P2' watch=true");
    DO(3, "reclaim seat=2");
    NO(3, "not_joined", "chat text='boo'");
    NO(3, "not_joined", "rename name='Troll'");
    NO(0, "no_such_member", "assign member=%d seat=4", member_of(3));
    SEES(0, "table.guestCount", "0");
    SEES(0, "table.audience", "[]");
    DO(1, "admit member=%d on=false", member_of(3));
    SEES(3, "you.member", "null");
    NO(3, "asked_too_soon", "join name='P2'");

    pass(120000);
    DO(3, "join name='P2'");
    DO(1, "admit member=%d on=true", member_of(3));
    pass(15000);
    SEES(3, "you.seat", "2");
}

static void test_an_applicant_is_gone_when_the_seat_no_longer_waits(void **state) {
    (void)state;
    for (int how = 0; how < 3; how++) {
        stage_play(4, "");
        int person = member_of(2);
        drop(2);
        for (int who = 4; who < 6; who++) {
            arrive(who);
            DO(who, "join name='P2'");
        }
        if (how == 0)
            arrive(2);
        else if (how == 1)
            DO(0, "remove member=%d", person);
        else
            DO(0, "admit member=%d on=true", member_of(5));
        pass(15000);
        SEES(4, "you.member", "null");
        SEES(0, "table.reclaims", "[]");
    }
}

static void lobby_with_bots(void) {
    stage_lobby(1);
    stage.library->for_bots = stage.library->built_in;
    DO(0, "addBot strength=1");
    DO(0, "addBot strength=1");
}

static void test_alone_with_bots_a_new_device_gets_in_unless_the_room_is_locked(void **state) {
    (void)state;
    for (int locked = 0; locked < 2; locked++) {
        lobby_with_bots();
        DO(0, "lock on=%s", locked ? "true" : "false");
        drop(0);
        arrive(1);
        DO(1, "join name='P0' watch=true");
        SEES(1, "you.reclaim.admitted", locked ? "false" : "true");
        SEES(1, "you.seat", "null");
        // In the lobby its person may only be sending the link, so it takes longer than in a game.
        pass(44000);
        SEES(1, "you.seat", "null");
        pass(1000);
        SEES(1, "you.seat", locked ? "null" : "0");
    }
}

static bool last_game_knows_token_of(int who) {
    return game_member_using(stage_room()->game,
                             members_find(stage_room(), member_of(who))->state.token_hash) !=
           NO_MEMBER;
}

static void test_after_the_end_rights_move_on_the_word_of_someone_who_was_there(void **state) {
    (void)state;
    stage_result(3, "rounds=1");
    all_ready();
    PHASE(0, "over");
    drop(0);
    pass(15000);
    join(3);
    DO(3, "reclaim seat=0");
    DO(1, "admit member=%d on=true", member_of(3));
    SEES(3, "you.seat", "0");
    assert_true(last_game_knows_token_of(3));
}

static void test_after_the_end_a_seat_that_nobody_granted_brings_no_rights(void **state) {
    (void)state;
    lobby_with_bots();
    DO(0, "configure rounds=1");
    DO(0, "start");
    for (int seconds = 0; seconds < 600 && strcmp(seen(0, "table.phase"), "over") != 0; seconds++) {
        if (may(0, "ready") || may(0, "finish"))
            command(0, may(0, "finish") ? "finish stars=0" : "ready on=true");
        pass(1000);
    }
    PHASE(0, "over");
    drop(0);
    arrive(1);
    DO(1, "join name='P0' watch=true");
    pass(15000);
    SEES(1, "you.seat", "0");
    assert_false(last_game_knows_token_of(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_after_the_end_rights_move_on_the_word_of_someone_who_was_there),
        STAGE_TEST(test_after_the_end_a_seat_that_nobody_granted_brings_no_rights),
        STAGE_TEST(test_another_device_is_let_in_by_one_other_person),
        STAGE_TEST(test_the_seat_moves_once_it_has_been_away_for_15_seconds),
        STAGE_TEST(test_a_second_tab_cannot_take_the_seat_of_a_host_who_reloads),
        STAGE_TEST(test_a_locked_room_lets_its_own_person_ask_and_do_nothing_else),
        STAGE_TEST(test_an_applicant_is_gone_when_the_seat_no_longer_waits),
        STAGE_TEST(test_alone_with_bots_a_new_device_gets_in_unless_the_room_is_locked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
