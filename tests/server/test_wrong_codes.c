// A school is one address: its typos must lock nobody out, and a guesser must gain nothing.
#include "base/memory.h"
#include "server/wire.h"

#include <signal.h>
#include <string.h>

enum { PUPILS = 120, TYPOS = 3, MEMBER = 1, STRANGER = 2 };

#define WRONG "AAAAAA"
#define DECK "a,b,c,d,e,f,g"

static TestServer server;
static RoomCode room;   // in memory
static RoomCode asleep; // only in the journal

static RoomCode room_with_member(void) {
    RoomCode code = room_create(server.port);
    Client member = client_open(server.port, code.text, MEMBER);
    assert_string_equal(client_command(&member, "{'type':'join','name':'Mia'}"), "ok");
    client_close(&member);
    return code;
}

static int start(void **state) {
    server = server_start(*state);
    asleep = room_with_member();
    server_stop(&server);
    server_restart(&server);
    room = room_with_member();
    return 0;
}

static int stop(void **state) {
    (void)state;
    server_stop(&server);
    return 0;
}

static int ask(const char *method, const char *format, const char *code, int identity) {
    char path[128];
    snprintf(path, sizeof path, format, code);
    return http_send(server.port, method, path, bearer(identity), *method == 'P' ? DECK : NULL);
}

static int find(const char *code) {
    return ask("GET", "/api/rooms/%s", code, STRANGER);
}

static void use_up_the_only_try(void) {
    assert_int_equal(http_read(find(WRONG)).status, 404);
    assert_int_equal(http_read(find(room.text)).status, 429);
}

// The server is held meanwhile, so that it meets them all at once.
static void send_at_once(int *sockets, int count, const char *(*code_of)(int index)) {
    kill(server.pid, SIGSTOP);
    for (int i = 0; i < count; i++)
        sockets[i] = find(code_of(i));
    kill(server.pid, SIGCONT);
}

static const char *typos_then_right(int index) {
    return index % (TYPOS + 1) < TYPOS ? WRONG : asleep.text;
}

static void test_120_pupils_get_in_after_three_typos_each(void **state) {
    (void)state;
    int sockets[PUPILS * (TYPOS + 1)];
    send_at_once(sockets, COUNT_OF(sockets), typos_then_right);
    for (int i = 0; i < COUNT_OF(sockets); i++)
        assert_int_equal(http_read(sockets[i]).status, i % (TYPOS + 1) < TYPOS ? 404 : 200);

    // The same again as mistyped links, which open a socket.
    Client pupils[PUPILS];
    for (int try = 0; try <= TYPOS; try++) {
        for (int i = 0; i < PUPILS; i++) {
            pupils[i] = client_dial(server.port, typos_then_right(try), "");
            client_hello(&pupils[i], 100 + i);
        }
        for (int i = 0; i < PUPILS; i++) {
            assert_int_equal(client_read(&pupils[i]), try == TYPOS);
            assert_string_equal(pupils[i].close_reason, try < TYPOS ? "no_room" : "");
            client_close(&pupils[i]);
        }
    }
}

static const char *always_wrong(int index) {
    (void)index;
    return WRONG;
}

static void test_codes_sent_at_once_get_no_more_answers_and_leave_no_debt(void **state) {
    (void)state;
    int64_t began_ms = now_ms();
    int sockets[400];
    send_at_once(sockets, COUNT_OF(sockets), always_wrong);
    int answered = 0;
    for (int i = 0; i < COUNT_OF(sockets); i++)
        answered += http_read(sockets[i]).status == 404;
    assert_in_range(answered, 60, 61 + (now_ms() - began_ms) / 1000);
    sleep_ms(1010);
    assert_int_equal(http_read(find(room.text)).status, 200);
}

static void test_right_codes_cost_nothing(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const char *code = i % 2 ? room.text : asleep.text;
        assert_int_equal(http_read(find(code)).status, 200);
        Client visitor = client_open(server.port, code, STRANGER);
        assert_non_null(visitor.view);
        client_close(&visitor);
        assert_int_equal(http_read(ask("GET", "/r/%s/deck", code, STRANGER)).status, 403);
    }
    use_up_the_only_try();
}

static void test_a_members_socket_gets_in_past_the_limit(void **state) {
    (void)state;
    Client lost = client_open(server.port, WRONG, STRANGER);
    assert_string_equal(lost.close_reason, "no_room");
    client_close(&lost);
    assert_int_equal(http_read(find(room.text)).status, 429);
    for (int i = 0; i < 2; i++) {
        Client member = client_open(server.port, i ? room.text : asleep.text, MEMBER);
        assert_string_equal(client_command(&member, "{'type':'rename','name':'Back'}"), "ok");
        client_close(&member);
    }
}

