// The table of live rooms: finding, ticking and unloading them.
#include "base/memory.h"
#include "hub/internal.h"

#include <stdlib.h>
#include <string.h>

Hub *hub_new(HubPorts ports, HubOptions options) {
    Hub *hub = must_alloc(sizeof *hub);
    hub->ports = ports;
    hub->options = options;
    hub->ink_slowdown = 1;
    hub->archive = archive_new();
    hub->watch.is_due = true;
    TAILQ_INIT(&hub->erasures);
    return hub;
}

void hub_unload_all(Hub *hub) {
    for (int slot = 0; slot < HUB_SLOTS; slot++)
        for (LiveRoom *live = LIST_FIRST(&hub->slots[slot]), *next; live; live = next) {
            next = LIST_NEXT(live, in_slot);
            live_drop(live, ACCEPTED);
        }
}

void hub_free(Hub *hub) {
    hub_unload_all(hub);
    archive_free(hub->archive);
    free(hub->sweep.expiries);
    bytes_free(&hub->scratch);
    bytes_free(&hub->shared);
    free(hub);
}

int64_t hub_now_ms(const Hub *hub) {
    return hub->ports.now_ms(hub->ports.context);
}

int64_t hub_time_s(const Hub *hub) {
    return hub->ports.time_s(hub->ports.context);
}

void hub_submit(Hub *hub, Job *job, JobDone *done, void *owner) {
    job->owner = owner;
    job->done = (void (*)(void))done;
    job->time_s = hub_time_s(hub);
    hub->ports.submit(hub->ports.context, job);
}

void hub_job_done(Hub *hub, Job *job) {
    health_note(hub, job);
    ((JobDone *)job->done)(hub, job);
}

void hub_compute(Hub *hub, Task *task) {
    if (hub->ports.compute) {
        hub->ports.compute(hub->ports.context, task);
        return;
    }
    task->work(task);
    hub_task_done(hub, task);
}

void hub_task_done(Hub *hub, Task *task) {
    task->done(hub, task);
}

bool hub_is_busy(const Hub *hub) {
    return hub->room_count > 0 || sweep_is_running(hub);
}

int hub_room_count(const Hub *hub) {
    return hub->room_count;
}

int hub_table_count(const Hub *hub) {
    return hub->table_count;
}

static unsigned bucket_of(const char *code) {
    unsigned hash = 0;
    for (; *code; code++)
        hash = hash * 31 + (unsigned char)*code;
    return hash % HUB_BUCKETS;
}

LiveRoom *live_find(const Hub *hub, const char *code) {
    LiveRoom *live = LIST_FIRST(&hub->buckets[bucket_of(code)]);
    while (live && strcmp(live->code, code) != 0)
        live = LIST_NEXT(live, in_bucket);
    return live;
}

const Room *hub_peek(const Hub *hub, const char *code) {
    const LiveRoom *live = live_find(hub, code);
    return live ? live->room : NULL;
}

LiveRoom *live_find_or_load(Hub *hub, const char *code) {
    LiveRoom *live = live_find(hub, code);
    if (live || hub->room_count >= hub->options.rooms_max)
        return live;
    live = must_alloc(sizeof *live);
    live->hub = hub;
    live->used_ms = hub_now_ms(hub);
    snprintf(live->code, sizeof live->code, "%s", code);
    unsigned slot = hub->next_slot++ % HUB_SLOTS;
    LIST_INSERT_HEAD(&hub->buckets[bucket_of(code)], live, in_bucket);
    LIST_INSERT_HEAD(&hub->slots[slot], live, in_slot);
    hub->room_count++;
    loading_begin(live);
    return live;
}

// No job of the room's may be with the store.
void live_drop(LiveRoom *live, Refusal reason) {
    Hub *hub = live->hub;
    // The room goes first, so that its peers' leaving makes no more records.
    room_free(live->room);
    live->room = NULL;
    while (!LIST_EMPTY(&live->peers))
        peer_close(LIST_FIRST(&live->peers), reason);
    requests_refuse_all(live, reason);
    if (live->retry_ms)
        job_free(live->write);
    job_free(live->next_write);
    erasure_submit_waiting(live);
    LIST_REMOVE(live, in_bucket);
    LIST_REMOVE(live, in_slot);
    hub->room_count--;
    hub->table_count -= live->table_count;
    free(live);
}

