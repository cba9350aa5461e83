// Who may change a finished game, on the real program. room/rights.h states the rule.
#include "server/evening.h"

#include <string.h>

static TestServer server;

static void assert_rights(const Evening *evening, int identity, bool may_heart, bool may_manage) {
    // Once with the room in memory, and once with only the journal.
    for (int pass = 0; pass < 2; pass++) {
        assert_contains(evening_record(evening, identity),
                        may_manage ? "\"host\":true" : "\"host\":false");
        assert_int_equal(evening_ask(evening, identity,
                                     identity == 1 ? "POST heart?round=1&seat=1&on=1"
                                                   : "POST heart?round=1&seat=0&on=1"),
                         may_heart ? 201 : 403);
        assert_int_equal(evening_ask(evening, identity, "POST hide?round=1&seat=0&on=1"),
                         may_manage ? 201 : 403);
        if (!may_manage)
            assert_int_equal(evening_ask(evening, identity, "POST delete"), 403);
        if (!pass) {
            server_kill(&server);
            server_restart(&server);
        }
    }
}

static void test_a_stranger_who_becomes_host_has_no_rights(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    for (int i = 2; i >= 0; i--)
        OK(&evening.players[i], "{'type':'leave'}");
    evening_close(&evening);
    Client stranger = client_open(server.port, evening.room.text, 9);
    OK(&stranger, "{'type':'join','name':'Eve'}");
    assert_true(json_is_true(client_get(&stranger, "table.seats.0.host")));
    assert_false(json_is_string(client_get(&stranger, "you.lastKey")));
    assert_rights(&evening, 9, false, false);
    client_close(&stranger);
    assert_int_equal(evening_ask(&evening, 1, "POST delete"), 201);
}

static void test_a_host_of_a_moment_keeps_nothing(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    OK(&evening.players[0], "{'type':'promote','member':2}");
    OK(&evening.players[1], "{'type':'promote','member':1}");
    evening_finish(&evening);
    OK(&evening.players[0], "{'type':'promote','member':2}");
    assert_int_equal(evening_ask(&evening, 2, "POST hide?round=1&seat=2&on=1"), 201);
    OK(&evening.players[1], "{'type':'promote','member':1}");
    assert_rights(&evening, 2, true, false);
    assert_rights(&evening, 1, true, true);
    evening_close(&evening);
}

static void test_a_banned_host_has_no_rights(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    OK(&evening.players[0], "{'type':'rematch'}");
    OK(&evening.players[0], "{'type':'promote','member':2}");
    OK(&evening.players[1], "{'type':'ban','member':1}");
    assert_rights(&evening, 1, false, false);
    assert_rights(&evening, 2, true, true);
    evening_close(&evening);
}

static void test_a_stranger_cannot_ban_people_from_their_own_game(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    OK(&evening.players[0], "{'type':'rematch'}");
    Client stranger = client_open(server.port, evening.room.text, 9);
    OK(&stranger, "{'type':'join','name':'Eve'}");
    OK(&evening.players[0], "{'type':'promote','member':4}");
    OK(&stranger, "{'type':'ban','member':1}");
    assert_rights(&evening, 1, true, true);
    client_close(&stranger);
    evening_close(&evening);
}

static int set_up(void **state) {
    (void)state;
    server = server_start(NULL);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    server_stop(&server);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_stranger_who_becomes_host_has_no_rights),
        cmocka_unit_test(test_a_host_of_a_moment_keeps_nothing),
        cmocka_unit_test(test_a_stranger_cannot_ban_people_from_their_own_game),
        cmocka_unit_test(test_a_banned_host_has_no_rights),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
