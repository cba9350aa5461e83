// Wires libwebsockets, the loop, the hub and the store's thread together.
#include "base/log.h"
#include "base/memory.h"
#include "net/internal.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

enum {
    SWEEP_PERIOD_MS = 1000,
    CROWDED_TABLES = 8,
    GOODBYE_MS = 500,
    REQUEST_TIMEOUT_S = 10,
    REQUEST_HEADER_BYTES_MAX = 16 * 1024, // other applications on a host leave large cookies
    RECEIVE_BUFFER_BYTES = 512,
    SEND_PACKET_BYTES = 64 * 1024,
};

static int64_t clock_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

int64_t server_now_ms(void) {
    return clock_ms(CLOCK_MONOTONIC);
}

static int64_t port_now_ms(void *server) {
    (void)server;
    return server_now_ms();
}

static int64_t port_time_s(void *server) {
    (void)server;
    return time(NULL);
}

static void port_submit(void *server, Job *job) {
    worker_submit(((Server *)server)->store_worker, job);
}

static void port_compute(void *server, Task *task) {
    worker_submit(((Server *)server)->task_worker, task);
}

static void run_jobs(void *store, WorkList group) {
    for (int i = 0; i < group.count; i++)
        ((Job *)group.items[i])->next = i + 1 < group.count ? group.items[i + 1] : NULL;
    ((Store *)store)->run(store, group.items[0]);
}

static void run_tasks(void *unused, WorkList group) {
    (void)unused;
    for (int i = 0; i < group.count; i++)
        ((Task *)group.items[i])->work(group.items[i]);
}

static int accept_connection(struct lws *wsi) {
    Connection *connection = gate_accept(lws_context_user(lws_get_context(wsi)), wsi);
    lws_set_opaque_user_data(wsi, connection);
    return connection ? 0 : -1;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    (void)user;
    Connection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        return accept_connection(wsi);
    case LWS_CALLBACK_HTTP:
    case LWS_CALLBACK_HTTP_BODY:
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
    case LWS_CALLBACK_HTTP_WRITEABLE:
    case LWS_CALLBACK_TIMER:
        return connection ? http_event(connection, reason, in, size) : -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLOSED:
        return connection ? socket_event(connection, reason, in, size) : -1;
    case LWS_CALLBACK_WSI_DESTROY:
        if (connection) {
            lws_set_opaque_user_data(wsi, NULL);
            downloads_release(connection);
            http_release(connection);
            socket_release(connection);
            gate_release(connection);
        }
        return 0;
    default:
        return 0;
    }
}

// Returns whether there were any.
static bool hand_back_work(Server *server) {
    WorkList jobs = worker_collect(server->store_worker);
    for (int i = 0; i < jobs.count; i++)
        hub_job_done(server->hub, jobs.items[i]);
    free(jobs.items);
    WorkList tasks = worker_collect(server->task_worker);
    for (int i = 0; i < tasks.count; i++)
        hub_task_done(server->hub, tasks.items[i]);
    free(tasks.items);
    return jobs.count || tasks.count;
}

static void on_woken(void *context) {
    Server *server = context;
    hand_back_work(server);
    if (hub_is_busy(server->hub))
        loop_set_busy(server->loop, true);
}

static void store_everything(Server *server) {
    do {
        hub_flush(server->hub);
        worker_wait(server->store_worker);
        worker_wait(server->task_worker);
    } while (hand_back_work(server));
}

// By this thread's processor time: a machine that is busy with other things is no reason to refuse.
static void report_load(Server *server, int64_t period_ms) {
    int64_t used_ms = clock_ms(CLOCK_THREAD_CPUTIME_ID);
    hub_report_load(server->hub, (int)(100 * (used_ms - server->used_ms) / period_ms));
    server->used_ms = used_ms;
    loop_set_crowded(server->loop, hub_table_count(server->hub) >= CROWDED_TABLES);
}

static void on_tick(void *context) {
    Server *server = context;
    int64_t now_ms = server_now_ms();
    sockets_close_drained(server);
    downloads_tick(server);
    if (server->stop_by_ms) {
        if (LIST_EMPTY(&server->sockets) || now_ms >= server->stop_by_ms)
            loop_stop(server->loop);
        return;
    }
    listener_tick(&server->listener);
    hub_tick(server->hub);
    if (now_ms - server->swept_ms >= SWEEP_PERIOD_MS) {
        report_load(server, now_ms - server->swept_ms);
        server->swept_ms = now_ms;
        sockets_sweep(server);
    }
    loop_set_busy(server->loop, hub_is_busy(server->hub) || !LIST_EMPTY(&server->sockets) ||
                                    !TAILQ_EMPTY(&server->downloads));
}