static void test_a_members_requests_are_answered_past_the_limit(void **state) {
    (void)state;
    use_up_the_only_try();
#define GAME "/r/%s/g/0123456789abcdef0123456789abcdef/"
    static const char *const requests[][3] = {
        {"GET", "/r/%s/deck", "no_such_deck"},
        {"POST", "/r/%s/deck?mixed=1", "faceCount"},
        {"GET", "/r/%s/invite?base=http://kritzel.test/", "qr"},
        {"GET", GAME "record", "no_such_game"},
        {"POST", GAME "heart", "no_such_game"},
        {"POST", GAME "hide", "no_such_game"},
        {"POST", GAME "delete", "no_such_game"},
    };
    for (int i = 0; i < 2 * COUNT_OF(requests); i++) {
        const char *const *request = requests[i / 2];
        int socket = ask(request[0], request[1], i % 2 ? room.text : asleep.text, MEMBER);
        assert_contains(http_read(socket).body, request[2]);
    }
}

static void test_past_the_limit_a_stranger_cannot_tell_right_from_wrong(void **state) {
    (void)state;
    use_up_the_only_try();
    static const char *const openings[] = {NULL, "{\"type\":\"ping\"}", "nonsense"};
    const char *codes[] = {room.text, asleep.text, WRONG};
    Client clients[COUNT_OF(codes)][COUNT_OF(openings)];
    int requests[COUNT_OF(codes)][3];
    int64_t began_ms = now_ms();
    for (int code = 0; code < COUNT_OF(codes); code++) {
        for (int i = 0; i < COUNT_OF(openings); i++) {
            Client *client = &clients[code][i];
            *client = client_dial(server.port, codes[code], "");
            if (openings[i])
                client_send_text(client, openings[i]);
            client_hello(client, STRANGER);
            client_send_text(client, "{\"type\":\"ping\"}");
        }
        requests[code][0] = ask("GET", "/r/%s/deck", codes[code], STRANGER);
        requests[code][1] = ask("POST", "/r/%s/deck", codes[code], STRANGER);
        requests[code][2] = find(codes[code]);

        // One who hangs up while the journal is asked.
        Client hasty = client_dial(server.port, codes[code], "");
        client_hello(&hasty, STRANGER);
        client_close(&hasty);
    }
    for (int code = 0; code < COUNT_OF(codes); code++) {
        for (int i = 0; i < COUNT_OF(requests[code]); i++) {
            assert_contains(http_read(requests[code][i]).body, "too_many_wrong_codes");
            // Not even for the room in memory does the answer come at once.
            assert_true(now_ms() - began_ms >= 990);
        }
        for (int i = 0; i < COUNT_OF(openings); i++) {
            assert_false(client_read(&clients[code][i]));
            assert_int_equal(clients[code][i].close_code, 1013);
            assert_string_equal(clients[code][i].close_reason, "too_many_wrong_codes");
            client_close(&clients[code][i]);
        }
    }
    assert_contains(http_get(server.port, "/metrics").body, "\nkritzel_rooms 1\n");
}

static void test_a_socket_that_waits_at_the_door_is_told_of_a_restart(void **state) {
    (void)state;
    use_up_the_only_try();
    Client member = client_dial(server.port, asleep.text, "");
    server_stop(&server);
    assert_false(client_read(&member));
    assert_int_equal(member.close_code, 1012);
    client_close(&member);
    server_restart(&server);
}

#define TEST(name, flags) \
    cmocka_unit_test_prestate_setup_teardown(name, start, stop, (void *)(flags))
#define ONE_TRY ARGS("--max-wrong-codes", "1")

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(test_120_pupils_get_in_after_three_typos_each, NULL),
        TEST(test_codes_sent_at_once_get_no_more_answers_and_leave_no_debt,
             ARGS("--max-wrong-codes", "60")),
        TEST(test_right_codes_cost_nothing, ONE_TRY),
        TEST(test_a_members_socket_gets_in_past_the_limit, ONE_TRY),
        TEST(test_a_members_requests_are_answered_past_the_limit, ONE_TRY),
        TEST(test_past_the_limit_a_stranger_cannot_tell_right_from_wrong, ONE_TRY),
        TEST(test_a_socket_that_waits_at_the_door_is_told_of_a_restart, ONE_TRY),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
