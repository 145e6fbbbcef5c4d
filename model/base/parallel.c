#include "model/base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "model/base/basics.h"

typedef struct {
    ParallelWork *work;
    void *context;
    const Progress *progress;
    int count;
    atomic_int next;
    atomic_int finished;
    atomic_bool cancelled;
} Queue;

typedef struct {
    Queue *queue;
    int index;
    pthread_t thread;
} Worker;

static int core_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 2;
#endif
}

static void *drain(void *argument) {
    const Worker *worker = argument;
    Queue *queue = worker->queue;
    while (!atomic_load(&queue->cancelled)) {
        const int piece = atomic_fetch_add(&queue->next, 1);
        if (piece >= queue->count) {
            break;
        }
        queue->work(queue->context, piece, worker->index);
        const int finished = atomic_fetch_add(&queue->finished, 1) + 1;
        if (!progress_report(queue->progress, (double)finished / queue->count)) {
            atomic_store(&queue->cancelled, true);
        }
    }
    return NULL;
}

bool parallel_for(int count, int threads, ParallelWork *work, void *context,
                  const Progress *progress) {
    Queue queue = {.work = work, .context = context, .progress = progress, .count = count};
    Worker workers[PARALLEL_MAX_THREADS] = {{.queue = &queue}};
    threads = clamp_int(threads > 0 ? threads : core_count(), 1, min_int(count, COUNT_OF(workers)));
    // If a thread cannot start, those that did (at least the caller's) do its share.
    int started = 1;
    for (; started < threads; started++) {
        workers[started] = (Worker){.queue = &queue, .index = started};
        if (pthread_create(&workers[started].thread, NULL, drain, &workers[started]) != 0) {
            break;
        }
    }
    drain(&workers[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    return !atomic_load(&queue.cancelled);
}
