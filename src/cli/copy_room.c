#include "cli/copy_room.h"

#include "protocol/journal.h"

#include <string.h>

enum { WRITE_BYTES = 1024 * 1024 }; // a write ends with the entry that passes this

static StoreStatus run(Store *store, Job *job) {
    store->run(store, job);
    return job->status;
}

static bool has_game(const Job *room, int game) {
    for (int i = 0; i < room->entry_count; i++)
        if (room->entries[i].game == game)
            return true;
    return false;
}

static bool same_entry(const Entry *a, const Entry *b) {
    return a->seq == b->seq && a->game == b->game && strcmp(a->records.data, b->records.data) == 0;
}

typedef struct {
    const Job *room;
    bool found;
} DeletionSearch;

static bool note_deletion(void *context, const Record *record) {
    DeletionSearch *search = context;
    search->found |= record->type == RECORD_DELETE && has_game(search->room, record->game);
    return true;
}

static bool deleted_a_game_of(const Job *later, const Job *earlier) {
    DeletionSearch search = {earlier, false};
    for (int i = 0; i < later->entry_count && !search.found; i++)
        journal_read(later->entries[i].records.data, later->entries[i].records.size, note_deletion,
                     &search);
    return search.found;
}

// Whether `later` is `earlier` played on after `seq`, apart from games that were deleted meanwhile.
static bool continues(const Job *later, const Job *earlier, int64_t seq) {
    int matched = 0;
    for (int i = 0; i < earlier->entry_count; i++) {
        const Entry *entry = &earlier->entries[i];
        if (matched < later->entry_count && same_entry(entry, &later->entries[matched]))
            matched++;
        else if (has_game(later, entry->game))
            return false;
    }
    // Two journals may have given one code to different rooms.
    bool related = matched || !earlier->entry_count || deleted_a_game_of(later, earlier);
    return related && (matched == later->entry_count || later->entries[matched].seq > seq);
}

// Each deletion left an entry in the source, so there are enough new ones to carry them.
static void repeat_deletions(Job *source, const Job *target, int first_new) {
    for (int i = 0, at = first_new; i < target->entry_count && at < source->entry_count; i++)
        if (target->entries[i].opens && !has_game(source, target->entries[i].game))
            source->entries[at++].deletes = target->entries[i].game;
}

static StoreStatus write_from(Store *to, const Job *source, int first, const Job *loaded) {
    Job write = {JOB_WRITE, .time_s = source->touched_s, .epoch = loaded->epoch,
                 .seq = loaded->seq};
    memcpy(write.code, source->code, sizeof write.code);
    for (int at = first; at < source->entry_count; write.seq = job_last_seq(&write)) {
        write.entries = &source->entries[at];
        write.entry_count = 0;
        for (size_t size = 0; at < source->entry_count && size < WRITE_BYTES; write.entry_count++)
            size += source->entries[at++].records.size;
        if (run(to, &write) != STORE_OK)
            break;
    }
    return write.status;
}

static CopyOutcome catch_up(Store *to, Job *source, const Job *target, int64_t *games) {
    int first_new = 0;
    while (source->entries[first_new].seq <= target->seq)
        first_new++;
    repeat_deletions(source, target, first_new);
    // Loading takes the room from any node that has it.
    Job *loaded = job_new(JOB_LOAD, source->code);
    StoreStatus status = run(to, loaded);
    if (status == STORE_OK)
        status =
            loaded->seq == target->seq ? write_from(to, source, first_new, loaded) : STORE_CONFLICT;
    job_free(loaded);
    if (status != STORE_OK)
        return status == STORE_FAILED ? COPY_FAILED : COPY_DIFFERS;
    for (int i = first_new; i < source->entry_count; i++)
        *games += source->entries[i].opens;
    return COPY_DONE;
}

static CopyOutcome reconcile(Store *to, Job *source, Job *target, int64_t *games) {
    bool is_new = run(to, target) == STORE_MISSING;
    if (is_new) {
        Job *create = job_new(JOB_CREATE, source->code);
        create->time_s = source->touched_s;
        target->status = run(to, create);
        job_free(create);
    }
    if (target->status == STORE_FAILED)
        return COPY_FAILED;
    if (job_last_seq(source) > target->seq)
        return continues(source, target, target->seq) ? catch_up(to, source, target, games)
                                                      : COPY_DIFFERS;
    if (!continues(target, source, job_last_seq(source)))
        return COPY_DIFFERS;
    return is_new ? COPY_DONE : COPY_NOT_NEEDED;
}

CopyOutcome copy_room(Store *from, Store *to, const char *code, int64_t *games) {
    Job *source = job_new(JOB_EXPORT, code);
    Job *target = job_new(JOB_EXPORT, code);
    // A room may expire between being listed and being read.
    CopyOutcome outcome = run(from, source) == STORE_OK     ? reconcile(to, source, target, games)
                          : source->status == STORE_MISSING ? COPY_NOT_NEEDED
                                                            : COPY_FAILED;
    job_free(source);
    job_free(target);
    return outcome;
}
