// garden odds and garden layout.
#include "src/commands/garden_flags.h"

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

Plant garden_target(const Request *request) {
    return request_gave(request, "target") ? ((const GardenOptions *)request->options)->target
                                           : ANY_PLANT;
}

void json_add_plot(cJSON *json, const Plot *plot) {
    char text[FIELD_TEXT_MAX];
    plot_format(plot, text, sizeof text);
    json_add_text(json, "plot", text);
}

static bool run_odds(const Request *request, Answer *answer, Problem *problem) {
    const Scenario *scenario = request->scenario;
    PlotOdds odds;
    plot_odds(scenario, &odds);
    cJSON *tiles = json_add_array(answer->json, "tiles");
    for (TileSet rest = odds.empty; rest;) {
        const int tile = take_member(&rest);
        cJSON *row = json_add_object(tiles, NULL);
        json_add_number(row, "x", tile_x(tile));
        json_add_number(row, "y", tile_y(tile));
        json_add_odds(row, "odds", &PLANT_WORDS, odds.of[tile]);
    }
    if (garden_is_there(scenario, problem)) {
        garden_odds_report(&answer->sheet, scenario, garden_target(request));
    } else {
        sheet_note(&answer->sheet, "%s", problem->message);
    }
    return true;
}

static bool ask_odds(const Request *request, Question *question, Problem *problem) {
    const Scenario *scenario = request->scenario;
    const Plant target = garden_target(request);
    TileSet chosen = ((const GardenOptions *)request->options)->tiles;
    const int tile = chosen ? take_member(&chosen) : plot_likeliest_tile(scenario, target);
    if (tile < 0 ||
        !has_bit(tiles_open(scenario->farm_level) & tiles_holding(&scenario->plot, PLANT_NONE),
                 tile)) {
        return problem_set(problem,
                           "only an open, empty tile has odds to explain; garden odds lists them");
    }
    *question =
        sprout_question(tile_x(tile), tile_y(tile), target == ANY_PLANT ? OUTCOME_DEFAULT : target);
    return true;
}

static void add_layout(cJSON *json, const Layout *layout) {
    json_add_plot(json, &layout->plot);
    json_add_number(json, "expected_per_tick", layout->per_tick);
    json_add_bool(json, "optimal", layout->optimal);
    json_add_set(json, "parents", &PLANT_WORDS, layout->parents);
    json_add_number(json, "plants", layout->plants);
    json_add_number(json, "price", layout->price);
}

static bool run_layout(const Request *request, Answer *answer, Problem *problem) {
    const Scenario *scenario = request->scenario;
    const GardenOptions *options = request->options;
    const LayoutGoal goal = {options->target, options->parents,
                             options->tiles & tiles_open(scenario->farm_level), options->ties};
    const BitSet unknown = options->known_only ? goal.parents & ~seeds_known(scenario) : 0;
    if (unknown) {
        return problem_set(problem, "--known-only, but the seed of %s is not known",
                           plants_describe(unknown).text);
    }
    Layouts layouts;
    if (!garden_is_there(scenario, problem) ||
        !layouts_find(scenario, &goal, options->known_only, request->progress, &layouts)) {
        return false;
    }
    *problem = layouts_absence(&goal, options->known_only, &layouts);
    if (layouts.count == 0) {
        return false;
    }
    add_layout(answer->json, &layouts.all[0]);
    cJSON *all = json_add_array(answer->json, "layouts");
    for (int i = 0; i < layouts.count; i++) {
        add_layout(json_add_object(all, NULL), &layouts.all[i]);
    }
    if (problem->message[0]) {
        sheet_note(&answer->sheet, "%s", problem->message);
        return true;
    }
    layouts_table(sheet_table(&answer->sheet, "Sprouts of %s on %s", PLANTS[goal.target].name,
                              SOILS[scenario->soil].name),
                  scenario, &layouts);
    plot_report(&answer->sheet, scenario, &layouts.all[0].plot);
    return true;
}

static const Field ODDS_FLAGS[] = {
    TARGET_FLAG("The plant to compare the soils for, and to explain"),
    {GARDEN_FLAG("tile", FIELD_CUSTOM, tiles), .form = &TILES_FORM,
     .help = "The tile to explain, counted from 0:0"},
};

static const Field LAYOUT_FLAGS[] = {
    TARGET_FLAG("The plant to sprout"),
    {GARDEN_FLAG("parents", FIELD_SET, parents), .words = &PLANT_WORDS,
     .help = "The plants to lay out; without it, each recipe is tried"},
    {GARDEN_FLAG("pins", FIELD_CUSTOM, tiles), .form = &TILES_FORM,
     .help = "Tiles of the plot to keep as they are, as 1:1,4:4"},
    {GARDEN_FLAG("ties", FIELD_CHOICE, ties), .words = &TIES_WORDS, .fallback = "fewest",
     .help = "Which of equally good layouts to take"},
    {GARDEN_FLAG("known-only", FIELD_SWITCH, known_only), .help = "Use only the seeds known"},
};

void garden_commands(CommandList *list) {
    commands_add(list, (Command){.name = "garden odds",
                                 .summary = "What can sprout on each empty tile",
                                 .flags = FIELD_TABLE(ODDS_FLAGS),
                                 .options_size = sizeof(GardenOptions),
                                 .run = run_odds,
                                 .ask = ask_odds});
    commands_add(list, (Command){.name = "garden layout",
                                 .summary = "The layout that sprouts a target most often",
                                 .flags = FIELD_TABLE(LAYOUT_FLAGS),
                                 .options_size = sizeof(GardenOptions),
                                 .required = "target",
                                 .run = run_layout});
    garden_time_commands(list);
}
