// What the files of this folder share.
#pragma once

#include "hub/hub.h"
#include "protocol/view.h"
#include "room/gallery.h"
#include "store/retention.h"

#include <sys/queue.h>

enum { HUB_BUCKETS = 4096, HISTOGRAM_BOUNDS = 9 };

typedef struct LiveRoom LiveRoom;
typedef struct RoomCall RoomCall;

// Text messages in order, each ended by a NUL.
typedef struct {
    Bytes messages;
    bool has_refusal;
    bool has_view;
    int64_t version; // of that view
} Outbox;

// How much of each sheet a desk or wall has been sent.
typedef struct {
    int tag;
    size_t sent[TABLES_MAX][SEAT_COUNT];
} OverviewInk;

typedef enum { ADMITTED, AWAITING_HELLO, BEING_CHECKED, TURNED_AWAY } Admission;

// A batch of ink that waits for its room's tick. A pen's 50 ms are about 15 bytes.
typedef struct {
    uint8_t size;
    uint8_t data[46];
} WaitingInk;

// What each batch and each tick touches comes first, to share cache lines.
struct Peer {
    bool inside; // the room knows the viewer
    WaitingInk waiting_ink;
    LIST_ENTRY(Peer) link;
    LiveRoom *live; // NULL until it is admitted, and once the hub has closed the connection
    void *connection;
    Hub *hub;
    bool has_ink;         // has been sent the sheets, and now gets what is added
    SeatSet ink_withheld; // when it was sent the sheets
    Seating seating;      // in its last view
    Viewer viewer;
    char code[CODE_LETTERS + 1];
    Admission admission;
    RoomCall *check; // while it is being checked
    bool greeted;    // has said hello
    bool view_due;
    bool has_had_view;
    bool is_answer_due; // to a command
    int lap;            // in which it last got one that had to wait its turn
    int pongs_owed;
    int ink_tag;               // of its last view
    int step;                  // likewise
    bool has_overview;         // in its last view
    OverviewInk *overview_ink; // NULL until it has been sent an overview
    Outbox next;               // follows records that are not submitted yet
    Outbox held;               // follows the write in flight
    SentView sent_view;        // if it takes patches; what is held counts as sent
    int64_t version_sent;
    int chat_id; // of the last line held or sent
    int chat_id_on_entering;
    AvatarsKnown avatars_known;
};

typedef enum { CALL_WAITING, CALL_EXECUTED, CALL_HELD } CallStage;

struct RoomCall {
    void *handle;
    bool for_peer; // only checks a hello; the handle is the peer, or NULL once that has gone
    char code[CODE_LETTERS + 1];
    RoomRequest request;
    Viewer viewer;
    Bytes body;        // a deck: as it was uploaded, and then as deck_write gives it
    Stock *stock;      // that deck, once it has been read
    Command command;   // about a finished game, once that has been consulted
    Asker asker;       // likewise
    Job *kept;         // the tokens that a keeper stands for in that game
    bool is_ambiguous; // and they are not all one person's
    CallStage stage;
    int game;       // the number of that game
    bool is_repeat; // it first met a copy of the room that was out of date
    Refusal refusal;
    Bytes json;
    Rope rope;
    bool is_gzip;
    LIST_ENTRY(RoomCall) link;   // while it waits in a room
    TAILQ_ENTRY(RoomCall) queue; // or for the archive
};

struct LiveRoom {
    Hub *hub;
    char code[CODE_LETTERS + 1];
    Room *room; // NULL while it loads
    LIST_HEAD(, Peer) peers;
    LIST_HEAD(, RoomCall) calls;
    int table_count; // as the hub has counted them
    int64_t used_ms; // when a peer was last connected
    int64_t room_ms; // the time that the room was last told

    int64_t epoch;
    int64_t seq;          // of the last entry made
    Job *next_write;      // collects records
    Job *write;           // or a check in its place: in flight, or waiting to be tried again
    Job *amendment;       // of an earlier game; it waits for `write`, and then takes its place
    int stored_game;      // the current one, as of the last write
    int room_records;     // in the room's own stream
    int restated_records; // with which that stream begins
    int64_t submitted_ms;
    int64_t retry_ms; // when, or 0
    int64_t ink_period;
    size_t ink_received; // in that period, and not put into records early
    int64_t audience_served_ms;
    int audience_lap;
    int player_lap;
    bool has_queue; // of peers who said hello and are not let in yet
    bool views_due;
    bool overview_due;
    int64_t overview_served_ms;
    int64_t overview_ink_served_ms;
    bool check_due;
    bool may_be_amended; // since it was loaded, so the store is asked even without other nodes

