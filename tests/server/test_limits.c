// The limits of docs/limits.md that show on the wire, each just under and just over. The figures
// are spelled out, so that a changed constant fails here.
#include "base/memory.h"
#include "server/wire.h"

#include <string.h>
#include <unistd.h>

enum { KIB = 1024, MIB = 1024 * KIB, SEATS = 6, AUDIENCE = 200 };

static TestServer server;
static RoomCode room;

static int start(void **state) {
    server = server_start(*state);
    room = room_create(server.port);
    return 0;
}

static int stop(void **state) {
    (void)state;
    server_stop(&server);
    return 0;
}

static const char *padded(const char *text, char filler, size_t size) {
    static Bytes bytes;
    bytes_clear(&bytes);
    bytes_add_text(&bytes, text);
    while (bytes.size < size)
        bytes_add_byte(&bytes, (uint8_t)filler);
    return bytes.data;
}

static void send_many(Client *client, const char *text, int count) {
    Bytes frames = {0};
    while (count--)
        frame_write(&frames, FRAME_FINAL | FRAME_TEXT, text, strlen(text));
    wire_write(client->socket, frames.data, frames.size);
    bytes_free(&frames);
}

static int read_frames(Client *client, int most) {
    int count = 0;
    while (count < most && client_read(client))
        count++;
    return count;
}

static const char *next_error(Client *client) {
    json_decref(client->error);
    client->error = NULL;
    READ_UNTIL(client, client->error);
    return json_string_value(json_object_get(client->error, "code"));
}

static void test_a_message_may_have_16_kib(void **state) {
    (void)state;
    Client client = client_open(server.port, room.text, 1);
    client_send_text(&client, padded("{\"type\":\"join\",\"n\":1,\"name\":\"A\"}", ' ', 16 * KIB));
    READ_UNTIL(&client, client_int(&client, "you.ack") == 1);
    client_send_text(&client, padded("{\"type\":\"leave\",\"n\":2}", ' ', 16 * KIB + 1));
    assert_string_equal(next_error(&client), "too_large");

    client_send(&client, FRAME_FINAL | FRAME_BINARY, padded("", 1, 16 * KIB), 16 * KIB);
    assert_string_not_equal(next_error(&client), "too_large");
    client_send(&client, FRAME_FINAL | FRAME_BINARY, padded("", 1, 16 * KIB + 1), 16 * KIB + 1);
    assert_string_equal(next_error(&client), "too_large");
    assert_true(client_ping(&client));
    assert_int_equal(client_int(&client, "you.ack"), 1);
    client_close(&client);
}

static HttpResponse upload(size_t size) {
    return http_request(server.port, "POST", "/api/decks", "",
                        padded("a,b,c,d,e,f,g\n", '\n', size));
}

static void test_an_upload_may_have_1_mib(void **state) {
    (void)state;
    assert_int_equal(upload(MIB).status, 200);
    HttpResponse over = upload(MIB + 1);
    assert_int_equal(over.status, 413);
    assert_contains(over.body, "deck_too_large");
}

static void test_messages_come_100_a_second_in_bursts_of_300(void **state) {
    (void)state;
    static const char ping[] = "{\"type\":\"ping\"}";
    Client steady = client_dial(server.port, room.text, "");
    send_many(&steady, ping, 300);
    assert_int_equal(read_frames(&steady, 300), 300);
    sleep_ms(1010);
    send_many(&steady, ping, 100);
    assert_int_equal(read_frames(&steady, 100), 100);
    client_close(&steady);

    int64_t began_ms = now_ms();
    Client hasty = client_dial(server.port, room.text, "");
    send_many(&hasty, ping, 2000);
    int answered = read_frames(&hasty, 2000);
    assert_in_range(answered, 300, 301 + (now_ms() - began_ms) / 10);
    assert_string_equal(hasty.close_reason, "too_fast");
    client_close(&hasty);
}

