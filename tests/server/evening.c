#include "server/evening.h"

#include <string.h>

Evening evening_begin(int port) {
    Evening evening = {port, .room = room_create(port)};
    clients_deal(evening.players, 3, port, evening.room.text);
    return evening;
}

void evening_deal(Evening *evening) {
    Client *players = evening->players;
    OK(&players[0], "{'type':'start'}");
    int step = client_int(&players[0], "table.step");
    for (int i = 0; i < 3; i++) {
        READ_UNTIL(&players[i], client_int(&players[i], "table.step") >= step);
        OK(&players[i], "{'type':'ready','on':true}");
    }
    for (int i = 0; i < 3; i++)
        READ_UNTIL(&players[i], client_in_phase(&players[i], "play"));
}

void evening_finish(Evening *evening) {
    for (int i = 2; i >= 0; i--)
        OK(&evening->players[i], "{'type':'finish','stars':0}");
    OK(&evening->players[0], "{'type':'end'}");
    snprintf(evening->gallery, sizeof evening->gallery, "/r/%s/g/%s", evening->room.text,
             json_string_value(client_get(&evening->players[0], "table.key")));
}

void evening_close(Evening *evening) {
    for (int i = 0; i < 3; i++)
        client_close(&evening->players[i]);
}

static HttpResponse ask(const Evening *evening, int identity, const char *request) {
    char method[8];
    char path[160];
    int method_size = (int)strcspn(request, " ");
    snprintf(method, sizeof method, "%.*s", method_size, request);
    snprintf(path, sizeof path, "%s/%s", evening->gallery, request + method_size + 1);
    return http_request(evening->port, method, path, bearer(identity), NULL);
}

int evening_ask(const Evening *evening, int identity, const char *request) {
    return ask(evening, identity, request).status;
}

const char *evening_record(const Evening *evening, int identity) {
    return ask(evening, identity, "GET record").body;
}
