// The listening socket. It is ours because libwebsockets' own does not say why it cannot listen,
// and spins when the process is out of file descriptors.
#pragma once

#include "net/loop.h"

typedef struct {
    int socket;
    int port;
    Loop *loop;
    struct lws_vhost *vhost; // which is handed each connection
    bool resting;            // until the next tick
    bool complained;         // and has not caught up since
    int64_t complaint_due_ms;
} Listener;

// `bind` may be NULL for all interfaces, and `port` 0 for any. Returns 0, or an errno.
int listener_open(Listener *listener, const char *bind, int port);
void listener_close(Listener *listener);

// Accepts those who are waiting. Without descriptors for them it rests, and they wait on.
void listener_accept(Listener *listener, int64_t now_ms);

// Ends a rest.
void listener_tick(Listener *listener);
