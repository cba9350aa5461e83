// Clients that stall, flood or step into a trap of libwebsockets, beside a table that plays on.
#include "base/memory.h"
#include "server/wire.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

static TestServer server;
static RoomCode room;
static Client players[3];

static int dial_and_say(const char *text) {
    int socket = wire_dial(server.port);
    wire_write(socket, text, strlen(text));
    return socket;
}

// Throws away what has arrived, and answers no ping.
static bool is_hung_up(int socket) {
    char block[16384];
    ssize_t got;
    while ((got = recv(socket, block, sizeof block, MSG_DONTWAIT)) > 0)
        ;
    return got == 0 || errno != EAGAIN;
}

typedef struct {
    const char *name;
    int socket;
    int allowed_s;
    const char *drip; // sent again and again
} Staller;

// They stall while the other tests run, so that all timeouts share one wait.
static Staller stallers[8];
static Client stalled_clients[3];
static int64_t stalled_ms;
static Client listener; // says nothing, but answers pings

static void begin_stalling(void) {
    static const char upload[] =
        "POST /api/decks HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\na";
    stalled_ms = now_ms();
    listener = client_open(server.port, room.text, 13);
    stalled_clients[0] = client_dial(server.port, room.text, "");
    stalled_clients[1] = client_open(server.port, room.text, 11);
    stalled_clients[2] = client_open(server.port, room.text, 12);
    wire_write(stalled_clients[2].socket, "\x81\xFE\x30\0\0\0\0\0{", 9);
    Staller all[COUNT_OF(stallers)] = {
        {"a silent connection", dial_and_say(""), 10, ""},
        {"half a request", dial_and_say("GET / HTTP/1.1\r\nHo"), 10, ""},
        {"a dripping header", dial_and_say("GET / HTTP/1.1\r\nCookie: "), 10, "a"},
        {"half a body", dial_and_say(upload), 10, ""},
        {"a dripping body", dial_and_say(upload), 20, "a"},
        {"a socket without a hello", stalled_clients[0].socket, 10, ""},
        {"a socket gone silent", stalled_clients[1].socket, 25, ""},
        {"a dripping frame", stalled_clients[2].socket, 25, " "},
    };
    memcpy(stallers, all, sizeof all);
}

// Returns how many are still connected.
static int tend_stallers(void) {
    while (recv(listener.socket, &(char){0}, 1, MSG_DONTWAIT | MSG_PEEK) > 0 &&
           client_read(&listener))
        ;
    int connected = 0;
    for (Staller *staller = stallers; staller < stallers + COUNT_OF(stallers); staller++) {
        bool gone = is_hung_up(staller->socket);
        int64_t waited_s = (now_ms() - stalled_ms) / 1000;
        if (gone ? waited_s < staller->allowed_s - 1 : waited_s > staller->allowed_s + 15)
            fail_msg("%s is %s after %d s", staller->name, gone ? "gone" : "still connected",
                     (int)waited_s);
        wire_write(staller->socket, staller->drip, strlen(staller->drip));
        connected += !gone;
    }
    return connected;
}

static int start(void **state) {
    (void)state;
    server = server_start(NULL);
    room = room_create(server.port);
    clients_deal(players, COUNT_OF(players), server.port, room.text);
    begin_stalling();
    return 0;
}

// With commands that are stored, and that a round does not limit.
static void play_on(void) {
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_string_equal(client_command(&players[i], "{'type':'language','language':'de'}"),
                            "ok");
        assert_string_equal(client_command(&players[i], "{'type':'language','language':'en'}"),
                            "ok");
    }
    tend_stallers();
    sleep_ms(50); // the players have a message rate too
}

static void test_stalled_connections_are_dropped(void **state) {
    (void)state;
    while (tend_stallers())
        play_on();
    assert_true(client_ping(&listener));
    client_close(&listener);
}

static const struct {
    const char *name;
    int lead;
    const char *payload;
} floods[] = {
    {"texts", FRAME_FINAL | FRAME_TEXT, "{\"type\":\"ping\"}"},
    {"empty messages", FRAME_FINAL | FRAME_BINARY, ""},
    {"pings", FRAME_FINAL | FRAME_PING, ""},
    {"pongs", FRAME_FINAL | FRAME_PONG, ""},
    {"empty fragments", FRAME_MORE, ""},
    {"tiny fragments", FRAME_MORE, " "},
};

// False once the server has hung up.
static bool pour(const Client *flooder, int flood) {
    if (is_hung_up(flooder->socket))
        return false;
    Bytes frames = {0};
    while (frames.size < 64000)
        frame_write(&frames, floods[flood].lead, floods[flood].payload,
                    strlen(floods[flood].payload));
    wire_write(flooder->socket, frames.data, frames.size);
    bytes_free(&frames);
    return true;
}

static void test_floods_are_cut_off(void **state) {
    (void)state;
    int64_t give_up_ms = now_ms() + 24000; // before silence would end them anyway
    Client flooders[COUNT_OF(floods)];
    for (int i = 0; i < COUNT_OF(floods); i++) {
        flooders[i] = client_open(server.port, room.text, 20 + i);
        if (floods[i].lead == FRAME_MORE)
            client_send(&flooders[i], FRAME_TEXT, "{", 1);
    }
    for (const char *pouring = ""; pouring; play_on()) {
        if (now_ms() > give_up_ms)
            fail_msg("the flood of %s goes on", pouring);
        pouring = NULL;
        for (int i = 0; i < COUNT_OF(floods); i++)
            if (pour(&flooders[i], i))
                pouring = floods[i].name;
    }
    for (int i = 0; i < COUNT_OF(floods); i++)
        client_close(&flooders[i]);
}

