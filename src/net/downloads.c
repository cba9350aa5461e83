// Long answers take turns, a few chunks in each turn of the loop. However many people fetch a
// gallery, a move then waits only for those few. They are rationed by the tick as well, or fast
// readers would keep the loop busy, and the hub would take that for overload.
#include "net/internal.h"

enum { CHUNKS_PER_TURN = 2, CHUNKS_PER_TICK = 32 };

void downloads_await_turn(Connection *connection) {
    if (!connection->awaits_turn)
        TAILQ_INSERT_TAIL(&connection->server->downloads, connection, download);
    connection->awaits_turn = true;
    loop_set_busy(connection->server->loop, true);
    loop_ask_for_turn(connection->server->loop);
}

void downloads_release(Connection *connection) {
    if (connection->awaits_turn)
        TAILQ_REMOVE(&connection->server->downloads, connection, download);
    connection->awaits_turn = false;
}

void downloads_tick(Server *server) {
    server->chunks_in_tick = 0;
    if (!TAILQ_EMPTY(&server->downloads))
        loop_ask_for_turn(server->loop);
}

void downloads_take_turn(void *context) {
    Server *server = context;
    if (server->chunks_in_tick >= CHUNKS_PER_TICK)
        return;
    for (int left = CHUNKS_PER_TURN; left && !TAILQ_EMPTY(&server->downloads); left--) {
        Connection *connection = TAILQ_FIRST(&server->downloads);
        downloads_release(connection);
        server->chunks_in_tick++;
        lws_callback_on_writable(connection->wsi);
    }
    if (!TAILQ_EMPTY(&server->downloads))
        loop_ask_for_turn(server->loop);
}
