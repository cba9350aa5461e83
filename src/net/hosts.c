// The routes for hosts: making a room, the password for that, and links to keep.
#include "net/internal.h"
#include "protocol/message.h"

#include <sodium.h>

static Refusal check_pass(const Request *request) {
    const HostPassword *password = &request->connection->server->options.host_password;
    if (!password->is_set)
        return ACCEPTED;
    if (!request->has_token)
        return REFUSE_HOST_PASSWORD_NEEDED;
    // A pass follows from a password, so trying one is a guess like any other.
    Refusal refusal =
        gate_try_password(request->connection, host_password_accepts(password, request->token));
    return refusal == REFUSE_WRONG_HOST_PASSWORD ? REFUSE_HOST_PASSWORD_NEEDED : refusal;
}

void hosts_create_room(const Request *request) {
    Connection *connection = request->connection;
    Refusal refusal = check_pass(request);
    if (!refusal)
        refusal = gate_take_room(connection);
    if (refusal)
        http_refuse(connection, refusal);
    else
        hub_create_room(connection->server->hub, http_call(connection));
}

void hosts_give_pass(const Request *request) {
    Connection *connection = request->connection;
    const HostPassword *password = &connection->server->options.host_password;
    const Bytes *body = request->body;
    Refusal refusal =
        password->is_set
            ? gate_try_password(connection, host_password_matches(password, body->data, body->size))
            : ACCEPTED;
    if (refusal) {
        http_refuse(connection, refusal);
        return;
    }
    char pass[2 * TOKEN_BYTES + 1];
    sodium_bin2hex(pass, sizeof pass, password->pass, TOKEN_BYTES);
    http_respond_json(connection, 200, json_pack("{ss}", "pass", pass));
}

static bool may_ask_as_keeper(const Request *request) {
    bool is_stopping = request->connection->server->stop_by_ms;
    if (is_stopping || !request->is_keeper)
        http_refuse(request->connection, is_stopping ? REFUSE_STORAGE_FAILING : REFUSE_BAD_REQUEST);
    return !is_stopping && request->is_keeper;
}

void hosts_list_kept(const Request *request) {
    Connection *connection = request->connection;
    if (may_ask_as_keeper(request))
        hub_list_kept(connection->server->hub, request->token, http_call(connection));
}

void hosts_renew_keeper(const Request *request) {
    Connection *connection = request->connection;
    uint8_t next[TOKEN_BYTES];
    if (!request->body->size || !token_parse(request->body->data, next))
        http_refuse(connection, REFUSE_BAD_REQUEST);
    else if (may_ask_as_keeper(request))
        hub_renew_keeper(connection->server->hub, request->token, next, http_call(connection));
}
