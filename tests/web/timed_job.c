// Runs one slow answer as the explorer does, natively or as WebAssembly, for tests/web/bench.js:
//     timed_job "garden route" MOST_MS [KEY=VALUE ...]
// Prints the ms that it took, and the longest that the caller had to wait for its turn.
#include <stdlib.h>
#include <string.h>

#include "ui/answers/catalogue.h"
#include "ui/explorer/app/jobs.h"
#include "ui/web/turns.h"

#ifdef __EMSCRIPTEN__
#define WORKERS TURNS
#else
#include "src/explorer/threads.h"
#define WORKERS THREADS
#endif

static const int64_t NOW = 1748962800000;

static const Answer *find_answer(const char *name) {
    int index = 0;
    while (answer_at(index) && strcmp(answer_at(index)->name, name) != 0) {
        index++;
    }
    return answer_at(index);
}

static bool apply(const char *pair, const Answer *answer, void *options, Scenario *scenario) {
    const Label key = slice_label(slice_part(slice_of(pair), '=', 0));
    const Field *option = fields_find(answer->options, key.text);
    const Field *field = option ? option : fields_find(SETTINGS, key.text);
    Problem problem;
    return field && strchr(pair, '=') &&
           field_parse(field, option ? options : scenario, strchr(pair, '=') + 1, &problem);
}

static bool time_job(const Request *request, double most_ms) {
    Jobs jobs = {.workers = &WORKERS};
    const double began = WORKERS.steady_ms();
    double latest = began;
    double longest = 0;
    ReplyState state = REPLY_WORKING;
    while (state == REPLY_WORKING && latest - began < most_ms) {
        state = jobs_ask(&jobs, request, (int)(latest - began) + TURN_MS)->state;
        jobs_end_frame(&jobs);
        const double now = WORKERS.steady_ms();
        longest = fmax(longest, now - latest);
        latest = now;
    }
    jobs_free(&jobs);
    printf("%.1f %.1f\n", latest - began, longest);
    return state != REPLY_REFUSED;
}

int main(int argc, char **argv) {
    const Answer *answer = argc > 2 ? find_answer(argv[1]) : NULL;
    if (!answer) {
        fputs("usage: timed_job COMMAND MOST_MS [KEY=VALUE ...]\n", stderr);
        return 2;
    }
    Scenario scenario = scenario_demo(NOW);
    void *options = answer_default_options(answer);
    bool is_good = true;
    for (int i = 3; is_good && i < argc; i++) {
        is_good = apply(argv[i], answer, options, &scenario);
    }
    is_good = is_good &&
              time_job(&(Request){answer, &scenario, options, .now = NOW}, strtod(argv[2], NULL));
    free(options);
    if (!is_good) {
        fputs("timed_job: a value or the question was refused\n", stderr);
    }
    return is_good ? 0 : 1;
}
