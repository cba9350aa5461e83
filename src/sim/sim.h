// The simulator: the production hub and store between a made-up clock, network and crowd. One seed
// decides everything. The checks rest on the witness, a second room that is fed only what the store
// has really written.
#pragma once

#include "game/internal.h"
#include "hub/hub.h"
#include "room/internal.h"
#include "table/internal.h"

#include <sys/queue.h>

enum {
    GROUPS_MAX = 3,
    CLIENTS_MAX = 16,
    LINKS_MAX = 3 * CLIENTS_MAX * GROUPS_MAX,
    SIM_TABLES_MAX = CLIENTS_MAX / PLAYERS_MIN,
    PENDING_MAX = 4,
    COMMAND_BYTES_MAX = 256
};

// A client's token is this and its index.
#define TOKEN_PREFIX "5ec2e75ec2e75ec2e75ec2e75ec2e7"

typedef enum {
    FAULT_ILLEGAL,
    FAULT_REPEAT,
    FAULT_DELAY,
    FAULT_LOST,
    FAULT_DROP,
    FAULT_SECOND_TAB,
    FAULT_DEPARTURE,
    FAULT_SLOW_WRITE,
    FAULT_FAILED_WRITE,
    FAULT_CRASH,
    FAULT_LATE_TASK,
    FAULT_COUNT,
} Fault;

typedef struct {
    int64_t moves; // acknowledged commands
    int64_t rounds;
    int64_t audits;
    int64_t rooms;
    int64_t bot_rounds;
    int64_t crowd_rounds; // at a table that is one of several
    int64_t overviews;    // that an audit has compared
    int64_t requests_granted;
    int64_t requests_denied; // for lack of the right
    int64_t games_expired;
    int64_t rooms_expired;
    int64_t faults[FAULT_COUNT];
    int64_t duet_rounds;
    int64_t challenges;
    int64_t patches;
} Tally;

typedef struct Frame {
    STAILQ_ENTRY(Frame) next;
    bool binary;
    size_t size;
    char data[]; // a NUL follows
} Frame;
typedef STAILQ_HEAD(, Frame) Frames;

typedef struct Client Client;
typedef struct Group Group;

// A socket. Either end may be gone before the other knows.
typedef struct {
    Client *client;  // who opened it; NULL if this entry is free
    Viewer identity; // with which they did
    Peer *peer;      // NULL once the server has let go
    bool closing;    // the server has asked to close it
    int stuck_until;
    Frames up;
    Frames down;
    Bytes view; // the last one, if it takes patches
    int view_count;
} Link;

// A command that is neither acknowledged nor refused yet.
typedef struct {
    int n;
    int step;
    int pile;    // of a guess, or NO_SEAT
    int number;  // of a guess
    bool resent; // its refusal may have been lost
    size_t ink_size;
    char text[COMMAND_BYTES_MAX];
} Pending;

struct Client {
    Group *group;
    int index;
    uint8_t token[TOKEN_BYTES];
    Viewer identity; // its token's hash, its language and its protocol
    Link *link;      // NULL while offline
    int offline_until;
    bool entered; // has had a view and all ink on this link

    Frame *view;
    const char *you; // in the view
    Phase phase;
    int step, table, seat, member, ack, ink_tag;
    char host_key[HOST_KEY_DIGITS + 1]; // taken along to a new device

    int last_n;
    int pending_count;
    Pending pending[PENDING_MAX];
    Bytes sheets[SEAT_COUNT];
    Bytes overview_sheets[SIM_TABLES_MAX][SEAT_COUNT];
    size_t ink_sent;
};

// What the journal has said of one game. Rights are judged by this, and not by the server's code.
typedef struct {
    int number;
    int rounds;
    int first_host;
    int last_host;
    int person_count;
    PersonRecord *people; // one for each token that a person has had
    char key[GAME_KEY_DIGITS + 1];
    int64_t finished_s;
    bool gone; // deleted or expired
} KnownGame;

// An HTTP request that is not answered yet.
typedef struct Call {
    Group *group;
    bool creates_room;
    RequestKind kind;
    int game; // an index into the group's
    Viewer asker;
    bool was_banned; // these two, when it was made
    bool was_gone;
    bool has_been_host; // at any time since
    LIST_ENTRY(Call) link;
} Call;

// The people of one room.
struct Group {
    int guess_percent;
    int games_wanted;
    int rounds;
    bool ends_early; // the host ends the game at the first result
    bool has_tables;
    bool is_pair;  // it plays duets, unless a third sits down
    bool has_desk; // the host gives up their seat
    int player_count;
    int bot_count;
    int client_count;
    Client clients[CLIENTS_MAX];
    LIST_HEAD(, Call) calls;

