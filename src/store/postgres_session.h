// A connection to PostgreSQL on which nothing waits for ever, and whose messages hold no password.
#pragma once

#include "base/bytes.h"

#include <libpq-fe.h>

enum { SESSION_SILENCE_MAX_MS = 5000, SESSION_PROBLEM_BYTES = 256 };

typedef struct {
    PGconn *connection;                  // NULL while it is down
    bool timed_out;                      // waiting for an answer; the user resets this
    bool met_lock;                       // the last statement gave up waiting for one
    bool unconfirmed;                    // no standby confirmed the last commit
    bool standby_is_missed;              // the backend before this one was waiting for it
    int64_t backend_pid;                 // of the last connection, which may outlive it
    int64_t backend_began_us;            // since pids are used again
    char problem[SESSION_PROBLEM_BYTES]; // of the last failure, in one line
} Session;

// Each of these returns false or NULL, and sets `problem`, if it fails.

bool session_open(Session *session, const char *address);

// One message and one transaction, however many statements it holds.
bool session_execute(Session *session, const char *sql);
bool session_read_number(Session *session, const char *sql, int64_t *number);

bool session_prepare(Session *session, const char *name, const char *sql);

// The caller clears the result.
PGresult *session_call(Session *session, const char *name, int count, const char *const *values);

bool session_fail(Session *session, const char *format, ...) __attribute__((format(printf, 2, 3)));
void session_close(Session *session);

// Closes it for good, and ends a backend that was left waiting.
void session_end(Session *session, const char *address);

// `array` is an array parameter, in PostgreSQL's notation, after each of these.
void array_add_text(Bytes *array, const char *text);
void array_add_number(Bytes *array, int64_t number);

int64_t result_number(const PGresult *result, int row, int column); // 0 for NULL
bool result_is_true(const PGresult *result, int row, int column);
