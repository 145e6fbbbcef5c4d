#include "model/garden/sprout.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/influence.h"

Surroundings garden_surroundings(const Scenario *scenario, int x, int y) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    Surroundings around = {.total = 0};
    for (int ny = open.y0; ny < open.y1; ny++) {
        for (int nx = open.x0; nx < open.x1; nx++) {
            const Tile tile = scenario->plot.at[ny][nx];
            const int distance = max_int(abs(nx - x), abs(ny - y));
            if (tile.plant == PLANT_NONE || distance == 0) {
                continue;
            }
            int reach = 0;
            const bool shelters = garden_influence_of(scenario, tile, &reach).sheltered;
            around.sheltered = around.sheltered || (shelters && distance <= reach);
            if (distance == 1) {
                around.total++;
                around.any[tile.plant]++;
            }
            if (distance == 1 && tile_is_mature(tile, scenario->seedless)) {
                around.mature[tile.plant]++;
            }
        }
    }
    return around;
}

static bool needs_hold(const Needs *needs, const Surroundings *around) {
    for (const Need *need = needs->all; need < needs->all + needs->count; need++) {
        const int count = (need->mature ? around->mature : around->any)[need->plant];
        if (count < need->at_least || count > need->at_most) {
            return false;
        }
    }
    return needs->count > 0;
}

bool mutation_holds(const Mutation *mutation, const Surroundings *around) {
    return needs_hold(&mutation->needs, around) || needs_hold(&mutation->or_needs, around);
}

double mutation_chance(const Mutation *mutation, Soil soil, bool sheltered) {
    const PlantInfo *plant = &PLANTS[mutation->plant];
    if (sheltered && (plant->weed || plant->fungus)) {
        return 0;
    }
    return mutation->chance * (plant->weed ? fmin(1, SOILS[soil].weeds) : 1);
}

Label needs_describe(const Needs *needs) {
    Label label = {""};
    for (const Need *need = needs->all; need < needs->all + needs->count; need++) {
        const char *name = PLANTS[need->plant].name;
        TEXT_APPEND(label.text, "%s", need == needs->all ? "" : " and ");
        if (need->at_least == 0) {
            TEXT_APPEND(label.text, "at most %d %s", need->at_most, name);
        } else {
            TEXT_APPEND(label.text, "%d%s %s%s", need->at_least, need->at_least < 8 ? "+" : "",
                        need->mature ? "mature " : "", name);
        }
    }
    return label;
}

// A recipe is worth showing as a near miss when all of its parents are there, in any number.
static bool parents_present(const Needs *needs, const Surroundings *around) {
    for (const Need *need = needs->all; need < needs->all + needs->count; need++) {
        if (need->at_least > 0 && around->any[need->plant] == 0) {
            return false;
        }
    }
    return needs->count > 0;
}

static void add_mutation(Rule *rule, const Mutation *mutation, Soil soil,
                         const Surroundings *around) {
    const bool second_way =
        !needs_hold(&mutation->needs, around) && parents_present(&mutation->or_needs, around);
    const Needs *needs = second_way ? &mutation->or_needs : &mutation->needs;
    if (!parents_present(needs, around)) {
        return;
    }
    const Label recipe = needs_describe(needs);
    Step *step = RULE_ADD(rule, mutation_chance(mutation, soil, false), mutation->plant);
    step_note(step, recipe.text);
    step_needs(step, mutation_holds(mutation, around), label_of("needs %s", recipe.text).text);
    step_needs(step, mutation_chance(mutation, soil, around->sheltered) > 0,
               "the tile is sheltered");
}

void sprout_rule(const Scenario *scenario, const Surroundings *around, Rule *rule) {
    const SoilInfo *soil = &SOILS[scenario->soil];
    rule_start(rule, &PLANT_WORDS);
    if (around->total == 0) {
        Step *weed = RULE_ADD(rule, WEED_CHANCE * soil->weeds, PLANT_MEDDLEWEED);
        step_needs(step_note(weed, "no neighbours"), !around->sheltered, "the tile is sheltered");
        return;
    }
    rule->passes = soil->passes * garden_boost(scenario);
    for (int i = 0; i < MUTATION_COUNT; i++) {
        add_mutation(rule, &MUTATIONS[i], scenario->soil, around);
    }
}

Odds sprout_odds(const Scenario *scenario, const Surroundings *around) {
    Rule rule;
    sprout_rule(scenario, around, &rule);
    return rule_odds(&rule, NO_ITEM);
}
