// One HTTP request and its response. The connection closes after it: libwebsockets 4.1 loops for
// ever on a pipelined request with a body when the response is deferred.
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/json.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES_MAX = 1024, BODY_CHUNK_BYTES = 32 * 1024, RESPONSE_TIMEOUT_S = 20 };
enum { BODY_TIMEOUT_MS = 20000 };

// Outlives its connection while the hub still owes an answer.
struct Exchange {
    Connection *connection;
    bool with_hub;
    bool head_only;
    bool body_ended;
    bool delayed; // the response waits for a timer
    int64_t body_due_ms;
    Request awaiting; // its body; no `serve` if none does
    size_t upload_size;
    Bytes upload;
    Response response; // no status until it is ready
    Rope body;         // what is left to send
    bool headers_sent;
};

static const char *const security_headers[][2] = {
    {"content-security-policy:",
     "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
     "img-src 'self' blob: data:; media-src 'self' data:; connect-src 'self'; "
     "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"},
    {"x-content-type-options:", "nosniff"},
    {"x-frame-options:", "DENY"},
    {"referrer-policy:", "same-origin"},
    {"cross-origin-resource-policy:", "same-origin"},
    {"permissions-policy:", "camera=(), microphone=(), geolocation=()"},
    {"vary:", "accept-encoding"},
    {"connection:", "close"},
};

static int status_of(Refusal refusal) {
    switch (refusal) {
    case REFUSE_NO_ROOM:
    case REFUSE_NOT_FOUND:
    case REFUSE_NO_SUCH_DECK:
    case REFUSE_NO_SUCH_GAME:
        return 404;
    case REFUSE_LENGTH_REQUIRED:
        return 411;
    case REFUSE_DECK_TOO_LARGE:
    case REFUSE_BODY_TOO_LARGE:
        return 413;
    case REFUSE_FOREIGN_ORIGIN:
    case REFUSE_NOT_HOST:
    case REFUSE_NOT_JOINED:
    case REFUSE_HOST_PASSWORD_NEEDED:
    case REFUSE_WRONG_HOST_PASSWORD:
        return 403;
    case REFUSE_TOO_MANY_ROOMS:
    case REFUSE_TOO_MANY_UPLOADS:
    case REFUSE_TOO_MANY_REPORTS:
    case REFUSE_REPORTS_FULL:
    case REFUSE_TOO_MANY_WRONG_PASSWORDS:
    case REFUSE_TOO_MANY_REQUESTS:
    case REFUSE_TOO_MANY_CONNECTIONS:
    case REFUSE_TOO_MANY_WRONG_CODES:
        return 429;
    case REFUSE_SERVER_FULL:
    case REFUSE_STORAGE_FAILING:
    case REFUSE_WRONG_NODE:
        return 503;
    default:
        return 400;
    }
}

static void free_exchange(Exchange *exchange) {
    bytes_free(&exchange->upload);
    rope_free(&exchange->body);
    free(exchange);
}

void http_release(Connection *connection) {
    Exchange *exchange = connection->exchange;
    if (exchange && exchange->with_hub)
        exchange->connection = NULL;
    else if (exchange)
        free_exchange(exchange);
}

void http_respond(Connection *connection, Response response) {
    Exchange *exchange = connection->exchange;
    exchange->response = response;
    Bytes body = {0};
    bytes_add(&body, response.body, response.size);
    rope_add_bytes(&exchange->body, &body);
    exchange->response.size = exchange->body.size;
    lws_callback_on_writable(connection->wsi);
}

static void respond_json(Connection *connection, int status, const char *json) {
    http_respond(connection,
                 (Response){status, "application/json", .body = json, .size = strlen(json)});
}

void http_respond_json(Connection *connection, int status, json_t *json) {
    Bytes text = {0};
    json_flush(json, &text);
    respond_json(connection, status, text.data);
    bytes_free(&text);
}

void http_refuse(Connection *connection, Refusal refusal) {
    hub_count_refusal(connection->server->hub, refusal);
    http_respond_json(
        connection, status_of(refusal),
        json_pack("{ss ss}", "code", refusal_code(refusal), "message", refusal_message(refusal)));
}

