// The facts that a room's journal holds. Every lasting change is a record, applied by the same
// function live and on loading. A record carries outcomes, never dice.
#pragma once

#include "deck/pool.h"
#include "room/command.h"

enum { NO_MEMBER = 0, TOKEN_HASH_DIGITS = 32, GAME_KEY_DIGITS = 32 };

typedef enum {
    // A game opens with these eight, which together restate the whole room.
    RECORD_OPEN,     // game, step, member (the last id given out), key (of the game before)
    RECORD_DECK,     // csv; only if the room has an own deck
    RECORD_SETTINGS, // settings
    RECORD_SEEN,     // seen
    RECORD_DOOR,     // door
    RECORD_BAN,      // token_hash
    RECORD_MEMBER,   // member and all that a Member stores: adds or changes
    RECORD_HOST,     // member

    RECORD_DEPART,  // member
    RECORD_PREVIEW, // faces
    RECORD_REPLACE, // letter, faces[0]

    // These six carry `move`.
    RECORD_READY,
    RECORD_DEAL,
    RECORD_PENCIL,
    RECORD_GUESS,
    RECORD_FINISH,
    RECORD_WRONG_TERM,

    RECORD_END,       // key
    RECORD_DELETE,    // game: an earlier one
    RECORD_CLAIM,     // seat, voter: the drawer declares the wrong term, or another agrees
    RECORD_FOUL,      // seat, voter
    RECORD_COUNTDOWN, // seat
    RECORD_EXTEND,    // seat
    RECORD_SKIP,
    RECORD_PAUSE,       // on
    RECORD_INK,         // seat, offset, ink
    RECORD_HIDE,        // seat, on
    RECORD_GUEST_GUESS, // member, move

    // Marks on a finished game. They are stored with it, and change no room.
    RECORD_HEART, // game, round, seat, member, on
    RECORD_COVER, // game, round, seat, on
    RECORD_TYPE_COUNT,
} RecordType;

typedef struct {
    bool locked;
    bool code_hidden;
} Door;

// Pointers are borrowed for the length of a call.
typedef struct {
    RecordType type;
    int64_t at_ms; // on the room's clock
    int by;        // the member whose command this completes, or NO_MEMBER
    int n;         // and that command's number

    int game;
    int round;
    int step;
    int member;
    int seat;
    int voter;
    int letter;
    int reclaims;
    int ack;
    int bot;
    int offset;
    bool on;
    bool admitted;
    bool applicant;
    const char *token_hash;
    const char *name;
    const char *language;
    const char *csv;
    const char *key;
    Settings settings;
    Door door;
    Seen seen;
    const Face *faces;
    Move move;
    const uint8_t *ink;
    size_t ink_size;
} Record;

static inline bool record_is_mark(const Record *record) {
    return record->type == RECORD_HEART || record->type == RECORD_COVER;
}
