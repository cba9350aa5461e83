// The cards that a room has shown, so that fresh ones can come first.
#pragma once

#include "base/schema.h"

enum { SEEN_CARDS_MAX = 1000 }; // past it, the card that was shown longest ago counts as fresh

typedef struct {
    int64_t key;
    int times;
    int game; // the last one that showed it
} SeenCard;
SCHEMA(seen_card_schema, NULL, FIELD(SeenCard, key, "key"), FIELD(SeenCard, times, "times"),
       FIELD(SeenCard, game, "game"));

// Sorted by key. Zeroed, it is empty.
typedef struct {
    int count;
    SeenCard *cards;
} Seen;

// A card that was never shown has 0 for its times and its game.
SeenCard seen_find(const Seen *seen, int64_t key);

// Adds the card, or replaces what was known of it.
void seen_note(Seen *seen, SeenCard card);
