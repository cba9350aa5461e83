// The journal's file, on the real program: whose it is, what survives, and a failing disk.
#include "server/wire.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")

static void sql(const char *path, const char *statements) {
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

static void close_all(Client *clients, int count) {
    for (int i = 0; i < count; i++)
        client_close(&clients[i]);
}

static void assert_refused_untouched(const char *path, const char *cause) {
    Bytes before = {0};
    Bytes after = {0};
    bytes_add_file(&before, path, SIZE_MAX);
    Outcome outcome = run_kritzel(NULL, ARGS("--bind", "127.0.0.1", "--port", "0", "--data", path));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, path);
    assert_contains(outcome.err, cause);
    bytes_add_file(&after, path, SIZE_MAX);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    bytes_free(&before);
    bytes_free(&after);
}

static void test_a_foreign_newer_or_busy_file_is_refused_untouched(void **state) {
    (void)state;
    assert_refused_untouched(scratch_file("notes.txt", "Dear diary\n"), "not a Kritzel journal");
    const char *other = scratch_path("other.db");
    sql(other, "CREATE TABLE rooms (name)");
    assert_refused_untouched(other, "not a Kritzel journal");

    TestServer server = server_start(NULL);
    assert_refused_untouched(server.data, "another server has it open");
    server_stop(&server);
    sql(server.data, "PRAGMA user_version = 99");
    assert_refused_untouched(server.data, "a newer Kritzel wrote it (format 99");
}

static void assert_owner_only(const char *folder, const char *name) {
    char path[512];
    snprintf(path, sizeof path, "%s%s", folder, name);
    struct stat info;
    AWAIT(stat(path, &info) == 0); // the log comes with the first write
    assert_int_equal(info.st_mode & 077, 0);
}

static void test_the_default_journal_is_made_for_its_owner_alone(void **state) {
    (void)state;
    const char *home = scratch_path("data");
    const char *out = scratch_path("out");
    setenv("XDG_DATA_HOME", home, true);
    pid_t pid =
        spawn(ARGS(KRITZEL_BINARY_DIR "/kritzel", "--bind=127.0.0.1", "--port=0"), NULL, out, out);
    AWAIT(strstr(file_text(out), "Ctrl-C"));
    assert_owner_only(home, "/kritzel/kritzel.db");
    assert_owner_only(home, "/kritzel/kritzel.db-wal");
    kill(pid, SIGTERM);
    assert_int_equal(await_exit(pid), 0);
}

static void test_a_backup_of_a_live_journal_plays_on(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    RoomCode room = room_create(server.port);
    Client players[3];
    clients_deal(players, 3, server.port, room.text);
    OK(&players[0], "{'type':'guess','seat':1,'number':4}");
    const char *copy = scratch_path("copy.db");
    assert_int_equal(run_kritzel(NULL, ARGS("backup", copy, "--data", server.data)).status, 0);
    assert_contains(run_kritzel(NULL, ARGS("backup", "--data", server.data, copy)).err,
                    "File exists");
    assert_owner_only(copy, "");
    OK(&players[1], "{'type':'finish','stars':2}");
    close_all(players, 3);
    server_stop(&server);

    server.data = copy;
    server_restart(&server);
    Client back = client_open(server.port, room.text, 1);
    assert_int_equal(client_int(&back, "you.guesses.0.number"), 4);
    assert_true(json_is_false(client_get(&back, "table.seats.1.finished")));
    client_close(&back);
    server_stop(&server);
}

static void test_one_damaged_room_leaves_the_others_alone(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    RoomCode rooms[2] = {room_create(server.port), room_create(server.port)};
    Client players[3];
    for (int i = 0; i < 2; i++) {
        clients_deal(players, 3, server.port, rooms[i].text);
        close_all(players, 3);
    }
    server_stop(&server);
    char damage[128];
    snprintf(damage, sizeof damage,
             "UPDATE entries SET records = substr(records, 9) WHERE room = '%s' AND seq = 3",
             rooms[0].text);
    sql(server.data, damage);

    server_restart(&server);
    players[0] = client_open(server.port, rooms[0].text, 1);
    assert_string_equal(players[0].close_reason, "room_damaged");
    assert_contains(file_text(server.log), rooms[0].text);
    players[1] = client_open(server.port, rooms[1].text, 1);
    OK(&players[1], "{'type':'finish','stars':2}");
    close_all(players, 2);
    server_stop(&server);
}

static void limit_file_size(const TestServer *server, rlim_t bytes) {
    assert_int_equal(
        prlimit(server->pid, RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}, NULL), 0);
}

