#include "model/lessons/presets.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/bakery/lump_timing.h"
#include "model/cookies/cookie_rule.h"
#include "model/cookies/spawn.h"
#include "model/garden/plot_odds.h"
#include "model/lumps/lump_type.h"

// Few enough digits to read on a slider.
static double rounded(double value) {
    double near = value;
    slice_to_number(slice_of(label_of("%.4g", value).text), &near);
    return near;
}

const char *preset_tries(const Scenario *scenario, LessonInput *input) {
    Surroundings ring = {.total = 8};
    ring.any[PLANT_QUEENBEET] = ring.mature[PLANT_QUEENBEET] = 8;
    input->chance = rounded(sprout_odds(scenario, &ring).of[PLANT_JUICY_QUEENBEET]);
    input->tries = (int32_t)round(1 / input->chance);
    input->sure = 0.9;
    return "A try is one tick of a tile ringed by queenbeets on your soil; success is a juicy "
           "queenbeet.";
}

static const PlantInfo *first_mortal_plant(const Scenario *scenario) {
    for (TileSet rest = tiles_open(scenario->farm_level); rest;) {
        const Plant plant = plot_get(&scenario->plot, take_member(&rest)).plant;
        if (plant != PLANT_NONE && !PLANTS[plant].immortal && PLANTS[plant].age_base >= 1) {
            return &PLANTS[plant];
        }
    }
    return &PLANTS[PLANT_BAKERS_WHEAT];
}

const char *preset_hits(const Scenario *scenario, LessonInput *input) {
    enum { SCALE = 10 };
    const PlantInfo *plant = first_mortal_plant(scenario);
    input->low = (int32_t)round(plant->age_base * garden_boost(scenario) * SCALE);
    input->high =
        (int32_t)round((plant->age_base + plant->age_spread) * garden_boost(scenario) * SCALE);
    input->health = PLANT_MAX_AGE * SCALE;
    return "A hit is a tick, ageing your first quick plant (or wheat) in tenths. The game also "
           "rounds each tick.";
}

const char *preset_draws(const Scenario *scenario, LessonInput *input) {
    const double chances[] = {1, lump_bifurcated_chance(scenario),
                              lump_meaty_chance(scenario->phase), CARAMELIZED_LUMP_CHANCE,
                              GOLDEN_LUMP_CHANCE};
    input->list.count = 0;
    for (int i = 0; i < COUNT_OF(chances); i++) {
        input->list.at[input->list.count] = rounded(chances[i]);
        input->list.count += chances[i] > 0;
    }
    input->picks = 1;
    return "The weights are your lump pool's base chances. Rivals shrink each one, here as in the "
           "Lumps pane.";
}

const char *preset_learning(const Scenario *scenario, LessonInput *input) {
    Scenario spawning = *scenario;
    spawning.upgrades &= ~bit_of(UPGRADE_GOLDEN_SWITCH);
    const SpawnWindow window = spawn_window(&spawning);
    const double seconds =
        fmax(2, spawn_times(&window).mean_seconds - (double)window.min_frames / FRAMES_PER_SECOND);
    input->chance = 0;
    input->gain = fmax(1e-9, rounded(acos(-1) / 2 / (seconds * seconds)));
    input->lives = (int32_t)fmin(LESSON_STEPS_MAX, round(seconds));
    return "A try is a second past your earliest golden cookie. The rise has about the game's "
           "mean; its own is steeper.";
}

const char *preset_collector(const Scenario *scenario, LessonInput *input) {
    Chain *chain = cookie_chain(scenario);
    input->list.count = 0;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        input->list.at[input->list.count] = rounded(chain->long_run.of[effect] * 100);
        input->list.count += chain->long_run.of[effect] > 0;
    }
    free(chain);
    return "The weights are your cookies' long-run odds: how many clicks until you have seen every "
           "effect?";
}

const char *preset_crafting(const Scenario *scenario, LessonInput *input) {
    input->cost = (int32_t)round(lump_ages(scenario).mature / MS_PER_HOUR);
    input->chance = 0.5;
    input->refund = 0;
    return "The cost is the hours until your lump is mature. Picked then, it fails half the time.";
}

const char *preset_crits(const Scenario *scenario, LessonInput *input) {
    const double power = scenario_aura_power(scenario, AURA_DRAGONS_CURVE);
    input->chance = power > 1 ? 2.1 : power == 1 ? 2 : 1.1;
    input->multiplier = 2;
    return power == 0 ? "A tier is a round of the lump pool. With Reality Bending you would have "
                        "1.1 of them."
                      : "A tier is a round of your lump pool. Reality Bending adds a tenth of one, "
                        "rounded by chance.";
}

const char *preset_crops(const Scenario *scenario, LessonInput *input) {
    const PlantInfo *elderwort = &PLANTS[PLANT_ELDERWORT];
    input->stages = tile_mature(PLANT_ELDERWORT, scenario->seedless).age;
    input->chance =
        rounded((elderwort->age_base + elderwort->age_spread / 2) * garden_boost(scenario));
    input->list.count = 0;
    input->days = (int32_t)round(input->stages / input->chance);
    return "A day is a tick and a stage is a point of age: this is exactly how your elderwort "
           "matures.";
}

const char *preset_hops(const Scenario *scenario, LessonInput *input) {
    TileSet rest = tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE);
    if (!rest) {
        rest = tiles_open(1);
    }
    for (input->list.count = input->second.count = 0; rest;) {
        const int tile = take_member(&rest);
        input->list.at[input->list.count] = tile_x(tile);
        input->list.count++;
        input->second.at[input->second.count] = tile_y(tile);
        input->second.count++;
    }
    input->range = 1.5;
    input->hops = input->list.count - 1;
    return "The targets are your plants. Cookies have a no-repeat rule too, but remember only the "
           "last one.";
}

const char *preset_daily(const Scenario *scenario, LessonInput *input) {
    TEXT_SET(input->salt, "%s", scenario->seed);
    return "The salt is your seed. A spell is seeded the same way, with your cast count for the "
           "date.";
}
