// What the files of this folder share.
#pragma once

#include "room/room.h"

// A command is a check that changes nothing, and then an action that cannot fail.
typedef Refusal Check(const Room *room, const Member *sender, const Command *command);
typedef void Action(Room *room, Member *sender, const Command *command);

// room.c: applies a record that is known to be valid, and hands it out.
void room_emit(Room *room, Record record);
void room_emit_move(Room *room, RecordType type, Move move);

// commands.c
Refusal commands_handle(Room *room, Viewer *viewer, const Command *command);
Refusal commands_handle_request(Room *room, const Viewer *viewer, const Command *command);

// members.c
Member *members_find(const Room *room, int id);
const Member *members_find_name(const Room *room, const char *name); // or one that looks like it
void members_bind(Room *room);
bool members_apply(Room *room, const Record *record);
bool members_apply_depart(Room *room, int id);
Record member_record(const Member *member);
bool member_is_long_away(const Room *room, const Member *member);
SeatSet seats_taken(const Room *room);
SeatSet seats_present(const Room *room);
int seats_count(SeatSet seats);

// people.c
Check people_check_join, people_check_rename, people_check_sit, people_check_assign,
    people_check_remove, people_check_watch, people_check_promote;
Action people_join, people_rename, people_set_language, people_sit, people_leave, people_assign,
    people_remove, people_watch, people_promote;
void people_announce(Room *room, NoticeKind kind, const Member *member, int seat);
void people_depart(Room *room, const Member *member);
void people_settle(Room *room);

// reclaim.c
Check reclaim_check_ask, reclaim_check_answer;
Action reclaim_ask, reclaim_answer;
int reclaim_seat_named(const Room *room, const char *name); // of a person who is away, or NO_SEAT
void reclaim_settle(Room *room);
int64_t reclaim_wait_ms(const Room *room);

// cards.c
Check cards_check_start, cards_check_replace, cards_check_configure, cards_check_deck;
Action cards_replace, cards_take_deck;
void cards_record_deck(Room *room, const Stock *stock);
void cards_open_round(Room *room);
void cards_deal(Room *room);

// play.c
Check play_check_move, play_check_delete;
Action play_move, play_configure, play_start, play_skip, play_pause, play_end, play_rematch,
    play_delete;
void play_open_game(Room *room);
void play_stop(Room *room);

// claims.c
Check claims_check_wrong_term, claims_check_agree_wrong_term, claims_check_foul,
    claims_check_agree_foul;
Action claims_wrong_term, claims_agree_wrong_term, claims_foul;
void claims_settle(Room *room);

// waiting.c
Check waiting_check_countdown, waiting_check_extend;
Action waiting_countdown, waiting_extend;
SeatSet seats_long_away(const Room *room);
bool waiting_phones_may_be_dark(const Room *room);
int64_t waiting_sooner(int64_t wait_ms, int64_t other_ms); // ignores a time that has passed
void waiting_settle(Room *room);
int64_t waiting_next_deadline_ms(const Room *room);

// audience.c
Refusal audience_check_guess(const Room *room, const Member *guest, int pile, int number);
bool audience_apply_guess(Room *room, const Record *record);
void audience_return_cards(Room *room, int pile);
void audience_close_round(Room *room, bool keeps_points);

// hosting.c
Check hosting_check_ban, hosting_check_hide;
Action hosting_ban, hosting_set_door, hosting_hide, hosting_mark;
void hosting_apply_ban(Room *room, const char *token_hash);
void hosting_restate(Room *room);

// talk.c
Check talk_check;
Action talk_say;
void talk_unsay(Room *room, const Member *speaker);
void talk_free(Room *room);

// bots.c
Check bots_check_add;
Action bots_add;
SeatSet seats_of_bots(const Room *room);
SeatSet seats_of_people(const Room *room);
bool bots_can_play(const Settings *settings);
bool bots_are_playing(const Room *room);
void bots_settle(Room *room);
void bots_take_turns(Room *room, bool may_judge);
