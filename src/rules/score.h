// Scoring, R10 to R14, R23 and R24.
#pragma once

#include "rules/round.h"

enum {
    DUET_STARS = 3,
    DUET_SHEETS = 2 * DUET_PLAYERS,
    DUET_SECONDS_PER_STAR = 10,
    DUET_RANK_MAX = 5
};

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
    int time_stars;  // of a duet
} Reveal;

// Turns the round's cards over. The answer holds every secret.
Reveal score_round(const Round *round);

// A duet's time for a round of that level, and the rank that its total earns, from 1 (R24).
int duet_time_limit_s(int level);
int duet_rank(int total, int rounds, bool gentle);
