// Requests about finished games. They wait in one queue, and are served a few at a time, so however
// many come, the store has only one of their reads ahead of a table's write. A batch goes through:
//
//   1. the store, for the game's records that the cache does not have yet. Usually there are none.
//      Asking every time is what keeps the cache right, whichever node has changed the game;
//   2. a task that applies them;
//   3. the room, which has a say in the rights. A change goes on to the live room from here;
//   4. a task that writes each reader's answer.
#include "base/log.h"
#include "base/memory.h"
#include "hub/internal.h"
#include "protocol/challenge.h"
#include "protocol/erasure.h"
#include "protocol/journal.h"
#include "protocol/results.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_CALLS_MAX = 16, COMPRESSED_BYTES_MAX = 2 * 1024 * 1024 };

typedef struct CachedGame {
    char code[CODE_LETTERS + 1]; // empty for a challenge, whose id is the key
    char key[GAME_KEY_DIGITS + 1];
    char room[CODE_LETTERS + 1]; // also of a challenge, whose reader is never told
    Game *game;
    GalleryInk ink;
    int64_t seq;
    int64_t finished_s;
    size_t size; // of its records
    int64_t used_ms;
    TAILQ_ENTRY(CachedGame) link;
} CachedGame;

struct Archive {
    Task task;
    TAILQ_HEAD(, RoomCall) queue;
    TAILQ_HEAD(, CachedGame) cache; // least recently used first
    int cached_count;
    size_t cached_size;

    // The batch under way.
    CachedGame *current; // NULL if there is none
    const Library *library;
    Job *job;
    bool is_damaged;
    int call_count;
    RoomCall *calls[BATCH_CALLS_MAX];
};

Archive *archive_new(void) {
    Archive *archive = must_alloc(sizeof *archive);
    TAILQ_INIT(&archive->queue);
    TAILQ_INIT(&archive->cache);
    return archive;
}

static void forget(Archive *archive, CachedGame *cached) {
    TAILQ_REMOVE(&archive->cache, cached, link);
    archive->cached_count--;
    archive->cached_size -= cached->size;
    game_free(cached->game);
    gallery_ink_free(&cached->ink);
    free(cached);
}

void archive_free(Archive *archive) {
    for (CachedGame *cached = TAILQ_FIRST(&archive->cache), *next; cached; cached = next) {
        next = TAILQ_NEXT(cached, link);
        forget(archive, cached);
    }
    free(archive);
}

void archive_tick(Hub *hub) {
    Archive *archive = hub->archive;
    for (CachedGame *oldest = TAILQ_FIRST(&archive->cache), *next;
         oldest && oldest != archive->current; oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        bool is_crowded = next && (archive->cached_count > GALLERIES_CACHED_MAX ||
                                   archive->cached_size > GALLERY_CACHE_BYTES_MAX);
        if (!is_crowded && hub_now_ms(hub) - oldest->used_ms < UNLOAD_AFTER_MS)
            return;
        forget(archive, oldest);
    }
}

// A challenge does not know its room, so it is cached apart from its gallery.
static bool is_challenge(const CachedGame *cached) {
    return !*cached->code;
}

static bool is_about(const RoomCall *call, const CachedGame *cached) {
    return strcmp(call->code, cached->code) == 0 && strcmp(call->request.key, cached->key) == 0;
}

static CachedGame *find_or_add(Hub *hub, const RoomCall *call) {
    Archive *archive = hub->archive;
    CachedGame *cached = TAILQ_FIRST(&archive->cache);
    while (cached && !is_about(call, cached))
        cached = TAILQ_NEXT(cached, link);
    if (cached) {
        TAILQ_REMOVE(&archive->cache, cached, link);
    } else {
        cached = must_alloc(sizeof *cached);
        memcpy(cached->code, call->code, sizeof cached->code);
        memcpy(cached->key, call->request.key, sizeof cached->key);
        cached->game = game_new((GamePorts){.keeps_ink = true});
        archive->cached_count++;
    }
    cached->used_ms = hub_now_ms(hub);
    TAILQ_INSERT_TAIL(&archive->cache, cached, link);
    return cached;
}

static JobDone on_read;

static void read_news(Hub *hub, const CachedGame *cached) {
    Job *job = job_new(is_challenge(cached) ? JOB_READ_CHALLENGE : JOB_READ_GAME, cached->code);
    memcpy(job->reading.key, cached->key, sizeof job->reading.key);
    job->reading.seq = cached->seq;
    hub_submit(hub, job, on_read, NULL);
}

