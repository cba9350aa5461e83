#include "server/wire.h"

#include "base/memory.h"
#include "ink/message.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int wire_dial(int port) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 40},
               sizeof(struct timeval));
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(fd, (struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    close(fd);
    return -1;
}

// A server that has hung up shows in the next read.
void wire_write(int socket, const void *data, size_t size) {
    send(socket, data, size, MSG_NOSIGNAL);
}

static ssize_t receive(int socket, void *data, size_t size, int flags) {
    ssize_t got = recv(socket, data, size, flags);
    if (got < 0 && errno == EAGAIN)
        fail_msg("the server neither answered nor hung up");
    return got;
}

static bool read_exactly(int socket, void *data, size_t size) {
    for (size_t at = 0; at < size;) {
        ssize_t got = receive(socket, (char *)data + at, size - at, 0);
        if (got <= 0)
            return false;
        at += (size_t)got;
    }
    return true;
}

static int status_in(const Bytes *head) {
    return head->size > strlen("HTTP/1.1 ")
               ? (int)strtol(head->data + strlen("HTTP/1.1 "), NULL, 10)
               : 0;
}

static void read_head(int socket, Bytes *head) {
    bytes_clear(head);
    bytes_add_text(head, "");
    char byte;
    while (!strstr(head->data + (head->size > 4 ? head->size - 4 : 0), "\r\n\r\n") &&
           read_exactly(socket, &byte, 1))
        bytes_add(head, &byte, 1);
}

int http_read_status(int socket) {
    Bytes head = {0};
    read_head(socket, &head);
    int status = status_in(&head);
    bytes_free(&head);
    return status;
}

HttpResponse http_read(int socket) {
    static Bytes head;
    static Bytes body;
    read_head(socket, &head);
    bytes_clear(&body);
    bytes_add_text(&body, "");
    char block[16384];
    for (ssize_t got; (got = receive(socket, block, sizeof block, 0)) > 0;)
        bytes_add(&body, block, (size_t)got);
    close(socket);
    return (HttpResponse){status_in(&head), head.data, body.data, body.size};
}

int http_send(int port, const char *method, const char *path, const char *headers,
              const char *body) {
    Bytes request = {0};
    bytes_printf(&request, "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n%s",
                 method, path, port, headers);
    if (body)
        bytes_printf(&request, "Content-Length: %zu\r\n", strlen(body));
    bytes_printf(&request, "\r\n%s", body ? body : "");
    int socket = wire_dial(port);
    wire_write(socket, request.data, request.size);
    bytes_free(&request);
    return socket;
}

HttpResponse http_request(int port, const char *method, const char *path, const char *headers,
                          const char *body) {
    return http_read(http_send(port, method, path, headers, body));
}

HttpResponse http_get(int port, const char *path) {
    return http_request(port, "GET", path, "", NULL);
}

RoomCode room_create(int port) {
    HttpResponse response = http_request(port, "POST", "/api/rooms", "", "");
    assert_int_equal(response.status, 201);
    RoomCode code;
    assert_int_equal(sscanf(response.body, "{\"code\":\"%6[A-Z]\"}", code.text), 1);
    return code;
}

Client client_dial(int port, const char *code, const char *headers) {
    Client client = {.socket = wire_dial(port)};
    Bytes text = {0};
    bytes_printf(
        &text,
        "GET /r/%s/ws HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nUpgrade: websocket\r\nConnection: "
        "Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: S3JpdHplbCBLcml0emVsIQ==\r\n%s\r\n",
        code, port, headers);
    wire_write(client.socket, text.data, text.size);
    read_head(client.socket, &text);
    client.status = status_in(&text);
    client.closed = client.status != 101;
    bytes_free(&text);
    return client;
}

#define TOKEN_FORMAT "5ec2e7%026x"

const char *bearer(int identity) {
    static char line[80];
    snprintf(line, sizeof line, "Authorization: Bearer " TOKEN_FORMAT "\r\n", identity);
    return line;
}

void client_hello(Client *client, int identity) {
    char hello[128];
    snprintf(hello, sizeof hello,
             "{\"type\":\"hello\",\"token\":\"" TOKEN_FORMAT "\",\"language\":\"en\"}", identity);
    client_send_text(client, hello);
}

Client client_open(int port, const char *code, int identity) {
    Client client = client_dial(port, code, "");
    client_hello(&client, identity);
    while (!client.has_ink && client_read(&client))
        ;
    client.n = client_int(&client, "you.ack");
    return client;
}

void client_close(Client *client) {
    close(client->socket);
    json_decref(client->view);
    json_decref(client->error);
    json_decref(client->other);
    for (int seat = 0; seat < COUNT_OF(client->sheets); seat++)
        bytes_free(&client->sheets[seat]);
    *client = (Client){.socket = -1, .closed = true};
}

// The mask is zero, which leaves the payload as it is.
void frame_write(Bytes *out, int lead, const void *data, size_t size) {
    int length_bytes = size < 126 ? 0 : size <= UINT16_MAX ? 2 : 8;
    bytes_add_byte(out, (uint8_t)lead);
    bytes_add_byte(out, 0x80 | (length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127));
    while (length_bytes--)
        bytes_add_byte(out, (uint8_t)(size >> 8 * length_bytes));
    bytes_add(out, "\0\0\0\0", 4);
    bytes_add(out, data, size);
}

void client_send(Client *client, int lead, const void *data, size_t size) {
    Bytes frame = {0};
    frame_write(&frame, lead, data, size);
    wire_write(client->socket, frame.data, frame.size);
    bytes_free(&frame);
}

void client_send_text(Client *client, const char *text) {
    client_send(client, FRAME_FINAL | FRAME_TEXT, text, strlen(text));
}

static void take_text(Client *client, const char *text) {
    json_t *message = must(json_loads(text, 0, NULL));
    const char *type = json_string_value(json_object_get(message, "type"));
    json_t **place = strcmp(type, "view") == 0    ? &client->view
                     : strcmp(type, "error") == 0 ? &client->error
                                                  : &client->other;
    json_decref(*place);
    *place = message;
}

static void take_ink(Client *client, const uint8_t *data, size_t size) {
    client->has_ink = true;
    InkChunk chunk;
    for (size_t at = 1; at < size;) {
        size_t used = ink_chunk_read(&chunk, data + at, size - at);
        assert_true(used > 0);
        if (chunk.replaces)
            bytes_clear(&client->sheets[chunk.seat]);
        bytes_add(&client->sheets[chunk.seat], chunk.data, chunk.size);
        at += used;
    }
}

static void take_frame(Client *client, int opcode, const uint8_t *payload, size_t size) {
    if (opcode == FRAME_TEXT) {
        take_text(client, (const char *)payload);
    } else if (opcode == FRAME_BINARY) {
        take_ink(client, payload, size);
    } else if (opcode == FRAME_PING) {
        client_send(client, FRAME_FINAL | FRAME_PONG, payload, size);
    } else if (opcode == FRAME_CLOSE) {
        client->closed = true;
        client->close_code = size < 2 ? 0 : payload[0] << 8 | payload[1];
        snprintf(client->close_reason, sizeof client->close_reason, "%s",
                 size < 2 ? "" : (const char *)payload + 2);
    }
}

bool client_read(Client *client) {
    uint8_t head[10] = {0};
    client->closed = client->closed || !read_exactly(client->socket, head, 2);
    size_t length_bytes = head[1] < 126 ? 0 : head[1] == 126 ? 2 : 8;
    client->closed = client->closed || !read_exactly(client->socket, head + 2, length_bytes);
    size_t size = length_bytes ? 0 : head[1];
    for (size_t i = 0; i < length_bytes; i++)
        size = size << 8 | head[2 + i];
    uint8_t *payload = must_alloc(size + 1);
    client->closed = client->closed || !read_exactly(client->socket, payload, size);
    if (!client->closed)
        take_frame(client, head[0] & 0xF, payload, size);
    free(payload);
    return !client->closed;
}

const char *client_command(Client *client, const char *format, ...) {
    char fields[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fields, sizeof fields, format, arguments);
    va_end(arguments);
    for (char *quote = fields; (quote = strchr(quote, '\''));)
        *quote = '"';
    Bytes text = {0};
    bytes_printf(&text, "{\"n\":%d,\"step\":%d,%s", ++client->n, client_int(client, "table.step"),
                 fields + 1);
    client_send_text(client, text.data);
    bytes_free(&text);

    while (client_read(client)) {
        if (client_int(client, "you.ack") >= client->n)
            return "ok";
        if (json_integer_value(json_object_get(client->error, "n")) == client->n)
            return json_string_value(json_object_get(client->error, "code"));
    }
    return "closed";
}

bool client_ping(Client *client) {
    json_decref(client->other);
    client->other = NULL;
    client_send_text(client, "{\"type\":\"ping\"}");
    while (!json_object_get(client->other, "version") && client_read(client))
        ;
    return !client->closed;
}

json_t *client_get(const Client *client, const char *path) {
    json_t *value = client->view;
    while (*path) {
        size_t size = strcspn(path, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, size);
        path += size + (path[size] == '.');
    }
    return value;
}

int client_int(const Client *client, const char *path) {
    return (int)json_integer_value(client_get(client, path));
}

bool client_in_phase(const Client *client, const char *phase) {
    return client->view && strcmp(json_string_value(client_get(client, "table.phase")), phase) == 0;
}

void clients_deal(Client *clients, int count, int port, const char *code) {
    for (int i = 0; i < count; i++) {
        clients[i] = client_open(port, code, i + 1);
        assert_string_equal(client_command(&clients[i], "{'type':'join','name':'Player %d'}", i),
                            "ok");
    }
    assert_string_equal(client_command(&clients[0], "{'type':'start'}"), "ok");
    for (int i = 0; i < count; i++) {
        READ_UNTIL(&clients[i], client_in_phase(&clients[i], "preview"));
        assert_string_equal(client_command(&clients[i], "{'type':'ready','on':true}"), "ok");
    }
    for (int i = 0; i < count; i++)
        READ_UNTIL(&clients[i], client_in_phase(&clients[i], "play"));
}
