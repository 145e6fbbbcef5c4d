// One run to watch, beside the odds over many.
#include <stdlib.h>
#include <time.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { TICK_MS = 200, CURVE_POINTS = 128 };

typedef struct {
    Scenario scenario;
    TrialPlan plan;
    Trials *trials;
} TrialWork;

static void run_trials(Job *job, void *data) {
    TrialWork *work = data;
    work->trials = trials_run(&work->scenario, &work->plan, job_progress(job));
}

static void release_trials(void *data) {
    free(((TrialWork *)data)->trials);
}

// As on the plot, a target that these plants can never lead to gives way to any sprout.
static Plant simulated_target(const GardenPane *self) {
    const bool can_come = has_bit(plants_descending_from(self->playback.species), self->target);
    return self->any_sprout || !can_come ? ANY_PLANT : self->target;
}

static Playback *current_playback(const App *app, GardenPane *self) {
    Playback *playback = &self->playback;
    if (playback->revision != app_revision(app)) {
        free(playback->simulator);
        *playback =
            (Playback){simulator_of(app_scenario(app)), app_revision(app), .run = playback->run};
        playback->garden = garden_start(playback->simulator);
        playback->garden.random = quick_random(0, playback->run);
        playback->species = garden_species(&playback->garden);
    }
    return playback;
}

static const TrialWork *finished_work(App *app, GardenPane *self) {
    current_playback(app, self);
    if (garden_task_is_stale(app, self)) {
        const TrialWork work = {
            *app_scenario(app),
            {simulated_target(self), self->ticks, self->runs, self->tended, 0, 0},
            NULL};
        self->task.job = job_start(run_trials, &work, sizeof work, release_trials);
    }
    return job_result(app, self->task.job);
}

void playback_step(App *app, void *state) {
    GardenPane *self = state;
    Playback *playback = current_playback(app, self);
    const BitSet sprouted = garden_tick(playback->simulator, &playback->garden, false);
    playback->ticks++;
    if (!playback->first_yield && has_bit(sprouted, self->target)) {
        playback->first_yield = playback->ticks;
        playback->is_playing = false;
    }
}

void playback_toggle(App *app, void *state) {
    Playback *playback = current_playback(app, state);
    playback->is_playing = !playback->is_playing;
}

void playback_restart(App *app, void *state) {
    (void)app;
    Playback *playback = &((GardenPane *)state)->playback;
    playback->revision = 0;
    playback->run++;
}

void playback_keep(App *app, void *state) {
    const Plot plot = garden_plot(&current_playback(app, state)->garden);
    garden_set_plot(app, &plot);
    app_say(app, "This moment is now the plot. u undoes it.");
}

// Frames also come with keys and progress, so the pace is kept by a clock of its own.
static void keep_playing(App *app, GardenPane *self) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const double now = (double)clock.tv_sec * 1e3 + (double)clock.tv_nsec / 1e6;
    if (now >= self->playback.next_at_ms) {
        playback_step(app, self);
        self->playback.next_at_ms = now + TICK_MS;
    }
    app_redraw_in(app, (int)(self->playback.next_at_ms - now) + 1);
}

static void draw_playback(App *app, GardenPane *self, Area area) {
    const Playback *playback = current_playback(app, self);
    if (playback->is_playing) {
        keep_playing(app, self);
    }
    Scenario moment = *app_scenario(app);
    moment.plot = garden_plot(&playback->garden);
    Area inside = draw_box(area, "One run: tick %d, %s", playback->ticks,
                           ticks_duration(&moment, playback->ticks).text);
    plot_grid_draw(&inside, &(PlotGrid){&moment, NULL, simulated_target(self), 0,
                                        playback->garden.sprouted, NULL});
    draw_divider(&inside, "%s",
                 playback->first_yield
                     ? label_of("The target came in tick %d", playback->first_yield).text
                     : "");
    plot_legend_draw(&inside, &moment);
}

static void draw_trials(const TrialWork *work, Area inside) {
    const int ticks = work->plan.ticks;
    double by[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        by[i] = trials_chance_by(work->trials, (i + 1) * ticks / CURVE_POINTS).value;
    }
    const double top = fmax(0.01, ceil(by[CURVE_POINTS - 1] * 100) / 100);
    const Label top_label = label_of("%.0f%%", top * 100);
    const Label end = label_of("tick %d", ticks);
    draw_curve(
        area_take_top(&inside, inside.height / 3),
        &(Curve){by, CURVE_POINTS, top, top_label.text, {"now", NULL, end.text}, ROLE_ACCENT});
    Table table = {0};
    trials_yield_table(&table, &work->scenario, &work->plan, work->trials);
    table_show(area_take_top(&inside, table_height(&table)), &table, NULL);
    draw_divider(&inside, "Standing after %d ticks", ticks);
    trials_standing_table(&table, work->trials);
    table_show(inside, &table, NULL);
}

void simulate_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    draw_playback(app, self, area_take_left(&area, plot_box_width(area)));
    const Area inside = draw_box(area, "%s runs: %s", format_count(self->runs).text,
                                 target_name(simulated_target(self)));
    draw_footnote(inside, "%s", self->tended ? "strays uprooted" : "untended");
    const TrialWork *work = finished_work(app, self);
    if (work) {
        draw_trials(work, inside);
    } else {
        task_result(app, &self->task, inside, "Running");
    }
}

void simulate_page_report(App *app, void *state, Sheet *sheet) {
    const TrialWork *work = app_scenario(app)->farm_level > 0 ? finished_work(app, state) : NULL;
    if (work) {
        trials_yield_table(sheet_table(sheet, "%s", target_name(work->plan.target)),
                           &work->scenario, &work->plan, work->trials);
        trials_standing_table(sheet_table(sheet, "Standing after %d ticks", work->plan.ticks),
                              work->trials);
    }
}
