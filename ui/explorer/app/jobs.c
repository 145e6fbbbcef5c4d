#include "ui/explorer/app/jobs.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { STACK_BYTES = 4 << 20 };

struct Job {
    Job *earlier;
    Reply seen; // what the frames see; only their thread touches it
    int64_t now;
    uint64_t asked_in; // the frame
    double started;
    bool has_thread;
    atomic_bool is_dropped;
    _Atomic double fraction;

    // The worker's.
    Request request;
    Progress progress;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t finished;
    Reply news; // under the lock: a result that the frames have not taken yet
};

// The clock that a timed wait counts in everywhere.
static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool note_progress(void *context, double fraction) {
    Job *job = context;
    atomic_store(&job->fraction, fraction);
    return !atomic_load(&job->is_dropped);
}

static void post(Job *job, Reply news) {
    pthread_mutex_lock(&job->lock);
    reply_free(&job->news);
    job->news = news;
    job->news.seconds = seconds_now() - job->started;
    pthread_cond_signal(&job->finished);
    pthread_mutex_unlock(&job->lock);
}

static void post_so_far(const Progress *progress, const void *so_far) {
    Job *job = progress->context;
    const Answer *answer = job->request.answer;
    void *copy = allocate_copy(so_far, answer->result_size);
    if (answer->deepen) {
        answer->deepen(copy);
    }
    post(job, (Reply){.request = job->request, .result = copy});
}

static void *run(void *argument) {
    Job *job = argument;
    post(job, reply_to(&job->request));
    return NULL;
}

static void *copy_of(const void *source, size_t size) {
    return source ? allocate_copy(source, size) : NULL;
}

static Job *start(const Request *request) {
    Job *job = allocate(1, sizeof *job);
    job->request = *request;
    job->request.scenario = copy_of(request->scenario, sizeof(Scenario));
    job->request.options = copy_of(request->options, request->answer->options_size);
    job->request.input.start = copy_of(request->input.start, request->input.length);
    job->request.progress = &job->progress;
    job->request.show = post_so_far;
    job->progress = (Progress){note_progress, job};
    job->seen.request = job->request;
    job->now = request->now;
    job->started = seconds_now();
    pthread_mutex_init(&job->lock, NULL);
    pthread_cond_init(&job->finished, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    job->has_thread =
        request->answer->is_slow && pthread_create(&job->thread, &attributes, run, job) == 0;
    pthread_attr_destroy(&attributes);
    if (!job->has_thread) {
        run(job);
    }
    return job;
}

static void take_news(Job *job, double grace_ms) {
    const double deadline = job->started + grace_ms / 1e3;
    const struct timespec until = {(time_t)deadline, (long)(fmod(deadline, 1) * 1e9)};
    pthread_mutex_lock(&job->lock);
    while (job->news.state == REPLY_WORKING &&
           pthread_cond_timedwait(&job->finished, &job->lock, &until) == 0) {
    }
    if (job->news.result) {
        reply_free(&job->seen);
        job->seen = job->news;
        job->news.result = NULL;
    }
    pthread_mutex_unlock(&job->lock);
    if (job->seen.state == REPLY_WORKING) {
        job->seen.fraction = atomic_load(&job->fraction);
        job->seen.seconds = seconds_now() - job->started;
    }
}

static bool same_scenario(const Scenario *a, const Scenario *b) {
    return a && b ? scenario_is_same(a, b) : a == b;
}

static bool same_inputs(const Request *a, const Request *b) {
    bool same =
        a->answer == b->answer && a->options_given == b->options_given &&
        set_equal(a->settings_given, b->settings_given) && a->input.length == b->input.length &&
        (a->input.length == 0 || memcmp(a->input.start, b->input.start, a->input.length) == 0) &&
        same_scenario(a->scenario, b->scenario);
    for (int i = 0; same && i < a->answer->options.count; i++) {
        same = field_equal(&a->answer->options.rows[i], a->options, b->options);
    }
    return same;
}

// A result that follows the clock stands for its minute, or longer if that would keep a core busy.
static bool is_outdated(const Job *job, int64_t now) {
    enum { REST_PER_WORK = 50 };
    return job->request.answer->follows_clock && job->seen.state != REPLY_WORKING &&
           now / MS_PER_MINUTE != job->now / MS_PER_MINUTE &&
           fabs((double)(now - job->now)) > job->seen.seconds * MS_PER_SECOND * REST_PER_WORK;
}

const Reply *jobs_ask(Jobs *jobs, const Request *request, int grace_ms) {
    Job **link = &jobs->latest;
    while (*link &&
           (atomic_load(&(*link)->is_dropped) || !same_inputs(&(*link)->request, request) ||
            is_outdated(*link, request->now))) {
        link = &(*link)->earlier;
    }
    Job *job = *link ? *link : start(request);
    // A frame keeps the result that it saw first, since it may still point into it.
    const bool is_first_look = !*link || job->asked_in != jobs->frame || !job->seen.result;
    *link = job->earlier;
    job->earlier = jobs->latest;
    jobs->latest = job;
    job->asked_in = jobs->frame;
    if (is_first_look) {
        const double asked = seconds_now();
        take_news(job, fmax(0, grace_ms - jobs->waited_ms));
        jobs->waited_ms += (seconds_now() - asked) * 1e3;
    }
    job->seen.request.now = request->now;
    return &job->seen;
}

static bool is_same_save(const Scenario *a, const Scenario *b) {
    return a && b && strcmp(a->seed, b->seed) == 0 && a->origin.saved_at == b->origin.saved_at;
}

const Reply *jobs_last_done(Jobs *jobs, const Request *request) {
    for (Job *job = jobs->latest; job; job = job->earlier) {
        if (job->request.answer == request->answer && job->seen.state == REPLY_DONE &&
            !atomic_load(&job->is_dropped) &&
            is_same_save(job->request.scenario, request->scenario)) {
            job->asked_in = jobs->frame;
            return &job->seen;
        }
    }
    return NULL;
}

static void discard(Job **link) {
    Job *job = *link;
    *link = job->earlier;
    atomic_store(&job->is_dropped, true);
    if (job->has_thread) {
        pthread_join(job->thread, NULL);
    }
    reply_free(&job->seen);
    reply_free(&job->news);
    pthread_mutex_destroy(&job->lock);
    pthread_cond_destroy(&job->finished);
    free((void *)job->request.scenario);
    free((void *)job->request.options);
    free((void *)job->request.input.start);
    free(job);
}

void jobs_end_frame(Jobs *jobs) {
    int slow_room = JOBS_KEPT;
    int quick_room = QUICK_JOBS_KEPT;
    Job **link = &jobs->latest;
    while (*link) {
        Job *job = *link;
        if (job->asked_in == jobs->frame) {
            link = &job->earlier;
            continue;
        }
        take_news(job, 0);
        int *room = job->request.answer->is_slow ? &slow_room : &quick_room;
        if (job->seen.state == REPLY_WORKING) {
            atomic_store(&job->is_dropped, true);
            link = &job->earlier;
        } else if (atomic_load(&job->is_dropped) || *room == 0) {
            discard(link);
        } else {
            *room -= 1;
            link = &job->earlier;
        }
    }
    jobs->frame++;
    jobs->waited_ms = 0;
}

void jobs_free(Jobs *jobs) {
    // All at once, so that they wind down side by side.
    for (Job *job = jobs->latest; job; job = job->earlier) {
        atomic_store(&job->is_dropped, true);
    }
    while (jobs->latest) {
        discard(&jobs->latest);
    }
}
