// The drawings that bots know, by the English term on their cards.
#pragma once

#include "bot/sketch.h"

// The dataset's word for the term, or NULL if bots do not know it.
const char *repertoire_word(const char *term);

// How many drawings of the term there are; 0 if bots do not know it.
int repertoire_count(const char *term);

// One of them, in drawing order, within 0 to 255 each way. The caller frees it.
Sketch repertoire_sketch(const char *term, int index);
