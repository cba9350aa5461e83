// kritzel-load: one scenario against one server, and one line of JSON about it.
#include "base/memory.h"
#include "load.h"

#include <err.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const char usage[] =
    "Usage: kritzel-load [OPTIONS] kritzel BINARY [MORE FLAGS OF SERVE]\n"
    "       kritzel-load [OPTIONS] ws|socketio RELAY [ARGUMENTS]\n"
    "       kritzel-load [OPTIONS] --port N\n\n"
    "Starts that server on loopback, prints its pid, plays, and fails unless all ink arrives.\n\n"
    "  --port N      play on the Kritzel that already listens there, on loopback\n"
    "  --rooms N     tables of six (200)\n"
    "  --idle N      idle visitors besides, for kritzel (0)\n"
    "  --warm-up S   seconds before the measured window (2)\n"
    "  --seconds S   the measured window (6)\n"
    "  --crowd       the tables share one room, with a desk and a wall; needs a window of 60 s\n"
    "  --protocol N  2 as the client, with patches, or 1 for whole views (2)\n"
    "  --at-once     send 30 messages a second instead of the client's batches\n";

enum {
    VISITORS_PER_ROOM = 200,
    IDLE_PING_MS = 10000,
    ROOMS_AT_ONCE = 25,
    SET_UP_S = 60,
    DRAIN_MS = 5000,
};

Run run = {.protocol = 2};
static int room_count = 200, idle_count, warm_up_s = 2, seconds = 6;
static Table *tables;
static Client *visitors;
static int visitors_in;
static char *room_codes;
static pid_t server;

static _Noreturn void show_usage(void) {
    fputs(usage, stderr);
    exit(2);
}

static int count_option(int least, int most) {
    char *end;
    long value = strtol(optarg, &end, 10);
    if (*end || value < least || value > most)
        errx(2, "%s is not a number from %d to %d", optarg, least, most);
    return (int)value;
}

static char **read_options(int argc, char **argv) {
    static const char *const dialects[] = {"kritzel", "ws", "socketio"};
    static const struct option options[] = {
        {"rooms", 1, NULL, 'r'},   {"idle", 1, NULL, 'i'},     {"warm-up", 1, NULL, 'w'},
        {"seconds", 1, NULL, 's'}, {"at-once", 0, NULL, 'a'},  {"port", 1, NULL, 'p'},
        {"crowd", 0, NULL, 'c'},   {"protocol", 1, NULL, 'v'}, {0}};
    for (int option; (option = getopt_long(argc, argv, "+", options, NULL)) != -1;) {
        if (option == 'r')
            room_count = count_option(1, 3000);
        else if (option == 'i')
            idle_count = count_option(0, 18000);
        else if (option == 'w')
            warm_up_s = count_option(1, 600);
        else if (option == 's')
            seconds = count_option(1, 600);
        else if (option == 'p')
            run.port = count_option(1, 65535);
        else if (option == 'c')
            run.crowd = true;
        else if (option == 'v')
            run.protocol = count_option(1, 2);
        else if (option == 'a')
            run.at_once = true;
        else
            show_usage();
    }
    run.dialect = KRITZEL;
    if (run.port && optind == argc)
        return NULL;
    for (int i = 0; i < COUNT_OF(dialects) && !run.port && optind + 1 < argc; i++)
        if (strcmp(argv[optind], dialects[i]) == 0 && (i == KRITZEL || !idle_count)) {
            run.dialect = (Dialect)i;
            return argv + optind + 1;
        }
    show_usage();
}

static void give_up(int signal) {
    static const char text[] = "kritzel-load: out of time\n";
    _exit(write(STDERR_FILENO, text, sizeof text - 1) < 0 ? signal : 1);
}

static void set_limits(void) {
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    signal(SIGALRM, give_up);
    alarm(SET_UP_S + warm_up_s + seconds);
}

// As the client does after ten silent seconds; here in turns, so that the cost is even.
static void ping_idle_visitors(double now) {
    static double from_ms;
    static int turn;
    if (!idle_count || visitors_in < idle_count)
        return;
    from_ms = from_ms ? from_ms : now;
    int due = (int)((now - from_ms) * idle_count / IDLE_PING_MS);
    while (turn < due)
        wire_printf(&visitors[turn++ % idle_count], "{\"type\":\"ping\"}");
}

