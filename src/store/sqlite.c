// The jobs, in SQL. All the writes of a group share one transaction, and so one sync.
#include "store/sqlite.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/rows.h"
#include "store/sqlite_file.h"

#include <stdlib.h>
#include <time.h>

typedef enum {
    BEGIN,
    COMMIT,
    PROBE,
    ADD_ROOM,
    FIND_ROOM,
    ADVANCE_ROOM,
    REFILL_ROOM,
    AMEND_ROOM,
    REWRITE_ENTRY,
    RELEASE_GAME,
    DELETE_ROOM,
    ADD_GAME,
    FINISH_GAME,
    DOOM_GAME,
    DELETE_GAME,
    DELETE_ALL_GAMES,
    ADD_ENTRY,
    DELETE_STREAM,
    DELETE_SOME_ENTRIES,
    DELETE_ALL_ENTRIES,
    STATEMENT_COUNT,
} Statement;

// ?1 is always the room's code.
static const char *const statements[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [PROBE] = "UPDATE housekeeping SET runs = runs + 1",
    [ADD_ROOM] = "INSERT OR IGNORE INTO rooms VALUES (?1, 1, 0, ?2, 0)",
    [FIND_ROOM] = "SELECT epoch, seq FROM rooms WHERE code = ?1",
    [ADVANCE_ROOM] = "UPDATE rooms SET seq = ?4, touched = ?5, game = ?6"
                     " WHERE (code, epoch, seq) = (?1, ?2, ?3)",
    [REFILL_ROOM] = "UPDATE rooms SET epoch = epoch + 1, seq = ?3, touched = ?4, game = ?5"
                    " WHERE code = ?1 AND seq = ?2",
    [AMEND_ROOM] = "UPDATE rooms SET epoch = epoch + 1, seq = seq + 1"
                   " WHERE code = ?1 AND ?2 IN (0, epoch) AND ?3 IN (0, seq) RETURNING seq",
    [REWRITE_ENTRY] = "UPDATE entries SET records = ?4 WHERE (room, stream, seq) = (?1, ?2, ?3)",
    [RELEASE_GAME] = "UPDATE rooms SET epoch = epoch + 1, game = 0 WHERE code = ?1 AND game = ?2",
    [DELETE_ROOM] = "DELETE FROM rooms WHERE code = ?1 AND touched < ?2"
                    " AND NOT EXISTS (SELECT 1 FROM games WHERE room = ?1)",
    [ADD_GAME] = "INSERT INTO games (room, game) VALUES (?1, ?2)",
    [FINISH_GAME] = "UPDATE games SET finished = ?3, key = ?4, challenge = challenge_id(?4)"
                    " WHERE room = ?1 AND game = ?2",
    [DOOM_GAME] = "UPDATE games SET finished = NULL, key = NULL, challenge = NULL"
                  " WHERE room = ?1 AND game = ?2"
                  " AND (SELECT touched FROM rooms WHERE code = ?1) < ?3",
    [DELETE_GAME] = "DELETE FROM games WHERE room = ?1 AND game = ?2",
    [DELETE_ALL_GAMES] = "DELETE FROM games WHERE room = ?1",
    // A heart may arrive for a game that has just been deleted.
    [ADD_ENTRY] = "INSERT INTO entries SELECT ?1, ?2, ?3, ?4"
                  " WHERE ?2 <= 0 OR EXISTS (SELECT 1 FROM games WHERE room = ?1 AND game = ?2)",
    [DELETE_STREAM] = "DELETE FROM entries WHERE room = ?1 AND stream = ?2",
    [DELETE_SOME_ENTRIES] = "DELETE FROM entries WHERE rowid IN"
                            " (SELECT rowid FROM entries WHERE room = ?1 AND stream = ?2 LIMIT ?3)",
    [DELETE_ALL_ENTRIES] = "DELETE FROM entries WHERE room = ?1",
};

typedef struct {
    Store store;
    SqliteFile file;
    sqlite3_stmt *prepared[STATEMENT_COUNT];
    sqlite3_stmt *queries[JOB_KIND_COUNT];
    sqlite3_stmt *single_queries[QUERY_COUNT];
    bool failing;   // so that a full disk is logged once
    bool scrub_due; // something that was deleted may still be in the log
    time_t scrub_second;
    int scrub_count; // in that second
} SqliteStore;

#define NUMBERS(...) (int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__}))

