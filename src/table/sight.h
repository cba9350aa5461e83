// What everyone may see of a table, in the shapes of docs/protocol.md.
#pragma once

#include "base/schema.h"
#include "rules/sight.h"

enum { SCORE_MIN = -1000, NO_SCORE = SCORE_MIN - 1 };

#define PHASE_NAMES "lobby", "preview", "play", "result", "over"

typedef unsigned SeatSet;
#define SEAT_BIT(seat) (1U << (seat))
#define ALL_SEATS (SEAT_BIT(SEAT_COUNT) - 1)

typedef struct {
    bool exists;
    SeatSet agreed;
    int needed;
    bool stands;
} VoteSight;
SCHEMA(vote_sight_schema, "Vote", FIELD(VoteSight, agreed, "agreed"),
       FIELD(VoteSight, needed, "needed"), FIELD(VoteSight, stands, "stands"));

SCHEMA(revealed_guess_schema, "RevealedGuess", FIELD(RevealedGuess, guess.seat, "seat"),
       FIELD(RevealedGuess, guess.number, "number"),
       FIELD(RevealedGuess, guess.letter, "letter", .nullable = true, .sparse = true),
       CHOICE(RevealedGuess, verdict, "verdict", "right", "wrong", "returned"),
       FIELD(RevealedGuess, stars, "stars"));

typedef struct {
    int seat;
    int drawer; // of a second sheet, and otherwise NO_SEAT
    RevealedSeat revealed;
    VoteSight claim;
    VoteSight foul;
} PileSight;
SCHEMA(pile_sight_schema, "Pile", FIELD(PileSight, seat, "seat"),
       FIELD(PileSight, drawer, "drawer", .nullable = true, .sparse = true),
       FIELD(PileSight, revealed.secret.letter, "letter"),
       FIELD(PileSight, revealed.secret.number, "number"),
       LIST(PileSight, revealed.pile, revealed.pile_size, "guesses",
            .schema = &revealed_guess_schema),
       FIELD(PileSight, revealed.won, "won"),
       FIELD(PileSight, revealed.earned, "earned", .sparse = true),
       LIST(PileSight, revealed.kept.stars, revealed.kept.count, "kept"),
       FIELD(PileSight, revealed.wrong_guesses, "wrongGuesses"),
       CHOICE(PileSight, revealed.black_rule, "blackRule", "none", "wrong_term", "black_sheep",
              "unguessed", "counts"),
       FIELD(PileSight, revealed.black_value, "blackValue"),
       FIELD(PileSight, revealed.score, "score"),
       FIELD(PileSight, claim, "claim", .schema = &vote_sight_schema, .nullable = true),
       FIELD(PileSight, foul, "foul", .schema = &vote_sight_schema, .nullable = true));

typedef struct {
    bool exists;
    int64_t since_ms;
    bool skipped;
    int black_sheep;
    int time_stars;
    int pile_count;
    PileSight piles[SEAT_COUNT];
} ResultSight;
SCHEMA(result_sight_schema, "Result", FIELD(ResultSight, since_ms, "sinceMs"),
       FIELD(ResultSight, skipped, "skipped"),
       FIELD(ResultSight, time_stars, "timeStars", .sparse = true),
       FIELD(ResultSight, black_sheep, "blackSheep", .nullable = true),
       LIST(ResultSight, piles, pile_count, "piles", .schema = &pile_sight_schema));

typedef struct {
    bool exists;
    Tokens own;
    Tokens black;
} TokensSight;
SCHEMA(tokens_sight_schema, NULL, LIST(TokensSight, own.stars, own.count, "own"),
       LIST(TokensSight, black.stars, black.count, "black"));

typedef struct {
    bool exists;
    int64_t left_ms;
    int by;
} CountdownSight;
SCHEMA(countdown_sight_schema, NULL, FIELD(CountdownSight, left_ms, "leftMs"),
       FIELD(CountdownSight, by, "by"));

SCHEMA(player_sight_schema, NULL, FIELD(PlayerSight, ready, "ready"),
       FIELD(PlayerSight, dealt, "dealt"), FIELD(PlayerSight, pencil_down, "pencilDown"),
       FIELD(PlayerSight, frozen, "frozen"), FIELD(PlayerSight, finished, "finished"),
       FIELD(PlayerSight, wrong_term, "wrongTerm"), FIELD(PlayerSight, black, "black"),
       LIST(PlayerSight, pile, pile_size, "pile"));

enum { NO_TIME_LIMIT = -1 };

typedef struct {
    PlayerSight players[SEAT_COUNT];
    TokensSight tokens;
    int64_t time_left_ms; // or NO_TIME_LIMIT
    CountdownSight countdown;
    ResultSight result;
} TableSight;