// Several requests at a time, because each waits for the disk.
static char *make_rooms(int count) {
    char *codes = must_alloc((size_t)(count + 1) * CODE_SIZE);
    int fds[ROOMS_AT_ONCE] = {0};
    for (int i = 0; i < count && run.dialect != KRITZEL; i++)
        snprintf(codes + (size_t)i * CODE_SIZE, CODE_SIZE, "%d", i);
    for (int i = 0; i < count + ROOMS_AT_ONCE && run.dialect == KRITZEL; i++) {
        if (i >= ROOMS_AT_ONCE)
            wire_read_code(fds[i % ROOMS_AT_ONCE], codes + (size_t)(i - ROOMS_AT_ONCE) * CODE_SIZE);
        if (i < count)
            fds[i % ROOMS_AT_ONCE] = wire_request("POST", "/api/rooms", "Content-Length: 0\r\n");
    }
    return codes;
}

static void make_rooms_and_seat_visitors(void) {
    // The players' rooms too, because a server that is busy with arrivals refuses new ones.
    room_codes = make_rooms(run.crowd ? 1 : room_count);
    visitors = must_alloc((size_t)(idle_count + 1) * sizeof *visitors);
    char *codes = make_rooms((idle_count + VISITORS_PER_ROOM - 1) / VISITORS_PER_ROOM);
    for (; visitors_in < idle_count; visitors_in++) {
        visitors[visitors_in].role = IDLE_VISITOR;
        client_enter(&visitors[visitors_in],
                     codes + (size_t)(visitors_in / VISITORS_PER_ROOM) * CODE_SIZE);
        wire_poll(0);
    }
    for (int i = 0; i < idle_count; i++)
        while (!visitors[i].person.welcomed)
            wire_poll(1);
    free(codes);
}

static void seat_players(Bytes *json) {
    tables = must_alloc((size_t)room_count * sizeof *tables);
    for (int i = 0; i < room_count * SEATS; i++)
        tables[i / SEATS].players[i % SEATS] =
            (Client){.table = &tables[i / SEATS], .seat = i % SEATS, .pen.seed = (uint64_t)i + 1};
    if (run.crowd) {
        crowd_gather(tables, room_count, room_codes, json);
        return;
    }
    for (int i = 0; i < room_count * SEATS; i++) {
        client_enter(&tables[i / SEATS].players[i % SEATS],
                     room_codes + (size_t)(i / SEATS) * CODE_SIZE);
        wire_poll(0);
    }
    for (int ready = 0; ready < room_count; wire_poll(1)) {
        ready = 0;
        for (int i = 0; i < room_count; i++)
            ready += table_prepare(&tables[i]);
        ping_idle_visitors(now_ms());
    }
}

static void play_until(double end_ms) {
    const double look_every_ms = 0.5;
    double looked_ms = 0;
    for (double now; (now = now_ms()) < end_ms; wire_poll(1)) {
        if (now < looked_ms + look_every_ms)
            continue;
        looked_ms = now;
        if (run.crowd)
            crowd_play(now);
        for (int i = 0; i < room_count && !run.crowd; i++)
            table_play(&tables[i], now);
        ping_idle_visitors(now);
    }
}

// The tables are spread evenly over a round, and first send what they would have drawn by then. So
// any window holds a round's true mix of ink and moves.
static void warm_up(void) {
    double start_ms = now_ms();
    run.from_ms = start_ms + warm_up_s * 1e3;
    run.to_ms = run.from_ms + seconds * 1e3;
    for (int i = 0; i < room_count && !run.crowd; i++)
        table_begin_round(&tables[i], start_ms - (i + 0.5) * ROUND_MS / room_count);
    play_until(run.from_ms);
}

static bool is_settled(const Table *table) {
    for (int seat = 0; seat < SEATS; seat++)
        if (table->players[seat].person.asked_ms)
            return false;
    return pen_all_arrived(table);
}

// Play goes on for a moment, so that the window's last points wait and travel like the others.
static void drain(void) {
    play_until(run.to_ms + 200);
    for (int i = 0; i < room_count * SEATS; i++)
        pen_flush(&tables[i / SEATS].players[i % SEATS]);
    double end_ms = now_ms() + DRAIN_MS;
    for (int i = 0; i < room_count; i++)
        for (; !is_settled(&tables[i]); wire_poll(1))
            if (now_ms() > end_ms)
                errx(1, "ink or a move was lost in room %d", i);
}

