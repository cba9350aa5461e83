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

#define STORE_NEWER_FORMAT \
    "a newer Kritzel wrote it (format %d; this one reads %d). Upgrade Kritzel."

typedef enum {
    JOB_CREATE,    // adds the room; STORE_CONFLICT if the code is in use
    JOB_FIND,      // STORE_OK if the room exists
    JOB_PEEK,      // gives `seq`, and in `records` the room's latest game
    JOB_LOAD,      // the same, having taken the room from any other node; gives its `epoch`
    JOB_CHECK,     // STORE_CONFLICT unless the room is still at `epoch`
    JOB_WRITE,     // appends `entries` after `seq`, once however often it is run; STORE_CONFLICT if
                   // the room has changed since it was loaded at `epoch`
    JOB_READ_GAME, // gives `game`, `finished_s` and `records` of the finished game with `key`
    JOB_EXPIRE,    // deletes what is too old, in rooms after `code`. If it stops short, `code` says
                   // where. It fails whenever writes do, so it also serves as a probe
    JOB_LIST,      // gives in `records` every room's code, back to back
    JOB_EXPORT,    // gives `seq`, `touched_s` and all the room's `entries`
    JOB_KIND_COUNT,
} JobKind;

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_CONFLICT,
    STORE_CONTESTED, // not loaded: nodes keep taking the room from each other, so it stays put
    STORE_FAILED,    // it may or may not have happened; try again
} StoreStatus;

typedef struct {
    int64_t seq; // rises from 1
    int game;
    Bytes records;
    bool opens;                    // it is the game's first
    char key[STORE_KEY_BYTES + 1]; // if it finishes the game
    int64_t finished_s;            // and when
    int deletes;                   // an earlier game, or 0
} Entry;

typedef struct Job Job;
struct Job {
    JobKind kind;
    char code[STORE_CODE_BYTES + 1];
    int64_t time_s; // since 1970
    int64_t epoch;
    int64_t seq;
    int entry_count;
    Entry *entries;
    char key[STORE_KEY_BYTES + 1];
    int keep_days; // for finished games; 0 keeps them

    StoreStatus status;
    int game;
    int64_t finished_s;
    int64_t touched_s;
    Bytes records;

    void *owner; // the sender's own
    Job *next;
};

typedef struct Store Store;
struct Store {
    // Does the list of jobs and sets each one's status. STORE_OK means: on disk. Of a room's loads,
    // checks and writes, the list holds at most one.
    void (*run)(Store *store, Job *jobs);
    void (*close)(Store *store);
};

typedef enum {
    STORE_TO_WRITE, // creates the journal if there is none
    STORE_TO_READ,  // changes nothing, and a server may be using it
} StoreOpening;

// `where` is an SQLite file or a postgresql:// address. Returns NULL, and says why in `error`, if
// it cannot be used.
Store *store_open(const char *where, StoreOpening opening, Bytes *error);

// Whether several nodes can have that journal open.
bool store_is_shared(const char *where);

// False, with the cause in `error`, for what is neither a file's name nor such an address.
bool store_check_place(const char *where, Bytes *error);

Job *job_new(JobKind kind, const char *code);
Entry *job_add_entry(Job *job, int64_t seq, int game);
int64_t job_last_seq(const Job *job); // of its entries, or 0
bool job_writes(const Job *job);
bool job_needs_ownership(const Job *job); // a load, a check or a write
void job_free(Job *job);

// Unfinished games that were last touched before the first time go, and finished ones before the
// second.
int64_t job_idle_before_s(const Job *job);
int64_t job_finished_before_s(const Job *job);
