// The whole agenda, for bakeries whose lump's plan is easy, long or not to be had; and the seasons'
// drops, for one that lacks them all.
#include <math.h>

#include "tests/support/bench.h"
#include "tests/support/saves.h"
#include "ui/answers/seasons/hunts_answer.h"
#include "ui/answers/today/agenda.h"

static const char *const BAKERIES[] = {
    "",
    "grandmas=1040 auras=radiant-appetite,breath-of-milk",
    "dragon-level=0 auras=none bank=1e30",
    "dragon-level=0 auras=none upgrades=none phase=appeased",
    "bank=0 towers=0 grandmas=3 pantheon=none auras=none",
};

static void make_agenda(void *scenario) {
    TodayOptions options = {.line = false};
    fields_set_defaults(TODAY_ANSWER.options, &options);
    const Request request = {
        .answer = &TODAY_ANSWER, .scenario = scenario, .options = &options, .now = TEST_NOW};
    Reply reply = reply_to(&request);
    reply_free(&reply);
}

static void hunt(void *request) {
    Reply reply = reply_to(request);
    reply_free(&reply);
}

static void report_hunts(double sweep) {
    const Scenario scenario = bakery_with("bought=none seeds=all");
    Request request = {
        .answer = &HUNT_TIMES_ANSWER, .scenario = &scenario, .options = &(HuntOptions){false}};
    bench_report("All three seasons' hours", bench_median_ms(hunt, &request, 9) / sweep, "sweeps",
                 AT_MOST, 0.25);
    request.answer = &DROPS_ANSWER;
    bench_report("The same, with each one's best set-up",
                 bench_median_ms(hunt, &request, 9) / sweep, "sweeps", AT_MOST, 2);
}

int main(int argc, char **argv) {
    enum { SEEDS = 8, RUNS = 3 };
    const double sweep = bench_sweep_ms(argc, argv);
    double slowest = 0;
    for (int i = 0; i < COUNT_OF(BAKERIES) * SEEDS; i++) {
        Scenario scenario = bakery_with(BAKERIES[i / SEEDS]);
        TEXT_SET(scenario.seed, "oven%d", i % SEEDS);
        slowest = fmax(slowest, bench_median_ms(make_agenda, &scenario, RUNS));
    }
    bench_report("The whole agenda, slowest of 40", slowest / sweep, "sweeps", AT_MOST, 10);
    bench_report("Its peak memory", bench_peak_mb(), "MB", AT_MOST, 8);
    report_hunts(sweep);
    return 0;
}