static double resident_bytes(void) {
    return proc_value(server, "status", "VmRSS:") * 1024;
}

void put(Bytes *json, const char *key, double value) {
    bytes_printf(json, "%c\"%s\":%.7g", json->size ? ',' : '{', key, value);
}

static void measure_traffic(Bytes *json) {
    run.bytes_up = run.bytes_down = run.bytes_to_wall = run.messages_up = run.messages_down = 0;
    fprintf(stderr, "measuring for %d s\n", seconds);
    double from_ms = now_ms();
    play_until(run.to_ms);
    double room_seconds = room_count * (now_ms() - from_ms) / 1e3;
    put(json, "messages_up_per_room_s", (double)run.messages_up / room_seconds);
    put(json, "messages_down_per_room_s", (double)run.messages_down / room_seconds);
    put(json, "bytes_up_per_room_s", (double)run.bytes_up / room_seconds);
    put(json, "bytes_down_per_room_s", (double)run.bytes_down / room_seconds);
    if (run.crowd)
        put(json, "bytes_to_wall_s", (double)run.bytes_to_wall * room_count / room_seconds);
}

static void measure_window(Bytes *json) {
    double from_ms = now_ms();
    double server_ms = cpu_ms(server);
    double own_ms = cpu_ms(getpid());
    double machine_ms = machine_cpu_ms();
    double written = proc_value(server, "io", "\nwrite_bytes:");
    measure_traffic(json);
    double window_ms = now_ms() - from_ms;
    double cores = (cpu_ms(server) - server_ms) / window_ms;
    double own_cores = (cpu_ms(getpid()) - own_ms) / window_ms;
    double room_seconds = room_count * window_ms / 1e3;
    put(json, "cores", cores);
    put(json, "load_tool_cores", own_cores);
    put(json, "other_cores", (machine_cpu_ms() - machine_ms) / window_ms - cores - own_cores);
    put(json, "cpu_us_per_room_s", cores * 1e6 / room_count);
    put(json, "disk_bytes_per_room_s",
        (proc_value(server, "io", "\nwrite_bytes:") - written) / room_seconds);
}

static void put_deliveries(Bytes *json) {
    put(json, "points_per_room_s", (double)run.ink.count / (SEATS - 1.0) / room_count / seconds);
    put(json, "ink_p50_ms", histogram_quantile(&run.ink, 0.5));
    put(json, "ink_p99_ms", histogram_quantile(&run.ink, 0.99));
    put(json, "rounds", (double)run.rounds);
    put(json, "moves", (double)run.ack.count);
    if (run.ack.count) {
        put(json, "ack_p50_ms", histogram_quantile(&run.ack, 0.5));
        put(json, "ack_p99_ms", histogram_quantile(&run.ack, 0.99));
    }
}

// The journal's size, scaled from the points that were drawn to those of one whole round.
static double per_round(double bytes) {
    double points = 0;
    for (int i = 0; i < room_count; i++)
        for (int seat = 0; seat < SEATS; seat++)
            points += tables[i].players[seat].pen.sample_count;
    return bytes / points * SEATS * POINTS_PER_SECOND * (DRAWING_MS / 1e3);
}

static void measure_own_server(char **command, Bytes *json) {
    server = server_start(command);
    fprintf(stderr, "server pid %d, port %d\n", server, run.port);
    double empty = resident_bytes();
    make_rooms_and_seat_visitors();
    double with_visitors = resident_bytes();
    if (idle_count)
        put(json, "bytes_per_idle_connection", (with_visitors - empty) / idle_count);
    seat_players(json);
    warm_up();
    measure_window(json);
    drain();
    if (run.crowd)
        crowd_return(room_codes, json);
    put(json, "resident_bytes", resident_bytes());
    put(json, "bytes_per_room", (resident_bytes() - with_visitors) / room_count);
    put(json, "journal_bytes_per_round", per_round(server_stop()));
}

static void measure_running_server(Bytes *json) {
    make_rooms_and_seat_visitors();
    seat_players(json);
    warm_up();
    measure_traffic(json);
    drain();
}

int main(int argc, char **argv) {
    char **command = read_options(argc, argv);
    set_limits();
    Bytes json = {0};
    put(&json, "rooms", room_count);
    if (command)
        measure_own_server(command, &json);
    else
        measure_running_server(&json);
    put_deliveries(&json);
    printf("%s}\n", json.data);
    bytes_free(&json);
    return 0;
}
