// What the files of this folder share.
#pragma once

#include "base/worker.h"
#include "net/address.h"
#include "net/listener.h"
#include "net/server.h"

#include <jansson.h>
#include <sys/queue.h>

enum { PATH_BYTES_MAX = 256 };

// Where only members are let in, others hear so no sooner than this. Otherwise the time taken would
// tell a room in memory from a code that was looked up in vain.
enum { TURN_AWAY_AFTER_MS = 1000 };

typedef struct Exchange Exchange;
typedef struct Socket Socket;

// One TCP connection: a single HTTP exchange, or a WebSocket.
typedef struct Connection {
    Server *server;
    struct lws *wsi;
    Usage *usage; // NULL behind the trusted proxy until the headers are in
    bool over_limit;
    bool trying_code; // which counts as wrong so far
    Exchange *exchange;
    Socket *socket;
    bool awaits_turn;
    TAILQ_ENTRY(Connection) download;
} Connection;

struct Server {
    ServerOptions options;
    Loop *loop;
    struct lws_context *context;
    Listener listener;
    Worker *store_worker;
    Worker *task_worker;
    Hub *hub;
    UsageTable usage;
    LIST_HEAD(, Socket) sockets;
    LIST_HEAD(, Socket) drained;        // closing, with nothing left to send
    TAILQ_HEAD(, Connection) downloads; // waiting to send their next chunk
    int chunks_in_tick;
    int64_t swept_ms;
    int64_t used_ms;    // of processor time, by then
    int64_t stop_by_ms; // 0 until asked to stop
};

// server.c
int64_t server_now_ms(void);

// gate.c: who is let in.
Connection *gate_accept(Server *server, struct lws *wsi); // NULL to hang up
void gate_release(Connection *connection);
Refusal gate_check_request(Connection *connection, bool changes_state);
bool gate_try_code(Connection *connection); // false if the address may try no more
void gate_settle_code(Connection *connection, Refusal answer); // the hub's, to that try
Refusal gate_take_room(const Connection *connection);
Refusal gate_try_password(const Connection *connection, bool is_right);
Refusal gate_take_report(const Connection *connection);
Refusal gate_take_upload(const Connection *connection);
Refusal gate_take_draft(const Connection *connection);
Refusal gate_take_gallery_request(const Connection *connection);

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
bool http_accepts_gzip(struct lws *wsi);
void http_release(Connection *connection);
void http_respond(Connection *connection, Response response);
void http_respond_json(Connection *connection, int status, json_t *json); // frees it
void http_refuse(Connection *connection, Refusal refusal);
int http_refuse_upgrade(Connection *connection, Refusal refusal);
void *http_call(Connection *connection); // for a hub function, whose answer becomes the response
void http_delay_turning_away(Connection *connection);
void http_answer(void *server, void *call, Answer answer);

// downloads.c
void downloads_await_turn(Connection *connection); // and then it is called as writable
void downloads_tick(Server *server);
void downloads_take_turn(void *server);
void downloads_release(Connection *connection);

// routes.c
typedef struct Request Request;
struct Request {
    Connection *connection;
    void (*serve)(const Request *request);
    char code[CODE_LETTERS + 1]; // empty if the path has something else in a code's place
    char key[GAME_KEY_DIGITS + 1];
    bool has_token;
    bool is_keeper; // that is the key of a link to keep
    uint8_t token[TOKEN_BYTES];
    bool mixed;
    ReadAs reading;
    bool is_edited;
    const Bytes *body; // for a route that takes one; the path is gone by then
    const char *path;
    const char *rest; // of the path, where a route takes any
};

// Serves the request once its body is in, or refuses it.
void http_await_body(const Request *request, size_t bytes_max, Refusal if_larger);

int routes_number_argument(const Request *request, const char *name); // up to six digits, or -1
void routes_ask_room(const Request *request, RoomRequest question);
void routes_serve(Connection *connection, const char *path, bool post);
bool routes_match_socket(const char *path, char code[CODE_LETTERS + 1]);

// pages.c
bool pages_serve_file(Connection *connection, const char *name);
void pages_serve_client(Connection *connection, const char *path);

// socket.c
int socket_event(Connection *connection, enum lws_callback_reasons reason, void *in, size_t size);
void socket_release(Connection *connection);
void socket_send(void *server, void *socket, bool binary, const void *data, size_t size);
void socket_close(void *server, void *socket, Refusal reason);
void sockets_sweep(Server *server);
void sockets_close_all(Server *server);
void sockets_close_drained(Server *server);

// decks.c
void decks_list(const Request *request);
void decks_show(const Request *request);
void decks_check(const Request *request);
void decks_check_draft(const Request *request);
void decks_upload(const Request *request);
void decks_show_upload(const Request *request);

// hosts.c
void hosts_create_room(const Request *request);
void hosts_give_pass(const Request *request);
void hosts_list_kept(const Request *request);
void hosts_renew_keeper(const Request *request);

// games.c
void games_erase_person(const Request *request);
void games_keep(const Request *request);
void games_report(const Request *request);
void games_delete(const Request *request);
void games_show(const Request *request);
void games_show_people(const Request *request);
void games_show_terms(const Request *request);
void games_give_heart(const Request *request);
void games_hide_drawing(const Request *request);
void games_withdraw_challenge(const Request *request);
void games_show_challenge(const Request *request);
void games_judge_challenge(const Request *request);
