// Nobody where they don't belong: tokens, origins, proxies, response headers and the log.
#include "base/memory.h"
#include "server/wire.h"

#include <string.h>

static TestServer server;
static RoomCode room;
static Client players[3];

static int start(void **state) {
    server = server_start(*state);
    room = room_create(server.port);
    clients_deal(players, COUNT_OF(players), server.port, room.text);
    return 0;
}

static int stop(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(players); i++)
        client_close(&players[i]);
    server_stop(&server);
    return 0;
}

static const char *in_room(const char *rest) {
    static char path[64];
    snprintf(path, sizeof path, "/r/%s%s", room.text, rest);
    return path;
}

static void test_only_the_hosts_token_acts_as_host(void **state) {
    (void)state;
    static const char *const commands[] = {
        "'configure','paper':true", "'start'", "'skip'",    "'pause','on':true",
        "'remove','member':1",      "'end'",   "'rematch'", "'assign','member':2,'seat':0"};
    Client visitor = client_open(server.port, room.text, 9);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_string_equal(client_command(&players[1], "{'type':%s}", commands[i]), "not_host");
        assert_string_equal(client_command(&visitor, "{'type':%s}", commands[i]), "not_joined");
    }
    client_close(&visitor);
    for (int identity = 2; identity <= 9; identity += 7) {
        const char *path = in_room("/deck");
        assert_int_equal(http_request(server.port, "POST", path, bearer(identity), "a").status,
                         403);
        assert_int_equal(http_request(server.port, "GET", path, bearer(identity), NULL).status,
                         403);
    }
    assert_int_equal(http_request(server.port, "POST", in_room("/deck"), "", "a").status, 403);
    assert_string_equal(client_command(&players[0], "{'type':'pause','on':true}"), "ok");
}

static void test_only_a_seats_token_acts_for_it(void **state) {
    (void)state;
    Client guest = client_open(server.port, room.text, 9);
    assert_string_equal(client_command(&guest, "{'type':'join','name':'Player 0','seat':0}"),
                        "name_taken");
    assert_string_equal(client_command(&guest, "{'type':'join','name':'Eve'}"), "ok");
    assert_string_equal(client_command(&guest, "{'type':'finish','stars':2,'seat':0}"),
                        "not_seated");
    assert_string_equal(client_command(&guest, "{'type':'reclaim','seat':0}"), "seat_not_away");
    assert_true(json_is_null(client_get(&guest, "you.secret")));
    client_close(&guest);

    assert_string_equal(
        client_command(&players[1], "{'type':'pencil','on':true,'seat':0,'member':1}"), "ok");
    assert_true(json_is_false(client_get(&players[1], "table.seats.0.pencilDown")));
    assert_true(json_is_true(client_get(&players[1], "table.seats.1.pencilDown")));

    client_hello(&players[1], 1);
    assert_string_equal(client_command(&players[1], "{'type':'end'}"), "not_host");
    Client elsewhere = client_open(server.port, room_create(server.port).text, 1);
    assert_true(json_is_null(client_get(&elsewhere, "you.member")));
    client_close(&elsewhere);
}

static void assert_origin(const char *origin, bool welcome) {
    Bytes header = {0};
    bytes_printf(&header, "Origin: %s\r\n", origin);
    Client client = client_dial(server.port, room.text, header.data);
    assert_int_equal(client.status, welcome ? 101 : 403);
    client_close(&client);
    assert_int_equal(http_request(server.port, "POST", "/api/rooms", header.data, "").status,
                     welcome ? 201 : 403);
    bytes_add_text(&header, bearer(1));
    assert_contains(http_request(server.port, "POST", in_room("/deck"), header.data, "a").body,
                    welcome ? "wrong_phase" : "foreign_origin");
    bytes_free(&header);
}

static void test_a_foreign_origin_is_refused(void **state) {
    (void)state;
    static const char *const foreign[] = {"null",
                                          "https://other.test",
                                          "http://127.0.0.1",
                                          "http://127.0.0.1:1",
                                          "https://kritzel.tes",
                                          "https://kritzel.test.other.test",
                                          "http://kritzel.test",
                                          "https://"};
    for (int i = 0; i < COUNT_OF(foreign); i++)
        assert_origin(foreign[i], false);
    char own[64];
    snprintf(own, sizeof own, "http://127.0.0.1:%d", server.port);
    assert_origin(own, true);
    assert_origin("https://kritzel.test", true);
}

static void assert_guarded(HttpResponse response, int status) {
    assert_int_equal(response.status, status);
    assert_contains(response.head, "content-security-policy: default-src 'none';");
    assert_contains(response.head, "frame-ancestors 'none'");
    assert_contains(response.head, "x-content-type-options: nosniff");
    assert_contains(response.head, "x-frame-options: DENY");
    assert_contains(response.head, "referrer-policy: same-origin");
    assert_null(strstr(response.head, "unsafe-"));
    assert_null(strstr(response.head, "access-control-"));
}

