#include "store/sqlite.h"

#include "base/log.h"
#include "base/memory.h"

#include <sqlite3.h>
#include <stdlib.h>

static const char schema[] =
    "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, seq INTEGER NOT NULL,"
    "  touched INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE IF NOT EXISTS entries (room TEXT NOT NULL, game INTEGER NOT NULL,"
    "  seq INTEGER NOT NULL, records BLOB NOT NULL, UNIQUE (room, game, seq));";

typedef enum { ADD_ROOM, FIND_ROOM, TOUCH_ROOM, ADD_ENTRY, READ_LATEST, STATEMENT_COUNT } Statement;

static const char *const statements[STATEMENT_COUNT] = {
    [ADD_ROOM] = "INSERT OR IGNORE INTO rooms VALUES (?1, 0, ?2)",
    [FIND_ROOM] = "SELECT seq FROM rooms WHERE code = ?1",
    [TOUCH_ROOM] = "UPDATE rooms SET seq = ?2, touched = ?3 WHERE code = ?1",
    [ADD_ENTRY] = "INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3, ?4)",
    [READ_LATEST] = ("SELECT records FROM entries WHERE room = ?1 AND game ="
                     " (SELECT max(game) FROM entries WHERE room = ?1) ORDER BY seq"),
};

typedef struct {
    Store store;
    sqlite3 *db;
    sqlite3_stmt *prepared[STATEMENT_COUNT];
} SqliteStore;

static sqlite3_stmt *begin(SqliteStore *store, Statement which, const Job *job) {
    sqlite3_stmt *statement = store->prepared[which];
    sqlite3_bind_text(statement, 1, job->code, -1, SQLITE_STATIC);
    return statement;
}

static bool finish(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static StoreStatus create(SqliteStore *store, Job *job) {
    sqlite3_stmt *add = begin(store, ADD_ROOM, job);
    sqlite3_bind_int64(add, 2, job->time_s);
    if (!finish(add))
        return STORE_FAILED;
    return sqlite3_changes(store->db) ? STORE_OK : STORE_CONFLICT;
}

static StoreStatus find(SqliteStore *store, Job *job) {
    sqlite3_stmt *query = begin(store, FIND_ROOM, job);
    bool found = sqlite3_step(query) == SQLITE_ROW;
    job->seq = found ? sqlite3_column_int64(query, 0) : 0;
    if (sqlite3_reset(query) != SQLITE_OK)
        return STORE_FAILED;
    return found ? STORE_OK : STORE_MISSING;
}

static StoreStatus load(SqliteStore *store, Job *job) {
    StoreStatus status = find(store, job);
    if (status != STORE_OK)
        return status;
    sqlite3_stmt *query = begin(store, READ_LATEST, job);
    while (sqlite3_step(query) == SQLITE_ROW)
        bytes_add(&job->records, sqlite3_column_blob(query, 0), sqlite3_column_bytes(query, 0));
    return sqlite3_reset(query) == SQLITE_OK ? STORE_OK : STORE_FAILED;
}

static StoreStatus append(SqliteStore *store, Job *job) {
    for (int i = 0; i < job->entry_count; i++) {
        const Entry *entry = &job->entries[i];
        sqlite3_stmt *add = begin(store, ADD_ENTRY, job);
        sqlite3_bind_int(add, 2, entry->game);
        sqlite3_bind_int64(add, 3, entry->seq);
        sqlite3_bind_blob64(add, 4, entry->records.data, entry->records.size, SQLITE_STATIC);
        if (!finish(add))
            return STORE_FAILED;
    }
    sqlite3_stmt *touch = begin(store, TOUCH_ROOM, job);
    sqlite3_bind_int64(touch, 2, job->entries[job->entry_count - 1].seq);
    sqlite3_bind_int64(touch, 3, job->time_s);
    return finish(touch) ? STORE_OK : STORE_FAILED;
}

static void run(Store *base, Job *jobs) {
    static StoreStatus (*const work[])(SqliteStore *, Job *) = {create, find, load, append};
    SqliteStore *store = (SqliteStore *)base;
    bool good = sqlite3_exec(store->db, "BEGIN", NULL, NULL, NULL) == SQLITE_OK;
    for (Job *job = jobs; job && good; job = job->next) {
        job->status = work[job->kind](store, job);
        good = job->status != STORE_FAILED;
    }
    if (good && sqlite3_exec(store->db, "COMMIT", NULL, NULL, NULL) == SQLITE_OK)
        return;
    log_error("journal: %s", sqlite3_errmsg(store->db));
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    for (Job *job = jobs; job; job = job->next)
        job->status = STORE_FAILED;
}

static void close_store(Store *base) {
    SqliteStore *store = (SqliteStore *)base;
    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(store->prepared[i]);
    sqlite3_close(store->db);
    free(store);
}

Store *sqlite_store_open(const char *path, Bytes *error) {
    SqliteStore *store = must_alloc(sizeof *store);
    store->store = (Store){run, close_store};
    bool good = sqlite3_open(path, &store->db) == SQLITE_OK &&
                sqlite3_exec(store->db, schema, NULL, NULL, NULL) == SQLITE_OK;
    for (int i = 0; i < STATEMENT_COUNT && good; i++)
        good = sqlite3_prepare_v2(store->db, statements[i], -1, &store->prepared[i], NULL) ==
               SQLITE_OK;
    if (good)
        return &store->store;
    bytes_printf(error, "cannot open %s: %s", path, sqlite3_errmsg(store->db));
    close_store(&store->store);
    return NULL;
}
