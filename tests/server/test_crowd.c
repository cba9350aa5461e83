// Several tables on the real program, with its default limits.
#include "room/room.h"
#include "server/crowd.h"
#include "server/evening.h"
#include "server/released_client.h"

#include <string.h>

static void test_120_come_from_one_address_and_all_come_back_at_once(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    Crowd crowd = crowd_gather(server.port, CROWD_MAX);
    Client extra = client_open(server.port, crowd.room.text, CROWD_MAX + 1);
    OK(&extra, "{'type':'join','name':'One more'}");
    assert_true(json_is_false(client_get(&extra, "you.plays")));
    client_close(&extra);

    crowd_move_on(&crowd, "start", "preview");
    crowd_move_on(&crowd, "advance", "play");
    crowd_draw_and_guess(&crowd);
    crowd_reconnect(&crowd);
    server_kill(&server);
    server_restart(&server);
    crowd_reconnect(&crowd);
    crowd_finish(&crowd);
    READ_UNTIL(&crowd.host, client_in_phase(&crowd.host, "result"));
    OK(&crowd.host, "{'type':'end'}");
    // At six, each takes a 3 and gives a 3 away, and keeps 2, 1, 1 and 1.
    assert_int_equal(json_array_size(client_get(&crowd.host, "table.standings")), CROWD_MAX);
    assert_int_equal(client_int(&crowd.host, "table.standings.0.total"), -2);
    assert_int_equal(client_int(&crowd.host, "table.standings.119.total"), -2);

    Evening evening = {.port = server.port};
    snprintf(evening.gallery, sizeof evening.gallery, "/r/%s/g/%s", crowd.room.text,
             json_string_value(client_get(&crowd.host, "table.key")));
    assert_int_equal(evening_ask(&evening, CROWD_HOST, "POST hide?round=1&table=19&seat=5&on=1"),
                     201);
    assert_int_equal(evening_ask(&evening, CROWD_HOST, "POST hide?round=1&table=20&seat=5&on=1"),
                     400);
    Client record = {.view = json_loads(evening_record(&evening, CROWD_HOST), 0, NULL)};
    assert_true(json_is_true(client_get(&record, "rounds.19.piles.5.hidden")));
    assert_string_equal(json_string_value(client_get(&record, "rounds.19.piles.4.ink")),
                        "2ABABAQ=");
    json_decref(record.view);

    char path[128];
    snprintf(path, sizeof path, "%s/record?inkRound=0", evening.gallery);
    HttpResponse plain = http_get(server.port, path);
    assert_null(strstr(plain.body, "2ABABA"));
    HttpResponse packed = http_request(server.port, "GET", path, "Accept-Encoding: gzip\r\n", NULL);
    assert_contains(packed.head, "content-encoding: gzip");
    assert_true(packed.size < plain.size / 4);
    snprintf(path, sizeof path, "%s/people.csv?language=de&semicolons=1", evening.gallery);
    HttpResponse people = http_get(server.port, path);
    assert_contains(people.head, "text/csv; charset=utf-8");
    assert_contains(people.body, "\r\nPupil 119;1;-2;1;1;1;-2;\r\n");
    snprintf(path, sizeof path, "%s/terms.csv", evening.gallery);
    assert_contains(http_get(server.port, path).body, "Round,Term,Drawings,");
    crowd_free(&crowd);
    server_stop(&server);
}

static void test_the_released_client_plays_along(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    Crowd crowd = crowd_gather(server.port, 11);
    char path[32];
    snprintf(path, sizeof path, "/r/%s/ws", crowd.room.text);
    ReleasedClient old = released_open(server.port, path, 99);
    released_play_along(&old, "lobby");
    for (int round = 1; round <= 2; round++) {
        crowd_move_on(&crowd, round == 1 ? "start" : "advance", "preview");
        released_play_along(&old, "preview");
        crowd_move_on(&crowd, "advance", "play");
        released_play_along(&old, "play");
        crowd_draw_and_guess(&crowd);
        crowd_finish(&crowd);
        released_play_along(&old, "result");
    }
    crowd_move_on(&crowd, "advance", "over");
    released_play_along(&old, "over");
    Client seen = {.view = old.view};
    snprintf(path, sizeof path, "table.seats.%d.scores.1", client_int(&seen, "you.seat"));
    // Nobody guessed its drawing, and its own guess of 1 was right or wrong.
    assert_in_range(client_int(&seen, path) + 8, 0, 3);
    assert_true(json_is_integer(client_get(&seen, path)));
    released_close(&old);
    crowd_free(&crowd);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_120_come_from_one_address_and_all_come_back_at_once),
        cmocka_unit_test(test_the_released_client_plays_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
