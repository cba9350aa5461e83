// A game, from its start to its winner and its gallery: its shape, its people and their places, and
// for each round the holder and the tables. It draws no cards and knows no connection; the room
// gives it faces and says who is there. Reading its records is all it takes to have it back.
#pragma once

#include "game/record.h"
#include "game/sight.h"
#include "table/table.h"

// These bound a game's journal, far above what an evening needs.
enum {
    GAME_PEOPLE_MAX = 1000,
    GAME_CHANGES_MAX = 1000, // pauses, new cards, hidden drawings, changes of seat or time
    HEARTS_TAKEN_BACK_MAX = 100,
    UNKNOWN_TAKEN_BACK_MAX = 100,
    RETURNS_MAX = 10, // to one's place at several tables, after leaving
};

typedef struct Game Game;

typedef struct {
    Random random;
    // Receives each record, in order, just before it is applied.
    void (*record)(void *context, const GameRecord *record);
    void *context;
    bool keeps_ink; // of the rounds that are over, as a gallery needs
} GamePorts;

typedef enum { AWAY, PRESENT, EXPECTED, LONG_AWAY } Presence; // as in Company

typedef struct {
    int table;
    int seat; // NO_SEAT for a place that sits this round out
} Seating;

// Its first record must be GAME_BEGIN.
Game *game_new(GamePorts ports);
void game_free(Game *game);

// False if the record does not fit, which means that the journal is damaged.
bool game_apply(Game *game, const GameRecord *record);
bool game_is_sound(const Game *game); // likewise, once every record is applied

// Hands a new record out and applies it. It must fit.
void game_emit(Game *game, GameRecord record);

// Playing. Call game_set_presence whenever its answer may have changed.

void game_set_presence(Game *game, const Presence *presence, bool stalled); // of each place
void game_pass_time(Game *game, int64_t ms);
void game_settle(Game *game);
int64_t game_wait_ms(const Game *game); // until the time alone changes something, or NEVER
bool game_round_is_done(const Game *game);
bool game_can_deal(const Game *game); // every table is in the preview, and has enough players
void game_deal(Game *game);
void game_complete_round(Game *game);        // if some table has finished, stops play at the others
int64_t game_time_left_ms(const Game *game); // of the time limit in play, or NEVER
void game_record_ink(Game *game);
bool game_bots_are_playing(const Game *game);
void game_let_bots_play(Game *game, uint64_t seed, bool *may_judge);

// Its course.

const GameBegin *game_beginning(const Game *game);
int game_round(const Game *game);       // from 1; 0 only until its first preview is applied
const char *game_key(const Game *game); // NULL until it is over
Phase game_phase(const Game *game);     // of the table that is furthest behind
int game_step(const Game *game);        // the highest that it or one of its tables has had
bool game_is_paused(const Game *game);
bool game_clock_runs(const Game *game);
bool game_phones_may_be_dark(const Game *game); // on paper, in play
Refusal game_check_change(const Game *game);    // one of those that GAME_CHANGES_MAX counts

// Its rounds. A round that has not been opened, or was cut short by the end, has no tables.

int game_table_count(const Game *game, int round);
const Table *game_table(const Game *game, int round, int table);
Table *game_current_table(Game *game, int table);
const Face *const *game_holder(const Game *game, int round);
const TablePlan *game_table_plan(const Game *game, int round, int table);
TablePlan game_drawers(const Game *game, int round, int table); // with second sheets too
void game_forget_ink(Game *game);

// Seating (R22). Once the game is over, these are about the round that it ended in.

Seating game_seating(const Game *game, int place);
TablePlan game_neighbours(const Game *game, int table);

// Seats these places for the next round, or, in a preview, for this one anew.
void game_plan_seating(const Game *game, const int *places, int count, SeatingPlan *plan);

// False if so many have left the current round's tables that these break R22.
bool game_seating_holds(const Game *game);

// Terms that players do not know.

unsigned game_unknown_to(const Game *game, int place); // a TERM_BIT for each, in this round
const UnknownCounts *game_unknown_counts(const Game *game, int round);
Refusal game_check_unknown(const Game *game, UnknownRecord mark);

// Its people and scores.

const PersonRecord *game_person(const Game *game, int member); // NULL for a stranger
bool game_has_space_for(const Game *game, int member);
int game_place_count(const Game *game);          // six, or more with several tables
int game_member_in(const Game *game, int place); // NO_MEMBER if it is empty

// For a latecomer at several tables: the place that they left, or a fresh one, or NO_PLACE.
int game_place_for(const Game *game, const char *token_hash);
PlaceSight game_place(const Game *game, int place);
Blob game_portrait(const Game *game, int place); // empty for none
bool game_has_scores(const Game *game);
void game_ranking(const Game *game, Ranking *ranking); // R15
int game_rank(const Game *game, int place);            // 0 if it is not in the ranking
int game_settled_total(const Game *game, int place);   // as the ranking counts
bool game_is_winner(const Game *game, int place);      // false until it is over
DuetSight game_duet(const Game *game);
Awards game_awards(const Game *game); // once it is over
int game_guest_points(const Game *game, int member);
void game_guest_standings(const Game *game, Standings *standings); // of those with points
int game_member_using(const Game *game, const char *token_hash);   // the first, or NO_MEMBER
bool game_has_erased(const Game *game, int member);
bool game_person_used(const Game *game, int member, const char *token_hash); // at any time
Participation game_participation(const Game *game, const char *token_hash);

// Its drawings.

DrawingSight game_drawing(const Game *game, DrawingId id, int asker);
DrawingMarks game_drawing_marks(const Game *game, int table); // in the current round
ChallengeSight game_challenge(const Game *game);     // once it is over, unless it was on paper
int game_hidden_count(const Game *game, int drawer); // NO_MEMBER for all

// `type` is that of a mark's record; who may do so is for room/rights.h to say. A mark that is
// accepted may be one that the drawing has already, and then needs no record.
Refusal game_check_mark(const Game *game, GameRecordType type, const Mark *mark);
bool game_has_mark(const Game *game, GameRecordType type, const Mark *mark);
