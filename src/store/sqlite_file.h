// The SQLite file itself: whether it is ours to open, its schema, and copying it.
#pragma once

#include "base/bytes.h"

#include <sqlite3.h>

typedef struct {
    sqlite3 *db;
    int lock; // a descriptor of the file, or -1
} SqliteFile;

// Opens the journal for one server alone, creating it if need be. A file that is refused is left as
// it was. Close it whatever the answer.
bool sqlite_file_open(SqliteFile *file, const char *path, Bytes *error);
bool sqlite_file_open_to_read(SqliteFile *file, const char *path, Bytes *error); // beside a server
void sqlite_file_close(SqliteFile *file);

// Copies a journal, which a server may be writing, to a file that must not exist yet.
bool sqlite_file_backup(const char *from, const char *to, Bytes *error);