    int ink_tag;
    size_t ink_relayed[TABLES_MAX][SEAT_COUNT];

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

typedef struct {
    bool has_job;
    int64_t due_ms;
    char after[CODE_LETTERS + 1]; // the last room that was surveyed; empty between sweeps
    Expiry *expiries;
    int expiry_count;
    int expired_count;
    int entries_per_step;
} Sweep;

typedef struct {
    bool has_job;
    int64_t asked_ms;
    bool is_due;
    int64_t version; // of the journal, as far as other processes have changed it
    int64_t open_reports;
    int64_t tidy_due_ms;
} Watch;

typedef struct Archive Archive;

struct Hub {
    HubPorts ports;
    HubOptions options;
    int room_count;
    int table_count;
    bool failing; // until a write of any kind succeeds
    int64_t failing_since_ms;
    bool bots_may_judge; // one drawing a tick in all rooms, so that nobody's ink waits for bots
    bool probing;
    int64_t probe_due_ms;
    Sweep sweep;
    Watch watch;
    Archive *archive;
    TAILQ_HEAD(, RoomCall) erasures; // the first is under way
    int64_t complaint_due_ms;
    unsigned next_slot;
    unsigned ticks;
    int64_t ticked_ms; // 0 if no room was loaded then
    int ink_slowdown;  // ink is relayed on every turn of a slot, or every second, third or fourth
    Metrics metrics;
    Bytes shared;  // the ink that a table's messages have in common
    Bytes scratch; // one message
    LIST_HEAD(, LiveRoom) buckets[HUB_BUCKETS];
    LIST_HEAD(, LiveRoom) slots[HUB_SLOTS];
};

// hub.c
int64_t hub_now_ms(const Hub *hub);
int64_t hub_time_s(const Hub *hub);
typedef void JobDone(Hub *hub, Job *job); // has to free the job, or submit it again
void hub_submit(Hub *hub, Job *job, JobDone *done, void *owner);
void hub_compute(Hub *hub, Task *task);
LiveRoom *live_find(const Hub *hub, const char *code);
LiveRoom *live_find_or_load(Hub *hub, const char *code); // NULL if the server is full
void live_drop(LiveRoom *live, Refusal reason);
Refusal live_handle(LiveRoom *live, const Input *input);

// loading.c
void loading_begin(LiveRoom *live);
void loading_let_peers_in(LiveRoom *live);
// Gives a room to read, without loading it or taking it from another node. It may lack its game,
// and is NULL with a refusal.
typedef void RoomReader(Hub *hub, void *context, const Room *room, Refusal refusal);
void loading_consult(Hub *hub, const char *code, bool wants_deck, RoomReader *read, void *context);

// peer.c
void peer_attach(Peer *peer); // to its room
void peer_enter(Peer *peer);
void peer_close(Peer *peer, Refusal reason);
void peer_pay_pongs(Peer *peer);
void peers_take_waiting_ink(LiveRoom *live);
void peer_send(Peer *peer, bool binary, const void *data, size_t size);

// commit.c
void commit_record(void *live, const Record *record);
void commit_deck(void *live, const Bytes *csv);
void commit_advance(LiveRoom *live); // after anything that may have changed the room
void commit_amended(LiveRoom *live, bool is_stored);
void commit_retry(
    LiveRoom *live); // only from the tick, so that a server that stops does not wait for it
void commit_tell_stall(Peer *peer);

// output.c
void output_tick(LiveRoom *live, int64_t now_ms);
void output_hold(LiveRoom *live);
bool output_is_held(const LiveRoom *live);
void output_release(LiveRoom *live);

// views.c. The room must not change until they are freed.
typedef struct SharedTable SharedTable;
typedef struct {
    SharedTable *tables;
    int tables_encoded;
    Overview *overview;
    ViewPart overview_part;
} Views;
void views_write(Views *views, Peer *peer, Bytes *out);
void views_free(Views *views);

// relay.c
void relay_begin(LiveRoom *live); // what was loaded is no news
void relay_new_ink(LiveRoom *live);
size_t relay_all_ink(Peer *peer); // returns the bytes sent

// overview_ink.c
void overview_ink_follow(Peer *peer, int tag); // a view with an overview has gone out
void overview_ink_relay(LiveRoom *live, int64_t now_ms);

// codes.c
void codes_make(Random random, char code[CODE_LETTERS + 1]);

// requests.c
RoomCall *requests_new(const char *code, const RoomRequest *request, void *handle);
void requests_begin(Hub *hub, RoomCall *call);
void requests_enter(Hub *hub, RoomCall *call); // the live room
void requests_advance(LiveRoom *live, CallStage from);
void requests_refuse_all(LiveRoom *live, Refusal reason);
void requests_start_over(LiveRoom *live);                        // drops the room
void requests_answer(Hub *hub, RoomCall *call);                  // and frees it
void requests_refuse(Hub *hub, RoomCall *call, Refusal refusal); // likewise

void requests_accept(Hub *hub, RoomCall *call); // likewise, for one that has been stored

// decks.c
void decks_read_upload(Hub *hub, RoomCall *call); // and then enters the room with it
Refusal decks_take_upload(LiveRoom *live, RoomCall *call);
void decks_show_own(Hub *hub, RoomCall *call);

// members_only.c
void members_only_check(Hub *hub, RoomCall *call);
void members_only_receive(Peer *peer, bool binary, const void *data, size_t size);

// archive.c
Archive *archive_new(void);
void archive_free(Archive *archive);
void archive_ask(Hub *hub, RoomCall *call);
void archive_tick(Hub *hub);

// erasure.c
void erasure_ask(Hub *hub, RoomCall *call);
Job *erasure_submit_waiting(LiveRoom *live); // NULL if the room has no amendment

// reports.c
void reports_file(Hub *hub, RoomCall *call); // about its game, or the lobby for 0
void reports_file_on_room(Hub *hub, RoomCall *call);

// keepers.c
void keepers_add_game(Hub *hub, RoomCall *call);
void keepers_stand_in(Hub *hub, RoomCall *call); // and then asks the archive
void keepers_choose_token(const Game *game, RoomCall *call);

// watch.c
void watch_tick(Hub *hub);
void watch_note_amended(LiveRoom *live);

// ownership.c
Job *ownership_check(const LiveRoom *live); // NULL if no other node could have taken it
void ownership_lost(LiveRoom *live);        // these two drop the room
void ownership_contested(LiveRoom *live);

// health.c
void health_tick(Hub *hub);
void health_note(Hub *hub, const Job *job);

// sweep.c
void sweep_tick(Hub *hub);
bool sweep_is_running(const Hub *hub);

// metrics.c
void histogram_add(Histogram *histogram, int64_t duration_ms);
