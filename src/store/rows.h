// The queries that read a journal, in SQL that both databases understand, and how their rows become
// a job's answer. Each takes the room's code first.
#pragma once

#include "store/store.h"

// A query's current row, in whichever database.
typedef struct {
    const void *source;
    const char *(*text)(const void *source, int column); // NULL for NULL
} Row;

// The query for a job that only reads, or NULL. In format 1, only listing and exporting work.
const char *rows_query(JobKind kind, int format);

// The query's parameters as text. Returns how many there are.
enum { ROWS_PARAMETERS_MAX = 3, ROWS_PARAMETER_BYTES = STORE_KEY_BYTES + 1 };
int rows_parameters(const Job *job, char values[ROWS_PARAMETERS_MAX][ROWS_PARAMETER_BYTES]);

void rows_take(Job *job, Row row);
StoreStatus rows_status(const Job *job, int row_count);
