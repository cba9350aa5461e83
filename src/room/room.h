// People around a game: seats, host, guests, settings and deadlines. Everything that changes a room
// enters through room_handle, with the time as an argument, and leaves as records. A room knows no
// socket, SQL or clock. Only this folder writes to these structs.
#pragma once

#include "bot/bot.h"
#include "deck/library.h"
#include "ink/message.h"
#include "ink/sheet.h"
#include "room/record.h"

enum {
    CODE_LETTERS = 6,
    TOKEN_BYTES = 16,
    NAME_CHARACTERS_MAX = 24,
    NAME_BYTES_MAX = 256,
    AUDIENCE_MAX = 200,
    VISITORS_MAX = 50, // on top of a full table and audience: screens, and people at the door
    AWAY_GRACE_MS = 45000,
    RECLAIM_AWAY_MS = 15000, // before a seat can move to another device
    COUNTDOWN_MS = 30000,
    COUNTDOWN_EXTENSION_MS = 60000,
    COUNTDOWN_EARLIEST_MS = 90000,
    FOUL_VOTES = 3,
    LEADERBOARD_PLACES = 10,
    BANS_MAX = 200, // past it the oldest is forgotten
    CHAT_CHARACTERS_MAX = 280,
    CHAT_BYTES_MAX = 2240,
    CHAT_BURST = 5,
    CHAT_INTERVAL_MS = 1000,
    CHAT_LINES_KEPT = 20,
};

#define NEVER INT64_MAX

typedef unsigned SeatSet;
#define SEAT_BIT(seat) (1U << (seat))

typedef struct Viewer Viewer;

// Someone who has joined: a person or a computer player in a seat, or a guest without one.
typedef struct {
    int id;
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char *name;
    char *look; // of the name, for comparing
    char language[LANGUAGE_BYTES_MAX + 1];
    int seat;                     // or NO_SEAT
    int reclaims;                 // the seat that a guest asks for, or NO_SEAT
    bool admitted;                // a player has granted that
    bool applicant;               // has joined only to ask for it
    SeatSet drew_at[ROUND_COUNT]; // their seat in each round of this game
    int ack;                      // the number of their last command
    int bot;                      // a computer player's strength, or 0
    int guesses[SEAT_COUNT];      // a guest's number on each drawing, or 0
    int banked_points;            // a guest's, from the rounds before

    int64_t quiet_until_ms; // when they may say CHAT_BURST things again
    Viewer *viewer;         // NULL while away
    int64_t away_since_ms;
    bool expected; // has not been back since the room was loaded
} Member;

// A connection. Its owner keeps it at one address from INPUT_CONNECT to INPUT_DISCONNECT.
struct Viewer {
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char language[LANGUAGE_BYTES_MAX + 1];
    Member *member; // NULL for a visitor
    int ack;        // outlives the member, so that leaving is acknowledged too
    Refusal ousted; // why its owner must close it, if it must
    Viewer *next;
};

typedef struct {
    Member *member;
    char *last_name; // of someone who left in this game
    char last_token_hash[TOKEN_HASH_DIGITS + 1];
    Sheet sheet;
    size_t ink_recorded; // bytes of the sheet that are in records
    SeatSet claim;       // who supports the wrong term, the drawer included
    SeatSet foul;
    bool hidden;
    Bot bot;
} Seat;

typedef struct {
    bool running;
    int by;
    int64_t ends_ms;
    SeatSet extended;
} Countdown;

typedef enum {
    NOTICE_LEFT,
    NOTICE_REMOVED,
    NOTICE_SEATED,
    NOTICE_RETURNED,
    NOTICE_HOST
} NoticeKind;

typedef struct {
    int id; // 0 before the first
    NoticeKind kind;
    int seat;
    char name[NAME_BYTES_MAX + 1];
} Notice;

typedef enum {
    CHAT_SAID,
    CHAT_UNSAID,  // its speaker was banned
    CHAT_UNSAYING // tells those who have heard the speaker's lines to forget them
} ChatKind;

typedef struct {
    ChatKind kind;
    int id;
    int member;
    int64_t speaker; // stays the same when its browser leaves and joins again
    int seat;
    char *name;
    char *text; // NULL for a reaction
    int reaction;
} ChatLine;

typedef struct {
    const Library *library;
    Random random;
    // Receives each record, in order, just before it is applied.
    void (*record)(void *context, const Record *record);
    void *context;
} RoomPorts;

