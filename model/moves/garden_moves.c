// What a gardener does between two ticks.
#include <float.h>
#include <math.h>

#include "model/moves/makers.h"
#include "model/production/crops.h"
#include "model/production/prices.h"
#include "model/production/production.h"

enum { SOIL_WAIT_MS = 10 * MS_PER_MINUTE };

// NULL if the move's tile is not open.
static Tile *tile_of(Playthrough *game, Deed *deed) {
    const int x = deed->move.tile.x;
    const int y = deed->move.tile.y;
    deed->farm_level = game->scenario.farm_level;
    deed_needs_open(deed, game, MINIGAME_GARDEN);
    return deed_needs(deed, plot_is_open(plot_bounds(game->scenario.farm_level), x, y),
                      (Obstacle){.kind = OBSTACLE_TILE_CLOSED})
               ? &game->scenario.plot.at[y][x]
               : NULL;
}

// The fungus that old meddleweed may leave is a matter of chance, and is not put in.
void make_harvest(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    Tile *tile = tile_of(game, deed);
    deed->uprooted = tile ? *tile : (Tile){PLANT_NONE, 0};
    deed_needs(deed, deed->uprooted.plant != PLANT_NONE, (Obstacle){.kind = OBSTACLE_TILE_EMPTY});
    if (!tile || tile->plant == PLANT_NONE) {
        return;
    }
    if (tile_pays(*tile, scenario->seedless)) {
        deed->crop = crop_pays(tile->plant, scenario->bank, production_now(scenario));
        scenario->bank = fmin(scenario->bank + deed->crop, DBL_MAX);
    }
    if (tile_is_mature(*tile, scenario->seedless)) {
        deed->unlocks_seed = !has_bit(scenario->seeds, tile->plant);
        scenario->seeds |= bit_of(tile->plant);
        scenario->lumps_held += tile->plant == PLANT_JUICY_QUEENBEET;
    }
    *tile = (Tile){PLANT_NONE, 0};
}

void make_sow(Playthrough *game, Deed *deed) {
    const Plant plant = deed->move.tile.plant;
    Tile *tile = tile_of(game, deed);
    if (!tile) {
        return;
    }
    deed_needs(deed, has_bit(game->scenario.seeds, plant) && !PLANTS[plant].unplantable,
               (Obstacle){OBSTACLE_SEED_UNKNOWN, .plant = plant});
    deed_needs(deed, tile->plant == PLANT_NONE,
               (Obstacle){OBSTACLE_TILE_TAKEN, .plant = tile->plant});
    deed_pays(deed, game, seed_price(&game->scenario, plant));
    *tile = (Tile){plant, 0};
}

void make_set_soil(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const Soil soil = deed->move.soil;
    const int32_t farms = scenario_building_count(scenario, BUILDING_FARM);
    deed_needs_open(deed, game, MINIGAME_GARDEN);
    if (soil == scenario->soil) {
        return;
    }
    deed_needs(deed, farms >= SOILS[soil].farms_needed || !scenario_counts_are_known(scenario),
               (Obstacle){OBSTACLE_TOO_FEW_FARMS, .soil = soil, .need = SOILS[soil].farms_needed,
                          .have = farms});
    deed_needs(deed, !scenario->frozen, (Obstacle){.kind = OBSTACLE_FROZEN});
    deed_needs(deed, scenario->soil_time <= deed->at,
               (Obstacle){OBSTACLE_SOIL_WAIT, .time = scenario->soil_time});
    const int64_t latest_tick = deed->at + (int64_t)SOILS[soil].minutes_per_tick * MS_PER_MINUTE;
    scenario->soil = soil;
    scenario->soil_time = deed->at + SOIL_WAIT_MS;
    scenario->next_tick = scenario->next_tick < latest_tick ? scenario->next_tick : latest_tick;
}

void make_freeze(Playthrough *game, Deed *deed) {
    deed_needs_open(deed, game, MINIGAME_GARDEN);
    game->scenario.frozen = deed->move.on;
}

void make_sacrifice(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    int known = 0;
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        known += has_bit(scenario->seeds, plant);
    }
    deed_needs_open(deed, game, MINIGAME_GARDEN);
    deed_needs(deed, known == PLANT_COUNT,
               (Obstacle){OBSTACLE_SEEDS_MISSING, .need = PLANT_COUNT, .have = known});
    scenario->plot = plot_empty();
    scenario->seeds = bit_of(PLANT_BAKERS_WHEAT);
    scenario->seedless = true;
    scenario->lumps_held += SACRIFICE_LUMPS;
}
