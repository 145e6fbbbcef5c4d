#include "model/lumps/lump_setup.h"

#include <math.h>

#include "model/bakery/present.h"
#include "model/production/prices.h"

#define BUDGET_SHARE 0.01

enum { AURA_SACRIFICE = 100, SLOT_SACRIFICE = 200 };

const Aura LUMP_AURAS[LUMP_AURA_COUNT] = {AURA_DRAGONS_CURVE, AURA_REALITY_BENDING,
                                          AURA_SUPREME_INTELLECT};

const Name RIGIDEL_PLACES[RIGIDEL_COUNT] = {
    {"diamond", "Diamond"}, {"ruby", "Ruby"}, {"jade", "Jade"}, {"off", "Off"}};

const Name LUMP_CONDITIONS[CONDITION_COUNT] = {
    {"keep-phase", "same phase"}, {"keep-pantheon", "same pantheon"},
    {"keep-auras", "same auras"}, {"keep-both", "same pantheon and auras"},
    {"budget", "within budget"},  {"keep-all", "no change"},
    {"unlocked", "unlocked"},
};

double lump_pace_fall(const Scenario *scenario, LumpPace pace) {
    return lump_ages_with(scenario, pace.shortening, lump_power(pace.power)).fall;
}

static int aura_count(unsigned auras) {
    return (int)((auras & 1) + (auras >> 1 & 1) + (auras >> 2 & 1));
}

int lump_dragon_level_for(unsigned auras) {
    int level = 0;
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(auras, i)) {
            level = (int)LUMP_AURAS[i] + 4;
        }
    }
    return aura_count(auras) > 1 ? SECOND_AURA_LEVEL : level;
}

int lump_aura_changes(unsigned from, unsigned to) {
    return max_int(aura_count(to & ~from), aura_count(from & ~to));
}

double lump_budget(const Scenario *scenario) {
    return scenario->bank * BUDGET_SHARE;
}

bool lump_is_dear(double price, double bank) {
    return price > bank * BUDGET_SHARE;
}

static double price_to_own(const Scenario *scenario, Building building, int32_t wanted) {
    return building_list_price(scenario, building, scenario_building_count(scenario, building),
                               wanted);
}

// The dearest single purchase that training for these auras needs.
static double training_price(const Scenario *scenario, unsigned auras) {
    static const Building sacrifices[LUMP_AURA_COUNT] = {
        BUILDING_FRACTAL_ENGINE, BUILDING_JAVASCRIPT_CONSOLE, BUILDING_CORTEX_BAKER};
    double price = 0;
    if (aura_count(auras) > 1 && scenario->dragon_level < SECOND_AURA_LEVEL) {
        for (int building = 0; building < BUILDING_COUNT; building++) {
            price += price_to_own(scenario, (Building)building, SLOT_SACRIFICE);
        }
    }
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(auras, i) && !scenario_has_trained(scenario, LUMP_AURAS[i])) {
            price = fmax(price, price_to_own(scenario, sacrifices[i], AURA_SACRIFICE));
        }
    }
    return price;
}

static int most_grandmas_within(const Scenario *scenario, double budget) {
    int low = scenario->grandmas;
    for (int high = LUMP_GRANDMAS_MAX; low < high;) {
        const int middle = (low + high + 1) / 2;
        if (price_to_own(scenario, BUILDING_GRANDMA, middle) <= budget) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

// Of those with at least `fewest`; BUILDING_COUNT if there is none. Logarithms spare a pow() each.
static Building cheapest_filler(const Scenario *scenario, int32_t fewest) {
    Building cheapest = BUILDING_COUNT;
    double least = INFINITY;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t owned = scenario_building_count(scenario, building);
        const double price = log(BUILDINGS[building].base_price) + owned * log(PRICE_GROWTH);
        if (building != BUILDING_GRANDMA && building != BUILDING_WIZARD_TOWER && owned >= fewest &&
            price < least) {
            cheapest = building;
            least = price;
        }
    }
    return cheapest;
}

static double price_of(const Scenario *scenario, TotalChange change) {
    return price_to_own(scenario, change.building,
                        scenario_building_count(scenario, change.building) + change.more);
}

TotalChange lump_total_change(const Scenario *scenario, bool to_multiple, double budget) {
    const int over = scenario->buildings % 10;
    const TotalChange bought = {cheapest_filler(scenario, 0), to_multiple ? 10 - over : 1};
    if (price_of(scenario, bought) <= budget) {
        return bought;
    }
    // One is left, so that no minigame closes.
    const int fewer = to_multiple ? over : 1;
    const Building sold = cheapest_filler(scenario, fewer + 1);
    return sold == BUILDING_COUNT ? bought : (TotalChange){sold, -fewer};
}

static bool can_afford_any_total(const Scenario *scenario, double budget) {
    return !scenario_counts_are_known(scenario) ||
           cheapest_filler(scenario, 10) != BUILDING_COUNT ||
           price_of(scenario, (TotalChange){cheapest_filler(scenario, 0), 9}) <= budget;
}

static unsigned aura_bit(Aura aura) {
    unsigned bit = 0;
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        bit |= aura == LUMP_AURAS[i] ? 1U << i : 0;
    }
    return bit;
}

