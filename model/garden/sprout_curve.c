#include "model/garden/sprout_curve.h"

#include <stdlib.h>

#include "model/garden/simulator.h"

enum { RUNS_LEAST = 6, RUNS_MOST = 64, TICKS_BUDGET = 3000, TICKS_PER_HOPE_CHECK = 4 };

#define AS_GOOD_AS_SURE 1e-4

// Adds one run to `gains`, the chance that each tick is the first. Returns the ticks that it took.
static int add_run(Simulator *simulator, Garden garden, BitSet wanted, int ticks, double gains[]) {
    double none = 1;
    BitSet hopeful = 0; // the kinds that were last seen to lead to the target
    int tick = 0;
    while (tick < ticks && none > AS_GOOD_AS_SURE) {
        const BitSet species = tick % TICKS_PER_HOPE_CHECK ? hopeful : garden_species(&garden);
        if (tick == 0 || hopeful & ~species) {
            if (!(plants_descending_from(species) & wanted)) {
                break;
            }
            hopeful = species;
        }
        const double chance = garden_tick_barring(simulator, &garden, wanted).chance;
        tick++;
        gains[tick] += none * chance;
        none *= 1 - chance;
    }
    return tick;
}

static void set_curve(Simulator *simulator, Garden garden, Plant target, int ticks,
                      SproutCurve *curve) {
    *curve = (SproutCurve){.last_tick = 0};
    ticks = min_int(ticks, CURVE_TICKS_MAX);

    int runs = 0;
    for (int spent = 0; runs < RUNS_MOST && (runs < RUNS_LEAST || spent < TICKS_BUDGET); runs++) {
        garden.random = quick_random(0, (uint64_t)runs);
        const int taken = add_run(
            simulator, garden, target == ANY_PLANT ? ALL_PLANTS : bit_of(target), ticks, curve->by);
        curve->last_tick = max_int(curve->last_tick, taken);
        spent += taken;
    }
    curve->is_settled = curve->last_tick < ticks;
    for (int tick = 1; tick <= curve->last_tick; tick++) {
        curve->by[tick] = curve->by[tick - 1] + curve->by[tick] / runs;
    }
}

void sprout_curve(const Scenario *scenario, Plant target, int ticks, SproutCurve *curve) {
    Simulator *simulator = simulator_of(scenario);
    set_curve(simulator, garden_start(simulator), target, ticks, curve);
    free(simulator);
}

void sprout_curves(const Scenario *scenario, Plant target, SoilCurves *curves) {
    Simulator *simulator = simulator_of(scenario);
    for (Soil soil = 0; soil < SOIL_COUNT; soil++) {
        Garden garden = garden_start(simulator);
        garden_change_soil(&garden, soil);
        set_curve(simulator, garden, target, CURVE_TICKS_MAX, &curves->on[soil]);
    }
    free(simulator);
}

int sprout_curve_tick(const SproutCurve *curve, double chance) {
    for (int tick = 0; tick <= curve->last_tick; tick++) {
        if (curve->by[tick] >= chance) {
            return tick;
        }
    }
    return -1;
}
