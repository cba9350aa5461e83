#include "base/worker.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

struct Worker {
    WorkerPorts ports;
    pthread_t thread;

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    WorkList waiting;
    WorkList done;
    bool busy;
    bool stopping;
};

static void list_add(WorkList *list, void *item) {
    list->items = must_grow(list->items, list->count, sizeof(void *));
    list->items[list->count++] = item;
}

static void *work(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.count || !worker->stopping) {
        if (!worker->waiting.count) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        WorkList group = worker->waiting;
        worker->waiting = (WorkList){0};
        worker->busy = true;
        pthread_mutex_unlock(&worker->lock);

        worker->ports.run(worker->ports.context, group);

        pthread_mutex_lock(&worker->lock);
        for (int i = 0; i < group.count; i++)
            list_add(&worker->done, group.items[i]);
        free(group.items);
        worker->busy = false;
        pthread_cond_broadcast(&worker->changed);
        worker->ports.wake(worker->ports.wake_context);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_start(WorkerPorts ports) {
    Worker *worker = must_alloc(sizeof *worker);
    worker->ports = ports;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return must(pthread_create(&worker->thread, NULL, work, worker) == 0 ? worker : NULL);
}

void worker_submit(Worker *worker, void *item) {
    pthread_mutex_lock(&worker->lock);
    list_add(&worker->waiting, item);
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

WorkList worker_collect(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    WorkList done = worker->done;
    worker->done = (WorkList){0};
    pthread_mutex_unlock(&worker->lock);
    return done;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.count || worker->busy)
        pthread_cond_wait(&worker->changed, &worker->lock);
    pthread_mutex_unlock(&worker->lock);
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}
