// Writing the cells of a CSV file so that a spreadsheet takes people's text for text.
#pragma once

#include "base/bytes.h"

// As it is, in quotes if need be.
void cell_write(Bytes *csv, const char *text);

// With an apostrophe in front if a spreadsheet would run it as a formula.
void cell_write_inert(Bytes *csv, const char *text);

// The same, and also if it would become a number, a date or a truth value, like "007" or "3/4".
void cell_write_text(Bytes *csv, const char *text);

// Skips the apostrophe that cell_write_inert has added.
const char *cell_without_guard(const char *text);
