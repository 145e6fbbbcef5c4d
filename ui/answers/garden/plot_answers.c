// garden odds and garden layout.
#include "ui/answers/garden/garden_answers.h"

static bool parse_tiles(void *record, const char *text, Problem *problem) {
    TileSet tiles = 0;
    Slice rest = slice_of(text);
    for (Slice tile; !list_is_none(text) && slice_take_part(&rest, ',', &tile);) {
        double x = 0;
        double y = 0;
        if (!number_parse(slice_part(tile, ':', 0), 0, PLOT_SIDE - 1, true, &x, problem) ||
            !number_parse(slice_part(tile, ':', 1), 0, PLOT_SIDE - 1, true, &y, problem)) {
            return problem_locate(problem, "a tile is written x:y");
        }
        tiles |= bit_of(tile_index((int)x, (int)y));
    }
    ((GardenOptions *)record)->tiles = tiles;
    return true;
}

static void format_tiles(const void *record, char *out, size_t size) {
    TileSet rest = ((const GardenOptions *)record)->tiles;
    text_set(out, size, "%s", rest ? "" : "none");
    while (rest) {
        const int tile = take_member(&rest);
        text_append(out, size, "%d:%d%s", tile_x(tile), tile_y(tile), rest ? "," : "");
    }
}

const FieldForm TILES_FORM = {parse_tiles, format_tiles, "X:Y", true};

const GardenOptions NO_TARGET = {.target = ANY_PLANT};

void json_add_plot(cJSON *json, const Plot *plot) {
    char text[FIELD_TEXT_MAX];
    plot_format(plot, text, sizeof text);
    json_add_text(json, "plot", text);
}

static bool solve_odds(const Request *request, void *result, Problem *problem) {
    (void)problem;
    plot_now(request->scenario, result);
    return true;
}

static bool solve_curves(const Request *request, void *result, Problem *problem) {
    (void)problem;
    sprout_curves(request->scenario, ((const GardenOptions *)request->options)->target, result);
    return true;
}

static void odds_json(const Reply *reply, cJSON *json) {
    const PlotOdds *odds = &((const PlotNow *)reply->result)->odds;
    cJSON *tiles = json_add_array(json, "tiles");
    for (TileSet rest = odds->empty; rest;) {
        const int tile = take_member(&rest);
        cJSON *row = json_add_object(tiles, NULL);
        json_add_number(row, "x", tile_x(tile));
        json_add_number(row, "y", tile_y(tile));
        json_add_odds(row, "odds", &PLANT_WORDS, odds->of[tile]);
    }
}

static void odds_sheet(const Reply *reply, Sheet *sheet) {
    const Request *request = &reply->request;
    Problem problem;
    if (garden_is_there(request->scenario, &problem)) {
        garden_odds_report(sheet, request->scenario, reply->result,
                           ((const GardenOptions *)request->options)->target, request->now);
    } else {
        sheet_note(sheet, "%s", problem.message);
    }
}

static bool ask_odds(const Request *request, Question *question, Problem *problem) {
    const Scenario *scenario = request->scenario;
    const GardenOptions *options = request->options;
    const Plant target = options->target;
    if (options->figure == FIGURE_WHOLE_PLOT) {
        *question = whole_plot_question(target);
        return true;
    }
    TileSet chosen = options->tiles;
    const int tile = chosen ? take_member(&chosen) : plot_likeliest_tile(scenario, target);
    if (tile < 0 ||
        !has_bit(tiles_open(scenario->farm_level) & tiles_holding(&scenario->plot, PLANT_NONE),
                 tile)) {
        return problem_set(problem,
                           "only an open, empty tile has odds to explain; garden odds lists them");
    }
    *question = sprout_question(NULL, tile, target == ANY_PLANT ? OUTCOME_DEFAULT : target);
    return true;
}

static void add_layout(cJSON *json, const Scenario *scenario, const Sowing *sowing) {
    const Layout *layout = &sowing->layout;
    json_add_plot(json, &layout->plot);
    json_add_number(json, "expected_per_tick", layout->per_tick);
    json_add_bool(json, "optimal", layout->optimal);
    json_add_set(json, "parents", &PLANT_WORDS, layout->parents);
    json_add_number(json, "plants", layout->plants);
    json_add_number(json, "price", layout->price);
    json_add_number(json, "production_change", layout_production_change(scenario, layout));
    json_add_bool(json, "seeds_known", sowing->is_known);
    json_add_bool(json, "by_uprooting", sowing->kind == RECIPE_UPROOT);
    json_add_number(json, "chance_per_planting", sowing->chance);
    json_add_number(json, "expected_per_planting", sowing->sprouts);
    json_add_number(json, "expected_per_day", sowing->per_day);
    json_add_text(json, "steps", sowing_steps(sowing).text);
}

