// kritzel copy, between real files and databases.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/jobs.h"
#include "server/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Outcome copy(const char *from, const char *to) {
    return run_kritzel(NULL, ARGS("copy", from, to));
}

static void describe(Store *store, const char *code, Bytes *text) {
    assert_int_equal(run(store, job_new(JOB_EXPORT, code)), STORE_OK);
    bytes_printf(text, "%s %d %d\n", code, (int)last->history.seq, (int)last->time_s);
    for (const Entry *entry = last->history.entries;
         entry < last->history.entries + last->history.entry_count; entry++)
        bytes_printf(text, "%d %d %s %d %s", (int)entry->seq, entry->stream, entry->key,
                     (int)entry->finished_s, entry->records.data);
}

static void assert_same(const char *from, const char *to, const char *const *codes) {
    Bytes texts[2] = {0};
    for (int side = 0; side < 2; side++) {
        Store *store = must_open(side ? to : from);
        for (int i = 0; codes[i]; i++)
            describe(store, codes[i], &texts[side]);
        store->close(store);
    }
    assert_string_equal(texts[1].data, texts[0].data);
    bytes_free(&texts[0]);
    bytes_free(&texts[1]);
}

// Appends to the room, a day later.
static void play_on(const char *journal, const char *code, Entry entry, const char *records) {
    Store *store = must_open(journal);
    today_s += DAY_S;
    assert_int_equal(run(store, load_job(JOB_LOAD, code)), STORE_OK);
    assert_int_equal(run(store, write_job(code, last->load.epoch, entry, records)), STORE_OK);
    store->close(store);
}

#define ALL_ROOMS ARGS("BBBBBB", "DDDDDD", "FFFFFF")

static void fill(const char *journal) {
    Store *store = must_open(journal);
    today_s += DAY_S;
    two_games(store, "BBBBBB");
    two_games(store, "DDDDDD");
    assert_int_equal(run(store, job_new(JOB_CREATE, "FFFFFF")), STORE_OK);
    store->close(store);
    play_on(journal, "BBBBBB", (Entry){4, .stream = 1}, "heart\n");
}

static void copy_and_keep_up(const char *from, const char *to) {
    fill(from);
    Outcome first = copy(from, to);
    assert_int_equal(first.status, 0);
    assert_contains(first.out, "0 of 3 rooms\n");
    assert_contains(first.out, "3 copied, 0 already there, 0 not copied. New games: 4.");
    assert_same(from, to, ALL_ROOMS);
    assert_contains(copy(from, to).out, "0 copied, 3 already there");

    play_on(from, "BBBBBB", (Entry){5, 2, .key = "second"}, "end\n");
    play_on(from, "DDDDDD", (Entry){4, 2, .deletes = 1}, "delete\n");
    assert_contains(copy(from, to).out, "2 copied, 1 already there");
    assert_same(from, to, ALL_ROOMS);
}

static void test_a_file_is_copied_to_postgresql_and_kept_up(void **state) {
    (void)state;
    copy_and_keep_up(scratch_path("from.db"), database_new(""));
}

static void test_postgresql_is_copied_to_a_file_and_kept_up(void **state) {
    (void)state;
    copy_and_keep_up(database_new(""), scratch_path("to.db"));
}

static void test_what_was_played_in_the_target_is_never_overwritten(void **state) {
    (void)state;
    const char *file = scratch_path("from.db");
    const char *database = database_new("");
    fill(file);
    assert_int_equal(copy(file, database).status, 0);
    play_on(database, "BBBBBB", (Entry){5, .stream = 2}, "only there\n");
    play_on(database, "DDDDDD", (Entry){4, .stream = 2}, "there\n");
    play_on(file, "DDDDDD", (Entry){4, .stream = 2}, "here\n");
    play_on(file, "DDDDDD", (Entry){5, .stream = 2}, "and on\n");
    play_on(file, "FFFFFF", (Entry){1, 1, .opens = true}, "new\n");

    Outcome outcome = copy(file, database);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "room DDDDDD has another history");
    assert_contains(outcome.out, "1 copied, 1 already there, 1 not copied");
    Store *store = must_open(database);
    load(store, "BBBBBB", "two\nonly there\n");
    load(store, "DDDDDD", "two\nthere\n");
    load(store, "FFFFFF", "new\n");
    store->close(store);
}

static void test_a_room_whose_only_copied_game_was_deleted_is_still_that_room(void **state) {
    (void)state;
    const char *from = scratch_path("from.db");
    const char *to = scratch_path("to.db");
    fill(from);
    play_on(from, "FFFFFF", (Entry){1, 1, .opens = true, .key = KEY}, "only\n");
    assert_int_equal(copy(from, to).status, 0);
    play_on(from, "FFFFFF", (Entry){2, STREAM_ROOM, .deletes = 1},
            "{\"type\":\"delete\",\"game\":1}\n");
    assert_contains(copy(to, from).out, "0 copied, 3 already there");
    assert_contains(copy(from, to).out, "1 copied, 2 already there");
    assert_same(from, to, ALL_ROOMS);
}

