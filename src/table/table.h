// A table is one round for up to six seats: the rules' struct, the sheets, the votes and the
// countdown. It begins in the preview, deals by itself when everyone is ready, and ends when
// table_is_done, unless the host sets the pace. It knows seats but no people; its game tells it who
// is there.
//
// Each move is a pair of functions. The check changes nothing. The action may be called only if the
// check accepts, cannot fail, and makes its changes by emitting records.
#pragma once

#include "base/random.h"
#include "bot/eye.h"
#include "ink/message.h"
#include "ink/sheet.h"
#include "table/record.h"
#include "table/sight.h"

enum {
    COUNTDOWN_MS = 30000,
    COUNTDOWN_EXTENSION_MS = 60000,
    COUNTDOWN_EARLIEST_MS = 90000,
    FOUL_VOTES = 3,
    TAKE_BACKS_MAX = 100, // of "ready" and "pencil down" in a seat, which bounds the journal
};

#define NEVER INT64_MAX

typedef struct Table Table;

// What stays the same for the whole round.
typedef struct {
    int number; // among the round's tables
    int first_step;
    bool learning;
    bool time_pressure;
    bool gentle;
    bool duet;
    bool countdowns;
    bool paper;
    bool host_paced;  // it waits for table_deal, and is never done by itself (R22)
    int time_limit_s; // 0 for none
} TableSetup;

// What a game shares with all its tables. It outlives them.
typedef struct {
    int64_t clock_ms; // stands still while nobody can play
    bool clock_runs;
    Random random;
    // Receives each record, in order, just before it is applied.
    void (*record)(void *context, int table, const TableRecord *record);
    void *context;
} TablePorts;

// Who sits at the table now.
typedef struct {
    SeatSet people;
    SeatSet present;
    SeatSet expected; // not back since a restart, which is too recent to call them away
    SeatSet long_away;
    int bots[SEAT_COUNT]; // a computer player's strength, or 0
} Company;

Table *table_new(TableSetup setup, const TablePorts *ports);
void table_free(Table *table);

// False if the record does not fit, which means that the journal is damaged.
bool table_apply(Table *table, const TableRecord *record);

// What the game's own records mean for a table.
bool table_note_new_card(Table *table); // false after the deal
void table_note_seat_change(Table *table, int seat);
void table_note_time_left(Table *table, int64_t left_ms); // in play, a new time limit

void table_set_company(Table *table, const Company *company);

// Draws the consequences of whatever has happened, or of the time alone.
void table_settle(Table *table);

// How long until the time alone changes something, or NEVER.
int64_t table_wait_ms(const Table *table);

// Whether the result has been seen, and nobody is waited for.
bool table_is_done(const Table *table);

// Starts play from the preview, ready or not.
bool table_can_deal(const Table *table);
void table_deal(Table *table);

void table_stop_play(Table *table); // as when the time is up

int64_t table_time_left_ms(const Table *table); // of the time limit in play, or NEVER

// Ready, pencil, guess and finish.
Refusal table_check_move(const Table *table, const Move *move);
void table_move(Table *table, const Move *move);

// A guest keeps to a player's limits, but touches no pile and no token.
Refusal table_check_guest_guess(const Table *table, GuestGuess guess);
void table_guest_guess(Table *table, GuestGuess guess);
int table_guest_points(const Table *table, int member); // 0 before the result

// The wrong term (R14) and fouls (R16).
Refusal table_check_wrong_term(const Table *table, int seat);
void table_declare_wrong_term(Table *table, int seat);
Refusal table_check_backing_claim(const Table *table, VoteRecord vote);
void table_back_claim(Table *table, VoteRecord vote);
Refusal table_check_calling_foul(const Table *table, VoteRecord vote);
Refusal table_check_backing_foul(const Table *table, VoteRecord vote);
void table_back_foul(Table *table, VoteRecord vote); // calling one is the first vote

// Stragglers (R18).
Refusal table_check_countdown(const Table *table, int seat);
void table_start_countdown(Table *table, int seat);
Refusal table_check_extension(const Table *table, int seat);
void table_extend_countdown(Table *table, int seat);

void table_skip_show(Table *table);

// Ink is the one change that is applied first, and put into records later by table_record_ink.
Refusal table_check_drawing(const Table *table, int seat);
Refusal table_draw(Table *table, int seat, const InkBatch *ink);
void table_record_ink(Table *table);
const Sheet *table_sheet(const Table *table, int seat);
void table_forget_ink(Table *table);

// While computer players are at work they need a turn every tick. `seed` must not depend on a
// secret. Judging a drawing is dear, and clears `may_judge`.
bool table_bots_are_playing(const Table *table);
void table_let_bots_play(Table *table, const HolderTerms *holder, uint64_t seed, bool *may_judge);

Phase table_phase(const Table *table);
int table_step(const Table *table); // rises with the phase, a new card, or a result scored again
bool table_is_dealt(const Table *table, int seat);
int table_drawer(const Table *table, int seat); // the seat itself, unless it has a second sheet
int table_second_sheet(const Table *table, int seat); // of that seat's player, or NO_SEAT
bool table_is_final(const Table *table, int seat); // there is a drawing, and it takes no more ink
int table_score(const Table *table, int seat);     // NO_SCORE before the result, or if not dealt

void table_sight(const Table *table, TableSight *sight);
HandSight table_hand(const Table *table, int seat);
HandSight table_guest_hand(const Table *table, int member);
