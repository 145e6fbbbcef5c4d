// The layout search, the simulator and the route to all seeds.
#include <stdio.h>
#include <stdlib.h>

#include "model/garden/trials.h"
#include "model/gardeners/at_visits/visit_advice.h"
#include "model/gardeners/seed_route.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

enum { SIMULATED_TICKS = 100, SIMULATED_RUNS = 3000, ROUTE_RUNS = 1000, VISIT_RUNS = 400 };

typedef struct {
    Scenario scenario;
    LayoutGoal goal;
} LayoutWork;

static void search(void *context) {
    const LayoutWork *work = context;
    Layout layout;
    if (!layout_best(&work->scenario, &work->goal, NULL, &layout) || !layout.optimal) {
        abort();
    }
}

static double slowest_recipe_ms(TileSet pins) {
    LayoutWork work = {scenario_with("soil=wood-chips"), {.pins = pins}};
    double slowest = 0;
    for (work.goal.target = 0; work.goal.target < PLANT_COUNT; work.goal.target++) {
        const Recipes recipes = recipes_of(work.goal.target);
        for (int i = 0; i < recipes.count; i++) {
            work.goal.parents = recipes.all[i].parents;
            slowest = fmax(slowest, bench_median_ms(search, &work, 3));
        }
    }
    return slowest;
}

static void simulate(void *scenario) {
    const TrialPlan plan = {ANY_PLANT, SIMULATED_TICKS, SIMULATED_RUNS, .threads = 1};
    free(trials_run(scenario, &plan, NULL));
}

static void report_simulation(const char *work, Scenario scenario, double sweep) {
    const double sweeps = bench_median_ms(simulate, &scenario, 5) / sweep;
    bench_report(work, SIMULATED_TICKS * SIMULATED_RUNS / sweeps, "ticks a sweep", AT_LEAST, 65000);
}

static Scenario mixed_plot(void) {
    Scenario scenario = scenario_with("soil=wood-chips auras=supreme-intellect");
    scenario.plot = plot_empty();
    for (int i = 0; i < PLOT_TILES; i += 2) {
        scenario.plot.at[i / PLOT_SIDE][i % PLOT_SIDE] = (Tile){i * 7 / 2 % PLANT_COUNT, i * 2};
    }
    return scenario;
}

static void report_route(void) {
    const Scenario bakery = scenario_with("auras=none seedless=off");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *route = seed_route_of(&fresh, &(SeedRouteQuery){.runs = ROUTE_RUNS}, NULL);
    bench_report("Route from wheat to 34 seeds, median", route->median.ticks, "ticks", AT_MOST,
                 4000);
    bench_report("Route from wheat to 34 seeds, 90th percentile", route->slow.ticks, "ticks",
                 AT_MOST, 8080);
    free(route);
}

// No route can beat the juicy queenbeet's chain when nothing else is missing.
static Scenario with_only_the_chain_missing(Scenario scenario) {
    static const Plant chain[] = {PLANT_MEDDLEWEED,     PLANT_BROWN_MOLD, PLANT_WHITE_MILDEW,
                                  PLANT_CHOCOROOT,      PLANT_BAKEBERRY,  PLANT_QUEENBEET,
                                  PLANT_JUICY_QUEENBEET};
    scenario.seeds = ALL_PLANTS;
    for (int i = 0; i < COUNT_OF(chain); i++) {
        scenario.seeds &= ~bit_of(chain[i]);
    }
    return scenario;
}

static void report_sacrifice_loop(void) {
    const Scenario bakery = scenario_with("auras=supreme-intellect seedless=on");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *route = seed_route_of(&fresh, &(SeedRouteQuery){.runs = ROUTE_RUNS}, NULL);
    bench_report("The same with Supreme Intellect and Seedless, mean", route->mean_hours, "hours",
                 AT_MOST, 90);
    free(route);
    const Scenario floor = with_only_the_chain_missing(fresh);
    route = seed_route_of(&floor, &(SeedRouteQuery){.runs = ROUTE_RUNS}, NULL);
    printf("The juicy queenbeet's chain alone, mean: %.1f hours\n", route->mean_hours);
    free(route);
}

static void report_route_at_visits(void) {
    const Scenario bakery = scenario_with("auras=none seedless=off visits=08:00,13:00,18:00,23:00");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *route =
        seed_route_of(&fresh, &(SeedRouteQuery){VISIT_RUNS, .now = {TEST_NOW, 0, 0}}, NULL);
    bench_report("Route at four visits a day, median", route->median.hours / 24, "days", AT_MOST,
                 15);
    free(route);
    const Scenario floor = with_only_the_chain_missing(fresh);
    route = seed_route_of(&floor, &(SeedRouteQuery){VISIT_RUNS, .now = {TEST_NOW, 0, 0}}, NULL);
    printf("The juicy queenbeet's chain alone, median: %.1f days\n", route->median.hours / 24);
    free(route);
}

static void visit(void *scenario) {
    VisitAdvice advice;
    visit_advise(scenario, (LocalTime){TEST_NOW, 0, 0}, (VisitTerms){0}, &advice);
    script_free(&advice.script);
}

int main(int argc, char **argv) {
    const double sweep = bench_sweep_ms(argc, argv);
    Scenario crowded = mixed_plot();
    bench_report("One visit: 18 species, 20 seeds missing",
                 bench_median_ms(visit, &crowded, 5) / sweep, "sweeps", AT_MOST, 10);
    bench_report("One visit: peak memory", bench_peak_mb(), "MB", AT_MOST, 64);
    bench_report("Best 6 x 6 layout, proved: slowest recipe", slowest_recipe_ms(0) / sweep,
                 "sweeps", AT_MOST, 10);
    bench_report("The same around a pinned plant",
                 slowest_recipe_ms(bit_of(tile_index(0, 0))) / sweep, "sweeps", AT_MOST, 10);
    bench_report("Best 6 x 6 layout: peak memory", bench_peak_mb(), "MB", AT_MOST, 128);
    report_simulation("Garden simulation, one thread: queenbeets", scenario_with(""), sweep);
    report_simulation("Garden simulation, one thread: 18 species", mixed_plot(), sweep);
    report_route();
    report_sacrifice_loop();
    report_route_at_visits();
    return 0;
}
