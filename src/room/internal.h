// The room's struct, and what the files of this folder share.
#pragma once

#include "deck/pool.h"
#include "room/room.h"
#include "room/view.h"

struct Member {
    MemberState state;
    char *look; // of the name, for comparing
    Bytes avatar;

    // What a restart forgets.
    Viewer *viewer;    // NULL while away
    int avatar_serial; // the room's, when it last changed
    int64_t away_since_ms;
    bool was_long_away;     // when the room last settled
    bool vouched_for;       // someone who was at the current game has let them have a seat back
    bool expected;          // has not been back since the room was loaded
    int reacted_step;       // of the result to which a bot last reacted
    int64_t quiet_until_ms; // when they may say CHAT_BURST things again
};

typedef struct {
    char token_hash[TOKEN_HASH_DIGITS + 1];
    int64_t until_ms;
} Rebuff;

// A heart or a hiding in an earlier game, which the store may not have yet.
typedef struct {
    int game;
    GameRecordType type;
    Mark mark;
} RecentMark;

// Someone with an avatar who has left. Screens must drop it, and if it was hidden it stays so.
typedef struct {
    int member;
    char token_hash[TOKEN_HASH_DIGITS + 1];
    bool hidden;
    int serial;
} FormerAvatar;

// Someone whom the host renamed, and who has left. Joining again does not bring the old name back.
typedef struct {
    char token_hash[TOKEN_HASH_DIGITS + 1];
    char name[NAME_BYTES_MAX + 1];
} FormerName;

enum { FORMER_NAMES_KEPT = 16, REBUFFS_KEPT = 8, FORMER_AVATARS_KEPT = 16, RECENT_MARKS_KEPT = 32 };

struct Room {
    // What the records amount to.
    RoomState state;
    Settings settings;
    int member_count;
    Member **members;
    Member *places[PLACES_MAX]; // an index into the members
    int place_count;            // no place from here on has been used
    int ban_count;
    Ban *bans;
    Seen seen;
    UsedEntries used; // its bits are the room's own
    Stock *own_deck;
    bool closed; // by the operator
    Game *game;  // NULL in the lobby

    // What a restart forgets.
    char code[CODE_LETTERS + 1];
    RoomPorts ports;
    int64_t now_ms;
    int64_t deadline_ms;
    int64_t game_deadline_ms;
    int viewer_count;
    Viewer *viewers;
    bool bots_playing;
    bool phones_were_dark;
    bool stalled; // the journal cannot be written
    Changes changes;
    bool clock_ran; // these two as they were when the room last settled
    bool round_was_over;
    Notice notice;
    int rebuff_count;
    Rebuff rebuffs[REBUFFS_KEPT]; // a ring
    int recent_mark_count;
    RecentMark recent_marks[RECENT_MARKS_KEPT]; // a ring
    int avatar_serial;
    int former_avatar_count;
    FormerAvatar former_avatars[FORMER_AVATARS_KEPT]; // a ring
    int former_name_count;
    int last_made_up;          // counts through the names from 1
    FormerName *former_names;  // a ring
    bool is_seating_makeshift; // this preview has had too few to play
    int last_chat_id;
    ChatLine chat[CHAT_LINES_KEPT]; // a ring, by id
    const Command *command;         // being carried out
    bool command_recorded;
};

static inline bool viewer_is_wall(const Viewer *viewer) {
    return viewer->is_wall && !viewer->member;
}

static inline bool viewer_is_inside(const Viewer *viewer) {
    return viewer->member && !viewer->member->state.applicant;
}

typedef Refusal Check(const Room *room, const Command *command);
typedef void Action(Room *room, const Command *command);

#define DECLARE_HANDLERS(type, name, schema, who, when, check, action) \
    Check check;                                                       \
    Action action;
SOCKET_COMMANDS(DECLARE_HANDLERS)
HTTP_COMMANDS(DECLARE_HANDLERS)

// records.c
void room_emit(Room *room,
               Record record); // hands out a record that is known to fit, and applies it
void room_emit_state(Room *room, RoomState state);
void room_emit_member(Room *room, MemberState member);
Game *room_new_game(Room *room);

// changes.c
void changes_note_member(Room *room, const Member *member); // before and after they change
void changes_note_game_record(Room *room, const GameRecord *record);
void changes_settle(Room *room);

// commands.c
Refusal commands_handle(Room *room, Viewer *viewer, const Command *command);
Refusal commands_handle_request(Room *room, Viewer *viewer, const Command *command);
Refusal commands_may(const Room *room, const Viewer *viewer, CommandType type);
Refusal commands_check(const Room *room, const Command *command);
int commands_flags(CommandType type);

// members.c
Member *members_find(const Room *room, int id);
Member *members_find_token(const Room *room, const Viewer *viewer);
const Member *members_find_name(const Room *room, const char *name); // or one that looks like it
void members_bind(Room *room);
bool members_apply(Room *room, const MemberState *state);
bool members_apply_depart(Room *room, int id);
bool member_is_guest(const Room *room, const Member *member); // neither applicant nor host
bool member_is_waiting(const Member *member);                 // for the host to let them in
bool member_is_host(const Room *room, const Member *member);  // false for NULL
bool member_is_long_away(const Room *room, const Member *member);
Seating member_seating(const Room *room, const Member *member); // NULL for a visitor
int members_count_people(const Room *room);                     // with a place
int members_count_bots(const Room *room);

