// A client on a bare socket, so that tests can also say what no library would let them.
#pragma once

#include "server/process.h"

#include <jansson.h>

// A connection to that port on loopback, or -1. Reads time out after a generous while.
int wire_dial(int port);
void wire_write(int socket, const void *data, size_t size);

typedef struct {
    int status; // 0 if the server just hung up
    const char *head;
    const char *body; // both valid until the next response
    size_t size;
} HttpResponse;

// Reads one status line and its headers, and returns the status.
int http_read_status(int socket);

// Reads to the end, and closes the socket.
HttpResponse http_read(int socket);

// `headers` are whole lines, or "". Without a body there is no Content-Length either.
HttpResponse http_request(int port, const char *method, const char *path, const char *headers,
                          const char *body);

// Only its first half. Returns the socket.
int http_send(int port, const char *method, const char *path, const char *headers,
              const char *body);

HttpResponse http_get(int port, const char *path);

typedef struct {
    char text[8];
} RoomCode;

RoomCode room_create(int port);

enum {
    FRAME_MORE = 0,
    FRAME_TEXT = 1,
    FRAME_BINARY = 2,
    FRAME_CLOSE = 8,
    FRAME_PING = 9,
    FRAME_PONG = 10,
    FRAME_FINAL = 0x80
};

typedef struct {
    int socket;
    int status;    // of the upgrade
    int n;         // of the last command sent
    json_t *view;  // the latest
    json_t *error; // the latest
    json_t *other; // the latest text message of any other type
    Bytes sheets[6];
    bool has_ink;
    bool closed;
    int close_code; // 0 if the connection just ended
    char close_reason[128];
} Client;

// Upgrades, and says nothing.
Client client_dial(int port, const char *code, const char *headers);

// Also says hello with a token made from `identity`, and waits for the view and the ink.
Client client_open(int port, const char *code, int identity);
void client_hello(Client *client, int identity);

// The Authorization header line for that identity, valid until the next call.
const char *bearer(int identity);

void client_close(Client *client);

// `lead` is a frame's first byte.
void frame_write(Bytes *out, int lead, const void *data, size_t size);
void client_send(Client *client, int lead, const void *data, size_t size);
void client_send_text(Client *client, const char *text);

// Reads one frame into the struct. False once the connection is closed.
bool client_read(Client *client);

// Sends a command, given as JSON with ' for ", adding its n and step. Returns "ok", the error's
// code, or "closed".
const char *client_command(Client *client, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Sends a ping and reads until its answer.
bool client_ping(Client *client);

// A part of the latest view by a path such as "table.seats.0.name", or NULL.
json_t *client_get(const Client *client, const char *path);
int client_int(const Client *client, const char *path);
bool client_in_phase(const Client *client, const char *phase);

#define READ_UNTIL(client, condition) \
    while (!(condition))              \
        if (!client_read(client))     \
    fail_msg("closed (%s) while waiting for %s", (client)->close_reason, #condition)

// Seats that many players with identities from 1, and takes them to the first deal.
void clients_deal(Client *clients, int count, int port, const char *code);
