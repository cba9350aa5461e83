// Reports, the operator's commands, removing oneself and links to keep: on a running server with
// SQLite, and on two nodes with PostgreSQL.
#include "server/cluster.h"
#include "server/evening.h"
#include "server/stored.h"
#include "store/retention.h"

#include <string.h>

#define KEY_1 "11111111111111111111111111111111"
#define KEY_2 "22222222222222222222222222222222"
#define KEEPER(key) "Authorization: Keeper " key "\r\n"
// Each player draws a dot, which is the same in base64 but for its end.
#define DOT(end) "2ABABA" end "="

static TestServer server;
static TestServer other; // a second node, or the same server

#define RUN(...) run_kritzel(NULL, ARGS(__VA_ARGS__, "--data", server.data))

static const char *must(Outcome outcome) {
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

static HttpResponse ask(int port, const char *method, const char *base, const char *route,
                        const char *headers, const char *body) {
    char path[200];
    snprintf(path, sizeof path, "%s/%s", base, route);
    return http_request(port, method, path, headers, body);
}

static const char *read_from(int port, const char *base, const char *route) {
    return ask(port, "GET", base, route, "", NULL).body;
}

static int report(const char *base, const char *body) {
    return ask(server.port, "POST", base, "report", "", body).status;
}

static void draw_dots(Evening *evening) {
    for (int i = 0; i < 3; i++) {
        Client *player = &evening->players[i];
        uint8_t dot[] = {
            (uint8_t)client_int(player, "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, (uint8_t)i};
        client_send(player, FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
        assert_true(client_ping(player));
    }
}

static Evening play(char challenge[32]) {
    Evening evening = {server.port, .room = room_create(server.port)};
    for (int i = 0; i < 3; i++) {
        evening.players[i] = client_open(server.port, evening.room.text, i + 1);
        OK(&evening.players[i], "{'type':'join','name':'%s'}",
           ARGS("Anna", "Wilhelmine", "Cleo")[i]);
    }
    OK(&evening.players[1], "{'type':'avatar','ink':'" DOT("k") "'}");
    READ_UNTIL(&evening.players[0],
               json_is_object(client_get(&evening.players[0], "table.seats.2")));
    evening_deal(&evening);
    draw_dots(&evening);
    evening_finish(&evening);
    snprintf(challenge, 32, "/c/%.24s", strstr(evening_record(&evening, 1), "\"id\":\"") + 6);
    return evening;
}

static void await_close(Client *client, const char *reason) {
    while (client_read(client))
        ;
    assert_string_equal(client->close_reason, reason);
}

static void test_reports_reach_the_operator(void **state) {
    (void)state;
    char challenge[32];
    Evening evening = play(challenge);
    char room[16];
    snprintf(room, sizeof room, "/r/%s", evening.room.text);
    for (int tap = 0; tap < 2; tap++)
        assert_int_equal(report(challenge, "{\"about\":\"drawing\",\"name\":\"Wilhelmine\","
                                           "\"round\":1,\"note\":\"a\\u001b[2J\\u009b\\u202eb\"}"),
                         201);
    assert_int_equal(report(evening.gallery, "{\"about\":\"game\"}"), 201);
    OK(&evening.players[0], "{'type':'rematch'}");
    assert_int_equal(report(room, "{\"about\":\"name\",\"name\":\"Wilhelmine\"}"), 201);
    assert_int_equal(report(room, "{\"about\":\"name\"}"), 400);
    assert_int_equal(report(room, "{\"about\":\"weather\"}"), 400);
    assert_int_equal(report("/r/AAAAAA", "{\"about\":\"game\"}"), 404);
    assert_int_equal(report("/c/0123456789abcdef01234567", "{\"about\":\"game\"}"), 404);
    char long_note[600];
    snprintf(long_note, sizeof long_note, "{\"about\":\"game\",\"note\":\"%0501d\"}", 0);
    assert_contains(ask(server.port, "POST", room, "report", "", long_note).body,
                    "report_too_long");
    AWAIT(strstr(http_get(server.port, "/metrics").body, "kritzel_reports_open 3\n"));

    const char *list = must(RUN("reports"));
    assert_contains(list, "A drawing by \"Wilhelmine\" in round 1\n  Note: \"a");
    assert_contains(list, "The whole game\n");
    char look[64];
    snprintf(look, sizeof look, "kritzel game show %s 1\n", evening.room.text);
    assert_contains(list, look);
    snprintf(look, sizeof look, "kritzel room show %s\n", evening.room.text);
    assert_contains(list, look);
    assert_null(strpbrk(list, "\x1b\x9b\xae"));
    char id[11];
    snprintf(id, sizeof id, "%s", list);

    const char *copy = scratch_path(store_is_shared(server.data) ? "of-nodes.db" : "of-file.db");
    must(run_kritzel(NULL, ARGS("copy", server.data, copy)));
    assert_contains(must(run_kritzel(NULL, ARGS("reports", "--data", copy))), "Open reports: 3");
    must(RUN("reports", "settle", id));
    assert_contains(RUN("reports", "settle", id).err, "there is no open report");
    assert_contains(must(RUN("reports")), "Open reports: 2");

    // The room's share is used up, and then the address's.
    stored(server.data,
           "WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 48)"
           " INSERT INTO reports SELECT 'old' || i, 1, '%s', 1, '{}' FROM n",
           evening.room.text);
    assert_contains(ask(server.port, "POST", room, "report", "", "{\"about\":\"game\"}").body,
                    "reports_full");
    for (int i = 0; i < 10; i++)
        report(room, "");
    assert_contains(ask(server.port, "POST", room, "report", "", "").body, "too_many_reports");
    evening_close(&evening);
    server_stop(&server);
    server_restart(&server);
    AWAIT(stored_number(server.data, "SELECT count(*) FROM reports") == 2);
}

static void test_the_operator_sees_and_deletes_a_game(void **state) {
    (void)state;
    char challenge[32];
    Evening evening = play(challenge);
    const char *code = evening.room.text;
    assert_int_equal(evening_ask(&evening, 1, "POST hide?round=1&seat=1"), 201);
    assert_null(strstr(read_from(other.port, evening.gallery, "record"), DOT("E")));
    assert_contains(read_from(other.port, challenge, "rounds"), DOT("I"));
    assert_contains(must(RUN("rooms")), code);
    assert_contains(must(RUN("room", "show", code)), evening.gallery);
    const char *shown = strstr(must(RUN("game", "show", challenge)), "Round 1, by \"Wilhelmine\"");
    assert_contains(shown, ", hidden\n");
    assert_true(strstr(shown, "⠁") < strstr(shown, "Cleo"));
    assert_contains(shown, "⠁");
    assert_contains(must(RUN("game", "export", code, "1")), DOT("E"));
    assert_contains(RUN("game", "delete", code, "2").err, "there is no game 2");
    assert_int_equal(RUN("game", "delete", "nonsense").status, 2);

    must(RUN("game", "delete", evening.gallery));
    assert_contains(read_from(other.port, evening.gallery, "record"), "no_such_game");
    assert_contains(read_from(other.port, challenge, "rounds"), "no_such_game");
    assert_int_equal(stored_number(server.data,
                                   "SELECT count(*) FROM entries WHERE room = '%s' AND stream = 1",
                                   code),
                     0);
    while (client_read(&evening.players[0]))
        ;
    Client back = client_open(server.port, code, 1);
    assert_true(client_in_phase(&back, "lobby"));
    client_close(&back);
    evening_close(&evening);
}

static bool is_in_play(const char *code) {
    Client client = client_dial(server.port, code, "");
    client_hello(&client, 1);
    while (!client.view && client_read(&client))
        ;
    bool in_play = client.view && client_in_phase(&client, "play");
    client_close(&client);
    return in_play;
}

static void test_a_closed_room_lets_nobody_in(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    const char *code = evening.room.text;
    draw_dots(&evening);
    OK(&evening.players[2], "{'type':'finish','stars':0}");
    assert_contains(must(RUN("room", "close", code)), "is closed");
    for (int i = 0; i < 3; i++) {
        while (client_read(&evening.players[i]))
            ;
        Client again = client_dial((i ? other : server).port, code, "");
        client_hello(&again, i + 1);
        await_close(&again, "room_closed");
        assert_int_equal(again.close_code, 4000);
        client_close(&again);
    }
    assert_contains(must(RUN("game", "show", code, "1")), "⠁");
    const char *export = must(RUN("game", "export", code, "1"));
    assert_contains(export, DOT("I"));
    assert_null(strstr(export, "tokenHash"));
    assert_contains(RUN("room", "close", "AAAAAA").err, "there is no room AAAAAA");

    must(RUN("room", "open", code));
    AWAIT(is_in_play(code));
    evening_close(&evening);
}

static void assert_gone(const char *text) {
    assert_null(strstr(text, "Wilhelmine"));
    assert_null(strstr(text, DOT("E")));
    assert_null(strstr(text, DOT("k")));
    assert_contains(text, "Cleo");
}

// It comes first, so that no other game has that name.
static void test_somebody_removes_themselves(void **state) {
    (void)state;
    char challenge[32];
    Evening evening = play(challenge);
    const char *copy = scratch_path(store_is_shared(server.data) ? "early-1.db" : "early-2.db");
    must(run_kritzel(NULL, ARGS("copy", server.data, copy)));
    assert_contains(read_from(other.port, evening.gallery, "record"), DOT("k"));
    assert_contains(read_from(other.port, challenge, "rounds"), "Wilhelmine");
    assert_int_equal(evening_ask(&evening, 9, "POST erase"), 403);
    for (int tap = 0; tap < 2; tap++)
        assert_int_equal(evening_ask(&evening, 2, "POST erase"), 201);

    assert_gone(read_from(other.port, evening.gallery, "record"));
    assert_gone(read_from(other.port, evening.gallery, "people.csv"));
    assert_gone(read_from(other.port, challenge, "rounds"));
    assert_gone(must(RUN("game", "export", evening.gallery)));
    assert_contains(evening_record(&evening, 2), DOT("I"));
    assert_contains(evening_record(&evening, 2), "\"host\":false,\"erased\":true");
    for (const char *const *trace = ARGS("Wilhelm", DOT("E"), DOT("k")); *trace; trace++)
        assert_int_equal(stored_number(server.data,
                                       "SELECT count(*) FROM entries WHERE records LIKE '%%%s%%'",
                                       *trace),
                         0);
    if (!store_is_shared(server.data))
        AWAIT(!file_has_trace(server.data, "Wilhelmine"));
    must(run_kritzel(NULL, ARGS("copy", server.data, copy)));
    assert_false(file_has_trace(copy, "Wilhelmine"));

    while (client_read(&evening.players[0]))
        ;
    Client back = client_open(server.port, evening.room.text, 1);
    assert_true(client_in_phase(&back, "over"));
    assert_string_equal(json_string_value(client_get(&back, "table.seats.1.name")), "[2]");
    OK(&back, "{'type':'renameMember','member':2,'name':'Wilhelmine'}");
    assert_gone(read_from(other.port, evening.gallery, "record"));
    client_close(&back);
    evening_close(&evening);
}

static void test_a_removal_does_not_disturb_a_later_game(void **state) {
    (void)state;
    char challenge[32];
    Evening evening = play(challenge);
    Evening first = evening;
    OK(&evening.players[0], "{'type':'rematch'}");
    evening_deal(&evening);
    draw_dots(&evening);
    assert_int_equal(evening_ask(&first, 2, "POST erase"), 201);
    assert_gone(read_from(other.port, first.gallery, "record"));
    evening_finish(&evening);
    assert_contains(read_from(other.port, evening.gallery, "record"), DOT("E"));
    evening_close(&evening);
}

// Otherwise a removal could miss a name that a rematch has just written anew.
static void test_an_amendment_is_refused_once_the_room_has_moved_on(void **state) {
    (void)state;
    Evening evening = evening_begin(server.port);
    Bytes error = {0};
    Store *store = store_open(server.data, STORE_TO_AMEND, &error);
    Job *job = job_new(JOB_AMEND, evening.room.text);
    job->history.seq = 1;
    bytes_add_text(&history_add(&job->history, 1, STREAM_ROOM)->records, "");
    store->run(store, job);
    assert_int_equal(job->status, STORE_CONFLICT);
    job_free(job);
    store->close(store);
    evening_close(&evening);
}

static void test_a_link_keeps_games_and_nothing_else(void **state) {
    (void)state;
    char challenge[32];
    Evening evening = play(challenge);
    const char *game = evening.gallery;
    const char *key = strrchr(game, '/') + 1;
    assert_int_equal(ask(server.port, "POST", game, "keep", bearer(9), KEY_1).status, 403);
    assert_int_equal(ask(server.port, "POST", game, "keep", bearer(1), "short").status, 400);
    assert_int_equal(ask(server.port, "POST", game, "keep", bearer(2), KEY_2).status, 201);
    assert_int_equal(ask(server.port, "POST", game, "delete", KEEPER(KEY_2), NULL).status, 403);
    assert_int_equal(ask(server.port, "POST", game, "keep", bearer(1), KEY_1).status, 201);
    for (int guest = 2; guest <= 3; guest++)
        assert_int_equal(ask(server.port, "POST", game, "keep", bearer(guest), KEY_1).status, 201);
    assert_contains(ask(server.port, "POST", game, "erase", KEEPER(KEY_1), NULL).body,
                    "several_people");
    assert_contains(ask(other.port, "GET", "/api", "kept", KEEPER(KEY_1), NULL).body, key);
    assert_contains(ask(other.port, "GET", game, "record", KEEPER(KEY_1), NULL).body,
                    "\"host\":true");
    char room[16];
    snprintf(room, sizeof room, "/r/%s", evening.room.text);
    assert_int_equal(ask(server.port, "GET", room, "deck", KEEPER(KEY_1), NULL).status, 403);
    assert_int_equal(
        stored_number(server.data, "SELECT count(*) FROM kept WHERE keeper = '" KEY_1 "'"), 0);

    const char *next = "33333333333333333333333333333333";
    const char *renewed = KEEPER("33333333333333333333333333333333");
    assert_int_equal(ask(server.port, "POST", "/api", "kept/renew", KEEPER(KEY_1), next).status,
                     201);
    assert_string_equal(ask(other.port, "GET", "/api", "kept", KEEPER(KEY_1), NULL).body,
                        "{\"games\":[]}");
    assert_int_equal(ask(server.port, "POST", game, "delete", KEEPER(KEY_1), NULL).status, 403);
    assert_int_equal(ask(server.port, "POST", game, "delete", renewed, NULL).status, 201);
    assert_string_equal(ask(other.port, "GET", "/api", "kept", renewed, NULL).body,
                        "{\"games\":[]}");
    evening_close(&evening);
}

static int start_on_a_file(void **state) {
    (void)state;
    other = server = server_start(NULL);
    return 0;
}

static int stop_on_a_file(void **state) {
    (void)state;
    server_stop(&server);
    return 0;
}

static int start_nodes(void **state) {
    cluster_set_up(state);
    server = server_start_on(database_new(""), NULL);
    other = server_start_on(server.data, NULL);
    return 0;
}

static int stop_nodes(void **state) {
    server_stop(&server);
    server_stop(&other);
    return cluster_tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_somebody_removes_themselves),
        cmocka_unit_test(test_a_removal_does_not_disturb_a_later_game),
        cmocka_unit_test(test_an_amendment_is_refused_once_the_room_has_moved_on),
        cmocka_unit_test(test_the_operator_sees_and_deletes_a_game),
        cmocka_unit_test(test_a_closed_room_lets_nobody_in),
        cmocka_unit_test(test_a_link_keeps_games_and_nothing_else),
        cmocka_unit_test(test_reports_reach_the_operator),
    };
    return cmocka_run_group_tests_name("SQLite", tests, start_on_a_file, stop_on_a_file) +
           cmocka_run_group_tests_name("PostgreSQL", tests, start_nodes, stop_nodes);
}
