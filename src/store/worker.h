// A thread that runs a store, so that the event loop never waits for a disk. Whatever has queued up
// while it was busy is run as one group.
#pragma once

#include "store/store.h"

typedef struct Worker Worker;

// `wake` is called on the worker's thread whenever jobs are done.
Worker *worker_start(Store *store, void (*wake)(void *context), void *context);

void worker_submit(Worker *worker, Job *job);

// The jobs done since the last call, in order, as a list.
Job *worker_collect(Worker *worker);

// Waits until every job submitted so far is done.
void worker_wait(Worker *worker);

// Every job must have been collected.
void worker_stop(Worker *worker);
