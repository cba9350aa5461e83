// The hub's ports: a clock that we move, and a store that is slow or fails, and late tasks.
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
    if (binary) {
        link_queue(&link->down, true, data, size);
        return;
    }
    // Checked as it leaves, so that a frame which is lost on the way counts too.
    const char *text = patches_follow(link, data);
    check_sent(link, link_queue(&link->down, false, text, strlen(text))->data);
}

static void close_link(void *context, void *connection, Refusal reason) {
    (void)context;
    require(reason != REFUSE_ROOM_DAMAGED && reason != REFUSE_NO_ROOM,
            "an acknowledged move is lost", refusal_code(reason));
    ((Link *)connection)->closing = true;
}

static void queue_task(void *context, Task *task) {
    Task **end = &((World *)context)->tasks;
    for (task->next = NULL; *end;)
        end = &(*end)->next;
    *end = task;
}

void server_start(void) {
    HubPorts ports = {&world,     read_clock_ms, read_clock_s,         queue_job,
                      send_frame, close_link,    requests_take_answer, queue_task};
    world.crashing = false;
    world.hub = hub_new(ports, (HubOptions){.library = world.library,
                                            .random = random_seeded(&world.server_dice),
                                            .clock_rate = 1,
                                            .rooms_max = GROUPS_MAX + 1,
                                            .keep_days = world.keep_days,
                                            .shared = world.seed % 2});
}

// A job can have happened and still be reported as failed.
static void finish_job(bool runs, bool fails) {
    Job *job = world.jobs;
    world.jobs = job->next;
    job->next = NULL;
    if (runs)
        world.store->run(world.store, job);
    if (runs && job->kind == JOB_WRITE)
        witness_write(job);
    if (fails)
        job->status = STORE_FAILED;
    hub_job_done(world.hub, job);
}

static void finish_task(void) {
    Task *task = world.tasks;
    world.tasks = task->next;
    task->work(task);
    hub_task_done(world.hub, task);
}

// Each of these two returns whether it has moved anything on.
static bool run_store(void) {
    if (!world.jobs || world.step < world.store_stuck_until)
        return false;
    if (fault_strikes(FAULT_SLOW_WRITE, 40)) {
        world.store_stuck_until = world.step + 1 + roll(6);
        return false;
    }
    bool fails = fault_strikes(FAULT_FAILED_WRITE, 12);
    finish_job(!fails || chance(50), fails);
    return true;
}

static bool run_tasks(void) {
    if (!world.tasks || world.step < world.tasks_stuck_until)
        return false;
    if (fault_strikes(FAULT_LATE_TASK, 150)) {
        world.tasks_stuck_until = world.step + 1 + roll(10);
        return false;
    }
    finish_task();
    return true;
}

void server_step(void) {
    for (EACH_GROUP(group))
        if (!*group->code && !group->creating && !group->expired)
            requests_create_room(group);
    for (int slot = 0; slot < HUB_SLOTS; slot++)
        hub_tick(world.hub);
    while (run_store() || run_tasks())
        ;
}

// Nothing that the hub does on its way out reaches the store or a client.
void server_crash(void) {
    world.crashing = true;
    while (world.jobs && chance(50))
        finish_job(true, true);
    network_cut();
    while (world.jobs || world.tasks) {
        if (world.jobs)
            finish_job(false, true);
        else
            finish_task();
    }
    hub_free(world.hub);
}
