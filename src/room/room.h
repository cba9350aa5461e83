// A room is who is here: its members and host, its bans and lock, its settings, own deck and talk.
// It lasts for weeks, and has one game at a time, or none in the lobby.
//
// Everything that changes a room enters through room_handle, with the time as an argument, and
// leaves as records. To load one, apply its records and those of its game in the order in which
// they were made, and hand it INPUT_LOADED. A room knows no socket, SQL or clock.
#pragma once

#include "deck/library.h"
#include "game/game.h"
#include "room/command.h"

enum {
    CODE_LETTERS = 6,
    TOKEN_BYTES = 16,
    NAME_CHARACTERS_MAX = 24,
    AUDIENCE_MAX = 200,
    MEMBERS_MAX =
        CROWD_MAX + AUDIENCE_MAX, // since a crowd can be sent to the audience and replaced
    VISITORS_MAX = 50, // on top of the players and a full audience: screens, and people at the door
    WALLS_MAX = 12,    // further ones are shown one table, like any visitor
    MORE_TIME_MS = 30000,
    LAST_CALL_MS = 10000,
    AWAY_GRACE_MS = 45000,
    RECLAIM_AWAY_MS = 15000,   // before a seat can move to another device
    RECLAIM_AGAIN_MS = 120000, // before someone who was turned down can ask again
    BANS_MAX = 200,            // past it the oldest is forgotten
    AVATAR_BYTES_MAX = 4096,   // of ink: half a minute of drawing
    ROOM_AVATAR_BYTES_MAX = 384 * 1024,
    CHAT_CHARACTERS_MAX = 280,
    CHAT_BYTES_MAX = 2240,
    CHAT_BURST = 5,
    CHAT_INTERVAL_MS = 1000,
    CHAT_LINES_KEPT = 20,
};

typedef struct Room Room;

// A connection. Its owner keeps it at one address from INPUT_CONNECT to INPUT_DISCONNECT.
struct Viewer {
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char language[LANGUAGE_BYTES_MAX + 1];
    char second_language[LANGUAGE_BYTES_MAX + 1]; // for a screen that shows two; or empty
    int protocol;
    bool is_wall; // a TV that can show several tables
    bool takes_patches;
    Refusal ousted; // why its owner must close it, if it must

    // The room's own.
    Member *member; // NULL for a visitor
    int ack;        // outlives the member, so that leaving is acknowledged too
    Viewer *next;
};

Viewer viewer_make(const uint8_t token[TOKEN_BYTES], const char *language);
void viewer_set_second_language(Viewer *viewer, const char *language); // or NULL
int viewer_ack(const Viewer *viewer);

// Receives a record. Whatever it points to is valid only during the call.
typedef void RecordSink(void *context, const Record *record);

typedef struct {
    const Library *library;
    Random random;
    RecordSink *record;                            // each one, in order, just before it is applied
    void (*deck)(void *context, const Bytes *csv); // a new own deck, which replaces the old
    void *context;
} RoomPorts;

// Loading. None of this calls a port, so it may run on any thread.

Room *room_new(const char *code, RoomPorts ports);
void room_free(Room *room);
void room_set_deck(Room *room, Stock *stock);      // takes it over
bool room_apply(Room *room, const Record *record); // false if the journal is damaged
bool room_is_sound(const Room *room);              // likewise, once every record is applied

// Gives the fewest records that amount to the room as it is, without its game and its deck.
void room_restate(const Room *room, RecordSink *sink, void *context);

// Playing.

typedef enum {
    INPUT_LOADED, // once, before anything else
    INPUT_CONNECT,
    INPUT_DISCONNECT,
    INPUT_COMMAND,
    INPUT_REQUEST, // a command from someone who shows a token but is not connected
    INPUT_INK,
    INPUT_TIME,       // a deadline may have passed
    INPUT_BOTS,       // their turn to draw or move
    INPUT_RECORD_INK, // puts the ink so far into records
    INPUT_STALL,
} InputKind;

