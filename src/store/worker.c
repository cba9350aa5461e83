#include "store/worker.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    Job *first;
    Job *last;
} Queue;

struct Worker {
    Store *store;
    void (*wake)(void *context);
    void *context;
    pthread_t thread;

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t changed;
    Queue waiting;
    Queue done;
    bool busy;
    bool stopping;
};

static void queue_append(Queue *queue, Queue more) {
    *(queue->last ? &queue->last->next : &queue->first) = more.first;
    queue->last = more.last;
}

static void *work(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.first || !worker->stopping) {
        if (!worker->waiting.first) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        Queue group = worker->waiting;
        worker->waiting = (Queue){0};
        worker->busy = true;
        pthread_mutex_unlock(&worker->lock);

        worker->store->run(worker->store, group.first);

        pthread_mutex_lock(&worker->lock);
        queue_append(&worker->done, group);
        worker->busy = false;
        pthread_cond_broadcast(&worker->changed);
        worker->wake(worker->context);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_start(Store *store, void (*wake)(void *context), void *context) {
    Worker *worker = must_alloc(sizeof *worker);
    *worker = (Worker){.store = store, .wake = wake, .context = context};
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return must(pthread_create(&worker->thread, NULL, work, worker) == 0 ? worker : NULL);
}

void worker_submit(Worker *worker, Job *job) {
    job->next = NULL;
    pthread_mutex_lock(&worker->lock);
    queue_append(&worker->waiting, (Queue){job, job});
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

Job *worker_collect(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    Job *jobs = worker->done.first;
    worker->done = (Queue){0};
    pthread_mutex_unlock(&worker->lock);
    return jobs;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.first || worker->busy)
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
