// R21, and the host's safeguards for a classroom.
#include "deck/words.h"
#include "stage.h"

#include <string.h>

enum { HOST = 0, NEW = 18, WALL = 19 };

static void host_steps_back(void) {
    stage_lobby(4);
    DO(HOST, "watch keepHost=true");
    pass(50);
}

static bool has_heard(int who, const char *text) {
    const Bytes *heard = &stage.clients[who].heard;
    return memmem(heard->data, heard->size, text, strlen(text));
}

static void deal_class(void) {
    DO(HOST, "start");
    pass(50);
    DO(HOST, "advance");
    pass(50);
}

static size_t ink_on_wall(int who, int drawer) {
    pass(OVERVIEW_INK_PERIOD_MS);
    int table = seen_int(drawer, "you.table");
    return stage.clients[who].overview_ink[table][seen_int(drawer, "you.seat")].size;
}

static void test_without_keep_host_the_role_passes_on(void **state) {
    (void)state;
    stage_lobby(4);
    DO(HOST, "watch");
    SEES(1, "you.host", "true");
    assert_false(has(1, "hostKey"));
    DO(1, "start");
    NO(1, "self_paced", "advance");
}

static void
test_a_host_without_a_seat_is_not_succeeded_and_the_result_waits_for_them(void **state) {
    (void)state;
    host_steps_back();
    SEES(1, "table.host.name", "P0");
    SEES(1, "table.guestCount", "0");
    DO(HOST, "start");
    drop(HOST);
    all_ready();
    PHASE(1, "play");
    all_finish();
    all_ready();
    pass(10 * (int64_t)AWAY_GRACE_MS);
    reload();
    PHASE(1, "result");
    SEES(1, "table.host.present", "false");
    arrive(HOST);
    SEES(1, "table.round", "2");
    pass(50);
    DO(HOST, "advance");
    PHASE(1, "play");
    SEES(HOST, "you.secret", "null");
}

static void test_the_hosts_link_moves_the_role_and_is_shown_to_nobody_else(void **state) {
    (void)state;
    host_steps_back();
    char key[HOST_KEY_DIGITS + 1];
    snprintf(key, sizeof key, "%s", seen(HOST, "you.hostKey"));
    EQ(strlen(key), HOST_KEY_DIGITS);
    DO(HOST, "lock on=true");
    reload();
    arrive(NEW);
    NO(NEW, "wrong_host_key", "takeHost key='%032d'", 0);
    NO(NEW, "wrong_host_key", "takeHost key=''");
    DO(NEW, "takeHost key='%s'", key);
    DO(NEW, "takeHost key='%s'", key);
    SEES(NEW, "you.name", "P0");
    SEES(HOST, "you.member", "null");
    assert_false(has_heard(1, key));
    DO(NEW, "promote member=%d", member_of(1));
    NO(HOST, "wrong_host_key", "takeHost key='%s'", key);
}

static void test_a_finished_game_stays_at_the_desk_when_the_class_has_left(void **state) {
    (void)state;
    stage_class(3, "rounds=1");
    deal_class();
    all_finish();
    for (int who = 1; who <= 3; who++)
        DO(who, "leave");
    PHASE(HOST, "over");
    SEES(HOST, "table.standings.*.name", "[P1,P2,P3]");
}

static void test_arrivals_wait_unseen_until_the_host_lets_them_in(void **state) {
    (void)state;
    stage_class(3, "");
    open_wall(WALL);
    DO(HOST, "safety approveArrivals=true");
    arrive(NEW);
    DO(NEW, "join name='Rude'");
    reload();
    SEES(NEW, "you.waiting", "true");
    NO(NEW, "not_joined", "chat text='Hi'");
    NO(NEW, "not_joined", "sit seat=4");
    NO(1, "not_host", "admit member=%d on=true", member_of(NEW));
    arrive(4);
    NO(4, "name_taken", "join name='rude'");
    SEES(HOST, "you.arrivals.*.name", "[Rude]");
    DO(HOST, "renameMember member=%d name='Tom'", member_of(NEW));
    DO(HOST, "admit member=%d on=true", member_of(NEW));
    SEES(WALL, "overview.people.*.name", "[P1,P2,P3,Tom]");
    assert_false(has_heard(WALL, "Rude") || has_heard(1, "Rude"));

    DO(4, "join name='Troll'");
    DO(HOST, "admit member=%d on=false", member_of(4));
    SEES(4, "you.member", "null");
    DO(4, "join name='Sorry'");
    DO(HOST, "safety");
    SEES(4, "you.plays", "true");
}

