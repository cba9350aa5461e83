// Picking a list's entries for a holder: at random, and every one before any returns.
#pragma once

#include "base/random.h"
#include "deck/stock.h"

// Which of a list's entries a room has shown since it last began the list anew.
typedef struct {
    int64_t list_key;
    int since_game;
    Blob bits; // one for each entry, from the low bit of the first byte
} UsedEntries;
SCHEMA(used_entries_schema, NULL, FIELD(UsedEntries, list_key, "list"),
       FIELD(UsedEntries, since_game, "sinceGame"), FIELD(UsedEntries, bits, "bits"));

enum { NO_OTHER_COLUMN = -1 };

typedef struct {
    const Stock *stock;
    int column;
    int other_column;
    int game;
    bool once_a_game; // as in a mix, where built-in cards follow when the list is through
    int since_game;   // these two are as in UsedEntries
    Bytes used;
} Picker;

// Takes up where `used` says, unless that is about another list. Free `picker->used` afterwards.
void picker_resume(Picker *picker, const UsedEntries *used);
UsedEntries picker_progress(const Picker *picker);

// Picks entries whose terms `holder` does not have, and adds those to it. Returns how many, which
// is less than `wanted` only if the list has no more to give.
int picker_pick(Picker *picker, TermSet *holder, int wanted, int *entries, Random random);

// A face of up to seven entries, and after them as many of `filler`'s terms as it takes.
Face *picker_make_face(const Picker *picker, const int *entries, int count, const FaceText *filler,
                       int level);
