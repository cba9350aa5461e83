// One room on the production hub, with a fake clock, seeded dice, a made-up deck and a journal in
// memory. Clients are numbered from 0, send real JSON and read real views:
//
//     stage_play(3, "timePressure=true");
//     DO(0, "guess seat=1 number=%d", secret_of(1));
//     NO(0, "frozen", "pencil on=false");
//     SEES(2, "table.seats.*.frozen", "[true,false,false]");
#pragma once

#include "check.h"
#include "hub/hub.h"

enum { CLIENTS_MAX = 20, STAGE_TABLES_MAX = CLIENTS_MAX / PLAYERS_MIN };

typedef struct {
    Peer *peer;        // NULL while away
    int token;         // clients with the same one are tabs of one browser
    const char *hello; // more fields for it, each after a comma, or NULL
    int n;             // of the last command
    Bytes heard;       // every byte received
    Bytes view;        // the last one
    Bytes error;       // the answer to the last message, if it was refused
    Bytes ink[SEAT_COUNT];
    Bytes overview_ink[STAGE_TABLES_MAX][SEAT_COUNT];
    bool awaits_pong; // that only the stage has asked for
    bool closed;      // by the hub
    Refusal closed_for;
    struct json_t *parsed;
} Client;

typedef struct {
    Client clients[CLIENTS_MAX];
    uint64_t seed;    // of the server's dice; may be set at any time
    bool store_waits; // jobs stay undone
    bool store_fails;
    int writes_until_failure; // that one write fails
    bool fails_after_commit;
    Refusal answer; // to the last call
    Bytes answer_text;
    Library *library;
    Hub *hub;
} Stage;

extern Stage stage;

#define STAGE_TEST(test) cmocka_unit_test_teardown(test, stage_close)
int stage_close(void **state);

// Each closes the table before it. Client i sits in seat i as "Pi", and client 0 is the host.
// `settings` are the fields of a `configure`.
void stage_with_deck(int players, int cards_per_level);
void stage_lobby(int players);
void stage_preview(int players, const char *settings);
void stage_play(int players, const char *settings);
void stage_result(int players, const char *settings);

// Client 0 is the host at a desk, and 1 to `players` are in the lobby of a room with several
// tables.
void stage_class(int players, const char *settings);
void open_wall(int who);
int neighbour_of(int who); // some other connected client with a seat at their table
int stranger_to(int who);  // likewise, at another table
void finish_table(int table);

void arrive(int who); // connects and says hello
void dial(int who);   // only connects
void join(int who);   // arrives and joins
void drop(int who);
void pass(int64_t ms);
void stage_wait(int64_t ms); // the same without a tick
void reload(void);           // the hub forgets the room, and whoever was connected comes back

void stage_request(const RoomRequest *request); // is carried out when time next passes
const Room *stage_room(void);
const char *stage_journal(void); // all that is stored of the room; valid until the next call

// Everyone who may, in order.
void all_ready(void);
void all_finish(void);

// These answer "ok" or the error's code, and fail the test if a refusal reaches anyone else or
// brings its sender anything but the error. A command is "type key=value …", where a value is JSON
// without spaces and with ' for ". Its `n` and `step` are filled in unless given.
const char *command(int who, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *send_text(int who, const char *text);
const char *send_frame(int who, bool binary, const void *data, size_t size);
const char *send_ink(int who, size_t offset, const void *data, size_t size);
const char *draw_dot(int who, size_t offset); // DOT_BYTES of ink
enum { DOT_BYTES = 5 };

// A part of the client's view as JSON without quotes, valid until the next call. `*` maps over an
// array and leaves out its nulls. For a client without a seat, one round of ticks passes first,
// because the audience is served no more often, and for a desk or wall, an overview's period.
const char *seen(int who, const char *path, ...) __attribute__((format(printf, 2, 3)));
int seen_int(int who, const char *path);
bool may(int who, const char *type);
bool has(int who, const char *key); // anywhere in their view
int secret_of(int who);
int member_of(int who);

#define DO(who, ...) assert_string_equal(command(who, __VA_ARGS__), "ok")
#define NO(who, code, ...) assert_string_equal(command(who, __VA_ARGS__), code)
#define SEES(who, path, expected) assert_string_equal(seen(who, path), expected)
#define PHASE(who, expected) SEES(who, "table.phase", expected)
