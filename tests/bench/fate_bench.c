// Searching the coming casts.
#include <math.h>
#include <stdlib.h>

#include "model/fate/combo_search.h"
#include "model/fate/spell_route.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

static void search(void *query) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    Combos *combos = allocate(1, sizeof *combos);
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    combos_find(&grimoire, query, (ComboWatch){0}, combos);
    free(combos);
}

// Late-game grimoires of four sizes, with and without a lump and the auras that cheapen spells.
static GrimoireState late_grimoire(int number) {
    Scenario scenario = scenario_demo(TEST_NOW);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int owned = building != BUILDING_WIZARD_TOWER ? 790 : number % 2 ? 1050 : 450;
        scenario_add_buildings(&scenario, building,
                               owned - scenario_building_count(&scenario, building));
    }
    scenario.tower_level = number / 2 % 2 ? 10 : 1;
    scenario.lumps_held = number / 4 % 2;
    scenario.auras[0] = number % 5 ? AURA_SUPREME_INTELLECT : AURA_NONE;
    scenario.auras[1] = number % 5 > 2 ? AURA_REALITY_BENDING : AURA_NONE;
    scenario.upgrades |= bit_of(UPGRADE_ELDER_COVENANT);
    scenario.phase = PHASE_APPEASED;
    scenario.wrinklers = 0;
    scenario.bank = 1e120;
    scenario.magic = magic_maximum(&scenario, scenario.towers);
    scenario.spells_cast = 100 * (int64_t)number;
    return grimoire_state_of(&scenario, TEST_NOW);
}

static RouteQuery route_query(Skill skill, int rows) {
    return (RouteQuery){
        .rows = rows, .skill = skill, .holding = bit_of(EFFECT_FRENZY), .effort = 1};
}

// Returns how many were proved.
static int time_routes(int rows, int cases, double sweep, double target) {
    const RouteQuery query = route_query(SKILL_EXPERT, rows);
    double slowest = 0;
    int proved = 0;
    for (int number = 0; number < cases; number++) {
        const GrimoireState grimoire = late_grimoire(number);
        const double start = bench_clock_ms();
        SpellRoute route;
        spell_route_find(&grimoire, &query, (RouteWatch){0}, &route);
        slowest = fmax(slowest, bench_clock_ms() - start);
        proved += route.is_proved;
    }
    bench_report(label_of("Expert route in %d rows, slowest of %d", rows, cases).text,
                 slowest / sweep, "sweeps", AT_MOST, target);
    return proved;
}

static void look_ahead(void *grimoire) {
    const RouteQuery query = route_query(SKILL_STEADY, 10);
    RoutesAhead *ahead = allocate(1, sizeof *ahead);
    spell_routes_ahead(grimoire, &query, 10000, (RouteWatch){0}, ahead);
    free(ahead);
}

static void time_the_router(double sweep) {
    bench_report("Of those, proved", time_routes(10, 40, sweep, 10), "routes", AT_LEAST, 40);
    time_routes(20, 12, sweep, 50);
    bench_report("The same: peak memory", bench_peak_mb(), "MB", AT_MOST, 256);
    GrimoireState grimoire = late_grimoire(13);
    bench_report("Steady routes over 10,000 casts",
                 bench_median_ms(look_ahead, &grimoire, 3) / sweep, "sweeps", AT_MOST, 25);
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
    time_the_router(sweep);
    return 0;
}
