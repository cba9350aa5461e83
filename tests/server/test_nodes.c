// Two real nodes on one database, reached directly, as a proxy never should.
#include "server/cluster.h"
#include "server/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")

enum { CLOSE_RESTART = 1012, CLOSE_TRY_LATER = 1013 };

static TestServer a;
static TestServer b;

static int set_up(void **state) {
    cluster_set_up(state);
    const char *database = database_new("");
    a = server_start_on(database, NULL);
    b = server_start_on(database, NULL);
    return 0;
}

static int tear_down(void **state) {
    server_stop(&a);
    server_stop(&b);
    return cluster_tear_down(state);
}

// Returns the last command that was acknowledged.
static int await_dismissal(Client *client) {
    while (client_read(client))
        ;
    assert_int_equal(client->close_code, CLOSE_RESTART);
    int acknowledged = client_int(client, "you.ack");
    client_close(client);
    return acknowledged;
}

static void test_a_quiet_table_hears_that_its_room_has_moved(void **state) {
    (void)state;
    RoomCode room = room_create(b.port);
    Client mia = client_open(a.port, room.text, 1);
    OK(&mia, "{'type':'join','name':'Mia'}");
    Client ben = client_open(b.port, room.text, 2);
    assert_string_equal(json_string_value(client_get(&ben, "table.seats.0.name")), "Mia");
    await_dismissal(&mia);
    assert_contains(http_get(a.port, "/metrics").body, "\nkritzel_rooms_lost_total 1\n");
    client_close(&ben);
}

static void test_a_node_that_wakes_acknowledges_nothing_more(void **state) {
    (void)state;
    static const char *const commands[] = {"{\"type\":\"rename\",\"n\":2,\"name\":\"Stale\"}",
                                           "{\"type\":\"chat\",\"n\":2,\"text\":\"Not stored\"}"};
    for (int i = 0; i < 2; i++) {
        RoomCode room = room_create(a.port);
        Client stale = client_open(a.port, room.text, 1);
        OK(&stale, "{'type':'join','name':'Mia'}");
        kill(a.pid, SIGSTOP);
        client_send_text(&stale, commands[i]);
        Client fresh = client_open(b.port, room.text, 1);
        kill(a.pid, SIGCONT);
        assert_int_equal(await_dismissal(&stale), 1);
        OK(&fresh, "{'type':'sit','seat':3}");
        assert_string_equal(json_string_value(client_get(&fresh, "you.name")), "Mia");
        client_close(&fresh);
    }
}

static void test_a_copy_left_in_memory_is_shown_to_nobody(void **state) {
    (void)state;
    RoomCode room = room_create(a.port);
    Client mia = client_open(a.port, room.text, 1);
    client_close(&mia);
    AWAIT(strstr(http_get(a.port, "/metrics").body, "\nkritzel_connections 0\n"));
    mia = client_open(b.port, room.text, 1);
    OK(&mia, "{'type':'join','name':'Mia'}");
    client_close(&mia);

    mia = client_open(a.port, room.text, 1);
    if (!mia.view) {
        client_close(&mia);
        mia = client_open(a.port, room.text, 1);
    }
    assert_int_equal(client_int(&mia, "you.ack"), 1);
    client_close(&mia);
}

static HttpResponse ask(const TestServer *node, const char *method, const char *base,
                        const char *rest, int identity, const char *body) {
    char path[192];
    snprintf(path, sizeof path, "%s%s", base, rest);
    return http_request(node->port, method, path, bearer(identity), body);
}

