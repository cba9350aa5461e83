// The ways from valid UTF-8 to a draft. Each of the first two leaves the draft alone, and returns
// false, if the text is not of its kind.
#pragma once

#include "deck/draft.h"

// Each heading of a list that deck_write has written begins with this. Nothing in such a file needs
// guessing.
#define CLEAN_LIST_HEADING "Kritzel column:"

// How Anki begins its files.
#define ANKI_START "#separator:"

bool list_read_clean(Draft *draft, Text text);
bool faces_read(Draft *draft, Text text, ReadAs reading);
void list_read(Draft *draft, Text text, ReadAs reading);

// list_lines.c: changes the text in place.
void list_make_lines(char *text, Remarks *notes);

// list_anki.c: if the text begins with Anki's lines, takes out what they say is no term.
void list_follow_anki(Grid *grid, const char *sample, Remarks *notes);

// list_shapes.c: what list_read does once it has found the separator. Both may change the grid.
void list_take_terms(Draft *draft, Grid *grid);
void list_take_columns(Draft *draft, Grid *grid);
