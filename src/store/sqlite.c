// The jobs, in SQL. All the writes of a group share one transaction, and so one sync.
#include "store/sqlite.h"

#include "base/log.h"
#include "base/memory.h"
#include "store/sqlite_file.h"

#include <stdlib.h>

typedef enum {
    BEGIN,
    COMMIT,
    ADD_ROOM,
    FIND_ROOM,
    ADVANCE_ROOM,
    ADD_GAME,
    FINISH_GAME,
    FIND_LATEST_GAME,
    FIND_GAME_BY_KEY,
    DELETE_GAME,
    ADD_ENTRY,
    READ_ENTRIES,
    DELETE_ENTRIES,
    LIST_ROOMS,
    EXPORT_ROOM,
    STATEMENT_COUNT,
} Statement;

// ?1 is always the room's code.
static const char *const statements[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ADD_ROOM] = "INSERT OR IGNORE INTO rooms VALUES (?1, 1, 0, ?2)",
    [FIND_ROOM] = "SELECT epoch, seq FROM rooms WHERE code = ?1",
    [ADVANCE_ROOM] =
        "UPDATE rooms SET seq = ?4, touched = ?5 WHERE (code, epoch, seq) = (?1, ?2, ?3)",
    [ADD_GAME] = "INSERT INTO games VALUES (?1, ?2, NULL, NULL)",
    [FINISH_GAME] = "UPDATE games SET finished = ?3, key = ?4 WHERE room = ?1 AND game = ?2",
    [FIND_LATEST_GAME] = "SELECT game, finished FROM games WHERE room = ?1 ORDER BY game DESC",
    [FIND_GAME_BY_KEY] = "SELECT game, finished FROM games WHERE room = ?1 AND key = ?2",
    [DELETE_GAME] = "DELETE FROM games WHERE room = ?1 AND game = ?2",
    [ADD_ENTRY] = "INSERT INTO entries VALUES (?1, ?2, ?3, ?4)",
    [READ_ENTRIES] = "SELECT records FROM entries WHERE room = ?1 AND game = ?2 ORDER BY seq",
    [DELETE_ENTRIES] = "DELETE FROM entries WHERE room = ?1 AND game = ?2",
    [LIST_ROOMS] = "SELECT code FROM rooms",
    [EXPORT_ROOM] =
        "SELECT rooms.seq, touched, entries.seq, game, records,"
        "  entries.seq = min(entries.seq) OVER its_game,"
        "  iif(entries.seq = max(entries.seq) OVER its_game, key, NULL), finished"
        " FROM rooms LEFT JOIN games ON room = code LEFT JOIN entries USING (room, game)"
        " WHERE code = ?1 WINDOW its_game AS (PARTITION BY game) ORDER BY entries.seq",
};

// Takes the idle time, the finished time, the idle time and the time now. A room that loses its
// latest game gets a new epoch, because a server may still have it loaded.
#define EXPIRE_SQL                                                                     \
    "CREATE TEMP TABLE old AS SELECT room, game FROM games JOIN rooms ON code = room"  \
    "  WHERE (finished IS NULL AND touched < %lld) OR finished < %lld;"                \
    "UPDATE rooms SET epoch = epoch + 1 WHERE code IN (SELECT room FROM old"           \
    "  WHERE game = (SELECT max(game) FROM games WHERE games.room = old.room));"       \
    "DELETE FROM entries WHERE (room, game) IN old;"                                   \
    "DELETE FROM games WHERE (room, game) IN old;"                                     \
    "DELETE FROM rooms WHERE touched < %lld AND code NOT IN (SELECT room FROM games);" \
    "UPDATE housekeeping SET expired = %lld, runs = runs + 1;"                         \
    "DROP TABLE old"

