// What people can ask of a room. docs/protocol.md says what each command does.
#pragma once

#include "deck/stock.h"
#include "rules/game.h"

enum { TIME_LIMIT_MIN_S = 30, TIME_LIMIT_MAX_S = 1800, REACTION_COUNT = 8 };

typedef struct {
    int levels[ROUND_COUNT];
    bool time_pressure;
    bool learning;
    bool countdowns;
    int time_limit_s; // 0 for none
    bool paper;
    char deck[DECK_NAME_BYTES_MAX + 1]; // an id, or empty for the built-in cards
    bool mixed;                         // with the built-in cards
} Settings;

#define SETTINGS_DEFAULT ((Settings){.levels = {1, 2, 3, 4}, .learning = true, .countdowns = true})

typedef enum {
    COMMAND_JOIN,
    COMMAND_RENAME,
    COMMAND_LANGUAGE,
    COMMAND_SIT,
    COMMAND_LEAVE,
    COMMAND_CONFIGURE,
    COMMAND_START,
    COMMAND_REPLACE,
    COMMAND_READY,
    COMMAND_PENCIL,
    COMMAND_GUESS,
    COMMAND_FINISH,
    COMMAND_WRONG_TERM,
    COMMAND_AGREE_WRONG_TERM,
    COMMAND_FOUL,
    COMMAND_AGREE_FOUL,
    COMMAND_COUNTDOWN,
    COMMAND_EXTEND,
    COMMAND_SKIP,
    COMMAND_PAUSE,
    COMMAND_ASSIGN,
    COMMAND_REMOVE,
    COMMAND_RECLAIM,
    COMMAND_ADMIT,
    COMMAND_END,
    COMMAND_REMATCH,
    COMMAND_WATCH,
    COMMAND_BAN,
    COMMAND_PROMOTE,
    COMMAND_LOCK,
    COMMAND_HIDE_CODE,
    COMMAND_HIDE,
    COMMAND_CHAT,
    COMMAND_REACT,
    COMMAND_ADD_BOT,
    COMMAND_SOCKET_COUNT,

    // These arrive over HTTP, without a number.
    COMMAND_DECK = COMMAND_SOCKET_COUNT, // stock, on (mixed)
    COMMAND_DELETE_GAME,                 // game, on (the sender was its host)
    COMMAND_HEART, // game, round, seat, member (as that game knew the sender), on
    COMMAND_COVER, // game, round, seat, on
    COMMAND_COUNT,
} CommandType;

// The reader has checked each field's range; the strings are valid UTF-8, and borrowed.
typedef struct {
    CommandType type;
    int n;
    int step;
    int seat; // or NO_SEAT
    int letter;
    int number;
    int stars;
    int member;
    int game;
    int round;
    int reaction;
    int strength;
    bool on;
    const char *text; // a name or a chat line, tidied
    const char *language;
    const Stock *stock;
    Settings settings; // whole: the room's own, with the changes
} Command;
