// What the host chooses in the lobby. A game takes a copy as its shape, so that it stays what it
// was whatever becomes of the defaults. A new setting must mean "as before" when it is zero.
#pragma once

#include "base/schema.h"
#include "deck/deck.h"

enum {
    ROUNDS_MAX = 8,
    ROUNDS_DEFAULT = 4,
    TIME_LIMIT_MIN_S = 30,
    TIME_LIMIT_MAX_S = 1800,
    TIME_LIMIT_WITH_TABLES_S = 150,
};

typedef struct {
    int rounds;
    int levels[ROUNDS_MAX];
    bool time_pressure;
    bool learning;
    bool countdowns;
    int time_limit_s; // 0 for none
    bool paper;
    char deck[DECK_NAME_BYTES_MAX + 1]; // an id, or empty for the built-in cards
    bool mixed;                         // with the built-in cards
    bool short_show;                    // only the clients heed this
    bool tables;                        // everyone plays, at several tables (R22)
    bool small_tables;
    bool gentle; // R23
    bool duet;   // R24

    // Of a list with several columns: the one that is drawn, and the one shown with it, if any.
    // Without a choice they are the first two. Only the clients heed the two switches.
    int column_count;
    int columns[2];
    bool column_choice;  // each player reads the one that they like
    bool guess_in_other; // the secret is read in the first, and the holder in the second
} Settings;
#define SETTING(...) FIELD(Settings, __VA_ARGS__, .optional = true)
SCHEMA(settings_schema, "Settings",
       LIST(Settings, levels, rounds, "levels", .least = 1, .most = LEVEL_COUNT, .optional = true),
       SETTING(rounds, "rounds", .least = 1, .most = ROUNDS_MAX),
       SETTING(time_pressure, "timePressure"), SETTING(learning, "learning"),
       SETTING(countdowns, "countdowns"),
       SETTING(time_limit_s, "timeLimitS", .most = TIME_LIMIT_MAX_S), SETTING(paper, "paper"),
       SETTING(deck, "deck"), SETTING(mixed, "mixed"), SETTING(short_show, "shortShow"),
       SETTING(tables, "tables"), SETTING(small_tables, "smallTables", .sparse = true),
       SETTING(gentle, "gentle"), SETTING(duet, "duet", .sparse = true),
       LIST(Settings, columns, column_count, "columns", .most = LIST_COLUMNS_MAX - 1,
            .optional = true, .sparse = true),
       SETTING(column_choice, "columnChoice", .sparse = true),
       SETTING(guess_in_other, "guessInOther", .sparse = true));

#define SETTINGS_DEFAULT \
    ((Settings){         \
        .rounds = ROUNDS_DEFAULT, .levels = {1, 2, 3, 4}, .learning = true, .countdowns = true})

// Gives the game that many rounds, with levels that rise evenly from green (R20).
void settings_set_rounds(Settings *settings, int rounds);

// The name of a setting that is in range by itself but cannot be played, or NULL.
const char *settings_find_fault(const Settings *settings);
