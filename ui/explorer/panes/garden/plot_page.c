// The plot as a heat map, beside the tile under the cursor and the five soils.
#include "model/bakery/influence.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/picture/charts.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { SOILS_HEIGHT = 7, CURVE_HEIGHT = 5, CURVE_POINTS = 128 };

// A map of zeroes says nothing, so a target that cannot sprout gives way to any sprout.
static Plant shown_target(const GardenPane *self, const Scenario *scenario) {
    return self->any_sprout || plot_sprouts(scenario, self->options.target) == 0
               ? ANY_PLANT
               : self->options.target;
}

void plot_page_move(App *app, void *state, Motion motion) {
    GardenPane *self = state;
    const PlotBounds open = plot_bounds(max_int(1, app_scenario(app)->farm_level));
    self->at[0] = clamp_int(self->at[0] + motion.dx, open.x0, open.x1 - 1);
    self->at[1] = clamp_int(self->at[1] + motion.dy, open.y0, open.y1 - 1);
}

static void draw_planted_tile(const App *app, const GardenPane *self, Area area) {
    const Scenario *scenario = app_scenario(app);
    const Tile tile = scenario->plot.at[self->at[1]][self->at[0]];
    const Influence influence = garden_influence(scenario).at[self->at[1]][self->at[0]];
    Pen pen = {.area = area};
    pen_write(&pen, ROLE_TEXT, "%s, age %d.\n", PLANTS[tile.plant].name, tile.age);
    pen_write(&pen, ROLE_TEXT, "%s %.4g.\n",
              tile_is_mature(tile, scenario->seedless) ? "Mature since age" : "It matures at age",
              plant_mature_age(tile.plant, scenario->seedless));
    if (influence.ageing != 1 || influence.potency != 1) {
        pen_write(&pen, ROLE_TEXT, "Neighbours: ageing × %.3g, potency × %.3g.", influence.ageing,
                  influence.potency);
    }
}

static void draw_tile(const App *app, const GardenPane *self, Area area) {
    const Scenario *scenario = app_scenario(app);
    if (scenario->plot.at[self->at[1]][self->at[0]].plant != PLANT_NONE) {
        draw_planted_tile(app, self, area);
        return;
    }
    Table table = {0};
    Table before = {0};
    tile_odds_table(&table, scenario, self->at[0], self->at[1]);
    tile_odds_table(&before, app_baseline(app), self->at[0], self->at[1]);
    table_mark_changes(&table, &before);
    if (table.row_count == 0) {
        draw_paragraph(area_take_top(&area, 2), ROLE_TEXT,
                       "Nothing can sprout here. Press e for the recipes that come close.");
    }
    table_show(area_take_top(&area, table.row_count ? table_height(&table) : 0), &table, NULL);
    if (area.height >= 6) {
        const Surroundings around = garden_surroundings(scenario, self->at[0], self->at[1]);
        Rule rule;
        sprout_rule(scenario, &around, &rule);
        steps_table(&table, &rule);
        draw_divider(&area, "Its pool");
        table_show(area, &table, NULL);
    }
}

static int tile_list_height(const Scenario *scenario, const int at[2]) {
    Table table = {0};
    if (scenario->plot.at[at[1]][at[0]].plant == PLANT_NONE) {
        tile_odds_table(&table, scenario, at[0], at[1]);
    }
    const int height = max_int(4, table_height(&table));
    table_free(&table);
    return height;
}

// The curves are for every soil, so a change of soil finds them made.
static const SoilCurves *curves_of(App *app, Plant target) {
    Scenario scenario = *app_scenario(app);
    scenario.soil = SOIL_DIRT;
    const GardenOptions options = {.target = target};
    Request request = app_request(app, &SOIL_CURVES_ANSWER, &options);
    request.scenario = &scenario;
    request.settings_given = NO_SETTINGS;
    return reply_result(app_reply(app, request));
}

static void draw_first_sprout(const Scenario *scenario, const SproutCurve *curve, Area area) {
    const double ever = curve->by[curve->last_tick];
    const int span = max_int(4, sprout_curve_tick(curve, 0.99 * ever) * 5 / 4);
    const double top = fmax(0.01, ever > 0.5 ? 1 : ceil(ever * 100) / 100);
    draw_divider(&area, "The chance of one by then");
    double by[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        by[i] = curve->by[min_int(curve->last_tick, span * (i + 1) / CURVE_POINTS)];
    }
    const Label top_label = label_of("%.0f%%", top * 100);
    const Label end = ticks_of_play(scenario, span);
    draw_curve(
        area,
        &(Curve){by, CURVE_POINTS, top, top_label.text, {"now", NULL, end.text}, ROLE_ACCENT});
}

