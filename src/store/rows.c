#include "store/rows.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

// Format 1 called a stream "game", and knew no current one.
#define EXPORT_SQL(stream, current_game, is_reachable)                                             \
    "SELECT rooms.seq, touched, " current_game ", entries.seq, " stream ", records, key, finished" \
    " FROM rooms LEFT JOIN entries ON entries.room = code"                                         \
    " LEFT JOIN games ON games.room = code AND games.game = " stream                               \
    " WHERE code = $1 AND (entries.seq IS NULL OR " is_reachable ")"                               \
    " ORDER BY " stream ", entries.seq"

static const char peek[] =
    "SELECT rooms.seq, epoch, stream, records FROM rooms LEFT JOIN entries ON room = code"
    "  AND stream IN (0, game * CAST($2 AS integer), -CAST($3 AS integer))"
    " WHERE code = $1 ORDER BY entries.seq, stream";

#define READ_SQL(after, which)                                                             \
    "SELECT game, finished, seq, records, games.room FROM games LEFT JOIN entries"         \
    "  ON entries.room = games.room AND stream = game AND seq > CAST(" after " AS bigint)" \
    " WHERE " which " ORDER BY seq"

static const char survey[] =
    "SELECT code, touched, slice.game, games.game, finished"
    " FROM (SELECT * FROM rooms WHERE code > $1 ORDER BY code LIMIT CAST($2 AS integer)) AS slice"
    " LEFT JOIN games ON room = code ORDER BY code";

const char *rows_query(JobKind kind, int format) {
    if (format == 1)
        return kind == JOB_LIST     ? "SELECT code FROM rooms WHERE CAST($1 AS integer) >= 0"
               : kind == JOB_EXPORT ? EXPORT_SQL("entries.game", "-1", "true")
                                    : NULL;
    switch (kind) {
    case JOB_FIND:
        return "SELECT code FROM rooms WHERE code = $1";
    case JOB_PEEK:
        return peek;
    case JOB_READ_GAME:
        return READ_SQL("$3", "games.room = $1 AND key = $2");
    case JOB_READ_CHALLENGE:
        return format > 2 ? READ_SQL("$2", "challenge = $1") : NULL;
    case JOB_SURVEY:
        return survey;
    case JOB_LIST:
        return "SELECT code FROM rooms WHERE game = -1 OR CAST($1 AS integer) = 0";
    case JOB_EXPORT:
        return EXPORT_SQL("stream", "rooms.game",
                          "stream <= 0 OR key IS NOT NULL OR rooms.game IN (stream, -1)");
    default:
        return NULL;
    }
}

int rows_parameters(const Job *job, char values[ROWS_PARAMETERS_MAX][ROWS_PARAMETER_BYTES]) {
    snprintf(values[0], ROWS_PARAMETER_BYTES, "%s", job->code);
    switch (job->kind) {
    case JOB_PEEK:
    case JOB_LOAD:
        snprintf(values[1], ROWS_PARAMETER_BYTES, "%d", job->load.wants_game);
        snprintf(values[2], ROWS_PARAMETER_BYTES, "%d", job->load.wants_deck);
        return 3;
    case JOB_READ_GAME:
        snprintf(values[1], ROWS_PARAMETER_BYTES, "%s", job->reading.key);
        snprintf(values[2], ROWS_PARAMETER_BYTES, "%" PRId64, job->reading.seq);
        return 3;
    case JOB_READ_CHALLENGE:
        snprintf(values[0], ROWS_PARAMETER_BYTES, "%s", job->reading.key);
        snprintf(values[1], ROWS_PARAMETER_BYTES, "%" PRId64, job->reading.seq);
        return 2;
    case JOB_SURVEY:
        snprintf(values[1], ROWS_PARAMETER_BYTES, "%d",
                 job->survey.one_room ? 1 : SURVEY_ROOMS_MAX);
        return 2;
    case JOB_LIST:
        snprintf(values[0], ROWS_PARAMETER_BYTES, "%d", job->listing.only_not_upgraded);
        return 1;
    default:
        return 1;
    }
}

static const char *text(Row row, int column) {
    return row.text(row.source, column);
}

static int64_t number(Row row, int column) {
    const char *digits = text(row, column);
    return digits ? strtoll(digits, NULL, 10) : 0;
}

static void take_loaded(Loading *load, Row row) {
    load->seq = number(row, 0);
    load->epoch = load->epoch ? load->epoch : number(row, 1);
    if (text(row, 3))
        bytes_add_text(number(row, 2) == STREAM_DECK ? &load->deck : &load->records, text(row, 3));
}

static void take_read(GameReading *reading, Row row) {
    reading->game = (int)number(row, 0);
    reading->finished_s = number(row, 1);
    snprintf(reading->room, sizeof reading->room, "%s", text(row, 4));
    if (!text(row, 3))
        return;
    reading->seq = number(row, 2);
    bytes_add_text(&reading->records, text(row, 3));
}

static void take_surveyed(Survey *found, Row row) {
    found->rows = must_grow(found->rows, found->count, sizeof(SurveyRow));
    SurveyRow *game = &found->rows[found->count++];
    *game = (SurveyRow){
        .touched_s = number(row, 1),
        .current_game = (int)number(row, 2),
        .game = (int)number(row, 3),
        .finished = text(row, 4) != NULL,
        .finished_s = number(row, 4),
    };
    snprintf(game->code, sizeof game->code, "%s", text(row, 0));
}

// A game's key goes with its first entry.
static void take_exported(Job *job, Row row) {
    History *history = &job->history;
    history->seq = history->last_seq = number(row, 0);
    job->time_s = number(row, 1);
    history->game = (int)number(row, 2);
    if (!text(row, 5))
        return;
    int stream = (int)number(row, 4);
    bool is_first =
        !history->entry_count || history->entries[history->entry_count - 1].stream != stream;
    Entry *entry = history_add(history, number(row, 3), stream);
    bytes_add_text(&entry->records, text(row, 5));
    entry->opens = is_first && stream > STREAM_ROOM;
    if (!entry->opens || !text(row, 6))
        return;
    snprintf(entry->key, sizeof entry->key, "%s", text(row, 6));
    entry->finished_s = number(row, 7);
}

void rows_take(Job *job, Row row) {
    if (job->kind == JOB_PEEK || job->kind == JOB_LOAD)
        take_loaded(&job->load, row);
    else if (job->kind == JOB_READ_GAME || job->kind == JOB_READ_CHALLENGE)
        take_read(&job->reading, row);
    else if (job->kind == JOB_SURVEY)
        take_surveyed(&job->survey, row);
    else if (job->kind == JOB_EXPORT)
        take_exported(job, row);
    else if (job->kind == JOB_LIST)
        bytes_printf(&job->listing.codes, "%-*.*s", STORE_CODE_BYTES, STORE_CODE_BYTES,
                     text(row, 0));
}

StoreStatus rows_status(const Job *job, int row_count) {
    return row_count || job->kind == JOB_LIST || job->kind == JOB_SURVEY ? STORE_OK : STORE_MISSING;
}