// An older save can hold a working aura in a second slot that cannot be opened.
static bool slots_allow(const Scenario *scenario, unsigned current, unsigned auras) {
    const unsigned stuck = aura_bit(scenario_aura_in(scenario, 1));
    const bool trained = scenario->dragon_level >= lump_dragon_level_for(auras & ~current);
    return scenario->dragon_level >= SECOND_AURA_LEVEL ||
           (trained && (auras & stuck) == stuck && aura_count(auras & ~stuck) <= 1);
}

LumpMeans lump_means(const Scenario *scenario) {
    const bool rigidel_counts = scenario->edition != EDITION_STEAM;
    const int slot = rigidel_counts ? scenario_god_slot(scenario, GOD_RIGIDEL) : -1;
    const double budget = lump_budget(scenario);
    const bool can_refill = scenario->lumps_held > 0;
    LumpMeans means = {
        .current = {.grandmas = scenario->grandmas,
                    .auras = aura_bit(scenario->auras[0]) | aura_bit(scenario->auras[1]),
                    .rigidel =
                        rigidel_counts_on_import(scenario) ? (RigidelPlace)slot : RIGIDEL_OFF,
                    .phase = scenario->phase},
        .rigidel_slot = slot >= 0 ? (RigidelPlace)slot : RIGIDEL_OFF,
        .grandmas_matter = scenario_owns(scenario, UPGRADE_SUGAR_AGING_PROCESS),
        .rigidel_counts = rigidel_counts,
        .has_pantheon = scenario->temple_level >= 1,
        .highest_phase = scenario_highest_phase(scenario),
        .buildings = scenario->buildings,
        .affordable_grandmas = most_grandmas_within(scenario, budget),
        .affordable_total = can_afford_any_total(scenario, budget),
        .most_grandmas = most_grandmas_within(scenario, scenario->bank),
        .can_swap = !scenario->born_again &&
                    (scenario->swaps > 0 || can_refill || next_swap_time(scenario) > 0),
        .has_swaps = scenario->swaps > 0,
        .can_pledge =
            scenario_owns(scenario, UPGRADE_ELDER_PACT) && pledge_price(scenario) <= scenario->bank,
        .is_calmed =
            scenario_owns(scenario, UPGRADE_ELDER_COVENANT) || scenario_is_pledged(scenario, 0),
    };
    for (unsigned auras = 0; auras < EVERY_AURA; auras++) {
        const bool trained = scenario->dragon_level >= lump_dragon_level_for(auras);
        means.trained_auras |= (BitSet)trained << auras;
        means.reachable_auras |= (BitSet)slots_allow(scenario, means.current.auras, auras) << auras;
        means.affordable_auras |= (BitSet)(training_price(scenario, auras) <= budget) << auras;
    }
    return means;
}

bool lump_needs_total_change(const LumpMeans *means, LumpSetup setup) {
    const int64_t total = (int64_t)means->buildings + setup.grandmas - means->current.grandmas -
                          lump_aura_changes(means->current.auras, setup.auras);
    return setup.rigidel == RIGIDEL_OFF ? means->rigidel_slot != RIGIDEL_OFF && total % 10 == 0
                                        : total % 10 != 0;
}

BitSet lump_conditions_met(const LumpMeans *means, LumpSetup setup) {
    const LumpSetup now = means->current;
    const bool off = setup.rigidel == RIGIDEL_OFF;
    const bool phase = setup.phase == now.phase;
    const bool pantheon = off || setup.rigidel == means->rigidel_slot;
    const bool auras = setup.auras == now.auras;
    const bool all =
        phase && auras && setup.rigidel == now.rigidel && setup.grandmas == now.grandmas;
    const bool budget = setup.grandmas <= means->affordable_grandmas &&
                        has_bit(means->affordable_auras, (int)setup.auras) &&
                        (means->affordable_total || !lump_needs_total_change(means, setup));
    const bool unlocked = has_bit(means->trained_auras, (int)setup.auras) &&
                          (off || means->has_pantheon) && setup.phase <= means->highest_phase;
    return (BitSet)phase << CONDITION_KEEP_PHASE | (BitSet)pantheon << CONDITION_KEEP_PANTHEON |
           (BitSet)auras << CONDITION_KEEP_AURAS |
           (BitSet)(pantheon && auras) << CONDITION_KEEP_BOTH | (BitSet)budget << CONDITION_BUDGET |
           (BitSet)all << CONDITION_KEEP_ALL | (BitSet)unlocked << CONDITION_UNLOCKED;
}