static void begin_batch(Hub *hub) {
    Archive *archive = hub->archive;
    if (archive->current || TAILQ_EMPTY(&archive->queue))
        return;
    CachedGame *cached = archive->current = find_or_add(hub, TAILQ_FIRST(&archive->queue));
    archive->library = hub->options.library;
    archive->call_count = 0;
    for (RoomCall *call = TAILQ_FIRST(&archive->queue), *next;
         call && archive->call_count < BATCH_CALLS_MAX; call = next) {
        next = TAILQ_NEXT(call, queue);
        if (!is_about(call, cached))
            continue;
        TAILQ_REMOVE(&archive->queue, call, queue);
        archive->calls[archive->call_count++] = call;
    }
    read_news(hub, cached);
}

void archive_ask(Hub *hub, RoomCall *call) {
    TAILQ_INSERT_TAIL(&hub->archive->queue, call, queue);
    begin_batch(hub);
}

static void end_batch(Hub *hub, Task *task) {
    Archive *archive = (Archive *)task;
    for (int i = 0; i < archive->call_count; i++)
        requests_answer(hub, archive->calls[i]);
    archive->current = NULL;
    begin_batch(hub);
    archive_tick(hub);
}

static void refuse_batch(Hub *hub, Refusal refusal) {
    Archive *archive = hub->archive;
    for (int i = 0; i < archive->call_count; i++)
        archive->calls[i]->refusal = refusal;
    forget(archive, archive->current);
    end_batch(hub, &archive->task);
}

static void write_answer(const CachedGame *cached, const Library *library, RoomCall *call) {
    const RoomRequest *request = &call->request;
    GalleryView view;
    view_of_gallery(cached->game, library, call->asker, &view);
    view.code = cached->code;
    view.finished_s = cached->finished_s;
    ResultsFormat format = {request->language, request->separator};
    if (is_challenge(cached))
        call->refusal = challenge_write(
            &view, &cached->ink,
            request->kind == REQUEST_JUDGE_CHALLENGE ? &request->guesses : NULL, &call->rope);
    else if (request->kind == REQUEST_PEOPLE_CSV)
        results_write_people(&view, format, &call->json);
    else if (request->kind == REQUEST_TERMS_CSV)
        results_write_terms(cached->game, &view, format, &call->json);
    else
        gallery_write(&view, &cached->ink, request->is_ink_limited ? request->drawing.round : -1,
                      &call->rope);
    // A crowd's record is mostly repeats, and all its phones share one access point. One that is
    // larger still is mostly ink, and would take long.
    call->is_gzip = view.settings.tables && request->accepts_gzip && call->rope.size &&
                    call->rope.size <= COMPRESSED_BYTES_MAX;
    if (call->is_gzip)
        rope_compress(&call->rope);
    gallery_view_free(&view);
}

// Step 4.
static void write_answers(Task *task) {
    Archive *archive = (Archive *)task;
    for (int i = 0; i < archive->call_count; i++)
        write_answer(archive->current, archive->library, archive->calls[i]);
}

// A gallery can be read even if its room cannot. Nobody has any rights then.
static void grant_rights(Hub *hub, void *context, const Room *room, Refusal refusal) {
    Archive *archive = context;
    for (int i = 0; i < archive->call_count && room && !refusal; i++) {
        RoomCall *call = archive->calls[i];
        call->asker.rights = rights_over_game(room, &call->viewer, call->asker.part);
    }
    archive->task = (Task){.work = write_answers, .done = end_batch};
    hub_compute(hub, &archive->task);
}

static Refusal prepare_change(const Game *game, RoomCall *call) {
    const RoomRequest *request = &call->request;
    GameChange *change = &call->command.change;
    call->command.type = request->kind == REQUEST_DELETE_GAME ? COMMAND_DELETE_GAME : COMMAND_MARK;
    *change = (GameChange){.game = game_beginning(game)->number, .part = call->asker.part};
    if (request->kind == REQUEST_DELETE_GAME)
        return ACCEPTED;
    DrawingId id = request->drawing;
    change->type = request->kind == REQUEST_HEART  ? GAME_HEART
                   : request->kind == REQUEST_HIDE ? GAME_HIDE
                                                   : GAME_WITHDRAW;
    if (change->type != GAME_WITHDRAW &&
        (id.round < 1 || id.round > game_beginning(game)->shape.rounds || id.seat < 0 ||
         id.seat >= SEAT_COUNT))
        return REFUSE_BAD_REQUEST;
    change->mark =
        (Mark){id, change->type == GAME_HEART ? change->part.member : NO_MEMBER, request->on};
    change->is_marked = game_has_mark(game, change->type, &change->mark);
    return game_check_mark(game, change->type, &change->mark);
}

