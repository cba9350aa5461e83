// The event loop. Only this file's implementation knows which library it is.
#pragma once

#include <libwebsockets.h>
#include <stdbool.h>

// Under load it polls no more often than this, so that one wake-up serves many sockets.
enum { LOOP_GATHER_MS = 3 };

typedef struct Loop Loop;

typedef struct {
    void *context;
    int tick_ms;
    void (*tick)(void *context);
    void (*woken)(void *context);
    void (*signalled)(void *context); // SIGINT or SIGTERM
    void (*knocked)(void *context);   // a connection waits at the listening socket
    void (*turned)(void *context);
} LoopEvents;

Loop *loop_new(LoopEvents events, int listening_socket);
void loop_set_listening(Loop *loop, bool listening);

// Makes a libwebsockets context run on this loop.
void loop_offer(Loop *loop, struct lws_context_creation_info *info);

void loop_run(Loop *loop);
void loop_stop(Loop *loop);

// Otherwise it ticks only once a second, which lets an idle machine sleep.
void loop_set_busy(Loop *loop, bool busy);

// Trades a few milliseconds of delay for far fewer wake-ups.
void loop_set_crowded(Loop *loop, bool crowded);

// Has `turned` called once, in the next turn of the loop.
void loop_ask_for_turn(Loop *loop);

// Has `woken` called soon. Safe from any thread.
void loop_wake(void *loop);

// Destroys the context too, which needs the loop's help. `context` is its `pcontext`.
void loop_free(Loop *loop, struct lws_context **context);
