#include "server/jobs.h"

int64_t today_s;
Job *last;

Store *must_open(const char *where) {
    Bytes error = {0};
    Store *store = store_open(where, STORE_TO_WRITE, &error);
    if (!store)
        fail_msg("%s", error.data);
    return store;
}

StoreStatus run(Store *store, Job *job) {
    job_free(last);
    last = job;
    job->time_s = today_s;
    store->run(store, job);
    return job->status;
}

void add_entry(Job *job, Entry entry, const char *records) {
    bytes_add_text(&entry.records, records);
    entry.finished_s = *entry.key ? today_s : 0;
    *job_add_entry(job, entry.seq, entry.game) = entry;
}

Job *write_job(const char *code, int64_t epoch, Entry entry, const char *records) {
    Job *job = job_new(JOB_WRITE, code);
    job->epoch = epoch;
    job->seq = entry.seq - 1;
    add_entry(job, entry, records);
    return job;
}

int64_t load(Store *store, const char *code, const char *expected) {
    assert_int_equal(run(store, job_new(JOB_LOAD, code)), STORE_OK);
    assert_string_equal(last->records.data ? last->records.data : "", expected);
    return last->epoch;
}

StoreStatus read_game(Store *store, const char *code, const char *key) {
    Job *job = job_new(JOB_READ_GAME, code);
    snprintf(job->key, sizeof job->key, "%s", key);
    return run(store, job);
}

int64_t two_games(Store *store, const char *code) {
    assert_int_equal(run(store, job_new(JOB_CREATE, code)), STORE_OK);
    int64_t epoch = load(store, code, "");
    const Entry entries[] = {{1, 1, .opens = true}, {2, 1, .key = KEY}, {3, 2, .opens = true}};
    const char *const records[] = {"{\"o'ne\",\\\"NULL}\n", "Ende ü 🐑\n", "two\n"};
    for (int i = 0; i < 3; i++)
        assert_int_equal(run(store, write_job(code, epoch, entries[i], records[i])), STORE_OK);
    return epoch;
}
