// What the real program keeps of a room, and for how long, in both databases.
#include "server/cluster.h"
#include "server/evening.h"
#include "server/stored.h"

#include <stdlib.h>
#include <string.h>

static bool in_postgres;

static TestServer start(const char *const *flags) {
    return in_postgres ? server_start_on(database_new(""), flags) : server_start(flags);
}

// A server sweeps when it starts, in the order of the codes.
static void restart_and_sweep(TestServer *server) {
    stored(server->data,
           "INSERT INTO rooms (code, epoch, seq, touched, game) VALUES ('zzzzzz', 1, 0, 0, 0)");
    server_restart(server);
    AWAIT(!*stored(server->data, "SELECT code FROM rooms WHERE code = 'zzzzzz'"));
}

static void ban_and_lock(Evening *evening) {
    OK(&evening->players[0], "{'type':'ban','member':2}");
    OK(&evening->players[0], "{'type':'lock','on':true}");
    evening_close(evening);
}

static void assert_guarded_lobby(const Evening *evening) {
    Client client = client_open(evening->port, evening->room.text, 2);
    assert_string_equal(client.close_reason, "banned");
    client_close(&client);
    client = client_open(evening->port, evening->room.text, 9);
    assert_true(client_in_phase(&client, "lobby"));
    assert_true(json_is_null(client_get(&client, "table.seats.1")));
    assert_string_equal(client_command(&client, "{'type':'join','name':'Eve'}"), "room_locked");
    client_close(&client);
    client = client_open(evening->port, evening->room.text, 1);
    OK(&client, "{'type':'addBot','strength':1}");
    OK(&client, "{'type':'start'}");
    client_close(&client);
}

static long entries_of_game(const TestServer *server, int game) {
    return stored_number(server->data, "SELECT count(*) FROM entries WHERE stream = %d", game);
}

static void test_a_lobby_keeps_its_lock_and_bans_after_eight_days(void **state) {
    (void)state;
    TestServer server = start(NULL);
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    OK(&evening.players[0], "{'type':'rematch'}");
    ban_and_lock(&evening);
    server_stop(&server);
    stored_age(server.data, 8);
    restart_and_sweep(&server);
    assert_guarded_lobby(&evening);
    assert_int_equal(evening_ask(&evening, 2, "POST delete"), 403);
    assert_int_equal(evening_ask(&evening, 2, "GET record"), 200);
    server_stop(&server);
}

static void test_an_abandoned_game_expires_and_no_earlier_one_returns(void **state) {
    (void)state;
    TestServer server = start(NULL);
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    OK(&evening.players[0], "{'type':'rematch'}");
    evening_deal(&evening);
    ban_and_lock(&evening);
    server_stop(&server);
    stored_age(server.data, 8);
    restart_and_sweep(&server);
    assert_int_equal(entries_of_game(&server, 2), 0);
    assert_guarded_lobby(&evening);
    assert_int_equal(evening_ask(&evening, 1, "GET record"), 200);
    server_kill(&server);
    server_restart(&server);
    Client host = client_open(server.port, evening.room.text, 1);
    assert_true(client_in_phase(&host, "preview"));
    client_close(&host);
    server_stop(&server);
}

