#include "model/garden/harvests.h"

#include <float.h>
#include <math.h>

#include "model/garden/growth.h"
#include "model/garden/plot_effects.h"
#include "model/garden/plot_odds.h"

typedef struct {
    double drop_chance;
    Upgrade drop;
    double bank_share; // it pays the smaller of this and `minutes` of production
    double minutes;
} Crop;

static const Crop CROPS[PLANT_COUNT] = {
    [PLANT_BAKERS_WHEAT] = {0.001, UPGRADE_WHEAT_SLIMS, 0, 0},
    [PLANT_ELDERWORT] = {0.01, UPGRADE_ELDERWORT_BISCUITS, 0, 0},
    [PLANT_BAKEBERRY] = {0.015, UPGRADE_BAKEBERRY_COOKIES, 0.03, 30},
    [PLANT_CHOCOROOT] = {.bank_share = 0.03, .minutes = 3},
    [PLANT_WHITE_CHOCOROOT] = {.bank_share = 0.03, .minutes = 3},
    [PLANT_QUEENBEET] = {.bank_share = 0.04, .minutes = 60},
    [PLANT_DUKETATER] = {0.005, UPGRADE_DUKETATER_COOKIES, 0.08, 120},
    [PLANT_DROWSYFERN] = {0.01, UPGRADE_FERN_TEA, 0, 0},
    [PLANT_GREEN_ROT] = {0.005, UPGRADE_GREEN_YEAST_DIGESTIVES, 0, 0},
    [PLANT_ICHORPUFF] = {0.005, UPGRADE_ICHOR_SYRUP, 0, 0},
};

static void reckon_upgrade(Reckoning *chance, const Scenario *scenario, Upgrade upgrade,
                           double factor) {
    if (scenario_owns(scenario, upgrade)) {
        reckon(chance, TERM_TIMES, factor, UPGRADES[upgrade].name);
    }
}

Reckoning drop_chance_steps(const Scenario *scenario, Plant plant) {
    Reckoning chance = {.value = 0};
    reckon(&chance, TERM_START, CROPS[plant].drop_chance, PLANTS[plant].name);
    reckon_upgrade(&chance, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 1.03);
    reckon_upgrade(&chance, scenario, UPGRADE_DRAGON_TEDDY_BEAR, 1.03);
    reckon(&chance, TERM_TIMES, plot_effects(scenario).factor[PLOT_DROPS],
           "The plants on the plot");
    reckon(&chance, TERM_TIMES, 1 + 0.25 * scenario_aura_power(scenario, AURA_MIND_OVER_MATTER),
           AURAS[AURA_MIND_OVER_MATTER].name);
    reckon_upgrade(&chance, scenario, UPGRADE_SANTAS_BOTTOMLESS_BAG, 1.1);
    if (!scenario_owns(scenario, UPGRADE_HEAVENLY_CHIP_SECRET)) {
        reckon_upgrade(&chance, scenario, UPGRADE_COSMIC_BEGINNERS_LUCK, 5);
    }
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
    return (DropEffort){harvests, plantings, ticks / ticks_per_hour(soil),
                        fmin(DBL_MAX, harvests * seed_price(scenario, plant))};
}

Drops drops_lacking(const Scenario *scenario) {
    Drops drops = {.soil = has_bit(soils_unlocked(scenario), SOIL_FERTILIZER) ? SOIL_FERTILIZER
                                                                              : SOIL_DIRT};
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        if (CROPS[plant].drop_chance == 0 || scenario_owns(scenario, CROPS[plant].drop)) {
            continue;
        }
        const Drop drop = {CROPS[plant].drop, plant, drop_chance_steps(scenario, plant).value,
                           effort_for(scenario, plant, drops.soil, 0.5),
                           effort_for(scenario, plant, drops.soil, 0.9)};
        int at = drops.count++;
        for (; at > 0 && drops.all[at - 1].half.hours > drop.half.hours; at--) {
            drops.all[at] = drops.all[at - 1];
        }
        drops.all[at] = drop;
    }
    return drops;
}

PlotPay plot_pay(const Scenario *scenario) {
    return tiles_pay(scenario, ALL_TILES);
}

PlotPay tiles_pay(const Scenario *scenario, TileSet tiles) {
    PlotPay pay = {0};
    for (TileSet rest =
             tiles & tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE);
         rest;) {
        const int index = take_member(&rest);
        const Tile tile = plot_get(&scenario->plot, index);
        const Crop *crop = &CROPS[tile.plant];
        if (!tile_is_mature(tile, scenario->seedless)) {
            continue;
        }
        pay.lumps += tile.plant == PLANT_JUICY_QUEENBEET;
        if (crop->minutes > 0) {
            const double most = fmin(scenario->production, 1e300) * crop->minutes * 60;
            pay.tiles |= bit_of(index);
            pay.cookies += fmin(crop->bank_share * (scenario->bank + pay.cookies), most);
            pay.full_bank = fmax(pay.full_bank, most / crop->bank_share - pay.full_cookies);
            pay.full_cookies += most;
        }
    }
    return pay;
}
