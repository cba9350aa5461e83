// The fixed HTTP interface and the socket's basics, on the real program.
#include "base/memory.h"
#include "server/wire.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static TestServer server;

static int start(void **state) {
    (void)state;
    server = server_start(NULL);
    return 0;
}

// A test rather than a teardown, whose failure cmocka would not count.
static void test_the_server_stops_cleanly(void **state) {
    (void)state;
    server_stop(&server);
}

static HttpResponse get(const char *format, const char *code) {
    char path[256];
    snprintf(path, sizeof path, format, code);
    return http_get(server.port, path);
}

static void test_a_room_is_created_and_found_in_any_case(void **state) {
    (void)state;
    RoomCode code = room_create(server.port);
    assert_int_equal(strlen(code.text), 6);
    assert_null(strpbrk(code.text, "AEIOUY"));
    assert_int_equal(get("/api/rooms/%s", code.text).status, 200);
    code.text[0] = (char)tolower(code.text[0]);
    assert_int_equal(get("/api/rooms/%s", code.text).status, 200);
    assert_contains(get("/api/rooms/%s", "AAAAAA").body, "no_room");
    assert_int_equal(get("/api/rooms/%s", "A").status, 404);
    assert_int_equal(get("/%s", "nothing").status, 404);
    assert_int_equal(get("/%s", "healthz").status, 200);
}

static void test_pages_find_the_start_page_from_any_depth(void **state) {
    (void)state;
    assert_contains(get("/%s", "").body, "<base href=\"./\"");
    assert_contains(get("/r/%s", "BBBBBB").body, "<base href=\"./../\"");
    assert_contains(get("/r/%s/tv", "BBBBBB").body, "<base href=\"./../../\"");
}

static void test_assets_are_gzipped_only_for_those_who_ask(void **state) {
    (void)state;
    char path[64] = "/";
    assert_int_equal(
        sscanf(strstr(get("/%s", "").body, "src=\"assets"), "src=\"%62[^\"]", path + 1), 1);
    size_t plain_size = http_get(server.port, path).size;
    HttpResponse packed = http_request(server.port, "GET", path, "Accept-Encoding: gzip\r\n", NULL);
    assert_contains(packed.head, "content-encoding: gzip");
    assert_contains(packed.head, "immutable");
    assert_true(packed.size > 0 && packed.size < plain_size / 2);
}

static void test_an_invitation_names_the_page_or_the_public_url(void **state) {
    (void)state;
    const char *path = "/r/bbbbbb/invite?base=http%3A%2F%2Fkritzel.test%3A81%2Fplay%2F";
    assert_contains(http_get(server.port, path).body,
                    "\"url\":\"http://kritzel.test:81/play/r/BBBBBB\",\"qr\":[\"1111111");
    assert_int_equal(http_get(server.port, "/r/BBBBBB/invite?base=javascript:x").status, 400);

    TestServer named = server_start(ARGS("--public-url", "https://example.org/k"));
    assert_contains(http_get(named.port, path).body, "\"https://example.org/k/r/BBBBBB\"");
    server_stop(&named);
}

