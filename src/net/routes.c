// Which address does what (docs/protocol.md).
#include "base/memory.h"
#include "net/internal.h"
#include "net/invite.h"
#include "protocol/message.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

// In a pattern, ':' stands for a room's code, '#' for a game's key or its challenge's id, and '*'
// for the rest of the path.
static bool matches(const char *pattern, const char *path, Request *request) {
    for (; *pattern; pattern++) {
        size_t segment = strcspn(path, "/");
        if (*pattern == '*') {
            request->rest = path;
            return segment > 0;
        }
        if (*pattern == ':' && segment) {
            if (!hub_parse_code(path, segment, request->code))
                request->code[0] = '\0';
            path += segment;
        } else if (*pattern == '#' && segment) {
            bool is_key = (segment == GAME_KEY_DIGITS || segment == CHALLENGE_ID_DIGITS) &&
                          strspn(path, "0123456789abcdef") == segment;
            snprintf(request->key, sizeof request->key, "%.*s", is_key ? (int)segment : 0, path);
            path += segment;
        } else if (*pattern != *path++) {
            return false;
        }
    }
    return !*path || strcmp(path, "/") == 0;
}

static void respond_text(Connection *connection, int status, const char *text) {
    http_respond(connection, (Response){status, "text/plain; charset=utf-8", .body = text,
                                        .size = strlen(text)});
}

// The page is the same whether or not the room exists; the client asks, and explains.
static void serve_client(const Request *request) {
    pages_serve_client(request->connection, request->path);
}

int routes_number_argument(const Request *request, const char *name) {
    char text[PATH_BYTES_MAX];
    const char *value = lws_get_urlarg_by_name(request->connection->wsi, name, text, sizeof text);
    bool is_number = value && *value && strlen(value) < 7 && !value[strspn(value, "0123456789")];
    return is_number ? (int)strtol(value, NULL, 10) : -1;
}

// With patience, a proxy leaves tables connected and paused while a database restarts.
static void serve_health(const Request *request) {
    int64_t failing_ms = hub_failing_ms(request->connection->server->hub);
    if (failing_ms < 0 || failing_ms < INT64_C(1000) * routes_number_argument(request, "patience="))
        respond_text(request->connection, 200, "ok\n");
    else
        respond_text(request->connection, 503,
                     "storage failing: the journal cannot be written, and games are paused\n");
}

static void serve_metrics(const Request *request) {
    Bytes text = {0};
    hub_write_metrics(request->connection->server->hub, &text);
    http_respond(request->connection, (Response){200, "text/plain; version=0.0.4; charset=utf-8",
                                                 .body = text.data, .size = text.size});
    bytes_free(&text);
}

static void report_room(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_REPORT_ROOM});
}

static void find_room(const Request *request) {
    Connection *connection = request->connection;
    if (gate_try_code(connection))
        hub_find_room(connection->server->hub, request->code, http_call(connection));
    else
        http_refuse(connection, REFUSE_TOO_MANY_WRONG_CODES);
}

static void serve_invite(const Request *request) {
    Connection *connection = request->connection;
    char argument[PATH_BYTES_MAX];
    const char *seen = lws_get_urlarg_by_name(connection->wsi, "base=", argument, sizeof argument);
    Bytes url = {0};
    Bytes json = {0};
    if (seen && invite_is_address(seen)) {
        invite_base(&connection->server->options, seen, &url);
        bytes_printf(&url, "r/%s", request->code);
        if (*request->key)
            bytes_printf(&url, "/g/%s", request->key);
    }
    if (url.size && invite_json(url.data, &json))
        http_respond(connection,
                     (Response){200, "application/json", .body = json.data, .size = json.size});
    else
        http_refuse(connection, REFUSE_BAD_REQUEST);
    bytes_free(&url);
    bytes_free(&json);
}

