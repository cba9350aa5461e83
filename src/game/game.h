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
    GAME_CHANGES_MAX = 1000, // pauses, new cards, hidden drawings and changes of seat
    HEARTS_TAKEN_BACK_MAX = 100,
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

// Hands a new record out and applies it. It must fit.
void game_emit(Game *game, GameRecord record);

// Playing. Call game_set_presence whenever its answer may have changed.

void game_set_presence(Game *game, const Presence presence[PLACES_MAX], bool stalled);
void game_pass_time(Game *game, int64_t ms);
void game_settle(Game *game);
int64_t game_wait_ms(const Game *game); // until the time alone changes something, or NEVER
bool game_round_is_done(const Game *game);
void game_record_ink(Game *game);
bool game_bots_are_playing(const Game *game);
void game_let_bots_play(Game *game, uint64_t seed, bool *may_judge);

// Its course.

const GameBegin *game_beginning(const Game *game);
int game_round(const Game *game);       // from 1; 0 only until its first preview is applied
const char *game_key(const Game *game); // NULL until it is over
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
Seating game_seating(const Game *game, int place); // in the current round
void game_forget_ink(Game *game);

// Its people and scores.

const PersonRecord *game_person(const Game *game, int member); // NULL for a stranger
bool game_has_space_for(const Game *game, int member);
int game_member_in(const Game *game, int place); // NO_MEMBER if it is empty
PlaceSight game_place(const Game *game, int place);
Blob game_portrait(const Game *game, int place); // empty for none
bool game_has_scores(const Game *game);
SeatSet game_winners(const Game *game); // R15
Awards game_awards(const Game *game);   // once it is over
int game_guest_points(const Game *game, int member);
void game_guest_standings(const Game *game, Standings *standings); // of those with points
int game_member_using(const Game *game, const char *token_hash);   // the first, or NO_MEMBER
Participation game_participation(const Game *game, const char *token_hash);

// Its drawings.
int game_hidden_count(const Game *game, int drawer); // NO_MEMBER for all

DrawingSight game_drawing(const Game *game, DrawingId id, int asker);

// `type` is GAME_HIDE or GAME_HEART; who may do so is for room/rights.h to say. A mark that is
// accepted may be one that the drawing has already, and then needs no record.
Refusal game_check_mark(const Game *game, GameRecordType type, const Mark *mark);
bool game_has_mark(const Game *game, GameRecordType type, const Mark *mark);
