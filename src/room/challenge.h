// A finished game as a stranger plays it alone (docs/protocol.md). It is built from the gallery's
// view, field by field, so the answers, the code and the key are in it only if somebody adds them.
// Strings are borrowed from that view.
#pragma once

#include "room/gallery.h"

enum {
    CHALLENGE_STARS_MAX = 3,
    CHALLENGE_MS_PER_STAR = 15000, // of watching a drawing, after which a guess is worth one less
};

typedef struct {
    int seat;
    int drawer; // as in a pile
    const char *name;
    bool is_bot;
    int index;       // among all the gallery's drawings
    const char *ink; // left empty, as in a gallery
} ChallengeDrawing;
SCHEMA(challenge_drawing_schema, "ChallengeDrawing", FIELD(ChallengeDrawing, seat, "seat"),
       FIELD(ChallengeDrawing, drawer, "drawer", .nullable = true, .sparse = true),
       FIELD(ChallengeDrawing, name, "name"), FIELD(ChallengeDrawing, is_bot, "bot"),
       FIELD(ChallengeDrawing, ink, "ink"));

typedef struct {
    int round;
    HolderView holder;
    int drawing_count;
    ChallengeDrawing drawings[SEAT_COUNT];
    const GalleryRound *source; // has the answers, and is never written
} ChallengeRound;
SCHEMA(challenge_round_schema, "ChallengeRound", FIELD(ChallengeRound, round, "round"),
       LIST(ChallengeRound, holder.faces, holder.count, "holder", .schema = &face_view_schema),
       LIST(ChallengeRound, drawings, drawing_count, "drawings",
            .schema = &challenge_drawing_schema));

typedef struct {
    int stars_max;
    int ms_per_star;
    bool guess_in_other;
    int round_count;
    ChallengeRound rounds[ROUNDS_MAX];
} ChallengeView;
SCHEMA(challenge_view_schema, "Challenge", FIELD(ChallengeView, stars_max, "starsMax"),
       FIELD(ChallengeView, ms_per_star, "msPerStar"),
       FIELD(ChallengeView, guess_in_other, "guessInOther"),
       LIST(ChallengeView, rounds, round_count, "rounds", .schema = &challenge_round_schema));

typedef struct {
    int seat;
    int number;
    int after_ms; // since the drawing's first stroke
} ChallengeGuess;

// All that somebody has laid in one round.
typedef struct {
    int round;
    int count;
    ChallengeGuess list[SEAT_COUNT];
} ChallengeGuesses;

typedef struct {
    int seat;
    Secret secret;
    int stars;
    int table_right; // of the guesses that the table laid on it
    int table_guesses;
} ChallengeAnswer;
SCHEMA(challenge_answer_schema, "ChallengeAnswer", FIELD(ChallengeAnswer, seat, "seat"),
       FIELD(ChallengeAnswer, secret.letter, "letter"),
       FIELD(ChallengeAnswer, secret.number, "number"), FIELD(ChallengeAnswer, stars, "stars"),
       FIELD(ChallengeAnswer, table_right, "tableRight"),
       FIELD(ChallengeAnswer, table_guesses, "tableGuesses"));

// How somebody at the table did on the same drawings.
typedef struct {
    const char *name;
    int right;
    int possible;
} ChallengeRival;
SCHEMA(challenge_rival_schema, "ChallengeRival", FIELD(ChallengeRival, name, "name"),
       FIELD(ChallengeRival, right, "right"), FIELD(ChallengeRival, possible, "possible"));

typedef struct {
    int answer_count;
    ChallengeAnswer answers[SEAT_COUNT];
    int rival_count;
    ChallengeRival rivals[SEAT_COUNT];
} ChallengeResult;
SCHEMA(challenge_result_schema, "ChallengeResult",
       LIST(ChallengeResult, answers, answer_count, "answers", .schema = &challenge_answer_schema),
       LIST(ChallengeResult, rivals, rival_count, "rivals", .schema = &challenge_rival_schema));

// `is_blank` has an entry for each of the gallery's drawings.
// There are no rounds if the challenge is withdrawn, or has nothing to show.
void view_of_challenge(const GalleryView *gallery, const bool *is_blank, ChallengeView *view);

Refusal challenge_judge(const ChallengeView *view, const ChallengeGuesses *guesses,
                        ChallengeResult *result);
