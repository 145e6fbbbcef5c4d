// The Garden's pages, options and keys.
#include <stdlib.h>

#include "model/garden/seed_tree.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/panes/garden/garden_pane.h"
#include "ui/explorer/panes/garden/garden_state.h"

bool garden_can_draw(const App *app, Area area) {
    Problem problem;
    if (garden_is_there(app_scenario(app), &problem)) {
        return true;
    }
    draw_notice(draw_box(area, "No garden"), "%s The key + raises it.", problem.message);
    return false;
}

void draw_headline(Area *area, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    text_set_from(text, sizeof text, format, arguments);
    va_end(arguments);
    const Area room = area_take_top(area, text_lines(text, area->width - 2));
    draw_paragraph(area_part(room, 1, 0, room.width - 2, room.height), ROLE_STRONG, "%s", text);
}

void garden_set_plot(App *app, const Plot *plot) {
    Scenario scenario = *app_scenario(app);
    scenario.plot = *plot;
    app_change(app, &scenario);
}

// The target follows the save's seeds until the player chooses another.
static void draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Scenario *opened = app_opened(app);
    if (self->opened_seeds != seeds_known(opened)) {
        const Plant suggested = suggested_target(opened);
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

static void switch_game_runs(App *app) {
    setting_edit(app, "game-runs");
    app_say(app, "%s",
            app_scenario(app)->game_runs
                ? "The game now stays open between visits."
                : "The game is now closed between visits, and its garden stands still.");
}

HANDLER(lower_level, step_level(app, -1))
HANDLER(raise_level, step_level(app, 1))
HANDLER(toggle_any_sprout, option_edit(app, "any-sprout"))
HANDLER(choose_parents, option_edit(app, "parents"))
HANDLER(toggle_tended, option_edit(app, "tended"))
HANDLER(toggle_from_scratch, option_edit(app, "from-scratch"))
HANDLER(choose_visits, setting_edit(app, "visits"))
HANDLER(toggle_game_runs, switch_game_runs(app))
WHEN_ON_PAGE(on_plot, "plot")
WHEN_ON_PAGE(on_visit, "visit")
WHEN_ON_PAGE(on_layouts, "layouts")
WHEN_ON_PAGE(on_simulate, "simulate")
WHEN_ON_PAGE(on_seeds, "seeds")
WHEN_ON_PAGE(on_route, "route")

static bool has_visits(const void *state) {
    return on_visit(state) || on_route(state);
}

static bool has_target(const void *state) {
    return !on_seeds(state) && !has_visits(state) && !is_on_page(state, "drops");
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "plant", "Plot: choose what stands on this tile", choose_plant, on_plot},
    {PRESS_ENTER, "apply", "Visit: make these moves in the scenario", apply_visit, on_visit},
    {PRESS_ENTER, "apply", "Layouts: put this layout on the plot", apply_layout, on_layouts},
    {' ', "play", "Simulate: play or pause", playback_toggle, on_simulate},
    {']', "one tick", "Simulate: step to the next tick", playback_step, on_simulate},
    {'z', "new run", "Simulate: start another run", playback_restart, on_simulate},
    {PRESS_ENTER, "layouts", "Seeds: make this the target and show its layouts", seed_as_target,
     on_seeds},
    {' ', "known", "Seeds: mark the seed as known or not", toggle_seed, on_seeds},
    {'/', "find", "Seeds: go to a plant by name", find_seed, on_seeds},
    {PRESS_ENTER, "apply", "Route: put this step's layout and soil on the plot", apply_route_step,
     on_route},
    {'c', "visits", "Visit and Route: set the times at which you look in", choose_visits,
     has_visits},
    {'I', "open/closed", "Visit and Route: whether the game is open or closed between visits",
     toggle_game_runs, has_visits},
    {'F', "from scratch", "Route: start from baker's wheat alone, or from the save",
     toggle_from_scratch, on_route},
    {'t', "target", "Choose the plant that you are after", choose_target, has_target},
    {' ', "paint", "Plot: plant the last choice again here, or uproot it", paint_tile, on_plot},
    {'@', "age", "Plot: set this plant's age", choose_age, on_plot},
    {'.', "pin", "Plot: pin this tile, so that layouts, visits and the route keep it",
     toggle_tile_pin, on_plot},
    {'*', "any sprout", "Plot: show the target's chance, or any sprout's", toggle_any_sprout,
     on_plot},
    {'M', "mature all", "Plot: make every plant mature", mature_all, on_plot},
    {'X', "clear", "Plot: uproot everything but the pins", clear_plot, on_plot},
    {'E', NULL, "Plot: explain the whole plot's chance", explain_whole_plot, on_plot},
    {'c', "parents", "Layouts: choose the parents, in place of comparing recipes", choose_parents,
     on_layouts},
    {'T', "tended", "Simulate: uproot stray sprouts in the many runs, or not", toggle_tended,
     on_simulate},
    {PRESS_ENTER, "keep", "Simulate: make this moment the plot", playback_keep, on_simulate},
    {'/', NULL, "Find a target by name", choose_target, has_target},
    {'-', NULL, "Lower the farm's level", lower_level, NULL},
    {'+', NULL, "Raise the farm's level", raise_level, NULL},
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
    {"visit", "Visit", visit_page_draw, move_row, NULL, visit_page_report,
     "What to harvest and sow now to get your missing seeds soonest, if you look in only at set "
     "times of day."},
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
    {"drops", "Drops", drops_page_draw, move_row, drops_page_ask, drops_page_report,
     "The upgrades that harvested plants can drop, what each takes, and what the plot would pay "
     "now."},
};

static void start(App *app, void *state) {
    (void)app;
    GardenPane *self = state;
    self->suggested = self->options.target;
}

static void opened(void *state) {
    ((GardenPane *)state)->options.from_scratch = false;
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
                          .opened = opened,
                          .ask = pages_ask,
                          PAGES_OF(PAGES),
                          .draw = draw,
                          .move = pages_move,
                          .report = pages_report};
