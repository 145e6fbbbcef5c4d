#include "ui/explorer/app/jobs.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct Job {
    Job *earlier;
    Reply seen; // what the frames see; the worker never touches it
    int64_t now;
    uint64_t asked_in; // the frame
    const Workers *workers;
    Worker *worker; // NULL if the work was done on the spot
    double started_ms;

    // The worker's.
    Request request;
    Progress progress;

    // Shared between the two.
    atomic_bool is_dropped;
    _Atomic double fraction;
    _Atomic(Reply *) news; // a result that the frames have not taken yet, or NULL
};

static double seconds_since_start(const Job *job) {
    return (job->workers->steady_ms() - job->started_ms) / MS_PER_SECOND;
}

static bool note_progress(void *context, double fraction) {
    Job *job = context;
    atomic_store(&job->fraction, fraction);
    job->workers->give_way();
    return !atomic_load(&job->is_dropped);
}

static void news_free(Reply *news) {
    if (news) {
        reply_free(news);
    }
    free(news);
}

static void post(Job *job, Reply news) {
    news.seconds = seconds_since_start(job);
    news_free(atomic_exchange(&job->news, allocate_copy(&news, sizeof news)));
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

static void run(void *argument) {
    Job *job = argument;
    post(job, reply_to(&job->request));
}

static void *copy_of(const void *source, size_t size) {
    return source ? allocate_copy(source, size) : NULL;
}

static Job *start(const Workers *workers, const Request *request) {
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
    job->workers = workers;
    job->started_ms = workers->steady_ms();
    job->worker = request->answer->is_slow ? workers->start(run, job) : NULL;
    if (!job->worker) {
        run(job);
    }
    return job;
}

static void take_news(Job *job, double grace_ms) {
    if (job->worker) {
        job->workers->wait(job->worker, job->started_ms + grace_ms);
    }
    Reply *news = atomic_exchange(&job->news, NULL);
    if (news) {
        reply_free(&job->seen);
        job->seen = *news;
        free(news);
    }
    if (job->seen.state == REPLY_WORKING) {
        job->seen.fraction = atomic_load(&job->fraction);
        job->seen.seconds = seconds_since_start(job);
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
    Job *job = *link ? *link : start(jobs->workers, request);
    // A frame keeps the result that it saw first, since it may still point into it.
    const bool is_first_look = !*link || job->asked_in != jobs->frame || !job->seen.result;
    *link = job->earlier;
    job->earlier = jobs->latest;
    jobs->latest = job;
    job->asked_in = jobs->frame;
    if (is_first_look) {
        const double asked_ms = jobs->workers->steady_ms();
        take_news(job, fmax(0, grace_ms - jobs->waited_ms));
        jobs->waited_ms += jobs->workers->steady_ms() - asked_ms;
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
    if (job->worker) {
        job->workers->join(job->worker);
    }
    reply_free(&job->seen);
    news_free(atomic_load(&job->news));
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
