// What the files of this folder share.
#pragma once

#include "hub/hub.h"

#include <sys/queue.h>

enum { HUB_BUCKETS = 4096, HISTOGRAM_BOUNDS = 9 };

typedef struct LiveRoom LiveRoom;
typedef struct RoomCall RoomCall;

// Text messages in order, each ended by a NUL.
typedef struct {
    Bytes messages;
    bool has_view;
    int64_t version; // of that view
} Outbox;

typedef enum { ADMITTED, AWAITING_HELLO, BEING_CHECKED, TURNED_AWAY } Admission;

struct Peer {
    Viewer viewer;
    void *connection;
    Hub *hub;
    char code[CODE_LETTERS + 1];
    Admission admission;
    RoomCall *check; // while it is being checked
    LiveRoom *live;  // NULL until it is admitted, and once the hub has closed the connection
    bool greeted;    // has said hello
    bool inside;     // the room knows the viewer
    bool view_due;
    bool in_audience; // had no seat in its last view
    bool has_ink;     // has been sent the sheets, and now gets what is added
    int ink_tag;      // of its last view
    Outbox next;      // follows records that are not submitted yet
    Outbox held;      // follows the write in flight
    int64_t version_sent;
    int chat_id; // of the last line held or sent
    int chat_id_on_entering;
    LIST_ENTRY(Peer) link;
};

typedef enum { CALL_WAITING, CALL_EXECUTED, CALL_HELD } CallStage;

struct RoomCall {
    void *handle;
    bool for_peer; // only checks a hello; the handle is the peer, or NULL once that has gone
    RoomRequest request;
    Viewer viewer;
    Bytes body;
    Command command; // about a finished game, once that has been consulted
    CallStage stage;
    bool is_repeat; // it first met a copy of the room that was out of date
    Refusal refusal;
    Bytes json;
    LIST_ENTRY(RoomCall) link;
};

struct LiveRoom {
    Hub *hub;
    char code[CODE_LETTERS + 1];
    Room *room; // NULL while it loads
    LIST_HEAD(, Peer) peers;
    LIST_HEAD(, RoomCall) calls;
    int64_t used_ms; // when a peer was last connected

    int64_t epoch;
    int64_t seq;     // of the last entry made
    Job *next_write; // collects records
    Job *write;      // or a check in its place: in flight, or waiting to be tried again
    int64_t submitted_ms;
    int64_t retry_ms; // when, or 0
    int64_t ink_period;
    int64_t audience_served_ms;
    bool views_due;
    bool check_due;

    int ink_tag;
    size_t ink_relayed[SEAT_COUNT];

    LIST_ENTRY(LiveRoom) in_bucket;
    LIST_ENTRY(LiveRoom) in_slot;
};

typedef struct {
    int64_t counts[HISTOGRAM_BOUNDS + 1];
    int64_t sum_ms;
} Histogram;

typedef struct {
    int64_t ink_bytes;
    int64_t rooms_lost;
    int64_t refusals[REFUSAL_COUNT];
    Histogram commits;
    Histogram tick_delays;
} Metrics;

struct Hub {
    HubPorts ports;
    HubOptions options;
    int room_count;
    bool failing; // until a write of any kind succeeds
    int64_t failing_since_ms;
    bool bots_may_judge; // one drawing a tick in all rooms, so that nobody's ink waits for bots
    bool expiring;
    int64_t expired_ms;
    char expired_to[CODE_LETTERS + 1]; // while rooms after this one are still to be looked at
    int64_t complaint_due_ms;
    unsigned next_slot;
    unsigned ticks;
    int64_t ticked_ms; // 0 if no room was loaded then
    int stretch;       // ink is relayed on every turn of a slot, or every second, third or fourth
    Metrics metrics;
    Bytes shared;  // what the messages being written have in common
    Bytes scratch; // one message
    LIST_HEAD(, LiveRoom) buckets[HUB_BUCKETS];
    LIST_HEAD(, LiveRoom) slots[HUB_SLOTS];
};

// hub.c
int64_t hub_now_ms(const Hub *hub);
int64_t hub_time_s(const Hub *hub);
void hub_submit(Hub *hub, Job *job, void *owner);
LiveRoom *live_find_or_load(Hub *hub, const char *code);             // NULL if the server is full
Room *hub_read_room(const Hub *hub, const Job *job, LiveRoom *live); // NULL if it is damaged
void live_drop(LiveRoom *live, Refusal reason);
Refusal live_handle(LiveRoom *live, const Input *input);

// peer.c
void peer_attach(Peer *peer); // to its room
void peer_enter(Peer *peer);
void peer_close(Peer *peer, Refusal reason);
void peer_send(Peer *peer, bool binary, const void *data, size_t size);

// commit.c
void commit_record(void *live, const Record *record);
void commit_pump(LiveRoom *live);
void commit_done(LiveRoom *live, Job *job);
void commit_tell_stall(Peer *peer);

// relay.c
void relay_new_ink(LiveRoom *live);
void relay_all_ink(Peer *peer);

// codes.c
void codes_make(Random random, char code[CODE_LETTERS + 1]);

// calls.c
void calls_job_done(Hub *hub, Job *job);

// requests.c
void requests_begin(Hub *hub, const char *code, RoomCall *call);
void requests_advance(LiveRoom *live, CallStage from);
void requests_refuse_all(LiveRoom *live, Refusal reason);
void requests_start_over(LiveRoom *live); // drops the room
void requests_peek_done(Hub *hub, Job *job);
void requests_enter(Hub *hub, const char *code, RoomCall *call);
void requests_answer(Hub *hub, RoomCall *call); // and frees it

// members_only.c
void members_only_check(Hub *hub, const char *code, RoomCall *call);
void members_only_peek_done(Hub *hub, Job *job);
void members_only_receive(Peer *peer, bool binary, const void *data, size_t size);

// archive.c
void archive_read(Hub *hub, const char *code, RoomCall *call);
void archive_done(Hub *hub, Job *job);

// ownership.c
Job *ownership_check(const LiveRoom *live); // NULL if no other node could have taken it
void ownership_lost(LiveRoom *live);        // these two drop the room
void ownership_contested(LiveRoom *live);

// housekeeping.c
void housekeeping_tick(Hub *hub);
void housekeeping_note_health(Hub *hub, const Job *job);
void housekeeping_done(Hub *hub, Job *job);

// metrics.c
void histogram_add(Histogram *histogram, int64_t duration_ms);
