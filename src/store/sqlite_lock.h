// Keeps a second server from a journal's file, without getting in the way of SQLite's own locks.
#pragma once

#include <stdbool.h>

typedef struct {
    int descriptor; // of the file, opened for writing; or -1
    int for_flock;  // another, or -1
} SqliteLock;

#define SQLITE_LOCK_NOT_TAKEN \
    { -1, -1 }

// Needs `descriptor`. If it fails it sets errno, to EWOULDBLOCK if another server has the file.
bool sqlite_lock_take(SqliteLock *lock, const char *path);
void sqlite_lock_release(SqliteLock *lock); // closes both
