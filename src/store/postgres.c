// The jobs, as calls of the statements in postgres_sql.c. Each of them may be repeated, so a job
// whose answer was lost has simply failed.
#include "store/postgres.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/postgres_schema.h"
#include "store/postgres_sql.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Store store;
    char *address;
    Session session;
    int64_t node;                       // no other store on this database has had this number
    char logged[SESSION_PROBLEM_BYTES]; // so that an outage is logged once for each cause
} PostgresStore;

typedef struct {
    Job *jobs[BATCH_JOBS_MAX]; // all of one kind
    int count;
} Batch;

// Valid until the end of the block.
#define NUMBER(value) number_text((char[24]){0}, value)
#define CALL(store, kind, ...) \
    call(store, kind, COUNT_OF(((const char *[]){__VA_ARGS__})), (const char *[]){__VA_ARGS__})

static const char *number_text(char text[24], int64_t value) {
    snprintf(text, 24, "%" PRId64, value);
    return text;
}

static PGresult *call(PostgresStore *store, JobKind kind, int count, const char *const *values) {
    // After one wait in vain, the rest of the group fails at once.
    if (!store->session.connection || store->session.timed_out)
        return NULL;
    return session_call(&store->session, postgres_statements[kind].name, count, values);
}

// Jobs that run alone.

static PGresult *ask(PostgresStore *store, const Job *job) {
    switch (job->kind) {
    case JOB_CREATE:
        return CALL(store, JOB_CREATE, job->code, NUMBER(job->time_s));
    case JOB_READ_GAME:
        return CALL(store, JOB_READ_GAME, job->code, job->key);
    case JOB_EXPIRE:
        return CALL(store, JOB_EXPIRE, job->code, NUMBER(job_idle_before_s(job)),
                    NUMBER(job_finished_before_s(job)));
    case JOB_LIST:
        return call(store, JOB_LIST, 0, NULL);
    case JOB_LOAD:
        return CALL(store, JOB_PEEK, job->code);
    default:
        return CALL(store, job->kind, job->code);
    }
}

static void export_row(Job *job, const PGresult *result, int row) {
    job->seq = result_number(result, row, 0);
    job->touched_s = result_number(result, row, 1);
    if (PQgetisnull(result, row, 4))
        return;
    Entry *entry =
        job_add_entry(job, result_number(result, row, 2), (int)result_number(result, row, 3));
    bytes_add_text(&entry->records, PQgetvalue(result, row, 4));
    entry->opens = result_is_true(result, row, 5);
    snprintf(entry->key, sizeof entry->key, "%s", PQgetvalue(result, row, 6));
    entry->finished_s = *entry->key ? result_number(result, row, 7) : 0;
}

static void read_row(Job *job, const PGresult *result, int row) {
    if (job->kind == JOB_EXPORT) {
        export_row(job, result, row);
    } else if (job->kind == JOB_LIST) {
        bytes_add_text(&job->records, PQgetvalue(result, row, 0));
    } else if (job->kind == JOB_PEEK || job->kind == JOB_LOAD) {
        bytes_add_text(&job->records, PQgetvalue(result, row, 0));
        job->seq = result_number(result, row, 1);
    } else if (job->kind == JOB_READ_GAME) {
        bytes_add_text(&job->records, PQgetvalue(result, row, 0));
        job->game = (int)result_number(result, row, 1);
        job->finished_s = result_number(result, row, 2);
    }
}

static StoreStatus status_without_rows(JobKind kind) {
    if (kind == JOB_EXPIRE || kind == JOB_LIST)
        return STORE_OK;
    return kind == JOB_CREATE || kind == JOB_CHECK || kind == JOB_WRITE ? STORE_CONFLICT
                                                                        : STORE_MISSING;
}

static void run_alone(PostgresStore *store, Job *job) {
    PGresult *result = ask(store, job);
    int rows = PQntuples(result);
    job->status = !result ? STORE_FAILED : rows ? STORE_OK : status_without_rows(job->kind);
    for (int row = 0; row < rows; row++)
        read_row(job, result, row);
    if (result && job->kind == JOB_EXPIRE)
        snprintf(job->code, sizeof job->code, "%s", rows ? PQgetvalue(result, 0, 0) : "");
    PQclear(result);
}

// Jobs that share a statement, and so one sync.

enum { CODES, EPOCHS, AFTER_SEQS, LAST_SEQS, TIMES, JOB_ARRAYS };
enum { ROOMS = JOB_ARRAYS, GAMES, SEQS, RECORDS, OPENS, KEYS, FINISH_TIMES, DELETES, ALL_ARRAYS };

static void add_to_arrays(Bytes *arrays, const Job *job) {
    array_add_text(&arrays[CODES], job->code);
    array_add_number(&arrays[EPOCHS], job->epoch);
    array_add_number(&arrays[AFTER_SEQS], job->seq);
    array_add_number(&arrays[LAST_SEQS], job_last_seq(job));
    array_add_number(&arrays[TIMES], job->time_s);
    for (int i = 0; i < job->entry_count; i++) {
        const Entry *entry = &job->entries[i];
        array_add_text(&arrays[ROOMS], job->code);
        array_add_number(&arrays[GAMES], entry->game);
        array_add_number(&arrays[SEQS], entry->seq);
        array_add_text(&arrays[RECORDS], entry->records.data);
        array_add_number(&arrays[OPENS], entry->opens);
        array_add_text(&arrays[KEYS], entry->key);
        array_add_number(&arrays[FINISH_TIMES], entry->finished_s);
        array_add_number(&arrays[DELETES], entry->deletes);
    }
}

