// A server with a host password, and the links to whoever runs it.
#include "server/evening.h"

#include <stdlib.h>
#include <string.h>

#define PASSWORD \
    "Gr\xc3\xbc" \
    "ne Schafe"

static HttpResponse try_password(const TestServer *server, const char *password) {
    return http_request(server->port, "POST", "/api/pass", "", password);
}

static HttpResponse make_room(const TestServer *server, const char *headers) {
    return http_request(server->port, "POST", "/api/rooms", headers, NULL);
}

static void test_only_those_who_know_it_make_rooms(void **state) {
    (void)state;
    TestServer server = server_start(ARGS(
        "--host-password-file", scratch_file("password", PASSWORD "\n"), "--log-level", "debug"));
    assert_contains(make_room(&server, "").body, "host_password_needed");
    assert_contains(try_password(&server, "").body, "wrong_host_password");
    assert_int_equal(try_password(&server, "Gr\xc3\xbcne Schaf").status, 403);
    HttpResponse right = try_password(&server, "Gru\xcc\x88ne Schafe ");
    assert_int_equal(right.status, 200);
    char pass[80];
    snprintf(pass, sizeof pass, "Authorization: Bearer %.32s\r\n",
             right.body + strlen("{\"pass\":\""));
    RoomCode room;
    for (int i = 0; i < 12; i++)
        assert_int_equal(sscanf(make_room(&server, pass).body, "{\"code\":\"%6[A-Z]", room.text),
                         1);
    Client guest = client_open(server.port, room.text, 1);
    OK(&guest, "{'type':'join','name':'Ben'}");
    client_close(&guest);

    // Passes and passwords share one ration, to which a slow machine may see a try added.
    int tries = 0;
    while (tries < 20 && make_room(&server, bearer(7)).status == 403)
        tries++;
    assert_in_range(tries, 8, 9);
    assert_contains(try_password(&server, PASSWORD).body, "too_many_wrong_passwords");
    server_stop(&server);
    assert_null(strstr(file_text(server.log), "Schaf"));
    assert_null(strstr(file_text(server.out), "Schaf"));

    // The pass outlasts a restart, but not a new password.
    setenv("KRITZEL_HOST_PASSWORD", PASSWORD, 1);
    server = server_start(NULL);
    assert_int_equal(make_room(&server, pass).status, 201);
    server_stop(&server);
    setenv("KRITZEL_HOST_PASSWORD", "another password", 1);
    server_restart(&server);
    unsetenv("KRITZEL_HOST_PASSWORD");
    assert_contains(make_room(&server, pass).body, "host_password_needed");
    server_stop(&server);
}

static void test_bad_flags_name_their_cause(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"--imprint-url", "javascript:alert(1)", "--imprint-url needs an address"},
        {"--privacy-url", "https://", "--privacy-url needs an address"},
        {"--contact", "the office", "--contact needs an e-mail address"},
        {"--host-password-file", "secret words", "names: No such file"},
        {"--host-password-file", scratch_file("short", "secret\n"), "at least 8 characters"},
        {"--host-password=secret words", NULL, "unknown flag --host-password;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Outcome outcome =
            run_kritzel(NULL, ARGS("serve", "--bind", "127.0.0.1", "--port", "0", "--data",
                                   scratch_path("unused.db"), cases[i][0], cases[i][1]));
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, cases[i][2]);
        assert_null(strstr(outcome.err, "secret"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_those_who_know_it_make_rooms),
        cmocka_unit_test(test_bad_flags_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
