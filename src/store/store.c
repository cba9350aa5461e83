#include "store/store.h"

#include "base/memory.h"
#include "store/postgres.h"
#include "store/sqlite.h"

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

Entry *job_add_entry(Job *job, int64_t seq, int game) {
    job->entries = must_grow(job->entries, job->entry_count, sizeof(Entry));
    Entry *entry = &job->entries[job->entry_count++];
    *entry = (Entry){.seq = seq, .game = game};
    return entry;
}

int64_t job_last_seq(const Job *job) {
    return job->entry_count ? job->entries[job->entry_count - 1].seq : 0;
}

void job_free(Job *job) {
    if (!job)
        return;
    for (int i = 0; i < job->entry_count; i++)
        bytes_free(&job->entries[i].records);
    free(job->entries);
    bytes_free(&job->records);
    free(job);
}

bool job_writes(const Job *job) {
    return job->kind == JOB_CREATE || job->kind == JOB_WRITE || job->kind == JOB_EXPIRE;
}

bool job_needs_ownership(const Job *job) {
    return job->kind == JOB_LOAD || job->kind == JOB_CHECK || job->kind == JOB_WRITE;
}

int64_t job_idle_before_s(const Job *job) {
    return job->time_s - (int64_t)UNFINISHED_KEEP_DAYS * DAY_S;
}

int64_t job_finished_before_s(const Job *job) {
    return job->keep_days ? job->time_s - (int64_t)job->keep_days * DAY_S : INT64_MIN;
}
