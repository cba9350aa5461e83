// A finished game's record, hearts and hidden drawings, on the real program.
#include "server/wire.h"

#include <string.h>

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")

static TestServer server;
static char gallery[96];

static HttpResponse ask(const char *method, int identity, const char *rest) {
    char path[192];
    snprintf(path, sizeof path, "%s/%s", gallery, rest);
    return http_request(server.port, method, path, identity ? bearer(identity) : "", NULL);
}

// A part of the record as that person gets it, as JSON.
static const char *shown(int identity, const char *path) {
    static char text[512];
    Client record = {.view = json_loads(ask("GET", identity, "record").body, 0, NULL)};
    text[json_dumpb(client_get(&record, path), text, sizeof text - 1, JSON_ENCODE_ANY)] = '\0';
    json_decref(record.view);
    return text;
}

static void test_a_finished_game_is_kept_whole(void **state) {
    (void)state;
    server = server_start(NULL);
    RoomCode room = room_create(server.port);
    Client players[3];
    clients_deal(players, 3, server.port, room.text);
    for (int i = 0; i < 3; i++) {
        uint8_t dot[] = {
            (uint8_t)client_int(&players[i], "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
        client_send(&players[i], FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
    }
    OK(&players[1], "{'type':'guess','seat':0,'number':%d}",
       client_int(&players[0], "you.secret.number"));
    OK(&players[0], "{'type':'hide','seat':2,'on':true}");
    for (int i = 2; i >= 0; i--)
        OK(&players[i], "{'type':'finish','stars':0}");
    OK(&players[0], "{'type':'end'}");
    snprintf(gallery, sizeof gallery, "/r/%s/g/%s", room.text,
             json_string_value(client_get(&players[0], "table.key")));
    OK(&players[0], "{'type':'rematch'}");
    for (int i = 0; i < 3; i++)
        client_close(&players[i]);

    assert_string_equal(shown(0, "rounds.0.names.1"), "\"Player 1\"");
    assert_string_equal(shown(0, "rounds.0.piles.0.ink"), "\"2ABABAA=\"");
    assert_string_equal(shown(0, "rounds.0.piles.0.guesses.0.stars"), "2");
    assert_string_equal(shown(0, "rounds.0.piles.2.ink"), "\"\"");
    assert_string_equal(shown(0, "winners"), "[0, 1]");
    assert_string_equal(shown(0, "you.member"), "null");
    assert_null(strstr(ask("GET", 1, "record").body, "tokenHash"));
}

static void test_its_players_give_hearts_and_its_host_hides_drawings(void **state) {
    (void)state;
    assert_int_equal(ask("POST", 2, "heart?round=1&seat=0&on=1").status, 201);
    assert_int_equal(ask("POST", 2, "heart?round=1&seat=0&on=1").status, 201);
    assert_int_equal(ask("POST", 3, "heart?round=1&seat=0&on=1").status, 201);
    assert_int_equal(ask("POST", 3, "heart?round=1&seat=0&on=0").status, 201);
    assert_contains(ask("POST", 1, "heart?round=1&seat=0&on=1").body, "own_pile");
    assert_contains(ask("POST", 1, "heart?round=2&seat=1&on=1").body, "no_such_pile");
    assert_int_equal(ask("POST", 1, "heart?round=9&seat=1&on=1").status, 400);
    assert_int_equal(ask("POST", 9, "heart?round=1&seat=0&on=1").status, 403);
    assert_int_equal(ask("POST", 2, "hide?round=1&seat=2&on=0").status, 403);
    assert_int_equal(ask("POST", 1, "hide?round=1&seat=2&on=0").status, 201);

    server_kill(&server);
    server_restart(&server);
    assert_string_equal(shown(0, "rounds.0.piles.0.hearts"), "1");
    assert_string_equal(shown(2, "rounds.0.piles.0.hearted"), "true");
    assert_string_equal(shown(0, "rounds.0.piles.2.ink"), "\"2ABABAA=\"");
    assert_string_equal(shown(0, "seats.0.total"), "-1");
}

static void test_the_link_cannot_be_guessed_from_the_code(void **state) {
    (void)state;
    gallery[strlen(gallery) - 1] = 'z';
    assert_int_equal(ask("GET", 1, "record").status, 404);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_finished_game_is_kept_whole),
        cmocka_unit_test(test_its_players_give_hearts_and_its_host_hides_drawings),
        cmocka_unit_test(test_the_link_cannot_be_guessed_from_the_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
