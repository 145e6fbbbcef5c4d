#include "model/garden/simulator.h"

#include "model/bakery/influence.h"
#include "model/garden/quick_sprout.h"
#include "model/garden/simulator_tables.h"

enum { BOUGHT_PASSES = 3, SOIL_LOCK_MINUTES = 10 };

// What holds for the whole of one tick.
typedef struct {
    Simulator *simulator;
    Garden *garden;
    int passes;
    uint64_t keys[2]; // what soil and passes add to a cache key: in the open, and sheltered
} Tick;

static uint64_t mark_at(const Simulator *simulator, const Garden *garden, int tile) {
    return has_bit(garden->planted, tile)
               ? simulator->species[garden->plant[tile]].marks[has_bit(garden->mature, tile)]
               : 0;
}

static bool influences_at(const Simulator *simulator, const Garden *garden, int tile) {
    return has_bit(garden->planted, tile) && simulator->species[garden->plant[tile]].influences;
}

static TileSet with_tile(TileSet tiles, int tile, bool member) {
    return (tiles & ~bit_of(tile)) | (TileSet)member << tile;
}

static void put(const Simulator *simulator, Garden *garden, int tile, Plant plant, int age) {
    const uint64_t old_mark = mark_at(simulator, garden, tile);
    garden->influence_stale |= influences_at(simulator, garden, tile);
    const bool mature = plant != PLANT_NONE && age >= simulator->species[plant].mature_age;
    garden->plant[tile] = (int8_t)plant;
    garden->age[tile] = (uint8_t)age;
    garden->planted = with_tile(garden->planted, tile, plant != PLANT_NONE);
    garden->mature = with_tile(garden->mature, tile, mature);
    garden->spreaders = with_tile(garden->spreaders, tile, mature && PLANTS[plant].takeover > 0);
    garden->influence_stale |= influences_at(simulator, garden, tile);

    const uint64_t change = mark_at(simulator, garden, tile) - old_mark;
    for (int row = tile - BOARD_SIDE; row <= tile + BOARD_SIDE; row += BOARD_SIDE) {
        garden->neighbourhood[row - 1] += change;
        garden->neighbourhood[row] += row == tile ? 0 : change;
        garden->neighbourhood[row + 1] += change;
    }
}

static void refresh_influence(const Simulator *simulator, Garden *garden) {
    Scenario now = simulator->scenario;
    now.soil = garden->soil;
    now.plot = garden_plot(garden);
    const PlotInfluence influence = garden_influence(&now);
    for (TileSet rest = garden->open; rest;) {
        const int tile = take_member(&rest);
        const Influence *at = &influence.at[tile_y(tile)][tile_x(tile)];
        garden->pace[tile] = at->ageing * simulator->boost;
        garden->sheltered = with_tile(garden->sheltered, tile, at->sheltered);
    }
    garden->influence_stale = false;
}

Garden garden_start(Simulator *simulator) {
    const Scenario *scenario = &simulator->scenario;
    Garden garden = {.soil = scenario->soil,
                     .minutes_to_tick = SOILS[scenario->soil].minutes_per_tick,
                     .seeds = seeds_known(scenario),
                     .open = tiles_open(scenario->farm_level)};
    for (int tile = 0; tile < BOARD_TILES; tile++) {
        garden.plant[tile] = PLANT_NONE;
    }
    for (TileSet rest = garden.open; rest;) {
        const int tile = take_member(&rest);
        const Tile content = plot_get(&scenario->plot, tile);
        put(simulator, &garden, tile, content.plant, content.age);
    }
    refresh_influence(simulator, &garden);
    return garden;
}

static void work_out_sprouts(const Tick *tick, int tile, Outcomes *outcomes) {
    const Garden *garden = tick->garden;
    Surroundings around = {.sheltered = has_bit(garden->sheltered, tile)};
    for (TileSet rest = tiles_around(tile) & garden->planted; rest;) {
        const int neighbour = take_member(&rest);
        surroundings_add(&around, garden->plant[neighbour], has_bit(garden->mature, neighbour), 1);
    }
    const SproutChances chances = quick_sprout(&around, garden->soil, tick->passes);
    outcomes_set(outcomes, chances.of);
}