static void take_body(Exchange *exchange, const void *data, size_t size) {
    Request request = exchange->awaiting;
    if (!request.serve)
        return;
    size_t space = exchange->upload_size - exchange->upload.size;
    bytes_add(&exchange->upload, data, size < space ? size : space);
    if (exchange->upload.size < exchange->upload_size)
        return;
    exchange->awaiting.serve = NULL;
    request.body = &exchange->upload;
    request.serve(&request);
}

void http_await_body(const Request *request, size_t bytes_max, Refusal if_larger) {
    Connection *connection = request->connection;
    char length[24];
    // Without a length libwebsockets would never say that the body has ended.
    if (lws_hdr_copy(connection->wsi, length, sizeof length, WSI_TOKEN_HTTP_CONTENT_LENGTH) <= 0) {
        http_refuse(connection, REFUSE_LENGTH_REQUIRED);
    } else if (strtoull(length, NULL, 10) > bytes_max) {
        http_refuse(connection, if_larger);
    } else {
        connection->exchange->awaiting = *request;
        connection->exchange->upload_size = strtoull(length, NULL, 10);
        take_body(connection->exchange, "", 0);
    }
}

bool http_accepts_gzip(struct lws *wsi) {
    char encodings[PATH_BYTES_MAX];
    return lws_hdr_copy(wsi, encodings, sizeof encodings, WSI_TOKEN_HTTP_ACCEPT_ENCODING) > 0 &&
           strstr(encodings, "gzip");
}

void *http_call(Connection *connection) {
    connection->exchange->with_hub = true;
    return connection->exchange;
}

void http_delay_turning_away(Connection *connection) {
    connection->exchange->delayed = true;
    lws_set_timer_usecs(connection->wsi, TURN_AWAY_AFTER_MS * LWS_US_PER_MS);
}

void http_answer(void *server, void *call, Answer answer) {
    (void)server;
    Exchange *exchange = call;
    exchange->with_hub = false;
    if (!exchange->connection) {
        free_exchange(exchange);
        return;
    }
    gate_settle_code(exchange->connection, answer.refusal);
    exchange->delayed &= answer.refusal == REFUSE_TOO_MANY_WRONG_CODES;
    int status = answer.refusal ? status_of(answer.refusal) : answer.is_stored ? 201 : 200;
    if (answer.rope) {
        exchange->body = *answer.rope;
        *answer.rope = (Rope){0};
    }
    const char *text = answer.json ? answer.json : "";
    if (answer.json || answer.rope)
        http_respond(exchange->connection,
                     (Response){status,
                                answer.is_csv ? "text/csv; charset=utf-8" : "application/json",
                                .gzip = answer.is_gzip, .body = text, .size = strlen(text)});
    else
        http_refuse(exchange->connection, answer.refusal);
}

static bool add_header(struct lws *wsi, const char *name, const char *value, uint8_t **at,
                       uint8_t *end) {
    return !lws_add_http_header_by_name(wsi, (const uint8_t *)name, (const uint8_t *)value,
                                        (int)strlen(value), at, end);
}

static bool write_headers(struct lws *wsi, const Response *response) {
    uint8_t buffer[LWS_PRE + HEADER_BYTES_MAX];
    uint8_t *start = buffer + LWS_PRE;
    uint8_t *at = start;
    uint8_t *end = buffer + sizeof buffer;
    bool good = !lws_add_http_common_headers(wsi, response->status, response->type, response->size,
                                             &at, end) &&
                add_header(wsi, "cache-control:", response->cache ? response->cache : "no-store",
                           &at, end) &&
                (!response->gzip || add_header(wsi, "content-encoding:", "gzip", &at, end));
    for (int i = 0; i < COUNT_OF(security_headers) && good; i++)
        good = add_header(wsi, security_headers[i][0], security_headers[i][1], &at, end);
    return good && !lws_finalize_write_http_header(wsi, start, &at, end);
}

static bool write_body_chunk(struct lws *wsi, Exchange *exchange) {
    uint8_t buffer[LWS_PRE + BODY_CHUNK_BYTES];
    size_t size = rope_read(&exchange->body, buffer + LWS_PRE, BODY_CHUNK_BYTES);
    return lws_write(wsi, buffer + LWS_PRE, size,
                     exchange->body.size ? LWS_WRITE_HTTP : LWS_WRITE_HTTP_FINAL) >= 0;
}

