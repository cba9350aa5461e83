// Every journal format that was ever released opens whole. A fixture is a data file as that version
// wrote it, and beside it what the first player saw in each of its rooms. Fixtures never change.
#include "server/cluster.h"
#include "server/wire.h"

#include <sqlite3.h>
#include <string.h>

// Views may have gained fields since.
static void assert_holds(json_t *now, json_t *then, const char *name) {
    const char *key;
    json_t *value;
    if (json_is_object(then)) {
        json_object_foreach(then, key, value) assert_holds(json_object_get(now, key), value, key);
    } else if (json_is_array(then)) {
        assert_int_equal(json_array_size(now), json_array_size(then));
        for (size_t i = 0; i < json_array_size(then); i++)
            assert_holds(json_array_get(now, i), json_array_get(then, i), name);
    } else if (!json_equal(now, then)) {
        fail_msg("%s has changed", name);
    }
}

// The copy is made to look fresh, or its unfinished games would expire.
static void copy_fixture(const char *from, const char *to) {
    assert_int_equal(await_exit(spawn(ARGS("cp", from, to), NULL, "/dev/null", "/dev/null")), 0);
    sqlite3 *db;
    sqlite3_open(to, &db);
    assert_int_equal(
        sqlite3_exec(db, "UPDATE rooms SET touched = strftime('%s')", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

static void assert_holds_format_1(const char *journal) {
    TestServer server = server_start_on(journal, NULL);
    int rooms = 0;
    for (const char *line = file_text(KRITZEL_SOURCE_DIR "/tests/fixtures/format-1.jsonl"); *line;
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
    const char *file = scratch_path("old.db");
    copy_fixture(KRITZEL_SOURCE_DIR "/tests/fixtures/format-1.db", file);
    assert_holds_format_1(file);
}

static void test_format_1_is_whole_in_postgresql_and_back_in_a_file(void **state) {
    (void)state;
    const char *file = scratch_path("old.db");
    const char *database = database_new("");
    const char *new_file = scratch_path("new.db");
    copy_fixture(KRITZEL_SOURCE_DIR "/tests/fixtures/format-1.db", file);
    assert_int_equal(run_kritzel(NULL, ARGS("copy", file, database)).status, 0);
    assert_int_equal(run_kritzel(NULL, ARGS("copy", database, new_file)).status, 0);
    assert_holds_format_1(database);
    assert_holds_format_1(new_file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_format_1_opens_whole),
        cmocka_unit_test(test_format_1_is_whole_in_postgresql_and_back_in_a_file),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
