#include "model/garden/drops.h"

#include <float.h>
#include <math.h>

#include "model/garden/growth.h"
#include "model/garden/plot_odds.h"
#include "model/production/prices.h"
#include "model/production/production.h"

static const struct {
    double chance; // 0 for a plant that drops nothing
    Upgrade upgrade;
} PLANT_DROPS[PLANT_COUNT] = {
    [PLANT_BAKERS_WHEAT] = {0.001, UPGRADE_WHEAT_SLIMS},
    [PLANT_ELDERWORT] = {0.01, UPGRADE_ELDERWORT_BISCUITS},
    [PLANT_BAKEBERRY] = {0.015, UPGRADE_BAKEBERRY_COOKIES},
    [PLANT_DUKETATER] = {0.005, UPGRADE_DUKETATER_COOKIES},
    [PLANT_DROWSYFERN] = {0.01, UPGRADE_FERN_TEA},
    [PLANT_GREEN_ROT] = {0.005, UPGRADE_GREEN_YEAST_DIGESTIVES},
    [PLANT_ICHORPUFF] = {0.005, UPGRADE_ICHOR_SYRUP},
};

CookieFactors drop_rate_factors(const Scenario *scenario) {
    CookieFactors rate = {0};
    factors_add_upgrade(&rate, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 1.03);
    factors_add_upgrade(&rate, scenario, UPGRADE_DRAGON_TEDDY_BEAR, 1.03);
    factors_add_garden(&rate, scenario, PLOT_DROPS);
    factors_add_aura(&rate, scenario, AURA_MIND_OVER_MATTER, 0.25);
    factors_add_upgrade(&rate, scenario, UPGRADE_SANTAS_BOTTOMLESS_BAG, 1.1);
    if (!scenario_owns(scenario, UPGRADE_HEAVENLY_CHIP_SECRET)) {
        factors_add_upgrade(&rate, scenario, UPGRADE_COSMIC_BEGINNERS_LUCK, 5);
    }
    return rate;
}

Reckoning drop_chance_steps(const Scenario *scenario, Plant plant) {
    const CookieFactors rate = drop_rate_factors(scenario);
    Reckoning chance = {.value = 0};
    reckon(&chance, TERM_START, PLANT_DROPS[plant].chance, PLANTS[plant].name);
    factors_reckon(&rate, &chance);
    reckon(&chance, TERM_TIMES, scenario->seedless ? 1.05 : 1, "Seedless to nay");
    return chance;
}

// The plot is given over to the one plant, so what stands on it now does not help.
static DropEffort effort_for(const Scenario *scenario, Plant plant, Soil soil, double sure) {
    Scenario bare = *scenario;
    bare.plot = plot_empty();
    const double harvests = ticks_until(drop_chance_steps(&bare, plant).value, sure);
    const double plantings =
        ceil(harvests / max_int(1, count_members(tiles_open(scenario->farm_level))));
    const double ticks = plantings * growth_mean_ticks(scenario, (Tile){plant, 0});
    const double seed = seed_price_at(scenario, plant, production_at_rest(&bare));
    return (DropEffort){harvests, plantings, ticks / ticks_per_hour(soil),
                        fmin(DBL_MAX, harvests * seed)};
}

Drops drops_lacking(const Scenario *scenario) {
    Drops drops = {.soil = has_bit(soils_unlocked(scenario), SOIL_FERTILIZER) ? SOIL_FERTILIZER
                                                                              : SOIL_DIRT};
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const Upgrade upgrade = PLANT_DROPS[plant].upgrade;
        if (PLANT_DROPS[plant].chance == 0 || scenario_owns(scenario, upgrade)) {
            continue;
        }
        if (set_has(&scenario->in_store, UPGRADES[upgrade].id)) {
            drops.in_store |= bit_of((int)upgrade);
            continue;
        }
        const Drop drop = {upgrade, plant, drop_chance_steps(scenario, plant).value,
                           effort_for(scenario, plant, drops.soil, 0.5),
                           effort_for(scenario, plant, drops.soil, 0.9)};
        int at = drops.count;
        drops.count++;
        for (; at > 0 && drops.all[at - 1].half.hours > drop.half.hours; at--) {
            drops.all[at] = drops.all[at - 1];
        }
        drops.all[at] = drop;
    }
    return drops;
}