// places.c
int places_find_for(const Room *room, const char *token_hash, int seat); // or NO_PLACE
bool places_suit_duet(const Room *room);
bool places_audience_is_full(const Room *room);
TablePlan places_at_table(const Room *room, int table);
int places_count_ready_to_play(const Room *room);
void places_plan_round(const Room *room, SeatingPlan *plan);
void places_settle(Room *room);

// names.c
Refusal names_check_spelling(const char *name);
bool names_takes_typed(const Room *room, const Viewer *newcomer, const char *name);
void names_choose_for(Room *room, MemberState *newcomer); // if it does not
void names_make_up(Room *room, char name[NAME_BYTES_MAX + 1]);
void names_see_out(Room *room, const Member *member);
void names_make_up_for_all(Room *room);

// roster.c
void roster_note(Room *room, const Member *member);
void roster_note_device(Room *room, const Member *member); // in a game that is over
void roster_note_all(Room *room);
void roster_move(
    Room *room, MemberState member); // records a member who is new, or whose place may have changed
void roster_remove(Room *room, const Member *member);
void roster_tell_presence(Room *room);
bool roster_agrees(const Room *room);

// people.c
MemberState people_new_member(const Room *room, const char *language, int place);
void people_announce(Room *room, NoticeKind kind, const Member *member);
void people_see_out(Room *room, const Member *member, NoticeKind kind);

// host.c
const Member *host_without_seat(const Room *room); // or NULL
void host_give_up_role(Room *room, const Member *member);
void host_settle(Room *room);

// reclaim.c
int reclaim_place_named(const Room *room, const char *name); // of a person who is away, or NO_PLACE
Refusal reclaim_check_patience(const Room *room, const Viewer *viewer);
void reclaim_answer(Room *room, const Command *command);
bool reclaim_is_granted(const Room *room, const Member *guest);
void reclaim_settle(Room *room);
int64_t reclaim_wait_ms(const Room *room, const Member *guest);

// avatars.c
Avatar avatar_of(const Member *member);
bool avatars_apply(Room *room, const Avatar *avatar);
void avatars_send_again(Room *room); // because who sees whose has changed
void avatars_see_out(Room *room, const Member *member);
bool avatars_were_hidden(const Room *room, const char *token_hash);
void avatars_keep_for_gallery(Room *room);

// door.c
bool door_is_locked(const Room *room);
bool door_has_banned(const Room *room, const char *token_hash);
const Ban *door_find_ban(const Room *room, const char *token_hash); // or NULL
void door_apply_ban(Room *room, const Ban *ban);
bool door_is_guarded(const Room *room);              // newcomers wait for the host
bool door_host_answers(const Room *room, int place); // a request to have that place back
void door_settle(Room *room);

// cards.c
Refusal cards_check_settings(const Room *room, const Command *command);
bool cards_suit_bots(const Settings *settings);
int cards_missing(const Room *room);
bool cards_open_round(Room *room);                // false if too few are left
const Stock *cards_chosen_list(const Room *room); // NULL if the room plays with cards
Pool cards_pool(const Room *room, const Stock *stock, bool mixed);
void cards_note_seen(Room *room, const Face *face);

// lists.c
Picker lists_picker(const Room *room); // without its progress
void lists_make_faces(Room *room, int level, TermSet *holder, int count, Face **faces);
bool lists_can_replace(const Room *room);
void lists_apply_used(Room *room, const UsedEntries *used);

// course.c
bool course_is_in_round(const Room *room);
Phase course_phase(const Room *room); // of the table that is furthest behind

void course_open_lobby(Room *room);
void course_roll_key(Room *room, char *key, int digits);
void course_settle(Room *room);

// play.c
const Table *play_table_of(const Room *room, const Member *member); // during a round
Refusal play_check_ink(const Room *room, const Viewer *viewer);
Refusal play_take_ink(Room *room, const Viewer *viewer, const InkBatch *ink);

// crowd_view.c
void crowd_see(const Room *room, Reader reader, TableView *view, const TablePlan *plan);
void crowd_see_own(const Room *room, const Viewer *viewer, YouView *you);
const char *crowd_name_in(const Room *room, int place);

// options.c
void options_find(const Room *room, const Viewer *viewer, YouView *you);

// bots.c
void bots_react(Room *room);
int64_t bots_wait_ms(const Room *room, const Member *member); // until it reacts, or NEVER

// talk.c
void talk_add(Room *room, const Member *speaker, const char *text,
              int reaction); // if `text` is NULL
bool talk_is_too_fast(const Room *room, const Member *member);
void talk_count(Room *room, Member *member);
bool talk_has_spoken(const Room *room, const char *token_hash); // in the lines that are kept
void talk_unsay(Room *room, const char *token_hash);
void talk_free(Room *room);
