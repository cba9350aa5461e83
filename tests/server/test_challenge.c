// A finished game as a stranger plays it, on the real program and with either database.
#include "server/cluster.h"
#include "server/wire.h"

#include <string.h>

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")

typedef struct {
    TestServer server;
    RoomCode room;
    char key[64];
    char id[64];
    int numbers[4];
} Played;

// Of four sheets, the third is hidden and the fourth is blank. Only the first was guessed.
static void play(Played *game) {
    game->room = room_create(game->server.port);
    Client players[4];
    clients_deal(players, 4, game->server.port, game->room.text);
    for (int i = 0; i < 4; i++) {
        uint8_t dot[] = {
            (uint8_t)client_int(&players[i], "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
        if (i < 3)
            client_send(&players[i], FRAME_FINAL | FRAME_BINARY, dot, sizeof dot);
        game->numbers[i] = client_int(&players[i], "you.secret.number");
    }
    OK(&players[1], "{'type':'guess','seat':0,'number':%d}", game->numbers[0]);
    OK(&players[2], "{'type':'guess','seat':0,'number':%d}", game->numbers[1]);
    OK(&players[0], "{'type':'hide','seat':2,'on':true}");
    for (int i = 3; i >= 0; i--)
        OK(&players[i], "{'type':'finish','stars':0}");
    OK(&players[0], "{'type':'end'}");
    snprintf(game->key, sizeof game->key, "%s",
             json_string_value(client_get(players, "table.key")));
    snprintf(game->id, sizeof game->id, "%s",
             json_string_value(client_get(players, "table.challenge.id")));
    for (int i = 0; i < 4; i++)
        client_close(&players[i]);
}

static HttpResponse rounds_of(const Played *game) {
    char path[128];
    snprintf(path, sizeof path, "/c/%s/rounds?language=de", game->id);
    return http_get(game->server.port, path);
}

static const char *judge(const Played *game, int round, const char *laid) {
    char path[192];
    snprintf(path, sizeof path, "/c/%s/guesses?round=%d&laid=%s", game->id, round, laid);
    return http_request(game->server.port, "POST", path, "", NULL).body;
}

static int manage(const Played *game, int identity, const char *rest) {
    char path[192];
    snprintf(path, sizeof path, "/r/%s/g/%s/%s", game->room.text, game->key, rest);
    return http_request(game->server.port, "POST", path, bearer(identity), NULL).status;
}

static void check_rounds(const Played *game) {
    const char *body = rounds_of(game).body;
    assert_contains(
        body, "\"drawings\":[{\"seat\":0,\"name\":\"Player 0\",\"bot\":false,\"ink\":\"2ABABAA=\"},"
              "{\"seat\":1,\"name\":\"Player 1\",\"bot\":false,\"ink\":\"2ABABAA=\"}]");
    assert_contains(body, "\"de\":[");
    const char *const secrets[] = {game->room.text, game->key, "number", "letter", "guesses"};
    for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++)
        assert_null(strstr(body, secrets[i]));
    assert_null(strstr(game->key, game->id));
}

static void check_guessing(const Played *game) {
    static const int stars_by_ms[][2] = {
        {0, 3}, {14999, 3}, {15000, 2}, {30000, 1}, {999999999, 1}};
    char laid[96];
    char expected[96];
    for (size_t i = 0; i < sizeof stars_by_ms / sizeof *stars_by_ms; i++) {
        snprintf(laid, sizeof laid, "0.%d.%d,1.%d.0", game->numbers[0], stars_by_ms[i][0],
                 game->numbers[2]);
        snprintf(expected, sizeof expected,
                 "\"number\":%d,\"stars\":%d,\"tableRight\":1,\"tableGuesses\":2}",
                 game->numbers[0], stars_by_ms[i][1]);
        assert_contains(judge(game, 1, laid), expected);
    }
    const char *result = judge(game, 1, laid);
    assert_contains(result, "\"stars\":0,\"tableRight\":0,\"tableGuesses\":0}]");
    assert_contains(result, "{\"name\":\"Player 1\",\"right\":1,\"possible\":1},{\"name\":\"Player "
                            "2\",\"right\":0,\"possible\":2}");
    assert_null(strstr(judge(game, 1, "2.1.0"), "\"seat\":2"));
    assert_contains(judge(game, 1, ""), "answers");
    assert_contains(judge(game, 1, "0.1.0,1.1.0"), "number_spent");
    assert_contains(judge(game, 1, "0.1.0,0.2.0"), "already_guessed");
    assert_contains(judge(game, 1, "0.8.0"), "no_such_number");
    assert_contains(judge(game, 1, "0.1"), "bad_request");
    assert_contains(judge(game, 2, ""), "no_such_pile");
}

static void check_its_life(Played *game) {
    play(game);
    check_rounds(game);
    check_guessing(game);
    assert_int_equal(manage(game, 2, "withdraw?on=1"), 403);
    assert_int_equal(manage(game, 1, "withdraw?on=1"), 201);
    assert_int_equal(rounds_of(game).status, 404);
    server_kill(&game->server);
    server_restart(&game->server);
    assert_contains(judge(game, 1, ""), "no_such_game");
    assert_int_equal(manage(game, 1, "withdraw?on=0"), 201);
    assert_int_equal(manage(game, 1, "hide?round=1&seat=1&on=1"), 201);
    assert_contains(rounds_of(game).body, "Player 0");
    assert_null(strstr(rounds_of(game).body, "Player 1"));
    assert_int_equal(manage(game, 1, "delete"), 201);
    assert_int_equal(rounds_of(game).status, 404);
    server_stop(&game->server);
}

static void test_a_challenge_is_played_withdrawn_and_deleted(void **state) {
    (void)state;
    check_its_life(&(Played){.server = server_start(NULL)});
}

static void test_it_is_the_same_with_postgresql(void **state) {
    (void)state;
    check_its_life(&(Played){.server = server_start_on(database_new(""), NULL)});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_challenge_is_played_withdrawn_and_deleted),
        cmocka_unit_test(test_it_is_the_same_with_postgresql),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
