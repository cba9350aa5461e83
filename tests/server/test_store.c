// The store's contract, against both databases.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/jobs.h"

#include <string.h>

static Store *store;
static const char *where;

static void reopen(void) {
    if (store)
        store->close(store);
    store = must_open(where);
}

static int open_sqlite(void **state) {
    (void)state;
    where = scratch_path("journal.db");
    reopen();
    return 0;
}

static int close_sqlite(void **state) {
    (void)state;
    store->close(store);
    store = NULL;
    return 0;
}

static int open_postgres(void **state) {
    cluster_set_up(state);
    where = database_new("");
    reopen();
    return 0;
}

static int close_postgres(void **state) {
    store->close(store);
    return cluster_tear_down(state);
}

static void expire(int days_later, int keep_days) {
    today_s += (int64_t)days_later * DAY_S;
    sweep(store, keep_days);
}

static StoreStatus check(const char *code, int64_t epoch) {
    Job *job = job_new(JOB_CHECK, code);
    job->history.epoch = epoch;
    return run(store, job);
}

static void test_a_room_loads_from_its_current_game_after_reopening(void **state) {
    (void)state;
    two_games(store, "BBBBBB");
    reopen();
    assert_int_equal(run(store, job_new(JOB_CREATE, "BBBBBB")), STORE_CONFLICT);
    assert_int_equal(run(store, job_new(JOB_FIND, "BBBBBB")), STORE_OK);
    assert_int_equal(run(store, job_new(JOB_FIND, "ZZZZZZ")), STORE_MISSING);
    assert_int_equal(run(store, load_job(JOB_LOAD, "ZZZZZZ")), STORE_MISSING);
    load(store, "BBBBBB", "two\n");
    assert_int_equal(last->load.seq, 3);
    assert_int_equal(read_game(store, "BBBBBB", "x' OR ''='"), STORE_MISSING);
    assert_int_equal(read_game(store, "BBBBBB", KEY), STORE_OK);
    assert_string_equal(last->reading.records.data, FIRST_GAME);
    assert_int_equal(last->reading.finished_s, today_s);
}

static void test_a_write_counts_once_and_only_in_its_place(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "DDDDDD");
    for (int repeat = 0; repeat < 2; repeat++)
        assert_int_equal(run(store, write_job("DDDDDD", epoch, (Entry){4, .stream = 2}, "four\n")),
                         STORE_OK);
    assert_int_equal(run(store, write_job("DDDDDD", epoch, (Entry){6, .stream = 2}, "gap\n")),
                     STORE_CONFLICT);
    assert_int_equal(run(store, write_job("DDDDDD", epoch - 1, (Entry){5, .stream = 2}, "old\n")),
                     STORE_CONFLICT);
    assert_int_not_equal(run(store, write_job("ZZZZZZ", epoch, (Entry){1, .stream = 1}, "no\n")),
                         STORE_OK);
    load(store, "DDDDDD", "two\nfour\n");
}

static void test_one_refused_write_does_not_spoil_its_group(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "FFFFFF");
    int64_t other_epoch = two_games(store, "GGGGGG");
    // A game that opens twice breaks a constraint, as a damaged page would.
    Job *bad = write_job("FFFFFF", epoch, (Entry){4, 2, .opens = true}, "bad\n");
    Job *good = bad->next = write_job("GGGGGG", other_epoch, (Entry){4, .stream = 2}, "good\n");
    assert_int_equal(run(store, bad), STORE_FAILED);
    assert_int_equal(good->status, STORE_OK);
    job_free(good);
    load(store, "FFFFFF", "two\n");
    load(store, "GGGGGG", "two\ngood\n");
}

static void test_one_game_is_deleted_alone(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "HHHHHH");
    assert_int_equal(run(store, write_job("HHHHHH", epoch, (Entry){4, 2, .deletes = 1}, "gone\n")),
                     STORE_OK);
    assert_int_equal(read_game(store, "HHHHHH", KEY), STORE_MISSING);
    load(store, "HHHHHH", "two\ngone\n");
}

