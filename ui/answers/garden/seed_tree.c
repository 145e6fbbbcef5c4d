// The 34 plants as a tree.
#include "model/garden/seed_tree.h"
#include "ui/answers/garden/garden_tables.h"

static bool has_later_sibling(const int depths[PLANT_COUNT], int row, int depth) {
    do {
        row++;
    } while (row < PLANT_COUNT && depths[row] > depth);
    return row < PLANT_COUNT && depths[row] == depth;
}

void seed_tree_table(Table *table, const Scenario *scenario) {
    const SeedTree tree = seed_tree();
    const Plant *order = tree.order;
    const int *depths = tree.depths;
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
