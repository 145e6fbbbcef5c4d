#include "model/lumps/lump_checklist.h"

static void add(LumpChecklist *list, LumpTask task) {
    list->tasks[list->count++] = task;
}

static bool counts_are_known(const Scenario *scenario) {
    for (int building = 0; building < BUILDING_COUNT; building++) {
        if (scenario->building_counts[building] > 0) {
            return true;
        }
    }
    return false;
}

// With BUILDING_COUNT, only the total changes.
static void change_count(Scenario *scenario, Building building, int change) {
    scenario->buildings = max_int(scenario->buildings + change, 0);
    if (building == BUILDING_COUNT) {
        return;
    }
    const int32_t count = scenario_building_count(scenario, building) + change;
    if (counts_are_known(scenario)) {
        scenario->building_counts[building] = count;
    }
    scenario->grandmas = building == BUILDING_GRANDMA ? count : scenario->grandmas;
    scenario->towers = building == BUILDING_WIZARD_TOWER ? count : scenario->towers;
}

static void unlock(LumpChecklist *list, LumpSetup setup) {
    static const Upgrade research[] = {UPGRADE_ONE_MIND, UPGRADE_COMMUNAL_BRAINSWEEP,
                                       UPGRADE_ELDER_PACT};
    Scenario *state = &list->result;
    const LumpMeans means = lump_means(state);
    const int level = lump_dragon_level_for(setup.auras);
    if (state->dragon_level < level) {
        add(list, (LumpTask){.kind = TASK_TRAIN, .from = state->dragon_level, .to = level});
        state->dragon_level = level;
    }
    if (setup.rigidel != RIGIDEL_OFF && !means.has_pantheon) {
        add(list, (LumpTask){.kind = TASK_TEMPLE});
        state->temple_level = 1;
    }
    // The pledge that appeases the grandmas comes only with the last of the research.
    const bool pledge = setup.phase == PHASE_APPEASED && setup.grandmas > 0 &&
                        (state->phase != PHASE_APPEASED ||
                         (state->grandmas == 0 && means.highest_phase != PHASE_APPEASED));
    const int needed = pledge ? PHASE_ANGERED : (int)setup.phase;
    if (needed > (int)means.highest_phase) {
        add(list, (LumpTask){.kind = TASK_RESEARCH, .to = needed});
        for (int i = 0; i < min_int(needed, COUNT_OF(research)); i++) {
            state->upgrades |= bit_of((int)research[i]);
        }
        state->phase = (Phase)needed;
    }
}

static Building highest_building(const Scenario *scenario) {
    for (int building = BUILDING_COUNT - 1; building >= 0 && counts_are_known(scenario);
         building--) {
        if (scenario_building_count(scenario, (Building)building) > 0) {
            return (Building)building;
        }
    }
    return BUILDING_COUNT;
}

static void change_aura(LumpChecklist *list, Aura from, Aura to) {
    Scenario *state = &list->result;
    const Building sacrifice = highest_building(state);
    add(list,
        (LumpTask){.kind = TASK_AURA, .from = (int)from, .to = (int)to, .building = sacrifice});
    scenario_equip(state, state->auras[0] == from ? 0 : 1, to);
    change_count(state, sacrifice, -1);
}

// How gladly a slot's aura is given up: first one that has to go, never one that is wanted.
static int dispensability(Aura aura, unsigned wanted) {
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (aura == LUMP_AURAS[i]) {
            return has_bit(wanted, i) ? 0 : 4;
        }
    }
    if (aura == AURA_NONE) {
        return 3;
    }
    return aura == AURA_RADIANT_APPETITE ? 1 : 2;
}

static Aura aura_to_give_up(const Scenario *state, unsigned wanted) {
    const Aura *auras = state->auras;
    const bool second_open = state->dragon_level >= SECOND_AURA_LEVEL || auras[1] != AURA_NONE;
    return auras[second_open &&
                 dispensability(auras[1], wanted) >= dispensability(auras[0], wanted)];
}

static void set_auras(LumpChecklist *list, unsigned wanted) {
    const Scenario *state = &list->result;
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(wanted, i) && !scenario_has_aura(state, LUMP_AURAS[i])) {
            change_aura(list, aura_to_give_up(state, wanted), LUMP_AURAS[i]);
        }
    }
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (!has_bit(wanted, i) && scenario_has_aura(state, LUMP_AURAS[i])) {
            change_aura(list, LUMP_AURAS[i], AURA_NONE);
        }
    }
}