// libwebsockets sends no close frames when it is destroyed, so the loop runs a moment longer.
static void on_signalled(void *context) {
    Server *server = context;
    if (server->stop_by_ms)
        return;
    log_info("stopping");
    store_everything(server);
    hub_unload_all(server->hub);
    sockets_close_all(server); // also those in no room yet, whose hello would load one
    server->stop_by_ms = server_now_ms() + GOODBYE_MS;
    loop_set_busy(server->loop, true);
}

static void on_knocked(void *context) {
    Server *server = context;
    listener_accept(&server->listener, server_now_ms());
}

static void on_library_log(int level, const char *line) {
    (void)level;
    log_debug("libwebsockets: %.*s", (int)strcspn(line, "\n"), line);
}

static bool start_library(Server *server) {
    static const struct lws_protocols protocols[] = {
        {.name = "http",
         .callback = on_event,
         .rx_buffer_size = RECEIVE_BUFFER_BYTES,
         .tx_packet_size = SEND_PACKET_BYTES},
        {0},
    };
    // No pings by the library: sockets_sweep counts any message as life, not only a pong.
    static const lws_retry_bo_t no_pings = {0};
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .user = server,
        .pcontext = &server->context,
        .gid = -1,
        .uid = -1,
        .timeout_secs = REQUEST_TIMEOUT_S,
        .timeout_secs_ah_idle = REQUEST_TIMEOUT_S,
        .max_http_header_data = REQUEST_HEADER_BYTES_MAX,
        .retry_and_idle_policy = &no_pings,
    };
    loop_offer(server->loop, &info);
    lws_set_log_level(LLL_ERR | LLL_WARN, on_library_log);
    server->context = lws_create_context(&info);
    server->listener.vhost = server->context ? lws_create_vhost(server->context, &info) : NULL;
    return server->listener.vhost != NULL;
}

Server *server_open(const ServerOptions *options, Bytes *error) {
    Listener listener;
    int cause = listener_open(&listener, options->bind, options->port);
    if (cause) {
        bytes_printf(error, "cannot listen on %s port %d: %s. Choose another with %s.",
                     options->bind ? options->bind : "all interfaces,", options->port,
                     strerror(cause), cause == EADDRINUSE || cause == EACCES ? "--port" : "--bind");
        return NULL;
    }
    // Both come as failed writes instead.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Server *server = must_alloc(sizeof *server);
    server->options = *options;
    TAILQ_INIT(&server->downloads);
    randombytes_buf(server->usage.key, sizeof server->usage.key);
    server->loop = loop_new((LoopEvents){server, HUB_TICK_MS, on_tick, on_woken, on_signalled,
                                         on_knocked, downloads_take_turn},
                            listener.socket);
    server->listener = listener;
    server->listener.loop = server->loop;
    server->hub = hub_new((HubPorts){server, port_now_ms, port_time_s, port_submit, socket_send,
                                     socket_close, http_answer, port_compute},
                          options->hub);
    if (start_library(server))
        return server;
    bytes_add_text(error, "libwebsockets cannot start. Is libwebsockets-evlib-ev installed?");
    server_close(server);
    return NULL;
}

int server_port(const Server *server) {
    return server->listener.port;
}

void server_run(Server *server, Store *store) {
    // Jansson seeds its hash on first use, which must not happen on two threads at once.
    json_object_seed(0);
    server->store_worker = worker_start((WorkerPorts){run_jobs, store, loop_wake, server->loop});
    server->task_worker = worker_start((WorkerPorts){run_tasks, NULL, loop_wake, server->loop});
    log_info("serving on port %d", server_port(server));
    loop_set_listening(server->loop, true);
    loop_set_busy(server->loop, true);
    loop_run(server->loop);
    store_everything(server);
    worker_stop(server->task_worker);
    worker_stop(server->store_worker);
}

void server_close(Server *server) {
    server->stop_by_ms = server_now_ms();
    loop_free(server->loop, &server->context);
    listener_close(&server->listener);
    hub_free(server->hub);
    usage_table_clear(&server->usage);
    free(server);
}
