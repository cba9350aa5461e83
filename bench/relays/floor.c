// The floor: a ticked relay with one recv a message and one send a viewer and tick. It gathers
// events as Kritzel does, trusts its client, and speaks only as much WebSocket as the load tool
// needs.
#include "base/memory.h"
#include "ink/message.h"
#include "net/loop.h"

#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

// Rooms take turns as in Kritzel: each is served every 50 ms.
enum { SEATS = 6, ROOMS_MAX = 3000, SLOTS = 5, SLOT_NS = 10 * 1000 * 1000, HEAD_MAX = 4 };

typedef struct {
    int fd;
    Bytes unread;
    Bytes news;
} Player;

static Player rooms[ROOMS_MAX][SEATS];
static long room_count;
static int poller;

static void watch(Player *player) {
    if (epoll_ctl(poller, EPOLL_CTL_ADD, player->fd, &(struct epoll_event){EPOLLIN, {player}}))
        err(1, "epoll_ctl");
}

static long query_value(const char *request, const char *key, long bound) {
    const char *found = strstr(request, key);
    long value = found ? strtol(found + strlen(key), NULL, 10) : -1;
    if (value < 0 || value >= bound)
        errx(1, "bad %s in a request", key);
    return value;
}

static void admit(int listener) {
    char request[1024] = {0};
    int fd = accept(listener, NULL, NULL);
    if (fd < 0 || recv(fd, request, sizeof request - 1, 0) <= 0)
        err(1, "accept");
    long room = query_value(request, "room=", ROOMS_MAX);
    Player *player = &rooms[room][query_value(request, "seat=", SEATS)];
    room_count = room < room_count ? room_count : room + 1;
    player->fd = fd;
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    watch(player);
    dprintf(fd, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
}

// Returns the bytes taken, or 0 if the frame is not whole yet.
static size_t take_frame(Player *player, uint8_t *data, size_t available) {
    if (available < HEAD_MAX)
        return 0;
    bool is_long = (data[1] & 0x7F) == 126;
    size_t size = is_long ? data[2] << 8 | data[3] : data[1] & 0x7F;
    size_t head = is_long ? 8 : 6;
    if (available < head + size)
        return 0;
    for (size_t i = 0; i < size; i++)
        data[head + i] ^= data[head - 4 + i % 4];
    InkBatch batch;
    if (ink_batch_read(&batch, data + head, size))
        bytes_add(&player->news, batch.data, batch.size);
    return head + size;
}

static void receive(Player *player) {
    static char buffer[65536];
    ssize_t size = recv(player->fd, buffer, sizeof buffer, 0);
    if (size <= 0)
        exit(0);
    Bytes *unread = &player->unread;
    bytes_add(unread, buffer, (size_t)size);
    size_t at = 0;
    for (size_t taken = 1; taken; at += taken)
        taken = take_frame(player, (uint8_t *)unread->data + at, unread->size - at);
    unread->size -= at;
    memmove(unread->data, unread->data + at, unread->size + 1);
}

static void send_news(const Player *room, int to) {
    static const uint8_t head_and_tag[HEAD_MAX + 1];
    static Bytes frame;
    bytes_clear(&frame);
    bytes_add(&frame, head_and_tag, sizeof head_and_tag);
    for (int seat = 0; seat < SEATS; seat++)
        if (seat != to && room[seat].news.size)
            ink_chunk_write(&frame, &(InkChunk){seat, false, (uint8_t *)room[seat].news.data,
                                                room[seat].news.size});
    size_t size = frame.size - HEAD_MAX;
    if (size == 1)
        return;
    size_t start = size < 126 ? 2 : 0;
    memcpy(frame.data, (uint8_t[]){0x82, 126, start ? 0x82 : size >> 8, size}, HEAD_MAX);
    send(room[to].fd, frame.data + start, frame.size - start, MSG_NOSIGNAL);
}

static void tick(int timer) {
    static long turn;
    uint64_t due = 0;
    if (read(timer, &due, sizeof due) < 0)
        err(1, "timer");
    for (; due; due--)
        for (long room = turn++ % SLOTS; room < room_count; room += SLOTS) {
            for (int seat = 0; seat < SEATS; seat++)
                send_news(rooms[room], seat);
            for (int seat = 0; seat < SEATS; seat++)
                bytes_clear(&rooms[room][seat].news);
        }
}

static int listen_on_loopback(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || bind(fd, (struct sockaddr *)&address, size) || listen(fd, SOMAXCONN) ||
        getsockname(fd, (struct sockaddr *)&address, &size))
        err(1, "listen");
    dprintf(STDOUT_FILENO, "http://127.0.0.1:%d/\n", ntohs(address.sin_port));
    return fd;
}

// As libev does for Kritzel: one wake-up serves all that has come since the last one began.
static void gather(void) {
    static struct timespec until;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += LOOP_GATHER_MS * 1000L * 1000;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
}

int main(void) {
    static Player listener, timer;
    poller = epoll_create1(0);
    listener.fd = listen_on_loopback();
    timer.fd = timerfd_create(CLOCK_MONOTONIC, 0);
    timerfd_settime(timer.fd, 0, &(struct itimerspec){{0, SLOT_NS}, {0, SLOT_NS}}, NULL);
    watch(&listener);
    watch(&timer);
    for (;;) {
        struct epoll_event events[1024];
        gather();
        int count = epoll_wait(poller, events, COUNT_OF(events), -1);
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr == &listener)
                admit(listener.fd);
            else if (events[i].data.ptr == &timer)
                tick(timer.fd);
            else
                receive(events[i].data.ptr);
        }
    }
}
