// Who is let in: the limits per address, and the Origin check.
#include "base/memory.h"
#include "net/internal.h"

#include <stdlib.h>
#include <string.h>

// So many past the limit are still told why; the rest are hung up on.
enum { REFUSALS_IN_FLIGHT_MAX = 32 };

static void count_connection(Connection *connection, Address address) {
    Server *server = connection->server;
    connection->usage = usage_of(&server->usage, address, server_now_ms());
    connection->over_limit =
        ++connection->usage->connections > server->options.connections_per_address;
}

static bool is_trusted_proxy(const Server *server, const Address *address) {
    return server->options.trusted_proxy && address_in(address, server->options.trusted_proxy) > 0;
}

Connection *gate_accept(Server *server, struct lws *wsi) {
    Address peer;
    if (server->stop_by_ms || !address_of_peer(lws_get_socket_fd(wsi), &peer))
        return NULL;
    Connection *connection = must_alloc(sizeof *connection);
    *connection = (Connection){.server = server, .wsi = wsi};
    if (is_trusted_proxy(server, &peer))
        return connection;
    count_connection(connection, peer);
    if (connection->usage->connections - REFUSALS_IN_FLIGHT_MAX <=
        server->options.connections_per_address)
        return connection;
    gate_release(connection);
    return NULL;
}

void gate_release(Connection *connection) {
    if (connection->usage)
        connection->usage->connections--;
    free(connection);
}

// Each proxy appends the address it saw, so the client is the last one that is not ours.
static Address forwarded_client(const Connection *connection) {
    Address client = {0};
    address_of_peer(lws_get_socket_fd(connection->wsi), &client);
    int size = lws_hdr_total_length(connection->wsi, WSI_TOKEN_X_FORWARDED_FOR);
    char *list = must_alloc((size_t)size + 2);
    size = lws_hdr_copy(connection->wsi, list, size + 2, WSI_TOKEN_X_FORWARDED_FOR);
    for (bool ours = true; ours && size > 0;) {
        int start = size;
        while (start > 0 && list[start - 1] != ',' && list[start - 1] != ' ')
            start--;
        if (start < size)
            ours = address_parse(list + start, (size_t)(size - start), &client) &&
                   is_trusted_proxy(connection->server, &client);
        size = start - 1;
    }
    free(list);
    return client;
}

static bool is_origin_of(const char *origin, const char *url) {
    size_t size = strlen(origin);
    return url && strncasecmp(origin, url, size) == 0 && (url[size] == '/' || url[size] == '\0');
}

// Browsers name the page that a request comes from; other clients send no Origin.
static bool comes_from_own_page(const Connection *connection) {
    if (!lws_hdr_total_length(connection->wsi, WSI_TOKEN_ORIGIN))
        return true;
    char origin[PATH_BYTES_MAX];
    char host[PATH_BYTES_MAX];
    if (lws_hdr_copy(connection->wsi, origin, sizeof origin, WSI_TOKEN_ORIGIN) <= 0 ||
        lws_hdr_copy(connection->wsi, host, sizeof host, WSI_TOKEN_HOST) <= 0)
        return false;
    const char *separator = strstr(origin, "://");
    return separator && (strcasecmp(separator + 3, host) == 0 ||
                         is_origin_of(origin, connection->server->options.public_url));
}

Refusal gate_check_request(Connection *connection, bool changes_state) {
    if (!connection->usage)
        count_connection(connection, forwarded_client(connection));
    if (connection->over_limit)
        return REFUSE_TOO_MANY_CONNECTIONS;
    return changes_state && !comes_from_own_page(connection) ? REFUSE_FOREIGN_ORIGIN : ACCEPTED;
}

static double wrong_code_interval_ms(const Connection *connection) {
    int per_minute = connection->server->options.wrong_codes_per_minute;
    return per_minute ? 60e3 / per_minute : 3600e3 / WRONG_CODES_PER_HOUR;
}

// A code counts as wrong until it proves right. Were it counted afterwards, any number could be
// tried at once on the strength of the last one allowed.
bool gate_try_code(Connection *connection) {
    int per_minute = connection->server->options.wrong_codes_per_minute;
    connection->trying_code = allowance_take(&connection->usage->wrong_codes, server_now_ms(),
                                             wrong_code_interval_ms(connection),
                                             per_minute ? per_minute : WRONG_CODES_PER_HOUR);
    return connection->trying_code;
}

void gate_settle_code(Connection *connection, Refusal answer) {
    // A full server looks no code up, yet lets people into the rooms that it holds.
    if (connection->trying_code && answer != REFUSE_NO_ROOM && answer != REFUSE_SERVER_FULL)
        allowance_give_back(&connection->usage->wrong_codes, wrong_code_interval_ms(connection));
    connection->trying_code = false;
}

Refusal gate_take_room(const Connection *connection) {
    int per_hour = connection->server->options.rooms_per_hour;
    return allowance_take(&connection->usage->rooms, server_now_ms(), 3600e3 / per_hour, per_hour)
               ? ACCEPTED
               : REFUSE_TOO_MANY_ROOMS;
}

// Once the tries are used up, the right answer is refused too, or guessing could simply go on.
Refusal gate_try_password(const Connection *connection, bool is_right) {
    Allowance *tries = &connection->usage->wrong_passwords;
    double interval_ms = 3600e3 / WRONG_PASSWORDS_PER_HOUR;
    if (!allowance_take(tries, server_now_ms(), interval_ms, WRONG_PASSWORD_BURST))
        return REFUSE_TOO_MANY_WRONG_PASSWORDS;
    if (!is_right)
        return REFUSE_WRONG_HOST_PASSWORD;
    allowance_give_back(tries, interval_ms);
    return ACCEPTED;
}

Refusal gate_take_report(const Connection *connection) {
    return allowance_take(&connection->usage->reports, server_now_ms(), 3600e3 / REPORTS_PER_HOUR,
                          REPORTS_PER_HOUR)
               ? ACCEPTED
               : REFUSE_TOO_MANY_REPORTS;
}

// Reading a deck holds up the loading of rooms, so it is rationed.
Refusal gate_take_upload(const Connection *connection) {
    return allowance_take(&connection->usage->uploads, server_now_ms(), 60e3 / UPLOADS_PER_MINUTE,
                          UPLOADS_PER_MINUTE)
               ? ACCEPTED
               : REFUSE_TOO_MANY_UPLOADS;
}

// The dialog sends one after each edit.
Refusal gate_take_draft(const Connection *connection) {
    return allowance_take(&connection->usage->drafts, server_now_ms(), 60e3 / DRAFTS_PER_MINUTE,
                          DRAFTS_PER_MINUTE)
               ? ACCEPTED
               : REFUSE_TOO_MANY_UPLOADS;
}

Refusal gate_take_gallery_request(const Connection *connection) {
    return allowance_take(&connection->usage->gallery_requests, server_now_ms(),
                          60e3 / GALLERY_REQUESTS_PER_MINUTE, GALLERY_REQUESTS_PER_MINUTE)
               ? ACCEPTED
               : REFUSE_TOO_MANY_REQUESTS;
}
