// What people can ask of a room. docs/protocol.md says what each command does, and
// docs/architecture.md how to add one.
#pragma once

#include "deck/stock.h"
#include "game/sight.h"
#include "room/record.h"

enum { REACTION_COUNT = 8 };

// The fields of commands. The reader checks their ranges; strings are valid UTF-8, tidied and
// borrowed. A command that names a seat or a member has that as its first field.

typedef struct {
    int seat; // wished for, or NO_SEAT
    const char *name;
    bool watch;
} Join;
SCHEMA(join_schema, NULL, FIELD(Join, name, "name"),
       FIELD(Join, seat, "seat", A_SEAT, .nullable = true, .optional = true),
       FIELD(Join, watch, "watch", .optional = true));

typedef struct {
    const char *text;
} Words;
SCHEMA(name_schema, NULL, FIELD(Words, text, "name"));
SCHEMA(host_key_schema, NULL, FIELD(Words, text, "key"));
SCHEMA(chat_schema, NULL, FIELD(Words, text, "text"));

typedef struct {
    const char *first;
    const char *second; // NULL for none
} Languages;
SCHEMA(language_schema, NULL, FIELD(Languages, first, "language", .is_valid = language_is_valid),
       FIELD(Languages, second, "second", .is_valid = language_is_valid, .optional = true));

typedef struct {
    int value;
} Number;
SCHEMA(letter_schema, NULL, FIELD(Number, value, "letter", A_LETTER));
SCHEMA(stars_schema, NULL, FIELD(Number, value, "stars", .most = STARS_MAX));
SCHEMA(reaction_schema, NULL, FIELD(Number, value, "reaction", .most = REACTION_COUNT - 1));

typedef struct {
    int seat;
    int number;
    int letter;
} GuessCommand;
SCHEMA(guess_schema, NULL, FIELD(GuessCommand, seat, "seat", A_SEAT),
       FIELD(GuessCommand, number, "number", A_NUMBER),
       FIELD(GuessCommand, letter, "letter", MAYBE_A_LETTER));

typedef struct {
    int member;
    int seat;
} Assignment;
SCHEMA(assignment_schema, NULL, FIELD(Assignment, member, "member", A_MEMBER),
       FIELD(Assignment, seat, "seat", A_SEAT));

typedef struct {
    int member;
    bool on;
} MemberSwitch;
SCHEMA(member_switch_schema, NULL, FIELD(MemberSwitch, member, "member", A_MEMBER),
       FIELD(MemberSwitch, on, "on"));

SCHEMA(watch_schema, NULL, FIELD(Switch, on, "keepHost", .optional = true));

typedef struct {
    int member;
    const char *name; // empty to have one made up
} Renaming;
SCHEMA(renaming_schema, NULL, FIELD(Renaming, member, "member", A_MEMBER),
       FIELD(Renaming, name, "name"));

enum { NO_TABLE = -1 };
#define MAYBE_A_TABLE .most = (TABLES_MAX - 1), .nullable = true, .optional = true

typedef struct {
    int seat;
    bool on;
    int table; // or NO_TABLE for the sender's
} DrawingSwitch;
SCHEMA(drawing_switch_schema, NULL, FIELD(DrawingSwitch, seat, "seat", A_SEAT),
       FIELD(DrawingSwitch, on, "on"), FIELD(DrawingSwitch, table, "table", MAYBE_A_TABLE));

typedef struct {
    int seat;  // or NO_SEAT for all
    int table; // or NO_TABLE for all
    int round;
} Approval;
SCHEMA(approval_schema, NULL, FIELD(Approval, round, "round", .least = 1, .most = ROUNDS_MAX),
       FIELD(Approval, table, "table", MAYBE_A_TABLE),
       FIELD(Approval, seat, "seat", A_SEAT, .nullable = true, .optional = true));

SCHEMA(unknown_schema, NULL, FIELD(UnknownRecord, letter, "letter", A_LETTER),
       FIELD(UnknownRecord, number, "number", A_NUMBER), FIELD(UnknownRecord, on, "on"));

