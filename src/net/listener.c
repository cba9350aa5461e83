#include "net/listener.h"

#include "base/log.h"
#include "net/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    ACCEPTS_AT_ONCE = 64, // then the tables have their turn
    SPARE_FILES = 8,      // for the journal, so that the games go on
    COMPLAINT_PERIOD_MS = 60000,
};

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Endpoint;

static void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

static int listen_at(Listener *listener, Endpoint place) {
    bool is_v6 = place.any.sa_family == AF_INET6;
    socklen_t size = is_v6 ? sizeof place.v6 : sizeof place.v4;
    int fd = socket(place.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return errno;
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, true);
    if (is_v6)
        set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, false);
    if (bind(fd, &place.any, size) || listen(fd, SOMAXCONN) || getsockname(fd, &place.any, &size)) {
        int cause = errno;
        close(fd);
        return cause;
    }
    *listener =
        (Listener){.socket = fd, .port = ntohs(is_v6 ? place.v6.sin6_port : place.v4.sin_port)};
    return 0;
}

int listener_open(Listener *listener, const char *bind, int port) {
    Endpoint v6 = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)port)}};
    Endpoint v4 = {.v4 = {.sin_family = AF_INET, .sin_port = v6.v6.sin6_port}};
    if (address_means_all(bind)) {
        int cause = listen_at(listener, v6);
        return cause == EAFNOSUPPORT ? listen_at(listener, v4) : cause;
    }
    if (inet_pton(AF_INET6, bind, &v6.v6.sin6_addr) == 1)
        return listen_at(listener, v6);
    return inet_pton(AF_INET, bind, &v4.v4.sin_addr) == 1 ? listen_at(listener, v4) : EINVAL;
}

void listener_close(Listener *listener) {
    close(listener->socket);
}

// Like accept, but it leaves the last few descriptors alone. The lowest free one always comes next.
static int accept_sparingly(int listening) {
    struct rlimit limit;
    int next = dup(listening);
    if (next < 0)
        return -1;
    close(next);
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && (rlim_t)next + SPARE_FILES >= limit.rlim_cur) {
        errno = EMFILE;
        return -1;
    }
    return accept4(listening, NULL, NULL, SOCK_CLOEXEC);
}

static void rest(Listener *listener, int cause, int64_t now_ms) {
    listener->resting = true;
    loop_set_listening(listener->loop, false);
    if (now_ms < listener->complaint_due_ms)
        return;
    listener->complaint_due_ms = now_ms + COMPLAINT_PERIOD_MS;
    listener->complained = true;
    log_warn("new connections must wait: %s.%s", strerror(cause),
             cause == EMFILE ? " Raise the limit: ulimit -n, or LimitNOFILE in the service." : "");
}

void listener_accept(Listener *listener, int64_t now_ms) {
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        int fd = accept_sparingly(listener->socket);
        if (fd >= 0) {
            set_option(fd, IPPROTO_TCP, TCP_NODELAY, true);
            lws_adopt_socket_vhost(listener->vhost, fd); // which closes it on failure
        } else if (errno == EAGAIN) {
            if (listener->complained)
                log_info("new connections no longer wait");
            listener->complained = false;
            return;
        } else if (errno != ECONNABORTED && errno != EINTR) {
            rest(listener, errno, now_ms);
            return;
        }
    }
}

void listener_tick(Listener *listener) {
    if (listener->resting)
        loop_set_listening(listener->loop, true);
    listener->resting = false;
}