static void test_metrics_count_players_commits_and_refusals(void **state) {
    (void)state;
    TestServer counted = server_start(ARGS("--log-level", "warn"));
    Client players[3];
    clients_deal(players, 3, counted.port, room_create(counted.port).text);
    uint8_t dot[] = {(uint8_t)client_int(&players[0], "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
    client_send(&players[0], FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
    READ_UNTIL(&players[1], players[1].sheets[0].size > 0);
    client_command(&players[1], "{'type':'end'}");
    const char *metrics = http_get(counted.port, "/metrics").body;
    assert_contains(metrics, "\nkritzel_rooms 1\n");
    assert_contains(metrics, "\nkritzel_players 3\n");
    assert_contains(metrics, "\nkritzel_ink_bytes_total 5\n");
    assert_contains(metrics, "\nkritzel_refusals_total{code=\"not_host\"} 1\n");
    assert_contains(metrics, "\nkritzel_commit_seconds_count ");
    assert_null(strstr(metrics, "_count 0\n"));
    for (int i = 0; i < 3; i++)
        client_close(&players[i]);
    server_stop(&counted);
    assert_null(strstr(file_text(counted.log), " info "));
}

static void test_a_closed_socket_is_told_why(void **state) {
    (void)state;
    Client lost = client_open(server.port, "AAAAAA", 1);
    assert_int_equal(lost.close_code, 4000);
    assert_string_equal(lost.close_reason, "no_room");
    client_close(&lost);

    RoomCode code = room_create(server.port);
    Client first = client_open(server.port, code.text, 1);
    assert_string_equal(client_command(&first, "{'type':'join','name':'Mia'}"), "ok");
    Client second = client_open(server.port, code.text, 1);
    assert_true(json_is_true(client_get(&second, "table.seats.0.present")));
    while (client_read(&first))
        ;
    assert_string_equal(first.close_reason, "replaced");
    client_close(&first);
    client_close(&second);
}

static void test_ctrl_c_asks_clients_to_reconnect(void **state) {
    (void)state;
    TestServer stopping = server_start(NULL);
    Client players[3];
    clients_deal(players, 3, stopping.port, room_create(stopping.port).text);
    server_stop(&stopping);
    for (int i = 0; i < 3; i++) {
        while (client_read(&players[i]))
            ;
        assert_int_equal(players[i].close_code, 1012);
        client_close(&players[i]);
    }
}

// As `curl --http2` and Java's client send it.
static void test_an_offer_of_http_2_changes_no_answer(void **state) {
    (void)state;
    static const char offer[] = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
                                "HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n";
    static const char *const requests[][3] = {
        {"GET", "/"},
        {"HEAD", "/"},
        {"GET", "/healthz"},
        {"GET", "/nothing"},
        {"GET", "/api/decks/en"},
        {"GET", "/api/rooms/AAAAAA"},
        {"GET", "/r/AAAAAA/ws"},
        {"POST", "/api/decks", "a,b,c,d,e,f,g"},
        {"POST", "/api/decks", ""},
        {"POST", "/api/decks"},
    };
    for (int i = 0; i < COUNT_OF(requests); i++) {
        const char *const *request = requests[i];
        HttpResponse plain = http_request(server.port, request[0], request[1], "", request[2]);
        char *body = must_copy(plain.body);
        HttpResponse offered = http_request(server.port, request[0], request[1], offer, request[2]);
        assert_int_equal(offered.status, plain.status);
        assert_string_equal(offered.body, body);
        free(body);
    }
    assert_int_equal(http_request(server.port, "POST", "/api/rooms", offer, "").status, 201);
}

static int announce_body(const char *path, size_t size) {
    char headers[128];
    snprintf(headers, sizeof headers, "Expect: 100-Continue\r\nContent-Length: %zu\r\n", size);
    return http_send(server.port, "POST", path, headers, NULL);
}

static void test_a_client_that_waits_with_its_body_is_asked_or_refused(void **state) {
    (void)state;
    static const char deck[] = "a,b,c,d,e,f,g";
    static const struct {
        const char *path;
        int status;
    } taken[] = {{"/api/decks", 200}, {"/api/rooms", 201}};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        int socket = announce_body(taken[i].path, strlen(deck));
        assert_int_equal(http_read_status(socket), 100);
        wire_write(socket, deck, strlen(deck));
        assert_int_equal(http_read(socket).status, taken[i].status);
    }
    assert_int_equal(http_read(announce_body("/api/decks", 2000000)).status, 413);
    assert_int_equal(http_read(announce_body("/nothing", 10)).status, 404);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_room_is_created_and_found_in_any_case),
        cmocka_unit_test(test_pages_find_the_start_page_from_any_depth),
        cmocka_unit_test(test_assets_are_gzipped_only_for_those_who_ask),
        cmocka_unit_test(test_an_invitation_names_the_page_or_the_public_url),
        cmocka_unit_test(test_metrics_count_players_commits_and_refusals),
        cmocka_unit_test(test_a_closed_socket_is_told_why),
        cmocka_unit_test(test_ctrl_c_asks_clients_to_reconnect),
        cmocka_unit_test(test_an_offer_of_http_2_changes_no_answer),
        cmocka_unit_test(test_a_client_that_waits_with_its_body_is_asked_or_refused),
        cmocka_unit_test(test_the_server_stops_cleanly),
    };
    return cmocka_run_group_tests(tests, start, NULL);
}
