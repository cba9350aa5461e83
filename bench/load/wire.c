// Just enough HTTP and WebSocket for a client. Sockets block, but are read only when ready.
#include "load.h"

#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { TEXT = 1, BINARY = 2, CLOSE = 8, PING = 9, PONG = 10, FINAL = 0x80, MASKED = 0x80 };

static int poller;

int wire_request(const char *method, const char *path, const char *headers) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(run.port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address))
        err(1, "cannot connect");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    dprintf(fd, "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n%s\r\n", method, path, run.port, headers);
    return fd;
}

// Reads no further than `end`, because frames may follow. The text lasts until the next call.
static const char *read_answer(int fd, const char *status, const char *end) {
    static char text[4096];
    const char *found = NULL;
    while (!found) {
        ssize_t size = recv(fd, text, sizeof text - 1, MSG_PEEK);
        text[size > 0 ? size : 0] = '\0';
        if (strncmp(text, status, strlen(status)) != 0)
            errx(1, "expected %s, but got: %s", status, text);
        found = strstr(text, end);
    }
    recv(fd, text, (size_t)(found - text) + strlen(end), 0);
    return text;
}

void wire_read_code(int fd, char code[CODE_SIZE]) {
    const char *body = strstr(read_answer(fd, "HTTP/1.1 201", "\"}"), "{\"code\"");
    if (!body || sscanf(body, "{\"code\": \"%6[A-Z]", code) != 1)
        errx(1, "a new room has no code");
    close(fd);
}

void wire_open(Client *client, const char *path) {
    client->person.fd = wire_request("GET", path,
                                     "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                                     "Sec-WebSocket-Version: 13\r\n"
                                     "Sec-WebSocket-Key: a3JpdHplbC1sb2FkLWtleQ==\r\n");
    read_answer(client->person.fd, "HTTP/1.1 101", "\r\n\r\n");
    if (!poller)
        poller = epoll_create1(0);
    if (epoll_ctl(poller, EPOLL_CTL_ADD, client->person.fd,
                  &(struct epoll_event){EPOLLIN, {client}}))
        err(1, "cannot watch a socket");
}

void wire_follow(Client *client) {
    epoll_ctl(poller, EPOLL_CTL_MOD, client->person.fd, &(struct epoll_event){EPOLLIN, {client}});
}

void wire_ignore(Client *client) {
    epoll_ctl(poller, EPOLL_CTL_DEL, client->person.fd, NULL);
    bytes_clear(&client->person.unread);
}

static void send_frame(Client *client, int opcode, const uint8_t *data, size_t size) {
    // Not zero, which would let a server skip the unmasking.
    static const uint8_t mask[4] = {0x4B, 0x72, 0x69, 0x74};
    static Bytes frame;
    bytes_clear(&frame);
    uint8_t head[] = {FINAL | opcode, MASKED | (size < 126 ? size : 126), size >> 8, size};
    bytes_add(&frame, head, size < 126 ? 2 : 4);
    bytes_add(&frame, mask, sizeof mask);
    for (size_t i = 0; i < size; i++)
        bytes_add_byte(&frame, data[i] ^ mask[i % 4]);
    if (send(client->person.fd, frame.data, frame.size, MSG_NOSIGNAL) != (ssize_t)frame.size)
        err(1, "cannot send");
    run.bytes_up += (int64_t)frame.size;
    run.messages_up++;
}

void wire_send(Client *client, bool binary, const void *data, size_t size) {
    send_frame(client, binary ? BINARY : TEXT, data, size);
}

void wire_printf(Client *client, const char *format, ...) {
    static char text[UINT16_MAX];
    va_list values;
    va_start(values, format);
    int size = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    wire_send(client, false, text, (size_t)size);
}

static void take_message(Client *client, int lead, uint8_t *data, size_t size) {
    uint8_t next = data[size];
    data[size] = '\0';
    run.messages_down++;
    if (lead == (FINAL | BINARY) && (client->role >= DESK || run.returning))
        crowd_receive_ink(client, data, size);
    else if (lead == (FINAL | BINARY))
        pen_receive(client, data, size);
    else if (lead == (FINAL | TEXT))
        client_receive_text(client, (char *)data);
    else if (lead == (FINAL | PING))
        send_frame(client, PONG, data, size);
    else if (lead == (FINAL | CLOSE))
        errx(1, "the server closed a socket: %s", size > 2 ? (char *)data + 2 : "no reason");
    else
        errx(1, "unexpected frame %#x", lead);
    data[size] = next;
}

// Returns the bytes taken, or 0 if the frame is not whole yet.
static size_t take_frame(Client *client, uint8_t *data, size_t available) {
    if (available < 2)
        return 0;
    size_t head = data[1] < 126 ? 2 : data[1] == 126 ? 4 : 10;
    size_t size = head == 2 ? data[1] : 0;
    for (size_t i = 2; i < head && i < available; i++)
        size = size << 8 | data[i];
    if (available < head + size)
        return 0;
    take_message(client, data[0], data + head, size);
    return head + size;
}

static void read_frames(Client *client) {
    static char buffer[65536];
    ssize_t size = recv(client->person.fd, buffer, sizeof buffer, 0);
    if (size <= 0)
        errx(1, "the server hung up");
    run.bytes_down += client->role < DESK ? size : 0;
    run.bytes_to_wall += client->role == WALL ? size : 0;
    Bytes *unread = &client->person.unread;
    bytes_add(unread, buffer, (size_t)size);
    size_t at = 0;
    for (size_t taken = 1; taken; at += taken)
        taken = take_frame(client, (uint8_t *)unread->data + at, unread->size - at);
    unread->size -= at;
    memmove(unread->data, unread->data + at, unread->size + 1);
}

void wire_poll(int timeout_ms) {
    enum { EVENTS_MAX = 64 };
    struct epoll_event events[EVENTS_MAX];
    int count = epoll_wait(poller, events, EVENTS_MAX, timeout_ms);
    for (int i = 0; i < count; i++)
        read_frames(events[i].data.ptr);
}
