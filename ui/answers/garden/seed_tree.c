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

static bool has_parents(const Scenario *scenario, const Recipe *recipe) {
    return (recipe->parents & ~seeds_known(scenario)) == 0;
}

Sentence plant_source_words(const Scenario *scenario, Plant plant) {
    const Recipes recipes = recipes_of(plant);
    // One whose parents are known, if there is one. Breeding from itself gets nobody a first seed.
    const Recipe *shown = recipes.all;
    int best = -1;
    for (const Recipe *recipe = recipes.all; recipe < recipes.all + recipes.count; recipe++) {
        const int merit = has_bit(recipe->parents, plant) ? 0 : 1 + has_parents(scenario, recipe);
        if (merit > best) {
            best = merit;
            shown = recipe;
        }
    }
    Sentence words = {""};
    TEXT_SET(words.text, "%s comes from %s.", PLANTS[plant].name, recipe_describe(shown).text);
    return words;
}

static void add_recipe(Sheet *sheet, const Scenario *scenario, const Recipe *recipe) {
    SheetBlock *note =
        sheet_note(sheet, "%s %s: %s%s", has_parents(scenario, recipe) ? "✓" : "·",
                   recipe_describe(recipe).text, recipe->kind == RECIPE_UPROOT ? "up to " : "",
                   format_percent(recipe->chance, AS_GIVEN).text);
    note->role = has_parents(scenario, recipe) ? ROLE_TEXT : ROLE_DIM;
    note->hang = 2;
}

void plant_notes(Sheet *sheet, const Scenario *scenario, Plant plant) {
    const PlantInfo *about = &PLANTS[plant];
    const double ticks = growth_mean_ticks(scenario, (Tile){plant, 0});
    sheet_note(sheet, "It matures in %s ticks (%s).%s%s%s%s", format_number(ticks).text,
               ticks_duration(scenario, ticks).text, about->immortal ? " It never dies." : "",
               about->weed ? " It is a weed." : "", about->fungus ? " It is a fungus." : "",
               about->unplantable ? " It cannot be planted." : "");
    sheet_note(sheet, "\nIt comes from")->role = ROLE_STRONG;
    const Recipes recipes = recipes_of(plant);
    for (int i = 0; i < recipes.count; i++) {
        add_recipe(sheet, scenario, &recipes.all[i]);
    }
    Sentence opened = {""};
    for (BitSet rest = plant_opens(plant); rest;) {
        const Plant child = take_member(&rest);
        TEXT_APPEND(opened.text, "%s%s", PLANTS[child].name, rest ? ", " : "");
    }
    if (opened.text[0]) {
        sheet_note(sheet, "\nIt opens")->role = ROLE_STRONG;
        sheet_note(sheet, "%s", opened.text);
    }
}
