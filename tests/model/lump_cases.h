// Queries and bakeries that the lump tests share.
#pragma once

#include "model/lumps/lump_search.h"
#include "model/lumps/lump_type.h"
#include "tests/support/check.h"

enum { EVERY_TYPE = (1 << LUMP_COUNT) - 1, RARE_TYPES = 1 << LUMP_GOLDEN | 1 << LUMP_CARAMELIZED };

// Every other condition is observed.
static inline LumpQuery query_for(BitSet want, BitSet required) {
    LumpQuery query = {.want = want, .wait = 1};
    for (int condition = 0; condition < CONDITION_COUNT; condition++) {
        query.demands[condition] = has_bit(required, condition) ? DEMAND_REQUIRE : DEMAND_OBSERVE;
    }
    return query;
}

static inline LumpPlans plans_for(const Scenario *scenario, const LumpQuery *query) {
    return lump_search(scenario, query, (LumpSearch){0});
}

// A bakery at any stage, with the counts that a save would hold.
static inline Scenario random_bakery(QuickRandom *random) {
    Scenario scenario = random_scenario(random);
    scenario.grandmas = quick_random_below(random, 8) ? quick_random_below(random, 700) : 0;
    scenario.phase = scenario.grandmas > 0 ? scenario.phase : PHASE_APPEASED;
    scenario.buildings = 7000 + 5 * quick_random_below(random, 4) + quick_random_below(random, 2);
    scenario.dragon_level = 22 + quick_random_below(random, 8);
    scenario.temple_level = quick_random_below(random, 4);
    scenario.discrepancy = quick_random_below(random, 4);
    scenario.harvests = 1 + quick_random_below(random, 3);
    scenario.bank = pow(10, 20 + quick_random_below(random, 30));
    return scenario;
}
