// Every journal format that was ever released opens whole. A fixture is a data file as that version
// wrote it, and beside it what that version answered. Fixtures never change.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/released_client.h"
#include "server/stored.h"
#include "server/wire.h"
#include "store/store.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FIXTURES KRITZEL_SOURCE_DIR "/tests/fixtures/"

static const char *text_of(const json_t *value) {
    return value ? json_dumps(value, JSON_ENCODE_ANY) : "missing";
}

static size_t index_of(const json_t *array, const json_t *value) {
    size_t at = 0;
    while (at < json_array_size(array) && !json_equal(json_array_get(array, at), value))
        at++;
    return at;
}

// Answers may have gained fields since.
static void assert_holds(json_t *now, json_t *then, const char *name) {
    const char *key;
    json_t *value;
    if (json_is_object(then)) {
        json_object_foreach(then, key, value) assert_holds(json_object_get(now, key), value, key);
    } else if (json_is_array(then)) {
        // `may` is a set, which has gained the newer commands.
        bool is_set = strcmp(name, "may") == 0;
        if (!json_is_array(now) || (!is_set && json_array_size(now) != json_array_size(then)))
            fail_msg("%s was %s and is %s", name, text_of(then), text_of(now));
        for (size_t i = 0; i < json_array_size(then); i++) {
            size_t at = is_set ? index_of(now, json_array_get(then, i)) : i;
            assert_holds(json_array_get(now, at), json_array_get(then, i), name);
        }
    } else if (json_is_number(then) && json_is_number(now)
                   ? json_number_value(now) != json_number_value(then)
                   : !json_equal(now, then)) {
        fail_msg("%s was %s and is %s", name, text_of(then), text_of(now));
    }
}

static void assert_holds_format_1(const char *journal) {
    TestServer server = server_start_on(journal, NULL);
    int rooms = 0;
    for (const char *line = file_text(FIXTURES "format-1.jsonl"); *line;
         line = strchr(line, '\n') + 1, rooms++) {
        json_t *then = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        Client old = {.view = json_object_get(then, "view")};
        Client client =
            client_open(server.port, json_string_value(client_get(&old, "table.code")), 1);
        assert_holds(client.view, old.view, "view");
        assert_int_equal(client.sheets[2].size,
                         json_integer_value(json_object_get(then, "inkBytes")));
        client_close(&client);
        json_decref(then);
    }
    assert_int_equal(rooms, 3);
    server_stop(&server);
}

static void test_format_1_opens_whole(void **state) {
    (void)state;
    const char *file = stored_fixture("format-1.db");
    assert_holds_format_1(file);
}

static void test_format_1_is_whole_in_postgresql_and_back_in_a_file(void **state) {
    (void)state;
    const char *file = stored_fixture("format-1.db");
    const char *database = database_new("");
    const char *new_file = scratch_path("new.db");
    assert_int_equal(run_kritzel(NULL, ARGS("copy", file, database)).status, 0);
    assert_int_equal(run_kritzel(NULL, ARGS("copy", database, new_file)).status, 0);
    assert_holds_format_1(database);
    assert_holds_format_1(new_file);
}

