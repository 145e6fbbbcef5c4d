// The best layout for each recipe of the target.
#include "ui/explorer/panes/garden/garden_state.h"

typedef struct {
    Scenario scenario;
    LayoutGoal goal;
    bool known_only;
    Layouts layouts;
} LayoutWork;

static void search(Job *job, void *data) {
    LayoutWork *work = data;
    layouts_find(&work->scenario, &work->goal, work->known_only, job_progress(job), &work->layouts);
}

static const LayoutWork *finished_work(App *app, GardenPane *self) {
    if (app_scenario(app)->farm_level == 0) {
        return NULL;
    }
    if (garden_task_is_stale(app, self)) {
        const TileSet pins = self->pins & tiles_open(app_scenario(app)->farm_level);
        const LayoutWork work = {*app_scenario(app),
                                 {self->target, self->parents, pins, self->ties},
                                 self->known_only,
                                 {0}};
        self->task.job = job_start(search, &work, sizeof work, NULL);
    }
    return job_result(app, self->task.job);
}

static const Layout *selected_layout(App *app, GardenPane *self) {
    const LayoutWork *work = finished_work(app, self);
    if (!work || work->layouts.count == 0 || work->layouts.all[0].per_tick == 0) {
        return NULL;
    }
    return &work->layouts.all[min_int(self->cursors[PAGE_LAYOUTS].row, work->layouts.count - 1)];
}

static void draw_verdict(const Scenario *planted, const GardenPane *self, const Layout *layout,
                         Area area) {
    Pen pen = {.area = area};
    pen_write(&pen, layout->optimal ? ROLE_GOOD : ROLE_GOLD, "%s\n",
              layout->optimal ? "Proved optimal." : "Best found, not proved.");
    pen_write(&pen, ROLE_TEXT, "%s sprouts a tick: one every %s while the parents are mature.\n",
              format_number(layout->per_tick).text,
              ticks_duration(planted, layout->per_tick > 0 ? 1 / layout->per_tick : INFINITY).text);
    pen_write(&pen, ROLE_TEXT, "%d plants, for %s cookies.\n", layout->plants,
              format_cookies(layout->price).text);
    const BitSet missing = layout->parents & ~seeds_known(planted);
    if (missing) {
        pen_write(&pen, ROLE_BAD, "Seed not known: %s.\n", plants_describe(missing).text);
    }
    pen_write(&pen, ROLE_DIM, "%s among ties; %s.", vocabulary_name(&TIES_WORDS, (int)self->ties),
              self->known_only ? "known seeds only" : "any seeds");
}

void layouts_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    const LayoutWork *work = finished_work(app, self);
    const Layout *layout = work ? selected_layout(app, self) : NULL;
    Area preview = draw_box(area_take_left(&area, layout ? plot_box_width(area) : area.width),
                            "Best for %s", PLANTS[self->target].name);
    if (!work) {
        task_result(app, &self->task, preview, "Searching");
    } else if (!layout) {
        draw_notice(preview, "%s",
                    layouts_absence(&work->goal, work->known_only, &work->layouts).message);
    } else {
        Scenario planted = work->scenario;
        planted.plot = layout->plot;
        plot_grid_draw(&preview, &(PlotGrid){&planted, NULL, self->target, self->pins, 0, NULL});
        draw_divider(&preview, "%s", "");
        plot_legend_draw(&preview, &planted);
        Area inside = draw_box(area, "%s", self->parents ? "Your parents" : "Recipes");
        Table table = {0};
        layouts_table(&table, &planted, &work->layouts);
        table_show(area_take_top(&inside, work->layouts.count + 1), &table,
                   &self->cursors[PAGE_LAYOUTS]);
        draw_divider(&inside, "%s", "");
        draw_verdict(&planted, self, layout, inside);
    }
}

static void pose_on_layout(const Question *question, const Scenario *scenario, Subject *subject) {
    Scenario planted = *scenario;
    planted.plot = *(const Plot *)question->data;
    const Question on_tile = sprout_question((int)question->detail[0], (int)question->detail[1], 0);
    on_tile.pose(&on_tile, &planted, subject);
}

// Explains the layout's best tile. The job's result stands as long as Explain covers the pane.
bool layouts_page_ask(App *app, void *state, Question *question) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (!layout) {
        return false;
    }
    Scenario planted = *app_scenario(app);
    planted.plot = layout->plot;
    const int tile = plot_likeliest_tile(&planted, self->target);
    *question = (Question){
        pose_on_layout, asked_about(self->target), {tile_x(tile), tile_y(tile)}, &layout->plot};
    return tile >= 0;
}

void layouts_page_report(App *app, void *state, Sheet *sheet) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (layout) {
        layouts_table(sheet_table(sheet, "Best layouts for %s", PLANTS[self->target].name),
                      app_scenario(app), &finished_work(app, self)->layouts);
        plot_report(sheet, app_scenario(app), &layout->plot);
    }
}

void apply_layout(App *app, void *state) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (layout) {
        garden_set_plot(app, &layout->plot);
        self->pages.current = PAGE_PLOT;
        app_say(app, "The layout is on the plot, with its parents mature. u undoes it.");
    }
}