// Binds the code, and then the numbers from ?2 on.
static sqlite3_stmt *fill(SqliteStore *store, Statement which, const Job *job,
                          const int64_t *numbers, int count) {
    sqlite3_stmt *statement = store->prepared[which];
    sqlite3_bind_text(statement, 1, job->code, -1, SQLITE_STATIC);
    for (int i = 0; i < count; i++)
        sqlite3_bind_int64(statement, i + 2, numbers[i]);
    return statement;
}

static sqlite3_stmt *with_text(sqlite3_stmt *statement, int index, const char *text) {
    sqlite3_bind_text(statement, index, text, -1, SQLITE_STATIC);
    return statement;
}

static bool execute(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static int changed_rows(const SqliteStore *store) {
    return sqlite3_changes(store->file.db);
}

static const char *column_text(const void *query, int column) {
    return (const char *)sqlite3_column_text((sqlite3_stmt *)query, column);
}

static void bind_value(sqlite3_stmt *query, int number, const char *value) {
    int index = sqlite3_bind_parameter_index(query, (char[]){'$', (char)('0' + number), 0});
    sqlite3_bind_text(query, index, value, -1, SQLITE_TRANSIENT);
}

static StoreStatus run_query(SqliteStore *store, Query *query) {
    sqlite3_stmt *statement = store->single_queries[query->kind];
    query_forget_rows(query);
    if (!statement)
        return STORE_MISSING;
    for (int i = 0; i < query->value_count; i++)
        bind_value(statement, i + 1, query->values[i]);
    while (sqlite3_step(statement) == SQLITE_ROW)
        query_add_row(query, sqlite3_column_count(statement), column_text, statement);
    if (sqlite3_reset(statement) != SQLITE_OK)
        return STORE_FAILED;
    store->scrub_due |=
        (query->kind == QUERY_SETTLE_REPORT || query->kind == QUERY_EXPIRE_REPORTS) &&
        changed_rows(store);
    return STORE_OK;
}

// One process has the file, so to load a room is only to read it.
static StoreStatus read_rows(SqliteStore *store, Job *job) {
    sqlite3_stmt *query = store->queries[job->kind == JOB_LOAD ? JOB_PEEK : job->kind];
    char values[ROWS_PARAMETERS_MAX][ROWS_PARAMETER_BYTES];
    for (int i = rows_parameters(job, values); i > 0; i--)
        bind_value(query, i, values[i - 1]);
    int rows = 0;
    for (; sqlite3_step(query) == SQLITE_ROW; rows++)
        rows_take(job, (Row){query, column_text});
    return sqlite3_reset(query) == SQLITE_OK ? rows_status(job, rows) : STORE_FAILED;
}

static StoreStatus create(SqliteStore *store, Job *job) {
    if (!execute(fill(store, ADD_ROOM, job, NUMBERS(job->time_s))))
        return STORE_FAILED;
    return changed_rows(store) ? STORE_OK : STORE_CONFLICT;
}

static StoreStatus probe(SqliteStore *store) {
    return execute(store->prepared[PROBE]) ? STORE_OK : STORE_FAILED;
}

// A write that does not follow on is fine if it repeats one that was stored after all.
static StoreStatus check(SqliteStore *store, const Job *job) {
    sqlite3_stmt *query = fill(store, FIND_ROOM, job, NULL, 0);
    bool holds =
        sqlite3_step(query) == SQLITE_ROW && sqlite3_column_int64(query, 0) == job->history.epoch &&
        (job->kind == JOB_CHECK || sqlite3_column_int64(query, 1) == job->history.last_seq);
    if (sqlite3_reset(query) != SQLITE_OK)
        return STORE_FAILED;
    return holds ? STORE_OK : STORE_CONFLICT;
}

static bool add_entry(SqliteStore *store, const Job *job, const Entry *entry) {
    store->scrub_due |= entry->deletes || (entry->replaces && entry->stream != STREAM_ROOM);
    if (entry->opens && !execute(fill(store, ADD_GAME, job, NUMBERS(entry->stream))))
        return false;
    if (entry->replaces && !execute(fill(store, DELETE_STREAM, job, NUMBERS(entry->stream))))
        return false;
    if (!execute(with_text(fill(store, ADD_ENTRY, job, NUMBERS(entry->stream, entry->seq)), 4,
                           entry->records.data)))
        return false;
    if (*entry->key &&
        !execute(with_text(fill(store, FINISH_GAME, job, NUMBERS(entry->stream, entry->finished_s)),
                           4, entry->key)))
        return false;
    return !entry->deletes || (execute(fill(store, DELETE_STREAM, job, NUMBERS(entry->deletes))) &&
                               execute(fill(store, DELETE_GAME, job, NUMBERS(entry->deletes))));
}

static StoreStatus add_entries(SqliteStore *store, const Job *job) {
    for (int i = 0; i < job->history.entry_count; i++)
        if (!add_entry(store, job, &job->history.entries[i]))
            return STORE_FAILED;
    return STORE_OK;
}

static StoreStatus append(SqliteStore *store, const Job *job) {
    const History *write = &job->history;
    if (!execute(
            fill(store, ADVANCE_ROOM, job,
                 NUMBERS(write->epoch, write->seq, write->last_seq, job->time_s, write->game))))
        return STORE_FAILED;
    return changed_rows(store) ? add_entries(store, job) : check(store, job);
}

static StoreStatus import(SqliteStore *store, const Job *job) {
    const History *room = &job->history;
    if (!execute(fill(store, REFILL_ROOM, job,
                      NUMBERS(room->seq, room->last_seq, job->time_s, room->game))))
        return STORE_FAILED;
    if (!changed_rows(store))
        return STORE_CONFLICT;
    store->scrub_due = true;
    return execute(fill(store, DELETE_ALL_ENTRIES, job, NULL, 0)) &&
                   execute(fill(store, DELETE_ALL_GAMES, job, NULL, 0))
               ? add_entries(store, job)
               : STORE_FAILED;
}

static StoreStatus amend(SqliteStore *store, const Job *job) {
    sqlite3_stmt *room =
        fill(store, AMEND_ROOM, job, NUMBERS(job->history.epoch, job->history.seq));
    int64_t seq = sqlite3_step(room) == SQLITE_ROW ? sqlite3_column_int64(room, 0) : 0;
    bool good = sqlite3_reset(room) == SQLITE_OK;
    for (int i = 0; i < job->history.entry_count && good && seq; i++) {
        const Entry *entry = &job->history.entries[i];
        good = execute(with_text(fill(store, entry->seq ? REWRITE_ENTRY : ADD_ENTRY, job,
                                      NUMBERS(entry->stream, entry->seq ? entry->seq : seq)),
                                 4, entry->records.data));
    }
    store->scrub_due = true;
    store->scrub_count = 0;
    return !good ? STORE_FAILED : seq ? STORE_OK : STORE_CONFLICT;
}

static bool prune_room(SqliteStore *store, const Job *job) {
    return execute(fill(store, DELETE_ROOM, job, NUMBERS(job->pruning.if_touched_before_s))) &&
           (!changed_rows(store) || execute(fill(store, DELETE_ALL_ENTRIES, job, NULL, 0)));
}

static bool prune_game(SqliteStore *store, Job *job) {
    Pruning *pruning = &job->pruning;
    if (!execute(fill(store, DOOM_GAME, job, NUMBERS(pruning->game, pruning->if_touched_before_s))))
        return false;
    if (!changed_rows(store))
        return true;
    if (!execute(fill(store, RELEASE_GAME, job, NUMBERS(pruning->game))) ||
        !execute(
            fill(store, DELETE_SOME_ENTRIES, job, NUMBERS(pruning->game, pruning->entries_max))))
        return false;
    pruning->has_more = changed_rows(store) == pruning->entries_max;
    return pruning->has_more || execute(fill(store, DELETE_GAME, job, NUMBERS(pruning->game)));
}

static StoreStatus prune(SqliteStore *store, Job *job) {
    store->scrub_due = true;
    store->scrub_count = 0; // the sweep paces itself, and may need the space for its next step
    job->pruning.has_more = false;
    return (job->pruning.game ? prune_game(store, job) : prune_room(store, job)) ? STORE_OK
                                                                                 : STORE_FAILED;
}

static StoreStatus run_job(SqliteStore *store, Job *job) {
    switch (job->kind) {
    case JOB_CREATE:
        return job->status = create(store, job);
    case JOB_CHECK:
        return job->status = check(store, job);
    case JOB_WRITE:
        return job->status = append(store, job);
    case JOB_PROBE:
        return job->status = probe(store);
    case JOB_PRUNE:
        return job->status = prune(store, job);
    case JOB_IMPORT:
        return job->status = import(store, job);
    case JOB_AMEND:
        return job->status = amend(store, job);
    case JOB_QUERY:
        return job->status = run_query(store, &job->query);
    default:
        return job->status = read_rows(store, job);
    }
}

// Runs the writes from `first` up to `end` in one transaction.
static bool commit_writes(SqliteStore *store, Job *first, const Job *end) {
    bool good = execute(store->prepared[BEGIN]);
    for (Job *job = first; job != end && good; job = job->next)
        good = !job_writes(job) || run_job(store, job) != STORE_FAILED;
    good = good && execute(store->prepared[COMMIT]);
    if (!good && !store->failing)
        log_error("cannot write the journal: %s", sqlite_cause(store->file.db).text);
    store->failing = !good;
    if (good)
        return true;
    sqlite3_exec(store->file.db, "ROLLBACK", NULL, NULL, NULL);
    for (Job *job = first; job != end; job = job->next)
        if (job_writes(job))
            job->status = STORE_FAILED;
    return false;
}

// It holds up every room, and a host can abort game after game. What is left waits for a later job.
static void scrub(SqliteStore *store) {
    enum { SCRUBS_PER_SECOND_MAX = 4 };
    time_t now = time(NULL);
    store->scrub_count = now == store->scrub_second ? store->scrub_count + 1 : 1;
    store->scrub_second = now;
    if (store->scrub_count <= SCRUBS_PER_SECOND_MAX)
        store->scrub_due = !sqlite_file_scrub(&store->file);
}

static void run(Store *base, Job *jobs) {
    SqliteStore *store = (SqliteStore *)base;
    int writes = 0;
    for (const Job *job = jobs; job; job = job->next)
        writes += job_writes(job);
    // If the group fails, each is tried alone, so that one damaged room cannot hold up the others.
    if (writes && !commit_writes(store, jobs, NULL) && writes > 1)
        for (Job *job = jobs; job; job = job->next)
            if (job_writes(job))
                commit_writes(store, job, job->next);

    for (Job *job = jobs; job; job = job->next)
        if (!job_writes(job) && run_job(store, job) == STORE_FAILED)
            log_error("cannot read room %s: %s", job->code, sqlite_cause(store->file.db).text);
    if (store->scrub_due)
        scrub(store);
}

static void close_store(Store *base) {
    SqliteStore *store = (SqliteStore *)base;
    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(store->prepared[i]);
    for (int i = 0; i < JOB_KIND_COUNT; i++)
        sqlite3_finalize(store->queries[i]);
    for (int i = 0; i < QUERY_COUNT; i++)
        sqlite3_finalize(store->single_queries[i]);
    sqlite_file_close(&store->file);
    free(store);
}

static bool prepare(SqliteStore *store, const char *sql, sqlite3_stmt **statement) {
    return !sql || sqlite3_prepare_v2(store->file.db, sql, -1, statement, NULL) == SQLITE_OK;
}

static bool prepare_all(SqliteStore *store, StoreOpening opening) {
    bool good = true;
    for (JobKind kind = 0; kind < JOB_KIND_COUNT && good; kind++)
        good = prepare(store, rows_query(kind, store->file.format), &store->queries[kind]);
    for (QueryKind kind = 0; kind < QUERY_COUNT && good; kind++)
        good =
            prepare(store, query_sql(kind, store->file.format, true), &store->single_queries[kind]);
    for (int i = 0; i < STATEMENT_COUNT && good && opening != STORE_TO_READ; i++)
        good = prepare(store, statements[i], &store->prepared[i]);
    return good;
}

Store *sqlite_store_open(const char *path, StoreOpening opening, Bytes *error) {
    SqliteStore *store = must_alloc(sizeof *store);
    store->store = (Store){run, close_store, .is_remote = false};
    // The last server may have died between deleting and scrubbing.
    store->scrub_due = opening == STORE_TO_WRITE;
    bool good = opening == STORE_TO_READ    ? sqlite_file_open_to_read(&store->file, path, error)
                : opening == STORE_TO_AMEND ? sqlite_file_open_to_amend(&store->file, path, error)
                                            : sqlite_file_open(&store->file, path, error);
    if (good && prepare_all(store, opening))
        return &store->store;
    if (good)
        bytes_printf(error, "cannot use %s: %s", path, sqlite_cause(store->file.db).text);
    close_store(&store->store);
    return NULL;
}
