// Which address does what (docs/protocol.md).
#include "base/memory.h"
#include "net/internal.h"
#include "net/invite.h"

#include <string.h>

typedef struct {
    Connection *connection;
    const char *path;
    char code[CODE_LETTERS + 1]; // empty if the path has something else in a code's place
} Request;

// In a pattern, ':' stands for a room's code.
static bool matches(const char *pattern, const char *path, Request *request) {
    for (; *pattern; pattern++) {
        size_t segment = strcspn(path, "/");
        if (*pattern == ':' && segment) {
            if (!hub_parse_code(path, segment, request->code))
                request->code[0] = '\0';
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
    pages_serve_client(request->connection, request->path, 200);
}

static void serve_health(const Request *request) {
    if (hub_is_healthy(request->connection->server->hub))
        respond_text(request->connection, 200, "ok\n");
    else
        respond_text(request->connection, 503, "storage failing\n");
}

static void create_room(const Request *request) {
    Connection *connection = request->connection;
    Refusal refusal = gate_take_room(connection);
    if (refusal)
        http_refuse(connection, refusal);
    else
        hub_create_room(connection->server->hub, http_call(connection));
}

static void find_room(const Request *request) {
    hub_find_room(request->connection->server->hub, request->code, http_call(request->connection));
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
    }
    if (url.size && invite_json(url.data, &json))
        http_respond(connection,
                     (Response){200, "application/json", .body = json.data, .size = json.size});
    else
        http_refuse(connection, REFUSE_BAD_REQUEST);
    bytes_free(&url);
    bytes_free(&json);
}

enum { POST = 1, NEEDS_CODE = 2 };

static const struct {
    const char *pattern;
    int flags;
    void (*serve)(const Request *request);
} routes[] = {
    {"/", 0, serve_client},
    {"/r/:", 0, serve_client},
    {"/r/:/tv", 0, serve_client},
    {"/r/:/invite", NEEDS_CODE, serve_invite},
    {"/api/rooms", POST, create_room},
    {"/api/rooms/:", NEEDS_CODE, find_room},
    {"/healthz", 0, serve_health},
};

static Refusal check_code(const Request *request) {
    return request->code[0] ? gate_check_code(request->connection) : REFUSE_NO_ROOM;
}

void routes_serve(Connection *connection, const char *path, bool post) {
    Refusal refusal = REFUSE_NOT_FOUND;
    for (int i = 0; i < COUNT_OF(routes); i++) {
        Request request = {connection, path, ""};
        if (!matches(routes[i].pattern, path, &request))
            continue;
        refusal = REFUSE_BAD_REQUEST;
        if (post != (routes[i].flags & POST))
            continue;
        refusal = routes[i].flags & NEEDS_CODE ? check_code(&request) : ACCEPTED;
        if (refusal)
            break;
        routes[i].serve(&request);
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
