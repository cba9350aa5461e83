// The store's contract.
#include "base/memory.h"
#include "server/process.h"
#include "store/store.h"

#include <string.h>

#define KEY "0123456789abcdef0123456789abcdef"

static Store *store;
static const char *where;
static int64_t today_s;
static Job *last;

static void reopen(void) {
    if (store)
        store->close(store);
    Bytes error = {0};
    store = store_open(where, STORE_MAY_BE_NEW, &error);
    if (!store)
        fail_msg("%s", error.data);
}

static int open_sqlite(void **state) {
    (void)state;
    where = scratch_path("journal.db");
    reopen();
    return 0;
}

static int close_store(void **state) {
    (void)state;
    job_free(last);
    store->close(store);
    last = NULL;
    store = NULL;
    return 0;
}

static StoreStatus run(Job *job) {
    job_free(last);
    last = job;
    job->time_s = today_s;
    store->run(store, job);
    return job->status;
}

static Job *write_job(const char *code, int64_t epoch, Entry entry, const char *records) {
    Job *job = job_new(JOB_WRITE, code);
    job->epoch = epoch;
    job->entries = must_grow(NULL, job->entry_count++, sizeof entry);
    bytes_add_text(&entry.records, records);
    job->entries[0] = entry;
    return job;
}

// Returns the epoch.
static int64_t load(const char *code, const char *expected) {
    assert_int_equal(run(job_new(JOB_LOAD, code)), STORE_OK);
    assert_string_equal(last->records.data ? last->records.data : "", expected);
    return last->epoch;
}

static StoreStatus read_game(const char *code, const char *key) {
    Job *job = job_new(JOB_READ_GAME, code);
    snprintf(job->key, sizeof job->key, "%s", key);
    return run(job);
}

static void expire(int days_later, int keep_days) {
    today_s += (int64_t)days_later * DAY_S;
    Job *job = job_new(JOB_EXPIRE, "");
    job->keep_days = keep_days;
    assert_int_equal(run(job), STORE_OK);
}

// A finished game 1, and the lobby of game 2. Returns the epoch.
static int64_t two_games(const char *code) {
    assert_int_equal(run(job_new(JOB_CREATE, code)), STORE_OK);
    int64_t epoch = load(code, "");
    assert_int_equal(run(write_job(code, epoch, (Entry){1, 1, .opens = true}, "o'ne\\\n")),
                     STORE_OK);
    assert_int_equal(run(write_job(code, epoch, (Entry){2, 1, .key = KEY}, "Ende ü\n")), STORE_OK);
    assert_int_equal(run(write_job(code, epoch, (Entry){3, 2, .opens = true}, "two\n")), STORE_OK);
    return epoch;
}

static void test_a_room_loads_from_its_latest_game_after_reopening(void **state) {
    (void)state;
    two_games("BBBBBB");
    reopen();
    assert_int_equal(run(job_new(JOB_CREATE, "BBBBBB")), STORE_CONFLICT);
    assert_int_equal(run(job_new(JOB_FIND, "BBBBBB")), STORE_OK);
    assert_int_equal(run(job_new(JOB_FIND, "ZZZZZZ")), STORE_MISSING);
    assert_int_equal(run(job_new(JOB_LOAD, "ZZZZZZ")), STORE_MISSING);
    load("BBBBBB", "two\n");
    assert_int_equal(last->seq, 3);
    assert_int_equal(read_game("BBBBBB", "x' OR ''='"), STORE_MISSING);
    assert_int_equal(read_game("BBBBBB", KEY), STORE_OK);
    assert_string_equal(last->records.data, "o'ne\\\nEnde ü\n");
    assert_int_equal(last->finished_s, today_s);
}

static void test_a_write_counts_once_and_only_in_its_place(void **state) {
    (void)state;
    int64_t epoch = two_games("DDDDDD");
    for (int repeat = 0; repeat < 2; repeat++)
        assert_int_equal(run(write_job("DDDDDD", epoch, (Entry){4, .game = 2}, "four\n")),
                         STORE_OK);
    assert_int_equal(run(write_job("DDDDDD", epoch, (Entry){6, .game = 2}, "gap\n")),
                     STORE_CONFLICT);
    assert_int_equal(run(write_job("DDDDDD", epoch - 1, (Entry){5, .game = 2}, "old\n")),
                     STORE_CONFLICT);
    assert_int_not_equal(run(write_job("ZZZZZZ", epoch, (Entry){1, .game = 1}, "no\n")), STORE_OK);
    load("DDDDDD", "two\nfour\n");
}

static void test_one_refused_write_does_not_spoil_its_group(void **state) {
    (void)state;
    int64_t epoch = two_games("FFFFFF");
    int64_t other_epoch = two_games("GGGGGG");
    // A game that opens twice breaks a constraint, as a damaged page would.
    Job *bad = write_job("FFFFFF", epoch, (Entry){4, 2, .opens = true}, "bad\n");
    Job *good = bad->next = write_job("GGGGGG", other_epoch, (Entry){4, .game = 2}, "good\n");
    assert_int_equal(run(bad), STORE_FAILED);
    assert_int_equal(good->status, STORE_OK);
    job_free(good);
    load("FFFFFF", "two\n");
    load("GGGGGG", "two\ngood\n");
}

static void test_one_game_is_deleted_alone(void **state) {
    (void)state;
    int64_t epoch = two_games("HHHHHH");
    assert_int_equal(run(write_job("HHHHHH", epoch, (Entry){4, 2, .deletes = 1}, "gone\n")),
                     STORE_OK);
    assert_int_equal(read_game("HHHHHH", KEY), STORE_MISSING);
    load("HHHHHH", "two\ngone\n");
}

static void test_unfinished_games_go_after_seven_days_and_finished_ones_when_asked(void **state) {
    (void)state;
    two_games("JJJJJJ");
    assert_int_equal(run(job_new(JOB_CREATE, "LLLLLL")), STORE_OK);
    expire(7, 0);
    int64_t epoch = load("JJJJJJ", "two\n");
    assert_int_equal(run(job_new(JOB_FIND, "LLLLLL")), STORE_OK);

    today_s++;
    expire(0, 0);
    assert_int_equal(run(job_new(JOB_FIND, "LLLLLL")), STORE_MISSING);
    assert_int_equal(run(write_job("JJJJJJ", epoch, (Entry){4, .game = 2}, "late\n")),
                     STORE_CONFLICT);
    load("JJJJJJ", "o'ne\\\nEnde ü\n");

    expire(1000, 0);
    expire(0, 1008);
    assert_int_equal(read_game("JJJJJJ", KEY), STORE_OK);
    expire(0, 1007);
    assert_int_equal(run(job_new(JOB_FIND, "JJJJJJ")), STORE_MISSING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_room_loads_from_its_latest_game_after_reopening),
        cmocka_unit_test(test_a_write_counts_once_and_only_in_its_place),
        cmocka_unit_test(test_one_refused_write_does_not_spoil_its_group),
        cmocka_unit_test(test_one_game_is_deleted_alone),
        cmocka_unit_test(test_unfinished_games_go_after_seven_days_and_finished_ones_when_asked),
    };
    return cmocka_run_group_tests_name("sqlite", tests, open_sqlite, close_store);
}