static void test_pipelined_bodies_do_not_hang_the_server(void **state) {
    (void)state;
#define POST(path) "POST " path " HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\nab"
    static const char *const pairs[] = {
        "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" POST("/api/rooms"),
        "GET /api/rooms/AAAAAA HTTP/1.1\r\nHost: x\r\n\r\n" POST("/api/decks"),
        POST("/api/rooms") POST("/api/rooms"),
        POST("/api/decks") POST("/api/decks"),
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_null(strstr(http_read(dial_and_say(pairs[i])).body, "HTTP/1.1"));
        play_on();
    }
}

static void test_a_post_without_a_length_is_answered(void **state) {
    (void)state;
#define CHUNKED " HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"
    assert_int_equal(http_request(server.port, "POST", "/api/rooms", "", NULL).status, 201);
    assert_int_equal(http_request(server.port, "POST", "/api/decks", "", NULL).status, 411);
    assert_int_equal(http_read(dial_and_say("POST /api/rooms" CHUNKED)).status, 201);
    assert_int_equal(http_read(dial_and_say("POST /api/decks" CHUNKED)).status, 411);
}

static void test_it_listens_only_where_it_was_told(void **state) {
    (void)state;
    char listener[64];
    snprintf(listener, sizeof listener, ":%04X 00000000:0000 0A", server.port);
    const char *found = strstr(file_text("/proc/net/tcp"), listener);
    assert_non_null(found);
    assert_memory_equal(found - 8, "0100007F", 8);
    snprintf(listener, sizeof listener, ":%04X %032d:0000 0A", server.port, 0);
    assert_null(strstr(file_text("/proc/net/tcp6"), listener));
}

static void test_a_message_may_come_in_pieces(void **state) {
    (void)state;
    Client client = client_open(server.port, room.text, 30);
    static const char head[] = "{\"type\":\"join\",\"n\":1,\"name\":\"J\xC3";
    Bytes frames = {0};
    frame_write(&frames, FRAME_TEXT, head, strlen(head));
    frame_write(&frames, FRAME_FINAL | FRAME_PING, "hi", 2);
    frame_write(&frames, FRAME_MORE, "\xB6rg\"}", 5);
    frame_write(&frames, FRAME_FINAL | FRAME_MORE, "", 0);
    for (size_t at = 0; at < frames.size; at++) {
        wire_write(client.socket, frames.data + at, 1);
        sleep_ms(1);
    }
    READ_UNTIL(&client, client.error || client_int(&client, "you.ack") == 1);
    assert_null(client.error);
    assert_string_equal(json_string_value(client_get(&client, "you.name")), "Jörg");
    bytes_free(&frames);
    client_close(&client);
}

static void test_invalid_utf8_is_refused(void **state) {
    (void)state;
    Client client = client_open(server.port, room.text, 31);
    client_send_text(&client, "{\"type\":\"join\",\"n\":1,\"name\":\"J\xF6rg\"}");
    READ_UNTIL(&client, client.error);
    assert_string_equal(json_string_value(json_object_get(client.error, "code")), "bad_message");
    client_close(&client);
    play_on();
}

static void test_headers_may_have_16_kib(void **state) {
    (void)state;
    Bytes cookie = {0};
    bytes_printf(&cookie, "Cookie: a=%0*d\r\n", 15 * 1024, 0);
    assert_int_equal(http_request(server.port, "GET", "/", cookie.data, NULL).status, 200);
    Client client = client_dial(server.port, room.text, cookie.data);
    assert_int_equal(client.status, 101);
    client_close(&client);
    bytes_printf(&cookie, "Cookie: b=%0*d\r\n", 1024, 0);
    assert_int_not_equal(http_request(server.port, "GET", "/", cookie.data, NULL).status, 200);
    bytes_free(&cookie);
}

// A test and not a teardown, whose failure cmocka would not count.
static void test_the_table_played_on_and_nothing_leaked(void **state) {
    (void)state;
    play_on();
    for (int i = 0; i < COUNT_OF(players); i++)
        client_close(&players[i]);
    for (int i = 0; i < COUNT_OF(stalled_clients); i++)
        client_close(&stalled_clients[i]);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_floods_are_cut_off),
        cmocka_unit_test(test_pipelined_bodies_do_not_hang_the_server),
        cmocka_unit_test(test_a_post_without_a_length_is_answered),
        cmocka_unit_test(test_it_listens_only_where_it_was_told),
        cmocka_unit_test(test_a_message_may_come_in_pieces),
        cmocka_unit_test(test_invalid_utf8_is_refused),
        cmocka_unit_test(test_headers_may_have_16_kib),
        cmocka_unit_test(test_stalled_connections_are_dropped),
        cmocka_unit_test(test_the_table_played_on_and_nothing_leaked),
    };
    return cmocka_run_group_tests(tests, start, NULL);
}
