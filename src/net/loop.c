// On libev. libuv's plug-in costs four more epoll_ctl calls for every writable callback.
#include "net/loop.h"

#include "base/memory.h"

#include <ev.h>
#include <signal.h>
#include <stdlib.h>

#define IDLE_TICK_S 1.0

static const int stop_signals[] = {SIGINT, SIGTERM};

struct Loop {
    struct ev_loop *ev;
    void *native; // libwebsockets wants an array of loops
    LoopEvents events;
    bool busy;
    ev_timer timer;
    ev_async wake;
    ev_io listening;
    ev_idle turn;
    ev_signal signals[COUNT_OF(stop_signals)];
};

static void on_timer(struct ev_loop *ev, ev_timer *timer, int flags) {
    (void)ev, (void)flags;
    const LoopEvents *events = timer->data;
    events->tick(events->context);
}

static void on_wake(struct ev_loop *ev, ev_async *wake, int flags) {
    (void)ev, (void)flags;
    const LoopEvents *events = wake->data;
    events->woken(events->context);
}

static void on_signal(struct ev_loop *ev, ev_signal *signal, int flags) {
    (void)ev, (void)flags;
    const LoopEvents *events = signal->data;
    events->signalled(events->context);
}

static void on_knock(struct ev_loop *ev, ev_io *listening, int flags) {
    (void)ev, (void)flags;
    const LoopEvents *events = listening->data;
    events->knocked(events->context);
}

static void on_turn(struct ev_loop *ev, ev_idle *turn, int flags) {
    (void)flags;
    const LoopEvents *events = turn->data;
    ev_idle_stop(ev, turn);
    events->turned(events->context);
}

void loop_ask_for_turn(Loop *loop) {
    ev_idle_start(loop->ev, &loop->turn);
}

Loop *loop_new(LoopEvents events, int listening_socket) {
    Loop *loop = must_alloc(sizeof *loop);
    loop->native = loop->ev = must(ev_loop_new(EVFLAG_AUTO));
    loop->events = events;
    ev_timer_init(&loop->timer, on_timer, IDLE_TICK_S, IDLE_TICK_S);
    ev_async_init(&loop->wake, on_wake);
    ev_io_init(&loop->listening, on_knock, listening_socket, EV_READ);
    ev_idle_init(&loop->turn, on_turn);
    // At a lower priority it would wait until nothing else happens.
    ev_set_priority(&loop->turn, EV_MAXPRI);
    loop->turn.data = loop->timer.data = loop->wake.data = loop->listening.data = &loop->events;
    ev_timer_start(loop->ev, &loop->timer);
    ev_async_start(loop->ev, &loop->wake);
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        ev_signal_init(&loop->signals[i], on_signal, stop_signals[i]);
        loop->signals[i].data = &loop->events;
        ev_signal_start(loop->ev, &loop->signals[i]);
    }
    return loop;
}

void loop_set_listening(Loop *loop, bool listening) {
    if (listening)
        ev_io_start(loop->ev, &loop->listening);
    else
        ev_io_stop(loop->ev, &loop->listening);
}

void loop_offer(Loop *loop, struct lws_context_creation_info *info) {
    info->options |= LWS_SERVER_OPTION_LIBEV;
    info->foreign_loops = &loop->native;
}

void loop_run(Loop *loop) {
    ev_run(loop->ev, 0);
}

void loop_stop(Loop *loop) {
    ev_break(loop->ev, EVBREAK_ALL);
}

void loop_set_busy(Loop *loop, bool busy) {
    if (loop->busy == busy)
        return;
    loop->busy = busy;
    loop->timer.repeat = busy ? loop->events.tick_ms / 1000.0 : IDLE_TICK_S;
    ev_timer_again(loop->ev, &loop->timer);
}

void loop_set_crowded(Loop *loop, bool crowded) {
    ev_set_io_collect_interval(loop->ev, crowded ? LOOP_GATHER_MS / 1000.0 : 0);
}

void loop_wake(void *which) {
    Loop *loop = which;
    ev_async_send(loop->ev, &loop->wake);
}

void loop_free(Loop *loop, struct lws_context **context) {
    ev_timer_stop(loop->ev, &loop->timer);
    ev_idle_stop(loop->ev, &loop->turn);
    ev_async_stop(loop->ev, &loop->wake);
    loop_set_listening(loop, false);
    for (int i = 0; i < COUNT_OF(stop_signals); i++)
        ev_signal_stop(loop->ev, &loop->signals[i]);
    // On a foreign loop, destroying may take two calls with a turn of the loop between them.
    if (*context)
        lws_context_destroy(*context);
    ev_run(loop->ev, EVRUN_NOWAIT);
    if (*context)
        lws_context_destroy(*context);
    ev_loop_destroy(loop->ev);
    free(loop);
}