static int64_t room_now_ms(const Hub *hub) {
    return (int64_t)((double)hub_now_ms(hub) * hub->options.clock_rate);
}

Refusal live_handle(LiveRoom *live, const Input *input) {
    int64_t now_ms = room_now_ms(live->hub);
    if (now_ms >= room_deadline_ms(live->room))
        peers_take_waiting_ink(live);
    if (now_ms > live->room_ms)
        live->room_ms = now_ms;
    return room_handle(live->room, input, live->room_ms);
}

// A paper round's clock runs on while every phone is dark, so such a room stays in memory.
static bool is_idle(const LiveRoom *live, int64_t now_ms) {
    return LIST_EMPTY(&live->peers) && !live->write && !live->next_write &&
           room_deadline_ms(live->room) == NEVER &&
           (double)(now_ms - live->used_ms) * live->hub->options.clock_rate >= UNLOAD_AFTER_MS;
}

static void tick_room(LiveRoom *live, int64_t now_ms, int64_t room_ms) {
    live->hub->table_count += room_table_count(live->room) - live->table_count;
    live->table_count = room_table_count(live->room);
    peers_take_waiting_ink(live);
    loading_let_peers_in(live);
    if (room_ms >= room_deadline_ms(live->room))
        live_handle(live, &(Input){.kind = INPUT_TIME});
    if (room_bots_are_playing(live->room))
        live_handle(live, &(Input){INPUT_BOTS, .bots_may_judge = &live->hub->bots_may_judge});
    if (live->hub->ticks / HUB_SLOTS % live->hub->ink_slowdown == 0)
        relay_new_ink(live);
    overview_ink_relay(live, now_ms);
    output_tick(live, now_ms);
    // All rooms share the periods, so that their ink and their checks share a few statements.
    int64_t period = now_ms / INK_RECORD_PERIOD_MS;
    if (period != live->ink_period) {
        live->ink_period = period;
        live->ink_received = 0;
        // A closed room has no peers, yet must learn that it has been opened again.
        live->check_due =
            !LIST_EMPTY(&live->peers) || live->may_be_amended || room_is_closed(live->room);
        live_handle(live, &(Input){.kind = INPUT_RECORD_INK});
    }
    commit_retry(live);
    commit_advance(live);
    if (is_idle(live, now_ms))
        live_drop(live, ACCEPTED);
}

void hub_tick(Hub *hub) {
    int64_t now_ms = hub_now_ms(hub);
    int64_t room_ms = room_now_ms(hub);
    health_tick(hub);
    sweep_tick(hub);
    watch_tick(hub);
    archive_tick(hub);
    if (hub->ticked_ms) {
        int64_t late_ms = now_ms - hub->ticked_ms - HUB_TICK_MS;
        histogram_add(&hub->metrics.tick_delays, late_ms > 0 ? late_ms : 0);
    }
    hub->ticked_ms = hub->room_count ? now_ms : 0;
    hub->bots_may_judge = true;
    unsigned slot = hub->ticks++ % HUB_SLOTS;
    for (LiveRoom *live = LIST_FIRST(&hub->slots[slot]), *next; live; live = next) {
        next = LIST_NEXT(live, in_slot);
        if (live->room)
            tick_room(live, now_ms, room_ms);
    }
}

void hub_flush(Hub *hub) {
    for (int slot = 0; slot < HUB_SLOTS; slot++) {
        for (LiveRoom *live = LIST_FIRST(&hub->slots[slot]); live;
             live = LIST_NEXT(live, in_slot)) {
            if (!live->room)
                continue;
            peers_take_waiting_ink(live);
            live_handle(live, &(Input){.kind = INPUT_RECORD_INK});
            commit_advance(live);
        }
    }
}
