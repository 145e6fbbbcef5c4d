#include "model/production/multipliers.h"

#include <math.h>
#include <strings.h>

#include "model/production/inputs.h"

enum { SUGAR_BAKING_LUMPS_MAX = 100, CRYSTAL_LEVEL = 10, CENTURY_DAYS = 100 };
enum { EGG_STEP_MS = 10 * MS_PER_SECOND }; // the Century egg grows in such steps

const Name MULTIPLIERS[MULTIPLIER_COUNT] = {
    {"prestige", "Prestige"},
    {"kittens", "Kittens and milk"},
    {"cookies", "Cookie upgrades"},
    {"other-upgrades", "Other upgrades"},
    {"eggs", "Eggs"},
    {"heralds", "Heralds"},
    {"sugar-baking", "Sugar baking"},
    {"radiant-appetite", "Radiant Appetite"},
    {"holobore", "Holobore"},
    {"cyclius", "Cyclius"},
    {"garden", "Garden plants"},
    {"golden-switch", "Golden switch"},
    {"veil", "Shimmering veil"},
    {"covenant", "Elder Covenant"},
    {"name", "Bakery's name"},
    {"cheats", "Cheats"},
};

// Each level gives 1%, of which the heavenly keys unlock a share.
static double prestige(const ProductionInputs *inputs) {
    const Scenario *scenario = inputs->scenario;
    const double share = kind_sum(&inputs->owned, PRESTIGE_KEYS) *
                         kind_product(&inputs->owned, PRESTIGE_BOOSTS) *
                         aura_factor(scenario, AURA_DRAGON_GOD, 0.05) *
                         god_factor(scenario, GOD_DOTJEIESS, 0.7, 0.8, 0.9);
    return scenario->born_again ? 1 : 1 + 0.01 * scenario->prestige * share;
}

static double kittens(const ProductionInputs *inputs) {
    double factor = 1;
    for (const UpgradeRow *row = KITTENS.rows; row < KITTENS.rows + KITTENS.count; row++) {
        for (int id = row->first; id <= row->last; id++) {
            factor *= inputs_own(inputs, id) ? 1 + row->amount * inputs->milk : 1;
        }
    }
    return factor;
}

static double heart_biscuits(const ProductionInputs *inputs) {
    const double each = (scenario_owns(inputs->scenario, UPGRADE_STARLOVE) ? 0.03 : 0.02) *
                        god_factor(inputs->scenario, GOD_SELEBRAK, 1.3, 1.2, 1.1);
    return pow(1 + each, kind_count(&inputs->owned, HEART_BISCUITS));
}

static double sugar_crystal_cookies(const ProductionInputs *inputs) {
    int percent = 5;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        percent += scenario_building_level(inputs->scenario, building) >= CRYSTAL_LEVEL;
    }
    return inputs_own(inputs, ID_SUGAR_CRYSTAL_COOKIES) ? 1 + 0.01 * percent : 1;
}

static double santas_legacy(const ProductionInputs *inputs) {
    const double santas = inputs->scenario->santa_level + 1.0;
    return inputs_own(inputs, ID_SANTAS_LEGACY) ? 1 + 0.03 * santas : 1;
}

// It nears 10% ever more slowly, and is there on the run's hundredth day.
static double century_egg(const ProductionInputs *inputs) {
    const Scenario *scenario = inputs->scenario;
    if (!inputs_own(inputs, ID_CENTURY_EGG)) {
        return 1;
    }
    const double age_ms = (double)(scenario_time(scenario) - scenario->run_began);
    const double days = floor(age_ms / EGG_STEP_MS) * EGG_STEP_MS / MS_PER_DAY;
    const double least_days = scenario_traits(scenario)->egg_ages_backwards ? -INFINITY : 0;
    const double share_to_go = 1 - fmax(least_days, fmin(days, CENTURY_DAYS)) / CENTURY_DAYS;
    return 1 + 0.1 * (1 - pow(share_to_go, 3));
}

// A wave of 15% either way, which started with the clock in 1970.
static double cyclius(const Scenario *scenario) {
    static const double period_hours[] = {0, 3, 12, 24};
    const int rank = scenario_god_rank(scenario, GOD_CYCLIUS);
    if (rank == 0) {
        return 1;
    }
    const double cycles = (double)scenario_time(scenario) / MS_PER_HOUR / period_hours[rank];
    return 1 + 0.15 * sin(2 * M_PI * cycles);
}

static double golden_switch(const ProductionInputs *inputs) {
    const double luck =
        inputs_own(inputs, ID_RESIDUAL_LUCK) ? kind_sum(&inputs->owned, GOLDEN_UPGRADES) : 0;
    return scenario_owns(inputs->scenario, UPGRADE_GOLDEN_SWITCH) ? 1.5 + luck : 1;
}

// The game fines a bakery that takes its author's name, and more if it is misspelled.
static double name_penalty(const char *bakery) {
    if (strcasecmp(bakery, "orteil") == 0) {
        return 0.99;
    }
    return strcasecmp(bakery, "ortiel") == 0 ? 0.98 : 1;
}

static double cheats(BitSet on) {
    if (has_bit(on, CHEAT_OCCULT_OBSTRUCTION)) {
        return 0;
    }
    return has_bit(on, CHEAT_MAGIC_SHENANIGANS) ? 1000 : 1;
}

void multipliers_of(const ProductionInputs *inputs, double factors[MULTIPLIER_COUNT]) {
    const Scenario *scenario = inputs->scenario;
    const WideSet *owned = &inputs->owned;
    const bool has_heralds = inputs_own(inputs, ID_HERALDS) && !scenario->born_again;
    const int lumps = min_int(scenario->lumps_held, SUGAR_BAKING_LUMPS_MAX);

    factors[MULTIPLIER_PRESTIGE] = prestige(inputs);
    factors[MULTIPLIER_KITTENS] = kittens(inputs);
    factors[MULTIPLIER_COOKIES] =
        kind_product(owned, COOKIES) * heart_biscuits(inputs) * sugar_crystal_cookies(inputs);
    factors[MULTIPLIER_OTHER_UPGRADES] = kind_product(owned, OTHER_BOOSTS) * santas_legacy(inputs);
    factors[MULTIPLIER_EGGS] = kind_product(owned, EGGS) * century_egg(inputs);
    factors[MULTIPLIER_HERALDS] = has_heralds ? 1 + 0.01 * scenario->heralds : 1;
    factors[MULTIPLIER_SUGAR_BAKING] = set_has(owned, ID_SUGAR_BAKING) ? 1 + 0.01 * lumps : 1;
    factors[MULTIPLIER_RADIANT_APPETITE] = aura_factor(scenario, AURA_RADIANT_APPETITE, 1);
    factors[MULTIPLIER_HOLOBORE] = god_factor(scenario, GOD_HOLOBORE, 1.15, 1.1, 1.05);
    factors[MULTIPLIER_CYCLIUS] = cyclius(scenario);
    factors[MULTIPLIER_GARDEN] = inputs->garden.factor[PLOT_PRODUCTION];
    factors[MULTIPLIER_GOLDEN_SWITCH] = golden_switch(inputs);
    factors[MULTIPLIER_VEIL] = scenario->veil ? 1.5 + kind_sum(owned, VEIL_BOOSTS) : 1;
    factors[MULTIPLIER_COVENANT] = scenario_owns(scenario, UPGRADE_ELDER_COVENANT) ? 0.95 : 1;
    factors[MULTIPLIER_NAME] = name_penalty(scenario->origin.bakery);
    factors[MULTIPLIER_CHEATS] = cheats(scenario->cheats);
}
