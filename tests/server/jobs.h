// Driving a store directly.
#pragma once

#include "server/process.h"
#include "store/retention.h"

#define KEY "0123456789abcdef0123456789abcdef"

extern int64_t today_s; // the time of every job
extern Job *last;       // the job that was last run, until the next is

Store *must_open(const char *where);
StoreStatus run(Store *store, Job *job);

// A write of one entry, right after the one before it. A key finishes the game today. The
// current game is the last that the write opens, or else game 2.
Job *write_job(const char *code, int64_t epoch, Entry entry, const char *records);
void add_entry(Job *job, Entry entry, const char *records);

Job *load_job(JobKind kind, const char *code); // of all that a room in play needs

// Checks the records of the room and its current game, and returns the epoch.
int64_t load(Store *store, const char *code, const char *expected);
StoreStatus read_game(Store *store, const char *code, const char *key);

// Deletes all that has expired by today, one entry at a time.
void sweep(Store *store, int keep_days);

// Makes a room with a finished game 1, and as its third entry "two\n", the start of game 2. Returns
// the epoch.
#define FIRST_GAME "{\"o'ne\",\\\"NULL}\nEnde ü 🐑\n"
int64_t two_games(Store *store, const char *code);
