// The table's struct, and what the files of this folder share.
#pragma once

#include "bot/bot.h"
#include "table/table.h"

typedef struct {
    bool running;
    int by;
    int64_t ends_ms;
    SeatSet extended;
} Countdown;

typedef struct {
    SeatSet claim; // who backs the wrong term, the drawer included
    SeatSet foul;
    int take_backs;
    int score;
} SeatState;

// What the records amount to, apart from the ink and the guests. It holds no pointer, so that a
// test can compare two of them whole.
typedef struct {
    TableSetup setup;
    Round round;
    int step;
    int64_t phase_began_ms;
    int64_t time_limit_ms; // 0 for none
    Countdown countdown;
    bool show_skipped;
    SeatState seats[SEAT_COUNT];
} TableState;

typedef struct {
    int member;
    int guesses[SEAT_COUNT]; // their number on each drawing, or 0
    int letters[SEAT_COUNT];
} GuestHand;

struct Table {
    TableState state;
    Sheet sheets[SEAT_COUNT];
    int guest_count;
    GuestHand *guests;

    // What a restart forgets.
    const TablePorts *ports;
    Company company;
    size_t ink_recorded[SEAT_COUNT]; // bytes of each sheet that are in records
    struct BotSeats *bots;           // NULL until they first play
};

static inline int seats_count(SeatSet seats) {
    return __builtin_popcount(seats);
}

// table.c
void table_emit(Table *table, TableRecord record);
SeatSet table_seats_taken(const Table *table);

// guests.c
bool guests_apply_guess(Table *table, GuestGuess guess);
void guests_take_back_cards(Table *table, int pile);

// votes.c
bool votes_apply(Table *table, const TableRecord *record);
void votes_withdraw(Table *table, int voter);
void votes_settle(Table *table);
VoteSight votes_on_claim(const Table *table, int seat);
VoteSight votes_on_foul(const Table *table, int seat);

// waiting.c
SeatSet waiting_given_up_on(const Table *table);
int64_t waiting_left_ms(const Table *table); // of the countdown or the time limit, or NEVER
void waiting_settle(Table *table);

// bots.c
SeatSet bots_seats(const Table *table);
void bots_settle(Table *table);
void bots_free(Table *table);
