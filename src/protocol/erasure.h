// Taking one person out of a finished game's records: their name, their avatar and their ink. What
// they guessed and scored stays, under a number, because the others' scores rest on it.
#pragma once

#include "base/bytes.h"
#include "base/refusal.h"

// The records of one entry of the journal.
typedef struct {
    const char *records;
    bool is_rooms;   // and not the game's
    bool is_changed; // these two are filled in
    Bytes rewritten;
} ErasedEntry;

// `entries` are all of the game's, in order, and any of its room's that are to lose the person too.
// `note` gets the records that say so, and stays empty if it was done before.
Refusal erasure_rewrite(ErasedEntry *entries, int count, const char *token_hash, Bytes *note);

// Whether these records say that earlier ones have been rewritten.
bool erasure_is_noted(const char *records);