typedef struct {
    int seat; // or NO_SEAT for any
    int strength;
} NewBot;
SCHEMA(new_bot_schema, NULL,
       FIELD(NewBot, strength, "strength", .least = 1, .most = BOT_STRENGTH_MAX),
       FIELD(NewBot, seat, "seat", A_SEAT, .nullable = true, .optional = true));

typedef struct {
    Blob ink;
} Doodle;
SCHEMA(doodle_schema, NULL, FIELD(Doodle, ink, "ink"));

typedef struct {
    Stock *stock;
    const Bytes *csv; // as deck_write gives it
    bool mixed;
} DeckUpload;

// A change to a finished game. The hub has read that game, and checked the change against it.
typedef struct {
    int game;
    Participation part; // the sender's
    GameRecordType type;
    Mark mark;
    bool is_marked; // already
} GameChange;

// Who may give a command. BY_TABLE is a player or the host, but with several tables the host alone.
typedef enum { BY_ANYONE, BY_APPLICANT, BY_MEMBER, BY_PLAYER, BY_TABLE, BY_HOST } Authority;

// When, by the phase at the sender's table.
enum {
    IN_LOBBY = 1 << PHASE_LOBBY,
    IN_PREVIEW = 1 << PHASE_PREVIEW,
    IN_PLAY = 1 << PHASE_PLAY,
    IN_RESULT = 1 << PHASE_RESULT,
    IN_OVER = 1 << PHASE_OVER,
    IN_ROUND = IN_PREVIEW | IN_PLAY | IN_RESULT,
    ALWAYS = IN_LOBBY | IN_ROUND | IN_OVER,
    MOVE = IN_OVER << 1,     // it names the step that it is meant for, and a pause refuses it
    UNSTORED = IN_OVER << 2, // it leaves no trace in the journal
    // A view lists a command if its check accepts it with empty fields, or else:
    FOR_SEATS = IN_OVER << 3,   // with some seat; the view also lists these seats
    FOR_MEMBERS = IN_OVER << 4, // with some member
};

