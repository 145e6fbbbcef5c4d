#include "ui/explorer/app/job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "ui/answers/picture/charts.h"

enum { REDRAW_MS = 80, FRAME_GRACE_MS = 12, KEY_GRACE_MS = 750 };
enum { STACK_BYTES = 4 << 20, FRACTION_STEPS = 10000 };

struct Job {
    JobWork *work;
    void (*release)(void *data);
    void *data;
    Progress progress;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t finished;
    bool threaded;
    int waited_ms; // the longest grace given so far
    bool done;
    atomic_bool cancelled;
    atomic_int fraction;
};

static bool note_progress(void *context, double fraction) {
    Job *job = context;
    atomic_store(&job->fraction,
                 fraction > 0 && fraction <= 1 ? (int)(fraction * FRACTION_STEPS) : 0);
    return !atomic_load(&job->cancelled);
}

static void *run(void *argument) {
    Job *job = argument;
    job->work(job, job->data);
    job_lock(job);
    job->done = true;
    pthread_cond_signal(&job->finished);
    job_unlock(job);
    return NULL;
}

Job *job_start(JobWork *work, const void *data, size_t size, void (*release)(void *data)) {
    Job *job = allocate(1, sizeof *job);
    job->work = work;
    job->release = release;
    job->data = allocate_copy(data, size);
    job->progress = (Progress){note_progress, job};
    pthread_mutex_init(&job->lock, NULL);
    pthread_cond_init(&job->finished, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    job->threaded = pthread_create(&job->thread, &attributes, run, job) == 0;
    pthread_attr_destroy(&attributes);
    if (!job->threaded) {
        run(job);
    }
    return job;
}

void job_stop(Job **job) {
    Job *stopped = *job;
    if (!stopped) {
        return;
    }
    atomic_store(&stopped->cancelled, true);
    if (stopped->threaded) {
        pthread_join(stopped->thread, NULL);
    }
    if (stopped->release) {
        stopped->release(stopped->data);
    }
    pthread_mutex_destroy(&stopped->lock);
    pthread_cond_destroy(&stopped->finished);
    free(stopped->data);
    free(stopped);
    *job = NULL;
}

static void wait_for(Job *job, int ms) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const long nanoseconds = until.tv_nsec + ms * 1000000L;
    until.tv_sec += nanoseconds / 1000000000;
    until.tv_nsec = nanoseconds % 1000000000;
    while (!job->done && pthread_cond_timedwait(&job->finished, &job->lock, &until) == 0) {
    }
}

void *job_result(App *app, Job *job) {
    const int grace_ms = app_is_drawing(app) ? FRAME_GRACE_MS : KEY_GRACE_MS;
    job_lock(job);
    if (job->waited_ms < grace_ms) {
        job->waited_ms = grace_ms;
        wait_for(job, grace_ms);
    }
    const bool done = job->done;
    job_unlock(job);
    if (!done) {
        app_redraw_in(app, REDRAW_MS);
    }
    if (!done && !app_is_drawing(app)) {
        app_warn(app, "That key came before the search had finished.");
    }
    return done ? job->data : NULL;
}

double job_fraction(const Job *job) {
    return (double)atomic_load(&job->fraction) / FRACTION_STEPS;
}

bool task_is_stale(const App *app, Task *task, int64_t key) {
    if (task->job && task->revision == app_revision(app) && task->key == key) {
        return false;
    }
    job_stop(&task->job);
    *task = (Task){NULL, app_revision(app), key};
    return true;
}

void *task_result(App *app, const Task *task, Area area, const char *label) {
    void *result = job_result(app, task->job);
    if (!result) {
        draw_progress(area_line(area, 0), label, job_fraction(task->job));
    }
    return result;
}

const Progress *job_progress(Job *job) {
    return &job->progress;
}

void *job_lock(Job *job) {
    pthread_mutex_lock(&job->lock);
    return job->data;
}

void job_unlock(Job *job) {
    pthread_mutex_unlock(&job->lock);
}
