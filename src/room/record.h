// What a room stores of itself, apart from its games. Each record is the whole new value of one
// part of the room, so the journal needs only the latest of each, and room_restate can start it
// afresh.
#pragma once

#include "bot/bot.h"
#include "deck/picker.h"
#include "deck/seen.h"
#include "game/record.h"

enum { HOST_KEY_DIGITS = 32 };

// What the host has switched on to keep a class in order.
typedef struct {
    bool approve_arrivals;
    bool made_up_names;
    bool no_chat;
    bool no_avatars;
    bool approve_drawings; // before a TV or wall is sent them
} Safety;
#define SAFEGUARD(...) FIELD(Safety, __VA_ARGS__, .optional = true, .sparse = true)
SCHEMA(safety_schema, NULL, SAFEGUARD(approve_arrivals, "approveArrivals"),
       SAFEGUARD(made_up_names, "madeUpNames"), SAFEGUARD(no_chat, "noChat"),
       SAFEGUARD(no_avatars, "noAvatars"), SAFEGUARD(approve_drawings, "approveDrawings"));

// Only totals of as many rounds, with a clock or without, can be compared.
static inline int duet_kind(const Settings *shape) {
    return shape->gentle * ROUNDS_MAX + shape->rounds - 1;
}

typedef struct {
    int64_t id; // tells apart two rooms that were given one code in different journals
    int game;   // the number of the game that is being played, or that the lobby leads to
    bool playing;
    int step;    // of the lobby
    int ink_tag; // likewise
    int last_member_id;
    int host;                           // a member's id, or NO_MEMBER
    char host_key[HOST_KEY_DIGITS + 1]; // while the host has no seat (R21)
    bool locked;
    bool code_hidden;
    Safety safety;
    char last_key[GAME_KEY_DIGITS + 1]; // of the game before this one, unless it was deleted
    int last_key_member_id;             // members with higher ids came after that game
    int duet_best_count;
    int duet_best[2 * ROUNDS_MAX]; // the highest total of each duet_kind, before this game
} RoomState;
SCHEMA(room_state_schema, NULL, FIELD(RoomState, id, "id"),
       FIELD(RoomState, game, "game", .least = 1),
       FIELD(RoomState, playing, "playing", .optional = true), FIELD(RoomState, step, "step"),
       FIELD(RoomState, ink_tag, "inkTag", .most = INK_TAG_COUNT - 1),
       FIELD(RoomState, last_member_id, "lastMember"), FIELD(RoomState, host, "host"),
       FIELD(RoomState, host_key, "hostKey", .optional = true),
       FIELD(RoomState, safety, "", .schema = &safety_schema, .inlined = true),
       FIELD(RoomState, locked, "locked", .optional = true),
       FIELD(RoomState, code_hidden, "codeHidden", .optional = true),
       FIELD(RoomState, last_key, "lastKey", .optional = true),
       FIELD(RoomState, last_key_member_id, "lastKeyMember", .optional = true),
       LIST(RoomState, duet_best, duet_best_count, "duetBest", .optional = true));

// Someone who has joined: a person or a computer player with a place, or a guest without one.
typedef struct {
    int id;
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char name[NAME_BYTES_MAX + 1];
    char language[LANGUAGE_BYTES_MAX + 1];
    int place;       // or NO_PLACE
    int reclaims;    // the place that a guest asks to have back, or NO_PLACE
    bool admitted;   // a player has granted that
    bool applicant;  // has joined only to ask for it, or else waits to be let in
    bool watches;    // by choice, so several tables do not seat them
    bool name_fixed; // by the host
    int ack;         // the number of their last command
    int bot;         // a computer player's strength, or 0
    int wins;        // of the games that the room has left behind
    bool avatar_hidden;
    int since_game; // the first game that had not ended when their device came
} MemberState;
SCHEMA(member_state_schema, NULL, FIELD(MemberState, id, "member", A_MEMBER),
       FIELD(MemberState, token_hash, "tokenHash"), FIELD(MemberState, name, "name", .least = 1),
       FIELD(MemberState, language, "language", .is_valid = language_is_valid),
       FIELD(MemberState, place, "place", .most = PLACES_MAX - 1, .nullable = true),
       FIELD(MemberState, reclaims, "reclaims", .most = PLACES_MAX - 1, .nullable = true),
       FIELD(MemberState, admitted, "admitted", .optional = true),
       FIELD(MemberState, applicant, "applicant", .optional = true), FIELD(MemberState, ack, "ack"),
       FIELD(MemberState, watches, "watches", .optional = true),
       FIELD(MemberState, name_fixed, "nameFixed", .optional = true),
       FIELD(MemberState, bot, "bot", .most = BOT_STRENGTH_MAX, .optional = true),
       FIELD(MemberState, wins, "wins", .optional = true),
       FIELD(MemberState, avatar_hidden, "avatarHidden", .optional = true),
       FIELD(MemberState, since_game, "sinceGame", .optional = true));

typedef struct {
    char token_hash[TOKEN_HASH_DIGITS + 1];
    int since_game; // that of the host who gave it. It takes no rights over earlier games
} Ban;
SCHEMA(ban_schema, NULL, FIELD(Ban, token_hash, "tokenHash", .least = 1),
       FIELD(Ban, since_game, "sinceGame", .optional = true));

typedef struct {
    int game;
} Deletion;
SCHEMA(deletion_schema, NULL, FIELD(Deletion, game, "game", .least = 1));

// clang-format off
#define ROOM_RECORDS(X) \
    X(ROOM,     "room",     room_state_schema) \
    X(SETTINGS, "settings", settings_schema) \
    X(MEMBER,   "member",   member_state_schema) \
    X(AVATAR,   "avatar",   avatar_schema) \
    X(DEPART,   "depart",   member_id_schema) \
    X(BAN,      "ban",      ban_schema) \
    X(SEEN,     "seen",     seen_card_schema) \
    X(USED,     "used",     used_entries_schema) \
    X(CLOSE,    "close",    switch_schema) \
    X(DELETE,   "delete",   deletion_schema)
// clang-format on

#define ROOM_RECORD_TYPE(type, name, schema) RECORD_##type,
typedef enum { ROOM_RECORDS(ROOM_RECORD_TYPE) RECORD_IN_GAME } RecordType;

// One line of the journal. Pointers are borrowed for the length of a call.
typedef struct {
    RecordType type;
    int by; // the member whose command this completes, or NO_MEMBER
    int n;  // and that command's number
    union {
        RoomState room;
        Settings settings;
        MemberState member;
        Avatar avatar;
        MemberId depart;
        Ban ban;
        SeenCard seen;
        UsedEntries used;
        Switch close; // by the operator
        Deletion deletion;
        struct {
            int number; // not part of the line: each game's records are stored apart
            const GameRecord *record;
        } game;
    };
} Record;
