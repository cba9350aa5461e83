// Reading a room from the journal. The store fetches its records, and a task applies them, since a
// game in play can hold megabytes of ink.
#include "base/log.h"
#include "base/memory.h"
#include "hub/internal.h"
#include "protocol/journal.h"

#include <stdlib.h>

// Each gets a view and all the ink, so a crowd that has waited for its room enters over some ticks.
enum { PEERS_LET_IN_AT_ONCE = 10 };

typedef struct {
    Task task;
    RoomPorts ports;
    Job *job;
    Room *room; // NULL if it is damaged
    int room_records;

    LiveRoom *live;   // either this wants it,
    RoomReader *read; // or this does
    void *context;
} Reading;

static bool apply_record(void *context, const Record *record) {
    Reading *reading = context;
    reading->room_records += record->type != RECORD_IN_GAME;
    return room_apply(reading->room, record);
}

static bool apply_deck(Room *room, const Bytes *csv) {
    DeckError error;
    Deck *deck = deck_reread(csv->data, csv->size, &error);
    if (deck)
        room_set_deck(room, stock_of_deck(OWN_DECK, deck));
    return deck != NULL;
}

static void build_room(Task *task) {
    Reading *reading = (Reading *)task;
    const char *code = reading->job->code;
    const Loading *load = &reading->job->load;
    reading->room = room_new(code, reading->ports);
    int bad_line = journal_read(load->records.data, load->records.size, apply_record, reading);
    if (bad_line)
        log_error("room %s is damaged at record %d", code, bad_line);
    else if (!room_is_sound(reading->room) || (load->seq && !reading->room_records))
        log_error("room %s is damaged: its records do not fit together", code);
    else if (load->deck.size && !apply_deck(reading->room, &load->deck))
        log_error("room %s is damaged in its deck", code);
    else
        return;
    room_free(reading->room);
    reading->room = NULL;
}

// Oldest first, so that of two tabs the newest wins.
void loading_let_peers_in(LiveRoom *live) {
    for (int left = PEERS_LET_IN_AT_ONCE; left && live->has_queue; left--) {
        Peer *oldest = NULL;
        for (Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link))
            if (peer->greeted && !peer->inside)
                oldest = peer;
        live->has_queue = oldest != NULL;
        if (oldest)
            peer_enter(oldest);
    }
}

static void bring_to_life(LiveRoom *live, const Reading *reading) {
    live->room = reading->room;
    live->epoch = reading->job->load.epoch;
    live->seq = reading->job->load.seq;
    live->stored_game = room_current_game(live->room);
    live->room_records = reading->room_records;
    live_handle(live, &(Input){.kind = INPUT_LOADED});
    relay_begin(live);
    live->has_queue = true;
    loading_let_peers_in(live);
    requests_advance(live, CALL_WAITING);
    commit_advance(live);
}

static void finish(Hub *hub, Task *task) {
    Reading *reading = (Reading *)task;
    StoreStatus status = reading->job->status;
    Refusal refusal = reading->room             ? ACCEPTED
                      : status == STORE_OK      ? REFUSE_ROOM_DAMAGED
                      : status == STORE_MISSING ? REFUSE_NO_ROOM
                                                : REFUSE_STORAGE_FAILING;
    if (reading->read) {
        reading->read(hub, reading->context, reading->room, refusal);
        room_free(reading->room);
    } else if (status == STORE_CONTESTED) {
        ownership_contested(reading->live);
    } else if (refusal) {
        live_drop(reading->live, refusal);
    } else {
        bring_to_life(reading->live, reading);
    }
    job_free(reading->job);
    free(reading);
}

static void on_fetched(Hub *hub, Job *job) {
    Reading *reading = job->owner;
    if (job->status == STORE_OK)
        hub_compute(hub, &reading->task);
    else
        finish(hub, &reading->task);
}

static void fetch(Hub *hub, Reading wish) {
    Reading *reading = must_alloc(sizeof *reading);
    *reading = wish;
    reading->task = (Task){.work = build_room, .done = finish};
    reading->ports = (RoomPorts){hub->options.library, hub->options.random, commit_record,
                                 commit_deck, wish.live};
    hub_submit(hub, reading->job, on_fetched, reading);
}

void loading_begin(LiveRoom *live) {
    Job *job = job_new(JOB_LOAD, live->code);
    job->load.wants_game = job->load.wants_deck = true;
    fetch(live->hub, (Reading){.job = job, .live = live});
}

void loading_consult(Hub *hub, const char *code, bool wants_deck, RoomReader *read, void *context) {
    // With other nodes about, the copy in memory may have been overtaken.
    const Room *room = hub->options.shared ? NULL : hub_peek(hub, code);
    if (room) {
        read(hub, context, room, ACCEPTED);
        return;
    }
    Job *job = job_new(JOB_PEEK, code);
    job->load.wants_deck = wants_deck;
    fetch(hub, (Reading){.job = job, .read = read, .context = context});
}
