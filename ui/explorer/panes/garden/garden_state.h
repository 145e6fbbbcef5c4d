// The state that the Garden's pages share, and what each page offers to the pane.
#pragma once

#include "model/garden/simulator.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/picture/colours.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/plot_grid.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

// The plot played forward, tick by tick.
typedef struct {
    Simulator *simulator; // for `revision`
    uint64_t revision;
    Garden garden;
    int ticks;
    int sprouted_at; // the tick in which the target first did, or 0
    uint64_t run;
    bool is_playing;
    int64_t ticked_at; // ms since 1970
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
void garden_set_plot(App *app, const Plot *plot);

void plot_page_draw(App *app, void *state, Area area);
void plot_page_move(App *app, void *state, Motion motion);
void plot_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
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

// Whether the Plot page shows a later moment than the present.
bool playback_has_begun(const void *state);
// From `draw`: makes the tick that is due, and returns the bakery at that moment.
Scenario playback_moment(App *app, GardenPane *self);
void playback_toggle(App *app, void *state);
void playback_step(App *app, void *state);
void playback_restart(App *app, void *state);
void playback_keep(App *app, void *state);

void visit_page_draw(App *app, void *state, Area area);
void visit_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
void visit_page_report(App *app, void *state, Sheet *sheet);
void apply_visit(App *app, void *state);

void layouts_page_draw(App *app, void *state, Area area);
void layouts_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool layouts_page_ask(App *app, void *state, Question *question);
void layouts_page_report(App *app, void *state, Sheet *sheet);
void apply_layout(App *app, void *state);

void seeds_page_draw(App *app, void *state, Area area);
void seeds_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool seeds_page_ask(App *app, void *state, Question *question);
void seeds_page_report(App *app, void *state, Sheet *sheet);
void seed_as_target(App *app, void *state);
void toggle_seed(App *app, void *state);
void find_seed(App *app, void *state);
