// A WebSocket: whole messages in at a bounded rate, and a bounded queue out. A socket is only ever
// marked for closing here; it is freed in one place, when libwebsockets lets go of it.
#include "base/memory.h"
#include "net/internal.h"
#include "protocol/message.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <linux/tcp.h>
#include <sys/ioctl.h>
#endif

enum {
    CLOSE_FINAL = 4000,
    CLOSE_RESTART = 1012,
    CLOSE_TRY_LATER = 1013,
    CLOSE_TIMEOUT_S = 3,
    DIRECT_BYTES_MAX = 2048,
    FIRST_MESSAGE_MS = 10000,
    FRAMING_CHECK_SWEEPS = 5,
    PING_AFTER_MS = 15000,
    SILENCE_MAX_MS = 25000,
    FRAMING_BYTES_MAX = 32 * 1024, // between two checks; the first also counts the request
};

typedef struct Frame Frame;
struct Frame {
    STAILQ_ENTRY(Frame) link;
    enum lws_write_protocol kind;
    size_t size;
    uint8_t bytes[]; // LWS_PRE of headroom, then the message
};

// What every message touches comes first, and nothing of the connection is among it: with
// thousands of sockets, each further cache line is a wait for memory.
struct Socket {
    struct lws *wsi;
    Peer *peer;
    STAILQ_HEAD(, Frame) unsent;
    bool closing;
    bool pinged;
    bool trying_code; // false once the connection's is
    Allowance messages;
    int64_t explained_bytes; // of all that were read: messages, and framing up to the last check
    int64_t silent_by_ms;
    int64_t first_spoke_ms; // or 0
    Bytes pieces;           // of a message that has not ended
    size_t piece_bytes;

    Connection *connection;
    char code[CODE_LETTERS + 1];
    unsigned sweeps; // from an offset, so that sockets take turns
    size_t unsent_bytes;
    bool drained; // and so on the server's list of those to part with
    Refusal close_reason;
    LIST_ENTRY(Socket) link;
};

static void drop_frame(Socket *socket) {
    Frame *frame = STAILQ_FIRST(&socket->unsent);
    STAILQ_REMOVE_HEAD(&socket->unsent, link);
    socket->unsent_bytes -= frame->size;
    free(frame);
}

static void drop_unsent(Socket *socket) {
    while (!STAILQ_EMPTY(&socket->unsent))
        drop_frame(socket);
}

void socket_close(void *server, void *which, Refusal reason) {
    (void)server;
    Socket *socket = which;
    if (socket->closing)
        return;
    socket->closing = true;
    socket->close_reason = reason;
    hub_count_refusal(socket->connection->server->hub, reason);
    // An outage must not use up a school's tries.
    if (reason == REFUSE_STORAGE_FAILING || reason == REFUSE_WRONG_NODE)
        gate_settle_code(socket->connection, reason);
    // A client that does not read never becomes writable.
    lws_set_timeout(socket->wsi, PENDING_TIMEOUT_CLOSE_SEND, CLOSE_TIMEOUT_S);
    lws_callback_on_writable(socket->wsi);
}

static void enqueue(Socket *socket, enum lws_write_protocol kind, const void *data, size_t size) {
    if (socket->unsent_bytes + size > UNSENT_BYTES_MAX) {
        drop_unsent(socket);
        socket_close(NULL, socket, REFUSE_TOO_SLOW);
        return;
    }
    Frame *frame = must(malloc(sizeof *frame + LWS_PRE + size));
    frame->kind = kind;
    frame->size = size;
    memcpy(frame->bytes + LWS_PRE, data, size);
    STAILQ_INSERT_TAIL(&socket->unsent, frame, link);
    socket->unsent_bytes += size;
    lws_callback_on_writable(socket->wsi);
}

// Waiting to be called as writable costs two epoll_ctl calls and a wake-up, and a socket nearly
// always is. What the kernel does not take the library keeps, and then later frames queue up.
static void send_frame(Socket *socket, enum lws_write_protocol kind, const void *data,
                       size_t size) {
    struct lws *wsi = socket->wsi;
    if (socket->closing)
        return;
    if (size > DIRECT_BYTES_MAX || !STAILQ_EMPTY(&socket->unsent) || lws_partial_buffered(wsi)) {
        enqueue(socket, kind, data, size);
        return;
    }
    uint8_t frame[LWS_PRE + DIRECT_BYTES_MAX];
    memcpy(frame + LWS_PRE, data, size);
    if (lws_write(wsi, frame + LWS_PRE, size, kind) < 0)
        socket_close(NULL, socket, ACCEPTED);
}

static void settle_if_room_exists(Socket *socket) {
    if (!socket->trying_code)
        return;
    Connection *connection = socket->connection;
    if (connection->trying_code && hub_peek(connection->server->hub, socket->code))
        gate_settle_code(connection, ACCEPTED);
    socket->trying_code = connection->trying_code;
}

