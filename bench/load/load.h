// The load tool's parts. Times are milliseconds of the monotonic clock.
#pragma once

#include "base/bytes.h"
#include "ink/entry.h"

#include <sys/types.h>

enum {
    SEATS = 6,
    POINTS_PER_SECOND = 60,
    CODE_SIZE = 16,
    // Every round, all six draw without a break, and then make its 48 moves.
    ROUND_MS = 60000,
    DRAWING_MS = 57000,
    BINS_PER_MS = 10,
    BIN_COUNT = 10000 * BINS_PER_MS,
};

typedef enum { KRITZEL, WS, SOCKETIO } Dialect;
typedef enum { LOBBY, PREVIEW, PLAY, RESULT, OVER } Phase;

typedef struct {
    size_t end; // in the log
    double at_ms;
} Sample;

typedef struct {
    uint64_t seed;
    InkEntry last;
    double heading;
    int stroke_left;
    double frame_ms;
    double sample_ms;
    double flush_ms; // 0 while nothing waits
    int ticks;
    Bytes log; // of all rounds, end to end
    size_t round_start;
    size_t sent;
    Sample *samples;
    int sample_count;
} Pen;

// How much of another's pen has arrived.
typedef struct {
    size_t bytes;
    int samples;
} Copy;

typedef struct Table Table;

// In a crowd, people change tables each round, and leave the pen for the next one to sit there.
typedef struct {
    int fd;
    int token;
    Bytes unread;
    bool welcomed;
    bool has_sheets; // all of them, as a new connection is sent them
    // From the last view.
    Phase phase;
    int step;
    int tag;
    int table;
    int seat;
    int ack;
    bool host;
    bool may_advance;
    // Moves.
    int n;
    double asked_ms; // 0 once acknowledged
    int ready_step;
} Person;

typedef enum { PLAYER, IDLE_VISITOR, DESK, WALL } Role;

typedef struct {
    Role role;
    Person person;
    // Of a player.
    Table *table;
    int seat;
    Pen pen;
    Copy copies[SEATS];
    int moves; // guesses and the finish, in this round
} Client;

struct Table {
    Client players[SEATS];
    double round_ms; // when the round's drawing began
    int step;        // of that round's play
};

typedef struct {
    int64_t count;
    int bins[BIN_COUNT];
} Histogram;

typedef struct {
    Dialect dialect;
    bool at_once;
    bool crowd;     // all tables are in one room
    bool returning; // after a dropped connection
    int protocol;
    int port;
    double from_ms; // the measured window
    double to_ms;
    Histogram ink;
    Histogram ack;
    int64_t rounds;
    int64_t bytes_up;
    int64_t bytes_down; // to players and visitors
    int64_t bytes_to_wall;
    int64_t messages_up;
    int64_t messages_down;
} Run;

extern Run run;

// measure.c
double now_ms(void);
double cpu_ms(pid_t pid);
double machine_cpu_ms(void);
double proc_value(pid_t pid, const char *file, const char *key);
bool in_window(double at_ms);
void histogram_add(Histogram *histogram, double from_ms, double to_ms);
double histogram_quantile(const Histogram *histogram, double share);

// server.c
pid_t server_start(char **command);
// Returns the size of the journal that is left.
double server_stop(void);

// wire.c
int wire_request(const char *method, const char *path, const char *headers);
void wire_read_code(int fd, char code[CODE_SIZE]);
void wire_open(Client *client, const char *path);
void wire_follow(Client *client); // after its person has come from another seat
void wire_ignore(Client *client); // leaves its socket open, as a dropped phone does
void wire_send(Client *client, bool binary, const void *data, size_t size);
void wire_printf(Client *client, const char *format, ...) __attribute__((format(printf, 2, 3)));
void wire_poll(int timeout_ms);

// pen.c
void pen_begin_round(Pen *pen, double at_ms);
void pen_draw(Client *client, double until_ms);
void pen_flush(Client *client);
void pen_receive(Client *client, const uint8_t *data, size_t size);
bool pen_all_arrived(const Table *table);

// table.c
void client_enter(Client *client, const char *code); // again, if they have a token
void client_ask(Client *client, const char *type, const char *fields);
void client_send_ink(Client *client, const Bytes *message);
void client_receive_text(Client *client, const char *text);
bool table_prepare(Table *table);
void table_begin_round(Table *table, double at_ms);
void table_draw_and_guess(Table *table, double now);
void table_play(Table *table, double now); // and then goes on to the next round

// crowd.c: a room of several tables with a desk and a wall. Each adds its figures to `json`.
void crowd_gather(Table *tables, int count, const char *code, Bytes *json);
void crowd_play(double now);
void crowd_receive_ink(Client *client, const uint8_t *data, size_t size);
void crowd_return(const char *code, Bytes *json);

// main.c
void put(Bytes *json, const char *key, double value);
