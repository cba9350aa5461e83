// What can happen in a game, as the journal keeps it. A game's records say all that there is to
// know about it, and nothing about its room, so either can be read or deleted without the other.
#pragma once

#include "deck/face.h"
#include "game/settings.h"
#include "table/record.h"

enum {
    NO_MEMBER = 0,
    NO_PLACE = -1,
    CROWD_MAX = 120,            // players at several tables
    PLACES_MAX = 2 * CROWD_MAX, // whoever leaves keeps their place, and a latecomer needs another
    TABLES_MAX = CROWD_MAX / PLAYERS_MIN,
    NAME_BYTES_MAX = 256,
    TOKEN_HASH_DIGITS = 32,
    GAME_KEY_DIGITS = 32,
    INK_TAG_COUNT = 256,
    INK_TAG_SECOND_SHEET = 128, // flipped in the tag of a batch for a duet's second sheet
};

typedef struct {
    int number;
    int step;    // of the lobby
    int ink_tag; // likewise
    int host;
    Settings shape;
} GameBegin;
SCHEMA(game_begin_schema, NULL, FIELD(GameBegin, number, "game", .least = 1),
       FIELD(GameBegin, step, "step"),
       FIELD(GameBegin, ink_tag, "inkTag", .most = INK_TAG_COUNT - 1),
       FIELD(GameBegin, host, "host"),
       FIELD(GameBegin, shape, "shape", .schema = &settings_schema));

// One of the game's people: a member of the room who played or watched. It adds or changes.
typedef struct {
    int member;
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char name[NAME_BYTES_MAX + 1];
    int bot;
    bool gone;
} PersonRecord;
SCHEMA(person_record_schema, NULL, FIELD(PersonRecord, member, "member", A_MEMBER),
       FIELD(PersonRecord, token_hash, "tokenHash"), FIELD(PersonRecord, name, "name", .least = 1),
       FIELD(PersonRecord, bot, "bot", .most = 3, .optional = true),
       FIELD(PersonRecord, gone, "gone", .optional = true));

typedef struct {
    int member;
} MemberId;
SCHEMA(member_id_schema, NULL, FIELD(MemberId, member, "member", A_MEMBER));

// Somebody's drawing of themselves, as a sheet's log. It is empty for none.
typedef struct {
    int member;
    Blob ink;
} Avatar;
SCHEMA(avatar_schema, "Avatar", FIELD(Avatar, member, "member", A_MEMBER),
       FIELD(Avatar, ink, "ink"));

// A place is a line of the score table. At a single table, place and seat are the same number.
typedef struct {
    int place;
    int member; // NO_MEMBER leaves it empty
} PlaceRecord;
SCHEMA(place_record_schema, NULL, FIELD(PlaceRecord, place, "place", .most = PLACES_MAX - 1),
       FIELD(PlaceRecord, member, "member"));

typedef struct {
    int places[SEAT_COUNT]; // by seat, or NO_PLACE
} TablePlan;
SCHEMA(table_plan_schema, NULL,
       ARRAY(TablePlan, places, "places", .most = PLACES_MAX - 1, .nullable = true));

#define EMPTY_TABLE_PLAN ((TablePlan){{NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE, NO_PLACE}})

// Who sits where in a round of several tables. A game at a single table has none.
typedef struct {
    int table_count;
    TablePlan tables[TABLES_MAX];
} SeatingPlan;
SCHEMA(seating_plan_schema, NULL,
       LIST(SeatingPlan, tables, table_count, "tables", .schema = &table_plan_schema));

typedef struct {
    Face faces[LETTER_COUNT];
    SeatingPlan plan;
} PreviewRecord;
SCHEMA(preview_record_schema, NULL, ARRAY(PreviewRecord, faces, "faces", .schema = &face_schema),
       LIST(PreviewRecord, plan.tables, plan.table_count, "tables", .schema = &table_plan_schema,
            .optional = true));

// A player says that they do not know a term of the holder, or takes that back.
typedef struct {
    int place;
    int letter;
    int number;
    bool on;
} UnknownRecord;
SCHEMA(unknown_record_schema, NULL, FIELD(UnknownRecord, place, "place", .most = PLACES_MAX - 1),
       FIELD(UnknownRecord, letter, "letter", A_LETTER),
       FIELD(UnknownRecord, number, "number", A_NUMBER), FIELD(UnknownRecord, on, "on"));

