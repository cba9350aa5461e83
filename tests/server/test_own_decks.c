// Uploaded and installed decks, on the real program.
#include "deck/deck.h"
#include "server/wire.h"

#include <string.h>
#include <sys/stat.h>

static const char *deck_of(int cards, const char *word) {
    static Bytes csv;
    bytes_clear(&csv);
    for (int card = 0; card < cards; card++)
        for (int term = 0; term < TERMS_PER_FACE; term++)
            bytes_printf(&csv, "%s %d.%d%c", word, card, term,
                         term < TERMS_PER_FACE - 1 ? ';' : '\n');
    return csv.data;
}

static HttpResponse deck_request(int port, const char *code, int identity, const char *query,
                                 const char *body) {
    char path[64];
    snprintf(path, sizeof path, "/r/%s/deck%s", code, query);
    return http_request(port, body ? "POST" : "GET", path, bearer(identity), body);
}

static void seat_three(Client players[3], int port, const char *code) {
    for (int i = 0; i < 3; i++) {
        players[i] = client_open(port, code, i + 1);
        assert_string_equal(client_command(&players[i], "{'type':'join','name':'P%d'}", i), "ok");
    }
}

static void assert_first_term(Client players[3], const char *word) {
    assert_string_equal(client_command(&players[0], "{'type':'start'}"), "ok");
    assert_contains(json_string_value(client_get(&players[0], "table.holder.0.terms.*.0")), word);
    for (int i = 0; i < 3; i++)
        client_close(&players[i]);
}

static void test_only_the_hosts_good_deck_replaces_the_one_in_use(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    int port = server.port;
    RoomCode room = room_create(port);
    Client players[3];
    seat_three(players, port, room.text);

    assert_int_equal(deck_request(port, room.text, 1, "?mixed=1", deck_of(1, "lone")).status, 201);
    HttpResponse good = deck_request(port, room.text, 1, "", deck_of(12, "kept"));
    assert_int_equal(good.status, 201);
    assert_contains(good.body, "\"faceCount\":12");
    assert_null(strstr(good.body, "kept"));

    assert_contains(deck_request(port, room.text, 1, "", deck_of(11, "few")).body, "need 1 more");
    assert_contains(deck_request(port, room.text, 1, "", "1,2,3,4,5,6,7\na,b\n").body, "\"row\":2");
    assert_contains(deck_request(port, room.text, 1, "", "").body, "deck_empty");
    assert_int_equal(deck_request(port, room.text, 2, "", deck_of(12, "guest")).status, 403);
    assert_int_equal(deck_request(port, room.text, 9, "", NULL).status, 403);
    assert_int_equal(deck_request(port, "BBBBBB", 1, "", deck_of(12, "lost")).status, 404);
    assert_contains(deck_request(port, room.text, 1, "", NULL).body, "\"kept 11.6\"");
    assert_first_term(players, "kept");
    assert_contains(deck_request(port, room.text, 1, "", deck_of(12, "late")).body, "wrong_phase");
    server_stop(&server);
}

static void test_an_operator_installs_a_folder_of_decks(void **state) {
    (void)state;
    const char *folder = scratch_path("decks");
    mkdir(folder, 0700);
    char path[256];
    snprintf(path, sizeof path, "%s/Class 4b.csv", folder);
    rename(scratch_file("bad", "a,b,c,d,e,f,g\nh,i,j,k,l,m,n\no,p,q\n"), path);
    Outcome refused =
        run_kritzel(NULL, ARGS("--bind", "127.0.0.1", "--port", "0", "--decks", folder));
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "Class 4b.csv: row 3: found 3 terms");

    rename(scratch_file("good", deck_of(12, "school")), path);
    TestServer server = server_start(ARGS("--decks", folder));
    assert_contains(http_get(server.port, "/api/decks").body, "\"name\":\"Class 4b\"");
    assert_contains(http_get(server.port, "/api/decks/file%3AClass%204b").body, "school 0.0");
    Client players[3];
    seat_three(players, server.port, room_create(server.port).text);
    assert_string_equal(client_command(&players[0], "{'type':'configure','deck':'file:5a'}"),
                        "no_such_deck");
    assert_string_equal(client_command(&players[0], "{'type':'configure','deck':'file:Class 4b'}"),
                        "ok");
    assert_first_term(players, "school");
    server_stop(&server);
}

static const char *list_of(int count) {
    static Bytes text;
    bytes_clear(&text);
    bytes_add_text(&text, "Week 3:\r\n");
    for (int i = 1; i <= count; i++)
        bytes_printf(&text, "%d. thing %d\r\n", i, i);
    return text.data;
}

static void test_a_plain_list_is_uploaded_installed_and_shown(void **state) {
    (void)state;
    const char *folder = scratch_path("lists");
    mkdir(folder, 0700);
    char path[256];
    snprintf(path, sizeof path, "%s/Week 3.txt", folder);
    rename(scratch_file("list", list_of(25)), path);
    Outcome shown = run_kritzel(NULL, ARGS("deck", "show", path));
    assert_int_equal(shown.status, 0);
    assert_contains(shown.out, ",,thing 22,thing 23,thing 24,thing 25,thing 1,");
    assert_contains(shown.err, "\"Week 3:\" is taken for a heading");

    TestServer server = server_start(ARGS("--decks", folder));
    assert_contains(http_get(server.port, "/api/decks").body, "\"termCount\":25");
    Client players[3];
    seat_three(players, server.port, room_create(server.port).text);
    assert_string_equal(client_command(&players[0], "{'type':'configure','deck':'file:Week 3'}"),
                        "ok");
    assert_first_term(players, "thing");

    RoomCode room = room_create(server.port);
    seat_three(players, server.port, room.text);
    assert_int_equal(deck_request(server.port, room.text, 1, "", list_of(21)).status, 201);
    assert_first_term(players, "thing");
    server_stop(&server);
}

static void test_a_draft_has_all_its_problems_and_can_be_sent_back_mended(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    HttpResponse faulty = http_request(server.port, "POST", "/api/drafts", "",
                                       "Hund\tdog\nKuh\t\nMaus\tmouse\n\tcat\n");
    assert_int_equal(faulty.status, 200);
    assert_contains(faulty.body, "\"problemCount\":2");
    assert_null(strstr(faulty.body, "\"file\""));
    HttpResponse mended = http_request(
        server.port, "POST", "/api/drafts?as=edited", "",
        "{\"isList\":true,\"columns\":[\"\",\"\"],\"rows\":[{\"cells\":[\"Kuh\",\"cow\"]}]}");
    assert_contains(mended.body, "\"problemCount\":0");
    assert_contains(mended.body, "Kuh,cow");
    assert_int_equal(http_request(server.port, "POST", "/api/drafts?as=edited", "", "[").status,
                     400);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_the_hosts_good_deck_replaces_the_one_in_use),
        cmocka_unit_test(test_an_operator_installs_a_folder_of_decks),
        cmocka_unit_test(test_a_plain_list_is_uploaded_installed_and_shown),
        cmocka_unit_test(test_a_draft_has_all_its_problems_and_can_be_sent_back_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
