// The journal: one plain, blocking interface over a database. A room is a row, and its history a
// numbered series of entries, each holding some records of one game. The store does not read them.
#pragma once

#include "base/bytes.h"

enum { STORE_CODE_BYTES = 6 };

typedef enum {
    JOB_CREATE, // adds the room; STORE_CONFLICT if the code is in use
    JOB_FIND,   // STORE_OK if the room exists
    JOB_LOAD,   // gives `seq`, and in `records` the room's latest game
    JOB_WRITE,  // appends `entries`; writing the same ones again is harmless
} JobKind;

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_CONFLICT,
    STORE_FAILED, // it may or may not have happened; try again
} StoreStatus;

typedef struct {
    int64_t seq; // from 1, without gaps
    int game;
    Bytes records;
} Entry;

typedef struct Job Job;
struct Job {
    JobKind kind;
    char code[STORE_CODE_BYTES + 1];
    int64_t time_s; // since 1970
    int entry_count;
    Entry *entries;

    StoreStatus status;
    int64_t seq;
    Bytes records;

    void *owner; // the sender's own
    Job *next;
};

typedef struct Store Store;
struct Store {
    // Does the list of jobs in order and sets each one's status. STORE_OK means: on disk.
    void (*run)(Store *store, Job *jobs);
    void (*close)(Store *store);
};

// Returns NULL, and says why in `error`, if the journal cannot be used.
Store *store_open(const char *where, Bytes *error);

Job *job_new(JobKind kind, const char *code);
void job_free(Job *job);