static void test_unfinished_games_go_after_seven_days_and_finished_ones_when_asked(void **state) {
    (void)state;
    two_games(store, "JJJJJJ");
    assert_int_equal(run(store, job_new(JOB_CREATE, "LLLLLL")), STORE_OK);
    expire(7, 0);
    int64_t epoch = load(store, "JJJJJJ", "two\n");
    assert_int_equal(run(store, job_new(JOB_FIND, "LLLLLL")), STORE_OK);

    today_s++;
    expire(0, 0);
    assert_int_equal(run(store, job_new(JOB_FIND, "LLLLLL")), STORE_MISSING);
    assert_int_equal(run(store, write_job("JJJJJJ", epoch, (Entry){4, .stream = 2}, "late\n")),
                     STORE_CONFLICT);
    load(store, "JJJJJJ", "");

    expire(1000, 0);
    expire(0, 1008);
    assert_int_equal(read_game(store, "JJJJJJ", KEY), STORE_OK);
    expire(0, 1007);
    assert_int_equal(run(store, job_new(JOB_FIND, "JJJJJJ")), STORE_MISSING);
}

static void test_one_write_may_hold_whole_games(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "MMMMMM");
    Job *job = write_job("MMMMMM", epoch, (Entry){4, .stream = 1}, "heart\n");
    add_entry(job, (Entry){5, 2, .key = "second", .deletes = 1}, "end\n");
    add_entry(job, (Entry){6, 3, .opens = true}, "three\n");
    add_entry(job, (Entry){7, 4, .opens = true, .deletes = 3}, "four\n");
    add_entry(job, (Entry){9, 4, .key = "fourth"}, "end\n");
    assert_int_equal(run(store, job), STORE_OK);
    assert_int_equal(read_game(store, "MMMMMM", KEY), STORE_MISSING);
    assert_int_equal(read_game(store, "MMMMMM", "fourth"), STORE_OK);
    assert_string_equal(last->reading.records.data, "four\nend\n");

    assert_int_equal(run(store, job_new(JOB_EXPORT, "MMMMMM")), STORE_OK);
    Bytes seen = {0};
    for (const Entry *entry = last->history.entries;
         entry < last->history.entries + last->history.entry_count; entry++)
        bytes_printf(&seen, "%d %d%s %s%s", (int)entry->seq, entry->stream,
                     entry->opens ? " opens" : "", entry->key, entry->records.data);
    assert_string_equal(seen.data, "3 2 opens secondtwo\n5 2 end\n7 4 opens fourthfour\n9 4 end\n");
    assert_int_equal(last->history.entries[2].finished_s, today_s);
    assert_int_equal(last->time_s, today_s);
    assert_int_equal(last->history.seq, 9);
    bytes_free(&seen);
}

static void test_an_entry_replaces_its_own_stream_and_no_other(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "KKKKKK");
    Job *job = write_job("KKKKKK", epoch, (Entry){4, .stream = STREAM_ROOM}, "first\n");
    add_entry(job, (Entry){5, STREAM_DECK, .replaces = true}, "old deck");
    assert_int_equal(run(store, job), STORE_OK);
    job = write_job("KKKKKK", epoch, (Entry){6, .stream = STREAM_ROOM}, "second\n");
    add_entry(job, (Entry){7, STREAM_ROOM, .replaces = true}, "restated\n");
    add_entry(job, (Entry){8, STREAM_DECK, .replaces = true}, "new deck");
    add_entry(job, (Entry){9, .stream = 2}, "move\n");
    add_entry(job, (Entry){10, .stream = STREAM_ROOM}, "third\n");
    assert_int_equal(run(store, job), STORE_OK);
    load(store, "KKKKKK", "two\nrestated\nmove\nthird\n");
    assert_string_equal(last->load.deck.data, "new deck");
    assert_int_equal(run(store, job_new(JOB_PEEK, "KKKKKK")), STORE_OK);
    assert_string_equal(last->load.records.data, "restated\nthird\n");
    assert_int_equal(last->load.deck.size, 0);
}

