#include "upgrade/upgrade.h"

#include "base/log.h"

#include <string.h>

// One sync serves a whole group.
enum { GROUP_BYTES = 1024 * 1024, GROUP_ROOMS = 100, REPORT_EVERY_ROOMS = 5000 };

static size_t size_of(const History *history) {
    size_t size = 0;
    for (int i = 0; i < history->entry_count; i++)
        size += history->entries[i].records.size;
    return size;
}

// The job that would upgrade the room, or NULL. A room that is left out keeps its old records.
static Job *prepare(Store *store, const char *code, const Library *library, int *failures) {
    Job *job = job_new(JOB_EXPORT, code);
    store->run(store, job);
    *failures += job->status == STORE_FAILED && store->is_remote;
    if (job->status == STORE_FAILED)
        log_error("room %s cannot be read, and is not upgraded", code);
    if (job->status != STORE_OK || job->history.game != GAME_NOT_UPGRADED) {
        job_free(job);
        return NULL;
    }
    upgrade_history(code, &job->history, library);
    job->kind = JOB_IMPORT;
    return job;
}

// Frees the jobs, and returns how many failed. A conflict means that another node was quicker.
static int import_all(Store *store, Job *jobs) {
    int failures = 0;
    if (jobs)
        store->run(store, jobs);
    for (Job *next; jobs; jobs = next) {
        next = jobs->next;
        failures += jobs->status == STORE_FAILED;
        job_free(jobs);
    }
    return failures;
}

static int upgrade_rooms(Store *store, const Bytes *codes, const Library *library) {
    size_t count = codes->size / STORE_CODE_BYTES;
    Job *group = NULL;
    size_t group_size = 0;
    int failures = 0;
    for (size_t done = 1; done <= count && !failures; done++) {
        char code[STORE_CODE_BYTES + 1] = "";
        memcpy(code, codes->data + (done - 1) * STORE_CODE_BYTES, STORE_CODE_BYTES);
        Job *job = prepare(store, code, library, &failures);
        if (job) {
            job->next = group;
            group = job;
            group_size += size_of(&job->history);
        }
        if (group_size >= GROUP_BYTES || done % GROUP_ROOMS == 0 || done == count || failures) {
            failures += import_all(store, group);
            group = NULL;
            group_size = 0;
        }
        if (done % REPORT_EVERY_ROOMS == 0)
            log_info("upgraded %zu of %zu rooms", done, count);
    }
    return failures;
}

bool upgrade_journal(Store *store, const Library *library, Bytes *error) {
    Job *list = job_new(JOB_LIST, "");
    list->listing.only_not_upgraded = true;
    store->run(store, list);
    // Rooms that a damaged page hides are refused one by one, when somebody asks for them.
    const Bytes *codes = &list->listing.codes;
    if (codes->size)
        log_info("upgrading %zu rooms to format %d", codes->size / STORE_CODE_BYTES, STORE_FORMAT);
    bool good = (list->status == STORE_OK || !store->is_remote) &&
                upgrade_rooms(store, codes, library) == 0;
    if (!good)
        bytes_add_text(error, "cannot upgrade the journal; the log says why. Nothing is lost, and "
                              "the next start carries on.");
    job_free(list);
    return good;
}
