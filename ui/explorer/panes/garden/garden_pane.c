// The Garden's pages, options and keys.
#include <stdlib.h>

#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/panes/garden/garden_pane.h"
#include "ui/explorer/panes/garden/garden_state.h"

bool garden_can_draw(const App *app, Area area) {
    Problem problem;
    if (garden_is_there(app_scenario(app), &problem)) {
        return true;
    }
    draw_notice(draw_box(area, "No garden"), "%s The key ] raises it.", problem.message);
    return false;
}

void garden_set_plot(App *app, const Plot *plot) {
    Scenario scenario = *app_scenario(app);
    scenario.plot = *plot;
    app_change(app, &scenario);
}

// The rarest missing seed that the plot can give, since that is what it was planted for; or else
// the first that the known seeds can.
static Plant suggest_target(const Scenario *scenario) {
    Plant best = PLANT_JUICY_QUEENBEET;
    double best_score = 0;
    for (BitSet missing = ALL_PLANTS & ~seeds_known(scenario); missing;) {
        const Plant plant = take_member(&missing);
        const double sprouts = plot_sprouts(scenario, plant);
        const double score = sprouts > 0
                                 ? 1 + 1 / sprouts
                                 : plant_within_reach(plant, seeds_sowable(seeds_known(scenario)));
        if (trend_of(score, best_score) > 0) {
            best = plant;
            best_score = score;
        }
    }
    return best;
}

// The target follows the save's seeds until the player chooses another.
static void draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Scenario *opened = app_opened(app);
    if (self->opened_seeds != seeds_known(opened)) {
        const Plant suggested = suggest_target(opened);
        const int tile = self->opened_seeds ? -1 : plot_likeliest_tile(opened, ANY_PLANT);
        self->options.target =
            self->options.target == self->suggested ? suggested : self->options.target;
        self->suggested = suggested;
        self->opened_seeds = seeds_known(opened);
        if (tile >= 0) {
            self->at[0] = tile_x(tile);
            self->at[1] = tile_y(tile);
        }
    }
    pages_draw(app, state, area);
}

static void step_level(App *app, int steps) {
    Scenario scenario = *app_scenario(app);
    scenario.farm_level =
        clamp_int(min_int(scenario.farm_level, PLOT_FULL_LEVEL) + steps, 1, PLOT_FULL_LEVEL);
    app_change(app, &scenario);
    app_say(app, "Farm level %d.", scenario.farm_level);
}

HANDLER(show_layouts, go_to_page(state, "layouts"))
HANDLER(lower_level, step_level(app, -1))
HANDLER(raise_level, step_level(app, 1))
HANDLER(toggle_any_sprout, option_edit(app, "any-sprout"))
HANDLER(toggle_known_only, option_edit(app, "known-only"))
HANDLER(next_ties, option_step(app, "ties", 1))
HANDLER(choose_parents, option_edit(app, "parents"))
HANDLER(toggle_tended, option_edit(app, "tended"))
HANDLER(toggle_from_scratch, option_edit(app, "from-scratch"))
WHEN_ON_PAGE(on_plot, "plot")
WHEN_ON_PAGE(on_layouts, "layouts")
WHEN_ON_PAGE(on_simulate, "simulate")
WHEN_ON_PAGE(on_seeds, "seeds")
WHEN_ON_PAGE(on_route, "route")

