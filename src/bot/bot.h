// A computer player's round (docs/bots.md). It is given what a person in its seat sees, and answers
// with ink or a move. All that it remembers can be worked out again, so it survives a restart.
#pragma once

#include "bot/eye.h"
#include "ink/message.h"
#include "rules/sight.h"

enum { BOT_STRENGTH_MAX = 3 };

typedef struct {
    int seat;
    int strength;    // from 1
    uint64_t seed;   // the same throughout a round
    int64_t play_ms; // since the deal
    const RoundSight *round;
    HandSight hand;
    const HolderTerms *holder;
    const Sheet *sheets[SEAT_COUNT];
    bool person_unfinished;
    bool awaited;    // the table is waiting only for bots
    int64_t left_ms; // until a countdown or the time limit ends the round
} BotSight;

// Zeroed, it is ready for a round.
typedef struct {
    bool has_plan;
    Bytes plan; // the whole drawing
    size_t drawn;
    InkEntry pen;
    int64_t pen_ms;    // the plan's time at `drawn`
    int64_t gained_ms; // by hurrying
    int64_t last_ms;
    int64_t moved_ms;
} Bot;

// What the bots of a table share.
typedef struct {
    Eye eyes[SEAT_COUNT];
    bool may_judge; // cleared by judging a drawing, which bounds the work of one turn
} BotEyes;

typedef struct {
    bool moves;
    Move move;
    InkBatch ink; // may be empty
} BotTurn;

BotTurn bot_take_turn(Bot *bot, BotEyes *eyes, const BotSight *sight);
void bot_reset(Bot *bot);