static void
test_a_name_that_the_host_gives_stays_and_replaces_the_old_one_in_the_gallery(void **state) {
    (void)state;
    stage_class(3, "rounds=1");
    deal_class();
    all_finish();
    pass(50);
    DO(HOST, "advance");
    NO(HOST, "name_taken", "renameMember member=%d name='P2'", member_of(1));
    NO(2, "not_host", "renameMember member=%d name='Hah'", member_of(1));
    DO(HOST, "renameMember member=%d name='Ada'", member_of(1));
    reload();
    NO(1, "name_fixed", "rename name='P1'");
    SEES(2, "table.standings.*.name", "[Ada,P2,P3]");
    RoomRequest request = {.kind = REQUEST_SHOW_GAME};
    snprintf(request.key, sizeof request.key, "%s", seen(2, "table.key"));
    stage_request(&request);
    pass(50);
    assert_non_null(strstr(stage.answer_text.data, "Ada"));
    assert_null(strstr(stage.answer_text.data, "P1"));
}

static void test_made_up_names_are_in_the_hosts_language_and_cannot_be_changed(void **state) {
    (void)state;
    stage_class(3, "");
    DO(HOST, "language language='de'");
    DO(HOST, "safety madeUpNames=true");
    arrive(NEW);
    DO(NEW, "join name=''");
    SEES(HOST, "you.name", "P0");
    for (int i = 0; i < 4; i++)
        assert_non_null(strstr(seen(HOST, "overview.people.%d.name", i), "er "));
    NO(1, "name_fixed", "rename name='P1'");
    DO(HOST, "safety");
    DO(1, "rename name='P1'");
}

static void test_every_language_has_more_made_up_names_than_a_room_has_members(void **state) {
    (void)state;
    static const char *const languages[] = {"de", "en"};
    for (int i = 0; i < 2; i++)
        assert_true(words_count(languages[i], "trait") * words_count(languages[i], "animal") >
                    MEMBERS_MAX + SEAT_COUNT);
}

static void test_chat_and_avatars_can_be_switched_off(void **state) {
    (void)state;
    stage_class(3, "");
    DO(1, "chat text='Boo'");
    DO(1, "avatar ink='2AFABAA='");
    assert_true(has_heard(HOST, "Boo") && has_heard(HOST, "2AFABAA="));
    DO(HOST, "safety noChat=true noAvatars=true");
    assert_true(has_heard(HOST, "\"ink\":\"\""));
    NO(1, "switched_off", "chat text='Boo'");
    NO(1, "switched_off", "react reaction=1");
    NO(1, "switched_off", "avatar ink='2AFABAA='");
    open_wall(WALL);
    pass(1000);
    assert_false(has_heard(WALL, "Boo") || has_heard(WALL, "2AFABAA="));
}

static void test_the_wall_gets_a_drawing_only_when_it_is_final_and_approved(void **state) {
    (void)state;
    stage_class(8, "");
    DO(HOST, "safety approveDrawings=true");
    DO(1, "avatar ink='2AFABAA='");
    open_wall(WALL);
    deal_class();
    for (int who = 1; who <= 8; who++)
        draw_dot(who, 0);
    EQ(ink_on_wall(HOST, 1), DOT_BYTES);
    DO(1, "finish stars=0");
    EQ(ink_on_wall(WALL, 1), 0);
    NO(HOST, "stale", "approve round=2");
    DO(HOST, "approve round=1");
    reload();
    EQ(ink_on_wall(WALL, 1), DOT_BYTES);
    EQ(ink_on_wall(WALL, 2), 0);
    size_t on_first_table = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        on_first_table += stage.clients[WALL].ink[seat].size;
    EQ(on_first_table, seen_int(1, "you.table") ? 0 : DOT_BYTES);
    assert_false(has_heard(WALL, "2AFABAA="));
    DO(HOST, "safety");
    EQ(ink_on_wall(WALL, 2), DOT_BYTES);
}

static void test_a_blanked_drawing_is_taken_back_from_every_screen(void **state) {
    (void)state;
    stage_class(8, "");
    open_wall(WALL);
    deal_class();
    int table = seen_int(1, "you.table");
    int seat = seen_int(1, "you.seat");
    const Bytes *beside = &stage.clients[neighbour_of(1)].ink[seat];
    draw_dot(1, 0);
    EQ(ink_on_wall(WALL, 1), DOT_BYTES);
    EQ(beside->size, DOT_BYTES);
    DO(HOST, "blank table=%d seat=%d on=true", table, seat);
    draw_dot(1, DOT_BYTES);
    EQ(ink_on_wall(WALL, 1), 0);
    EQ(beside->size, 0);
    reload();
    EQ(ink_on_wall(WALL, 1), 0);
    EQ(beside->size, 0);
    EQ(ink_on_wall(HOST, 1), 2 * DOT_BYTES);
    EQ(stage.clients[1].ink[seat].size, 2 * DOT_BYTES);
    assert_string_equal(seen(1, "table.seats.%d.hidden", seat), "true");
    DO(HOST, "blank table=%d seat=%d on=false", table, seat);
    EQ(ink_on_wall(WALL, 1), 2 * DOT_BYTES);
    EQ(beside->size, 2 * DOT_BYTES);
    NO(HOST, "no_such_pile", "blank table=2 seat=0 on=true");
}

