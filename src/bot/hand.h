// Drawing like a person: one of the repertoire's sketches, placed, tilted and paced by a seed.
#pragma once

#include "base/bytes.h"
#include "base/random.h"

// Appends a whole drawing of the term as ink, whose delays are its pace. Nothing for a term that
// bots do not know. `speed` is in sheet units a second.
void hand_draw(const char *term, int speed, Random random, Bytes *log);