// An allowance refills while it is spent, so a slow machine gets a few more through.
static void assert_rationed(HttpResponse (*ask)(void), int status, int burst, int period_ms,
                            const char *code) {
    int64_t began_ms = now_ms();
    int served = 0;
    HttpResponse response;
    while ((response = ask()).status == status && served < 2 * burst)
        served++;
    assert_in_range(served, burst, burst + (now_ms() - began_ms + 1) * burst / period_ms);
    assert_int_equal(response.status, 429);
    assert_contains(response.body, code);
}

static HttpResponse ask_for_room(void) {
    return http_request(server.port, "POST", "/api/rooms", "", "");
}

static HttpResponse ask_for_wrong_code(void) {
    return http_get(server.port, "/api/rooms/AAAAAA");
}

static HttpResponse ask_to_upload(void) {
    return upload(0);
}

static void test_an_address_makes_120_rooms_an_hour(void **state) {
    (void)state;
    server_stop(&server);
    server_restart(&server);
    assert_rationed(ask_for_room, 201, 120, 3600000, "too_many_rooms");
}

static void test_an_address_tries_1000_wrong_codes_an_hour(void **state) {
    (void)state;
    assert_rationed(ask_for_wrong_code, 404, 1000, 3600000, "too_many_wrong_codes");
}

static void test_the_flag_counts_wrong_codes_a_minute(void **state) {
    (void)state;
    assert_rationed(ask_for_wrong_code, 404, 60, 60000, "too_many_wrong_codes");
    sleep_ms(1010);
    assert_int_equal(ask_for_wrong_code().status, 404);
}

static void test_an_address_uploads_30_decks_a_minute(void **state) {
    (void)state;
    assert_rationed(ask_to_upload, 200, 30, 60000, "too_many_uploads");
}

static void test_an_address_holds_500_connections(void **state) {
    (void)state;
    int held[500];
    for (int i = 0; i < 499; i++)
        held[i] = wire_dial(server.port);
    assert_int_equal(http_get(server.port, "/healthz").status, 200);
    // The server may still count the request that has just ended.
    Client last = {.socket = -1};
    AWAIT((client_close(&last), last = client_dial(server.port, room.text, "")).status == 101);
    HttpResponse over = http_get(server.port, "/healthz");
    assert_int_equal(over.status, 429);
    assert_contains(over.body, "too_many_connections");
    assert_true(client_ping(&last));
    client_close(&last);
    AWAIT(http_get(server.port, "/healthz").status == 200);
    for (int i = 0; i < 499; i++)
        close(held[i]);
}

static Client crowd[SEATS + AUDIENCE];

// The guests' long names make the host's view large.
static void fill_room(void) {
#define FAMILY "👨\u200d👩\u200d👧\u200d👦"
#define FAMILIES FAMILY FAMILY FAMILY
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = client_open(server.port, room.text, i + 1);
        if (i < SEATS)
            assert_string_equal(client_command(&crowd[i], "{'type':'join','name':'P%d'}", i), "ok");
    }
    for (int i = SEATS; i < COUNT_OF(crowd); i++) {
        char join[512];
        snprintf(join, sizeof join, "{\"type\":\"join\",\"n\":1,\"name\":\"%d%s\"}", i,
                 FAMILIES FAMILIES FAMILIES);
        client_send_text(&crowd[i], join);
    }
    READ_UNTIL(&crowd[0], client_int(&crowd[0], "table.guestCount") == AUDIENCE);
}

static void empty_room(void) {
    for (int i = 0; i < COUNT_OF(crowd); i++)
        client_close(&crowd[i]);
}

static void test_a_room_holds_an_audience_of_200_and_50_visitors(void **state) {
    (void)state;
    fill_room();
    Client visitors[51];
    for (int i = 0; i < COUNT_OF(visitors); i++)
        visitors[i] = client_open(server.port, room.text, 1000 + i);
    assert_string_equal(client_command(&visitors[49], "{'type':'join','name':'Late'}"),
                        "room_full");
    assert_string_equal(visitors[50].close_reason, "room_full");
    client_close(&crowd[1]);
    crowd[1] = client_open(server.port, room.text, 2);
    assert_int_equal(client_int(&crowd[1], "you.seat"), 1);
    for (int i = 0; i < COUNT_OF(visitors); i++)
        client_close(&visitors[i]);
    empty_room();
}

