// The lump planner: one sweep of every set-up, a year of them, and a streak.
#include <stdlib.h>

#include "model/lumps/lump_search.h"
#include "model/lumps/lump_streak.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

typedef struct {
    Scenario scenario;
    LumpQuery query;
    int threads;
} Work;

// Each run moves the lump on by a ms, so that no run repeats the one before.
static void plan(void *context) {
    Work *work = context;
    work->scenario.lump_time++;
    LumpPlans plans = lump_search(&work->scenario, &work->query,
                                  (LumpSearch){.doubtful_last = true, .threads = work->threads});
    const Playthrough start = playthrough_start(&work->scenario, TEST_NOW, PACE_CALM);
    free(lump_rows(&start, &plans, (LumpListing){bit_of(CONDITION_UNLOCKED), 10, true}).list);
    lump_plans_free(&plans);
}

static void streak(void *context) {
    Work *work = context;
    work->scenario.lump_time++;
    const Playthrough start = playthrough_start(&work->scenario, TEST_NOW, PACE_CALM);
    lump_streak(&start, &work->query, NULL);
}

int main(int argc, char **argv) {
    const double sweep = bench_sweep_ms(argc, argv);
    Work work = {
        .scenario = scenario_demo(TEST_NOW),
        .query = {.want = bit_of(LUMP_GOLDEN) | bit_of(LUMP_CARAMELIZED),
                  .wait = 1,
                  .rank = RANK_BEST,
                  .length = STREAK_MAX},
        .threads = 1,
    };
    work.query.demands[CONDITION_UNLOCKED] = DEMAND_REQUIRE;
    bench_report("Lump plan, all 4,804 set-ups, one thread",
                 bench_median_ms(plan, &work, 51) / sweep, "sweeps", AT_MOST, 0.1);
    work.query.wait = LUMP_WAIT_MAX;
    work.threads = 2;
    bench_report("Lump plan, 365 harvests, two threads", bench_median_ms(plan, &work, 3) / sweep,
                 "sweeps", AT_MOST, 25);
    bench_report("Lump plan, 365 harvests, peak memory", bench_peak_mb(), "MB", AT_MOST, 64);
    bench_report("Best streak of 7 lumps", bench_median_ms(streak, &work, 9) / sweep, "sweeps",
                 AT_MOST, 25);
    work.query.goal = GOAL_SOONEST_GOLDEN;
    work.scenario.upgrades &= ~bit_of(UPGRADE_SUGAR_AGING_PROCESS);
    bench_report("Soonest golden lump, without Sugar aging process",
                 bench_median_ms(streak, &work, 51) / sweep, "sweeps", AT_MOST, 1);
    return 0;
}
