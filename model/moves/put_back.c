#include "model/moves/put_back.h"

#include <string.h>

UsualSetUp usual_set_up_of(const Scenario *scenario) {
    UsualSetUp usual = {.auras = {scenario->auras[0], scenario->auras[1]}};
    memcpy(usual.gods, scenario->pantheon, sizeof usual.gods);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        usual.counts[building] = scenario_building_count(scenario, building);
    }
    return usual;
}

// The first usual aura that is not equipped, or none.
static Aura missing_aura(const Scenario *scenario, const UsualSetUp *usual) {
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (usual->auras[slot] != AURA_NONE && !scenario_has_aura(scenario, usual->auras[slot])) {
            return usual->auras[slot];
        }
    }
    return AURA_NONE;
}

static bool is_usual_aura(Aura aura, const UsualSetUp *usual) {
    return aura != AURA_NONE && (aura == usual->auras[0] || aura == usual->auras[1]);
}

// Each change costs a building, so an empty slot is filled only if no borrowed aura is in the way.
static void put_back_auras(Script *script, Playthrough *game, const UsualSetUp *usual) {
    const Scenario *scenario = &game->scenario;
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = scenario_aura_in(scenario, slot);
        if (aura != AURA_NONE && !is_usual_aura(aura, usual)) {
            script_try(script, game, move_set_aura(slot, missing_aura(scenario, usual)));
        }
    }
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura missing = missing_aura(scenario, usual);
        if (scenario_aura_in(scenario, slot) == AURA_NONE && missing != AURA_NONE) {
            script_try(script, game, move_set_aura(slot, missing));
        }
    }
}

static void put_back_buildings(Script *script, Playthrough *game, const UsualSetUp *usual) {
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        if (scenario_building_count(&game->scenario, building) < usual->counts[building]) {
            script_try(script, game, move_set_count(building, usual->counts[building]));
        }
    }
}

static bool is_usual_god(God god, const UsualSetUp *usual) {
    return god == usual->gods[0] || god == usual->gods[1] || god == usual->gods[2];
}

// Strangers go first, which is free. So a god from outside always finds its slot empty: dropping
// one on a taken slot makes the next import crash in 2.052.
static void put_back_gods(Script *script, Playthrough *game, const UsualSetUp *usual) {
    const Scenario *scenario = &game->scenario;
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const God god = scenario->pantheon[slot];
        if (god != GOD_NONE && !is_usual_god(god, usual)) {
            script_try(script, game, move_slot_god(god, OUT_OF_PANTHEON));
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const int from = scenario_god_slot(scenario, usual->gods[slot]);
        if (usual->gods[slot] != GOD_NONE && from != OUT_OF_PANTHEON && from != slot) {
            script_try(script, game, move_slot_god(usual->gods[slot], slot));
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (usual->gods[slot] != GOD_NONE && scenario->pantheon[slot] == GOD_NONE) {
            script_try(script, game, move_slot_god(usual->gods[slot], slot));
        }
    }
}

bool set_up_is_usual(const Scenario *scenario, const UsualSetUp *usual) {
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        if (scenario_building_count(scenario, building) < usual->counts[building]) {
            return false;
        }
    }
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (scenario->auras[slot] != AURA_NONE && !is_usual_aura(scenario->auras[slot], usual)) {
            return false;
        }
    }
    return missing_aura(scenario, usual) == AURA_NONE &&
           memcmp(scenario->pantheon, usual->gods, sizeof usual->gods) == 0;
}

// A change of aura sacrifices a building, so the buildings come after it.
bool put_back(Script *script, Playthrough *game, const UsualSetUp *usual) {
    put_back_auras(script, game, usual);
    put_back_buildings(script, game, usual);
    put_back_gods(script, game, usual);
    return set_up_is_usual(&game->scenario, usual);
}
