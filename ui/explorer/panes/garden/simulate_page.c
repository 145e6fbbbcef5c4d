// One run to watch, beside the odds over many.
#include <stdlib.h>
#include <time.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { TICK_MS = 200, CURVE_POINTS = 128 };

// As on the plot, a target that these plants can never lead to gives way to any sprout.
static Plant simulated_target(const GardenPane *self) {
    const bool can_come =
        has_bit(plants_descending_from(self->playback.species), self->options.target);
    return self->any_sprout || !can_come ? ANY_PLANT : self->options.target;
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

static const Reply *trials_reply(App *app, GardenPane *self) {
    current_playback(app, self);
    GardenOptions options = self->options;
    options.target = simulated_target(self);
    return app_ask(app, &GARDEN_SIMULATE_ANSWER, &options);
}

void playback_step(App *app, void *state) {
    GardenPane *self = state;
    Playback *playback = current_playback(app, self);
    const BitSet sprouted = garden_tick(playback->simulator, &playback->garden, false);
    playback->ticks++;
    if (!playback->first_yield && has_bit(sprouted, self->options.target)) {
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
    draw_footnote(inside, "%s", PLOT_SIGNS);
    plot_grid_draw(
        &inside,
        &(PlotGrid){&moment, NULL, simulated_target(self), 0, .fresh = playback->garden.sprouted},
        1);
    if (playback->first_yield) {
        area_print(inside, 0, 0, ROLE_GOLD, "The target came in tick %d.", playback->first_yield);
    }
}

static void draw_trials(const Reply *reply, Area inside) {
    const Trials *trials = *(Trials **)reply->result;
    const TrialPlan plan = trial_plan_of(reply->request.options);
    const int ticks = plan.ticks;
    double by[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        by[i] = trials_chance_by(trials, (i + 1) * ticks / CURVE_POINTS).value;
    }
    const double top = fmax(0.01, ceil(by[CURVE_POINTS - 1] * 100) / 100);
    const Label top_label = label_of("%.0f%%", top * 100);
    const Label end = label_of("tick %d", ticks);
    draw_curve(
        area_take_top(&inside, inside.height / 3),
        &(Curve){by, CURVE_POINTS, top, top_label.text, {"now", NULL, end.text}, ROLE_ACCENT});
    Table table = {0};
    trials_yield_table(&table, reply->request.scenario, &plan, trials);
    table_show(area_take_top(&inside, table_height(&table)), &table, NULL);
    draw_divider(&inside, "Standing after %d ticks", ticks);
    trials_standing_table(&table, trials);
    table_show(inside, &table, NULL);
}

void simulate_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    draw_playback(app, self, area_take_left(&area, plot_box_width(area)));
    const Area inside = draw_box(area, "%s runs: %s", format_count(self->options.runs).text,
                                 target_name(simulated_target(self)));
    draw_footnote(inside, "%s", self->options.tended ? "strays uprooted" : "untended");
    const Reply *reply = trials_reply(app, self);
    if (reply_await(reply, inside, "Running")) {
        draw_trials(reply, inside);
    }
}

void simulate_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(trials_reply(app, state), sheet);
}