static PGresult *ask_together(PostgresStore *store, Job *const *jobs, int count) {
    Bytes arrays[ALL_ARRAYS] = {0};
    const char *values[ALL_ARRAYS];
    for (int i = 0; i < count; i++)
        add_to_arrays(arrays, jobs[i]);
    for (int i = 0; i < ALL_ARRAYS; i++)
        values[i] = arrays[i].data;
    JobKind kind = jobs[0]->kind;
    PGresult *result = kind == JOB_LOAD    ? CALL(store, kind, values[CODES], NUMBER(store->node))
                       : kind == JOB_CHECK ? CALL(store, kind, values[CODES], values[EPOCHS])
                                           : call(store, kind, ALL_ARRAYS, values);
    for (int i = 0; i < ALL_ARRAYS; i++)
        bytes_free(&arrays[i]);
    return result;
}

static void finish_load(PostgresStore *store, Job *job, const PGresult *taken, int row) {
    job->epoch = result_number(taken, row, 2);
    if (result_is_true(taken, row, 1))
        run_alone(store, job);
    else
        job->status = STORE_CONTESTED;
}

static bool run_together(PostgresStore *store, Job *const *jobs, int count) {
    PGresult *result = ask_together(store, jobs, count);
    if (!result)
        return false;
    for (int i = 0; i < count; i++)
        jobs[i]->status = status_without_rows(jobs[i]->kind);
    for (int row = 0; row < PQntuples(result); row++) {
        Job *job = jobs[result_number(result, row, 0) - 1];
        if (job->kind == JOB_LOAD)
            finish_load(store, job, result, row);
        else
            job->status = STORE_OK;
    }
    PQclear(result);
    return true;
}

static void run_batch(PostgresStore *store, Batch *batch) {
    // If it fails, each is tried alone, so that one damaged room cannot hold up the others.
    if (batch->count && !run_together(store, batch->jobs, batch->count) && batch->count > 1)
        for (int i = 0; i < batch->count; i++)
            run_together(store, &batch->jobs[i], 1);
    batch->count = 0;
}

static void run_undone(PostgresStore *store, Job *jobs) {
    static const JobKind batched[] = {JOB_WRITE, JOB_CHECK, JOB_LOAD};
    Batch batch = {0};
    for (int i = 0; i < COUNT_OF(batched); i++) {
        for (Job *job = jobs; job; job = job->next) {
            if (job->kind == batched[i] && job->status == STORE_FAILED)
                batch.jobs[batch.count++] = job;
            if (batch.count == BATCH_JOBS_MAX || !job->next)
                run_batch(store, &batch);
        }
    }
    for (Job *job = jobs; job; job = job->next)
        if (job->status == STORE_FAILED && !job_needs_ownership(job))
            run_alone(store, job);
}

// The session.

static bool begin_session(PostgresStore *store, bool may_create) {
    Session *session = &store->session;
    bool good = session_open(session, store->address) && postgres_schema_enter(session, may_create);
    for (JobKind kind = 0; kind < JOB_KIND_COUNT && good; kind++)
        good =
            session_prepare(session, postgres_statements[kind].name, postgres_statements[kind].sql);
    if (!good)
        session_close(session);
    return good;
}

static void log_change_of_health(PostgresStore *store, const Job *jobs) {
    bool failing = false;
    for (const Job *job = jobs; job; job = job->next)
        failing |= job->status == STORE_FAILED;
    const char *problem = failing ? store->session.problem : "";
    if (strcmp(problem, store->logged) == 0)
        return;
    if (failing)
        log_error("cannot use PostgreSQL: %s", problem);
    else
        log_info("PostgreSQL works again");
    snprintf(store->logged, sizeof store->logged, "%s", problem);
}

static void run(Store *base, Job *jobs) {
    PostgresStore *store = (PostgresStore *)base;
    for (Job *job = jobs; job; job = job->next)
        job->status = STORE_FAILED;
    store->session.timed_out = false;
    run_undone(store, jobs);
    // A connection that ended while it was idle shows only now, and need not cost a pause.
    if (!store->session.connection && !store->session.timed_out && begin_session(store, false))
        run_undone(store, jobs);
    log_change_of_health(store, jobs);
}

static void close_store(Store *base) {
    PostgresStore *store = (PostgresStore *)base;
    session_close(&store->session);
    free(store->address);
    free(store);
}

Store *postgres_store_open(const char *address, StoreOpening opening, Bytes *error) {
    PostgresStore *store = must_alloc(sizeof *store);
    *store = (PostgresStore){{run, close_store}, .address = must_copy(address)};
    bool writes = opening == STORE_TO_WRITE;
    if (begin_session(store, writes) &&
        (!writes || session_read_number(&store->session, "SELECT txid_current()", &store->node)))
        return &store->store;
    bytes_printf(error, "cannot use PostgreSQL: %s", store->session.problem);
    close_store(&store->store);
    return NULL;
}