void socket_send(void *server, void *socket, bool binary, const void *data, size_t size) {
    (void)server;
    settle_if_room_exists(socket);
    send_frame(socket, binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT, data, size);
}

static int close_code(Refusal reason) {
    switch (reason) {
    case ACCEPTED:
        return CLOSE_RESTART;
    case REFUSE_REPLACED:
    case REFUSE_BANNED:
    case REFUSE_NO_ROOM:
    case REFUSE_ROOM_FULL:
    case REFUSE_ROOM_DAMAGED:
    case REFUSE_ROOM_CLOSED:
        return CLOSE_FINAL;
    case REFUSE_SERVER_FULL:
    case REFUSE_STORAGE_FAILING:
    case REFUSE_WRONG_NODE:
    case REFUSE_TOO_MANY_WRONG_CODES:
        return CLOSE_TRY_LATER;
    default:
        return LWS_CLOSE_STATUS_POLICY_VIOLATION;
    }
}

static int write_one(Socket *socket) {
    struct lws *wsi = socket->wsi;
    Frame *frame = STAILQ_FIRST(&socket->unsent);
    if (!frame && socket->closing && !socket->drained) {
        socket->drained = true;
        LIST_REMOVE(socket, link);
        LIST_INSERT_HEAD(&socket->connection->server->drained, socket, link);
    }
    if (!frame)
        return 0;
    if (lws_write(wsi, frame->bytes + LWS_PRE, frame->size, frame->kind) < 0)
        return -1;
    drop_frame(socket);
    if (socket->closing || !STAILQ_EMPTY(&socket->unsent))
        lws_callback_on_writable(wsi);
    return 0;
}

// Not from the socket's own callback: on some event loops libwebsockets 4.1 then closes it twice,
// and the client never learns the reason.
void sockets_close_drained(Server *server) {
    while (!LIST_EMPTY(&server->drained)) {
        Socket *socket = LIST_FIRST(&server->drained);
        LIST_REMOVE(socket, link);
        LIST_INSERT_HEAD(&server->sockets, socket, link);
        struct lws *wsi = socket->wsi;
        const char *reason = socket->close_reason ? refusal_code(socket->close_reason) : "";
        lws_close_reason(wsi, close_code(socket->close_reason), (uint8_t *)reason, strlen(reason));
        lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
    }
}

static void note_life(Socket *socket, int64_t now_ms) {
    socket->silent_by_ms = now_ms + SILENCE_MAX_MS;
    socket->pinged = false;
}

static bool count_message(Socket *socket, int64_t now_ms) {
    if (allowance_take(&socket->messages, now_ms, 1000.0 / MESSAGES_PER_SECOND, MESSAGE_BURST))
        return true;
    socket_close(NULL, socket, REFUSE_TOO_FAST);
    return false;
}

// Of an oversized message one byte more than the limit is kept, which is enough to refuse it. The
// rest counts against the rate as if it were messages of the largest size.
static void add_piece(Socket *socket, const void *data, size_t size) {
    size_t space = MESSAGE_BYTES_MAX + 1 - socket->pieces.size;
    bytes_add(&socket->pieces, data, size < space ? size : space);
    for (socket->piece_bytes += size; socket->piece_bytes > MESSAGE_BYTES_MAX;
         socket->piece_bytes -= MESSAGE_BYTES_MAX)
        count_message(socket, server_now_ms());
}

static void receive(Socket *socket, const void *data, size_t size) {
    struct lws *wsi = socket->wsi;
    if (socket->closing)
        return;
    socket->explained_bytes += (int64_t)size;
    bool ends = lws_is_final_fragment(wsi) && !lws_remaining_packet_payload(wsi);
    if (!ends || socket->pieces.size) {
        add_piece(socket, data, size);
        data = socket->pieces.data;
        size = socket->pieces.size;
    }
    if (!ends)
        return;
    int64_t now_ms = server_now_ms();
    note_life(socket, now_ms);
    if (!socket->first_spoke_ms)
        socket->first_spoke_ms = now_ms;
    if (count_message(socket, now_ms))
        hub_receive(socket->peer, lws_frame_is_binary(wsi), data, size);
    bytes_free(&socket->pieces);
    socket->piece_bytes = 0;
}

// How much the library has read from the connection, or 0 where the kernel does not say.
static int64_t bytes_read(const Socket *socket) {
#ifdef __linux__
    int fd = lws_get_socket_fd(socket->wsi);
    struct tcp_info info = {0};
    int unread = 0;
    if (!getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}) &&
        !ioctl(fd, FIONREAD, &unread))
        return (int64_t)info.tcpi_bytes_received - unread;
#endif
    (void)socket;
    return 0;
}

