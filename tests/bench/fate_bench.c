// Searching the coming casts.
#include <stdlib.h>

#include "model/fate/combo_search.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

static void search(void *query) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    Combos *combos = allocate(1, sizeof *combos);
    const Road road = road_from(&scenario, TEST_NOW);
    combos_find(&road, query, (ComboWatch){0}, combos);
    free(combos);
}

int main(int argc, char **argv) {
    const double sweep = bench_sweep_ms(argc, argv);
    ComboQuery query = {bit_of(EFFECT_BUILDING_SPECIAL) | bit_of(EFFECT_ELDER_FRENZY),
                        2,
                        2,
                        false,
                        true,
                        false,
                        100000};
    bench_report("Combos in 100,000 casts", bench_median_ms(search, &query, 9) / sweep, "sweeps",
                 AT_MOST, 3);
    query.length = COMBO_MAX;
    query.gap = COMBO_MAX_GAP;
    bench_report("The same for 4 effects, 8 casts apart",
                 bench_median_ms(search, &query, 9) / sweep, "sweeps", AT_MOST, 3);
    query.count = CASTS_MAX;
    search(&query);
    bench_report("Combos in 10 million casts: peak memory", bench_peak_mb(), "MB", AT_MOST, 6);
    return 0;
}
