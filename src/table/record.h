// What can happen at a table, as the journal keeps it. Every lasting change is one of these,
// applied by the same function live and on loading. A record carries outcomes, never dice.
#pragma once

#include "base/schema.h"
#include "rules/round.h"

// Ranges, for fields.
#define A_SEAT .most = (SEAT_COUNT - 1)
#define A_LETTER .most = (LETTER_COUNT - 1)
#define MAYBE_A_LETTER A_LETTER, .nullable = true, .optional = true
#define A_NUMBER .least = 1, .most = NUMBER_COUNT
#define A_TOKEN .least = 1, .most = STARS_MAX
#define A_MEMBER .least = 1

typedef struct {
    int seat;
} SeatRecord;
SCHEMA(seat_record_schema, NULL, FIELD(SeatRecord, seat, "seat", A_SEAT));

typedef struct {
    int seat;
    bool on;
} SeatSwitch;
SCHEMA(seat_switch_schema, NULL, FIELD(SeatSwitch, seat, "seat", A_SEAT),
       FIELD(SeatSwitch, on, "on"));

SCHEMA(secret_schema, "Secret", FIELD(Secret, letter, "letter", A_LETTER),
       FIELD(Secret, number, "number", .most = NUMBER_COUNT));
SCHEMA(deal_schema, NULL, FIELD(Deal, learning, "learning"),
       FIELD(Deal, time_pressure, "timePressure"), FIELD(Deal, gentle, "gentle", .optional = true),
       ARRAY(Deal, secrets, "secrets", .schema = &secret_schema),
       LIST(Deal, own.stars, own.count, "own", A_TOKEN),
       LIST(Deal, black.stars, black.count, "black", A_TOKEN),
       LIST(Deal, second_sheets, second_count, "secondSheets", A_SEAT, .optional = true),
       FIELD(Deal, time_limit_s, "timeLimitS", .optional = true));

typedef struct {
    int seat;
    int pile;
    int number;
    int letter;
} GuessRecord;
SCHEMA(guess_record_schema, NULL, FIELD(GuessRecord, seat, "seat", A_SEAT),
       FIELD(GuessRecord, pile, "pile", A_SEAT), FIELD(GuessRecord, number, "number", A_NUMBER),
       FIELD(GuessRecord, letter, "letter", MAYBE_A_LETTER));

typedef struct {
    int member;
    int pile;
    int number;
    int letter;
} GuestGuess;
SCHEMA(guest_guess_schema, NULL, FIELD(GuestGuess, member, "member", A_MEMBER),
       FIELD(GuestGuess, pile, "pile", A_SEAT), FIELD(GuestGuess, number, "number", A_NUMBER),
       FIELD(GuestGuess, letter, "letter", MAYBE_A_LETTER));

typedef struct {
    int seat;
    int stars; // 0 for no token
} FinishRecord;
SCHEMA(finish_record_schema, NULL, FIELD(FinishRecord, seat, "seat", A_SEAT),
       FIELD(FinishRecord, stars, "stars", .most = STARS_MAX));

typedef struct {
    int seat; // of the drawing
    int voter;
} VoteRecord;
SCHEMA(vote_record_schema, NULL, FIELD(VoteRecord, seat, "seat", A_SEAT),
       FIELD(VoteRecord, voter, "voter", A_SEAT));

typedef struct {
    int seat;
    int offset;
    Blob ink;
} InkRecord;
SCHEMA(ink_record_schema, NULL, FIELD(InkRecord, seat, "seat", A_SEAT),
       FIELD(InkRecord, offset, "offset"), FIELD(InkRecord, ink, "ink"));

// clang-format off
#define TABLE_RECORDS(X) \
    X(READY,       "ready",      seat_switch_schema) \
    X(DEAL,        "deal",       deal_schema) \
    X(INK,         "ink",        ink_record_schema) \
    X(PENCIL,      "pencil",     seat_switch_schema) \
    X(GUESS,       "guess",      guess_record_schema) \
    X(GUEST_GUESS, "guestGuess", guest_guess_schema) \
    X(FINISH,      "finish",     finish_record_schema) \
    X(WRONG_TERM,  "wrongTerm",  seat_record_schema) \
    X(CLAIM,       "claim",      vote_record_schema) \
    X(FOUL,        "foul",       vote_record_schema) \
    X(COUNTDOWN,   "countdown",  seat_record_schema) \
    X(EXTEND,      "extend",     seat_record_schema) \
    X(SKIP,        "skip",       no_fields)
// clang-format on

#define TABLE_RECORD_TYPE(type, name, schema) TABLE_##type,
typedef enum { TABLE_RECORDS(TABLE_RECORD_TYPE) } TableRecordType;

// Pointers are borrowed for the length of a call.
typedef struct {
    TableRecordType type;
    union {
        SeatRecord mover; // wrong term, countdown, extend
        SeatSwitch ready;
        SeatSwitch pencil;
        Deal deal;
        InkRecord ink;
        GuessRecord guess;
        GuestGuess guest_guess;
        FinishRecord finish;
        VoteRecord vote; // claim, foul
    };
} TableRecord;
