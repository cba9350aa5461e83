// Showing what players have made on a terminal, so that none of it can act there.
#pragma once

#include "base/schema.h"

// In quotes. Control and direction characters come out as \uXXXX, and never as themselves.
void terminal_print_quoted(const char *text);

void terminal_print_time(int64_t time_s); // in UTC

// A drawing's log in Braille dots, `columns` wide. If strokes were taken back or rubbed out, which
// a replay still shows, a second picture with every stroke stands beside it.
void terminal_print_ink(Blob log, int columns);
