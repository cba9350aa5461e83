// The routes about decks.
#include "protocol/decks.h"
#include "net/internal.h"

void decks_list(const Request *request) {
    http_respond_json(request->connection, 200,
                      library_json(request->connection->server->options.hub.library));
}

void decks_show(const Request *request) {
    hub_show_deck(request->connection->server->hub, request->rest, http_call(request->connection));
}

void decks_check(const Request *request) {
    hub_check_deck(request->connection->server->hub, request->body, http_call(request->connection));
}

void decks_check_draft(const Request *request) {
    RoomRequest question = {.reading = request->reading,
                            .is_edited = request->is_edited,
                            .body = request->body->data,
                            .body_size = request->body->size};
    hub_check_draft(request->connection->server->hub, &question, http_call(request->connection));
}

void decks_upload(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_UPLOAD_DECK, .on = request->mixed});
}

void decks_show_upload(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_SHOW_DECK});
}