static void test_a_rude_name_cannot_come_back_by_renaming_or_rejoining(void **state) {
    (void)state;
    stage_class(4, "");
    deal_class();
    all_finish();
    pass(50);
    DO(HOST, "advance");
    DO(1, "chat text='Hi'");
    DO(HOST, "renameMember member=%d name='Ada'", member_of(1));
    assert_true(has_heard(2, "unsay"));
    DO(1, "leave");
    DO(1, "join name='Rude'");
    SEES(1, "you.name", "Ada");
    NO(1, "name_fixed", "rename name='Rude'");

    int leaver = member_of(2);
    DO(2, "rename name='Rude'");
    DO(2, "leave");
    DO(HOST, "renameMember member=%d name='Bob'", leaver);
    SEES(3, "table.standings.*.name", "[Ada,Bob,P3,P4]");
    DO(HOST, "safety approveArrivals=true");
    NO(3, "name_fixed", "rename name='Rude'");
    DO(HOST, "safety madeUpNames=true");
    assert_null(strstr(seen(3, "table.standings.*.name"), "Bob"));
}

static void test_the_host_sees_who_is_at_the_door_before_their_name_is_made_up(void **state) {
    (void)state;
    stage_class(3, "");
    DO(HOST, "safety approveArrivals=true madeUpNames=true approveDrawings=true");
    DO(1, "avatar ink='2AFABAA='");
    stage.clients[NEW].hello = ",\"protocol\":2";
    arrive(NEW);
    DO(NEW, "join name='Anna'");
    SEES(HOST, "you.arrivals.*.name", "[Anna]");
    assert_false(has_heard(NEW, "2AFABAA="));
    DO(HOST, "admit member=%d on=true", member_of(NEW));
    assert_string_not_equal(seen(NEW, "you.name"), "Anna");
    assert_false(has_heard(1, "Anna"));
}

static void test_a_drawing_that_time_pressure_cut_off_can_be_approved(void **state) {
    (void)state;
    stage_class(3, "timePressure=true");
    DO(HOST, "safety approveDrawings=true");
    open_wall(WALL);
    deal_class();
    draw_dot(3, 0);
    DO(1, "finish stars=2");
    DO(2, "finish stars=1");
    DO(HOST, "approve round=1");
    EQ(ink_on_wall(WALL, 3), DOT_BYTES);
}

static void test_made_up_names_of_a_small_class_share_no_animal(void **state) {
    (void)state;
    enum { PUPILS = 12 };
    stage_class(PUPILS, "");
    DO(HOST, "safety madeUpNames=true");
    char animals[PUPILS][NAME_BYTES_MAX + 1];
    for (int i = 0; i < PUPILS; i++)
        assert_int_equal(sscanf(seen(HOST, "overview.people.%d.name", i), "%*s %20s", animals[i]),
                         1);
    for (int i = 0; i < PUPILS; i++)
        for (int other = 0; other < i; other++)
            assert_string_not_equal(animals[i], animals[other]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_without_keep_host_the_role_passes_on),
        STAGE_TEST(test_a_host_without_a_seat_is_not_succeeded_and_the_result_waits_for_them),
        STAGE_TEST(test_the_hosts_link_moves_the_role_and_is_shown_to_nobody_else),
        STAGE_TEST(test_a_finished_game_stays_at_the_desk_when_the_class_has_left),
        STAGE_TEST(test_arrivals_wait_unseen_until_the_host_lets_them_in),
        STAGE_TEST(test_a_name_that_the_host_gives_stays_and_replaces_the_old_one_in_the_gallery),
        STAGE_TEST(test_made_up_names_are_in_the_hosts_language_and_cannot_be_changed),
        STAGE_TEST(test_every_language_has_more_made_up_names_than_a_room_has_members),
        STAGE_TEST(test_chat_and_avatars_can_be_switched_off),
        STAGE_TEST(test_the_wall_gets_a_drawing_only_when_it_is_final_and_approved),
        STAGE_TEST(test_a_blanked_drawing_is_taken_back_from_every_screen),
        STAGE_TEST(test_a_rude_name_cannot_come_back_by_renaming_or_rejoining),
        STAGE_TEST(test_the_host_sees_who_is_at_the_door_before_their_name_is_made_up),
        STAGE_TEST(test_a_drawing_that_time_pressure_cut_off_can_be_approved),
        STAGE_TEST(test_made_up_names_of_a_small_class_share_no_animal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