static const char *released_database(void) {
    const char *database = database_new("");
    PGconn *session = PQconnectdb(database);
    PGresult *result = PQexec(session, file_text(FIXTURES "released.sql"));
    assert_int_equal(PQresultStatus(result), PGRES_COMMAND_OK);
    PQclear(result);
    sql(session, "UPDATE kritzel.rooms SET touched = %lld", (long long)time(NULL));
    PQfinish(session);
    return database;
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

// The sockets stay open, as they did when the answers were taken.
static void assert_released_answers(int port) {
    ReleasedClient clients[21];
    int sockets = 0;
    int galleries = 0;
    for (const char *line = file_text(FIXTURES "released.jsonl"); *line;
         line = strchr(line, '\n') + 1) {
        json_t *then = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
        json_t *answer = json_object_get(then, "answer");
        const char *path = text_in(then, "path");
        int identity = (int)json_integer_value(json_object_get(then, "identity"));
        if (strstr(path, "/ws")) {
            assert_in_range(sockets, 0, COUNT_OF(clients) - 1);
            ReleasedClient *client = &clients[sockets++];
            *client = released_open(port, path, identity);
            assert_string_equal(client->closed, text_in(then, "closed"));
            assert_string_equal(client->ink, text_in(then, "ink"));
            if (answer)
                assert_holds(client->view, answer, path);
        } else {
            json_t *now = released_get(port, path, identity);
            assert_holds(now, answer, path);
            json_decref(now);
            galleries++;
        }
        json_decref(then);
    }
    assert_int_equal(sockets, COUNT_OF(clients));
    assert_int_equal(galleries, 20);
    while (sockets)
        released_close(&clients[--sockets]);
}

#define IN_PLAY "VRBQWD"

static void play_the_round_on(TestServer *server) {
    ReleasedClient players[3];
    for (int i = 0; i < 3; i++)
        players[i] = released_open(server->port, "/r/" IN_PLAY "/ws", i + 1);
    released_play_to_end(players, 3);
    char path[96];
    snprintf(path, sizeof path, "/r/" IN_PLAY "/g/%s/record",
             text_in(json_object_get(players[0].view, "table"), "key"));
    for (int i = 0; i < 3; i++)
        released_close(&players[i]);
    server_kill(server);
    server_restart(server);

    // Round 2 was in play: what was drawn, hidden and guessed in it before the upgrade counts.
    Client record = {.view = released_get(server->port, path, 1)};
    assert_int_equal(json_array_size(client_get(&record, "rounds")), 4);
    assert_string_equal(text_in(client_get(&record, "rounds.1.piles.2"), "ink"), "2AJABAA=");
    assert_true(json_is_true(client_get(&record, "rounds.1.piles.1.hidden")));
    assert_string_equal(text_in(client_get(&record, "rounds.1.piles.1.guesses.0"), "verdict"),
                        "right");
    assert_int_equal(client_int(&record, "audience.0.points"), 1);
    assert_string_equal(text_in(client_get(&record, "rounds.3.piles.2"), "ink"), "2ABABAA=");
    assert_contains(json_string_value(client_get(&record, "rounds.3.holder.0.terms.*.0")), "own ");
    assert_true(json_is_true(client_get(&record, "you.host")));
    snprintf(path, sizeof path, "/c/%s/rounds", text_in(client_get(&record, "challenge"), "id"));
    assert_contains(http_get(server->port, path).body, "2AJABAA=");
    json_decref(record.view);
}

static void assert_released_journal_is_whole(const char *journal) {
    TestServer server = server_start_on(journal, NULL);
    assert_released_answers(server.port);
    // The aborted game is gone, and the own deck is stored once.
    assert_int_equal(stored_number(journal, "SELECT count(*) FROM entries WHERE room = '" IN_PLAY
                                            "' AND stream IN (2, -1)"),
                     1);
    play_the_round_on(&server);
    server_stop(&server);
    assert_null(strstr(file_text(server.log), "damaged"));
}

static void test_a_released_file_is_upgraded_and_plays_on(void **state) {
    (void)state;
    assert_released_journal_is_whole(stored_fixture("released.db"));
}

static void test_a_released_database_is_upgraded_and_plays_on(void **state) {
    (void)state;
    assert_released_journal_is_whole(released_database());
}

static void test_copy_and_backup_leave_a_released_journal_as_it_is(void **state) {
    (void)state;
    const char *file = stored_fixture("released.db");
    const char *database = released_database();
    const char *backup = scratch_path("backup.db");
    const char *copy = scratch_path("copy.db");
    Bytes before = {0};
    bytes_add_file(&before, file, SIZE_MAX);
    assert_int_equal(run_kritzel(NULL, ARGS("backup", backup, "--data", file)).status, 0);
    assert_contains(run_kritzel(NULL, ARGS("copy", database, copy)).out, "3 copied");
    assert_contains(run_kritzel(NULL, ARGS("copy", file, copy)).out, "3 already there");
    assert_int_equal(file_size(file, "") + file_size(file, "-wal"), before.size);
    assert_memory_equal(file_text(file), before.data, before.size);
    bytes_free(&before);
    assert_int_equal(stored_number(database, "TABLE format"), 1);
    assert_int_equal(stored_number(backup, "PRAGMA user_version"), 1);
    assert_released_journal_is_whole(copy);
    assert_released_journal_is_whole(backup);
}

// Format 1 kept nothing of a room apart from its games, and --keep-days could take the last one.
static void test_a_released_room_without_games_is_an_empty_lobby(void **state) {
    (void)state;
    const char *file = stored_fixture("released.db");
    stored(file, "DELETE FROM entries; DELETE FROM games");
    TestServer server = server_start_on(file, NULL);
    Client client = client_open(server.port, IN_PLAY, 1);
    assert_string_equal(client.close_reason, "");
    assert_string_equal(client_command(&client, "{'type':'join','name':'Mia'}"), "ok");
    client_close(&client);
    server_stop(&server);
}

enum { TWINS = 110, ROOMS = 3 + 2 * TWINS };

// Adds twins of the two small rooms, so that the upgrade takes several transactions.
static void add_twins(const char *journal) {
    static const char *const tables[][3] = {{"rooms", "code", "epoch, seq, touched"},
                                            {"games", "room", "game, key, finished"},
                                            {"entries", "room", "game, seq, records"}};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        const char *table = tables[i][0];
        const char *code = tables[i][1];
        stored(journal,
               "WITH RECURSIVE twin (n) AS (SELECT 101 UNION SELECT n + 1 FROM twin WHERE n < 100 "
               "+ %d)"
               " INSERT INTO %s (%s, %s) SELECT substr(%s, 1, 3) || n, %s FROM %s, twin"
               " WHERE %s <> '" IN_PLAY "'",
               TWINS, table, code, tables[i][2], code, tables[i][2], table, code);
    }
}

