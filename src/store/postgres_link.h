// A connection to PostgreSQL on which nothing waits for ever, and whose messages hold no password.
#pragma once

#include "base/bytes.h"

#include <libpq-fe.h>

enum { LINK_SILENCE_MAX_MS = 5000 };

typedef struct {
    PGconn *connection; // NULL while it is down
    bool timed_out;     // waiting for an answer or a lock; the user resets this
    char problem[256];  // of the last failure, in one line
} Link;

// Each of these returns false or NULL, and sets `problem`, if it fails.

bool link_open(Link *link, const char *address);

// One message and one transaction, however many statements it holds.
bool link_execute(Link *link, const char *sql);
bool link_read_number(Link *link, const char *sql, int64_t *number);

bool link_prepare(Link *link, const char *name, const char *sql);

// The caller clears the result.
PGresult *link_call(Link *link, const char *name, int count, const char *const *values);

bool link_fail(Link *link, const char *format, ...) __attribute__((format(printf, 2, 3)));
void link_close(Link *link);

// `array` is an array parameter, in PostgreSQL's notation, after each of these.
void array_add_text(Bytes *array, const char *text);
void array_add_number(Bytes *array, int64_t number);

int64_t result_number(const PGresult *result, int row, int column); // 0 for NULL
bool result_is_true(const PGresult *result, int row, int column);
