// The routes about decks.
#include "protocol/decks.h"
#include "net/internal.h"

#include <string.h>

void decks_list(const Request *request) {
    const Library *library = request->connection->server->options.hub.library;
    json_t *decks = installed_decks_json(library);
    for (int i = 0; i < library->built_in->deck_count; i++)
        json_array_insert_new(
            decks, i,
            deck_summary_json(library->built_in->languages[i], library->built_in->decks[i]));
    http_respond_json(request->connection, 200, json_pack("{so}", "decks", decks));
}

void decks_show(const Request *request) {
    const Deck *deck =
        library_deck(request->connection->server->options.hub.library, request->rest);
    if (deck)
        http_respond_json(request->connection, 200, deck_cards_json(request->rest, deck));
    else
        http_refuse(request->connection, REFUSE_NO_SUCH_DECK);
}

void decks_check(const Request *request) {
    DeckError error;
    Deck *deck = deck_read(request->body->data, request->body->size, &error);
    http_respond_json(request->connection, deck ? 200 : 400,
                      deck ? deck_cards_json(OWN_DECK, deck) : deck_error_json(&error));
    deck_free(deck);
}

void decks_upload(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_UPLOAD_DECK, .on = request->mixed});
}

void decks_show_own(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_SHOW_DECK});
}
