#include "base/memory.h"
#include "ink/message.h"
#include "protocol/message.h"
#include "room/view.h"
#include "worst.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CASES_MAX = 128, AUDIENCE_LAP_MS = 400 };

typedef struct {
    char name[64];
    double longest_ms[RUNS]; // of a single call, in each run
} Case;

typedef struct {
    Peer *peer;
    bool closing;
    int browser;
    int n;
    int member;
    int table;
    int seat;
    char host_key[HOST_KEY_DIGITS + 1];
} Person;

static Case cases[CASES_MAX];
static int case_count;

static struct {
    int run;
    Case *current;
    double started_ms;
    int64_t now_ms;
    uint64_t dice;
    Library *library;
    Store *store;
    Hub *hub;
    Job *jobs;
    Task *tasks;
    GameLink link;
    Bytes sent;
    const char *prefix;
    Person people[CROWD_PEOPLE];
} rig;

void rig_set_prefix(const char *prefix) {
    rig.prefix = prefix;
}

void rig_begin(const char *name) {
    char whole[sizeof cases->name];
    snprintf(whole, sizeof whole, "%s%s", rig.prefix ? rig.prefix : "", name);
    rig.current = cases;
    while (*rig.current->name && strcmp(rig.current->name, whole) != 0)
        rig.current++;
    case_count += !*rig.current->name;
    memcpy(rig.current->name, whole, sizeof whole);
}

static bool has_case(const char *command) {
    for (const Case *at = cases; at < cases + case_count; at++) {
        const char *space = strrchr(at->name, ' ');
        if (strcmp(space ? space + 1 : at->name, command) == 0)
            return true;
    }
    return false;
}

void rig_start_timer(void) {
    rig.started_ms = clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

void rig_stop_timer(void) {
    double took_ms = clock_ms(CLOCK_THREAD_CPUTIME_ID) - rig.started_ms;
    if (took_ms > rig.current->longest_ms[rig.run])
        rig.current->longest_ms[rig.run] = took_ms;
}

bool rig_report(void) {
    for (int type = 0; type < SOCKET_COMMAND_COUNT; type++)
        if (!has_case(command_case((CommandType)type).name))
            rig_begin(command_case((CommandType)type).name);
    bool good = true;
    printf("Longest call into the hub, in ms of processor time; median of %d runs\n", RUNS);
    for (Case *at = cases; at < cases + case_count; at++) {
        double ms = percentile(at->longest_ms, RUNS, 50);
        printf("%7.2f  %s%s\n", ms, at->name,
               ms > TARGET_MS ? " (over the target)"
               : ms > 0       ? ""
                              : " (has no case)");
        good &= ms > 0 && ms <= TARGET_MS;
    }
    return good;
}

static int64_t now_ms(void *context) {
    (void)context;
    return rig.now_ms;
}

static int64_t time_s(void *context) {
    (void)context;
    return time(NULL);
}

static void submit(void *context, Job *job) {
    (void)context;
    Job **end = &rig.jobs;
    for (job->next = NULL; *end;)
        end = &(*end)->next;
    *end = job;
}

static void compute(void *context, Task *task) {
    (void)context;
    task->next = rig.tasks;
    rig.tasks = task;
}

static int number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? (int)strtol(found + strlen(key), NULL, 10) : 0;
}

// Copies each message, as the server does for its socket's queue.
static void send_frame(void *context, void *connection, bool binary, const void *data,
                       size_t size) {
    (void)context;
    static const char you[] = "\"you\":{\"member\":", error[] = "{\"type\":\"error\"";
    bytes_clear(&rig.sent);
    bytes_add(&rig.sent, data, size);
    if (binary)
        return;
    if (strncmp(rig.sent.data, error, strlen(error)) == 0)
        give_up(rig.current->name, rig.sent.data);
    const char *found = strstr(rig.sent.data, you);
    if (!found)
        return;
    Person *person = connection;
    person->member = number_after(found, you);
    person->table = number_after(found, "\"table\":");
    person->seat = number_after(found, "\"seat\":");
    const char *key = strstr(found, "\"hostKey\":\"");
    if (key)
        memcpy(person->host_key, strchr(key, ':') + 2, HOST_KEY_DIGITS);
}

static void close_connection(void *context, void *connection, Refusal reason) {
    (void)context;
    if (reason && reason != REFUSE_BANNED)
        give_up(rig.current->name, refusal_code(reason));
    ((Person *)connection)->closing = true;
}

static void take_answer(void *context, void *call, Answer answer) {
    (void)context, (void)call;
    if (answer.refusal)
        give_up(rig.current->name, answer.json ? answer.json : refusal_code(answer.refusal));
    bytes_clear(&rig.sent);
    bytes_add_text(&rig.sent, answer.json ? answer.json : "");
    if (!*rig.link.code && answer.json)
        memcpy(rig.link.code, answer.json + strlen("{\"code\":\""), CODE_LETTERS);
}

void rig_open(const char *journal, int run) {
    memset(&rig, 0, sizeof rig);
    Bytes error = {0};
    rig.run = run;
    rig.now_ms = 1000000;
    rig.library = library_new();
    rig.store = store_open(journal, STORE_TO_WRITE, &error);
    if (!rig.store)
        give_up(journal, error.data);
    rig.hub = hub_new((HubPorts){NULL, now_ms, time_s, submit, send_frame, close_connection,
                                 take_answer, compute},
                      (HubOptions){rig.library, random_seeded(&rig.dice), 1, .rooms_max = 2});
}