static void test_a_game_that_expired_in_the_target_is_not_continued_headless(void **state) {
    (void)state;
    const char *from = scratch_path("from.db");
    const char *to = scratch_path("to.db");
    fill(from);
    assert_int_equal(copy(from, to).status, 0);
    today_s += INT64_C(8) * DAY_S;
    Store *store = must_open(to);
    sweep(store, 0);
    store->close(store);
    play_on(from, "DDDDDD", (Entry){4, 2, .key = "second"}, "end\n");
    assert_contains(copy(from, to).err, "room DDDDDD has another history");
}

static void test_a_copy_that_is_killed_within_a_room_goes_on_when_run_again(void **state) {
    (void)state;
    const char *file = scratch_path("from.db");
    const char *database = database_new("");
    fill(file);
    static char large[600 * 1024];
    memset(large, 'x', sizeof large - 1);
    for (int seq = 4; seq < 10; seq++)
        play_on(file, "DDDDDD", (Entry){seq, .stream = 2}, large);

    // An open transaction holds the place of a late entry, so the copy gets stuck there.
    Store *store = must_open(database);
    store->close(store);
    PGconn *admin = database_enter(database);
    sql(admin, "BEGIN; INSERT INTO kritzel.entries VALUES ('DDDDDD', 2, 7, '')");
    const char *out = scratch_path("out");
    pid_t pid = spawn(ARGS(kritzel_binary(), "copy", file, database), NULL, out, out);
    AWAIT(sql_number(admin, "SELECT count(*) FROM pg_locks WHERE NOT granted"));
    kill(pid, SIGKILL);
    await_exit(pid);
    sql(admin, "SELECT pg_terminate_backend(pid, 30000) FROM pg_locks WHERE NOT granted; ROLLBACK");
    assert_int_equal(sql_number(admin, "SELECT seq FROM kritzel.rooms WHERE code = 'DDDDDD'"), 0);
    assert_string_equal(sql(admin, "SELECT seq FROM kritzel.entries WHERE room = 'DDDDDD'"), "");
    PQfinish(admin);

    assert_contains(copy(file, database).out, "2 copied, 1 already there, 0 not copied");
    assert_same(file, database, ALL_ROOMS);
}

static void test_a_damaged_room_is_named_and_the_others_are_copied(void **state) {
    (void)state;
    const char *file = scratch_path("from.db");
    const char *database = database_new("");
    fill(file);
    play_on(file, "BBBBBB", (Entry){5, .stream = 2}, "\xff\n");
    Outcome outcome = copy(file, database);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "invalid byte sequence");
    assert_contains(outcome.err, "room BBBBBB could not be copied");
    assert_same(file, database, ARGS("DDDDDD", "FFFFFF"));
}

static void test_a_missing_source_is_refused_and_nothing_is_created(void **state) {
    (void)state;
    const char *missing = scratch_path("missing.db");
    const char *target = scratch_path("to.db");
    assert_contains(copy(missing, target).err, "No such file");
    assert_contains(copy(database_new(""), target).err, "holds no Kritzel journal");
    assert_int_equal(run_kritzel(NULL, ARGS("copy", missing)).status, 2);
    assert_int_not_equal(access(missing, F_OK), 0);
    assert_int_not_equal(access(target, F_OK), 0);
}

static void test_a_source_is_only_read_so_a_server_may_have_it_open(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    room_create(server.port);
    const char *target = scratch_path("to.db");
    assert_contains(copy(server.data, target).out, "1 copied");
    assert_contains(copy(target, server.data).err, "another server has it open");

    const char *backup = scratch_path("backup.db");
    assert_int_equal(run_kritzel(NULL, ARGS("backup", backup, "--data", server.data)).status, 0);
    server_stop(&server);
    struct stat before;
    struct stat after;
    chmod(backup, 0444);
    stat(backup, &before);
    assert_contains(copy(backup, target).out, "1 already there");
    stat(backup, &after);
    assert_int_equal(after.st_mode, before.st_mode);
    assert_memory_equal(&after.st_mtim, &before.st_mtim, sizeof before.st_mtim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_file_is_copied_to_postgresql_and_kept_up),
        cmocka_unit_test(test_postgresql_is_copied_to_a_file_and_kept_up),
        cmocka_unit_test(test_what_was_played_in_the_target_is_never_overwritten),
        cmocka_unit_test(test_a_room_whose_only_copied_game_was_deleted_is_still_that_room),
        cmocka_unit_test(test_a_game_that_expired_in_the_target_is_not_continued_headless),
        cmocka_unit_test(test_a_copy_that_is_killed_within_a_room_goes_on_when_run_again),
        cmocka_unit_test(test_a_damaged_room_is_named_and_the_others_are_copied),
        cmocka_unit_test(test_a_missing_source_is_refused_and_nothing_is_created),
        cmocka_unit_test(test_a_source_is_only_read_so_a_server_may_have_it_open),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}
