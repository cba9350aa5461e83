// The real hub with one room, whose clock, disk and sockets are lines on standard input and output.
// It uses no real time or chance, so the same input gives the same output.
//
//   In                            Out
//   open ID, close ID             closed ID REASON
//   text ID JSON, ink ID HEX      text ID JSON, ink ID HEX
//   disk STATE (a `Disk`)         record JSON     once it is in the journal
//   crash
//   pass MS                       passed, which ends the answer
#include "base/log.h"
#include "base/memory.h"
#include "hub/hub.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { CONNECTIONS_MAX = 4096, SLOW_WRITE_MS = 150 };

typedef enum { DISK_WORKS, DISK_SLOW, DISK_FAILS, DISK_FAILS_AFTER_WRITING } Disk;

typedef struct {
    Peer *peer;
    bool closing;
} Connection;

static struct {
    int64_t now_ms;
    uint64_t dice;
    HubOptions options;
    Hub *hub;
    Store *store;
    Disk disk;
    Job *jobs;
    int64_t printed_seq;
    bool crashing;
    char code[CODE_LETTERS + 1];
    int connection_count;
    Connection connections[CONNECTIONS_MAX];
} world;

static int64_t now_ms(void *context) {
    (void)context;
    return world.now_ms;
}

static int64_t time_s(void *context) {
    return now_ms(context) / 1000;
}

static void submit(void *context, Job *job) {
    (void)context;
    Job **last = &world.jobs;
    while (*last)
        last = &(*last)->next;
    job->next = NULL;
    *last = job;
}

static int id_of(const Connection *connection) {
    return (int)(connection - world.connections);
}

static void send_frame(void *context, void *connection, bool binary, const void *data,
                       size_t size) {
    (void)context;
    if (world.crashing)
        return;
    char *hex = binary ? sodium_bin2hex(must_alloc(2 * size + 1), 2 * size + 1, data, size) : NULL;
    if (hex)
        printf("ink %d %s\n", id_of(connection), hex);
    else
        printf("text %d %.*s\n", id_of(connection), (int)size, (const char *)data);
    free(hex);
}

static void close_connection(void *context, void *connection, Refusal reason) {
    (void)context;
    ((Connection *)connection)->closing = true;
    printf("closed %d %s\n", id_of(connection), reason ? refusal_code(reason) : "");
}

static void learn_code(void *context, void *call, Answer answer) {
    (void)context, (void)call;
    if (answer.refusal || sscanf(answer.json, "{\"code\":\"%6s", world.code) != 1)
        abort();
}

// A write that is tried again stores nothing new, and is not printed again.
static void print_records(const Job *job) {
    for (int i = 0; i < job->history.entry_count; i++) {
        const Entry *entry = &job->history.entries[i];
        if (entry->seq <= world.printed_seq)
            continue;
        world.printed_seq = entry->seq;
        // A restated room is no news, and a deck is not made of records.
        if (entry->replaces)
            continue;
        for (const char *line = entry->records.data; *line; line += strcspn(line, "\n") + 1)
            printf("record %.*s\n", (int)strcspn(line, "\n"), line);
    }
}

static Job *take_job(void) {
    Job *job = world.jobs;
    world.jobs = job->next;
    job->next = NULL;
    return job;
}

static void run_jobs(void) {
    while (world.jobs && (world.disk != DISK_SLOW || world.now_ms % SLOW_WRITE_MS == 0)) {
        Job *job = take_job();
        bool fails = world.disk >= DISK_FAILS && job_writes(job);
        if (!fails || world.disk == DISK_FAILS_AFTER_WRITING) {
            world.store->run(world.store, job);
            if (job->kind == JOB_WRITE && job->status == STORE_OK)
                print_records(job);
        }
        if (fails)
            job->status = STORE_FAILED;
        hub_job_done(world.hub, job);
    }
}

static void release_closed(void) {
    for (int id = 0; id < world.connection_count; id++) {
        Connection *connection = &world.connections[id];
        if (connection->closing && connection->peer) {
            hub_disconnect(connection->peer);
            connection->peer = NULL;
        }
    }
}

static void start(void) {
    HubPorts ports = {NULL, now_ms, time_s, submit, send_frame, close_connection, learn_code, NULL};
    world.hub = hub_new(ports, world.options);
    world.crashing = false;
}

// Nothing that the hub does on its way out reaches the store or a client.
static void crash(void) {
    world.crashing = true;
    while (world.jobs) {
        Job *job = take_job();
        job->status = STORE_FAILED;
        hub_job_done(world.hub, job);
    }
    hub_unload_all(world.hub);
    release_closed();
    hub_free(world.hub);
}

static void pass(int ms) {
    for (; ms > 0; ms -= HUB_TICK_MS) {
        world.now_ms += HUB_TICK_MS;
        hub_tick(world.hub);
        run_jobs();
    }
    release_closed();
    puts("passed");
    fflush(stdout);
}

static void receive_hex(Peer *peer, const char *hex) {
    size_t size = strlen(hex) / 2;
    uint8_t *data = must_alloc(size + 1);
    if (sodium_hex2bin(data, size, hex, 2 * size, NULL, NULL, NULL) != 0)
        abort();
    hub_receive(peer, true, data, size);
    free(data);
}

static void obey_connection(const char *verb, int id, const char *rest) {
    if (id < 0 || id >= CONNECTIONS_MAX)
        abort();
    if (id >= world.connection_count)
        world.connection_count = id + 1;
    Connection *connection = &world.connections[id];
    if (strcmp(verb, "open") == 0)
        connection->peer = hub_connect(world.hub, world.code, connection);
    else if (strcmp(verb, "close") == 0)
        connection->closing = true;
    else if (connection->peer && strcmp(verb, "ink") == 0)
        receive_hex(connection->peer, rest);
    else if (connection->peer)
        hub_receive(connection->peer, false, rest, strlen(rest));
    release_closed();
    run_jobs();
}

static void obey(char *line) {
    line[strcspn(line, "\n")] = '\0';
    const char *verb = strsep(&line, " ");
    int number = line ? (int)strtol(strsep(&line, " "), NULL, 10) : 0;
    if (strcmp(verb, "pass") == 0) {
        pass(number);
    } else if (strcmp(verb, "disk") == 0) {
        world.disk = (Disk)number;
    } else if (strcmp(verb, "crash") == 0) {
        crash();
        start();
    } else {
        obey_connection(verb, number, line ? line : "");
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: piped-hub SEED CLOCK_RATE\n", stderr);
        return 2;
    }
    log_set_level(LOG_LEVEL_ERROR);
    Bytes error = {0};
    Library *library = library_new();
    world.store = must(store_open(":memory:", STORE_TO_WRITE, &error));
    world.dice = strtoull(argv[1], NULL, 10);
    world.options =
        (HubOptions){library, random_seeded(&world.dice), strtod(argv[2], NULL), .rooms_max = 2};
    start();
    hub_create_room(world.hub, NULL);
    run_jobs();

    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0)
        obey(line);
    free(line);
    crash();
    world.store->close(world.store);
    library_free(library);
    return 0;
}
