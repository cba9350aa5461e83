// What may be seen of a game. Strings are borrowed from it.
#pragma once

#include "base/challenge_id.h"
#include "game/record.h"
#include "table/sight.h"

enum { STANDINGS_MAX = 10 };

// A line of the score table.
typedef struct {
    bool exists; // somebody has it, or had it
    int member;  // that person
    const char *name;
    int bot;
    bool banned;
    int rounds;
    int scores[ROUNDS_MAX];
    int total;
} PlaceSight;
SCHEMA(place_sight_schema, "Place", FIELD(PlaceSight, name, "name"), FIELD(PlaceSight, bot, "bot"),
       FIELD(PlaceSight, banned, "banned", .sparse = true),
       LIST(PlaceSight, scores, rounds, "scores", .least = SCORE_MIN, .nullable = true),
       FIELD(PlaceSight, total, "total"));

typedef struct {
    int member;
    const char *name;
    int points;
} Standing;
SCHEMA(guest_standing_schema, "GuestStanding", FIELD(Standing, member, "member"),
       FIELD(Standing, name, "name"), FIELD(Standing, points, "points"));

// Somebody's line in the ranking of all players. Equal totals share a rank.
typedef struct {
    int place;
    int member;
    const char *name;
    int total;
    int rank; // from 1
} Ranked;
SCHEMA(ranked_schema, "Standing", FIELD(Ranked, member, "member"), FIELD(Ranked, name, "name"),
       FIELD(Ranked, total, "total"));

// Best first. A round counts once all its tables have finished it.
typedef struct {
    int count;
    Ranked lines[PLACES_MAX];
} Ranking;

#define TERM_BIT(letter, number) (1U << ((letter)*NUMBER_COUNT + (number)-1))

// How many players have marked each term of a holder as unknown.
typedef struct {
    int counts[LETTER_COUNT][NUMBER_COUNT];
} UnknownCounts;

// What the host has done with a table's drawings.
typedef struct {
    SeatSet hidden;   // from the TV and the gallery
    SeatSet blanked;  // and from the players too
    SeatSet approved; // for the wall
} DrawingMarks;

// The best few guests, best first.
typedef struct {
    int count;
    Standing best[STANDINGS_MAX];
} Standings;

// Among equals, whoever is added first stays ahead.
void standings_add(Standings *standings, Standing standing);

typedef struct {
    int drawer;       // NO_MEMBER where nobody drew
    const char *name; // of whoever sat there then, drawing or not; NULL for nobody
    bool by_bot;      // these three are known once the game is over
    bool by_banned;
    bool erased; // by whoever drew it
    bool hidden;
    bool blanked;
    bool approved;
    int hearts;
    bool hearted; // by the asker
} DrawingSight;

typedef enum {
    AWARD_HEARTS,    // the drawing with most hearts
    AWARD_FOOLED,    // the drawing with most wrong guesses
    AWARD_QUICK,     // most often the first to guess right
    AWARD_CLEAR,     // most right guesses on their drawings
    AWARD_SHARP,     // most right guesses made
    AWARD_LUCKY,     // most right numbers for the wrong term
    AWARD_SPEEDY,    // most stars on the black tokens taken
    AWARD_WILD,      // most wrong guesses made
    AWARD_BIG_ROUND, // the highest score in one round
    AWARD_COUNT,
} AwardKind;

typedef struct {
    AwardKind kind;
    int place;
    int count;
    int round; // if it is for one drawing or round; otherwise 0
} Award;
#define AWARD_NAMES \
    "hearts", "fooled", "quick", "clear", "sharp", "lucky", "speedy", "wild", "bigRound"
SCHEMA(award_schema, "Award", CHOICE(Award, kind, "kind", AWARD_NAMES), FIELD(Award, place, "seat"),
       FIELD(Award, count, "count"), FIELD(Award, round, "round", .least = 1, .nullable = true));

typedef struct {
    int count;
    Award list[AWARD_COUNT];
} Awards;

// How a duet has done so far (R24).
typedef struct {
    bool exists;
    int total;
    int rank;
    int time_limit_s; // of the round that is open, if any
} DuetSight;
SCHEMA(duet_sight_schema, "Duet", FIELD(DuetSight, total, "total"), FIELD(DuetSight, rank, "rank"),
       FIELD(DuetSight, time_limit_s, "timeLimitS", .sparse = true));

typedef struct {
    bool exists;
    ChallengeId id;
    bool withdrawn;
} ChallengeSight;
SCHEMA(challenge_sight_schema, "ChallengeLink", FIELD(ChallengeSight, id.text, "id"),
       FIELD(ChallengeSight, withdrawn, "withdrawn"));

// What a game knows of the owner of a token.
typedef struct {
    int game;   // its number
    int member; // NO_MEMBER for a stranger
    int place;
    char last_token_hash[TOKEN_HASH_DIGITS + 1]; // of the device that they ended on
    bool led;                                    // was host when it began, or when it ended
    bool banned;
    bool erased; // has removed their name and drawings
} Participation;
