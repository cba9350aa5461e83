// What the files of the party share.
#pragma once

#include "server/party.h"

enum { SEATS = 6, NUMBERS = 7, ROUNDS = 4, RETRY_MS = 40, PING_MS = 10000, PATIENCE_MS = 60000 };

typedef enum { NO_MOVE, JOIN, START, READY, GUESS, FINISH, REMATCH } MoveKind;

typedef struct {
    MoveKind kind;
    int n, step;
    int seat, number, stars;
    bool sent; // on this connection
} Command;

// One player's round. The moves in it are acknowledged.
typedef struct {
    int tag;
    int secret;
    int guesses[SEATS]; // by drawer, or 0
    int black;
    bool finished;
    int pile[SEATS]; // the guessers of this player's drawing, in the order that views have shown
    int pile_size;
    int strokes_left, guesses_left;
    Bytes ink;
    size_t ink_sent;
    size_t ink_safe; // preceded an acknowledged move
    bool was_paused;
    bool scored;
} OwnRound;

typedef struct Table Table;

typedef struct {
    Table *table;
    int seat;
    uint64_t seed;
    Client client;
    bool has_connected;
    int64_t next_turn_ms, heard_ms;
    Command pending;
    int n, acknowledged, version, step, ready_step;
    bool joined;
    OwnRound round;
} Player;

struct Table {
    Party *party;
    uint64_t seed;
    RoomCode code; // empty between rooms
    int player_count;
    Player players[SEATS];
    int rematches_left;
    bool playing;
    int game; // the room's number for the one being played
    int rounds_scored;
    int scores[SEATS][ROUNDS];
    int64_t acknowledged_ms; // or when the table began to wait for a new game
    int64_t moved_ms, retry_ms;
};

struct Party {
    PartyOptions options;
    PartyTally tally;
    int games_allowed;
    bool new_rooms_held;
    Table tables[PARTY_TABLES_MAX];
};

// Runs over the players of a table. clang-format knows this name as a loop.
#define foreach(player, table)                 \
    for (Player * (player) = (table)->players; \
         (player) < (table)->players + (table)->player_count; (player)++)

// party.c
int roll(uint64_t *seed, int bound);

// party_checks.c
int int_at(const json_t *object, const char *key);
int int_in(const json_t *array, int index);
bool is_prefix(const Bytes *part, const Bytes *whole);
void expect(const Player *player, bool holds, const char *complaint);
void check_view(Player *player);
void check_scores(const Player *viewer);
void check_totals(const Player *viewer);
void score_round(Table *table);

// party_table.c
void run_table(Table *table);
void leave_room(Table *table);

// party_moves.c
void choose_move(Player *player);

// party_player.c
bool may(const Player *player, const char *what);
void receive(Player *player);
void hang_up(Player *player);
void take_turn(Player *player);