void rig_close(void) {
    rig_begin("disconnect");
    for (int who = 0; who < CROWD_PEOPLE; who++)
        rig_disconnect(who);
    rig_settle();
    hub_free(rig.hub);
    rig.store->close(rig.store);
    library_free(rig.library);
    bytes_free(&rig.sent);
}

// The store and the tasks have threads of their own, so only handing their work back is timed.
static void finish_work(void) {
    while (rig.jobs || rig.tasks) {
        Job *job = rig.jobs;
        Task *task = rig.tasks;
        if (job) {
            rig.jobs = job->next;
            job->next = NULL;
            rig.store->run(rig.store, job);
            TIMED(hub_job_done(rig.hub, job));
        } else {
            rig.tasks = task->next;
            task->work(task);
            TIMED(hub_task_done(rig.hub, task));
        }
    }
    for (int who = 0; who < CROWD_PEOPLE; who++)
        if (rig.people[who].closing)
            rig_disconnect(who);
}

void rig_pass(int ms) {
    for (finish_work(); ms > 0; ms -= HUB_TICK_MS) {
        rig.now_ms += HUB_TICK_MS;
        TIMED(hub_tick(rig.hub));
        finish_work();
    }
}

void rig_settle(void) {
    rig_pass(AUDIENCE_LAP_MS);
}

Hub *rig_hub(void) {
    return rig.hub;
}

const Room *rig_room(void) {
    return hub_peek(rig.hub, rig.link.code);
}

const GameLink *rig_link(void) {
    if (!rig_room() || room_phase(rig_room(), 0) != PHASE_OVER)
        return &rig.link;
    TableView view;
    view_of_table(rig_room(), 0, (Reader){"en", 1, ""}, &view);
    memcpy(rig.link.key, view.key, GAME_KEY_DIGITS);
    table_view_free(&view);
    return &rig.link;
}

// Everyone has a language of their own, so that no two share a view.
void rig_connect(int who) {
    Person *person = &rig.people[who];
    TIMED(person->peer = hub_connect(rig.hub, rig.link.code, person));
    char hello[160];
    snprintf(hello, sizeof hello,
             "{\"type\":\"hello\",\"protocol\":2,\"token\":\"%02x%02x%02x%026d\",\"language\":\"%c%"
             "c\",\"wall\":%s}",
             who % 256, person->browser, who / 256, 0, 'a' + who / 26, 'a' + who % 26,
             who >= CROWD_PEOPLE - WALLS_MAX ? "true" : "false");
    TIMED(hub_receive(person->peer, false, hello, strlen(hello)));
}

void rig_disconnect(int who) {
    Person *person = &rig.people[who];
    if (person->peer)
        TIMED(hub_disconnect(person->peer));
    person->peer = NULL;
    person->closing = false;
}

void rig_change_browser(int who) {
    rig_disconnect(who);
    rig.people[who].browser++;
    rig_connect(who);
}

int rig_member(int who) {
    return rig.people[who].member;
}

Seating rig_seating(int who) {
    return (Seating){rig.people[who].table, rig.people[who].seat};
}

const char *rig_host_key(int who) {
    return rig.people[who].host_key;
}

void rig_command(int who, const char *type, const char *fields, ...) {
    char rest[MESSAGE_BYTES_MAX];
    va_list values;
    va_start(values, fields);
    vsnprintf(rest, sizeof rest, fields, values);
    va_end(values);
    for (char *quote = rest; (quote = strchr(quote, '\''));)
        *quote = '"';
    Bytes text = {0};
    bytes_printf(&text, "{\"type\":\"%s\",\"n\":%d,\"step\":%d%s}", type, ++rig.people[who].n,
                 room_step(rig_room(), rig.people[who].table), rest);
    rig_begin(type);
    TIMED(hub_receive(rig.people[who].peer, false, text.data, text.size));
    bytes_free(&text);
    // Serving the audience after each of its own commands would only make the run long.
    rig_pass(who < FIRST_GUEST + 1 ? HUB_TICK_MS * HUB_SLOTS : 0);
}

void rig_draw(int who, const Bytes *log) {
    enum { BATCH_BYTES = 16000 }; // a whole number of the entries that cases.c makes
    for (size_t at = 0; at < log->size; at += BATCH_BYTES) {
        Bytes message = {0};
        size_t size = log->size - at < BATCH_BYTES ? log->size - at : BATCH_BYTES;
        ink_batch_write(&message, &(InkBatch){room_ink_tag(rig_room()), at,
                                              (const uint8_t *)log->data + at, size});
        TIMED(hub_receive(rig.people[who].peer, true, message.data, message.size));
        bytes_free(&message);
    }
}

void rig_request(int who, RoomRequest request) {
    request.token[0] = (uint8_t)who;
    request.token[2] = (uint8_t)(who / 256);
    request.token[1] = (uint8_t)rig.people[who].browser;
    memcpy(request.key, rig_link()->key, sizeof request.key);
    TIMED(hub_request(rig.hub, rig.link.code, &request, NULL));
}
