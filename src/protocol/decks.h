// Decks and their faults as JSON (docs/protocol.md).
#pragma once

#include "deck/library.h"
#include "protocol/json.h"

json_t *deck_summary_json(const char *id, const Deck *deck);

// The summary, and every card. A list is given as deck_of_list makes it.
json_t *deck_cards_json(const Library *library, const char *id, const Deck *deck);

json_t *deck_file_json(const Deck *deck); // deck_export's text
json_t *deck_error_json(const DeckError *error);

// Summaries of the built-in and the installed decks.
json_t *library_json(const Library *library);
