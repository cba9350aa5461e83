#include "store/store.h"

#include "base/memory.h"
#include "store/postgres.h"
#include "store/sqlite.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool store_is_shared(const char *where) {
    return starts_with(where, "postgresql://") || starts_with(where, "postgres://");
}

// Taken for a file, a mistyped address would be quoted in messages with its password.
bool store_check_place(const char *where, Bytes *error) {
    const char *colon = strchr(where, ':');
    bool like_address =
        (colon && (colon[1] == '/' || strchr(colon, '@'))) || strstr(where, "password=");
    bool good = store_is_shared(where) || !like_address;
    if (!good)
        bytes_add_text(error, "a journal is a file, or an address that begins with postgresql://");
    return good;
}

Store *store_open(const char *where, StoreOpening opening, Bytes *error) {
    if (!store_check_place(where, error))
        return NULL;
    return store_is_shared(where) ? postgres_store_open(where, opening, error)
                                  : sqlite_store_open(where, opening, error);
}

Job *job_new(JobKind kind, const char *code) {
    Job *job = must_alloc(sizeof *job);
    job->kind = kind;
    snprintf(job->code, sizeof job->code, "%s", code);
    return job;
}

Job *job_new_query(QueryKind kind, const char *const *values) {
    Job *job = job_new(JOB_QUERY, "");
    job->query.kind = kind;
    for (; *values; values++)
        job->query.values[job->query.value_count++] = must_copy(*values);
    return job;
}

const char *query_digits(char text[24], int64_t number) {
    snprintf(text, 24, "%" PRId64, number);
    return text;
}

Entry *history_add(History *history, int64_t seq, int stream) {
    history->entries = must_grow(history->entries, history->entry_count, sizeof(Entry));
    Entry *entry = &history->entries[history->entry_count++];
    *entry = (Entry){.seq = seq, .stream = stream};
    history->last_seq = seq > history->last_seq ? seq : history->last_seq;
    return entry;
}

void history_free(History *history) {
    for (int i = 0; i < history->entry_count; i++)
        bytes_free(&history->entries[i].records);
    free(history->entries);
}

void job_free(Job *job) {
    if (!job)
        return;
    if (job->kind == JOB_PEEK || job->kind == JOB_LOAD) {
        bytes_free(&job->load.records);
        bytes_free(&job->load.deck);
    } else if (job->kind == JOB_WRITE || job->kind == JOB_EXPORT || job->kind == JOB_IMPORT ||
               job->kind == JOB_AMEND) {
        history_free(&job->history);
    } else if (job->kind == JOB_QUERY) {
        query_free(&job->query);
    } else if (job->kind == JOB_READ_GAME || job->kind == JOB_READ_CHALLENGE) {
        bytes_free(&job->reading.records);
    } else if (job->kind == JOB_SURVEY) {
        free(job->survey.rows);
    } else if (job->kind == JOB_LIST) {
        bytes_free(&job->listing.codes);
    }
    free(job);
}

bool job_writes(const Job *job) {
    return job->kind == JOB_CREATE || job->kind == JOB_WRITE || job->kind == JOB_PROBE ||
           job->kind == JOB_PRUNE || job->kind == JOB_IMPORT || job->kind == JOB_AMEND ||
           (job->kind == JOB_QUERY && job->query.kind >= QUERY_ADD_REPORT);
}

bool job_proves_writing(const Job *job) {
    return job->status == STORE_OK && job_writes(job) && job->kind != JOB_QUERY &&
           job->kind != JOB_PRUNE;
}

bool job_needs_ownership(const Job *job) {
    return job->kind == JOB_LOAD || job->kind == JOB_CHECK || job->kind == JOB_WRITE;
}