typedef struct {
    Store store;
    SqliteFile file;
    sqlite3_stmt *prepared[STATEMENT_COUNT];
    bool failing; // so that a full disk is logged once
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

static StoreStatus read_pair(sqlite3_stmt *query, int64_t *first, int64_t *second) {
    bool found = sqlite3_step(query) == SQLITE_ROW;
    *first = found ? sqlite3_column_int64(query, 0) : 0;
    *second = found ? sqlite3_column_int64(query, 1) : 0;
    if (sqlite3_reset(query) != SQLITE_OK)
        return STORE_FAILED;
    return found ? STORE_OK : STORE_MISSING;
}

static StoreStatus create(SqliteStore *store, Job *job) {
    if (!execute(fill(store, ADD_ROOM, job, NUMBERS(job->time_s))))
        return STORE_FAILED;
    return sqlite3_changes(store->file.db) ? STORE_OK : STORE_CONFLICT;
}

static StoreStatus find(SqliteStore *store, Job *job) {
    return read_pair(fill(store, FIND_ROOM, job, NULL, 0), &job->epoch, &job->seq);
}

static StoreStatus read_found_game(SqliteStore *store, Job *job, sqlite3_stmt *finder) {
    int64_t game;
    StoreStatus status = read_pair(finder, &game, &job->finished_s);
    if (status != STORE_OK)
        return status;
    job->game = (int)game;
    sqlite3_stmt *query = fill(store, READ_ENTRIES, job, NUMBERS(game));
    while (sqlite3_step(query) == SQLITE_ROW) {
        const void *records = sqlite3_column_blob(query, 0);
        bytes_add(&job->records, records, sqlite3_column_bytes(query, 0));
    }
    return sqlite3_reset(query) == SQLITE_OK ? STORE_OK : STORE_FAILED;
}

static StoreStatus check(SqliteStore *store, Job *job) {
    int64_t epoch;
    int64_t seq;
    if (read_pair(fill(store, FIND_ROOM, job, NULL, 0), &epoch, &seq) == STORE_FAILED)
        return STORE_FAILED;
    return epoch == job->epoch ? STORE_OK : STORE_CONFLICT;
}

// One process has the file, so there is nobody to take the room from.
static StoreStatus load(SqliteStore *store, Job *job) {
    StoreStatus status = find(store, job);
    if (status != STORE_OK)
        return status;
    status = read_found_game(store, job, fill(store, FIND_LATEST_GAME, job, NULL, 0));
    return status == STORE_MISSING ? STORE_OK : status;
}

static StoreStatus read_game(SqliteStore *store, Job *job) {
    return read_found_game(store, job,
                           with_text(fill(store, FIND_GAME_BY_KEY, job, NULL, 0), 2, job->key));
}

static bool add_entry(SqliteStore *store, const Job *job, const Entry *entry) {
    if (entry->opens && !execute(fill(store, ADD_GAME, job, NUMBERS(entry->game))))
        return false;
    if (!execute(with_text(fill(store, ADD_ENTRY, job, NUMBERS(entry->game, entry->seq)), 4,
                           entry->records.data)))
        return false;
    if (*entry->key &&
        !execute(with_text(fill(store, FINISH_GAME, job, NUMBERS(entry->game, entry->finished_s)),
                           4, entry->key)))
        return false;
    return !entry->deletes || (execute(fill(store, DELETE_ENTRIES, job, NUMBERS(entry->deletes))) &&
                               execute(fill(store, DELETE_GAME, job, NUMBERS(entry->deletes))));
}

// The write did not follow on: it is a repeat of one that was stored after all, or the room is no
// longer what was loaded.
static StoreStatus explain_refusal(SqliteStore *store, const Job *job, int64_t last_seq) {
    int64_t epoch;
    int64_t seq;
    StoreStatus status = read_pair(fill(store, FIND_ROOM, job, NULL, 0), &epoch, &seq);
    return status == STORE_OK && (epoch != job->epoch || seq != last_seq) ? STORE_CONFLICT : status;
}

static StoreStatus append(SqliteStore *store, Job *job) {
    int64_t last_seq = job_last_seq(job);
    if (!execute(
            fill(store, ADVANCE_ROOM, job, NUMBERS(job->epoch, job->seq, last_seq, job->time_s))))
        return STORE_FAILED;
    if (!sqlite3_changes(store->file.db))
        return explain_refusal(store, job, last_seq);
    for (int i = 0; i < job->entry_count; i++)
        if (!add_entry(store, job, &job->entries[i]))
            return STORE_FAILED;
    return STORE_OK;
}

static StoreStatus expire(SqliteStore *store, Job *job) {
    long long idle_s = job_idle_before_s(job);
    char *sql = must(sqlite3_mprintf(EXPIRE_SQL, idle_s, (long long)job_finished_before_s(job),
                                     idle_s, (long long)job->time_s));
    int result = sqlite3_exec(store->file.db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return result == SQLITE_OK ? STORE_OK : STORE_FAILED;
}

static StoreStatus list_rooms(SqliteStore *store, Job *job) {
    sqlite3_stmt *query = store->prepared[LIST_ROOMS];
    while (sqlite3_step(query) == SQLITE_ROW)
        bytes_printf(&job->records, "%-*.*s", STORE_CODE_BYTES, STORE_CODE_BYTES,
                     sqlite3_column_text(query, 0));
    return sqlite3_reset(query) == SQLITE_OK ? STORE_OK : STORE_FAILED;
}

static void export_entry(sqlite3_stmt *row, Job *job) {
    Entry *entry = job_add_entry(job, sqlite3_column_int64(row, 2), sqlite3_column_int(row, 3));
    bytes_add_text(&entry->records, (const char *)sqlite3_column_text(row, 4));
    entry->opens = sqlite3_column_int(row, 5);
    if (sqlite3_column_type(row, 6) == SQLITE_NULL)
        return;
    snprintf(entry->key, sizeof entry->key, "%s", sqlite3_column_text(row, 6));
    entry->finished_s = sqlite3_column_int64(row, 7);
}

static StoreStatus export_room(SqliteStore *store, Job *job) {
    sqlite3_stmt *query = fill(store, EXPORT_ROOM, job, NULL, 0);
    StoreStatus status = STORE_MISSING;
    while (sqlite3_step(query) == SQLITE_ROW) {
        status = STORE_OK;
        job->seq = sqlite3_column_int64(query, 0);
        job->touched_s = sqlite3_column_int64(query, 1);
        if (sqlite3_column_type(query, 4) != SQLITE_NULL)
            export_entry(query, job);
    }
    return sqlite3_reset(query) == SQLITE_OK ? status : STORE_FAILED;
}

static StoreStatus run_job(SqliteStore *store, Job *job) {
    static StoreStatus (*const work[])(SqliteStore *, Job *) = {
        [JOB_CREATE] = create,       [JOB_FIND] = find,     [JOB_PEEK] = load,
        [JOB_LOAD] = load,           [JOB_CHECK] = check,   [JOB_WRITE] = append,
        [JOB_READ_GAME] = read_game, [JOB_EXPIRE] = expire, [JOB_LIST] = list_rooms,
        [JOB_EXPORT] = export_room,
    };
    return job->status = work[job->kind](store, job);
}

// Runs the writes from `first` up to `end` in one transaction.
static bool commit_writes(SqliteStore *store, Job *first, const Job *end) {
    bool good = execute(store->prepared[BEGIN]);
    for (Job *job = first; job != end && good; job = job->next)
        good = !job_writes(job) || run_job(store, job) != STORE_FAILED;
    good = good && execute(store->prepared[COMMIT]);
    if (!good && !store->failing)
        log_error("cannot write the journal: %s", sqlite3_errmsg(store->file.db));
    store->failing = !good;
    if (good)
        return true;
    sqlite3_exec(store->file.db, "ROLLBACK", NULL, NULL, NULL);
    for (Job *job = first; job != end; job = job->next)
        if (job_writes(job))
            job->status = STORE_FAILED;
    return false;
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
            log_error("cannot read room %s: %s", job->code, sqlite3_errmsg(store->file.db));
}

static void close_store(Store *base) {
    SqliteStore *store = (SqliteStore *)base;
    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(store->prepared[i]);
    sqlite_file_close(&store->file);
    free(store);
}

Store *sqlite_store_open(const char *path, StoreOpening opening, Bytes *error) {
    SqliteStore *store = must_alloc(sizeof *store);
    store->store = (Store){run, close_store};
    bool good = opening == STORE_TO_READ ? sqlite_file_open_to_read(&store->file, path, error)
                                         : sqlite_file_open(&store->file, path, error);
    for (int i = 0; i < STATEMENT_COUNT && good; i++) {
        good = sqlite3_prepare_v2(store->file.db, statements[i], -1, &store->prepared[i], NULL) ==
               SQLITE_OK;
        if (!good)
            bytes_printf(error, "cannot use %s: %s", path, sqlite3_errmsg(store->file.db));
    }
    if (good)
        return &store->store;
    close_store(&store->store);
    return NULL;
}