static bool plays_without_host(Client *player) {
    assert_string_equal(client_command(player, "{'type':'language','language':'de'}"), "ok");
    sleep_ms(10);
    return json_is_false(client_get(player, "table.seats.0.present"));
}

static void test_2_mib_may_wait_for_a_slow_reader(void **state) {
    (void)state;
    // A command that was already applied is answered with a view.
    static const char repeat[] = "{\"type\":\"leave\",\"n\":1}";
    fill_room();
    Client *host = &crowd[0];
    assert_true(client_ping(host));
    int fitting = (int)(2 * MIB / json_dumpb(host->view, NULL, 0, JSON_COMPACT));
    send_many(host, repeat, fitting);
    assert_int_equal(read_frames(host, fitting), fitting);

    // A few leave for the kernel's buffer while the rest are being queued.
    send_many(host, repeat, fitting + 6);
    read_frames(host, fitting + 6);
    assert_string_equal(host->close_reason, "too_slow");

    // One who never reads again cannot be told why, and is dropped all the same.
    client_close(host);
    *host = client_open(server.port, room.text, 1);
    assert_true(json_is_true(client_get(host, "table.seats.0.host")));
    AWAIT((send_many(host, repeat, 8), plays_without_host(&crowd[1])));
    empty_room();
}

static void test_rooms_in_memory_are_capped(void **state) {
    (void)state;
    RoomCode codes[] = {room, room_create(server.port), room_create(server.port)};
    Client clients[3];
    for (int i = 0; i < 3; i++)
        clients[i] = client_open(server.port, codes[i].text, 1);
    assert_string_equal(clients[2].close_reason, "server_full");
    assert_int_equal(clients[2].close_code, 1013);
    assert_contains(ask_for_room().body, "server_full");
    assert_string_equal(client_command(&clients[1], "{'type':'join','name':'Mia'}"), "ok");
    for (int i = 0; i < 3; i++)
        client_close(&clients[i]);
}

// With one room allowed, a new one can be made only once the old one is unloaded.
static void test_an_empty_room_is_unloaded_after_10_minutes_and_loads_again(void **state) {
    (void)state;
    enum { TEN_MINUTES_MS = 2000 };
    Client host = client_open(server.port, room.text, 1);
    assert_string_equal(client_command(&host, "{'type':'join','name':'Mia'}"), "ok");
    assert_string_equal(client_command(&host, "{'type':'configure','timeLimitS':77}"), "ok");
    int64_t left_ms = now_ms();
    client_close(&host);
    AWAIT(ask_for_room().status == 201);
    assert_in_range(now_ms() - left_ms, TEN_MINUTES_MS - 1, 5 * TEN_MINUTES_MS);
    host = client_open(server.port, room.text, 1);
    assert_int_equal(client_int(&host, "table.settings.timeLimitS"), 77);
    client_close(&host);
}

#define TEST(name, flags) \
    cmocka_unit_test_prestate_setup_teardown(name, start, stop, (void *)(flags))

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(test_a_message_may_have_16_kib, NULL),
        TEST(test_an_upload_may_have_1_mib, NULL),
        TEST(test_messages_come_100_a_second_in_bursts_of_300, NULL),
        TEST(test_an_address_makes_120_rooms_an_hour, NULL),
        TEST(test_an_address_tries_1000_wrong_codes_an_hour, NULL),
        TEST(test_the_flag_counts_wrong_codes_a_minute, ARGS("--max-wrong-codes", "60")),
        TEST(test_an_address_uploads_30_decks_a_minute, NULL),
        TEST(test_an_address_holds_500_connections, NULL),
        TEST(test_a_room_holds_an_audience_of_200_and_50_visitors, NULL),
        TEST(test_2_mib_may_wait_for_a_slow_reader, NULL),
        TEST(test_rooms_in_memory_are_capped, ARGS("--max-rooms", "2")),
        TEST(test_an_empty_room_is_unloaded_after_10_minutes_and_loads_again,
             ARGS("--max-rooms", "1", "--clock-rate", "300", "--max-new-rooms", "100000")),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