// Name, fields, who may, when, a check that changes nothing, and an action that cannot fail.
// clang-format off
#define SOCKET_COMMANDS(X) \
    X(JOIN,             "join",           join_schema,          BY_ANYONE,    ALWAYS,                       people_check_join,          people_join) \
    X(RENAME,           "rename",         name_schema,          BY_MEMBER,    ALWAYS,                       names_check_own,            names_change_own) \
    X(LANGUAGE,         "language",       language_schema,      BY_ANYONE,    ALWAYS,                       people_check_language,      people_set_language) \
    X(SIT,              "sit",            seat_record_schema,   BY_MEMBER,    IN_LOBBY | FOR_SEATS,         places_check_sit,           places_sit) \
    X(LEAVE,            "leave",          no_fields,            BY_APPLICANT, ALWAYS,                       always_accept,              people_leave) \
    X(WATCH,            "watch",          watch_schema,         BY_PLAYER,    IN_LOBBY | IN_PREVIEW,        places_check_watch,         places_watch) \
    X(RECLAIM,          "reclaim",        seat_record_schema,   BY_APPLICANT, ALWAYS | FOR_SEATS,           reclaim_check_ask,          reclaim_ask) \
    X(ADMIT,            "admit",          member_switch_schema, BY_TABLE,     ALWAYS | FOR_MEMBERS,         door_check_admit,           door_admit) \
    X(CHAT,             "chat",           chat_schema,          BY_MEMBER,    ALWAYS | UNSTORED,            talk_check,                 talk_say) \
    X(REACT,            "react",          reaction_schema,      BY_MEMBER,    ALWAYS | UNSTORED,            talk_check,                 talk_say) \
    X(CONFIGURE,        "configure",      settings_schema,      BY_HOST,      IN_LOBBY,                     course_check_settings,      course_configure) \
    X(ADD_BOT,          "addBot",         new_bot_schema,       BY_HOST,      IN_LOBBY,                     bots_check_add,             bots_add) \
    X(START,            "start",          no_fields,            BY_HOST,      IN_LOBBY | MOVE,              course_check_start,         course_start) \
    X(PAUSE,            "pause",          switch_schema,        BY_HOST,      IN_ROUND,                     course_check_pause,         course_pause) \
    X(END,              "end",            no_fields,            BY_HOST,      IN_ROUND,                     always_accept,              course_end) \
    X(REMATCH,          "rematch",        no_fields,            BY_HOST,      IN_OVER | MOVE,               always_accept,              course_rematch) \
    X(REPLACE,          "replace",        letter_schema,        BY_TABLE,     IN_PREVIEW | MOVE,            cards_check_replace,        cards_replace) \
    X(READY,            "ready",          switch_schema,        BY_PLAYER,    IN_ROUND | MOVE,              play_check_move,            play_move) \
    X(PENCIL,           "pencil",         switch_schema,        BY_PLAYER,    IN_ROUND | MOVE,              play_check_move,            play_move) \
    X(GUESS,            "guess",          guess_schema,         BY_MEMBER,    IN_ROUND | MOVE | FOR_SEATS,  play_check_guess,           play_guess) \
    X(FINISH,           "finish",         stars_schema,         BY_PLAYER,    IN_ROUND | MOVE,              play_check_move,            play_move) \
    X(WRONG_TERM,       "wrongTerm",      no_fields,            BY_PLAYER,    IN_ROUND | MOVE,              play_check_wrong_term,      play_wrong_term) \
    X(AGREE_WRONG_TERM, "agreeWrongTerm", seat_record_schema,   BY_PLAYER,    IN_RESULT | MOVE | FOR_SEATS, play_check_backing_claim,   play_back_claim) \
    X(FOUL,             "foul",           seat_record_schema,   BY_PLAYER,    IN_RESULT | MOVE | FOR_SEATS, play_check_calling_foul,    play_back_foul) \
    X(AGREE_FOUL,       "agreeFoul",      seat_record_schema,   BY_PLAYER,    IN_RESULT | MOVE | FOR_SEATS, play_check_backing_foul,    play_back_foul) \
    X(COUNTDOWN,        "countdown",      no_fields,            BY_PLAYER,    IN_ROUND | MOVE,              play_check_countdown,       play_countdown) \
    X(EXTEND,           "extend",         no_fields,            BY_PLAYER,    IN_ROUND | MOVE,              play_check_extend,          play_extend) \
    X(SKIP,             "skip",           no_fields,            BY_HOST,      IN_RESULT | MOVE,             always_accept,              play_skip) \
    X(ASSIGN,           "assign",         assignment_schema,    BY_HOST,      IN_LOBBY | IN_PREVIEW | FOR_MEMBERS, places_check_assign,        places_assign) \
    X(REMOVE,           "remove",         member_id_schema,     BY_HOST,      ALWAYS | FOR_MEMBERS,         people_check_remove,        people_remove) \
    X(PROMOTE,          "promote",        member_id_schema,     BY_HOST,      ALWAYS | FOR_MEMBERS,         host_check_promote,         host_promote) \
    X(BAN,              "ban",            member_id_schema,     BY_HOST,      ALWAYS | FOR_MEMBERS,         door_check_ban,             door_ban) \
    X(LOCK,             "lock",           switch_schema,        BY_HOST,      ALWAYS,                       always_accept,              door_lock) \
    X(HIDE_CODE,        "hideCode",       switch_schema,        BY_HOST,      ALWAYS,                       always_accept,              door_hide_code) \
    X(HIDE,             "hide",           drawing_switch_schema, BY_HOST,      IN_PLAY | IN_RESULT,          marks_check_hide,           marks_hide) \
    X(HEART,            "heart",          seat_switch_schema,   BY_MEMBER,    IN_RESULT | MOVE | FOR_SEATS, marks_check_heart,          marks_heart) \
    X(AVATAR,           "avatar",         doodle_schema,        BY_MEMBER,    ALWAYS,                       avatars_check_new,          avatars_take_new) \
    X(HIDE_AVATAR,      "hideAvatar",     member_switch_schema, BY_HOST,      ALWAYS | FOR_MEMBERS,         avatars_check_hide,         avatars_hide) \
    X(TAKE_HOST,        "takeHost",       host_key_schema,      BY_ANYONE,    ALWAYS,                       host_check_key,             host_move_here) \
    X(ADVANCE,          "advance",        no_fields,            BY_HOST,      IN_PREVIEW | IN_RESULT | MOVE, course_check_advance,       course_advance) \
    X(RESEAT,           "reseat",         no_fields,            BY_HOST,      IN_PREVIEW | MOVE,            places_check_reseat,        places_reseat) \
    X(MORE_TIME,        "moreTime",       no_fields,            BY_HOST,      IN_PLAY | IN_RESULT,          course_check_time,          course_change_time) \
    X(LAST_CALL,        "lastCall",       no_fields,            BY_HOST,      IN_PLAY | IN_RESULT,          course_check_time,          course_change_time) \
    X(UNKNOWN,          "unknown",        unknown_schema,       BY_PLAYER,    IN_PREVIEW | MOVE,            cards_check_unknown,        cards_mark_unknown) \
    X(SAFETY,           "safety",         safety_schema,        BY_HOST,      ALWAYS,                       always_accept,              safety_set) \
    X(RENAME_MEMBER,    "renameMember",   renaming_schema,      BY_HOST,      ALWAYS | FOR_MEMBERS,         names_check_given,          names_give) \
    X(BLANK,            "blank",          drawing_switch_schema, BY_HOST,      IN_PLAY | IN_RESULT,          marks_check_hide,           marks_hide) \
    X(APPROVE,          "approve",        approval_schema,      BY_HOST,      IN_PLAY | IN_RESULT,          marks_check_approve,        marks_approve)