void routes_ask_room(const Request *request, RoomRequest question) {
    Server *server = request->connection->server;
    bool needs_token = question.kind < REQUEST_SHOW_GAME && question.kind != REQUEST_REPORT_ROOM;
    if ((needs_token && !request->has_token) || server->stop_by_ms) {
        http_refuse(request->connection,
                    server->stop_by_ms ? REFUSE_STORAGE_FAILING : REFUSE_NOT_JOINED);
        return;
    }
    memcpy(question.key, request->key, sizeof question.key);
    // Without a token the asker must be nobody, not whoever chose all zeros.
    if (request->has_token)
        memcpy(question.token, request->token, TOKEN_BYTES);
    else
        randombytes_buf(question.token, TOKEN_BYTES);
    question.is_keeper = request->is_keeper;
    question.body = request->body ? request->body->data : NULL;
    question.body_size = request->body ? request->body->size : 0;
    // A game's key cannot be guessed, and without it the answer says nothing about the code.
    question.members_only =
        question.kind < REQUEST_DELETE_GAME && !gate_try_code(request->connection);
    if (question.members_only)
        http_delay_turning_away(request->connection);
    hub_request(server->hub, request->code, &question, http_call(request->connection));
    loop_set_busy(server->loop, true);
}

// The headers are gone by the time a body has arrived.
static void read_headers(Request *request) {
    enum { SCHEME_BYTES = 7 };
    struct lws *wsi = request->connection->wsi;
    char text[PATH_BYTES_MAX];
    bool has_key =
        lws_hdr_copy(wsi, text, sizeof text, WSI_TOKEN_HTTP_AUTHORIZATION) > SCHEME_BYTES &&
        token_parse(text + SCHEME_BYTES, request->token);
    request->is_keeper = has_key && strncasecmp(text, "Keeper ", SCHEME_BYTES) == 0;
    request->has_token =
        request->is_keeper || (has_key && strncasecmp(text, "Bearer ", SCHEME_BYTES) == 0);
    request->mixed = routes_number_argument(request, "mixed=") == 1;
    static const char *const readings[] = {
        [READ_AS_LINES] = "lines", [READ_AS_TERMS] = "terms", [READ_AS_COLUMNS] = "columns"};
    const char *as = lws_get_urlarg_by_name(wsi, "as=", text, sizeof text);
    request->is_edited = as && strcmp(as, "edited") == 0;
    for (ReadAs reading = READ_AS_LINES; as && reading <= READ_AS_COLUMNS; reading++)
        request->reading = strcmp(as, readings[reading]) == 0 ? reading : request->reading;
}

enum {
    POST = 1,
    NEEDS_CODE = 2,
    TAKES_DECK = 4,
    SHOWS_DECK = 8,
    ABOUT_GAME = 16,
    TAKES_DRAFT = 32,
    TAKES_TEXT = 64,
    TAKES_REPORT = 128,
};

