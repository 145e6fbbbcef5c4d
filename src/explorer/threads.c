#include "src/explorer/threads.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "model/base/basics.h"

enum { NS_PER_MS = 1000000 };

struct Worker {
    Work *work;
    void *argument;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t finished;
    bool is_done; // under the lock
};

static double ms_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * MS_PER_SECOND + (double)now.tv_nsec / NS_PER_MS;
}

static double steady_ms(void) {
    return ms_on(CLOCK_MONOTONIC);
}

static void *run(void *argument) {
    Worker *worker = argument;
    worker->work(worker->argument);
    pthread_mutex_lock(&worker->lock);
    worker->is_done = true;
    pthread_cond_signal(&worker->finished);
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void worker_free(Worker *worker) {
    pthread_mutex_destroy(&worker->lock);
    pthread_cond_destroy(&worker->finished);
    free(worker);
}

static Worker *start(Work *work, void *argument) {
    Worker *worker = allocate(1, sizeof *worker);
    worker->work = work;
    worker->argument = argument;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->finished, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    const bool has_started = pthread_create(&worker->thread, &attributes, run, worker) == 0;
    pthread_attr_destroy(&attributes);
    if (!has_started) {
        worker_free(worker);
        return NULL;
    }
    return worker;
}

// The system shares the cores out by itself.
static void give_way(void) {
}

// A timed wait counts in the time of day: macOS lets it use no other clock.
static void wait_until(Worker *worker, double until_ms) {
    const double deadline_ms = ms_on(CLOCK_REALTIME) + (until_ms - steady_ms());
    const struct timespec deadline = {(time_t)(deadline_ms / MS_PER_SECOND),
                                      (long)(fmod(deadline_ms, MS_PER_SECOND) * NS_PER_MS)};
    pthread_mutex_lock(&worker->lock);
    while (!worker->is_done &&
           pthread_cond_timedwait(&worker->finished, &worker->lock, &deadline) == 0) {
    }
    pthread_mutex_unlock(&worker->lock);
}

static void join(Worker *worker) {
    pthread_join(worker->thread, NULL);
    worker_free(worker);
}

const Workers THREADS = {steady_ms, start, give_way, wait_until, join};
