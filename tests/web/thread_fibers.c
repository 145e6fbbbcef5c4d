// Fibers for a native test: threads, of which only one runs at a time.
#include <pthread.h>
#include <stdlib.h>

#include "model/base/basics.h"
#include "tests/web/fake_browser.h"
#include "ui/web/fiber.h"

struct Fiber {
    Work *work;
    void *argument;
    pthread_t thread;
    bool is_running;
    bool has_ended;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t switched = PTHREAD_COND_INITIALIZER;

static void set_running(Fiber *fiber, bool is_running) {
    pthread_mutex_lock(&lock);
    fiber->is_running = is_running;
    pthread_cond_broadcast(&switched);
    pthread_mutex_unlock(&lock);
}

static void await_running(const Fiber *fiber, bool is_running) {
    pthread_mutex_lock(&lock);
    while (fiber->is_running != is_running) {
        pthread_cond_wait(&switched, &lock);
    }
    pthread_mutex_unlock(&lock);
}

static void *run(void *argument) {
    Fiber *fiber = argument;
    is_pages_thread = true;
    await_running(fiber, true);
    fiber->work(fiber->argument);
    fiber->has_ended = true;
    set_running(fiber, false);
    return NULL;
}

Fiber *fiber_create(Work *work, void *argument) {
    Fiber *fiber = allocate_copy(&(Fiber){.work = work, .argument = argument}, sizeof *fiber);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    if (pthread_create(&fiber->thread, &attributes, run, fiber) != 0) {
        abort();
    }
    pthread_attr_destroy(&attributes);
    return fiber;
}

bool fiber_resume(Fiber *fiber) {
    set_running(fiber, true);
    await_running(fiber, false);
    const bool has_ended = fiber->has_ended;
    if (has_ended) {
        pthread_join(fiber->thread, NULL);
        free(fiber);
    }
    return has_ended;
}

void fiber_pause(Fiber *fiber) {
    set_running(fiber, false);
    await_running(fiber, true);
}
