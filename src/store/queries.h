// Single statements that take text and give rows of text, for what is not on the path of a move:
// reports, links to keep, and what an operator asks. A JOB_QUERY runs one of them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { QUERY_VALUES_MAX = 7 };

// Each comment has the values that the query takes, and the columns that it gives.
typedef enum {
    QUERY_WATCH,    // -> reports, time of the oldest, a number that another process's write changes
    QUERY_ROOMS,    // -> code, touched, current game, finished games
    QUERY_GAMES,    // room -> game, key, finished
    QUERY_STREAMS,  // room, game -> epoch, current game, stream, seq, records, room's seq; of 0 too
    QUERY_REPORTS,  // -> id, filed, room, game, details
    QUERY_KEPT,     // keeper, most -> room, key, finished
    QUERY_KEPT_BY,  // keeper, room, key -> token hash
    QUERY_ALL_KEPT, // -> keeper, room, key, token hash

    // From here on they write. Each is harmless to repeat.
    QUERY_ADD_REPORT,     // a row of QUERY_REPORTS, most in all, most for a room -> id, if it fits
    QUERY_SETTLE_REPORT,  // id -> id
    QUERY_EXPIRE_REPORTS, // time
    QUERY_KEEP,           // a row of QUERY_ALL_KEPT
    QUERY_RENEW_KEEPER,   // old, new
    QUERY_EXPIRE_KEPT,    // drops the rows of games that are gone
    QUERY_COUNT,
} QueryKind;

typedef struct {
    QueryKind kind;
    int value_count;
    char *values[QUERY_VALUES_MAX];
    int column_count;
    int row_count;
    char **cells; // row after row; NULL is given as ""
} Query;

// NULL in a format that lacks its tables.
const char *query_sql(QueryKind kind, int format, bool for_sqlite);

const char *query_text(const Query *query, int row, int column);
int64_t query_number(const Query *query, int row, int column);

// For the stores.
void query_add_row(Query *query, int columns, const char *(*text)(const void *source, int column),
                   const void *source);
void query_forget_rows(Query *query);
void query_free(Query *query);