// libwebsockets swallows pings and empty pongs, and a message may come in any number of frames, so
// such floods show only as bytes that were read and are part of no message.
static void check_framing(Socket *socket) {
    int64_t framing = bytes_read(socket) - socket->explained_bytes;
    if (framing > FRAMING_BYTES_MAX)
        socket_close(NULL, socket, REFUSE_TOO_FAST);
    else if (framing > 0)
        socket->explained_bytes += framing;
}

void sockets_sweep(Server *server) {
    int64_t now_ms = server_now_ms();
    for (Socket *socket = LIST_FIRST(&server->sockets); socket; socket = LIST_NEXT(socket, link)) {
        // It takes two system calls, which for thousands of sockets at once would hold up ink.
        if (++socket->sweeps % FRAMING_CHECK_SWEEPS == 0)
            check_framing(socket);
        if (hub_has_turned_away(socket->peer) &&
            now_ms >= socket->first_spoke_ms + TURN_AWAY_AFTER_MS) {
            socket_close(NULL, socket, REFUSE_TOO_MANY_WRONG_CODES);
        } else if (now_ms >= socket->silent_by_ms) {
            socket_close(NULL, socket, ACCEPTED);
        } else if (!socket->pinged &&
                   now_ms >= socket->silent_by_ms - SILENCE_MAX_MS + PING_AFTER_MS) {
            socket->pinged = true;
            // Not empty: libwebsockets would keep the empty pong to itself.
            send_frame(socket, LWS_WRITE_PING, "?", 1);
        }
    }
}

void sockets_close_all(Server *server) {
    for (Socket *socket = LIST_FIRST(&server->sockets); socket; socket = LIST_NEXT(socket, link))
        socket_close(NULL, socket, ACCEPTED);
}

static int confirm_upgrade(Connection *connection, char *protocol) {
    // libwebsockets has no way to decline HTTP/2 and serve the request. But it reads the header
    // again after this call, and carries on in HTTP/1.1 if that names nothing it knows.
    if (strcasecmp(protocol, "h2c") == 0) {
        protocol[0] = '-';
        return 0;
    }
    if (strcasecmp(protocol, "websocket") != 0)
        return http_refuse_upgrade(connection, REFUSE_BAD_REQUEST);
    char path[PATH_BYTES_MAX];
    char code[CODE_LETTERS + 1];
    Refusal refusal = gate_check_request(connection, true);
    if (!refusal && (lws_hdr_copy(connection->wsi, path, sizeof path, WSI_TOKEN_GET_URI) <= 0 ||
                     !routes_match_socket(path, code)))
        refusal = REFUSE_NOT_FOUND;
    if (refusal)
        return http_refuse_upgrade(connection, refusal);

    Socket *socket = connection->socket = must_alloc(sizeof *socket);
    socket->connection = connection;
    socket->wsi = connection->wsi;
    memcpy(socket->code, code, sizeof code);
    STAILQ_INIT(&socket->unsent);
    return 0;
}

static void establish(Socket *socket) {
    Server *server = socket->connection->server;
    socket->silent_by_ms = server_now_ms() + FIRST_MESSAGE_MS;
    socket->pinged = true;
    socket->sweeps = (unsigned)lws_get_socket_fd(socket->wsi);
    LIST_INSERT_HEAD(&server->sockets, socket, link);

    socket->trying_code = gate_try_code(socket->connection);
    socket->peer = socket->trying_code
                       ? hub_connect(server->hub, socket->code, socket)
                       : hub_connect_members_only(server->hub, socket->code, socket);
    settle_if_room_exists(socket);
    loop_set_busy(server->loop, true);
}

void socket_release(Connection *connection) {
    Socket *socket = connection->socket;
    if (!socket)
        return;
    socket->closing = true;
    if (socket->peer) {

        LIST_REMOVE(socket, link);
        hub_disconnect(socket->peer);
    }
    drop_unsent(socket);
    bytes_free(&socket->pieces);
    free(socket);
    connection->socket = NULL;
}

int socket_event(Connection *connection, enum lws_callback_reasons reason, void *in, size_t size) {
    if (reason == LWS_CALLBACK_HTTP_CONFIRM_UPGRADE)
        return connection->socket || connection->exchange ? -1 : confirm_upgrade(connection, in);
    Socket *socket = connection->socket;
    if (!socket || (reason == LWS_CALLBACK_ESTABLISHED && connection->server->stop_by_ms))
        return -1;
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        return write_one(socket);
    if (reason == LWS_CALLBACK_RECEIVE)
        receive(socket, in, size);
    else if (reason == LWS_CALLBACK_ESTABLISHED)
        establish(socket);
    else if (reason == LWS_CALLBACK_RECEIVE_PONG && count_message(socket, server_now_ms()) &&
             socket->first_spoke_ms)
        note_life(socket, server_now_ms());
    else if (reason == LWS_CALLBACK_CLOSED)
        socket_release(connection);
    return 0;
}
