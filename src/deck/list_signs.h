// What tells a list's terms from its numbering and its headings.
#pragma once

#include "deck/draft.h"

// Takes out comments, rules such as "-----", and lines that end in a colon.
void signs_drop_plain_headings(Grid *grid, Remarks *notes);

// Takes out a title, which only its place and its words give away.
void signs_drop_title(Grid *grid, Remarks *notes);

// If most rows are numbered or bulleted, takes that off, and takes out the headings between them.
void signs_drop_markers(Grid *grid, Remarks *notes);

// The same for terms that shared a line, among which there are no headings.
void signs_drop_cell_markers(Grid *terms);

// Takes off the dash or dot before a term, however few have one.
void signs_drop_stray_bullets(Grid *terms);

// Takes off Markdown's stars, as in "**cat**", and the rows that have no cell left.
void signs_drop_emphasis(Grid *grid);

// Whether the row names columns, as "German, English" or "Front, Back" do.
bool signs_name_columns(const Row *row);

void signs_drop_heading(Row *row, Remarks *notes); // leaves the row empty
