// The plot and its sprout odds.
#include <string.h>

#include "model/production/production.h"
#include "ui/answers/garden/garden_tables.h"

const char *target_name(Plant target) {
    return target == ANY_PLANT ? "any sprout" : PLANTS[target].name;
}

Label tile_words(const Scenario *scenario, int tile) {
    return tile_describe(scenario->farm_level, tile_x(tile), tile_y(tile));
}

bool garden_is_there(const Scenario *scenario, Problem *problem) {
    return scenario->farm_level > 0 ||
           problem_set(problem,
                       "This bakery has no garden: its farm is at level 0. A sugar lump spent on "
                       "the farm opens it. To try one here, raise the setting 'farm-level'.");
}

bool garden_can_be_played(const Scenario *scenario, Problem *problem) {
    const Obstacle obstacle = minigame_obstacle(scenario, MINIGAME_GARDEN);
    return garden_is_there(scenario, problem) &&
           (obstacle.kind != OBSTACLE_BORN_AGAIN ||
            problem_set(problem, "%s", obstacle_words(obstacle, 0).text));
}

const char *buffed_price_remark(const Scenario *scenario) {
    const bool is_buffed = production_now(scenario) != production_at_rest(scenario);
    return is_buffed ? ", at the production that your buffs give now" : "";
}

Label ticks_duration(const Scenario *scenario, double ticks) {
    return format_duration(ticks_in_ms(scenario->soil, ticks) / MS_PER_SECOND);
}

void table_ticks(Table *table, const Scenario *scenario, double ticks) {
    table_duration(table, ticks_in_ms(scenario->soil, ticks) / MS_PER_SECOND);
}

void plot_report(Sheet *sheet, const Scenario *scenario, const Plot *plot) {
    static const char *const x_titles[PLOT_SIDE] = {"0", "1", "2", "3", "4", "5"};
    const PlotBounds open = plot_bounds(scenario->farm_level);
    Table *table = sheet_table(sheet, "%s", "");
    table_column(table, "Row", COLUMN_LEFT)->csv_title = "y\\x";
    for (int x = open.x0; x < open.x1; x++) {
        Column *column = table_column(table, label_of("%d", x - open.x0 + 1).text, COLUMN_LEFT);
        column->least_width = 2;
        column->csv_title = x_titles[x];
    }
    BitSet species = 0;
    for (int y = open.y0; y < open.y1; y++) {
        table_row(table);
        table_number(table, y, label_of("%d", y - open.y0 + 1).text);
        for (int x = open.x0; x < open.x1; x++) {
            const Plant plant = plot->at[y][x].plant;
            table_text(table, "%s", plant == PLANT_NONE ? "·" : PLANTS[plant].code);
            species |= plant == PLANT_NONE ? 0 : bit_of(plant);
        }
    }
    char text[FIELD_TEXT_MAX] = "";
    while (species) {
        const PlantInfo *plant = &PLANTS[take_member(&species)];
        TEXT_APPEND(text, "%s: %s%s", plant->code, plant->name, species ? ", " : "\n");
    }
    char plot_text[FIELD_TEXT_MAX];
    plot_format(plot, plot_text, sizeof plot_text);
    sheet_note(sheet, "%s--plot %s", text, plot_text);
}

// Likeliest first.
static void add_sprouts(Table *table, const Scenario *scenario, const double chances[PLANT_COUNT],
                        int tile) {
    Odds odds = {.nothing = 0};
    memcpy(odds.of, chances, PLANT_COUNT * sizeof *chances);
    for (int plant = odds_likeliest(&odds); plant != NO_ITEM; plant = odds_likeliest(&odds)) {
        table_row(table);
        Cell *cell = table_text(table, "%s", tile_words(scenario, tile).text);
        TEXT_SET(cell->csv_text, "%d,%d", tile_x(tile), tile_y(tile));
        table_text(table, "%s", PLANTS[plant].name)->role =
            has_bit(seeds_known(scenario), plant) ? ROLE_TEXT : ROLE_GOLD;
        table_chance(table, odds.of[plant]);
        table_chance(table, chance_within(odds.of[plant], ticks_per_hour(scenario->soil)));
        odds.of[plant] = 0;
    }
}

// A simulated chance is good for two digits.
static void add_rough_chance(Table *table, double chance) {
    table_number(table, chance, format_percent(chance, ROUGHLY).text);
}

// The chance of at least one sprout of the target on the whole plot, for each soil.
static void soils_table(Table *table, const Scenario *scenario, Plant target,
                        const SoilCurves *curves) {
    Scenario changed = *scenario;
    table_columns(table, "Soil|>Tick|>Per tick|>Per hour|>Even chance by|>In the end");
    table->columns[4].csv_title = "Half by";
    table->columns[5].csv_title = "Ever";
    table->columns[1].spare = 3;
    table->columns[3].spare = 2;
    table->columns[4].spare = 1;
    for (changed.soil = 0; changed.soil < SOIL_COUNT; changed.soil++) {
        const double chance = plot_chance(&changed, target);
        table_row(table);
        table_text(table, "%s", SOILS[changed.soil].name);
        table_ticks(table, &changed, 1);
        table_chance(table, chance);
        const SproutCurve *curve = &curves->on[changed.soil];
        const int half = sprout_curve_tick(curve, 0.5);
        add_rough_chance(table,
                         curve->by[min_int((int)ticks_per_hour(changed.soil), curve->last_tick)]);
        table_worded(table, EXACT_SECONDS,
                     half < 0 ? INFINITY : ticks_in_ms(changed.soil, half) / MS_PER_SECOND,
                     half < 0 ? "–" : ticks_duration(&changed, half).text);
        add_rough_chance(table, curve->by[curve->last_tick]);
        table_row_role(table, changed.soil == scenario->soil ? ROLE_STRONG : ROLE_DIM);
    }
}

void garden_odds_report(Sheet *sheet, const Scenario *scenario, const PlotNow *plot, Plant target,
                        int64_t now) {
    const PlotOdds *odds = &plot->odds;
    SoilCurves curves;
    sprout_curves(scenario, target, &curves);
    sheet_note(sheet, "%s",
               plot_headline(scenario, plot, target, &curves.on[scenario->soil], now).text);
    plot_report(sheet, scenario, &scenario->plot);
    Table *table = sheet_table(sheet, "Sprouts on %s, with the neighbours as they stand",
                               SOILS[scenario->soil].name);
    table_columns(table, "Tile|Sprout|>Per tick|>Per hour");
    for (TileSet rest = odds->empty; rest;) {
        const int tile = take_member(&rest);
        add_sprouts(table, scenario, odds->of[tile], tile);
    }
    if (table->row_count == 0) {
        sheet_note(sheet, "Nothing can sprout: no empty tile has mature parents around it.");
    }
    soils_table(sheet_table(sheet, "Whole plot: %s", target_name(target)), scenario, target,
                &curves);
}