static int write_more(struct lws *wsi, Exchange *exchange) {
    if (!exchange->response.status || exchange->delayed)
        return 0;
    // Closing waits for one more callback, which says that the last chunk has left the library.
    if (exchange->headers_sent && (exchange->head_only || !exchange->body.size))
        return -1;
    bool good = exchange->headers_sent ? write_body_chunk(wsi, exchange)
                                       : write_headers(wsi, &exchange->response);
    exchange->headers_sent = true;
    if (!good)
        return -1;
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, RESPONSE_TIMEOUT_S);
    if (exchange->body.size > BODY_CHUNK_BYTES)
        downloads_await_turn(exchange->connection);
    else
        lws_callback_on_writable(wsi);
    return 0;
}

static Exchange *open_exchange(Connection *connection) {
    connection->exchange = must_alloc(sizeof(Exchange));
    connection->exchange->connection = connection;
    return connection->exchange;
}

// libwebsockets offers no writable callback for a refused upgrade, so this is written at once.
int http_refuse_upgrade(Connection *connection, Refusal refusal) {
    Exchange *exchange = open_exchange(connection);
    http_refuse(connection, refusal);
    if (write_headers(connection->wsi, &exchange->response))
        write_body_chunk(connection->wsi, exchange);
    return -1;
}

static bool header_is(struct lws *wsi, enum lws_token_indexes header, const char *value) {
    char text[32];
    return lws_hdr_copy(wsi, text, sizeof text, header) > 0 && strcasecmp(text, value) == 0;
}

// Such a client holds its body back until it is asked for it, or refused.
static bool ask_for_body(struct lws *wsi, const Exchange *exchange) {
    if (exchange->response.status >= 400 ||
        !header_is(wsi, WSI_TOKEN_HTTP_EXPECT, "100-continue") ||
        !header_is(wsi, WSI_TOKEN_HTTP, "HTTP/1.1"))
        return true;
    uint8_t buffer[LWS_PRE + HEADER_BYTES_MAX];
    uint8_t *at = buffer + LWS_PRE;
    uint8_t *end = buffer + sizeof buffer;
    return !lws_add_http_header_status(wsi, HTTP_STATUS_CONTINUE, &at, end) &&
           !lws_finalize_write_http_header(wsi, buffer + LWS_PRE, &at, end);
}

static void begin(Connection *connection, const char *path) {
    Exchange *exchange = open_exchange(connection);
    struct lws *wsi = connection->wsi;
    bool post = lws_hdr_total_length(wsi, WSI_TOKEN_POST_URI);
    exchange->body_due_ms = server_now_ms() + BODY_TIMEOUT_MS;
    exchange->head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI);
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, RESPONSE_TIMEOUT_S);
    Refusal refusal = gate_check_request(connection, post);
    if (!refusal && !post && !exchange->head_only && !lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI))
        refusal = REFUSE_BAD_REQUEST;
    if (refusal)
        http_refuse(connection, refusal);
    else
        routes_serve(connection, path, post);
}

int http_event(Connection *connection, enum lws_callback_reasons reason, void *in, size_t size) {
    Exchange *exchange = connection->exchange;
    if (reason == LWS_CALLBACK_HTTP && !exchange) {
        begin(connection, in);
        return ask_for_body(connection->wsi, connection->exchange) ? 0 : -1;
    }
    if (!exchange || reason == LWS_CALLBACK_HTTP)
        return -1;
    if (reason == LWS_CALLBACK_HTTP_WRITEABLE)
        return write_more(connection->wsi, exchange);
    if (reason == LWS_CALLBACK_TIMER) {
        exchange->delayed = false;
        lws_callback_on_writable(connection->wsi);
    }
    // libwebsockets starts its own timeout anew with every byte of a body.
    if (reason == LWS_CALLBACK_HTTP_BODY && server_now_ms() > exchange->body_due_ms)
        return -1;
    if (reason == LWS_CALLBACK_HTTP_BODY)
        take_body(exchange, in, size);
    if (reason == LWS_CALLBACK_HTTP_BODY_COMPLETION) {
        if (exchange->body_ended)
            return -1;
        exchange->body_ended = true;
    }
    return 0;
}
