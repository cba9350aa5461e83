// The live rooms. The hub finds, loads and unloads them, holds each answer back until the records
// before it are in the journal, and relays ink once a tick. Its clock, randomness, store and
// sockets are handed to it, so a test can drive it exactly as net/ does. It runs on one thread, and
// no port may call back into it. Whatever would hold that thread up is a job for the store or a
// task.
#pragma once

#include "base/rope.h"
#include "deck/draft.h"
#include "room/challenge.h"
#include "room/room.h"
#include "store/store.h"

enum {
    HUB_TICK_MS = 10, // each tick serves one of the slots, so that rooms take turns
    HUB_SLOTS = 5,
    INK_RECORD_PERIOD_MS = 800,
    OVERVIEW_PERIOD_MS = 400,
    OVERVIEW_INK_PERIOD_MS = 250,
    OVERLOAD_PERCENT = 90,
    RELIEF_PERCENT = 60,
    INK_SLOWDOWN_MAX = 4,
    INK_SLOWDOWN_REFUSING = 3, // one busy second is a burst; from here on no room is created
    STORE_RETRY_MS = 500,
    UNLOAD_AFTER_MS = 10 * 60 * 1000,
    GALLERIES_CACHED_MAX = 64,
    GALLERY_CACHE_BYTES_MAX = 64 * 1024 * 1024,
    UNSENT_BYTES_MAX = 2 * 1024 * 1024,
    REPORTS_MAX = 1000,
    REPORTS_PER_ROOM_MAX = 50,
    KEPT_GAMES_LISTED_MAX = 200,
};

typedef struct Hub Hub;
typedef struct Peer Peer;

typedef struct {
    Refusal refusal;
    const char *json; // NULL with a plain refusal, or with a rope
    Rope *rope;       // a long answer; the receiver may take it over and leave it empty
    bool is_csv;      // and not JSON
    bool is_gzip;
    bool is_stored; // the call has made or changed something
} Answer;

// Work for another thread, such as reading a deck or a game's records. `work` touches nothing that
// the hub does meanwhile.
typedef struct Task Task;
struct Task {
    void (*work)(Task *task);
    void (*done)(Hub *hub, Task *task);
    Task *next; // for whoever runs it
};

typedef enum {
    REQUEST_UPLOAD_DECK,
    REQUEST_SHOW_DECK,
    REQUEST_REPORT_ROOM,
    REQUEST_DELETE_GAME, // from here on they name a finished game by its key
    REQUEST_HEART,
    REQUEST_HIDE,
    REQUEST_WITHDRAW,
    REQUEST_ERASE,
    REQUEST_KEEP,           // the body is a keeper's key
    REQUEST_SHOW_GAME,      // from here on they only read it
    REQUEST_REPORT_GAME,    // or its challenge
    REQUEST_SHOW_CHALLENGE, // these two have its challenge's id for a key, and no code
    REQUEST_JUDGE_CHALLENGE,
    REQUEST_PEOPLE_CSV,
    REQUEST_TERMS_CSV,
} RequestKind;

typedef struct {
    RequestKind kind;
    uint8_t token[TOKEN_BYTES];
    bool is_keeper; // that is no token, but the key of a link to keep
    char key[GAME_KEY_DIGITS + 1];
    char language[LANGUAGE_BYTES_MAX + 1]; // for a game; empty for those of protocol 1
    DrawingId drawing;
    ChallengeGuesses guesses;
    bool is_ink_limited; // to that of `drawing.round`
    bool accepts_gzip;
    char separator; // for CSV
    bool on;        // for a deck: mixed with the built-in one
    ReadAs reading; // for a draft
    bool is_edited; // likewise: the body is its JSON
    const char *body;
    size_t body_size;
    bool members_only; // anyone else gets REFUSE_TOO_MANY_WRONG_CODES, room or no room
} RoomRequest;

typedef struct {
    void *context;
    int64_t (*now_ms)(void *context); // never goes back
    int64_t (*time_s)(void *context); // since 1970
    // Runs the job and gives it back through hub_job_done.
    void (*submit)(void *context, Job *job);
    void (*send)(void *context, void *connection, bool binary, const void *data, size_t size);
    // Closes the connection after what was sent; hub_disconnect must follow. With ACCEPTED as the
    // reason, the client is only asked to reconnect.
    void (*close)(void *context, void *connection, Refusal reason);
    // Called exactly once for each call, perhaps before the function that took it returns.
    void (*answer)(void *context, void *call, Answer answer);
    // Calls the task's `work`, and gives it back through hub_task_done. NULL does both at once.
    void (*compute)(void *context, Task *task);
} HubPorts;

typedef struct {
    const Library *library;
    Random random;
    double clock_rate; // of the rooms' clocks
    int rooms_max;
    int keep_days; // for finished games; 0 keeps them
    bool shared;   // other nodes use the same journal
    bool watched;  // an operator's commands may change the journal
} HubOptions;

Hub *hub_new(HubPorts ports, HubOptions options);

// Every peer must be disconnected, and every job and task given back.
void hub_free(Hub *hub);

// Copies a code in upper case. False if the text is not six letters.
bool hub_parse_code(const char *text, size_t size, char code[CODE_LETTERS + 1]);

Peer *hub_connect(Hub *hub, const char *code, void *connection);

// The same for someone who must not learn whether the room exists. Unless its first message is a
// member's hello, the hub neither sends to the connection nor closes it, and it is turned away.
Peer *hub_connect_members_only(Hub *hub, const char *code, void *connection);
bool hub_has_turned_away(const Peer *peer);

void hub_receive(Peer *peer, bool binary, const void *data, size_t size);
void hub_disconnect(Peer *peer);

// Calls, answered through the `answer` port.
void hub_create_room(Hub *hub, void *call);
void hub_find_room(Hub *hub, const char *code, void *call);
void hub_request(Hub *hub, const char *code, const RoomRequest *request, void *call);
void hub_check_deck(Hub *hub, const Bytes *file, void *call);
void hub_check_draft(Hub *hub, const RoomRequest *request, void *call);
void hub_show_deck(Hub *hub, const char *id, void *call); // of the library

// The games that a link to keep leads to, and giving them to a new link.
void hub_list_kept(Hub *hub, const uint8_t keeper[TOKEN_BYTES], void *call);
void hub_renew_keeper(Hub *hub, const uint8_t keeper[TOKEN_BYTES], const uint8_t next[TOKEN_BYTES],
                      void *call);

void hub_job_done(Hub *hub, Job *job);
void hub_task_done(Hub *hub, Task *task);

// Every HUB_TICK_MS while the hub is busy, and otherwise every second.
void hub_tick(Hub *hub);
bool hub_is_busy(const Hub *hub);

// Submits what is not in the journal yet, for every room that has no write in flight.
void hub_flush(Hub *hub);

// Asks everyone to reconnect, and forgets every room. No room's job or task may be under way.
void hub_unload_all(Hub *hub);

// Once a second, how much of it the hub's thread worked. Under overload, ink is relayed less often.
void hub_report_load(Hub *hub, int busy_percent);

void hub_count_refusal(Hub *hub, Refusal refusal);
void hub_write_metrics(const Hub *hub, Bytes *out);

int hub_room_count(const Hub *hub);
int hub_table_count(const Hub *hub); // in all those rooms, as of their last ticks

// For how long the journal has been failing, or -1 while it works.
int64_t hub_failing_ms(const Hub *hub);

// The loaded room with that code, or NULL.
const Room *hub_peek(const Hub *hub, const char *code);
