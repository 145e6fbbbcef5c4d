// How long each slow answer can go on after it is cancelled: its longest stretch with no report.
#include <math.h>
#include <pthread.h>
#include <stdlib.h>

#include "tests/support/bench.h"
#include "tests/support/command.h"

enum { WATCHED_MS = 4000, TARGET_MS = 100 };

typedef struct {
    const char *command;
    const char *settings;
    const char *options;
} Work;

// Each at its heaviest.
static const Work WORKS[] = {
    {"garden route", "game-runs=off visit-minutes=5", ""},
    {"garden route", "seeds=bakers-wheat plot=empty", ""},
    {"garden route", "seeds=bakers-wheat plot=empty farm-level=1", ""},
    {"garden visit", "seeds=all", ""},
    {"garden visit", "game-runs=off visit-minutes=1", ""},
    {"garden layout", "seeds=all", "target=everdaisy"},
    {"garden layout", "seeds=all", "target=shriekbulb"},
    {"garden simulate", "", "ticks=10000 runs=100000"},
    {"garden growth", "", ""},
    {"golden overlap", "", "effects=elder-frenzy,click-frenzy,building-special within=0.2"},
    {"golden best", "seeds=all season=fools", ""},
    {"golden best", "seeds=all season=fools", "goal=income"},
    {"fate find", "", "effect=blab count=10000000"},
    {"fate combos", "", "count=10000000"},
    {"fate route", "towers=900 bank=1e90", "rows=30 skill=expert"},
    {"fate ahead", "towers=900 bank=1e90", "count=20000"},
    {"lump plan", "", "want=all limit=0"},
    {"lump streak", "", ""},
    {"today", "", ""},
};

typedef struct {
    pthread_mutex_t lock;
    double began;
    double latest; // report, from any thread
    double longest;
} Watch;

static _Thread_local double own_latest;

// A thread's first stretch is counted from the report before it started.
static bool note_report(void *context, double fraction) {
    (void)fraction;
    Watch *watch = context;
    pthread_mutex_lock(&watch->lock);
    const double now = bench_clock_ms();
    const double since = own_latest > watch->began ? own_latest : watch->latest;
    watch->longest = fmax(watch->longest, now - since);
    watch->latest = own_latest = now;
    pthread_mutex_unlock(&watch->lock);
    return now - watch->began < WATCHED_MS;
}

static double longest_silence(const Work *work) {
    const Answer *answer = answer_named(work->command);
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario_change(&scenario, work->settings);
    void *options = answer_default_options(answer);
    fields_change(answer->options, options, work->options);
    Watch watch = {PTHREAD_MUTEX_INITIALIZER, .began = bench_clock_ms()};
    watch.latest = watch.began;
    const Progress progress = {note_report, &watch};
    Reply reply =
        reply_to(&(Request){answer, &scenario, options, .now = TEST_NOW, .progress = &progress});
    note_report(&watch, 1);
    reply_free(&reply);
    free(options);
    return watch.longest;
}

int main(int argc, char **argv) {
    bench_sweep_ms(argc, argv);
    for (const Work *work = WORKS; work < WORKS + COUNT_OF(WORKS); work++) {
        const Label name =
            label_of("%s %s", work->command, work->options[0] ? work->options : work->settings);
        bench_report(label_of("%.52s", name.text).text, longest_silence(work), "ms", AT_MOST,
                     TARGET_MS);
    }
    return 0;
}