static bool has_target(const void *state) {
    return !on_seeds(state) && !on_route(state);
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "plant", "Plot: choose what stands on this tile", choose_plant, on_plot},
    {PRESS_ENTER, "apply", "Layouts: put this layout on the plot", apply_layout, on_layouts},
    {' ', "play", "Simulate: play or pause", playback_toggle, on_simulate},
    {'n', "one tick", "Simulate: step one tick", playback_step, on_simulate},
    {'0', "new run", "Simulate: start another run", playback_restart, on_simulate},
    {PRESS_ENTER, "layouts", "Seeds: make this the target and show its layouts", seed_as_target,
     on_seeds},
    {' ', "known", "Seeds: mark the seed as known or not", toggle_seed, on_seeds},
    {'/', "find", "Seeds: go to a plant by name", find_seed, on_seeds},
    {PRESS_ENTER, "apply", "Route: put this step's layout and soil on the plot", apply_route_step,
     on_route},
    {'F', "from scratch", "Route: start from baker's wheat alone, or from the save",
     toggle_from_scratch, on_route},
    {'t', "target", "Choose the plant that you are after", choose_target, has_target},
    {'b', "best layout", "Find the best layouts for the target", show_layouts, on_plot},
    {' ', "paint", "Plot: plant the last choice again here, or uproot it", paint_tile, on_plot},
    {'g', "age", "Plot: set this plant's age", choose_age, on_plot},
    {'.', "pin", "Plot: pin this tile, so that layouts keep it", toggle_tile_pin, on_plot},
    {'T', "any sprout", "Plot: show the target's chance, or any sprout's", toggle_any_sprout,
     on_plot},
    {'m', "mature all", "Plot: make every plant mature", mature_all, on_plot},
    {'C', "clear", "Plot: uproot everything but the pins", clear_plot, on_plot},
    {'E', NULL, "Plot: explain the whole plot's chance", explain_whole_plot, on_plot},
    {'K', "known seeds", "Layouts: use only the seeds known, or all", toggle_known_only,
     on_layouts},
    {'c', "ties", "Layouts: among ties, the fewest or the cheapest plants", next_ties, on_layouts},
    {'m', "parents", "Layouts: choose the parents, in place of comparing recipes", choose_parents,
     on_layouts},
    {'T', "tended", "Simulate: uproot stray sprouts in the many runs, or not", toggle_tended,
     on_simulate},
    {PRESS_ENTER, "keep", "Simulate: make this moment the plot", playback_keep, on_simulate},
    {'/', NULL, "Find a target by name", choose_target, has_target},
    {'[', NULL, "Lower the farm's level", lower_level, NULL},
    {']', NULL, "Raise the farm's level", raise_level, NULL},
    {'Y', NULL, "Copy the plot as the text of --plot", copy_plot, NULL},
    {'W', NULL, "Write the plot to a file", write_plot, NULL},
    PAGE_ACTIONS,
};

#define OPTION(key, type, member) FIELD(key, type, GardenPane, member)
static const Field OPTIONS[] = {
    {OPTION("target", FIELD_CHOICE, options.target), .words = &PLANT_WORDS,
     .fallback = "juicy-queenbeet", .help = "The plant that you are after"},
    {OPTION("any-sprout", FIELD_SWITCH, any_sprout),
     .help = "Colour the plot by the chance of any sprout"},
    {OPTION("parents", FIELD_SET, options.parents), .words = &PLANT_WORDS,
     .help = "The plants to lay out; with none, each recipe is tried"},
    {OPTION("ties", FIELD_CHOICE, options.ties), .words = &TIES_WORDS,
     .help = "Which of equally good layouts to take"},
    {OPTION("known-only", FIELD_SWITCH, options.known_only),
     .help = "Lay out only the seeds known"},
    {OPTION("ticks", FIELD_WHOLE, options.ticks), .low = 1, .high = TRIALS_MAX_TICKS, .step = 10,
     .fallback = "100", .help = "How long each simulated run lasts"},
    {OPTION("runs", FIELD_WHOLE, options.runs), .low = 1, .high = TRIALS_MAX_RUNS, .step = 1000,
     .fallback = "2000", .help = "How many runs to simulate"},
    {OPTION("tended", FIELD_SWITCH, options.tended),
     .help = "In simulated runs, uproot sprouts other than the target"},
    {OPTION("from-scratch", FIELD_SWITCH, options.from_scratch),
     .help = "Plan the route from baker's wheat alone"},
};

static const Page PAGES[] = {
    {"plot", "Plot", plot_page_draw, plot_page_move, plot_page_ask, plot_page_report,
     "Your plot. Each empty tile shows its chance to sprout in one tick, from the plants around "
     "it."},
    {"layouts", "Layouts", layouts_page_draw, move_row, layouts_page_ask, layouts_page_report,
     "Where to put the parents so that the target sprouts most often."},
    {"growth", "Growth", growth_page_draw, move_row, growth_page_ask, growth_page_report,
     "When each plant matures and dies, and when to come back for it."},
    {"simulate", "Simulate", simulate_page_draw, NULL, NULL, simulate_page_report,
     "The plot played forward: one run to watch, beside the odds over many."},
    {"seeds", "Seeds", seeds_page_draw, move_row, NULL, seeds_page_report,
     "Every plant, what it comes from, and what it opens."},
    {"route", "Route", route_page_draw, move_row, NULL, route_page_report,
     "What to grow next, and how long the missing seeds take."},
};

static void start(App *app, void *state) {
    (void)app;
    GardenPane *self = state;
    self->suggested = self->options.target;
}

static void stop(void *state) {
    free(((GardenPane *)state)->playback.simulator);
}

const View GARDEN_PANE = {.name = "Garden",
                          .state_size = sizeof(GardenPane),
                          .options = FIELD_TABLE(OPTIONS),
                          .actions = ACTION_TABLE(ACTIONS),
                          .start = start,
                          .stop = stop,
                          .ask = pages_ask,
                          PAGES_OF(PAGES),
                          .draw = draw,
                          .move = pages_move,
                          .report = pages_report};
