#include "model/bakery/scenario.h"

#include <string.h>

#include "model/bakery/settings.h"

Scenario scenario_defaults(int64_t now) {
    Scenario scenario;
    memset(&scenario, 0, sizeof scenario);
    fields_set_defaults(SETTINGS, &scenario);
    // Born 2 to 14 hours ago, so the demo's lump is never stale and holds still for half a day.
    const int64_t half_day = MS_PER_DAY / 2;
    const int64_t born = now / half_day * half_day - 2 * (int64_t)MS_PER_HOUR + 543;
    scenario.lump_time = born > 0 ? born : 0;
    TEXT_SET(scenario.origin.bakery, "Demo");
    return scenario;
}

Scenario scenario_demo(int64_t now) {
    static const int32_t counts[BUILDING_COUNT] = {561, 542, 520, 505, 490, 470, 450, 430, 410, 400,
                                                   385, 365, 345, 325, 305, 285, 240, 205, 150, 97};
    Scenario scenario = scenario_defaults(now);
    memcpy(scenario.building_counts, counts, sizeof counts);
    return scenario;
}

// Padding starts zeroed and is copied with the rest. Were it ever to differ, an answer would be
// worked out again, which is never wrong.
bool scenario_is_same(const Scenario *a, const Scenario *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

bool scenario_owns(const Scenario *scenario, Upgrade upgrade) {
    return has_bit(scenario->upgrades, (int)upgrade);
}

bool scenario_has_buff(const Scenario *scenario, Buff buff) {
    return has_bit(scenario->buffs, (int)buff);
}

bool scenario_has_aura(const Scenario *scenario, Aura aura) {
    return scenario->auras[0] == aura || scenario->auras[1] == aura;
}

bool scenario_has_trained(const Scenario *scenario, Aura aura) {
    return scenario->dragon_level >= (int)aura + 4;
}

double scenario_aura_power(const Scenario *scenario, Aura aura) {
    const bool bent =
        scenario_has_aura(scenario, AURA_REALITY_BENDING) && scenario_has_trained(scenario, aura);
    return (scenario_has_aura(scenario, aura) ? 1 : 0) + (bent ? 0.1 : 0);
}

void scenario_equip(Scenario *scenario, int slot, Aura aura) {
    Aura *auras = scenario->auras;
    auras[slot] = aura;
    if (auras[1 - slot] == aura) {
        auras[1 - slot] = AURA_NONE;
    }
    if (auras[0] == AURA_NONE) {
        auras[0] = auras[1];
        auras[1] = AURA_NONE;
    }
}

Aura scenario_aura_in(const Scenario *scenario, int slot) {
    const bool reversed = scenario->first_aura_empty && scenario->auras[1] == AURA_NONE;
    return scenario->auras[reversed ? 1 - slot : slot];
}

void scenario_set_aura_in(Scenario *scenario, int slot, Aura aura) {
    const Aura other = scenario_aura_in(scenario, 1 - slot);
    scenario->auras[1 - slot] = other;
    scenario_equip(scenario, slot, aura);
    const Aura first = slot == 0 ? aura : other == aura ? AURA_NONE : other;
    scenario->first_aura_empty = first == AURA_NONE && scenario->auras[0] != AURA_NONE;
}

int scenario_god_slot(const Scenario *scenario, God god) {
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (scenario->pantheon[slot] == god) {
            return slot;
        }
    }
    return -1;
}

int scenario_god_rank(const Scenario *scenario, God god) {
    const int rank = scenario_god_slot(scenario, god) + 1;
    return rank > 1 && scenario_has_aura(scenario, AURA_SUPREME_INTELLECT) ? rank - 1 : rank;
}

Phase scenario_highest_phase(const Scenario *scenario) {
    return (Phase)(scenario_owns(scenario, UPGRADE_ONE_MIND) +
                   scenario_owns(scenario, UPGRADE_COMMUNAL_BRAINSWEEP) +
                   scenario_owns(scenario, UPGRADE_ELDER_PACT));
}

int32_t scenario_building_count(const Scenario *scenario, Building building) {
    if (building == BUILDING_GRANDMA) {
        return scenario->grandmas;
    }
    return building == BUILDING_WIZARD_TOWER ? scenario->towers
                                             : scenario->building_counts[building];
}

bool scenario_counts_are_known(const Scenario *scenario) {
    for (int building = 0; building < BUILDING_COUNT; building++) {
        if (scenario->building_counts[building] > 0) {
            return true;
        }
    }
    return scenario->buildings == 0;
}

void scenario_add_buildings(Scenario *scenario, Building building, int32_t more) {
    const bool known = scenario_counts_are_known(scenario);
    scenario->buildings = max_int(scenario->buildings + more, 0);
    if (building == BUILDING_COUNT) {
        return;
    }
    const int32_t count = scenario_building_count(scenario, building) + more;
    if (known) {
        scenario->building_counts[building] = count;
    }
    scenario->grandmas = building == BUILDING_GRANDMA ? count : scenario->grandmas;
    scenario->towers = building == BUILDING_WIZARD_TOWER ? count : scenario->towers;
}

Building scenario_highest_building(const Scenario *scenario) {
    int building = scenario_counts_are_known(scenario) ? BUILDING_COUNT - 1 : -1;
    while (building >= 0 && scenario_building_count(scenario, (Building)building) == 0) {
        building--;
    }
    return building >= 0 ? (Building)building : BUILDING_COUNT;
}

bool scenario_is_pledged(const Scenario *scenario, int64_t time) {
    return scenario->phase == PHASE_APPEASED && scenario->pledge_ends > time;
}