static inline const Outcomes *outcomes_on(const Tick *tick, int tile) {
    const Garden *garden = tick->garden;
    const uint64_t key = garden->neighbourhood[tile] + tick->keys[has_bit(garden->sheltered, tile)];
    Outcomes *outcomes = &tick->simulator->sprouts[key >> (64 - SPROUT_CACHE_BITS)];
    if (outcomes->key != key) {
        work_out_sprouts(tick, tile, outcomes);
        outcomes->key = key;
    }
    return outcomes;
}

static Plant sprout_barring(const Outcomes *outcomes, BitSet plants, Garden *garden,
                            Barred *barred) {
    double chance = 0;
    uint32_t from = 0;
    for (int i = 0; from < outcomes->any; from = outcomes->below[i++]) {
        chance += has_bit(plants, outcomes->plants[i]) ? (outcomes->below[i] - from) * 0x1p-32 : 0;
    }
    barred->chance += (1 - barred->chance) * chance;
    barred->expected += chance;
    Plant sprout = PLANT_NONE;
    do {
        sprout = outcomes_pick(outcomes, (uint32_t)quick_random_bits(&garden->random));
    } while (sprout != PLANT_NONE && has_bit(plants, sprout));
    return sprout;
}

static Plant taker_of(const Tick *tick, int tile) {
    Garden *garden = tick->garden;
    const uint32_t draw = (uint32_t)quick_random_bits(&garden->random);
    const Plant taker = outcomes_pick(&tick->simulator->takeovers[garden->soil], draw);
    if (taker == PLANT_NONE || taker == garden->plant[tile] || has_bit(garden->sheltered, tile)) {
        return PLANT_NONE;
    }
    for (TileSet rest = tiles_beside(tile) & garden->spreaders; rest;) {
        if (garden->plant[take_member(&rest)] == taker) {
            return taker;
        }
    }
    return PLANT_NONE;
}

static void die(const Tick *tick, int tile) {
    Garden *garden = tick->garden;
    if (garden->soil == SOIL_PEBBLES && quick_random_draw(&garden->random) < PEBBLES_SEED_CHANCE) {
        garden->seeds |= bit_of(garden->plant[tile]);
    }
    put(tick->simulator, garden, tile, PLANT_NONE, 0);
}

// Returns the plant that takes the tile over, if one does.
static inline Plant grow_on(const Tick *tick, int tile, uint64_t bits) {
    Garden *garden = tick->garden;
    const Species *species = &tick->simulator->species[garden->plant[tile]];
    const double growth = species->age_base + species->age_spread * (uint32_t)bits;
    // Adding a draw and rounding down is random rounding.
    const int step = (int)(growth * garden->pace[tile] + (uint32_t)(bits >> 32) * 0x1p-32);
    const int age = min_int(garden->age[tile] + step, species->age_cap);
    if (age < species->next_turn[garden->age[tile]]) {
        garden->age[tile] = (uint8_t)age;
    } else if (age < PLANT_MAX_AGE) {
        put(tick->simulator, garden, tile, garden->plant[tile], age);
    } else {
        die(tick, tile);
        return PLANT_NONE;
    }
    const bool threatened = garden->spreaders & tiles_beside(tile) && species->can_be_taken;
    return threatened ? taker_of(tick, tile) : PLANT_NONE;
}

static Tick tick_start(Simulator *simulator, Garden *garden, bool bought) {
    if (garden->influence_stale) {
        refresh_influence(simulator, garden);
    }
    garden->minutes += bought ? 0 : garden->minutes_to_tick;
    garden->minutes_to_tick = SOILS[garden->soil].minutes_per_tick;
    const double passes = SOILS[garden->soil].passes * simulator->boost;
    Tick tick = {simulator, garden, (int)(passes + quick_random_draw(&garden->random)), {0}};
    tick.passes *= bought ? BOUGHT_PASSES : 1;
    QuickRandom mixer = {(uint64_t)tick.passes * SOIL_COUNT + garden->soil};
    tick.keys[0] = quick_random_bits(&mixer);
    tick.keys[1] = quick_random_bits(&mixer);
    return tick;
}

