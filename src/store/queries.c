#include "store/queries.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { FIRST_FORMAT = 4 };

#define TEXT(n) "CAST($" #n " AS text)"
#define NUMBER(n) "CAST($" #n " AS bigint)"
#define WATCH(version) "SELECT count(*), min(filed), " version " FROM reports"

// clang-format off
static const char *const statements[QUERY_COUNT] = {
    [QUERY_WATCH] = WATCH("0"),
    [QUERY_ROOMS] =
        "SELECT code, touched, game, (SELECT count(key) FROM games WHERE room = code) FROM rooms"
        " ORDER BY touched DESC, code",
    [QUERY_GAMES] = "SELECT game, key, finished FROM games WHERE room = $1 ORDER BY game",
    [QUERY_STREAMS] =
        "SELECT epoch, game, stream, entries.seq, records, rooms.seq FROM rooms"
        " LEFT JOIN entries ON room = code AND stream IN (0, CAST($2 AS integer))"
        " WHERE code = $1 ORDER BY entries.seq",
    [QUERY_REPORTS] = "SELECT id, filed, room, game, details FROM reports ORDER BY filed, id",
    [QUERY_KEPT] =
        "SELECT DISTINCT room, key, finished FROM kept JOIN games USING (room, key)"
        " WHERE keeper = $1 ORDER BY finished DESC LIMIT " NUMBER(2),
    [QUERY_KEPT_BY] =
        "SELECT token_hash FROM kept WHERE keeper = $1 AND room = $2 AND key = $3 ORDER BY 1",
    [QUERY_ALL_KEPT] = "SELECT keeper, room, key, token_hash FROM kept",
    [QUERY_ADD_REPORT] =
        "INSERT INTO reports SELECT " TEXT(1) "," NUMBER(2) "," TEXT(3) "," NUMBER(4) "," TEXT(5)
        " WHERE EXISTS (SELECT 1 FROM reports WHERE id = $1)"
        "  OR ((SELECT count(*) FROM reports) < " NUMBER(6)
        "   AND (SELECT count(*) FROM reports WHERE room = $3) < " NUMBER(7) ")"
        " ON CONFLICT (id) DO UPDATE SET filed = reports.filed RETURNING id",
    [QUERY_SETTLE_REPORT] = "DELETE FROM reports WHERE id = $1 RETURNING id",
    [QUERY_EXPIRE_REPORTS] = "DELETE FROM reports WHERE filed < " NUMBER(1),
    [QUERY_KEEP] =
        "INSERT INTO kept VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (room, key, token_hash) DO UPDATE SET keeper = excluded.keeper",
    [QUERY_RENEW_KEEPER] = "UPDATE kept SET keeper = $2 WHERE keeper = $1",
    [QUERY_EXPIRE_KEPT] =
        "DELETE FROM kept WHERE NOT EXISTS"
        " (SELECT 1 FROM games WHERE games.room = kept.room AND games.key = kept.key)",
};
// clang-format on

const char *query_sql(QueryKind kind, int format, bool for_sqlite) {
    if (format < FIRST_FORMAT)
        return NULL;
    // Nodes that share PostgreSQL keep asking about their rooms anyway.
    if (kind == QUERY_WATCH && for_sqlite)
        return WATCH("(SELECT data_version FROM pragma_data_version)");
    return statements[kind];
}

const char *query_text(const Query *query, int row, int column) {
    assert(row < query->row_count && column < query->column_count);
    return query->cells[row * query->column_count + column];
}

int64_t query_number(const Query *query, int row, int column) {
    return strtoll(query_text(query, row, column), NULL, 10);
}

void query_add_row(Query *query, int columns, const char *(*text)(const void *source, int column),
                   const void *source) {
    query->column_count = columns;
    for (int column = 0; column < columns; column++) {
        int at = query->row_count * columns + column;
        const char *cell = text(source, column);
        query->cells = must_grow(query->cells, at, sizeof(char *));
        query->cells[at] = must_copy(cell ? cell : "");
    }
    query->row_count++;
}

void query_forget_rows(Query *query) {
    for (int i = 0; i < query->row_count * query->column_count; i++)
        free(query->cells[i]);
    free(query->cells);
    query->cells = NULL;
    query->row_count = 0;
}

void query_free(Query *query) {
    query_forget_rows(query);
    for (int i = 0; i < query->value_count; i++)
        free(query->values[i]);
}