    bool creating;
    bool expired;
    char code[CODE_LETTERS + 1]; // empty until the room is made, and once it has expired

    Room *witness;
    int64_t witness_seq;
    int games_over;
    Tokens black_dealt[SIM_TABLES_MAX];
    int game_count;
    KnownGame *games;
};

typedef struct {
    uint64_t seed;
    uint64_t dice;
    uint64_t server_dice;
    int step;
    int64_t now_ms;
    Tally *tally;

    bool faults_on;
    int fault_weights[FAULT_COUNT]; // each game has its own mix
    int tokens_made;
    int group_count;
    Group groups[GROUPS_MAX];
    int link_count; // that may be in use
    Link links[LINKS_MAX];

    const Library *library;
    Store *store;
    Hub *hub;
    Job *jobs;
    Task *tasks;
    int store_stuck_until;
    int tasks_stuck_until;
    int keep_days;
    bool crashing;
} World;

extern World world;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_GROUP(name)                     \
    Group *name = world.groups;              \
    name < world.groups + world.group_count; \
    name++
#define EACH_CLIENT(name, group)                     \
    Client *name = (group)->clients;                 \
    name < (group)->clients + (group)->client_count; \
    name++
// NOLINTEND(bugprone-macro-parentheses)

// run.c
void run_seed(uint64_t seed, const Library *library, Tally *tally);
void advance(int64_t ms);
// Nobody acts until everything has arrived. Then all copies of each room must be the same.
void audit(void);
bool bots_are_playing(void); // in any room
int roll(int bound);
bool chance(int percent);
// Whether the fault happens now, and counts it. Never while faults are off.
bool fault_strikes(Fault fault, int per_mille);
// Ends the process, naming the seed, the step and what is broken, unless `holds`.
#define require(holds, invariant, detail) ((holds) ? (void)0 : fail_run(invariant, detail))
_Noreturn void fail_run(const char *invariant, const char *detail);

// json_arena.c
void json_arena_install(void);

// server.c
void server_start(void);
void server_step(void);
void server_crash(void);

// network.c
Link *link_open(Client *client);
Frame *link_queue(Frames *frames, bool binary, const void *data, size_t size);
void network_step(void);
bool network_is_quiet(void);
void network_cut(void);

// patches.c
const char *patches_follow(Link *link, const char *text); // a whole view in place of a patch

// client.c
void client_new_token(Client *client);
void client_connect(Client *client);
void client_receive(Client *client, Frame *frame);
void client_send_second_ink(Client *client, size_t offset, const uint8_t *ink, size_t size);
void client_send_ink(Client *client, size_t up_to);
// `fields` is empty, or begins with a comma.
Pending *client_command(Client *client, const char *type, const char *fields, ...)
    __attribute__((format(printf, 3, 4)));
void client_free(Client *client);

// player.c
void player_act(Client *client);
bool attempt(Client *client, const char *type); // sends the command if the view allows it
const char *random_flag(int percent);

// hosting.c: each of these returns whether the client has done something.
bool hosting_act(Client *client);
bool hosting_take_role_back(Client *client);

// scan.c: looks at messages without parsing them. A key includes its quotes and colon.
const char *scan_after(const char *text, const char *key);
int scan_int(const char *text, const char *key); // -1 for null
// Fills `values` from a list of at most SEAT_COUNT small numbers, and returns their count.
int scan_list(const char *text, const char *key, int *values);
Phase scan_phase(const char *view);
bool view_allows(const Client *client, const char *type);
bool is_message(const char *text, const char *type);

// requests.c
void requests_create_room(Group *group);
void requests_send_any(Group *group);
void requests_read_gallery(Group *group, int game);
void requests_note_host(Group *group);
void requests_take_answer(void *context, void *call, Answer answer);

// expiry.c
void expiry_let_days_pass(void);

// witness.c
void witness_write(const Job *job);
Table *current_table(const Room *room, int table); // NULL outside a round
Room *witness_load(const Group *group); // afresh from the store; NULL if the room is not there
// Loads the room from the store, and requires that it equals `room`.
void witness_require_stored(const Group *group, const Room *room, const char *invariant);

// compare.c
void compare_rooms(const Room *a, const Room *b, const char *invariant); // without their games
void compare_games(const Game *a, const Game *b, const char *invariant);

// checks.c
void check_no_token(const char *text);
void check_sent(const Link *link, const char *text);
void check_views_hide_secrets(const Group *group);
void check_tokens(const Tokens *black_dealt, const Table *table);
bool same_bytes(const Bytes *a, const Bytes *b);

// agreement.c
void write_view(const Room *room, const Viewer *viewer, Bytes *out);
void check_viewers_agree(Group *group, const Room *room);
