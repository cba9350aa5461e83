// Deleting from the SQLite file, on the real program: with little space, past damage, and for good.
#include "server/evening.h"
#include "server/stored.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096 };

#define UP_TO \
    "WITH RECURSIVE series (n) AS (SELECT 0 UNION SELECT n + 1 FROM series WHERE n + 1 < %d) "

static TestServer stopped_server(void) {
    TestServer server = server_start(NULL);
    server_stop(&server);
    return server;
}

static bool is_healthy_and_has_rooms(const TestServer *server, int at_most) {
    assert_int_equal(http_get(server->port, "/healthz").status, 200);
    return stored_number(server->data, "SELECT count(*) FROM rooms") <= at_most;
}

// The log may grow no larger than the file, so this game cannot go in one transaction.
static void test_the_sweep_takes_smaller_steps_when_space_is_short(void **state) {
    (void)state;
    TestServer server = stopped_server();
    stored(server.data,
           "INSERT INTO rooms VALUES ('BBBBBB', 1, 150, 0, 1);"
           "INSERT INTO games (room, game) VALUES ('BBBBBB', 1);" UP_TO
           "INSERT INTO entries SELECT 'BBBBBB', 1, n, hex(zeroblob(40000)) FROM series",
           150);
    char limit[32];
    snprintf(limit, sizeof limit, "--fsize=%ld", file_size(server.data, ""));
    server.runner = ARGS("prlimit", limit);
    server_restart(&server);
    AWAIT(is_healthy_and_has_rooms(&server, 0));
    assert_contains(file_text(server.log), "cannot write the journal");
    room_create(server.port);
    AWAIT(file_size(server.data, "") + file_size(server.data, "-wal") < 200000);
    server_stop(&server);
}

// Overwrites the page that holds the text.
static void damage(const char *path, const char *text) {
    long size = file_size(path, "");
    const char *content = file_text(path);
    const char *found = memmem(content, size, text, strlen(text));
    assert_non_null(found);
    static const char blank[PAGE_BYTES];
    int file = open(path, O_WRONLY);
    assert_int_equal(pwrite(file, blank, PAGE_BYTES, (found - content) / PAGE_BYTES * PAGE_BYTES),
                     PAGE_BYTES);
    close(file);
}

// The rows are so large that one page holds those of at most four rooms.
static void sweep_past_damage_at(const char *text) {
    TestServer server = stopped_server();
    stored(
        server.data,
        UP_TO
        "INSERT INTO rooms SELECT char(66 + n / 4, 66 + n %% 4) || 'BBBB', 1, 1, 0, 1 FROM series;"
        "INSERT INTO games (room, game, key, finished) SELECT code, 1, 'key of ' || code || "
        "hex(zeroblob(450)), NULL FROM "
        "rooms;"
        "INSERT INTO entries SELECT code, 1, 1, 'entry of ' || code || hex(zeroblob(1500)) FROM "
        "rooms;"
        "VACUUM",
        40);
    damage(server.data, text);
    server_restart(&server);
    // Twenty rooms lie behind the damage. A few stay, since SQLite would merge their pages with it.
    AWAIT(stored_number(server.data, "SELECT count(*) FROM rooms WHERE code > 'G'") < 10);
    assert_string_equal(stored(server.data, "SELECT code FROM rooms WHERE code < 'C'"), "");
    assert_false(is_healthy_and_has_rooms(&server, 0));
    assert_contains(file_text(server.log), "malformed");
    server_stop(&server);
}

static void test_the_sweep_goes_on_past_a_damaged_page(void **state) {
    (void)state;
    sweep_past_damage_at("entry of FBBBBB");
    sweep_past_damage_at("key of FBBBBB");
}

static void delete_without_trace(TestServer *server, const Evening *evening) {
    // It shows in the file's size. The gallery is cached by now, so nobody reads it.
    stored(server->data,
           "INSERT INTO entries SELECT '%s', 1, 0, 'private' || hex(zeroblob(500000))"
           " || 'private'; PRAGMA wal_checkpoint",
           evening->room.text);
    const char *key = strrchr(evening->gallery, '/') + 1;
    assert_true(file_has_trace(server->data, "private") && file_has_trace(server->data, key));
    assert_true(file_size(server->data, "") > 1000000);
    assert_int_equal(evening_ask(evening, 1, "POST delete"), 201);
    assert_false(file_has_trace(server->data, "private"));
    assert_false(file_has_trace(server->data, key));
    assert_in_range(file_size(server->data, "") + file_size(server->data, "-wal"), 1, 200000);
}

static void test_a_deleted_game_leaves_no_trace_and_the_file_shrinks(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    assert_int_equal(evening_ask(&evening, 1, "GET record"), 200);
    delete_without_trace(&server, &evening);
    evening_close(&evening);
    server_stop(&server);
}

static void test_so_does_one_in_an_upgraded_file(void **state) {
    (void)state;
    const char *file = stored_fixture("released.db");
    TestServer server = server_start_on(file, NULL);
    Evening evening = {server.port, .room = {"VRBQWD"}};
    snprintf(evening.gallery, sizeof evening.gallery, "/r/VRBQWD/g/%s",
             stored(file, "SELECT key FROM games WHERE room = 'VRBQWD' AND game = 1"));
    assert_int_equal(evening_ask(&evening, 1, "GET record"), 200);
    delete_without_trace(&server, &evening);
    server_stop(&server);
}

// A reader, such as a backup, keeps the log from being emptied.
static void test_a_trace_that_outlasts_a_crash_goes_at_the_next_start(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    Evening evening = evening_begin(server.port);
    evening_finish(&evening);
    const char *key = strrchr(evening.gallery, '/') + 1;
    sqlite3 *reader;
    sqlite3_open_v2(server.data, &reader, SQLITE_OPEN_READONLY, NULL);
    assert_int_equal(sqlite3_exec(reader, "BEGIN; SELECT * FROM rooms", NULL, NULL, NULL),
                     SQLITE_OK);
    assert_int_equal(evening_ask(&evening, 1, "POST delete"), 201);
    server_kill(&server);
    evening_close(&evening);
    sqlite3_close(reader);
    assert_true(file_has_trace(server.data, key));
    server_restart(&server);
    room_create(server.port);
    assert_false(file_has_trace(server.data, key));
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_sweep_takes_smaller_steps_when_space_is_short),
        cmocka_unit_test(test_the_sweep_goes_on_past_a_damaged_page),
        cmocka_unit_test(test_a_deleted_game_leaves_no_trace_and_the_file_shrinks),
        cmocka_unit_test(test_so_does_one_in_an_upgraded_file),
        cmocka_unit_test(test_a_trace_that_outlasts_a_crash_goes_at_the_next_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
