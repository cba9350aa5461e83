// Reading the decks in decks/, which are compiled in.
#pragma once

#include "deck/stock.h"

// The files of one folder, such as "" or "bots/", each named after its language. Each list in
// variants/ adds an edition too: "en-US" is "en" with the terms of its first column replaced.
Stock *built_in_read(const char *folder);
