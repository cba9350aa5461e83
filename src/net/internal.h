// What the files of this folder share.
#pragma once

#include "net/address.h"
#include "net/loop.h"
#include "net/server.h"
#include "store/worker.h"

#include <sys/queue.h>

enum { PATH_BYTES_MAX = 256 };

typedef struct Exchange Exchange;
typedef struct Socket Socket;

// One TCP connection: a single HTTP exchange, or a WebSocket.
typedef struct {
    Server *server;
    struct lws *wsi;
    Usage *usage; // NULL behind the trusted proxy until the headers are in
    bool over_limit;
    Exchange *exchange;
    Socket *socket;
} Connection;

struct Server {
    ServerOptions options;
    Loop *loop;
    struct lws_context *context;
    int port;
    Worker *worker;
    Hub *hub;
    UsageTable usage;
    LIST_HEAD(, Socket) sockets;
    LIST_HEAD(, Socket) drained; // closing, with nothing left to send
    int64_t swept_ms;
    int64_t stop_by_ms; // 0 until asked to stop
};

// server.c
int64_t server_now_ms(void);

// gate.c: who is let in.
Connection *gate_accept(Server *server, struct lws *wsi); // NULL to hang up
void gate_release(Connection *connection);
Refusal gate_check_request(Connection *connection, bool changes_state);
Refusal gate_check_code(const Connection *connection);
void gate_count_wrong_code(const Connection *connection);
Refusal gate_take_room(const Connection *connection);

// http.c
typedef struct {
    int status;
    const char *type;
    const char *cache; // NULL for no-store
    bool gzip;
    const void *body;
    size_t size;
} Response;

int http_event(Connection *connection, enum lws_callback_reasons reason, void *in, size_t size);
void http_release(Connection *connection);
void http_respond(Connection *connection, Response response);
void http_refuse(Connection *connection, Refusal refusal);
int http_refuse_upgrade(Connection *connection, Refusal refusal);
void *http_call(Connection *connection); // for a hub function, whose answer becomes the response
void http_answer(void *server, void *call, Answer answer);

// routes.c
void routes_serve(Connection *connection, const char *path, bool post);
bool routes_match_socket(const char *path, char code[CODE_LETTERS + 1]);

// pages.c
bool pages_serve_file(Connection *connection, const char *name);
void pages_serve_client(Connection *connection, const char *path, int status);

// socket.c
int socket_event(Connection *connection, enum lws_callback_reasons reason, void *in, size_t size);
void socket_release(Connection *connection);
void socket_send(void *server, void *socket, bool binary, const void *data, size_t size);
void socket_close(void *server, void *socket, Refusal reason);
void sockets_sweep(Server *server);
void sockets_part(Server *server);
