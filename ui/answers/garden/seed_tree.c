// The 34 plants as a tree.
#include "ui/answers/garden/garden_tables.h"

typedef struct {
    Plant parent[PLANT_COUNT];
    Plant *order;
    int *depths;
    int count;
} Tree;

static Plant latest_of(BitSet plants, const int generation[PLANT_COUNT]) {
    Plant latest = PLANT_NONE;
    while (plants) {
        const Plant plant = take_member(&plants);
        latest = latest == PLANT_NONE || generation[plant] >= generation[latest] ? plant : latest;
    }
    return latest;
}

// Generation by generation from baker's wheat, each plant takes the first recipe that opens to it.
static void find_parents(Tree *tree) {
    int generation[PLANT_COUNT] = {0};
    BitSet reached = bit_of(PLANT_BAKERS_WHEAT);
    tree->parent[PLANT_BAKERS_WHEAT] = PLANT_NONE;
    for (int round = 1; round < PLANT_COUNT && reached != ALL_PLANTS; round++) {
        const BitSet sowable = seeds_sowable(reached);
        for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
            const Recipes recipes = recipes_of(plant);
            for (int i = 0; i < recipes.count && !has_bit(reached, plant); i++) {
                if ((recipes.all[i].parents & ~sowable) == 0) {
                    tree->parent[plant] = latest_of(recipes.all[i].parents, generation);
                    generation[plant] = round;
                    reached |= bit_of(plant);
                }
            }
        }
    }
}

static void list_children(Tree *tree, Plant parent, int depth) {
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        if (tree->parent[plant] == parent) {
            tree->depths[tree->count] = depth;
            tree->order[tree->count++] = plant;
            list_children(tree, plant, depth + 1);
        }
    }
}

void seed_tree(Plant order[PLANT_COUNT], int depths[PLANT_COUNT]) {
    Tree tree = {.order = order, .depths = depths};
    find_parents(&tree);
    list_children(&tree, PLANT_NONE, 0);
}

static bool has_later_sibling(const int depths[PLANT_COUNT], int row, int depth) {
    do {
        row++;
    } while (row < PLANT_COUNT && depths[row] > depth);
    return row < PLANT_COUNT && depths[row] == depth;
}

void seed_tree_table(Table *table, const Scenario *scenario) {
    Plant order[PLANT_COUNT] = {0};
    int depths[PLANT_COUNT] = {0};
    seed_tree(order, depths);
    table_columns(table, "|");
    for (int row = 0; row < PLANT_COUNT; row++) {
        Label branches = {""};
        for (int depth = 1; depth <= depths[row]; depth++) {
            const bool goes_on = has_later_sibling(depths, row, depth);
            TEXT_APPEND(branches.text, "%s ",
                        depth < depths[row] ? (goes_on ? "│" : " ")
                        : goes_on           ? "├"
                                            : "└");
        }
        const bool is_known = has_bit(seeds_known(scenario), order[row]);
        const bool is_next =
            !is_known && plant_within_reach(order[row], seeds_sowable(seeds_known(scenario)));
        table_row(table);
        table_text(table, "%s%s", branches.text, PLANTS[order[row]].name)->role =
            is_known  ? ROLE_TEXT
            : is_next ? ROLE_GOLD
                      : ROLE_DIM;
        table_cell(table, row, 0)->lead = 2 * depths[row];
        table_text(table, "%s",
                   is_known  ? "✓"
                   : is_next ? "next"
                             : "")
            ->role = is_known ? ROLE_GOOD : ROLE_GOLD;
    }
}