static void test_every_kind_of_response_has_the_security_headers(void **state) {
    (void)state;
    int port = server.port;
    char asset[64] = "/";
    assert_int_equal(
        sscanf(strstr(http_get(port, "/").body, "src=\"assets"), "src=\"%62[^\"]", asset + 1), 1);
    const char *const found[] = {"/", in_room("/tv"), asset, "/healthz", "/api/decks"};
    for (int i = 0; i < COUNT_OF(found); i++)
        assert_guarded(http_get(port, found[i]), 200);
    assert_guarded(http_request(port, "HEAD", "/", "", NULL), 200);
    assert_guarded(http_request(port, "POST", "/api/rooms", "", ""), 201);
    assert_guarded(http_request(port, "OPTIONS", "/api/rooms", "", NULL), 400);
    assert_guarded(http_get(port, "/api/rooms/AAAAAA"), 404);
    assert_guarded(http_get(port, "/../../nothing"), 404);
    assert_guarded(
        http_request(port, "GET", in_room("/ws"), "Upgrade: websocket\r\nOrigin: null\r\n", NULL),
        403);
}

static int create_as(const char *forwarded_for) {
    char header[128];
    snprintf(header, sizeof header, "X-Forwarded-For: %s\r\n", forwarded_for);
    return http_request(server.port, "POST", "/api/rooms", header, "").status;
}

// Each address may make one room, and the table's room was loopback's.
static void test_forwarded_addresses_are_ignored_from_others(void **state) {
    (void)state;
    assert_int_equal(create_as("192.0.2.1"), 429);
}

static void test_forwarded_addresses_are_believed_from_the_proxy(void **state) {
    (void)state;
    assert_int_equal(create_as("192.0.2.1"), 201);
    assert_int_equal(create_as("192.0.2.1"), 429);
    assert_int_equal(create_as("192.0.2.2, 192.0.2.1"), 429);
    assert_int_equal(create_as("192.0.2.2\r\nX-Forwarded-For: 192.0.2.1"), 429);
    assert_int_equal(create_as("192.0.2.1, 127.0.0.1"), 429);
    assert_int_equal(create_as("nonsense"), 429);
    assert_int_equal(create_as("2001:db8::1"), 201);
    assert_int_equal(create_as("2001:db8::2"), 429);

    // A socket keeps its address after the upgrade, when the headers are gone.
    static const char header[] = "X-Forwarded-For: 192.0.2.3\r\n";
    Client lost = client_dial(server.port, "AAAAAA", header);
    while (client_read(&lost))
        ;
    client_close(&lost);
    assert_int_equal(http_request(server.port, "GET", "/api/rooms/AAAAAA", header, NULL).status,
                     429);
    assert_int_equal(http_get(server.port, "/api/rooms/AAAAAA").status, 404);
}

static void assert_discreet(const char *text) {
    assert_null(strstr(text, "5ec2e7")); // how every test token begins
    assert_null(strstr(text, "secret"));
    assert_null(strstr(text, "\nforged"));
    for (size_t i = 0; i < 21; i++) {
        char path[64];
        snprintf(path, sizeof path, "table.holder.%zu.terms.en.%zu", i / 7, i % 7);
        char quoted[512];
        snprintf(quoted, sizeof quoted, "\"%s\"", json_string_value(client_get(players, path)));
        assert_null(strstr(text, quoted));
    }
}

static void test_the_log_has_no_token_secret_or_forged_line(void **state) {
    (void)state;
    assert_string_equal(client_command(&players[1], "{'type':'rename','name':'A\\nforged'}"), "ok");
    client_command(&players[1], "{'type':'\\nforged'}");
    http_request(server.port, "POST", in_room("/deck"), bearer(1), "\nforged");
    http_request(server.port, "GET", "/%0Aforged", bearer(1), NULL);
    assert_discreet(http_get(server.port, "/metrics").body);
    server_stop(&server);
    assert_contains(file_text(server.log), "stopping");
    assert_discreet(file_text(server.log));
    assert_discreet(file_text(server.out));
    server_restart(&server);
}

#define TEST(name, flags) \
    cmocka_unit_test_prestate_setup_teardown(name, start, stop, (void *)(flags))

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(test_only_the_hosts_token_acts_as_host, NULL),
        TEST(test_only_a_seats_token_acts_for_it, NULL),
        TEST(test_a_foreign_origin_is_refused, ARGS("--public-url", "https://kritzel.test/play/")),
        TEST(test_every_kind_of_response_has_the_security_headers, NULL),
        TEST(test_forwarded_addresses_are_ignored_from_others,
             ARGS("--max-new-rooms", "1", "--trusted-proxy", "192.0.2.0/24")),
        TEST(
            test_forwarded_addresses_are_believed_from_the_proxy,
            ARGS("--max-new-rooms", "1", "--max-wrong-codes", "1", "--trusted-proxy", "127.0.0.1")),
        TEST(test_the_log_has_no_token_secret_or_forged_line, NULL),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
