// The simulator: the production hub and store between a made-up clock, network and crowd. One seed
// decides everything. The checks rest on the witness, a second room that is fed only what the store
// has really written.
#pragma once

#include "hub/hub.h"

#include <sys/queue.h>

enum { CLIENTS_MAX = 8, LINKS_MAX = 24, PENDING_MAX = 4, COMMAND_BYTES_MAX = 256 };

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
    FAULT_COUNT,
} Fault;

typedef struct {
    int64_t moves; // acknowledged commands
    int64_t rounds;
    int64_t audits;
    int64_t faults[FAULT_COUNT];
} Tally;

typedef struct Frame {
    STAILQ_ENTRY(Frame) next;
    bool binary;
    size_t size;
    char data[]; // a NUL follows
} Frame;
typedef STAILQ_HEAD(, Frame) Frames;

typedef struct Client Client;

// A socket. Either end may be gone before the other knows.
typedef struct {
    Client *client; // who opened it; NULL if this entry is free
    Peer *peer;     // NULL once the server has let go
    bool closing;   // the server has asked to close it
    int stuck_until;
    Frames up;
    Frames down;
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
    int index;
    uint8_t token_end;
    Viewer identity; // for its token's hash
    Link *link;      // NULL while offline
    int offline_until;
    bool entered; // has had a view and all ink on this link

    Frame *view;
    const char *you; // in the view
    Phase phase;
    int step, seat, member, ack, ink_tag;

    int last_n;
    int pending_count;
    Pending pending[PENDING_MAX];
    Bytes sheets[SEAT_COUNT];
    size_t ink_sent;
};

typedef struct {
    uint64_t seed;
    uint64_t dice;
    uint64_t server_dice;
    int step;
    int64_t now_ms;
    Tally *tally;

    bool stormy;
    int fault_weights[FAULT_COUNT]; // each game has its own mix
    int guess_percent;
    int tokens_made;
    int games_wanted;
    int last_round; // the host ends the game at its result
    int player_count;
    int client_count;
    Client clients[CLIENTS_MAX];
    Link links[LINKS_MAX];

    const Library *library;
    Store *store;
    Hub *hub;
    Job *jobs;
    int store_stuck_until;
    bool crashing;
    bool creating;
    char code[CODE_LETTERS + 1];

    Room *witness;
    int64_t witness_seq;
    int games_over;
    Tokens black_dealt;
} World;

extern World world;

// game.c
void game_play(uint64_t seed, const Library *library, Tally *tally);
int roll(int bound);
bool chance(int percent);
// Whether the fault happens now, and counts it. Never once the storm is over.
bool strikes(Fault fault, int per_mille);
// Ends the process, naming the seed, the step and what is broken, unless `holds`.
void require(bool holds, const char *invariant, const char *detail);

// arena.c
void arena_serve_json(void);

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

// client.c
void client_new_token(Client *client);
void client_connect(Client *client);
void client_receive(Client *client, Frame *frame);
void client_send_ink(Client *client, size_t up_to);
// `fields` is empty, or begins with a comma.
Pending *client_command(Client *client, const char *type, const char *fields, ...)
    __attribute__((format(printf, 3, 4)));
void client_free(Client *client);

// player.c
void player_act(Client *client);

// glance.c: looks at messages without parsing them. A key includes its quotes and colon.
const char *glance_at(const char *text, const char *key);
int glance_int(const char *text, const char *key); // -1 for null
// Fills `values` from a list of at most SEAT_COUNT small numbers, and returns their count.
int glance_list(const char *text, const char *key, int *values);
Phase glance_phase(const char *view);
bool glance_may(const Client *client, const char *type);
bool is_message(const char *text, const char *type);

// witness.c
void witness_write(const Job *job);
// Loads the room from the store, and requires that it equals `room`.
void witness_require_stored(const Room *room, const char *invariant);

// checks.c
void check_sent(const Client *client, const char *text);
void check_views_hide_secrets(void);
void check_tokens(const Game *game);
void check_viewers_agree(const Room *room);
bool same_bytes(const Bytes *a, const Bytes *b);