static const struct {
    const char *pattern;
    int flags;
    void (*serve)(const Request *request);
} routes[] = {
    {"/", 0, serve_client},
    {"/print", 0, serve_client},
    {"/keep", 0, serve_client},
    {"/r/:", 0, serve_client},
    {"/r/:/tv", 0, serve_client},
    {"/r/:/invite", NEEDS_CODE, serve_invite},
    {"/r/:/report", POST | NEEDS_CODE | TAKES_REPORT, report_room},
    {"/api/pass", POST | TAKES_TEXT, hosts_give_pass},
    {"/api/kept", ABOUT_GAME, hosts_list_kept},
    {"/api/kept/renew", POST | ABOUT_GAME | TAKES_TEXT, hosts_renew_keeper},
    {"/api/rooms", POST, hosts_create_room},
    {"/api/rooms/:", NEEDS_CODE, find_room},
    {"/r/:/deck", NEEDS_CODE | SHOWS_DECK, decks_show_upload},
    {"/r/:/deck", POST | NEEDS_CODE | TAKES_DECK, decks_upload},
    {"/r/:/g/#", 0, serve_client},
    {"/r/:/g/#/invite", NEEDS_CODE, serve_invite},
    {"/r/:/g/#/record", NEEDS_CODE | ABOUT_GAME, games_show},
    {"/r/:/g/#/people.csv", NEEDS_CODE | ABOUT_GAME, games_show_people},
    {"/r/:/g/#/terms.csv", NEEDS_CODE | ABOUT_GAME, games_show_terms},
    {"/r/:/g/#/heart", POST | NEEDS_CODE | ABOUT_GAME, games_give_heart},
    {"/r/:/g/#/hide", POST | NEEDS_CODE | ABOUT_GAME, games_hide_drawing},
    {"/r/:/g/#/delete", POST | NEEDS_CODE | ABOUT_GAME, games_delete},
    {"/r/:/g/#/withdraw", POST | NEEDS_CODE | ABOUT_GAME, games_withdraw_challenge},
    {"/r/:/g/#/erase", POST | NEEDS_CODE | ABOUT_GAME, games_erase_person},
    {"/r/:/g/#/keep", POST | NEEDS_CODE | ABOUT_GAME | TAKES_TEXT, games_keep},
    {"/r/:/g/#/report", POST | NEEDS_CODE | TAKES_REPORT, games_report},
    {"/c/#", 0, serve_client},
    {"/c/#/report", POST | TAKES_REPORT, games_report},
    {"/c/#/rounds", ABOUT_GAME, games_show_challenge},
    {"/c/#/guesses", POST | ABOUT_GAME, games_judge_challenge},
    {"/api/decks", 0, decks_list},
    {"/api/decks", POST | TAKES_DECK, decks_check},
    {"/api/drafts", POST | TAKES_DRAFT, decks_check_draft},
    {"/api/decks/*", 0, decks_show},
    {"/metrics", 0, serve_metrics},
    {"/healthz", 0, serve_health},
};

void routes_serve(Connection *connection, const char *path, bool post) {
    Refusal refusal = REFUSE_NOT_FOUND;
    for (int i = 0; i < COUNT_OF(routes); i++) {
        Request request = {connection, routes[i].serve, .path = path};
        if (!matches(routes[i].pattern, path, &request))
            continue;
        refusal = REFUSE_BAD_REQUEST;
        if (post != (routes[i].flags & POST))
            continue;
        refusal = routes[i].flags & NEEDS_CODE && !request.code[0] ? REFUSE_NO_ROOM : ACCEPTED;
        if (!refusal && routes[i].flags & (TAKES_DECK | SHOWS_DECK))
            refusal = gate_take_upload(connection);
        if (!refusal && routes[i].flags & TAKES_DRAFT)
            refusal = gate_take_draft(connection);
        if (!refusal && routes[i].flags & ABOUT_GAME)
            refusal = gate_take_gallery_request(connection);
        if (!refusal && routes[i].flags & TAKES_REPORT)
            refusal = gate_take_report(connection);
        if (refusal)
            break;
        read_headers(&request);
        if (routes[i].flags & (TAKES_DECK | TAKES_DRAFT))
            http_await_body(&request, DECK_BYTES_MAX, REFUSE_DECK_TOO_LARGE);
        else if (routes[i].flags & (TAKES_TEXT | TAKES_REPORT))
            http_await_body(&request, SMALL_BODY_BYTES_MAX, REFUSE_BODY_TOO_LARGE);
        else
            request.serve(&request);
        return;
    }
    if (post || path[0] != '/' || !pages_serve_file(connection, path + 1))
        http_refuse(connection, refusal);
}

bool routes_match_socket(const char *path, char code[CODE_LETTERS + 1]) {
    Request request = {0};
    bool found = matches("/r/:/ws", path, &request) && request.code[0];
    memcpy(code, request.code, sizeof request.code);
    return found;
}
