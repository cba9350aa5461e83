// Scoring, R10 to R14 and R23.
#pragma once

#include "rules/round.h"

typedef enum { VERDICT_RIGHT, VERDICT_WRONG, VERDICT_RETURNED } Verdict;

// The line of R12 that values a black token.
typedef enum { BLACK_NONE, BLACK_WRONG_TERM, BLACK_SHEEP, BLACK_UNGUESSED, BLACK_COUNTS } BlackRule;

typedef struct {
    Guess guess;
    Verdict verdict;
    int stars;
} RevealedGuess;

// One seat's pile, face up, and its player's sum.
typedef struct {
    Secret secret; // none if the seat was not dealt in
    bool wrong_term;
    int pile_size;
    RevealedGuess pile[SEAT_COUNT - 1];
    int won;
    int earned; // by being recognised, in a gentle round
    Tokens kept;
    int wrong_guesses;
    BlackRule black_rule;
    int black_value;
    int score;
} RevealedSeat;

typedef struct {
    RevealedSeat seats[SEAT_COUNT];
    int black_sheep; // or NO_SEAT
} Reveal;

// Turns the round's cards over. The answer holds every secret.
Reveal score_round(const Round *round);
