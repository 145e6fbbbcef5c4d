// Working out production afresh after a change.
#include "model/production/production.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

enum { CHANGES = 20000 };

static volatile double kept; // so that the work cannot be left out

static void change_and_produce(void *context) {
    Scenario *scenario = context;
    for (int i = 0; i < CHANGES; i++) {
        scenario_set_aura_in(scenario, 0, (Aura)(i % AURA_COUNT));
        kept = production_of(scenario).per_second;
    }
}

int main(int argc, char **argv) {
    const double sweep = bench_sweep_ms(argc, argv);
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario_change(&scenario, "bought=0-875");
    bench_report("Production after one change",
                 CHANGES * sweep / bench_median_ms(change_and_produce, &scenario, 9), "a sweep",
                 AT_LEAST, 5000);
    return 0;
}
