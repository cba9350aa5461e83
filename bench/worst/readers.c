// On the real server: how long a room's moves take to be acknowledged while a hundred readers fetch
// another room's full gallery over and over, and while they do not. The two take turns.
#include "worst.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READERS = 100,
    TURNS = 4,
    MOVES_PER_TURN = 40,
    MOVES = TURNS * MOVES_PER_TURN,
    MOVE_PERIOD_US = 25000
};

static int port;
static GameLink gallery;
static atomic_bool reading;
static double bytes_read;

// Each reader has a loopback address of its own, since the server rations by address.
static int bound_socket(int host, struct sockaddr_in *address) {
    *address = (struct sockaddr_in){AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK + host)}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    socklen_t size = sizeof *address;
    if (fd < 0 || bind(fd, (struct sockaddr *)address, size) ||
        getsockname(fd, (struct sockaddr *)address, &size))
        give_up("socket", "cannot bind");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 20},
               sizeof(struct timeval));
    return fd;
}

static int send_request(int host, const char *line, const char *headers) {
    struct sockaddr_in from;
    struct sockaddr_in to = {AF_INET, .sin_port = htons(port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    for (int tries = 0; tries < 200; tries++, usleep(50000)) {
        int fd = bound_socket(host, &from);
        if (!connect(fd, (struct sockaddr *)&to, sizeof to)) {
            dprintf(fd, "%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n%s\r\n", line, port, headers);
            return fd;
        }
        close(fd);
    }
    give_up(line, "the server does not listen");
}

// Reads until `wanted` has come, and returns what follows it.
static const char *await(int fd, const char *wanted, size_t more) {
    static char text[1 << 16];
    for (size_t size = 0;;) {
        ssize_t got = recv(fd, text + size, sizeof text - size, 0);
        if (got <= 0)
            give_up("never received", wanted);
        size += got;
        const char *found = memmem(text, size, wanted, strlen(wanted));
        if (found && found + strlen(wanted) + more <= text + size)
            return found + strlen(wanted);
    }
}

static void send_text(int fd, const char *text) {
    uint8_t frame[128] = {0x81, 0x80 | strlen(text)};
    memcpy(frame + 6, text, strlen(text) + 1);
    send(fd, frame, 6 + strlen(text), 0);
}

static double command_ms(int fd, const char *fields) {
    static int n;
    char text[100], ack[32];
    snprintf(text, sizeof text, "{%s,\"n\":%d}", fields, ++n);
    snprintf(ack, sizeof ack, "\"ack\":%d,", n);
    double sent_ms = clock_ms(CLOCK_MONOTONIC);
    send_text(fd, text);
    await(fd, ack, 0);
    return clock_ms(CLOCK_MONOTONIC) - sent_ms;
}

static int open_table(void) {
    int fd = send_request(0, "POST /api/rooms", "Content-Length: 0\r\n");
    char line[32];
    snprintf(line, sizeof line, "GET /r/%.6s/ws", await(fd, "{\"code\":\"", CODE_LETTERS));
    close(fd);
    fd = send_request(0, line,
                      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    await(fd, "\r\n\r\n", 0);
    send_text(fd, "{\"type\":\"hello\",\"token\":\"0123456789abcdef0123456789abcdef\"}");
    await(fd, "\"you\"", 0);
    command_ms(fd, "\"type\":\"join\",\"name\":\"Ada\"");
    return fd;
}

static void *read_galleries(void *unused) {
    static char discarded[1 << 20];
    char line[96];
    snprintf(line, sizeof line, "GET /r/%s/g/%s/record", gallery.code, gallery.key);
    struct pollfd readers[READERS];
    size_t sizes[READERS] = {0};
    for (int i = 0; i < READERS; i++)
        readers[i] = (struct pollfd){send_request(1 + i, line, ""), .events = POLLIN};
    while (reading && poll(readers, READERS, 100) >= 0) {
        for (int i = 0; i < READERS; i++) {
            if (!readers[i].revents)
                continue;
            ssize_t got = recv(readers[i].fd, discarded, sizeof discarded, MSG_TRUNC);
            if (got > 0) {
                sizes[i] += got;
                bytes_read += (double)got;
                continue;
            }
            if (sizes[i] < sizeof discarded)
                give_up(line, "the answer is too short for a full gallery");
            sizes[i] = 0;
            close(readers[i].fd);
            readers[i].fd = send_request(1 + i, line, "");
        }
    }
    for (int i = 0; i < READERS; i++)
        close(readers[i].fd);
    return unused;
}

static pid_t start_server(const char *binary, const char *journal) {
    struct sockaddr_in address;
    close(bound_socket(0, &address));
    port = ntohs(address.sin_port);
    char port_text[8];
    snprintf(port_text, sizeof port_text, "%d", port);
    pid_t pid = fork();
    if (pid > 0)
        return pid;
    if (pid == 0 && !prctl(PR_SET_PDEATHSIG, SIGKILL) && freopen("/dev/null", "w", stdout))
        execl(binary, binary, "serve", "--bind", "127.0.0.1", "--port", port_text, "--data",
              journal, "--log-level", "warn", NULL);
    give_up(binary, "cannot be started");
}

static void make_moves(int table, double *took_ms) {
    usleep(10 * MOVE_PERIOD_US);
    for (int i = 0; i < MOVES_PER_TURN; i++, usleep(MOVE_PERIOD_US))
        took_ms[i] = command_ms(table, i % 2 ? "\"type\":\"lock\",\"on\":false"
                                             : "\"type\":\"lock\",\"on\":true");
}

void readers_measure(const char *binary, const char *journal, GameLink link) {
    gallery = link;
    pid_t server = start_server(binary, journal);
    int table = open_table();
    double without[MOVES], with[MOVES], reading_ms = 0;
    for (int done = 0; done < MOVES; done += MOVES_PER_TURN) {
        make_moves(table, without + done);
        pthread_t thread;
        reading = true;
        reading_ms -= clock_ms(CLOCK_MONOTONIC);
        pthread_create(&thread, NULL, read_galleries, NULL);
        make_moves(table, with + done);
        reading = false;
        pthread_join(thread, NULL);
        reading_ms += clock_ms(CLOCK_MONOTONIC);
    }
    close(table);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    printf("\nAcknowledging a move, without and with %d readers who take %.0f MB/s\n", READERS,
           bytes_read / reading_ms / 1e3);
    for (int percent = 50; percent <= 90; percent += 40) {
        double a = percentile(without, MOVES, percent), b = percentile(with, MOVES, percent);
        printf("%dth percentile: %.2f ms and %.2f ms, ratio %.2f\n", percent, a, b, b / a);
    }
}