typedef struct {
    InputKind kind;
    Viewer *viewer; // from INPUT_CONNECT to INPUT_INK
    union {
        const Command *command;
        InkBatch ink;
        bool *bots_may_judge; // as for table_let_bots_play
        bool journal_fails;
    };
} Input;

// The one door in. A refused input changes nothing. `now_ms` never goes back.
Refusal room_handle(Room *room, const Input *input, int64_t now_ms);

int64_t room_deadline_ms(const Room *room);   // when INPUT_TIME is next due, or NEVER
bool room_bots_are_playing(const Room *room); // INPUT_BOTS is then due every tick
bool room_is_stalled(const Room *room);
bool room_is_closed(const Room *room); // by the operator

// Whose views are out of date: a bit for each table's viewers, and two more. Taking them clears
// them.
typedef uint64_t Changes;
#define TABLE_CHANGED(table) ((Changes)1 << (table))
#define HOST_CHANGED TABLE_CHANGED(TABLES_MAX)
#define OVERVIEW_CHANGED TABLE_CHANGED(TABLES_MAX + 1)
#define ALL_CHANGED (~(Changes)0)
Changes room_changes(const Room *room);
Changes room_take_changes(Room *room);
bool room_view_is_among(const Room *room, const Viewer *viewer, Changes changes);

// Reading. room/view.h has the rest.

int room_current_game(const Room *room); // its number, or 0 in the lobby
const Settings *room_settings(const Room *room);
bool room_has_member(const Room *room, const Viewer *viewer);

// Whether someone who is not connected may give commands of this type now, whatever their fields.
Refusal room_may_request(const Room *room, const Viewer *viewer, CommandType type);

// The own deck, which is for the host alone to read.
Refusal room_show_deck(const Room *room, const Viewer *viewer, Stock **stock);

// How many cards the chosen levels would lack with this own deck.
int room_cards_missing_with(const Room *room, const Stock *own, bool mixed);

// The table that the viewer sees, and their seat there or NO_SEAT.
Seating room_seating(const Room *room, const Viewer *viewer);
bool room_gives_overview(const Room *room, const Viewer *viewer); // room/overview.h
Phase room_phase(const Room *room, int table);
int room_step(const Room *room, int table);

// Names the round's sheets. When it changes, all of them are blank.
int room_ink_tag(const Room *room);
int room_table_count(const Room *room); // at least 1
const Bytes *room_ink(const Room *room, int table, int seat);
SeatSet room_own_sheets(const Room *room, const Viewer *viewer);
int room_sheet_for(const Room *room, const Viewer *viewer,
                   int ink_tag); // or NO_SEAT if it is stale

// The sheets of that table which the host keeps from this viewer. They are to be shown as blank.
SeatSet room_ink_withheld(const Room *room, const Viewer *viewer, int table);

// Which avatars a viewer has been sent. Zeroed, it is none.
typedef struct {
    int circle; // those that they are meant to have
    int serial;
} AvatarsKnown;

// Gives the next avatar that the viewer lacks, a hidden one as empty, and notes it in `known`.
bool room_next_avatar(const Room *room, const Viewer *viewer, AvatarsKnown *known, Avatar *avatar);

typedef enum {
    CHAT_SAID,
    CHAT_UNSAID,  // its speaker was banned or renamed
    CHAT_UNSAYING // tells those who have heard the speaker's lines to forget them
} ChatKind;

typedef struct {
    ChatKind kind;
    int id;
    int member;
    int64_t speaker; // stays the same when its browser leaves and joins again
    int table;       // NO_TABLE if it is said to the whole room
    int seat;
    const char *name;
    const char *text; // NULL for a reaction
    int reaction;
} ChatLine;

// Lines are numbered from 1, and the last CHAT_LINES_KEPT can be read.
int room_last_chat_id(const Room *room);
const ChatLine *room_chat_line(const Room *room, int id);
bool room_is_heard_by(const Room *room, const ChatLine *line, const Viewer *viewer);
