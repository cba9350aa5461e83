// A challenge and its results as JSON, and its guesses from a query (docs/protocol.md).
#pragma once

#include "protocol/gallery.h"
#include "room/challenge.h"

// From "seat.number.ms" for each, with commas between. False if it is anything else.
bool challenge_read_guesses(const char *text, ChallengeGuesses *guesses);

// Its rounds, or with `guesses` the result of one.
Refusal challenge_write(const GalleryView *gallery, const GalleryInk *ink,
                        const ChallengeGuesses *guesses, Rope *out);
