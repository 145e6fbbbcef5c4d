// What to grow next, and in what order, for the seeds still missing.
#include <stdlib.h>

#include "ui/explorer/panes/garden/garden_state.h"

enum { ROUTE_RUNS = 100 };

typedef struct {
    Scenario scenario;
    Route *route;
} RouteWork;

static void play(Job *job, void *data) {
    RouteWork *work = data;
    work->route = route_of(&work->scenario, &(RoutePlan){.runs = ROUTE_RUNS}, job_progress(job));
}

static void release_route(void *data) {
    free(((RouteWork *)data)->route);
}

static const Route *finished_route(App *app, GardenPane *self) {
    const Scenario *scenario = app_scenario(app);
    if (scenario->farm_level == 0) {
        return NULL;
    }
    if (garden_task_is_stale(app, self)) {
        const RouteWork work = {self->from_scratch ? route_fresh_start(scenario) : *scenario, NULL};
        self->task.job = job_start(play, &work, sizeof work, release_route);
    }
    const RouteWork *work = job_result(app, self->task.job);
    return work ? work->route : NULL;
}

static const RouteStep *selected_step(const GardenPane *self, const Route *route) {
    return route && route->step_count > 0
               ? &route->steps[min_int(self->cursors[PAGE_ROUTE].row, route->step_count - 1)]
               : NULL;
}

static void draw_step(const Scenario *scenario, const Route *route, const RouteStep *step,
                      Area area) {
    Area inside = draw_box(area, "%s", PLANTS[step->plant].name);
    if (!step->growing) {
        Scenario planted = *scenario;
        planted.plot = step->method.layout.plot;
        planted.soil = step->method.soil;
        Area grid = area_take_top(&inside, inside.height >= 30   ? 24
                                           : inside.height >= 20 ? 12
                                                                 : PLOT_SIDE);
        plot_grid_draw(&grid, &(PlotGrid){&planted, NULL, step->plant, 0, 0, NULL});
        plot_legend_draw(&inside, &planted);
    }
    Sheet sheet = {0};
    route_step_note(&sheet, route, step);
    draw_divider(&inside, "%s", "");
    sheet_show(inside, &sheet, NULL);
}

void route_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    const Route *route = finished_route(app, self);
    const RouteStep *step = selected_step(self, route);
    const int note_height = route && route->unreachable != 0 ? 5 : 4;
    const Area summary =
        draw_box(area_take_top(&area, step ? note_height : area.height), "Route from %s",
                 self->from_scratch ? "baker's wheat alone" : "your seeds");
    if (!route) {
        task_result(app, &self->task, summary, "Playing it through");
        return;
    }
    Sheet sheet = {0};
    route_note(&sheet, route);
    sheet_show(summary, &sheet, NULL);
    if (step) {
        draw_step(app_scenario(app), route, step, area_take_right(&area, plot_box_width(area)));
        Table table = {0};
        route_table(&table, route);
        table_show(draw_box(area, "In order (times in ticks)"), &table, &self->cursors[PAGE_ROUTE]);
    }
}

void route_page_report(App *app, void *state, Sheet *sheet) {
    const Route *route = finished_route(app, state);
    if (route) {
        route_note(sheet, route);
        route_table(sheet_table(sheet, "%s", ""), route);
    }
}

void apply_route_step(App *app, void *state) {
    GardenPane *self = state;
    const RouteStep *step = selected_step(self, finished_route(app, self));
    if (step && !step->growing) {
        Scenario scenario = *app_scenario(app);
        scenario.plot = step->method.layout.plot;
        scenario.soil = step->method.soil;
        self->target = step->plant;
        self->pages.current = PAGE_PLOT;
        app_change(app, &scenario);
    }
}