static void test_any_node_answers_over_http_and_only_a_write_takes_the_room(void **state) {
    (void)state;
    RoomCode room = room_create(a.port);
    Client players[3];
    clients_deal(players, 3, a.port, room.text);
    for (int i = 2; i >= 0; i--)
        OK(&players[i], "{'type':'finish','stars':0}");
    OK(&players[0], "{'type':'end'}");
    char table[16];
    char gallery[64];
    snprintf(table, sizeof table, "/r/%s", room.text);
    snprintf(gallery, sizeof gallery, "%s/g/%s", table,
             json_string_value(client_get(&players[0], "table.key")));
    OK(&players[0], "{'type':'rematch'}");
    assert_int_equal(ask(&a, "POST", table, "/deck?mixed=1", 1, "a;b;c;d;e;f;own").status, 201);

    assert_int_equal(ask(&b, "GET", "/api/rooms/", room.text, 1, NULL).status, 200);
    assert_contains(ask(&b, "GET", gallery, "/record", 1, NULL).body, "Player 2");
    assert_contains(ask(&b, "GET", table, "/deck", 1, NULL).body, "\"own\"]");
    assert_contains(ask(&b, "GET", table, "/deck", 2, NULL).body, "not_host");
    assert_int_equal(ask(&b, "GET", "/r/AAAAAA", "/deck", 1, NULL).status, 404);
    const char *not_text = "/g/%ff%fe012345678901234567890123456789/record";
    assert_int_equal(ask(&b, "GET", table, not_text, 1, NULL).status, 404);
    OK(&players[0], "{'type':'lock','on':true}");

    // From the second on, each meets a copy that is out of date.
    assert_int_equal(ask(&b, "POST", gallery, "/heart?round=1&seat=0", 2, NULL).status, 201);
    assert_int_equal(ask(&a, "POST", gallery, "/heart?round=1&seat=0", 3, NULL).status, 201);
    assert_contains(ask(&b, "GET", gallery, "/record", 1, NULL).body, "\"hearts\":2");
    assert_int_equal(ask(&b, "POST", table, "/deck?mixed=1", 1, "a;b;c;d;e;f;new").status, 201);
    assert_contains(ask(&a, "GET", table, "/deck", 1, NULL).body, "\"new\"]");
    assert_int_equal(ask(&a, "POST", gallery, "/delete", 1, NULL).status, 201);
    assert_int_equal(ask(&b, "GET", gallery, "/record", 1, NULL).status, 404);
    for (int i = 0; i < 3; i++)
        await_dismissal(&players[i]);
}

// As behind a proxy that routes by the client's address.
static void test_two_nodes_stop_passing_a_room_and_name_the_cause(void **state) {
    (void)state;
    RoomCode room = room_create(a.port);
    const TestServer *nodes[] = {&a, &b};
    Client inside = client_open(a.port, room.text, 1);
    OK(&inside, "{'type':'join','name':'Mia'}");
    int owner = 0;
    int handovers = 0;
    for (int tries = 0; tries < 60; tries++) {
        Client outside = client_open(nodes[!owner]->port, room.text, 1);
        if (outside.closed) {
            assert_int_equal(outside.close_code, CLOSE_TRY_LATER);
            assert_string_equal(outside.close_reason, "wrong_node");
            client_close(&outside);
            OK(&inside, "{'type':'lock','on':false}");
        } else {
            assert_string_equal(client_command(&inside, "{'type':'lock','on':false}"), "closed");
            client_close(&inside);
            inside = outside;
            owner = !owner;
            handovers++;
        }
    }
    assert_int_equal(handovers, 5); // after the first load
    client_close(&inside);
    const char *line = strstr(file_text(nodes[!owner]->log), "the proxy is wrongly configured");
    assert_non_null(line);
    assert_contains(line, room.text);
    assert_null(strstr(line + 1, "the proxy is wrongly configured"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_quiet_table_hears_that_its_room_has_moved),
        cmocka_unit_test(test_a_node_that_wakes_acknowledges_nothing_more),
        cmocka_unit_test(test_a_copy_left_in_memory_is_shown_to_nobody),
        cmocka_unit_test(test_any_node_answers_over_http_and_only_a_write_takes_the_room),
        cmocka_unit_test(test_two_nodes_stop_passing_a_room_and_name_the_cause),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
