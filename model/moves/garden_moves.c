// What a gardener does between two ticks.
#include <float.h>
#include <math.h>

#include "model/moves/makers.h"
#include "model/production/crops.h"
#include "model/production/prices.h"
#include "model/production/production.h"

enum { SOIL_WAIT_MS = 10 * MS_PER_MINUTE };

// NULL if the move's tile is not open.
static Tile *tile_of(Playthrough *game, MadeMove *made) {
    const int x = made->move.tile.x;
    const int y = made->move.tile.y;
    made->farm_level = game->scenario.farm_level;
    move_needs_open(made, game, MINIGAME_GARDEN);
    return move_needs(made, plot_is_open(plot_bounds(game->scenario.farm_level), x, y),
                      (Obstacle){.kind = OBSTACLE_TILE_CLOSED})
               ? &game->scenario.plot.at[y][x]
               : NULL;
}

// The fungus that old meddleweed may leave is a matter of chance, and is not put in.
void make_harvest(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    Tile *tile = tile_of(game, made);
    made->uprooted = tile ? *tile : (Tile){PLANT_NONE, 0};
    move_needs(made, made->uprooted.plant != PLANT_NONE, (Obstacle){.kind = OBSTACLE_TILE_EMPTY});
    if (!tile || tile->plant == PLANT_NONE) {
        return;
    }
    if (tile_pays(*tile, scenario->seedless)) {
        made->crop = crop_pays(tile->plant, scenario->bank, production_now(scenario));
        scenario->bank = fmin(scenario->bank + made->crop, DBL_MAX);
    }
    if (tile_is_mature(*tile, scenario->seedless)) {
        made->unlocks_seed = !has_bit(scenario->seeds, tile->plant);
        scenario->seeds |= bit_of(tile->plant);
        scenario->lumps_held += tile->plant == PLANT_JUICY_QUEENBEET;
    }
    *tile = (Tile){PLANT_NONE, 0};
}

void make_sow(Playthrough *game, MadeMove *made) {
    const Plant plant = made->move.tile.plant;
    Tile *tile = tile_of(game, made);
    if (!tile) {
        return;
    }
    move_needs(made, has_bit(game->scenario.seeds, plant) && !PLANTS[plant].unplantable,
               (Obstacle){OBSTACLE_SEED_UNKNOWN, .plant = plant});
    move_needs(made, tile->plant == PLANT_NONE,
               (Obstacle){OBSTACLE_TILE_TAKEN, .plant = tile->plant});
    move_pays(made, game, seed_price(&game->scenario, plant));
    *tile = (Tile){plant, 0};
}

void make_set_soil(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const Soil soil = made->move.soil;
    const int32_t farms = scenario_building_count(scenario, BUILDING_FARM);
    move_needs_open(made, game, MINIGAME_GARDEN);
    if (soil == scenario->soil) {
        return;
    }
    move_needs(made, farms >= SOILS[soil].farms_needed || !scenario_counts_are_known(scenario),
               (Obstacle){OBSTACLE_TOO_FEW_FARMS, .soil = soil, .need = SOILS[soil].farms_needed,
                          .have = farms});
    move_needs(made, !scenario->frozen, (Obstacle){.kind = OBSTACLE_FROZEN});
    move_needs(made, scenario->soil_time <= made->at,
               (Obstacle){OBSTACLE_SOIL_WAIT, .time = scenario->soil_time});
    const int64_t latest_tick = made->at + (int64_t)SOILS[soil].minutes_per_tick * MS_PER_MINUTE;
    scenario->soil = soil;
    scenario->soil_time = made->at + SOIL_WAIT_MS;
    if (scenario->next_tick >= latest_tick) {
        scenario->next_tick = latest_tick;
    }
}

void make_freeze(Playthrough *game, MadeMove *made) {
    move_needs_open(made, game, MINIGAME_GARDEN);
    game->scenario.frozen = made->move.on;
}

void make_sacrifice(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    int known = 0;
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        known += has_bit(scenario->seeds, plant);
    }
    move_needs_open(made, game, MINIGAME_GARDEN);
    move_needs(made, known == PLANT_COUNT,
               (Obstacle){OBSTACLE_SEEDS_MISSING, .need = PLANT_COUNT, .have = known});
    scenario->plot = plot_empty();
    scenario->seeds = bit_of(PLANT_BAKERS_WHEAT);
    scenario->seedless = true;
    scenario->lumps_held += SACRIFICE_LUMPS;
}
