// A thread that works through a queue, so that the event loop never waits. Whatever has queued up
// while it was busy is handed to it as one group.
#pragma once

typedef struct Worker Worker;

typedef struct {
    void **items;
    int count;
} WorkList;

typedef struct {
    void (*run)(void *context, WorkList group);
    void *context;
    void (*wake)(void *context); // called on the worker's thread whenever a group is done
    void *wake_context;
} WorkerPorts;

Worker *worker_start(WorkerPorts ports);

void worker_submit(Worker *worker, void *item);

// The items done since the last call, in order. The caller frees `items`.
WorkList worker_collect(Worker *worker);

// Waits until every item submitted so far is done.
void worker_wait(Worker *worker);

// Every item must have been collected.
void worker_stop(Worker *worker);
