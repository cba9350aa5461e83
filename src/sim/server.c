// The hub's ports: a clock that we move, and a store that is slow, fails and dies with the process.
#include "sim/sim.h"

#include <string.h>

static int64_t read_clock_ms(void *context) {
    return ((const World *)context)->now_ms;
}

static int64_t read_clock_s(void *context) {
    return read_clock_ms(context) / 1000;
}

static void queue_job(void *context, Job *job) {
    Job **end = &((World *)context)->jobs;
    for (job->next = NULL; *end;)
        end = &(*end)->next;
    *end = job;
}

static void send_frame(void *context, void *connection, bool binary, const void *data,
                       size_t size) {
    Link *link = connection;
    if (((World *)context)->crashing)
        return;
    // Checked as it leaves, so that a frame which is lost on the way counts too.
    Frame *frame = link_queue(&link->down, binary, data, size);
    if (!binary)
        check_sent(link->client, frame->data);
}

static void close_link(void *context, void *connection, Refusal reason) {
    (void)context;
    require(reason != REFUSE_ROOM_DAMAGED && reason != REFUSE_NO_ROOM,
            "an acknowledged move is lost", refusal_code(reason));
    ((Link *)connection)->closing = true;
}

static void take_code(void *context, void *call, Answer answer) {
    (void)context, (void)call;
    world.creating = false;
    if (!answer.refusal)
        memcpy(world.code, glance_at(answer.json, "\"code\":\""), CODE_LETTERS);
}

void server_start(void) {
    HubPorts ports = {&world,     read_clock_ms, read_clock_s, queue_job,
                      send_frame, close_link,    take_code};
    world.crashing = world.creating = false;
    world.hub = hub_new(ports, (HubOptions){.library = world.library,
                                            .random = random_seeded(&world.server_dice),
                                            .clock_rate = 1,
                                            .rooms_max = 2,
                                            .shared = world.seed % 2});
}

static Job *take_job(bool runs) {
    Job *job = world.jobs;
    world.jobs = job->next;
    job->next = NULL;
    if (runs)
        world.store->run(world.store, job);
    if (runs && job->kind == JOB_WRITE)
        witness_write(job);
    return job;
}

void server_step(void) {
    if (!*world.code && !world.creating) {
        world.creating = true;
        hub_create_room(world.hub, NULL);
    }
    for (int slot = 0; slot < HUB_SLOTS; slot++)
        hub_tick(world.hub);
    while (world.jobs && world.step >= world.store_stuck_until) {
        if (strikes(FAULT_SLOW_WRITE, 40)) {
            world.store_stuck_until = world.step + 1 + roll(6);
            return;
        }
        bool fails = strikes(FAULT_FAILED_WRITE, 12);
        Job *job = take_job(!fails || chance(50));
        if (fails)
            job->status = STORE_FAILED;
        hub_job_done(world.hub, job);
    }
}

// Nothing that the hub does on its way out reaches the store or a client.
void server_crash(void) {
    world.crashing = true;
    while (world.jobs && chance(50))
        job_free(take_job(true));
    network_cut();
    hub_free(world.hub);
    while (world.jobs)
        job_free(take_job(false));
}
