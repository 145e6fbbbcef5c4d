// What to grow next, and in what order, for the seeds still missing.
#include "ui/answers/garden/visit_answer.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { ROUTE_RUNS = 100, NOTE_LINES = 4 };

static const Reply *route_reply(App *app, const GardenPane *self) {
    return app_ask(app, &GARDEN_ROUTE_ANSWER,
                   &(GardenOptions){.from_scratch = self->options.from_scratch,
                                    .runs = ROUTE_RUNS,
                                    .tiles = self->options.tiles});
}

static const SeedRoute *finished_route(App *app, const GardenPane *self) {
    SeedRoute *const *route = reply_result(route_reply(app, self));
    return route ? *route : NULL;
}

static const SeedStep *selected_step(GardenPane *self, const SeedRoute *route) {
    return route && route->step_count > 0
               ? &route->steps[min_int(cursor_of(self, "route")->row, route->step_count - 1)]
               : NULL;
}

static void draw_step(const Scenario *scenario, const SeedRoute *route, const SeedStep *step,
                      Area area) {
    Area inside = draw_box(area, "%s", PLANTS[step->plant].name);
    if (!step->growing) {
        Scenario planted = *scenario;
        planted.plot = step->plot;
        planted.soil = step->method.soil;
        // The note matters more than the lines between the rows of tiles.
        Area room = area_take_top(&inside, inside.height - NOTE_LINES);
        plot_grid_draw(&room, &(PlotGrid){&planted, .target = step->plant, .is_ideal = true}, 0);
        inside = (Area){inside.canvas, inside.x, room.y, inside.width, inside.height + room.height};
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
    const SeedRoute *route = finished_route(app, self);
    const SeedStep *step = selected_step(self, route);
    const char *from = self->options.from_scratch ? "baker's wheat alone" : "your seeds";
    if (!route) {
        reply_await(route_reply(app, self), draw_box(area, "Route from %s", from),
                    "Playing it through");
        return;
    }
    const int plot_width = plot_box_width(area);
    Sheet sheet = {0};
    route_note(&sheet, route_reply(app, self));
    const int height =
        step ? sheet_height(&sheet, area_part(area, 0, 0, area.width - 4, 1)) + 2 : area.height;
    const Area summary = draw_box(area_take_top(&area, height), "Route from %s", from);
    draw_footnote(summary, "%s",
                  route->at_visits ? visits_words(app_scenario(app)).text
                                   : "tended every tick; c sets the times at which you look in");
    sheet_show(summary, &sheet, NULL);
    if (step) {
        draw_step(app_scenario(app), route, step, area_take_right(&area, plot_width));
        Table table = {0};
        route_table(&table, route);
        table_show(draw_box(area, "%s", route_table_title(route)), &table,
                   cursor_of(self, "route"));
    }
}

void route_page_report(App *app, void *state, Sheet *sheet) {
    const SeedRoute *route = finished_route(app, state);
    if (route) {
        route_note(sheet, route_reply(app, state));
        route_table(sheet_table(sheet, "%s", ""), route);
    }
}

void apply_route_step(App *app, void *state) {
    GardenPane *self = state;
    const SeedStep *step = selected_step(self, finished_route(app, self));
    if (step && self->options.from_scratch) {
        app_say(app, "This route is for a bare plot. F goes back to your own.");
    } else if (step && !step->growing) {
        Scenario scenario = *app_scenario(app);
        scenario.plot = step->plot;
        scenario.soil = step->method.soil;
        self->options.target = step->plant;
        go_to_page(self, "plot");
        app_change(app, &scenario);
    }
}
