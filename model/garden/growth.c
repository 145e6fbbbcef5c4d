#include "model/garden/growth.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/garden/tiles.h"

#define NEGLIGIBLE 1e-15

// Random rounding takes k + d to k with chance 1 - |d|. This is the area under that, up to d.
static double rounding_area(double d) {
    d = fmax(-1, fmin(1, d));
    return 0.5 + d - d * fabs(d) / 2;
}

AgeSteps age_steps(const Scenario *scenario, Plant plant, double ageing) {
    const double pace = ageing * garden_boost(scenario);
    const double low = PLANTS[plant].age_base * pace;
    const double high = low + PLANTS[plant].age_spread * pace;
    AgeSteps steps = {(int)low, min_int((int)ceil(high), STEP_MAX - 1), {0}};
    for (int step = steps.least; step <= steps.most; step++) {
        steps.chance[step] =
            high > low ? (rounding_area(high - step) - rounding_area(low - step)) / (high - low)
                       : 1 - fabs(low - step);
    }
    return steps;
}

Reckoning growth_pace_steps(const Scenario *scenario, Plant plant, double ageing) {
    Reckoning pace = {.value = 0};
    reckon(&pace, TERM_START, PLANTS[plant].age_base, "At least");
    reckon(&pace, TERM_PLUS, PLANTS[plant].age_spread / 2,
           label_of("Half of a random 0 to %g", PLANTS[plant].age_spread).text);
    reckon(&pace, TERM_TIMES, ageing, "Its neighbours");
    reckon(&pace, TERM_TIMES, garden_boost(scenario), AURAS[AURA_SUPREME_INTELLECT].name);
    return pace;
}

static double mean_ticks(const AgeSteps *steps, int distance) {
    double from[PLANT_MAX_AGE + 1] = {0}; // by the distance left
    for (int left = 1; left <= distance; left++) {
        double ticks = 1;
        double moves = 0;
        for (int step = max_int(1, steps->least); step <= steps->most; step++) {
            ticks += steps->chance[step] * from[max_int(0, left - step)];
            moves += steps->chance[step];
        }
        from[left] = ticks / moves;
    }
    return from[distance];
}

// `left` holds the chance of each distance still to go. Returns their sum after one more tick.
static double age_once(double *left, int farthest, const AgeSteps *steps) {
    double next[PLANT_MAX_AGE + 1] = {0};
    for (int step = steps->least; step <= steps->most; step++) {
        for (int to = 1; to <= farthest; to++) {
            next[to] += left[to + step] * steps->chance[step];
        }
    }
    double waiting = 0;
    for (int to = 1; to <= farthest; to++) {
        // Dropping the far tail keeps the sums clear of slow subnormal numbers.
        left[to] = next[to] > NEGLIGIBLE * NEGLIGIBLE ? next[to] : 0;
        waiting += left[to];
    }
    return waiting;
}

static void set_wait(Wait *wait, const AgeSteps *steps, int distance) {
    wait->mean = mean_ticks(steps, distance);
    double left[PLANT_MAX_AGE + 1 + STEP_MAX] = {0};
    left[distance] = 1;
    double waiting = distance > 0;
    wait->by_tick[0] = 1 - waiting;
    for (wait->length = 1; wait->length < WAIT_HORIZON && waiting > NEGLIGIBLE; wait->length++) {
        waiting = age_once(left, distance, steps);
        wait->by_tick[wait->length] = fmax(0, 1 - waiting);
    }
}

static int distance_to_mature(const Scenario *scenario, Tile tile) {
    return max_int(0, tile_mature(tile.plant, scenario->seedless).age - tile.age);
}

Growth *growth_of(const Scenario *scenario, Tile tile, double ageing) {
    Growth *growth = allocate(1, sizeof *growth);
    const AgeSteps steps = age_steps(scenario, tile.plant, ageing);
    set_wait(&growth->mature, &steps, distance_to_mature(scenario, tile));
    growth->death.never = PLANTS[tile.plant].immortal;
    growth->death.length = 1;
    if (tile.age >= PLANT_MAX_AGE && !growth->death.never) {
        growth->death.mean = growth->death.by_tick[growth->death.length] = 1;
        growth->death.length++;
    } else if (!growth->death.never) {
        set_wait(&growth->death, &steps, PLANT_MAX_AGE - tile.age);
    }
    return growth;
}

double growth_mature_at(const Growth *growth, int tick) {
    const double chance =
        wait_chance_by(&growth->mature, tick) - wait_chance_by(&growth->death, tick);
    return chance > 0 ? chance : 0;
}

double growth_mean_ticks(const Scenario *scenario, Tile tile) {
    const AgeSteps steps = age_steps(scenario, tile.plant, 1);
    return mean_ticks(&steps, distance_to_mature(scenario, tile));
}

