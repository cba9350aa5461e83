// One round of the board game at one table (docs/rules.md): a plain struct, and one function that
// applies a move or refuses it. There is no I/O, clock, heap or randomness here: a move carries
// whatever was shuffled. A round begins as NEW_ROUND.
#pragma once

#include "base/refusal.h"

#include <stdbool.h>

enum {
    SEAT_COUNT = 6,
    PLAYERS_MIN = 3,
    DUET_PLAYERS = 2,
    LETTER_COUNT = 3,
    NUMBER_COUNT = 7,
    HOLDER_TERMS = LETTER_COUNT * NUMBER_COUNT,
    STARS_MAX = 3,
    NO_SEAT = -1,
    NO_LETTER = -1,
};

// A round has the middle three. The lobby comes before a game, and "over" after it.
typedef enum { PHASE_LOBBY, PHASE_PREVIEW, PHASE_PLAY, PHASE_RESULT, PHASE_OVER } Phase;

// Stars on each token, best first.
typedef struct {
    int count;
    int stars[SEAT_COUNT];
} Tokens;

// The letter counts from 0 and the number from 1. Number 0 is no secret.
typedef struct {
    int letter;
    int number;
} Secret;

typedef struct {
    int seat; // who laid it
    int number;
    int letter; // of the term that they had in mind, or NO_LETTER. It changes no score
} Guess;

// A seat's part in the round. In a duet (R24), each player's second sheet lies at an empty seat,
// which has a secret and a pile but makes no moves.
typedef struct {
    bool ready;
    bool dealt;
    bool is_second_sheet;
    int drawer; // once dealt, the seat that draws on its sheet
    bool pencil_down;
    bool frozen;
    bool finished;
    bool wrong_term;
    int black; // stars on the black token taken
    Secret secret;
    int pile_size;
    Guess pile[SEAT_COUNT - 1]; // earliest first
} Player;

typedef struct {
    Phase phase;
    bool learning;
    bool time_pressure;
    bool gentle;
    bool duet;
    int seconds_left; // on the clock, at the latest finish
    Tokens own;
    Tokens black; // still in the middle
    Player players[SEAT_COUNT];
} Round;

#define NEW_ROUND ((Round){.phase = PHASE_PREVIEW})

typedef struct {
    Secret secrets[SEAT_COUNT]; // none for a seat that sits out
    Tokens own;
    Tokens black;
    bool learning;
    bool time_pressure;
    bool gentle;

    // In a duet, the seats of the two players' second sheets, the lower player's first.
    int second_count;
    int second_sheets[DUET_PLAYERS];
    int time_limit_s; // of a duet, so that a stored one keeps its stars if the times change
} Deal;

typedef enum {
    MOVE_REPLACE,    // a card in the holder was replaced
    MOVE_READY,      // seat, on
    MOVE_DEAL,       // deal
    MOVE_PENCIL,     // seat, on (down)
    MOVE_GUESS,      // seat, pile, number, letter
    MOVE_FINISH,     // seat, stars (0: no token), seconds_left
    MOVE_WRONG_TERM, // seat; at the result, once the table has agreed, and for a foul that stands
} MoveKind;

typedef struct {
    MoveKind kind;
    int seat;
    int pile;
    int number;
    int letter;
    int stars;
    int seconds_left;
    bool on;
    Deal deal;
} Move;

// Whether round_apply would accept the move. Any values are safe.
Refusal round_check(const Round *round, const Move *move);

// Applies the move, or refuses it and changes nothing.
Refusal round_apply(Round *round, const Move *move);

// Whether the sheet at that seat takes more ink now (R6).
Refusal round_check_drawing(const Round *round, int sheet);

// The number that `seat` has laid on `pile`, or 0.
int round_guess_on(const Round *round, int seat, int pile);

// Whether the seat was dealt in, and makes moves.
bool round_has_player(const Round *round, int seat);

// Whose pencil and guesses count for the sheet at that seat.
const Player *round_drawer_of(const Round *round, int seat);

// Fills in the tokens of R3 for the deal's secrets and its time_pressure. A gentle one has none
// (R23), and neither has a duet (R24).
void deal_set_out_tokens(Deal *deal);
int deal_player_count(const Deal *deal);
bool players_fit(int count, bool duet);
