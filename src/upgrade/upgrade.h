// Bringing a journal's records to this version's format. The store has changed its tables already;
// here the rooms follow, each in one transaction, so an upgrade can be stopped and run again.
#pragma once

#include "deck/library.h"
#include "store/store.h"

// Rewrites an exported room, unless it is up to date. The same input always gives the same output,
// and a game keeps the numbers of its entries. What cannot be read is left as it was.
void upgrade_history(const char *code, History *history, const Library *library);

// Upgrades every room that needs it, also while other nodes do the same. Returns false, and says
// why, if the journal cannot be written.
bool upgrade_journal(Store *store, const Library *library, Bytes *error);