static void test_a_full_disk_pauses_the_table_until_it_has_room_again(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    RoomCode room = room_create(server.port);
    Client players[3];
    clients_deal(players, 3, server.port, room.text);
    limit_file_size(&server, 1024);
    char guess[96];
    snprintf(guess, sizeof guess,
             "{\"type\":\"guess\",\"n\":9,\"step\":%d,\"seat\":1,\"number\":4}",
             client_int(&players[0], "table.step"));
    client_send_text(&players[0], guess);
    for (int i = 0; i < 3; i++)
        READ_UNTIL(&players[i], json_is_true(json_object_get(players[i].other, "failing")));
    assert_true(client_int(&players[0], "you.ack") < 9);
    assert_string_equal(client_command(&players[1], "{'type':'finish','stars':2}"), "paused");
    assert_int_equal(http_get(server.port, "/healthz").status, 503);
    assert_int_equal(http_request(server.port, "POST", "/api/rooms", "", "").status, 503);

    limit_file_size(&server, RLIM_INFINITY);
    READ_UNTIL(&players[0], client_int(&players[0], "you.ack") == 9);
    OK(&players[1], "{'type':'finish','stars':2}");
    assert_int_equal(http_get(server.port, "/healthz").status, 200);
    close_all(players, 3);
    server_kill(&server);
    server_restart(&server);
    players[0] = client_open(server.port, room.text, 1);
    assert_int_equal(client_int(&players[0], "you.guesses.0.number"), 4);
    client_close(&players[0]);
    server_stop(&server);
}

static void test_downtime_counts_against_no_deadline(void **state) {
    (void)state;
    TestServer server = server_start(ARGS("--clock-rate", "100"));
    RoomCode room = room_create(server.port);
    Client players[3] = {client_open(server.port, room.text, 1)};
    OK(&players[0], "{'type':'join','name':'Host'}");
    OK(&players[0], "{'type':'configure','timeLimitS':1800}");
    for (int i = 1; i < 3; i++) {
        players[i] = client_open(server.port, room.text, i + 1);
        OK(&players[i], "{'type':'join','name':'P%d'}", i);
    }
    OK(&players[0], "{'type':'start'}");
    for (int i = 2; i >= 0; i--) {
        READ_UNTIL(&players[i], client_in_phase(&players[i], "preview"));
        OK(&players[i], "{'type':'ready','on':true}");
    }
    server_kill(&server);
    sleep_ms(100);
    server_restart(&server);
    Client watcher = client_open(server.port, room.text, 9);
    assert_int_equal(client_int(&watcher, "table.timeLeftMs"), 1800 * 1000);
    client_close(&watcher);
    close_all(players, 3);
    server_stop(&server);
}

// Plays one round and ends the game. Leaves the path that deletes it.
static void finish_game(int port, const char *code, char path[96]) {
    Client players[3];
    clients_deal(players, 3, port, code);
    for (int i = 2; i >= 0; i--)
        OK(&players[i], "{'type':'finish','stars':0}");
    OK(&players[0], "{'type':'end'}");
    snprintf(path, 96, "/r/%s/g/%s/delete", code,
             json_string_value(client_get(&players[0], "table.key")));
    close_all(players, 3);
}

static void test_a_game_stays_until_its_host_deletes_it_or_it_expires(void **state) {
    (void)state;
    TestServer server = server_start(ARGS("--keep-days", "30"));
    RoomCode rooms[2] = {room_create(server.port), room_create(server.port)};
    char paths[2][96];
    for (int i = 0; i < 2; i++)
        finish_game(server.port, rooms[i].text, paths[i]);
    assert_int_equal(http_request(server.port, "POST", paths[0], bearer(2), "").status, 403);
    assert_int_equal(http_request(server.port, "POST", paths[0], bearer(1), "").status, 201);
    assert_int_equal(http_request(server.port, "POST", paths[0], bearer(1), "").status, 404);
    Client host = client_open(server.port, rooms[0].text, 1);
    assert_true(client_in_phase(&host, "lobby"));
    client_close(&host);

    assert_int_equal(http_request(server.port, "POST", paths[1], bearer(2), "").status, 403);
    server_stop(&server);
    sql(server.data, "UPDATE games SET finished = finished - 31 * 86400");
    server_restart(&server);
    AWAIT(http_request(server.port, "POST", paths[1], bearer(2), "").status == 404);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_foreign_newer_or_busy_file_is_refused_untouched),
        cmocka_unit_test(test_the_default_journal_is_made_for_its_owner_alone),
        cmocka_unit_test(test_a_backup_of_a_live_journal_plays_on),
        cmocka_unit_test(test_one_damaged_room_leaves_the_others_alone),
        cmocka_unit_test(test_a_full_disk_pauses_the_table_until_it_has_room_again),
        cmocka_unit_test(test_downtime_counts_against_no_deadline),
        cmocka_unit_test(test_a_game_stays_until_its_host_deletes_it_or_it_expires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