static void draw_details(const App *app, const GardenPane *self, Plant target,
                         const SoilCurves *curves, Area area) {
    const Scenario *scenario = app_scenario(app);
    const bool sheltered = garden_influence(scenario).at[self->at[1]][self->at[0]].sheltered;
    Area inside = draw_box(area, "In %s%s",
                           tile_describe(scenario->farm_level, self->at[0], self->at[1]).text,
                           sheltered ? ", sheltered" : "");
    const int spare = inside.height -
                      max_int(inside.height / 4, tile_list_height(scenario, self->at)) -
                      SOILS_HEIGHT;
    const SproutCurve *curve = &curves->on[scenario->soil];
    if (spare >= CURVE_HEIGHT && curve->by[curve->last_tick] > 0) {
        draw_first_sprout(scenario, curve, area_take_bottom(&inside, min_int(spare, 18)));
    }
    Area soils = area_take_bottom(&inside, SOILS_HEIGHT);
    draw_tile(app, self, inside);
    draw_divider(&soils, "Whole plot: %s", target_name(target));
    Table table = {0};
    Table before = {0};
    soils_table(&table, scenario, target, curves);
    soils_table(&before, app_baseline(app), target, curves);
    table_mark_changes(&table, &before);
    table_show(soils, &table, NULL);
}

// Where the recipes in full would be cut, each gets one line with its parents alone.
static void draw_recipes(const Scenario *scenario, Plant target, Area area) {
    const Recipes recipes = recipes_of(target);
    const int shown = min_int(recipes.count, area.height - 1);
    if (shown < recipes.count) {
        draw_divider(&area, "%s: %d of %d recipes", PLANTS[target].name, shown, recipes.count);
    } else {
        draw_divider(&area, "%s comes from", PLANTS[target].name);
    }
    Pen pen = {.area = area};
    if (recipes_height(target, area.width) <= area.height) {
        write_recipes(&pen, scenario, target);
        return;
    }
    for (const Recipe *recipe = recipes.all; recipe < recipes.all + shown; recipe++) {
        write_recipe_mark(&pen, scenario, recipe);
        pen_write(&pen, ROLE_TEXT, "%s\n",
                  recipe->parents ? plants_describe(recipe->parents).text : "bare ground");
    }
}

void plot_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Scenario *scenario = app_scenario(app);
    if (!garden_can_draw(app, area)) {
        return;
    }
    plot_page_move(app, self, (Motion){0, 0});
    const Plant target = shown_target(self, scenario);
    const SoilCurves *curves = curves_of(app, target);
    const int width = plot_box_width(area);
    // Its lines are set aside, so that the plot does not jump as the words change.
    Area top = area_take_top(&area, area.width < 120 ? 2 : 1);
    const Sentence headline =
        plot_headline(scenario, target, &curves->on[scenario->soil], app_now(app));
    top.height +=
        area_take_top(&area, max_int(0, text_lines(headline.text, area.width - 2) - top.height))
            .height;
    draw_headline(&top, "%s", headline.text);
    Area inside = draw_box(area_take_left(&area, width), "Per tick: %s", target_name(target));
    draw_footnote(inside, "%s%s", PLOT_SIGNS, self->options.tiles ? "  ◆ pin" : "");
    plot_grid_draw(
        &inside,
        &(PlotGrid){scenario, app_baseline(app), target, self->options.tiles, .cursor = self->at},
        1 + recipes_height(self->options.target, inside.width));
    if (inside.height >= 2) {
        draw_recipes(scenario, self->options.target, inside);
    }
    draw_details(app, self, target, curves, area);
}

bool plot_page_ask(App *app, void *state, Question *question) {
    const GardenPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const Tile tile = scenario->plot.at[self->at[1]][self->at[0]];
    if (scenario->farm_level == 0 || tile.plant != PLANT_NONE) {
        *question = growth_question(self->at[0], self->at[1], tile);
        return scenario->farm_level > 0;
    }
    const Surroundings around = garden_surroundings(scenario, self->at[0], self->at[1]);
    const bool gives_target = sprout_odds(scenario, &around).of[self->options.target] > 0;
    *question = sprout_question(NULL, tile_index(self->at[0], self->at[1]),
                                self->any_sprout ? OUTCOME_ANY
                                : gives_target   ? self->options.target
                                                 : OUTCOME_DEFAULT);
    return true;
}

void plot_page_report(App *app, void *state, Sheet *sheet) {
    const GardenOptions options = {.target = shown_target(state, app_scenario(app))};
    reply_report(app_ask(app, &GARDEN_ODDS_ANSWER, &options), sheet);
}

void explain_whole_plot(App *app, void *state) {
    const Question question = whole_plot_question(shown_target(state, app_scenario(app)));
    explain_open(app, &question);
}
