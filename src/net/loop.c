#include "net/loop.h"

#include "base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <uv.h>

enum { IDLE_TICK_MS = 1000 };

static const int stop_signals[] = {SIGINT, SIGTERM};

struct Loop {
    uv_loop_t uv;
    void *native; // libwebsockets wants an array of loops
    LoopEvents events;
    uv_timer_t timer;
    uv_async_t wake;
    uv_signal_t signals[COUNT_OF(stop_signals)];
};

static void on_timer(uv_timer_t *timer) {
    const LoopEvents *events = timer->data;
    events->tick(events->context);
}

static void on_wake(uv_async_t *wake) {
    const LoopEvents *events = wake->data;
    events->woken(events->context);
}

static void on_signal(uv_signal_t *signal, int number) {
    (void)number;
    const LoopEvents *events = signal->data;
    events->signalled(events->context);
}

Loop *loop_new(LoopEvents events) {
    Loop *loop = must_alloc(sizeof *loop);
    loop->native = must(uv_loop_init(&loop->uv) == 0 ? &loop->uv : NULL);
    loop->events = events;
    uv_timer_init(&loop->uv, &loop->timer);
    uv_async_init(&loop->uv, &loop->wake, on_wake);
    loop->timer.data = loop->wake.data = &loop->events;
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        uv_signal_init(&loop->uv, &loop->signals[i]);
        loop->signals[i].data = &loop->events;
        uv_signal_start(&loop->signals[i], on_signal, stop_signals[i]);
    }
    return loop;
}

void loop_offer(Loop *loop, struct lws_context_creation_info *info) {
    info->options |= LWS_SERVER_OPTION_LIBUV;
    info->foreign_loops = &loop->native;
}

void loop_run(Loop *loop) {
    uv_run(&loop->uv, UV_RUN_DEFAULT);
}

void loop_stop(Loop *loop) {
    uv_stop(&loop->uv);
}

void loop_set_busy(Loop *loop, bool busy) {
    uint64_t period_ms = busy ? (uint64_t)loop->events.tick_ms : IDLE_TICK_MS;
    if (uv_timer_get_repeat(&loop->timer) != period_ms)
        uv_timer_start(&loop->timer, on_timer, period_ms, period_ms);
}

void loop_wake(void *loop) {
    uv_async_send(&((Loop *)loop)->wake);
}

void loop_free(Loop *loop, struct lws_context **context) {
    uv_close((uv_handle_t *)&loop->timer, NULL);
    uv_close((uv_handle_t *)&loop->wake, NULL);
    for (int i = 0; i < COUNT_OF(stop_signals); i++)
        uv_close((uv_handle_t *)&loop->signals[i], NULL);
    // On a foreign loop, destroying takes two calls with the loop drained between them.
    if (*context)
        lws_context_destroy(*context);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    if (*context)
        lws_context_destroy(*context);
    uv_loop_close(&loop->uv);
    free(loop);
}
