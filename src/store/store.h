// The journal: one plain, blocking interface over a database (docs/journal.md). A room's history is
// a numbered series of entries, each holding some records of one game. The store does not read
// them.
#pragma once

#include "base/bytes.h"

enum {
    STORE_FORMAT = 1,
    STORE_CODE_BYTES = 6,
    STORE_KEY_BYTES = 32,
    DAY_S = 24 * 60 * 60,
    UNFINISHED_KEEP_DAYS = 7,
};

typedef enum {
    JOB_CREATE,    // adds the room; STORE_CONFLICT if the code is in use
    JOB_FIND,      // STORE_OK if the room exists
    JOB_LOAD,      // gives `epoch`, `seq`, and in `records` the room's latest game
    JOB_READ_GAME, // gives `game`, `finished_s` and `records` of the finished game with `key`
    JOB_WRITE,     // appends `entries`, once however often it is run; STORE_CONFLICT if the room
                   // has changed since it was loaded at `epoch`
    JOB_EXPIRE,    // deletes what is too old. It always writes, so it also probes the disk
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
    bool opens;                    // it is the game's first
    char key[STORE_KEY_BYTES + 1]; // if it finishes the game
    int deletes;                   // an earlier game, or 0
} Entry;

typedef struct Job Job;
struct Job {
    JobKind kind;
    char code[STORE_CODE_BYTES + 1];
    int64_t time_s; // since 1970
    int64_t epoch;
    int entry_count;
    Entry *entries;
    char key[STORE_KEY_BYTES + 1];
    int keep_days; // for finished games; 0 keeps them

    StoreStatus status;
    int64_t seq;
    int game;
    int64_t finished_s;
    Bytes records;

    void *owner; // the sender's own
    Job *next;
};

typedef struct Store Store;
struct Store {
    // Does the list of jobs and sets each one's status. STORE_OK means: on disk.
    void (*run)(Store *store, Job *jobs);
    void (*close)(Store *store);
};

// Creates the journal if there is none. Returns NULL, and says why in `error`, if it cannot be
// used.
Store *store_open(const char *where, Bytes *error);

Job *job_new(JobKind kind, const char *code);
bool job_writes(const Job *job);
void job_free(Job *job);

// Unfinished games that were last touched before the first time go, and finished ones before the
// second.
int64_t job_idle_before_s(const Job *job);
int64_t job_finished_before_s(const Job *job);