static long rooms_upgraded(const char *journal) {
    return stored_number(journal, "SELECT count(*) FROM rooms WHERE game <> -1");
}

static void kill_while_upgrading(const char *journal) {
    add_twins(journal);
    TestServer server = {.data = journal, .out = scratch_path("out"), .log = scratch_path("log")};
    const char *format = store_is_shared(journal) ? "TABLE format" : "PRAGMA user_version";
    // First around the change of the tables, then after each transaction of rooms.
    for (int delay_ms = 5; stored_number(journal, "%s", format) == 1;
         delay_ms += delay_ms / 4 + 1) {
        server_launch(&server);
        sleep_ms(delay_ms);
        server_kill(&server);
    }
    int kills_halfway = 0;
    for (long done = rooms_upgraded(journal); done < ROOMS; done = rooms_upgraded(journal)) {
        kills_halfway += done > 0;
        server_launch(&server);
        AWAIT(rooms_upgraded(journal) > done);
        server_kill(&server);
    }
    assert_true(kills_halfway > 0);

    // Every entry and game is there once for its room, and once for each twin.
    assert_int_equal(
        stored_number(
            journal,
            "SELECT count(*) FROM (SELECT 1 FROM entries WHERE room <> '" IN_PLAY
            "' GROUP BY substr(room, 1, 3), stream, seq, records HAVING count(*) <> %d) AS odd",
            TWINS + 1),
        0);
    assert_int_equal(stored_number(journal, "SELECT count(key) FROM games"), 4 + 2 * TWINS);
    assert_released_journal_is_whole(journal);
}

static void test_kills_during_the_upgrade_of_a_file_lose_nothing(void **state) {
    (void)state;
    kill_while_upgrading(stored_fixture("released.db"));
}

static void test_kills_during_the_upgrade_of_a_database_lose_nothing(void **state) {
    (void)state;
    kill_while_upgrading(released_database());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_format_1_opens_whole),
        cmocka_unit_test(test_format_1_is_whole_in_postgresql_and_back_in_a_file),
        cmocka_unit_test(test_a_released_file_is_upgraded_and_plays_on),
        cmocka_unit_test(test_a_released_database_is_upgraded_and_plays_on),
        cmocka_unit_test(test_copy_and_backup_leave_a_released_journal_as_it_is),
        cmocka_unit_test(test_a_released_room_without_games_is_an_empty_lobby),
        cmocka_unit_test(test_kills_during_the_upgrade_of_a_file_lose_nothing),
        cmocka_unit_test(test_kills_during_the_upgrade_of_a_database_lose_nothing),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