// Step 3. Only the readers stay in the batch.
static void sort_calls(Hub *hub) {
    Archive *archive = hub->archive;
    const Game *game = archive->current->game;
    int count = archive->call_count;
    bool needs_room = false;
    archive->call_count = 0;
    for (int i = 0; i < count; i++) {
        RoomCall *call = archive->calls[i];
        const char *language = call->request.language;
        keepers_choose_token(game, call);
        call->asker =
            (Asker){game_participation(game, call->viewer.token_hash),
                    .reader = *language ? (Reader){language, 2, ""} : (Reader){"en", 1, ""}};
        call->game = game_beginning(game)->number;
        if (call->request.kind == REQUEST_REPORT_GAME) {
            memcpy(call->code, archive->current->room, sizeof call->code);
            reports_file(hub, call);
        } else if (call->request.kind == REQUEST_ERASE) {
            erasure_ask(hub, call);
        } else if (call->request.kind == REQUEST_KEEP) {
            keepers_add_game(hub, call);
        } else if (call->request.kind >= REQUEST_SHOW_GAME) {
            archive->calls[archive->call_count++] = call;
            needs_room |= !is_challenge(archive->current) && call->asker.part.member != NO_MEMBER;
        } else if ((call->refusal = prepare_change(game, call))) {
            requests_answer(hub, call);
        } else {
            requests_enter(hub, call);
        }
    }
    if (needs_room)
        loading_consult(hub, archive->current->code, false, grant_rights, archive);
    else if (archive->call_count)
        grant_rights(hub, archive, NULL, ACCEPTED);
    else
        end_batch(hub, &archive->task);
}

// Step 2.
static void apply_records(Task *task) {
    Archive *archive = (Archive *)task;
    CachedGame *cached = archive->current;
    const GameReading *reading = &archive->job->reading;
    int bad_line = journal_read(reading->records.data, reading->records.size, journal_apply_to_game,
                                cached->game);
    archive->is_damaged = bad_line || !game_key(cached->game);
    if (archive->is_damaged) {
        log_error("%s %s is damaged at record %d of game %d",
                  is_challenge(cached) ? "challenge" : "room",
                  is_challenge(cached) ? cached->key : cached->code, bad_line, reading->game);
    } else if (!cached->ink.text) {
        cached->ink = gallery_encode_ink(cached->game);
        game_forget_ink(cached->game);
    }
}

static void on_applied(Hub *hub, Task *task) {
    Archive *archive = (Archive *)task;
    const GameReading *reading = &archive->job->reading;
    archive->current->seq = reading->seq;
    archive->current->finished_s = reading->finished_s;
    memcpy(archive->current->room, reading->room, sizeof reading->room);
    archive->current->size += reading->records.size;
    archive->cached_size += reading->records.size;
    job_free(archive->job);
    if (archive->is_damaged)
        refuse_batch(hub, REFUSE_ROOM_DAMAGED);
    else
        sort_calls(hub);
}

static void on_read(Hub *hub, Job *job) {
    Archive *archive = hub->archive;
    StoreStatus status = job->status;
    // Somebody has had their name and ink taken out of the records that are cached.
    if (status == STORE_OK && archive->current->seq &&
        erasure_is_noted(job->reading.records.data)) {
        job_free(job);
        forget(archive, archive->current);
        archive->current = find_or_add(hub, archive->calls[0]);
        read_news(hub, archive->current);
        return;
    }
    if (status == STORE_OK && (job->reading.records.size || !archive->current->seq)) {
        archive->job = job;
        archive->task = (Task){.work = apply_records, .done = on_applied};
        hub_compute(hub, &archive->task);
        return;
    }
    job_free(job);
    if (status == STORE_OK)
        sort_calls(hub);
    else
        refuse_batch(hub, status == STORE_MISSING ? REFUSE_NO_SUCH_GAME : REFUSE_STORAGE_FAILING);
}
