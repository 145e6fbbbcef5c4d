#include "model/cookies/set_ups.h"

#include <string.h>

static const Name PART_NAMES[SET_UP_PARTS] = {{"auras", "Auras"},
                                              {"phase", "Phase"},
                                              {"gods", "Gods"},
                                              {"garden", "Garden"},
                                              {"switch", "Golden switch"}};
const Vocabulary SET_UP_PART_WORDS = VOCABULARY(PART_NAMES);

CookieSetUp set_up_now(const Scenario *scenario) {
    CookieSetUp set_up = {{scenario_aura_in(scenario, 0), scenario_aura_in(scenario, 1)},
                          scenario->phase,
                          .garden = {PLANT_NONE, false},
                          .golden_switch = scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)};
    memcpy(set_up.gods, scenario->pantheon, sizeof set_up.gods);
    return set_up;
}

Soil set_up_soil(const Scenario *scenario) {
    const bool has_farms =
        !scenario_counts_are_known(scenario) ||
        scenario_building_count(scenario, BUILDING_FARM) >= SOILS[SOIL_CLAY].farms_needed;
    return has_farms || scenario->soil == SOIL_CLAY ? SOIL_CLAY : SOIL_DIRT;
}

static void plant_plot(Scenario *scenario, FullPlot garden) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    scenario->plot = plot_empty();
    for (int y = open.y0; y < open.y1; y++) {
        const Plant plant = garden.nursed && (y - open.y0) % 2 ? PLANT_NURSETULIP : garden.plant;
        for (int x = open.x0; x < open.x1; x++) {
            scenario->plot.at[y][x] = tile_mature(plant, scenario->seedless);
        }
    }
    scenario->soil = set_up_soil(scenario);
    scenario->frozen = false;
}

bool garden_is_grown(const Scenario *scenario, FullPlot garden) {
    Scenario grown = *scenario;
    plant_plot(&grown, garden);
    return grown.soil == scenario->soil && !scenario->frozen &&
           memcmp(&grown.plot, &scenario->plot, sizeof grown.plot) == 0;
}

// Each change of aura sacrifices one of the highest building.
static void change_auras(Scenario *scenario, const Aura auras[AURA_SLOTS]) {
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (scenario_aura_in(scenario, slot) == auras[slot]) {
            continue;
        }
        scenario_set_aura_in(scenario, slot, auras[slot]);
        const Building highest = scenario_highest_building(scenario);
        if (highest != BUILDING_COUNT) {
            scenario_add_buildings(scenario, highest, -1);
        }
    }
}

Scenario set_up_applied(const Scenario *scenario, const CookieSetUp *set_up) {
    Scenario changed = *scenario;
    change_auras(&changed, set_up->auras);
    changed.phase = set_up->phase;
    if (set_up->phase != scenario->phase) {
        scenario_set_upgrade(&changed, UPGRADE_ELDER_COVENANT, false); // calm comes from a pledge
    }
    memcpy(changed.pantheon, set_up->gods, sizeof set_up->gods);
    if (set_up->garden.plant != PLANT_NONE) {
        plant_plot(&changed, set_up->garden);
    }
    scenario_set_upgrade(&changed, UPGRADE_GOLDEN_SWITCH, set_up->golden_switch);
    return changed;
}

static int distance_in(SetUpPart part, const CookieSetUp *a, const CookieSetUp *b) {
    const int distances[SET_UP_PARTS] = {
        [PART_AURAS] = (a->auras[0] != b->auras[0]) + (a->auras[1] != b->auras[1]),
        [PART_PHASE] = a->phase != b->phase,
        [PART_GODS] =
            (a->gods[0] != b->gods[0]) + (a->gods[1] != b->gods[1]) + (a->gods[2] != b->gods[2]),
        [PART_GARDEN] = a->garden.plant != b->garden.plant || a->garden.nursed != b->garden.nursed,
        [PART_SWITCH] = a->golden_switch != b->golden_switch,
    };
    return distances[part];
}

BitSet set_up_changes(const CookieSetUp *from, const CookieSetUp *to) {
    BitSet changes = 0;
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        changes |= distance_in(part, from, to) ? bit_of((int)part) : 0;
    }
    return changes;
}

int set_up_distance(const CookieSetUp *from, const CookieSetUp *to) {
    int distance = 0;
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        distance += distance_in(part, from, to);
    }
    return distance;
}

CookieSetUp set_up_merged(CookieSetUp set_up, const CookieSetUp *other, BitSet parts) {
    if (has_bit(parts, PART_AURAS)) {
        memcpy(set_up.auras, other->auras, sizeof set_up.auras);
    }
    if (has_bit(parts, PART_GODS)) {
        memcpy(set_up.gods, other->gods, sizeof set_up.gods);
    }
    if (has_bit(parts, PART_PHASE)) {
        set_up.phase = other->phase;
    }
    if (has_bit(parts, PART_GARDEN)) {
        set_up.garden = other->garden;
    }
    if (has_bit(parts, PART_SWITCH)) {
        set_up.golden_switch = other->golden_switch;
    }
    return set_up;
}
