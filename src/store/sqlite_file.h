// The SQLite file itself: whether it is ours to open, its schema, and copying it.
#pragma once

#include "base/bytes.h"
#include "store/sqlite_lock.h"

#include <sqlite3.h>

typedef struct {
    sqlite3 *db;
    int format;
    SqliteLock lock;
} SqliteFile;

typedef struct {
    char text[256];
} SqliteCause;

SqliteCause sqlite_cause(sqlite3 *db); // of its last failure

// Opens the journal for one server alone, creating or migrating it if need be. A file that is
// refused is left as it was. Close it whatever the answer.
bool sqlite_file_open(SqliteFile *file, const char *path, Bytes *error);
bool sqlite_file_open_to_read(SqliteFile *file, const char *path, Bytes *error);  // beside a server
bool sqlite_file_open_to_amend(SqliteFile *file, const char *path, Bytes *error); // likewise
void sqlite_file_close(SqliteFile *file);

// Wipes what was deleted from the log, and gives free pages back to the disk. Returns false if some
// of that is left to do, as it is while a backup reads.
bool sqlite_file_scrub(SqliteFile *file);

// Copies a journal, which a server may be writing, to a file that must not exist yet.
bool sqlite_file_backup(const char *from, const char *to, Bytes *error);