Problem layouts_absence(const Request *request, const Sowings *layouts) {
    const GardenOptions *options = request->options;
    Problem why = {""};
    if (layouts->count > 0 &&
        (layouts->all[0].layout.per_tick > 0 || layouts->all[0].per_day > 0)) {
        return why;
    }
    const Recipes recipes = recipes_of(options->target);
    const char *cause = options->parents ? "from these parents on this plot"
                        : layouts->count == 0 && options->known_only ? "from the seeds known"
                        : options->tiles                             ? "around these pins"
                                                                     : "on a plot this small";
    problem_set(&why, "No layout gives %s %s. It needs", PLANTS[options->target].name, cause);
    for (int i = 0; i < recipes.count; i++) {
        TEXT_APPEND(why.message, "%s %s%s", i ? "; or" : "", recipe_describe(&recipes.all[i]).text,
                    i + 1 == recipes.count ? "." : "");
    }
    return why;
}

// With no parents given it compares the recipes: all, or those of the seeds known.
static bool solve_layout(const Request *request, void *result, Problem *problem) {
    const Scenario *scenario = request->scenario;
    const GardenOptions *options = request->options;
    const BitSet allowed = options->known_only ? seeds_known(scenario) : ALL_PLANTS;
    LayoutGoal goal = {options->target, options->parents,
                       options->tiles & tiles_open(scenario->farm_level), options->ties};
    Sowings *layouts = result;
    if (goal.parents & ~allowed) {
        return problem_set(problem, "'known-only' is on, but the seed of %s is not known.",
                           plants_describe(goal.parents & ~allowed).text);
    }
    if (!garden_is_there(scenario, problem)) {
        return false;
    }
    if (goal.parents) {
        Layout layout;
        if (!layout_best(scenario, &goal, request->progress, &layout)) {
            return false;
        }
        layouts->all[layouts->count] = sowing_of(scenario, &goal, &layout);
        layouts->count++;
        return true;
    }
    goal.parents = seeds_sowable(allowed);
    sowings_by_recipe(scenario, &goal, request->progress, layouts);
    *problem = layouts_absence(request, layouts);
    return layouts->count > 0;
}

static void layout_json(const Reply *reply, cJSON *json) {
    const Sowings *layouts = reply->result;
    add_layout(json, reply->request.scenario, &layouts->all[0]);
    cJSON *all = json_add_array(json, "layouts");
    for (int i = 0; i < layouts->count; i++) {
        add_layout(json_add_object(all, NULL), reply->request.scenario, &layouts->all[i]);
    }
}

static void layout_sheet(const Reply *reply, Sheet *sheet) {
    const Scenario *scenario = reply->request.scenario;
    const Sowings *layouts = reply->result;
    const Problem absence = layouts_absence(&reply->request, layouts);
    if (absence.message[0]) {
        sheet_note(sheet, "%s", absence.message);
        return;
    }
    const Sowing *best = &layouts->all[0];
    sheet_note(sheet, "%s %s %s", sowing_steps(best).text, sowing_yield(best).text,
               sowing_price(scenario, best).text);
    layouts_table(sheet_table(sheet, "Sprouts of %s: a tick of mature parents on %s, and from seed",
                              PLANTS[((const GardenOptions *)reply->request.options)->target].name,
                              SOILS[scenario->soil].name),
                  scenario, layouts);
    plot_report(sheet, scenario, &best->layout.plot);
}

static const Name FIGURES[] = {{"tile", "tile"}, {"whole-plot", "whole plot"}};
static const Vocabulary FIGURE_WORDS = VOCABULARY(FIGURES);

static const Field ODDS_FLAGS[] = {
    TARGET_FLAG("The plant to compare the soils for, and to explain"),
    {GARDEN_FLAG("tile", FIELD_CUSTOM, tiles), .form = &TILES_FORM,
     .help = "The tile to explain, counted from 0:0"},
    {GARDEN_FLAG("figure", FIELD_CHOICE, figure), .words = &FIGURE_WORDS,
     .help = "What --explain takes apart"},
};

static const Field LAYOUT_FLAGS[] = {
    TARGET_FLAG("The plant to sprout"),
    {GARDEN_FLAG("parents", FIELD_SET, parents), .words = &PLANT_WORDS,
     .help = "The plants to lay out; without it, each recipe is tried"},
    PINS_FLAG,
    {GARDEN_FLAG("ties", FIELD_CHOICE, ties), .words = &TIES_WORDS, .fallback = "fewest",
     .help = "Which of equally good layouts to take"},
    {GARDEN_FLAG("known-only", FIELD_SWITCH, known_only), .help = "Use only the seeds known"},
};

const Answer GARDEN_ODDS_ANSWER = {.name = "garden odds",
                                   .summary = "What can sprout on each empty tile",
                                   GARDEN_OPTIONS(ODDS_FLAGS),
                                   .result_size = sizeof(PlotNow),
                                   .solve = solve_odds,
                                   .sheet = odds_sheet,
                                   .json = odds_json,
                                   .ask = ask_odds};
const Answer SOIL_CURVES_ANSWER = {.name = "the chance over time",
                                   GARDEN_OPTIONS(ODDS_FLAGS),
                                   .result_size = sizeof(SoilCurves),
                                   .solve = solve_curves};
const Answer GARDEN_LAYOUT_ANSWER = {.name = "garden layout",
                                     .summary = "The layout that sprouts a target most often",
                                     GARDEN_OPTIONS(LAYOUT_FLAGS),
                                     .result_size = sizeof(Sowings),
                                     .is_slow = true,
                                     .solve = solve_layout,
                                     .sheet = layout_sheet,
                                     .json = layout_json};
