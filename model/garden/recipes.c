#include "model/garden/recipes.h"

#include <math.h>

#include "model/garden/sprout.h"
#include "model/garden/tiles.h"

static BitSet parents_of(const Needs *needs) {
    BitSet parents = 0;
    for (int i = 0; i < needs->count; i++) {
        parents |= needs->all[i].at_least > 0 ? bit_of(needs->all[i].plant) : 0;
    }
    return parents;
}

static void add_mutation(Recipes *recipes, const Mutation *mutation, const Needs *needs) {
    if (needs->count > 0) {
        recipes->all[recipes->count] =
            (Recipe){RECIPE_MUTATION, mutation->plant, parents_of(needs), *needs, mutation->chance};
        recipes->count++;
    }
}

Recipes recipes_of(Plant target) {
    Recipes recipes = {.count = 0};
    if (target == PLANT_MEDDLEWEED) {
        recipes.all[recipes.count] = (Recipe){RECIPE_WEED, target, .chance = WEED_CHANCE};
        recipes.count++;
    }
    if (target == PLANT_BROWN_MOLD || target == PLANT_CRUMBSPORE) {
        recipes.all[recipes.count] =
            (Recipe){RECIPE_UPROOT, target, bit_of(PLANT_MEDDLEWEED), .chance = UPROOT_CHANCE / 2};
        recipes.count++;
    }
    for (const Mutation *mutation = MUTATIONS; mutation < MUTATIONS + MUTATION_COUNT; mutation++) {
        if (mutation->plant == target) {
            add_mutation(&recipes, mutation, &mutation->needs);
            add_mutation(&recipes, mutation, &mutation->or_needs);
        }
    }
    return recipes;
}

Label recipe_describe(const Recipe *recipe) {
    return recipe->kind == RECIPE_WEED     ? label_of("a tile with no neighbours")
           : recipe->kind == RECIPE_UPROOT ? label_of("uprooting old Meddleweed")
                                           : needs_describe(&recipe->needs);
}

Label plants_describe(BitSet plants) {
    Label label = label_of("%s", plants ? "" : "no plants");
    while (plants) {
        const char *name = PLANTS[take_member(&plants)].name;
        TEXT_APPEND(label.text, "%s%s", name, plants ? " + " : "");
    }
    return label;
}

BitSet plant_opens(Plant parent) {
    BitSet opened = 0;
    for (Plant target = 0; target < PLANT_COUNT; target++) {
        const Recipes recipes = recipes_of(target);
        for (int i = 0; i < recipes.count; i++) {
            opened |= has_bit(recipes.all[i].parents, parent) ? bit_of(target) : 0;
        }
    }
    return opened & ~bit_of(parent);
}

bool plant_within_reach(Plant target, BitSet sowable) {
    const Recipes recipes = recipes_of(target);
    bool reached = false;
    for (int i = 0; i < recipes.count; i++) {
        reached = reached || (recipes.all[i].parents & ~sowable) == 0;
    }
    return reached;
}

static bool parents_among(const Needs *needs, BitSet plants) {
    return needs->count > 0 && (parents_of(needs) & ~plants) == 0;
}

BitSet plants_descending_from(BitSet present) {
    BitSet descendants = bit_of(PLANT_MEDDLEWEED);
    for (BitSet before = 0; before != descendants;) {
        before = descendants;
        for (int i = 0; i < MUTATION_COUNT; i++) {
            if (parents_among(&MUTATIONS[i].needs, present | descendants) ||
                parents_among(&MUTATIONS[i].or_needs, present | descendants)) {
                descendants |= bit_of(MUTATIONS[i].plant);
            }
        }
    }
    return descendants;
}

BitSet soils_unlocked(const Scenario *scenario) {
    const int farms = scenario_building_count(scenario, BUILDING_FARM);
    const bool is_unknown = farms == 0 && !scenario_counts_are_known(scenario);
    BitSet soils = 0;
    for (Soil soil = 0; soil < SOIL_COUNT; soil++) {
        soils |= is_unknown || farms >= SOILS[soil].farms_needed ? bit_of((int)soil) : 0;
    }
    return soils;
}

Soil soil_for_growing(const Scenario *scenario) {
    return has_bit(soils_unlocked(scenario), SOIL_FERTILIZER) ? SOIL_FERTILIZER : SOIL_DIRT;
}

// Wood chips hold weeds back by more than their passes make up for.
Soil soil_for_sprouting(const Scenario *scenario, RecipeKind kind) {
    if (kind == RECIPE_MUTATION && has_bit(soils_unlocked(scenario), SOIL_WOOD_CHIPS)) {
        return SOIL_WOOD_CHIPS;
    }
    return soil_for_growing(scenario);
}

BitSet seeds_known(const Scenario *scenario) {
    return scenario->seeds | bit_of(PLANT_BAKERS_WHEAT);
}

BitSet seeds_sowable(BitSet seeds) {
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        seeds &= PLANTS[plant].unplantable ? ~bit_of(plant) : ALL_PLANTS;
    }
    return seeds;
}
