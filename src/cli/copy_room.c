#include "cli/copy_room.h"

#include "protocol/erasure.h"
#include "protocol/journal.h"
#include "upgrade/upgrade.h"

#include <stdlib.h>
#include <string.h>

static StoreStatus run(Store *store, Job *job) {
    store->run(store, job);
    return job->status;
}

static int compare_places(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    if (a->stream != b->stream)
        return a->stream < b->stream ? -1 : 1;
    return (a->seq > b->seq) - (a->seq < b->seq);
}

// In today's format, and sorted, whichever format it is stored in.
static StoreStatus export_room(Store *store, Job *job, const Library *library) {
    if (run(store, job) != STORE_OK)
        return job->status;
    upgrade_history(job->code, &job->history, library);
    if (job->history.entry_count)
        qsort(job->history.entries, job->history.entry_count, sizeof(Entry), compare_places);
    return STORE_OK;
}

static bool has_entry(const History *room, const Entry *entry, bool may_differ) {
    const Entry *found = room->entry_count ? bsearch(entry, room->entries, room->entry_count,
                                                     sizeof(Entry), compare_places)
                                           : NULL;
    return found && (may_differ || strcmp(found->records.data, entry->records.data) == 0);
}

static bool has_game(const History *room, int game) {
    for (int i = 0; i < room->entry_count; i++)
        if (room->entries[i].stream == game)
            return true;
    return false;
}

static bool note_id(void *id, const Record *record) {
    if (record->type == RECORD_ROOM)
        *(int64_t *)id = record->room.id;
    return record->type != RECORD_ROOM;
}

static int64_t id_of(const History *room) {
    int64_t id = 0;
    for (const Entry *entry = room->entries; entry < room->entries + room->entry_count && !id;
         entry++)
        if (entry->stream == STREAM_ROOM)
            journal_read(entry->records.data, entry->records.size, note_id, &id);
    return id;
}

static bool has_erased_since(const History *room, int64_t seq) {
    for (int i = 0; i < room->entry_count; i++)
        if (room->entries[i].seq > seq && erasure_is_noted(room->entries[i].records.data))
            return true;
    return false;
}

// Whether `later` is `earlier` played on. It may have deleted games since, restated the room, and
// rewritten entries to take somebody out of them.
static bool continues(const History *later, const History *earlier) {
    bool is_rewritten = has_erased_since(later, earlier->seq);
    int shared_game_entries = 0;
    for (int i = 0; i < later->entry_count; i++) {
        const Entry *entry = &later->entries[i];
        if (entry->seq <= earlier->seq && !has_entry(earlier, entry, is_rewritten))
            return false;
        shared_game_entries +=
            !is_rewritten && entry->seq <= earlier->seq && entry->stream > STREAM_ROOM;
    }
    bool game_is_kept = false;
    for (int i = 0; i < earlier->entry_count; i++) {
        const Entry *entry = &earlier->entries[i];
        game_is_kept = entry->opens ? has_game(later, entry->stream) : game_is_kept;
        if (game_is_kept && !has_entry(later, entry, is_rewritten))
            return false;
    }
    // Two journals may have given one code to different rooms.
    return shared_game_entries || !id_of(earlier) || id_of(earlier) == id_of(later);
}

static CopyOutcome replace_target(Store *to, Job *source, const History *target, int64_t *games) {
    source->kind = JOB_IMPORT;
    source->history.seq = target->seq;
    StoreStatus status = run(to, source);
    if (status != STORE_OK)
        return status == STORE_FAILED ? COPY_FAILED : COPY_DIFFERS;
    for (int i = 0; i < source->history.entry_count; i++) {
        const Entry *entry = &source->history.entries[i];
        *games += entry->opens && !has_game(target, entry->stream);
    }
    return COPY_DONE;
}

static CopyOutcome reconcile(Store *to, Job *source, Job *target, const Library *library,
                             int64_t *games) {
    bool is_new = export_room(to, target, library) == STORE_MISSING;
    if (is_new) {
        Job *create = job_new(JOB_CREATE, source->code);
        create->time_s = source->time_s;
        target->status = run(to, create);
        job_free(create);
    }
    if (target->status == STORE_FAILED)
        return COPY_FAILED;
    if (source->history.seq > target->history.seq)
        return continues(&source->history, &target->history)
                   ? replace_target(to, source, &target->history, games)
                   : COPY_DIFFERS;
    if (!continues(&target->history, &source->history))
        return COPY_DIFFERS;
    return is_new ? COPY_DONE : COPY_NOT_NEEDED;
}

CopyOutcome copy_room(Store *from, Store *to, const char *code, const Library *library,
                      int64_t *games) {
    Job *source = job_new(JOB_EXPORT, code);
    Job *target = job_new(JOB_EXPORT, code);
    // A room may expire between being listed and being read.
    StoreStatus status = export_room(from, source, library);
    CopyOutcome outcome = status == STORE_OK        ? reconcile(to, source, target, library, games)
                          : status == STORE_MISSING ? COPY_NOT_NEEDED
                                                    : COPY_FAILED;
    job_free(source);
    job_free(target);
    return outcome;
}
