// Driving a store directly.
#pragma once

#include "server/process.h"
#include "store/store.h"

#define KEY "0123456789abcdef0123456789abcdef"

extern int64_t today_s; // the time of every job
extern Job *last;       // the job that was last run, until the next is

Store *must_open(const char *where);
StoreStatus run(Store *store, Job *job);

// A write of one entry, right after the one before it. A key finishes the game today.
Job *write_job(const char *code, int64_t epoch, Entry entry, const char *records);
void add_entry(Job *job, Entry entry, const char *records);

// Checks the room's latest game, and returns the epoch.
int64_t load(Store *store, const char *code, const char *expected);
StoreStatus read_game(Store *store, const char *code, const char *key);

// Makes a room with a finished game 1, and as its third entry "two\n", the lobby of game 2. Returns
// the epoch.
#define FIRST_GAME "{\"o'ne\",\\\"NULL}\nEnde ü 🐑\n"
int64_t two_games(Store *store, const char *code);