// The host has changed how long the tables in play have left.
typedef struct {
    int left_ms;
} TimeRecord;
SCHEMA(time_record_schema, NULL, FIELD(TimeRecord, left_ms, "leftMs", .least = 1));

typedef struct {
    int letter;
    Face face;
} ReplaceRecord;
SCHEMA(replace_record_schema, NULL, FIELD(ReplaceRecord, letter, "letter", A_LETTER),
       FIELD(ReplaceRecord, face, "face", .schema = &face_schema));

typedef struct {
    bool on;
} Switch;
SCHEMA(switch_schema, NULL, FIELD(Switch, on, "on"));

typedef struct {
    int round; // from 1
    int table;
    int seat;
} DrawingId;

// A mark on a drawing: a heart, or the host's hiding it, blanking it on every screen, or approving
// it for the wall. Marks may follow a game's end.
typedef struct {
    DrawingId drawing;
    int member; // who gives the heart
    bool on;
} Mark;
SCHEMA(mark_schema, NULL, FIELD(Mark, drawing.round, "round", .least = 1, .most = ROUNDS_MAX),
       FIELD(Mark, drawing.table, "table", .optional = true),
       FIELD(Mark, drawing.seat, "seat", A_SEAT), FIELD(Mark, member, "member", .optional = true),
       FIELD(Mark, on, "on"));
// Of the challenge. It is a mark on the whole game.
SCHEMA(withdrawal_schema, NULL, FIELD(Mark, on, "on"));

typedef struct {
    char key[GAME_KEY_DIGITS + 1]; // the game's unguessable name
    int host;
} GameEnd;
SCHEMA(game_end_schema, NULL, FIELD(GameEnd, key, "key", .least = GAME_KEY_DIGITS),
       FIELD(GameEnd, host, "host"));

// clang-format off
#define GAME_RECORDS(X) \
    X(BEGIN,   "begin",   game_begin_schema) \
    X(PERSON,  "person",  person_record_schema) \
    X(PLACE,   "place",   place_record_schema) \
    X(PORTRAIT, "portrait", avatar_schema) \
    X(EXCLUDE, "exclude", member_id_schema) \
    X(PREVIEW, "preview", preview_record_schema) \
    X(REPLACE, "replace", replace_record_schema) \
    X(RESEAT,  "reseat",  seating_plan_schema) \
    X(UNKNOWN, "unknown", unknown_record_schema) \
    X(TIME,    "time",    time_record_schema) \
    X(RENAME,  "rename",  person_record_schema) \
    X(PAUSE,   "pause",   switch_schema) \
    X(END,     "end",     game_end_schema) \
    X(HIDE,    "hide",    mark_schema) \
    X(BLANK,   "blank",   mark_schema) \
    X(APPROVE, "approve", mark_schema) \
    X(WITHDRAW, "withdraw", withdrawal_schema) \
    X(ERASE,   "erase",   member_id_schema) \
    X(HEART,   "heart",   mark_schema)
// clang-format on

#define GAME_RECORD_TYPE(type, name, schema) GAME_##type,
typedef enum { GAME_RECORDS(GAME_RECORD_TYPE) GAME_AT_TABLE } GameRecordType;

// Pointers are borrowed for the length of a call.
typedef struct {
    GameRecordType type;
    int64_t at_ms; // on the game's clock; 0 for a mark
    union {
        GameBegin begin;
        PersonRecord person; // also for a rename by the host, which reaches past rounds too
        PlaceRecord place;
        Avatar portrait;  // a player's avatar, kept for the gallery
        MemberId exclude; // someone who was banned from the room
        MemberId erase;   // someone whose name and ink were taken out of the earlier records
        PreviewRecord preview;
        ReplaceRecord replace;
        SeatingPlan reseat;
        UnknownRecord unknown;
        TimeRecord time;
        Switch pause;
        GameEnd end;
        Mark mark;
        struct {
            int number;
            const TableRecord *record;
        } table;
    };
} GameRecord;