static void test_peeking_and_checking_leave_the_room_with_its_owner(void **state) {
    (void)state;
    int64_t epoch = two_games(store, "NNNNNN");
    assert_int_equal(run(store, load_job(JOB_PEEK, "NNNNNN")), STORE_OK);
    assert_string_equal(last->load.records.data, "two\n");
    assert_int_equal(run(store, load_job(JOB_PEEK, "ZZZZZZ")), STORE_MISSING);
    assert_int_equal(run(store, job_new(JOB_EXPORT, "ZZZZZZ")), STORE_MISSING);
    assert_int_equal(check("NNNNNN", epoch - 1), STORE_CONFLICT);
    assert_int_equal(check("ZZZZZZ", epoch), STORE_CONFLICT);
    assert_int_equal(check("NNNNNN", epoch), STORE_OK);
}

// Runs one job of that kind for each of many rooms, all in one group.
static void run_for_all(JobKind kind, int64_t *epochs, int count) {
    Job *jobs = NULL;
    for (int room = count - 1; room >= 0; room--) {
        char code[16];
        snprintf(code, sizeof code, "P%05d", count - room);
        Job *job = kind == JOB_WRITE ? write_job(code, 0, (Entry){1, 1, .opens = true}, code)
                   : kind == JOB_LOAD || kind == JOB_PEEK ? load_job(kind, code)
                                                          : job_new(kind, code);
        if (kind == JOB_WRITE || kind == JOB_CHECK)
            job->history.epoch = epochs[room];
        job->time_s = today_s;
        job->next = jobs;
        jobs = job;
    }
    store->run(store, jobs);
    for (int room = 0; jobs; room++) {
        Job *job = jobs;
        jobs = job->next;
        assert_int_equal(job->status, STORE_OK);
        if (kind == JOB_PEEK)
            assert_string_equal(job->load.records.data, job->code);
        if (kind == JOB_LOAD)
            epochs[room] = job->load.epoch;
        job_free(job);
    }
}

static void test_hundreds_of_rooms_share_a_group_and_all_expire(void **state) {
    (void)state;
    int64_t epochs[450] = {0};
    expire(1000, 1);
    const JobKind life[] = {JOB_CREATE, JOB_LOAD, JOB_CHECK, JOB_WRITE, JOB_PEEK};
    for (int i = 0; i < COUNT_OF(life); i++)
        run_for_all(life[i], epochs, COUNT_OF(epochs));
    assert_int_equal(run(store, job_new(JOB_LIST, "")), STORE_OK);
    assert_int_equal(last->listing.codes.size, COUNT_OF(epochs) * STORE_CODE_BYTES);
    assert_contains(last->listing.codes.data, "P00450");
    expire(8, 0);
    assert_int_equal(run(store, job_new(JOB_LIST, "")), STORE_OK);
    assert_int_equal(last->listing.codes.size, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_room_loads_from_its_current_game_after_reopening),
        cmocka_unit_test(test_a_write_counts_once_and_only_in_its_place),
        cmocka_unit_test(test_one_refused_write_does_not_spoil_its_group),
        cmocka_unit_test(test_one_game_is_deleted_alone),
        cmocka_unit_test(test_unfinished_games_go_after_seven_days_and_finished_ones_when_asked),
        cmocka_unit_test(test_one_write_may_hold_whole_games),
        cmocka_unit_test(test_an_entry_replaces_its_own_stream_and_no_other),
        cmocka_unit_test(test_peeking_and_checking_leave_the_room_with_its_owner),
        cmocka_unit_test(test_hundreds_of_rooms_share_a_group_and_all_expire),
    };
    return cmocka_run_group_tests_name("sqlite", tests, open_sqlite, close_sqlite) +
           cmocka_run_group_tests_name("postgres", tests, open_postgres, close_postgres);
}
