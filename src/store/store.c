#include "store/store.h"

#include "base/memory.h"
#include "store/sqlite.h"

#include <stdlib.h>

Store *store_open(const char *where, Bytes *error) {
    return sqlite_store_open(where, error);
}

Job *job_new(JobKind kind, const char *code) {
    Job *job = must_alloc(sizeof *job);
    job->kind = kind;
    snprintf(job->code, sizeof job->code, "%s", code);
    return job;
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

int64_t job_idle_before_s(const Job *job) {
    return job->time_s - (int64_t)UNFINISHED_KEEP_DAYS * DAY_S;
}

int64_t job_finished_before_s(const Job *job) {
    return job->keep_days ? job->time_s - (int64_t)job->keep_days * DAY_S : INT64_MIN;
}
