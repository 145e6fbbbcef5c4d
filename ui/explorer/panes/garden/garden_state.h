// The state that the Garden's pages share, and what each page offers to the pane.
#pragma once

#include "model/garden/simulator.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/panes/garden/plot_grid.h"

// One run, watched tick by tick.
typedef struct {
    Simulator *simulator; // for `revision`
    uint64_t revision;
    Garden garden;
    BitSet species; // at the start
    int ticks;
    int first_yield; // the tick in which the target sprouted, or 0
    uint64_t run;
    bool is_playing;
    double next_at_ms;
} Playback;

typedef struct {
    Pages pages;
    GardenOptions options; // its tiles are the pins
    bool any_sprout;

    BitSet opened_seeds; // of the save that `suggested` was chosen for
    Plant suggested;
    int at[2]; // the tile under the cursor
    Plant brush;
    Playback playback;
} GardenPane;

// False, with a notice in its place, if the bakery has no garden.
bool garden_can_draw(const App *app, Area area);
// Takes the lines that it needs from the top of `area`.
PRINTF_LIKE(2) void draw_headline(Area *area, const char *format, ...);
void garden_set_plot(App *app, const Plot *plot);

void plot_page_draw(App *app, void *state, Area area);
void plot_page_move(App *app, void *state, Motion motion);
bool plot_page_ask(App *app, void *state, Question *question);
void plot_page_report(App *app, void *state, Sheet *sheet);
void explain_whole_plot(App *app, void *state);

void choose_target(App *app, void *state);
void choose_plant(App *app, void *state);
void paint_tile(App *app, void *state);
void choose_age(App *app, void *state);
void mature_all(App *app, void *state);
void clear_plot(App *app, void *state);
void toggle_tile_pin(App *app, void *state);
void write_plot(App *app, void *state);

void visit_page_draw(App *app, void *state, Area area);
void visit_page_report(App *app, void *state, Sheet *sheet);
void apply_visit(App *app, void *state);

void layouts_page_draw(App *app, void *state, Area area);
bool layouts_page_ask(App *app, void *state, Question *question);
void layouts_page_report(App *app, void *state, Sheet *sheet);
void apply_layout(App *app, void *state);

void growth_page_draw(App *app, void *state, Area area);
bool growth_page_ask(App *app, void *state, Question *question);
void growth_page_report(App *app, void *state, Sheet *sheet);

void simulate_page_draw(App *app, void *state, Area area);
void simulate_page_report(App *app, void *state, Sheet *sheet);
void playback_toggle(App *app, void *state);
void playback_step(App *app, void *state);
void playback_restart(App *app, void *state);
void playback_keep(App *app, void *state);

// The ways to get a plant, ticked where the parents are known.
void write_recipes(Pen *pen, const Scenario *scenario, Plant plant);
int recipes_height(Plant plant, int width);
void write_recipe_mark(Pen *pen, const Scenario *scenario, const Recipe *recipe);
void seeds_page_draw(App *app, void *state, Area area);
void seeds_page_report(App *app, void *state, Sheet *sheet);
void seed_as_target(App *app, void *state);
void toggle_seed(App *app, void *state);
void find_seed(App *app, void *state);

void route_page_draw(App *app, void *state, Area area);
void route_page_report(App *app, void *state, Sheet *sheet);
void apply_route_step(App *app, void *state);

void drops_page_draw(App *app, void *state, Area area);
bool drops_page_ask(App *app, void *state, Question *question);
void drops_page_report(App *app, void *state, Sheet *sheet);
