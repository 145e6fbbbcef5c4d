// The Garden's pages, options and keys.
#include <stdlib.h>

#include "model/garden/seed_tree.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/sheet_window.h"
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

void garden_set_plot(App *app, const Plot *plot) {
    Scenario scenario = *app_scenario(app);
    scenario.plot = *plot;
    app_change(app, &scenario);
}

static void show_first_missing_seed(GardenPane *self, const Scenario *scenario) {
    const SeedTree tree = seed_tree();
    for (int row = 0; row < PLANT_COUNT; row++) {
        if (!has_bit(seeds_known(scenario), tree.order[row])) {
            *cursor_of(self, "seeds") = (Cursor){.row = row, .top = max_int(0, row - 1)};
            return;
        }
    }
}

// The target follows the save's seeds until the player chooses another. Overview shows it too.
static void follow_save(App *app, void *state) {
    GardenPane *self = state;
    const Scenario *opened = app_opened(app);
    if (self->opened_seeds == seeds_known(opened)) {
        return;
    }
    const Plant suggested = suggested_target(opened);
    if (self->options.target == self->suggested) {
        self->options.target = suggested;
    }
    self->suggested = suggested;
    const bool is_first = self->opened_seeds == 0;
    const int tile = is_first ? plot_likeliest_tile(opened, ANY_PLANT) : -1;
    if (tile >= 0) {
        self->at[0] = tile_x(tile);
        self->at[1] = tile_y(tile);
    }
    show_first_missing_seed(self, opened);
    self->opened_seeds = seeds_known(opened);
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
WHEN_ON_PAGE(on_seeds, "seeds")

static bool has_visits(const void *state) {
    return on_visit(state) || on_seeds(state);
}

static bool has_target(const void *state) {
    return on_plot(state) || on_layouts(state);
}

static const Action ACTIONS[] = {
    {' ', "play", "Plot: play time forward, or pause", playback_toggle, on_plot},
    {'z', "back to now", "Plot: go back to the present, for another run", playback_restart,
     playback_has_begun},
    {'A', "keep", "Plot: make this moment the plot", playback_keep, playback_has_begun},
    {PRESS_ENTER, "plant", "Plot: choose what stands on this tile", choose_plant, on_plot},
    {PRESS_ENTER, "apply", "Visit: make these moves in the scenario", apply_visit, on_visit},
    {'>', "in full", "Visit: show every move with its tiles, and all the reasons", show_report,
     on_visit},
    {PRESS_ENTER, "apply", "Layouts: put this layout on the plot", apply_layout, on_layouts},
    {PRESS_ENTER, "layouts", "Seeds: make this the target and show its layouts", seed_as_target,
     on_seeds},
    {'c', "visits", "Visit, Seeds: set the times at which you look in", choose_visits, has_visits},
    {' ', "known", "Seeds: mark the seed as known or not", toggle_seed, on_seeds},
    {'/', "find", "Seeds: go to a plant by name", find_seed, on_seeds},
    {'I', "open/closed", "Visit, Seeds: whether the game is open or closed between visits",
     toggle_game_runs, has_visits},
    {'F', "from scratch", "Seeds: start from baker's wheat alone, or from the save",
     toggle_from_scratch, on_seeds},
    {'t', "target", "Choose the plant that you are after", choose_target, has_target},
    {']', "one tick", "Plot: step to the next tick", playback_step, on_plot},
    {'i', "plant again", "Plot: plant the last choice again here, or uproot it", paint_tile,
     on_plot},
    {'@', "age", "Plot: set this plant's age", choose_age, on_plot},
    {'.', "pin", "Plot: pin this tile, so that layouts, visits and the route keep it",
     toggle_tile_pin, on_plot},
    {'*', "any sprout", "Plot: show the target's chance, or any sprout's", toggle_any_sprout,
     on_plot},
    {'M', "mature all", "Plot: make every plant mature", mature_all, on_plot},
    {'X', "clear", "Plot: uproot everything but the pins", clear_plot, on_plot},
    {'T', NULL, "Plot: uproot stray sprouts as time plays, or leave them", toggle_tended, on_plot},
    {'E', NULL, "Plot: explain the whole plot's chance", explain_whole_plot, on_plot},
    {'c', "parents", "Layouts: choose the parents, in place of comparing recipes", choose_parents,
     on_layouts},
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
     .fallback = "100", .help = "How many ticks Space plays"},
    {OPTION("runs", FIELD_WHOLE, options.runs), .low = 1, .high = TRIALS_MAX_RUNS, .step = 1000,
     .fallback = "2000", .help = "How many runs y and x report on, while one is being played"},
    {OPTION("tended", FIELD_SWITCH, options.tended),
     .help = "As time plays, uproot sprouts other than the target"},
    {OPTION("from-scratch", FIELD_SWITCH, options.from_scratch),
     .help = "Plan the route from baker's wheat alone"},
};

static const Page PAGES[] = {
    {.key = "plot",
     .name = "Plot",
     .question = "What sprouts here?",
     .about = "Each empty tile shows its chance to sprout in one tick: the brighter, the likelier. "
              "The curve is the chance of a first sprout by each time, if you leave the plot "
              "alone. Space plays one possible run.",
     .subject = ABOUT_GARDEN,
     .draw = plot_page_draw,
     .move = plot_page_move,
     .measure = plot_page_measure,
     .ask = plot_page_ask,
     .report = plot_page_report},
    {.key = "visit",
     .name = "Visit",
     .question = "What do I sow now?",
     .about =
         "The moves that get your missing seeds soonest, if you look in only at set times of day.",
     .subject = ABOUT_GARDEN,
     .draw = visit_page_draw,
     .measure = visit_page_measure,
     .report = visit_page_report},
    {.key = "layouts",
     .name = "Layouts",
     .question = "What is the best layout?",
     .about =
         "Where to put the parents so that the target sprouts most often, for each of its recipes.",
     .subject = ABOUT_GARDEN,
     .draw = layouts_page_draw,
     .move = move_row,
     .measure = layouts_page_measure,
     .ask = layouts_page_ask,
     .report = layouts_page_report},
    {.key = "seeds",
     .name = "Seeds",
     .question = "How do I get the rest?",
     .about =
         "Every plant stands under its parent. Beside a missing one, a bar runs from when work on "
         "it begins to when you have its seed, in the middle one of many simulated plays.",
     .subject = ABOUT_GARDEN,
     .draw = seeds_page_draw,
     .move = move_row,
     .measure = seeds_page_measure,
     .ask = seeds_page_ask,
     .report = seeds_page_report},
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
                          .watch = follow_save,
                          PAGED_VIEW(PAGES)};