// These arrive over HTTP, without a number.
#define HTTP_COMMANDS(X) \
    X(DECK,             "",               no_fields,            BY_HOST,      IN_LOBBY,                     cards_check_deck,           cards_take_deck) \
    X(MARK,             "",               no_fields,            BY_ANYONE,    ALWAYS,                       marks_check_finished,       marks_mark_finished) \
    X(DELETE_GAME,      "",               no_fields,            BY_ANYONE,    ALWAYS,                       course_check_delete,        course_delete)

#define COMMAND_TYPE(type, ...) COMMAND_##type,
typedef enum { SOCKET_COMMANDS(COMMAND_TYPE) HTTP_COMMANDS(COMMAND_TYPE) } CommandType;
// clang-format on

enum { SOCKET_COMMAND_COUNT = COMMAND_DECK };

typedef struct Member Member;
typedef struct Viewer Viewer;

typedef struct {
    CommandType type;
    int n;
    int step;
    union {
        int seat;   // of any command that begins with one
        int member; // likewise
        bool on;    // of one that has nothing else
        Join join;
        Words words;
        Languages languages;
        Number number;
        GuessCommand guess;
        Assignment assignment;
        MemberSwitch admit;
        SeatSwitch heart;
        DrawingSwitch hide;
        Approval approval;
        UnknownRecord unknown;
        Renaming renaming;
        Safety safety;
        MemberSwitch hide_avatar;
        Doodle avatar;
        NewBot bot;
        Settings settings; // whole: the room's own, with the changes
        DeckUpload deck;
        GameChange change;
    };

    // Filled in by the room.
    Viewer *viewer;
    const Member *sender; // NULL for a visitor
    bool is_probe;        // only asks whether to offer the command, so most fields are empty
} Command;

// A command's name and fields, and whether a view lists the seats that it may name.
SchemaCase command_case(CommandType type);
bool command_has_targets(CommandType type);
