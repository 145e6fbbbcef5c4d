#include "model/garden/seed_tree.h"

#include "model/garden/plot_odds.h"

static Plant latest_of(BitSet plants, const int generation[PLANT_COUNT]) {
    Plant latest = PLANT_NONE;
    while (plants) {
        const Plant plant = take_member(&plants);
        if (latest == PLANT_NONE || generation[plant] >= generation[latest]) {
            latest = plant;
        }
    }
    return latest;
}

// Generation by generation from baker's wheat, each plant takes the first recipe that opens to it.
static void find_parents(SeedTree *tree, Plant parents[PLANT_COUNT]) {
    BitSet reached = bit_of(PLANT_BAKERS_WHEAT);
    parents[PLANT_BAKERS_WHEAT] = PLANT_NONE;
    for (int round = 1; round < PLANT_COUNT && reached != ALL_PLANTS; round++) {
        const BitSet sowable = seeds_sowable(reached);
        for (BitSet rest = ALL_PLANTS & ~reached; rest;) {
            const Plant plant = take_member(&rest);
            const Recipes recipes = recipes_of(plant);
            for (int i = 0; i < recipes.count && !has_bit(reached, plant); i++) {
                if ((recipes.all[i].parents & ~sowable) == 0) {
                    parents[plant] = latest_of(recipes.all[i].parents, tree->generation);
                    tree->generation[plant] = round;
                    reached |= bit_of(plant);
                }
            }
        }
    }
}

// Returns the place after the last that it filled.
static int list_children(SeedTree *tree, const Plant parents[PLANT_COUNT], Plant parent, int depth,
                         int place) {
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        if (parents[plant] == parent) {
            tree->depths[place] = depth;
            tree->order[place] = plant;
            place = list_children(tree, parents, plant, depth + 1, place + 1);
        }
    }
    return place;
}

SeedTree seed_tree(void) {
    SeedTree tree = {.generation = {0}};
    Plant parents[PLANT_COUNT] = {0};
    find_parents(&tree, parents);
    list_children(&tree, parents, PLANT_NONE, 0, 0);
    return tree;
}

Plant suggested_target(const Scenario *scenario) {
    Plant best = PLANT_JUICY_QUEENBEET;
    double best_score = 0;
    for (BitSet missing = ALL_PLANTS & ~seeds_known(scenario); missing;) {
        const Plant plant = take_member(&missing);
        const double sprouts = plot_sprouts(scenario, plant);
        const double score = sprouts > 0
                                 ? 1 + 1 / sprouts
                                 : plant_within_reach(plant, seeds_sowable(seeds_known(scenario)));
        if (score > best_score * (1 + 1e-9)) {
            best = plant;
            best_score = score;
        }
    }
    return best;
}
