// The whole room at a glance, for the host's desk and the wall (docs/protocol.md). Anyone can open
// a wall, so it holds only what every table shows to all, and no secret until all have finished.
// Strings are borrowed from the room, until it next changes.
#pragma once

#include "room/room.h"

typedef struct {
    int member;
    Secret taken_for; // its letter is the drawer's own if the guess named none
    bool right;
} GuessOverview;
SCHEMA(guess_overview_schema, NULL, FIELD(GuessOverview, member, "member"),
       FIELD(GuessOverview, taken_for.letter, "letter"),
       FIELD(GuessOverview, taken_for.number, "number"),
       FIELD(GuessOverview, right, "right", .sparse = true));

typedef struct {
    bool exists;
    Secret secret;
    int score;
    int guess_count;
    GuessOverview guesses[SEAT_COUNT - 1];
} PileOverview;
SCHEMA(pile_overview_schema, "Outcome", FIELD(PileOverview, secret.letter, "letter"),
       FIELD(PileOverview, secret.number, "number"), FIELD(PileOverview, score, "score"),
       LIST(PileOverview, guesses, guess_count, "guesses", .schema = &guess_overview_schema));

typedef struct {
    int member;
    const char *name;
    int bot;
    bool away;
    bool gone;
    bool avatar_hidden;
    int total;
    int rank;
    Seating seating; // both -1 for somebody who sits out
    PlayerSight player;
    int guesses_made;
    DrawingSight drawing;
    PileOverview pile;
} PersonOverview;
#define RARELY(...) FIELD(PersonOverview, __VA_ARGS__, .sparse = true)
SCHEMA(person_overview_schema, "Person", FIELD(PersonOverview, member, "member"),
       FIELD(PersonOverview, name, "name"), FIELD(PersonOverview, total, "total"),
       RARELY(rank, "rank"), RARELY(seating.table, "table", .nullable = true),
       RARELY(seating.seat, "seat", .nullable = true), RARELY(bot, "bot"), RARELY(away, "away"),
       RARELY(gone, "gone"), RARELY(avatar_hidden, "avatarHidden"), RARELY(player.ready, "ready"),
       RARELY(guesses_made, "guessesMade"), RARELY(player.frozen, "frozen"),
       RARELY(player.finished, "finished"), RARELY(player.wrong_term, "wrongTerm"),
       RARELY(drawing.hidden, "hidden"), RARELY(drawing.blanked, "blanked"),
       RARELY(drawing.approved, "approved"), RARELY(drawing.hearts, "hearts"),
       RARELY(pile, "outcome", .schema = &pile_overview_schema));

typedef struct {
    Secret term;
    int count;
} UnknownOverview;
SCHEMA(unknown_overview_schema, NULL, FIELD(UnknownOverview, term.letter, "letter"),
       FIELD(UnknownOverview, term.number, "number"), FIELD(UnknownOverview, count, "count"));

typedef struct {
    Phase phase;
    int64_t since_ms; // of its result
    bool skipped;     // its show
} TableOverview;
SCHEMA(table_overview_schema, NULL, CHOICE(TableOverview, phase, "phase", PHASE_NAMES),
       FIELD(TableOverview, since_ms, "sinceMs"),
       FIELD(TableOverview, skipped, "skipped", .sparse = true));

typedef struct {
    Phase phase; // of the table that is furthest behind
    bool paused_by_host;
    int64_t time_left_ms;
    int64_t since_ms; // that the last table finished, or -1
    int table_count;
    TableOverview tables[TABLES_MAX];
    int person_count;
    PersonOverview *people;
    int unknown_count;
    UnknownOverview unknown[LETTER_COUNT * NUMBER_COUNT];
} Overview;
SCHEMA(overview_schema, "Overview", CHOICE(Overview, phase, "phase", PHASE_NAMES),
       FIELD(Overview, paused_by_host, "pausedByHost", .sparse = true),
       FIELD(Overview, time_left_ms, "timeLeftMs", .nullable = true),
       FIELD(Overview, since_ms, "sinceMs", .nullable = true),
       LIST(Overview, tables, table_count, "tables", .schema = &table_overview_schema),
       SLICE(Overview, people, person_count, "people", .schema = &person_overview_schema),
       LIST(Overview, unknown, unknown_count, "unknown", .schema = &unknown_overview_schema));

void overview_of(const Room *room, Overview *overview);
void overview_free(Overview *overview);
