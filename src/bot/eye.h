// Watching a drawing: when it last changed, and which of the 21 terms it looks like. It sees only
// the ink, so the bots of a table can share one.
#pragma once

#include "bot/sketch.h"
#include "ink/sheet.h"
#include "rules/round.h"

// The holder's English terms.
typedef struct {
    const char *terms[LETTER_COUNT][NUMBER_COUNT];
} HolderTerms;

// Zeroed, it has seen a blank sheet.
typedef struct {
    size_t ink_size;
    bool pencil_down;
    int64_t changed_ms;             // when either did
    size_t judged_size;             // of the ink that the rest is about
    bool has_idea;                  // false for a blank sheet
    float belief[NUMBER_COUNT + 1]; // by number
    int letter[NUMBER_COUNT + 1];   // of the likeliest term with that number
} Eye;

// The strokes that are left after every undo, erasure and clear. The caller frees it.
Sketch sketch_of_sheet(const Sheet *sheet);

void eye_follow(Eye *eye, const Sheet *sheet, bool pencil_down, int64_t now_ms);

// This is the costly part of a bot.
void eye_judge(Eye *eye, const Sheet *sheet, const HolderTerms *holder);
