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

// The upgrades are those that such a bakery could have paid for.
Scenario scenario_demo(int64_t now) {
    static const struct {
        const char *key;
        const char *value;
    } settings[] = {
        {"building-counts",
         "561,542,520,505,490,470,450,430,410,400,385,365,345,325,305,285,240,205,150,97"},
        {"building-levels", "12,3,9,2,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1"},
        {"bought", "0-51,54-68,70,72,75-78,80-82,88-90,92-123,125-128,130-140,143-162,164-166,"
                   "168-180,187-207,210-221,230-252,256-263,274-281,290-291,293-322,325,327,330,"
                   "334-359,364-367,369-392,395-396,400-407,415-449,453-458,460-469,480-490,494,"
                   "506-514,520-529,533-534,593-600,605-606,660-667,683-690,696-697,700-702,"
                   "729-735,761-762,764-765,825-829,859-860,874"},
        {"prestige", "5e16"},
        {"heralds", "41"},
        {"achievements", "480"},
        {"santa-level", "14"},
        {"production", "auto"},
    };
    Scenario scenario = scenario_defaults(now);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Problem ignored; // a test holds the demo's production to its figure
        field_parse(fields_find(SETTINGS, settings[i].key), &scenario, settings[i].value, &ignored);
    }
    scenario_set_upgrade(&scenario, UPGRADE_HEAVENLY_CHIP_SECRET, true);
    scenario.origin.is_whole = true;
    return scenario;
}

// Padding starts zeroed and is copied with the rest. Were it ever to differ, an answer would be
// worked out again, which is never wrong.
bool scenario_is_same(const Scenario *a, const Scenario *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

int64_t scenario_time(const Scenario *scenario) {
    return scenario->brought_to > 0 ? scenario->brought_to : scenario->origin.saved_at;
}

bool scenario_owns(const Scenario *scenario, Upgrade upgrade) {
    return has_bit(scenario->upgrades, (int)upgrade);
}

void scenario_set_upgrade(Scenario *scenario, Upgrade upgrade, bool owned) {
    const BitSet bit = bit_of((int)upgrade);
    scenario->upgrades = owned ? scenario->upgrades | bit : scenario->upgrades & ~bit;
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

void pantheon_put(God pantheon[PANTHEON_SLOTS], God god, int slot) {
    for (int from = 0; god != GOD_NONE && from < PANTHEON_SLOTS; from++) {
        if (pantheon[from] == god) {
            pantheon[from] = pantheon[slot];
        }
    }
    pantheon[slot] = god;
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

int32_t scenario_building_level(const Scenario *scenario, Building building) {
    switch (building) {
    case BUILDING_FARM:
        return scenario->farm_level;
    case BUILDING_TEMPLE:
        return scenario->temple_level;
    case BUILDING_WIZARD_TOWER:
        return scenario->tower_level;
    default:
        return scenario->building_levels[building];
    }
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
    if (building == BUILDING_GRANDMA) {
        scenario->grandmas = count;
    }
    if (building == BUILDING_WIZARD_TOWER) {
        scenario->towers = count;
    }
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
