// What a viewer may see of a round (R19). Views and computer players are given these structs and
// never a Round. Each is built up from visible fields, so a new secret is hidden by default.
#pragma once

#include "rules/score.h"

typedef struct {
    bool ready;
    bool dealt;
    bool is_second_sheet;
    int drawer;
    bool pencil_down;
    bool frozen;
    bool finished;
    bool wrong_term;
    int black;
    int pile_size;
    int pile[SEAT_COUNT - 1]; // who has laid a card, earliest first
} PlayerSight;

// What everyone sees.
typedef struct {
    Phase phase;
    Tokens own;
    Tokens black;
    PlayerSight players[SEAT_COUNT];
    Reveal reveal; // empty before the result
} RoundSight;

// What one player sees besides.
typedef struct {
    Secret secret;
    Secret second_secret;    // in a duet
    int guesses[SEAT_COUNT]; // their number on each pile, or 0
    int letters[SEAT_COUNT]; // and the letter that goes with it
} HandSight;

RoundSight sight_of_round(const Round *round);

// Empty for NO_SEAT.
HandSight sight_of_hand(const Round *round, int seat);