BitSet garden_tick(Simulator *simulator, Garden *garden, bool bought) {
    const Tick tick = tick_start(simulator, garden, bought);
    // A stream of the tick's own, which the compiler can keep in a register.
    QuickRandom random = {quick_random_bits(&garden->random)};
    BitSet newcomers = 0;
    garden->sprouted = 0;
    for (TileSet rest = garden->open; rest;) {
        const int tile = take_member(&rest);
        const uint64_t bits = quick_random_bits(&random);
        const Plant newcomer = garden->plant[tile] == PLANT_NONE
                                   ? outcomes_pick(outcomes_on(&tick, tile), (uint32_t)bits)
                                   : grow_on(&tick, tile, bits);
        if (newcomer != PLANT_NONE) {
            put(simulator, garden, tile, newcomer, 0);
            garden->sprouted |= bit_of(tile);
            newcomers |= bit_of(newcomer);
        }
    }
    return newcomers;
}

Barred garden_tick_barring(Simulator *simulator, Garden *garden, BitSet plants) {
    const Tick tick = tick_start(simulator, garden, false);
    Barred barred = {0, 0};
    garden->sprouted = 0;
    for (TileSet rest = garden->open; rest;) {
        const int tile = take_member(&rest);
        const Plant newcomer =
            garden->plant[tile] == PLANT_NONE
                ? sprout_barring(outcomes_on(&tick, tile), plants, garden, &barred)
                : grow_on(&tick, tile, quick_random_bits(&garden->random));
        if (newcomer != PLANT_NONE) {
            put(simulator, garden, tile, newcomer, 0);
            garden->sprouted |= bit_of(tile);
        }
    }
    return barred;
}

bool garden_sow(const Simulator *simulator, Garden *garden, int tile, Plant plant) {
    if (!has_bit(garden->open & ~garden->planted, tile) || !has_bit(garden->seeds, plant) ||
        PLANTS[plant].unplantable) {
        return false;
    }
    put(simulator, garden, tile, plant, 0);
    return true;
}

void garden_harvest(const Simulator *simulator, Garden *garden, int tile) {
    garden->seeds |= has_bit(garden->mature, tile) ? bit_of(garden->plant[tile]) : 0;
    Plant left = PLANT_NONE;
    if (garden->plant[tile] == PLANT_MEDDLEWEED) {
        const double chance = UPROOT_CHANCE * garden->age[tile] / PLANT_MAX_AGE;
        const double draw = quick_random_draw(&garden->random);
        left = draw < chance / 2 ? PLANT_BROWN_MOLD : draw < chance ? PLANT_CRUMBSPORE : PLANT_NONE;
    }
    put(simulator, garden, tile, left, 0);
}

bool garden_change_soil(Garden *garden, Soil soil) {
    if (soil == garden->soil || garden->minutes < garden->soil_locked_until) {
        return false;
    }
    garden->soil = soil;
    garden->soil_locked_until = garden->minutes + SOIL_LOCK_MINUTES;
    garden->influence_stale = true;
    return true;
}

Plot garden_plot(const Garden *garden) {
    Plot plot = plot_empty();
    for (TileSet rest = garden->planted; rest;) {
        const int tile = take_member(&rest);
        plot_put(&plot, tile, (Tile){garden->plant[tile], garden->age[tile]});
    }
    return plot;
}

TileSet garden_tiles_of(const Garden *garden, Plant plant) {
    TileSet tiles = 0;
    for (TileSet rest = garden->planted; rest;) {
        const int tile = take_member(&rest);
        tiles |= (TileSet)(garden->plant[tile] == plant) << tile;
    }
    return tiles;
}

BitSet garden_species(const Garden *garden) {
    BitSet species = 0;
    for (TileSet rest = garden->planted; rest;) {
        species |= bit_of(garden->plant[take_member(&rest)]);
    }
    return species;
}