static void place_rigidel(LumpChecklist *list, RigidelPlace place) {
    Scenario *state = &list->result;
    const int slot = scenario_god_slot(state, GOD_RIGIDEL);
    if (place == RIGIDEL_OFF || slot == (int)place) {
        return;
    }
    add(list, (LumpTask){.kind = TASK_RIGIDEL, .from = state->swaps, .to = (int)place});
    if (slot >= 0) {
        state->pantheon[slot] = state->pantheon[place];
    }
    state->pantheon[place] = GOD_RIGIDEL;
    state->swaps = max_int(state->swaps - 1, 0);
}

static void set_grandmas(LumpChecklist *list, int32_t wanted) {
    Scenario *state = &list->result;
    const int32_t owned = state->grandmas;
    if (wanted == 0) {
        state->phase = PHASE_APPEASED;
    }
    if (owned == wanted) {
        return;
    }
    add(list, (LumpTask){.kind = TASK_GRANDMAS,
                         .from = owned,
                         .to = wanted,
                         .price = building_price(state, BUILDING_GRANDMA, owned, wanted)});
    change_count(state, BUILDING_GRANDMA, wanted - owned);
    if (owned == 0 && !scenario_owns(state, UPGRADE_ELDER_COVENANT) &&
        scenario_highest_phase(state) != PHASE_APPEASED) {
        state->phase = PHASE_AWOKEN;
    }
}

static double price_of_more(const Scenario *scenario, Building building, int count) {
    const int32_t owned = scenario_building_count(scenario, building);
    return building_price(scenario, building, owned, owned + count);
}

// Grandmas would change the timing, and wizard towers the grimoire.
static Building cheapest_filler(const Scenario *scenario) {
    Building cheapest = BUILDING_CURSOR;
    for (int i = BUILDING_FARM; i < BUILDING_COUNT && counts_are_known(scenario); i++) {
        if (i != BUILDING_WIZARD_TOWER &&
            price_of_more(scenario, (Building)i, 1) < price_of_more(scenario, cheapest, 1)) {
            cheapest = (Building)i;
        }
    }
    return cheapest;
}

static void switch_rigidel(LumpChecklist *list, bool on) {
    Scenario *state = &list->result;
    if (rigidel_is_active(state) == on) {
        return;
    }
    const int more = on ? 10 - state->buildings % 10 : 1;
    const Building filler = cheapest_filler(state);
    add(list,
        (LumpTask){.kind = TASK_TOTAL,
                   .from = state->buildings,
                   .to = state->buildings + more,
                   .building = filler,
                   .price = counts_are_known(state) ? price_of_more(state, filler, more) : 0});
    change_count(state, filler, more);
}

static PhaseWay way_to(const Scenario *state, Phase phase) {
    if (phase == PHASE_APPEASED) {
        return WAY_PLEDGE;
    }
    if (phase > state->phase) {
        return scenario_owns(state, UPGRADE_ELDER_COVENANT) ? WAY_REVOKE : WAY_WAIT;
    }
    return scenario_owns(state, UPGRADE_ELDER_PACT) ? WAY_COVENANT_TRICK : WAY_SELLING_TRICK;
}

static void reach_phase(LumpChecklist *list, Phase phase) {
    Scenario *state = &list->result;
    if (state->phase != phase) {
        add(list, (LumpTask){.kind = TASK_PHASE,
                             .from = (int)state->phase,
                             .to = (int)phase,
                             .way = way_to(state, phase)});
        state->phase = phase;
        state->upgrades &= ~bit_of(UPGRADE_ELDER_COVENANT);
    }
}

// Auras come before the counts, since each costs a building; the phase is last, since it drifts.
LumpChecklist lump_checklist(const Scenario *scenario, LumpSetup setup) {
    LumpChecklist list = {.result = *scenario};
    unlock(&list, setup);
    set_auras(&list, setup.auras);
    place_rigidel(&list, setup.rigidel);
    set_grandmas(&list, setup.grandmas);
    switch_rigidel(&list, setup.rigidel != RIGIDEL_OFF);
    reach_phase(&list, setup.phase);
    return list;
}

bool phase_is_passing(const Scenario *scenario) {
    return scenario->grandmas > 0 && !scenario_owns(scenario, UPGRADE_ELDER_COVENANT) &&
           scenario->phase < scenario_highest_phase(scenario);
}