double wait_chance_by(const Wait *wait, int tick) {
    return tick < 0 ? 0 : wait->by_tick[min_int(tick, wait->length - 1)];
}

int wait_quantile(const Wait *wait, double chance) {
    for (int tick = 0; tick < wait->length; tick++) {
        if (wait->by_tick[tick] >= chance - 1e-12) {
            return tick;
        }
    }
    return WAIT_UNKNOWN;
}

WaitSummary wait_summary(const Wait *wait) {
    return (WaitSummary){wait->mean, wait_quantile(wait, 0.05), wait_quantile(wait, 0.5),
                         wait_quantile(wait, 0.95)};
}

// Waiting on for the last hundredth of a chance is not worth a player's while.
static void choose_best_tick(const Growth *growth, PlantLife *life) {
    double best = 0;
    for (int tick = 0; tick < growth->mature.length; tick++) {
        best = fmax(best, growth_mature_at(growth, tick));
    }
    int tick = 0;
    while (growth_mature_at(growth, tick) < best * 0.99) {
        tick++;
    }
    life->best_tick = life->mature.late == WAIT_UNKNOWN ? WAIT_UNKNOWN : tick;
    life->best_chance = growth_mature_at(growth, tick);
}

static PlantLife life_of(const Scenario *scenario, Tile tile, double ageing) {
    Growth *growth = growth_of(scenario, tile, ageing);
    PlantLife life = {.tile = tile,
                      .ageing = ageing,
                      .immortal = growth->death.never,
                      .mature = wait_summary(&growth->mature),
                      .death = wait_summary(&growth->death)};
    choose_best_tick(growth, &life);
    free(growth);
    return life;
}

static const PlantLife *find_twin(const PlantLife *lives, int count, Tile tile, double ageing) {
    for (const PlantLife *life = lives; life < lives + count; life++) {
        if (life->tile.plant == tile.plant && life->tile.age == tile.age &&
            life->ageing == ageing) {
            return life;
        }
    }
    return NULL;
}

int plant_lives(const Scenario *scenario, PlantLife lives[PLOT_TILES]) {
    const PlotInfluence influence = garden_influence(scenario);
    int count = 0;
    TileSet rest = tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE);
    while (rest) {
        const int index = take_member(&rest);
        const Tile tile = plot_get(&scenario->plot, index);
        const double ageing = influence.at[tile_y(index)][tile_x(index)].ageing;
        const PlantLife *twin = find_twin(lives, count, tile, ageing);
        PlantLife life = twin ? *twin : life_of(scenario, tile, ageing);
        life.x = tile_x(index);
        life.y = tile_y(index);
        int at = count;
        count++;
        for (; at > 0 && lives[at - 1].mature.mean > life.mature.mean; at--) {
            lives[at] = lives[at - 1];
        }
        lives[at] = life;
    }
    return count;
}

static double ticks_together(const Growth *slower, const Growth *faster, int delay) {
    const int end = faster->death.never ? slower->death.length - delay : faster->death.length;
    double together = 0;
    for (int tick = 0; tick < end; tick++) {
        together += growth_mature_at(faster, tick) * growth_mature_at(slower, tick + delay);
    }
    return together;
}

static void choose_delay(const Growth *slower, const Growth *faster, Stagger *stagger) {
    double longest = 0;
    for (int delay = 0; delay < slower->mature.length; delay++) {
        longest = fmax(longest, ticks_together(slower, faster, delay));
    }
    stagger->together = stagger->with_no_delay = ticks_together(slower, faster, 0);
    while (stagger->together < longest * 0.999) {
        stagger->delay++;
        stagger->together = ticks_together(slower, faster, stagger->delay);
    }
}

Stagger growth_stagger(const Scenario *scenario, Plant a, Plant b) {
    const bool a_is_slower =
        growth_mean_ticks(scenario, (Tile){a, 0}) >= growth_mean_ticks(scenario, (Tile){b, 0});
    Stagger stagger = {a_is_slower ? a : b, a_is_slower ? b : a,
                       .forever = PLANTS[a].immortal && PLANTS[b].immortal};
    if (!stagger.forever) {
        Growth *slower = growth_of(scenario, (Tile){stagger.slower, 0}, 1);
        Growth *faster = growth_of(scenario, (Tile){stagger.faster, 0}, 1);
        choose_delay(slower, faster, &stagger);
        free(slower);
        free(faster);
    }
    return stagger;
}

int plant_lives_fold(PlantLife lives[], int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const PlantLife *twin = find_twin(lives, kept, lives[i].tile, lives[i].ageing);
        if (twin) {
            lives[twin - lives].alike++;
        } else {
            lives[kept] = lives[i];
            kept++;
        }
    }
    return kept;
}

PlantLife life_of_new(const Scenario *scenario, Tile tile) {
    PlantLife life = life_of(scenario, tile, 1);
    life.x = life.y = -1;
    return life;
}
