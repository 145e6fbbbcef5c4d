// What to grow next, and in what order, for the seeds still missing.
#include "ui/explorer/panes/garden/garden_state.h"

enum { ROUTE_RUNS = 100 };

static const Reply *route_reply(App *app, const GardenPane *self) {
    return app_ask(
        app, &GARDEN_ROUTE_ANSWER,
        &(GardenOptions){.from_scratch = self->options.from_scratch, .runs = ROUTE_RUNS});
}

static const Route *finished_route(App *app, const GardenPane *self) {
    Route *const *route = reply_result(route_reply(app, self));
    return route ? *route : NULL;
}

static const RouteStep *selected_step(GardenPane *self, const Route *route) {
    return route && route->step_count > 0
               ? &route->steps[min_int(cursor_of(self, "route")->row, route->step_count - 1)]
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
                 self->options.from_scratch ? "baker's wheat alone" : "your seeds");
    if (!route) {
        reply_await(route_reply(app, self), summary, "Playing it through");
        return;
    }
    Sheet sheet = {0};
    route_note(&sheet, route);
    sheet_show(summary, &sheet, NULL);
    if (step) {
        draw_step(app_scenario(app), route, step, area_take_right(&area, plot_box_width(area)));
        Table table = {0};
        route_table(&table, route);
        table_show(draw_box(area, "In order (times in ticks)"), &table, cursor_of(self, "route"));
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
        self->options.target = step->plant;
        go_to_page(self, "plot");
        app_change(app, &scenario);
    }
}
