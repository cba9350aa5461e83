// The game's struct, and what the files of this folder share.
#pragma once

#include "game/game.h"

typedef struct {
    PersonRecord record;
    char first_token_hash[TOKEN_HASH_DIGITS + 1]; // of the device that they began on
    int place;                                    // stays as it was once they have gone
    int first_member; // whoever leaves and joins again is two people, with one token
    bool banned;
    bool erased;
    int guest_points; // from the rounds that are closed
    int hearts_taken_back;
} Person;

typedef struct {
    int member; // who has it, or had it last
    int person; // their index among the game's people
    bool taken;
    Seating seating;
    int scores[ROUNDS_MAX]; // of the rounds that are closed
    unsigned unknown;       // a TERM_BIT for each term of this round's holder that they have marked
    int unknown_taken_back;
} PlaceState;

typedef struct {
    PlaceState state;
    Bytes portrait;
    Presence presence; // a restart forgets it
} Place;

typedef struct {
    int member; // who sat there, and under which name; both are filled in when the round closes
    char *name;
    int heart_count;
    int *hearts; // members' ids
} Drawing;

typedef struct {
    Table *table;
    TablePlan plan;
    Drawing drawings[SEAT_COUNT];
    DrawingMarks marks;
} GameTable;

typedef struct {
    Face *holder[LETTER_COUNT];
    UnknownCounts unknown;
    int table_count;
    GameTable *tables;
} GameRound;

// It holds no pointer, so that a test can compare two of them whole.
typedef struct {
    GameBegin begin;
    GameEnd end; // without a key until then
    int round;
    int closed_step; // the last of the closed rounds, or that of the end
    bool paused;
    bool challenge_withdrawn;
    int changes;
} GameState;

struct Game {
    GameState state;
    int person_count;
    Person *people;
    int place_count;
    Place *places;
    GameRound rounds[ROUNDS_MAX];

    // What a restart forgets, apart from the clock, which is set by each record.
    GamePorts ports;
    TablePorts table_ports;
    bool stalled;
};

// Loops with `at` over the tables of the current round.
#define EACH_TABLE(game)                                     \
    for (const GameTable *at = rounds_current(game)->tables; \
         at && at < rounds_current(game)->tables + rounds_current(game)->table_count; at++)

// game.c
void game_update_tables(Game *game); // after a change in who is there, or whether the clock runs

// rounds.c
const GameRound *rounds_current(const Game *game); // one without tables, unless it is being played
int rounds_time_limit_s(const Game *game);         // of the current round; 0 for none
int rounds_drawers_place(const GameTable *at, int seat);
bool rounds_open(Game *game, const PreviewRecord *preview);
bool rounds_replace(Game *game, const ReplaceRecord *replace);
bool rounds_reseat(Game *game, const SeatingPlan *plan);
bool rounds_end(Game *game, const GameEnd *end);
void rounds_free(GameRound *round);

// people.c
Person *people_find(const Game *game, int member);
bool people_apply(Game *game, const PersonRecord *record);
bool people_apply_rename(Game *game, const PersonRecord *record);
void people_add_places(Game *game, int count); // until there are that many
bool people_apply_place(Game *game, PlaceRecord record);
bool people_apply_portrait(Game *game, const Avatar *portrait);
bool people_exclude(Game *game, int member);
bool people_apply_erase(Game *game, int member);

// unknown.c
bool unknown_apply(Game *game, UnknownRecord record);
void unknown_forget(Game *game, int letter);

// marks.c
bool marks_apply(Game *game, GameRecordType type, const Mark *mark);
void marks_hide_drawings_of(Game *game, int member);
