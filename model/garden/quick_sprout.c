#include "model/garden/quick_sprout.h"

#include <math.h>

#include "model/bakery/influence.h"

typedef struct {
    int count;
    Plant plants[MUTATION_COUNT];
    double chances[MUTATION_COUNT];
} Entries;

static void gather(const Surroundings *around, Soil soil, Entries *entries) {
    entries->count = 0;
    for (const Mutation *mutation = MUTATIONS; mutation < MUTATIONS + MUTATION_COUNT; mutation++) {
        const bool may_hold = around->any[mutation->needs.all[0].plant] || mutation->or_needs.count;
        if (may_hold && mutation_holds(mutation, around)) {
            entries->plants[entries->count] = mutation->plant;
            entries->chances[entries->count] = mutation_chance(mutation, soil, around->sheltered);
            entries->count++;
        }
    }
}

// The chance that an entry which is in the pool is picked: the mean of 1 / (1 + rivals).
static double share_against_rivals(const Entries *entries, int entry) {
    double with_rivals[MUTATION_COUNT];
    with_rivals[0] = 1;
    int most = 0;
    for (int i = 0; i < entries->count; i++) {
        if (i != entry) {
            const double joins = entries->chances[i];
            most++;
            with_rivals[most] = 0;
            for (int rivals = most; rivals > 0; rivals--) {
                with_rivals[rivals] += (with_rivals[rivals - 1] - with_rivals[rivals]) * joins;
            }
            with_rivals[0] *= 1 - joins;
        }
    }
    double share = 0;
    for (int rivals = 0; rivals <= most; rivals++) {
        share += with_rivals[rivals] / (1 + rivals);
    }
    return share;
}

static double expected_passes(const Entries *entries, double passes) {
    double empty = 1;
    for (int i = 0; i < entries->count; i++) {
        empty *= 1 - entries->chances[i];
    }
    double made = 0;
    double reached = 1;
    for (int pass = 0; pass < passes; pass++) {
        made += reached * fmin(1, passes - pass);
        reached *= empty;
    }
    return made;
}

SproutChances quick_sprout(const Surroundings *around, Soil soil, double passes) {
    SproutChances chances = {{0}};
    if (around->total == 0) {
        chances.of[PLANT_MEDDLEWEED] = around->sheltered ? 0 : WEED_CHANCE * SOILS[soil].weeds;
        return chances;
    }
    Entries entries;
    gather(around, soil, &entries);
    const double made = expected_passes(&entries, passes);
    for (int i = 0; i < entries.count; i++) {
        chances.of[entries.plants[i]] +=
            made * entries.chances[i] * share_against_rivals(&entries, i);
    }
    return chances;
}

double garden_passes(const Scenario *scenario) {
    return SOILS[scenario->soil].passes * garden_boost(scenario);
}

void surroundings_add(Surroundings *around, Plant plant, bool mature, int count) {
    around->total += count;
    around->any[plant] = (uint8_t)(around->any[plant] + count);
    around->mature[plant] = (uint8_t)(around->mature[plant] + (mature ? count : 0));
}