static void test_an_aborted_game_is_gone_and_keep_days_does_not_revive_it(void **state) {
    (void)state;
    TestServer server = start(ARGS("--keep-days", "2"));
    Evening evening = evening_begin(server.port);
    Client *host = &evening.players[0];
    uint8_t dot[] = {(uint8_t)client_int(host, "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
    client_send(host, FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
    AWAIT(*stored(server.data, "SELECT seq FROM entries WHERE records LIKE '%%2ABABAA=%%'"));
    OK(host, "{'type':'end'}");
    assert_int_equal(entries_of_game(&server, 1), 0);
    evening_deal(&evening);
    assert_true(in_postgres || !file_has_trace(server.data, "2ABABAA="));
    evening_finish(&evening);
    ban_and_lock(&evening);
    server_stop(&server);

    stored_age(server.data, 3);
    restart_and_sweep(&server);
    assert_int_equal(evening_ask(&evening, 1, "GET record"), 404);
    assert_int_equal(stored_number(server.data, "SELECT count(*) FROM entries WHERE stream > 0"),
                     0);
    assert_guarded_lobby(&evening);
    server_stop(&server);

    stored_age(server.data, 8);
    restart_and_sweep(&server);
    assert_string_equal(
        stored(
            server.data,
            "SELECT code FROM rooms UNION SELECT room FROM games UNION SELECT room FROM entries"),
        "");
    server_stop(&server);
}

static void test_an_own_deck_is_stored_once(void **state) {
    (void)state;
    TestServer server = start(NULL);
    Evening evening = evening_begin(server.port);
    char path[32];
    snprintf(path, sizeof path, "/r/%s/deck", evening.room.text);
    Bytes csv = {0};
    for (int term = 0; term < 20 * 7; term++)
        bytes_printf(&csv, "own %d%c", term, term % 7 < 6 ? ';' : '\n');
    for (int game = 0; game < 4; game++) {
        evening_finish(&evening);
        OK(&evening.players[0], "{'type':'rematch'}");
        for (int upload = 0; upload < 2 && game < 2; upload++)
            assert_int_equal(http_request(server.port, "POST", path, bearer(1), csv.data).status,
                             201);
        evening_deal(&evening);
    }
    // A game holds only the three cards that it has shown, and these terms are on five.
    assert_string_equal(stored(server.data,
                               "SELECT count(*) || ' in ' || min(stream) FROM entries"
                               " WHERE records LIKE '%%own 6%%own 7%%own 69%%own 70%%own 139%%'"),
                        "1 in -1");
    bytes_free(&csv);
    evening_close(&evening);
    server_kill(&server);
    server_restart(&server);
    assert_contains(http_request(server.port, "GET", path, bearer(1), NULL).body, "own 139");
    server_stop(&server);
}

// Each connection stays within the limit on messages.
static void rename_often(const Evening *evening) {
    for (int visit = 0; visit < 8; visit++) {
        Client client = client_open(evening->port, evening->room.text, 2);
        for (int i = 0; i < 250; i++) {
            char text[64];
            snprintf(text, sizeof text, "{\"type\":\"rename\",\"n\":%d,\"name\":\"Name %d\"}",
                     ++client.n, i);
            client_send_text(&client, text);
        }
        OK(&client, "{'type':'rename','name':'Last'}");
        client_close(&client);
    }
}

static void test_thousands_of_renames_leave_the_journal_small(void **state) {
    (void)state;
    TestServer server = start(NULL);
    Evening evening = evening_begin(server.port);
    evening_close(&evening);
    rename_often(&evening);
    assert_in_range(stored_number(server.data, "SELECT sum(length(records)) FROM entries"), 1,
                    60000);
    server_kill(&server);
    server_restart(&server);
    Client client = client_open(server.port, evening.room.text, 2);
    assert_string_equal(json_string_value(client_get(&client, "table.seats.1.name")), "Last");
    assert_true(client_in_phase(&client, "play"));
    assert_true(client.n > 2000);
    client_close(&client);
    server_stop(&server);
}

// In PostgreSQL, the reader asks another node than the one that makes the changes.
static void test_a_cached_gallery_shows_hearts_deletion_and_expiry(void **state) {
    (void)state;
    TestServer server = start(NULL);
    TestServer other = in_postgres ? server_start_on(server.data, NULL) : server;
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    Evening reader = evening;
    reader.port = other.port;
    assert_null(strstr(evening_record(&reader, 9), "\"hearts\":1"));
    assert_int_equal(evening_ask(&evening, 2, "POST heart?round=1&seat=0&on=1"), 201);
    assert_contains(evening_record(&reader, 9), "\"hearts\":1");
    OK(&evening.players[0], "{'type':'rematch'}");
    assert_int_equal(evening_ask(&evening, 3, "POST heart?round=1&seat=0&on=1"), 201);
    assert_int_equal(evening_ask(&evening, 1, "POST hide?round=1&seat=1&on=1"), 201);
    assert_contains(evening_record(&reader, 9), "\"hearts\":2");
    assert_contains(evening_record(&reader, 9), "\"hidden\":true");
    assert_int_equal(evening_ask(&evening, 1, "POST delete"), 201);
    assert_int_equal(evening_ask(&reader, 9, "GET record"), 404);

    evening_deal(&evening);
    evening_finish(&evening);
    memcpy(reader.gallery, evening.gallery, sizeof reader.gallery);
    assert_int_equal(evening_ask(&reader, 9, "GET record"), 200);
    evening_close(&evening);
    if (in_postgres) {
        server_stop(&server);
        stored_age(server.data, 3);
        server.flags[0] = "--keep-days=2";
        restart_and_sweep(&server);
    } else {
        // A file's next sweep is an hour away, so this is its first step, by hand.
        stored(server.data, "UPDATE games SET key = NULL, finished = NULL");
    }
    assert_int_equal(evening_ask(&reader, 9, "GET record"), 404);
    server_stop(&server);
    if (in_postgres)
        server_stop(&other);
}

static int use_postgres(void **state) {
    in_postgres = true;
    return cluster_set_up(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_lobby_keeps_its_lock_and_bans_after_eight_days),
        cmocka_unit_test(test_an_abandoned_game_expires_and_no_earlier_one_returns),
        cmocka_unit_test(test_an_aborted_game_is_gone_and_keep_days_does_not_revive_it),
        cmocka_unit_test(test_an_own_deck_is_stored_once),
        cmocka_unit_test(test_thousands_of_renames_leave_the_journal_small),
        cmocka_unit_test(test_a_cached_gallery_shows_hearts_deletion_and_expiry),
    };
    return cmocka_run_group_tests_name("sqlite", tests, NULL, NULL) +
           cmocka_run_group_tests_name("postgres", tests, use_postgres, cluster_tear_down);
}
