// The hub's surroundings: clock, store, sockets and deck.
#include "stage.h"

#include "base/log.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

Stage stage;

static struct {
    int64_t now_ms;
    Store *store;
    Job *jobs;
    Library library;
    Bytes journal;
    char code[CODE_LETTERS + 1];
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

static void receive_ink(Client *client, const uint8_t *data, size_t size) {
    static const char key[] = "\"inkTag\":";
    if (data[0] != strtol(strstr(client->view.data, key) + strlen(key), NULL, 10))
        return;
    InkChunk chunk;
    Bytes *sheets = client->ink;
    for (size_t at = 1, used; at < size; at += used) {
        used = ink_chunk_read(&chunk, data + at, size - at);
        assert_true(used);
        if (chunk.seat == INK_TABLE_SEAT) {
            sheets = client->overview_ink[*chunk.data];
            continue;
        }
        if (chunk.replaces)
            bytes_clear(&sheets[chunk.seat]);
        bytes_add(&sheets[chunk.seat], chunk.data, chunk.size);
    }
}

static bool begins(const void *data, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(data, start, strlen(start)) == 0;
}

static void receive(void *context, void *connection, bool binary, const void *data, size_t size) {
    (void)context;
    Client *client = connection;
    if (client->awaits_pong && begins(data, size, "{\"type\":\"pong\"")) {
        client->awaits_pong = false;
        return;
    }
    bytes_add(&client->heard, data, size);
    if (binary) {
        receive_ink(client, data, size);
    } else if (begins(data, size, "{\"type\":\"view\"")) {
        bytes_clear(&client->view);
        bytes_add(&client->view, data, size);
        json_decref(client->parsed);
        client->parsed = NULL;
    } else if (begins(data, size, "{\"type\":\"error\"")) {
        bytes_add(&client->error, data, size);
    }
}

static void close_connection(void *context, void *connection, Refusal reason) {
    (void)context;
    Client *client = connection;
    client->closed = true;
    client->closed_for = reason;
}

static void learn_code(void *context, void *call, Answer answer) {
    (void)context;
    stage.answer = answer.refusal;
    bytes_clear(&stage.answer_text);
    bytes_add_text(&stage.answer_text, answer.json ? answer.json : "");
    for (char part[4096]; answer.rope && answer.rope->size;)
        bytes_add(&stage.answer_text, part, rope_read(answer.rope, part, sizeof part));
    if (!answer.refusal && !call)
        EQ(sscanf(answer.json, "{\"code\":\"%6s", world.code), 1);
}

static void run_jobs(void) {
    while (world.jobs && !stage.store_waits) {
        Job *job = world.jobs;
        world.jobs = job->next;
        job->next = NULL;
        bool fails =
            stage.store_fails || (job->kind == JOB_WRITE && --stage.writes_until_failure == 0);
        if (!fails || stage.fails_after_commit)
            world.store->run(world.store, job);
        if (fails)
            job->status = STORE_FAILED;
        hub_job_done(stage.hub, job);
    }
}

static void settle(void) {
    run_jobs();
    for (int who = 0; who < CLIENTS_MAX; who++)
        if (stage.clients[who].closed && stage.clients[who].peer) {
            hub_disconnect(stage.clients[who].peer);
            stage.clients[who].peer = NULL;
            run_jobs();
        }
}

void stage_wait(int64_t ms) {
    world.now_ms += ms;
}

void pass(int64_t ms) {
    stage_wait(ms);
    for (int slot = 0; slot < HUB_SLOTS; slot++) {
        hub_tick(stage.hub);
        settle();
    }
}

void stage_request(const RoomRequest *request) {
    hub_request(stage.hub, world.code, request, &stage);
}

const Room *stage_room(void) {
    return hub_peek(stage.hub, world.code);
}

const char *stage_journal(void) {
    Job *job = job_new(JOB_EXPORT, world.code);
    world.store->run(world.store, job);
    bytes_clear(&world.journal);
    for (int i = 0; i < job->history.entry_count; i++)
        bytes_add_text(&world.journal, job->history.entries[i].records.data);
    job_free(job);
    return world.journal.data;
}

void dial(int who) {
    Client *client = &stage.clients[who];
    assert_null(client->peer);
    client->closed = false;
    client->peer = hub_connect(stage.hub, world.code, client);
    settle();
}

void drop(int who) {
    stage.clients[who].closed = true;
    settle();
}

void reload(void) {
    bool connected[CLIENTS_MAX];
    for (int who = 0; who < CLIENTS_MAX; who++)
        connected[who] = stage.clients[who].peer;
    hub_flush(stage.hub);
    settle();
    hub_unload_all(stage.hub);
    settle();
    for (int who = 0; who < CLIENTS_MAX; who++)
        if (connected[who])
            arrive(who);
}

static size_t bytes_heard(void) {
    size_t size = 0;
    for (int who = 0; who < CLIENTS_MAX; who++)
        size += stage.clients[who].heard.size;
    return size;
}

const char *send_frame(int who, bool binary, const void *data, size_t size) {
    static char code[40];
    Client *client = &stage.clients[who];
    assert_non_null(client->peer);
    size_t before = bytes_heard();
    bytes_clear(&client->error);
    hub_receive(client->peer, binary, data, size);
    // As the real client, it asks whether the ink was taken, which would otherwise wait for a tick.
    if (binary && !client->closed) {
        client->awaits_pong = true;
        hub_receive(client->peer, false, "{\"type\":\"ping\"}", strlen("{\"type\":\"ping\"}"));
    }
    settle();
    if (!client->error.size)
        return "ok";
    EQ(bytes_heard() - before, client->error.size);
    EQ(sscanf(client->error.data, "{\"type\":\"error\",\"code\":\"%39[a-z_]", code), 1);
    return code;
}

// A term such as "2.5.1.7" names its level, card, face and number.
static Deck *make_deck(int cards_per_level) {
    Bytes csv = {0};
    bytes_add_text(&csv, "card,level,1,2,3,4,5,6,7\n");
    for (int level = 1; level <= LEVEL_COUNT; level++)
        for (int face = 0; face < cards_per_level * FACES_PER_CARD; face++) {
            bytes_printf(&csv, "c%d-%d,%d", level, face / 2, level);
            for (int number = 1; number <= TERMS_PER_FACE; number++)
                bytes_printf(&csv, ",%d.%d.%d.%d", level, face / 2, face % 2, number);
            bytes_add_byte(&csv, '\n');
        }
    DeckError error;
    Deck *deck = deck_read(csv.data, csv.size, &error);
    assert_non_null(deck);
    bytes_free(&csv);
    return deck;
}

void stage_with_deck(int players, int cards_per_level) {
    stage_close(NULL);
    log_set_level(LOG_LEVEL_ERROR);
    Bytes error = {0};
    world.store = store_open(":memory:", STORE_TO_WRITE, &error);
    assert_non_null(world.store);
    world.now_ms = 1000000;
    stage.library = &world.library;
    world.library.built_in = stock_new("");
    stock_add(world.library.built_in, "en", make_deck(cards_per_level));
    stage.hub = hub_new(
        (HubPorts){NULL, now_ms, time_s, submit, receive, close_connection, learn_code, NULL},
        (HubOptions){&world.library, random_seeded(&stage.seed), 1, .rooms_max = 2});
    hub_create_room(stage.hub, NULL);
    settle();
    for (int who = 0; who < CLIENTS_MAX; who++)
        stage.clients[who].token = who;
    for (int who = 0; who < players; who++)
        join(who);
}

int stage_close(void **state) {
    (void)state;
    if (!stage.hub)
        return 0;
    stage.store_waits = stage.store_fails = false;
    settle();
    hub_unload_all(stage.hub);
    settle();
    hub_free(stage.hub);
    world.store->close(world.store);
    stock_release(world.library.built_in);
    world.library.for_bots = NULL;
    for (Client *client = stage.clients; client < stage.clients + CLIENTS_MAX; client++) {
        bytes_free(&client->heard);
        bytes_free(&client->view);
        bytes_free(&client->error);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            bytes_free(&client->ink[seat]);
            for (int table = 0; table < STAGE_TABLES_MAX; table++)
                bytes_free(&client->overview_ink[table][seat]);
        }
        json_decref(client->parsed);
    }
    bytes_free(&stage.answer_text);
    stage = (Stage){0};
    return 0;
}
