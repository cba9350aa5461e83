// The jobs, as calls of the statements in postgres_sql.c. Each of them may be repeated, so a job
// whose answer was lost has simply failed.
#include "store/postgres.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/postgres_schema.h"
#include "store/postgres_sql.h"
#include "store/rows.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// All rooms wait while one does. Another node's statement is worth waiting for; but once a lock has
// outlasted that, somebody has a transaction open, and for a while locks are hardly waited for.
enum { LOCK_WAIT_MS = 1000, HASTY_LOCK_WAIT_MS = 5, HASTE_S = 30 };

typedef struct {
    Store store;
    char *address;
    Session session;
    SchemaRights rights; // of each new session
    int format;
    int64_t node;                       // no other store on this database has had this number
    char logged[SESSION_PROBLEM_BYTES]; // so that an outage is logged once for each cause
    int lock_wait_ms;                   // as the session has been told, or 0
    time_t hasty_until_s;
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

static const char *const statement_names[JOB_KIND_COUNT] = {
    "create", "find",   "peek",  "take", "check",  "write",  "read_game", "read_challenge",
    "probe",  "survey", "prune", "list", "export", "import", "amend",
};

#define QUERY_NAME(kind) NUMBER(kind)

static time_t now_s(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

static bool set_lock_wait(PostgresStore *store) {
    int wait_ms = now_s() < store->hasty_until_s ? HASTY_LOCK_WAIT_MS : LOCK_WAIT_MS;
    if (wait_ms == store->lock_wait_ms)
        return true;
    char sql[40];
    snprintf(sql, sizeof sql, "SET lock_timeout = %d", wait_ms);
    store->lock_wait_ms = session_execute(&store->session, sql) ? wait_ms : 0;
    return store->lock_wait_ms;
}

static PGresult *call_by_name(PostgresStore *store, const char *name, int count,
                              const char *const *values) {
    // After one wait in vain, the rest of the group fails at once.
    if (!store->session.connection || !set_lock_wait(store))
        return NULL;
    PGresult *result = session_call(&store->session, name, count, values);
    if (store->session.met_lock)
        store->hasty_until_s = now_s() + HASTE_S;
    return result;
}

static PGresult *call(PostgresStore *store, JobKind kind, int count, const char *const *values) {
    return call_by_name(store, statement_names[kind], count, values);
}

// Jobs that only read.

typedef struct {
    const PGresult *result;
    int row;
} ResultRow;

static const char *column_text(const void *source, int column) {
    const ResultRow *at = source;
    return PQgetisnull(at->result, at->row, column) ? NULL
                                                    : PQgetvalue(at->result, at->row, column);
}

static void read_rows(PostgresStore *store, Job *job) {
    char values[ROWS_PARAMETERS_MAX][ROWS_PARAMETER_BYTES];
    int count = rows_parameters(job, values);
    PGresult *result = call(store, job->kind == JOB_LOAD ? JOB_PEEK : job->kind, count,
                            (const char *[]){values[0], values[1], values[2]});
    job->status = result ? rows_status(job, PQntuples(result)) : STORE_FAILED;
    for (ResultRow at = {result, 0}; at.row < PQntuples(result); at.row++)
        rows_take(job, (Row){&at, column_text});
    PQclear(result);
}

static void run_query(PostgresStore *store, Job *job) {
    Query *query = &job->query;
    if (!query_sql(query->kind, store->format, false)) {
        job->status = STORE_MISSING;
        return;
    }
    PGresult *result = call_by_name(store, QUERY_NAME(query->kind), query->value_count,
                                    (const char *const *)query->values);
    job->status = result ? STORE_OK : STORE_FAILED;
    query_forget_rows(query);
    for (ResultRow at = {result, 0}; at.row < PQntuples(result); at.row++)
        query_add_row(query, PQnfields(result), column_text, &at);
    PQclear(result);
}

// Jobs that share a statement, and so one sync.

enum { CODES, EPOCHS, AFTER_SEQS, LAST_SEQS, TIMES, CURRENT_GAMES, JOB_ARRAYS };
enum { ROOMS = JOB_ARRAYS, STREAMS, SEQS, RECORDS, OPENS, REPLACES, KEYS, FINISH_TIMES, DELETES };
enum { ALL_ARRAYS = DELETES + 1 };

static void add_to_arrays(Bytes *arrays, const Job *job) {
    array_add_text(&arrays[CODES], job->code);
    if (job->kind == JOB_LOAD)
        return;
    const History *history = &job->history;
    array_add_number(&arrays[EPOCHS], history->epoch);
    array_add_number(&arrays[AFTER_SEQS], history->seq);
    array_add_number(&arrays[LAST_SEQS], history->last_seq);
    array_add_number(&arrays[TIMES], job->time_s);
    array_add_number(&arrays[CURRENT_GAMES], history->game);
    for (int i = 0; i < history->entry_count; i++) {
        const Entry *entry = &history->entries[i];
        array_add_text(&arrays[ROOMS], job->code);
        array_add_number(&arrays[STREAMS], entry->stream);
        array_add_number(&arrays[SEQS], entry->seq);
        array_add_text(&arrays[RECORDS], entry->records.data);
        array_add_number(&arrays[OPENS], entry->opens);
        array_add_number(&arrays[REPLACES], entry->replaces);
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
    job->load.epoch = result_number(taken, row, 2);
    if (result_is_true(taken, row, 1))
        read_rows(store, job);
    else
        job->status = STORE_CONTESTED;
}

static bool run_together(PostgresStore *store, Job *const *jobs, int count) {
    PGresult *result = ask_together(store, jobs, count);
    if (!result)
        return false;
    for (int i = 0; i < count; i++)
        jobs[i]->status = jobs[i]->kind == JOB_LOAD ? STORE_MISSING : STORE_CONFLICT;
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

// Jobs that run alone.

static PGresult *ask(PostgresStore *store, const Job *job) {
    if (job->kind == JOB_CREATE)
        return CALL(store, JOB_CREATE, job->code, NUMBER(job->time_s));
    if (job->kind == JOB_PROBE)
        return call(store, JOB_PROBE, 0, NULL);
    return CALL(store, JOB_PRUNE, job->code, NUMBER(job->pruning.game),
                NUMBER(job->pruning.if_touched_before_s), NUMBER(job->pruning.entries_max));
}

static void run_statement(PostgresStore *store, Job *job) {
    if (job->kind == JOB_QUERY) {
        run_query(store, job);
        return;
    }
    if (job_needs_ownership(job) || job->kind == JOB_IMPORT || job->kind == JOB_AMEND) {
        run_together(store, &job, 1);
        return;
    }
    if (!job_writes(job)) {
        read_rows(store, job);
        return;
    }
    PGresult *result = ask(store, job);
    if (result)
        job->status = job->kind == JOB_CREATE && !PQntuples(result) ? STORE_CONFLICT : STORE_OK;
    if (result && job->kind == JOB_PRUNE)
        job->pruning.has_more = result_is_true(result, 0, 0);
    PQclear(result);
}

static void run_alone(PostgresStore *store, Job *job) {
    run_statement(store, job);
    // The probe needs no row, so what locks it out holds up every room.
    bool is_locked_out =
        job->status == STORE_FAILED && store->session.met_lock && job->kind != JOB_PROBE;
    if (is_locked_out && !job->is_locked_out && job->kind == JOB_WRITE)
        log_warn("room %s is locked by another transaction in PostgreSQL", job->code);
    job->is_locked_out = is_locked_out;
}

static void run_batch(PostgresStore *store, Batch *batch) {
    // If it fails, each is tried alone, so that one damaged or locked room cannot hold up the
    // others.
    if (batch->count < 2 || !run_together(store, batch->jobs, batch->count))
        for (int i = 0; i < batch->count; i++)
            run_alone(store, batch->jobs[i]);
    batch->count = 0;
}

static void run_undone(PostgresStore *store, Job *jobs) {
    static const JobKind batched[] = {JOB_WRITE, JOB_CHECK, JOB_LOAD};
    Batch batch = {0};
    for (int i = 0; i < COUNT_OF(batched); i++) {
        for (Job *job = jobs; job; job = job->next) {
            bool is_due = job->kind == batched[i] && job->status == STORE_FAILED;
            if (is_due && job->is_locked_out)
                run_alone(store, job);
            else if (is_due)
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

static bool begin_session(PostgresStore *store) {
    Session *session = &store->session;
    store->lock_wait_ms = 0;
    int format =
        session_open(session, store->address) ? postgres_schema_enter(session, store->rights) : 0;
    bool good = format > 0;
    for (JobKind kind = 0; kind < JOB_KIND_COUNT && good; kind++) {
        const char *sql = rows_query(kind, format);
        if (!sql && store->rights != SCHEMA_AS_FOUND)
            sql = postgres_statements[kind];
        good = !sql || session_prepare(session, statement_names[kind], sql);
    }
    for (QueryKind kind = 0; kind < QUERY_COUNT && good; kind++) {
        const char *sql = query_sql(kind, format, false);
        good = !sql || session_prepare(session, QUERY_NAME(kind), sql);
    }
    if (good)
        store->format = format;
    else
        session_close(session);
    return good;
}

static void log_change_of_health(PostgresStore *store, const Job *jobs) {
    bool failing = false;
    bool works = false;
    for (const Job *job = jobs; job; job = job->next) {
        failing |= job->status == STORE_FAILED && !job->is_locked_out;
        works |= job_proves_writing(job);
    }
    if (!failing && !works)
        return;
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
    if (!store->session.connection && !store->session.timed_out && begin_session(store))
        run_undone(store, jobs);
    log_change_of_health(store, jobs);
}

static void close_store(Store *base) {
    PostgresStore *store = (PostgresStore *)base;
    session_end(&store->session, store->address);
    free(store->address);
    free(store);
}

Store *postgres_store_open(const char *address, StoreOpening opening, Bytes *error) {
    PostgresStore *store = must_alloc(sizeof *store);
    *store = (PostgresStore){{run, close_store, .is_remote = true}, .address = must_copy(address)};
    bool writes = opening == STORE_TO_WRITE;
    SchemaRights guest = opening == STORE_TO_AMEND ? SCHEMA_UP_TO_DATE : SCHEMA_AS_FOUND;
    store->rights = writes ? SCHEMA_MAY_CREATE : guest;
    bool begun = begin_session(store);
    store->rights = writes ? SCHEMA_AS_BEFORE : guest;
    if (begun &&
        (!writes || session_read_number(&store->session, "SELECT txid_current()", &store->node)))
        return &store->store;
    bytes_printf(error, "cannot use PostgreSQL: %s", store->session.problem);
    close_store(&store->store);
    return NULL;
}
