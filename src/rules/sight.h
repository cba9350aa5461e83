// What a viewer may see of a game (R19). Views and computer players are given these structs and
// never a Game. Each is built up from visible fields, so a new secret is hidden by default.
#pragma once

#include "rules/score.h"

typedef struct {
    bool ready;
    bool dealt;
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
    int round;
    Tokens own;
    Tokens black;
    PlayerSight players[SEAT_COUNT];
    ScoreLine sheet[SEAT_COUNT];
    Reveal reveal; // empty before the result
} TableSight;

// What one player sees besides.
typedef struct {
    Secret secret;
    int guesses[SEAT_COUNT]; // their number on each pile, or 0
} HandSight;

TableSight sight_of_table(const Game *game);

// Empty for NO_SEAT.
HandSight sight_of_hand(const Game *game, int seat);
