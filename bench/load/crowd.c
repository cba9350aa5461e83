// All tables in one room, with a host at the desk and a wall. They play in step, since the host
// moves them on together.
#include "base/memory.h"
#include "ink/message.h"
#include "load.h"

#include <err.h>
#include <stdlib.h>

static Table *tables;
static int table_count;
static Client desk = {.role = DESK};
static Client wall = {.role = WALL};
static int seated_step; // of the preview that people have moved to their tables for

static size_t ink_on_wall;
static double wall_heard_ms;
static Histogram wall_gaps;

static Client *player(int index) {
    return &tables[index / SEATS].players[index % SEATS];
}

static void await_answer(Client *client) {
    while (!client->person.welcomed || client->person.asked_ms)
        wire_poll(1);
}

static void tell_desk(const char *type, const char *fields) {
    client_ask(&desk, type, fields);
    await_answer(&desk);
}

// Everyone is there, and has said that they are ready.
static bool all_wait_in(Phase phase) {
    for (int i = 0; i < table_count * SEATS; i++) {
        const Person *person = &player(i)->person;
        if (person->phase != phase || person->ready_step != person->step || person->asked_ms)
            return false;
    }
    return true;
}

static void take_seats(void) {
    Person *people = must_alloc((size_t)table_count * SEATS * sizeof(Person));
    for (int i = 0; i < table_count * SEATS; i++)
        people[player(i)->person.table * SEATS + player(i)->person.seat] = player(i)->person;
    for (int i = 0; i < table_count * SEATS; i++) {
        player(i)->person = people[i];
        wire_follow(player(i));
    }
    seated_step = people[0].step;
    free(people);
}

// Moves on, and says whether all may draw in a round that they have not drawn in yet.
static bool prepare(void) {
    int ready = 0;
    for (int i = 0; i < table_count; i++)
        ready += table_prepare(&tables[i]);
    if (all_wait_in(PREVIEW) && player(0)->person.step != seated_step)
        take_seats();
    if (desk.person.may_advance && !desk.person.asked_ms && all_wait_in(desk.person.phase))
        client_ask(&desk, "advance", "");
    return ready == table_count;
}

static void begin_round(double at_ms) {
    for (int i = 0; i < table_count; i++)
        table_begin_round(&tables[i], at_ms);
}

void crowd_gather(Table *all, int count, const char *code, Bytes *json) {
    tables = all;
    table_count = count;
    client_enter(&desk, code);
    await_answer(&desk);
    tell_desk("join", ",\"name\":\"Teacher\"");
    tell_desk("configure", ",\"tables\":true,\"rounds\":8");
    tell_desk("watch", ",\"keepHost\":true");
    client_enter(&wall, code);

    double from_ms = now_ms();
    for (int i = 0; i < count * SEATS; i++)
        client_enter(player(i), code);
    for (int i = 0; i < count * SEATS; i++)
        while (!player(i)->person.n || player(i)->person.asked_ms) {
            wire_poll(1);
            prepare();
        }
    put(json, "join_ms", now_ms() - from_ms);
    tell_desk("start", "");
    while (!prepare())
        wire_poll(1);
    begin_round(now_ms());
}

void crowd_play(double now) {
    for (int i = 0; i < table_count; i++)
        table_draw_and_guess(&tables[i], now);
    double since_ms = now - tables[0].round_ms;
    if (since_ms >= DRAWING_MS && prepare() && since_ms >= ROUND_MS) {
        run.rounds += in_window(now);
        wall_heard_ms = 0;
        begin_round(now);
    }
}

void crowd_receive_ink(Client *client, const uint8_t *data, size_t size) {
    client->person.has_sheets = true;
    if (client->role != WALL || size < 2 || data[1] != INK_TABLE_SEAT)
        return;
    InkChunk chunk;
    for (size_t at = 1, taken; (taken = ink_chunk_read(&chunk, data + at, size - at)); at += taken)
        ink_on_wall += chunk.seat == INK_TABLE_SEAT ? 0 : chunk.size;
    if (wall_heard_ms)
        histogram_add(&wall_gaps, wall_heard_ms, now_ms());
    wall_heard_ms = now_ms();
}

static void check_wall(void) {
    size_t drawn = 0;
    for (int i = 0; i < table_count * SEATS; i++)
        drawn += player(i)->pen.log.size;
    for (double end_ms = now_ms() + 2000; ink_on_wall != drawn; wire_poll(1))
        if (now_ms() > end_ms)
            errx(1, "the wall has %zu of %zu bytes of ink", ink_on_wall, drawn);
}

// As when the access point comes back: the server has not noticed that the old sockets are dead.
void crowd_return(const char *code, Bytes *json) {
    check_wall();
    put(json, "wall_gap_p99_ms", histogram_quantile(&wall_gaps, 0.99));
    run.returning = true;
    for (int i = 0; i < table_count * SEATS; i++)
        wire_ignore(player(i));
    double from_ms = now_ms();
    for (int i = 0; i < table_count * SEATS; i++)
        client_enter(player(i), code);
    for (int i = 0; i < table_count * SEATS; i++)
        while (!player(i)->person.has_sheets)
            wire_poll(1);
    put(json, "return_ms", now_ms() - from_ms);
}
