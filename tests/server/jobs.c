#include "server/jobs.h"

#include <stdlib.h>
#include <string.h>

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
    *history_add(&job->history, entry.seq, entry.stream) = entry;
    if (entry.opens)
        job->history.game = entry.stream;
}

Job *write_job(const char *code, int64_t epoch, Entry entry, const char *records) {
    Job *job = job_new(JOB_WRITE, code);
    job->history = (History){epoch, entry.seq - 1, .game = 2};
    add_entry(job, entry, records);
    return job;
}

Job *load_job(JobKind kind, const char *code) {
    Job *job = job_new(kind, code);
    job->load.wants_game = job->load.wants_deck = true;
    return job;
}

int64_t load(Store *store, const char *code, const char *expected) {
    assert_int_equal(run(store, load_job(JOB_LOAD, code)), STORE_OK);
    assert_string_equal(last->load.records.data ? last->load.records.data : "", expected);
    return last->load.epoch;
}

StoreStatus read_game(Store *store, const char *code, const char *key) {
    Job *job = job_new(JOB_READ_GAME, code);
    snprintf(job->reading.key, sizeof job->reading.key, "%s", key);
    return run(store, job);
}

static void prune(Store *store, const Expiry *expiry) {
    do {
        Job *job = job_new(JOB_PRUNE, expiry->code);
        job->pruning = (Pruning){expiry->game, expiry->if_touched_before_s, .entries_max = 1};
        assert_int_equal(run(store, job), STORE_OK);
    } while (last->pruning.has_more);
}

void sweep(Store *store, int keep_days) {
    char after[STORE_CODE_BYTES + 1] = "";
    for (;;) {
        assert_int_equal(run(store, job_new(JOB_SURVEY, after)), STORE_OK);
        if (!last->survey.count)
            return;
        memcpy(after, last->survey.rows[last->survey.count - 1].code, sizeof after);
        int count;
        Expiry *expiries = retention_judge((Retention){today_s, keep_days}, &last->survey, &count);
        for (int i = 0; i < count; i++)
            prune(store, &expiries[i]);
        free(expiries);
    }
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
