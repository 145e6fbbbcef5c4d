#include "model/lumps/growing_lump.h"

#include "model/bakery/present.h"
#include "model/lumps/lump_type.h"

static int fallen_at(const Scenario *scenario, int64_t now) {
    return lump_harvests_at(scenario, lump_ages(scenario).fall, now);
}

static Scenario as_saved(const Scenario *scenario, int64_t now) {
    Scenario saved = *scenario;
    turn_back(&saved, now, scenario->origin.saved_at);
    return saved;
}

Scenario lump_scenario_at(const Scenario *scenario, int64_t now) {
    return fallen_at(scenario, now) > 0 ? as_saved(scenario, now) : *scenario;
}

Scenario lump_scenario_loaded(const Scenario *scenario, int64_t now, bool harvests_given) {
    Scenario loaded = as_saved(scenario, now);
    loaded.harvests = max_int(loaded.harvests, harvests_given ? 0 : fallen_at(scenario, now));
    return loaded;
}

GrowingLump growing_lump_of(const Scenario *scenario, int64_t now, bool harvests_given) {
    const Scenario loaded = lump_scenario_loaded(scenario, now, harvests_given);
    const LumpAges ages = lump_ages_running(scenario);
    const double born = (double)scenario->lump_time;
    return (GrowingLump){born + ages.mature, born + ages.ripe, born + ages.fall,
                         fallen_at(scenario, now),
                         lump_type_born_at(&loaded, lump_next_born(&loaded))};
}

void lump_set_power(Scenario *scenario, unsigned power) {
    scenario->auras[1] = power & WITH_BENDING ? AURA_REALITY_BENDING : AURA_NONE;
    scenario_equip(scenario, 0, power & WITH_CURVE ? AURA_DRAGONS_CURVE : AURA_NONE);
    scenario->dragon_level = max_int(scenario->dragon_level, SECOND_AURA_LEVEL);
}