typedef struct {
    char code[CODE_LETTERS + 1];
    RoomPorts ports;

    // What the records amount to.
    int game_number;
    int step;
    int last_member_id;
    int host; // a member's id, or NO_MEMBER
    Settings settings;
    Door door;
    int ban_count;
    char (*bans)[TOKEN_HASH_DIGITS + 1];
    Stock *own_deck;
    Seen seen;
    int member_count;
    Member **members;
    Seat seats[SEAT_COUNT];
    Game game;
    char game_key[GAME_KEY_DIGITS + 1]; // the unguessable name of a game that is over
    char last_key[GAME_KEY_DIGITS + 1]; // of the game before this one, while that is stored
    int last_key_member_id;             // members with higher ids came after that game
    Face *holder[LETTER_COUNT];
    int64_t clock_ms; // stands still while nobody can play
    int64_t phase_began_ms;
    Countdown countdown;
    bool show_skipped;
    bool paused;

    // What a restart forgets.
    int64_t now_ms;
    int64_t deadline_ms; // when INPUT_TIME is next due, or NEVER
    int viewer_count;
    Viewer *viewers;
    BotEyes bot_eyes;
    bool bots_playing; // INPUT_BOTS is due every tick
    Notice notice;
    int last_chat_id;
    ChatLine chat[CHAT_LINES_KEPT]; // a ring, by id
    bool stalled;                   // the journal cannot be written
    bool changed;                   // views are out of date; the owner clears it
    const Viewer *sender;
    const Command *command; // being executed
} Room;

typedef enum {
    INPUT_LOADED,     // once, after the journal's records and before anything else
    INPUT_CONNECT,    // viewer
    INPUT_DISCONNECT, // viewer
    INPUT_COMMAND,    // viewer, command
    INPUT_REQUEST,    // viewer, command: from someone who shows a token but is not connected
    INPUT_INK,        // viewer, ink
    INPUT_TIME,       // a deadline may have passed
    INPUT_BOTS,       // their turn to draw or move; on: whether they may judge a drawing
    INPUT_RECORD_INK, // puts the ink so far into records
    INPUT_STALL,      // on: whether the journal is failing
} InputKind;

typedef struct {
    InputKind kind;
    Viewer *viewer;
    const Command *command;
    InkBatch ink;
    bool on;
} Input;

Room *room_new(const char *code, RoomPorts ports);
void room_free(Room *room);

// Applies a record from the journal. False means that the journal is damaged.
bool room_apply(Room *room, const Record *record);

// The one door in. A refused input changes nothing. `now_ms` never goes back.
Refusal room_handle(Room *room, const Input *input, int64_t now_ms);

// Whether the viewer may give commands of this type now, whatever their fields.
Refusal room_may(const Room *room, const Viewer *viewer, CommandType type);

Refusal room_may_request(const Room *room, const Viewer *viewer, CommandType type);

// Whether the command would be accepted now, apart from its number and step.
Refusal room_check(const Room *room, const Viewer *viewer, const Command *command);
Refusal room_check_ink(const Room *room, const Viewer *viewer);

Viewer viewer_make(const uint8_t token[TOKEN_BYTES], const char *language);
int viewer_seat(const Viewer *viewer);
int viewer_ack(const Viewer *viewer);

int room_ink_tag(const Room *room);
bool room_clock_runs(const Room *room);
bool room_is_locked(const Room *room);
bool room_is_learning(const Room *room);

// What is left of the round's time limit, or NEVER.
int64_t room_time_left_ms(const Room *room);

// A wrong term declared at the result needs a majority of the other people present.
SeatSet room_claim_votes(const Room *room, int seat);
int room_claim_votes_needed(const Room *room, int seat);
bool room_foul_stands(const Room *room, int seat);

// The member who has the viewer's token, or NULL.
Member *room_member_of(const Room *room, const Viewer *viewer);

// Whether the guest gets the seat that they ask for, once it has been away long enough.
bool room_admits(const Room *room, const Member *guest);

// Whether the seat is empty, and the last person in it has been banned.
bool room_seat_is_banned(const Room *room, int seat);

// The seats with the highest total, among those that can win (R15).
SeatSet room_winners(const Room *room);

bool member_is_guest(const Member *member);
bool room_has_banned(const Room *room, const char *token_hash);

// How many cards the chosen levels lack: with the chosen deck, and with another own one.
int room_cards_missing(const Room *room);
int room_cards_missing_with(const Room *room, const Stock *own, bool mixed);

// Of whoever sits there or sat there in this game, or NULL.
const char *room_seat_name(const Room *room, int seat);

int room_points_of(const Room *room, const Member *guest);

// The guests with most points, best first. Returns how many.
int room_leaderboard(const Room *room, const Member *best[LEADERBOARD_PLACES]);
