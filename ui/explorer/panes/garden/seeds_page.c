// Seeds: how do I get the rest? Every plant under its parent, with the route beside it as a
// timeline.
#include "model/garden/seed_tree.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/picture/axis.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { TREE_WIDTH = 36, ABOUT_WIDTH = 40 };

static Plant plant_on_row(int row) {
    return seed_tree().order[clamp_int(row, 0, PLANT_COUNT - 1)];
}

static Plant selected_plant(GardenPane *self) {
    return plant_on_row(cursor_of(self, "seeds")->row);
}

static GardenOptions route_options(const GardenPane *self) {
    return (GardenOptions){.from_scratch = self->options.from_scratch,
                           .runs = SEED_ROUTE_PLAYS,
                           .tiles = self->options.tiles};
}

static const Reply *route_reply(App *app, const GardenPane *self, const Scenario *scenario) {
    const GardenOptions options = route_options(self);
    return app_ask_about(app, scenario, &GARDEN_ROUTE_ANSWER, &options);
}

// While it is being worked out, the last route to the same seeds stands in, so that the lanes move
// once. With none, it is the estimate so far.
static const Reply *route_to_draw(App *app, const GardenPane *self) {
    const GardenOptions options = route_options(self);
    const Scenario *scenario = app_scenario(app);
    const Reply *last = app_reply_or_last(app, app_request(app, &GARDEN_ROUTE_ANSWER, &options));
    const bool is_alike =
        seeds_known(last->request.scenario) == seeds_known(scenario) &&
        seed_route_is_at_visits(last->request.scenario) == seed_route_is_at_visits(scenario) &&
        ((const GardenOptions *)last->request.options)->from_scratch == options.from_scratch;
    return is_alike ? last : route_reply(app, self, scenario);
}

// Also an estimate; NULL before the first.
static const SeedRoute *route_so_far(const Reply *reply) {
    return reply->state == REPLY_REFUSED ? NULL : reply->result;
}

static const SeedStep *step_for(const SeedRoute *route, Plant plant) {
    for (int i = 0; route && i < route->step_count; i++) {
        if (route->steps[i].plant == plant) {
            return &route->steps[i];
        }
    }
    return NULL;
}

static Axis axis_for(const SeedRoute *route) {
    return (Axis){.kind = AXIS_SECONDS,
                  .last = round_seconds_above(route->median.hours * SECONDS_PER_HOUR)};
}

static void draw_lane(Area lane, const SeedRoute *route, Plant plant) {
    const SeedStep *step = step_for(route, plant);
    if (!step) {
        write_left(lane, ROLE_DIM, "%s",
                   has_bit(route->unreachable, plant) ? "needs a larger plot" : "");
        return;
    }
    if (has_bit(route->stuck, plant)) {
        write_left(lane, ROLE_BAD, "most plays never got it");
        return;
    }
    const Axis axis = axis_for(route);
    const double starts = step->start_hours * SECONDS_PER_HOUR;
    area_fill(axis_span(lane, &axis, 0, starts), U'┄', ROLE_BORDER);
    area_fill(axis_span(lane, &axis, starts, step->unlock_hours * SECONDS_PER_HOUR), U'▆',
              plant_role(plant));
}

static void draw_tree(Area inside, const Scenario *scenario, const SeedRoute *route,
                      Cursor *cursor) {
    Area axis_line = area_take_bottom(&inside, 1);
    area_take_left(&axis_line, TREE_WIDTH);
    Table table = {0};
    seed_tree_table(&table, scenario);
    Area tree = area_take_left(&inside, TREE_WIDTH);
    table_show(area_take_left(&tree, TREE_WIDTH - 2), &table, cursor);
    if (!route || route->step_count == 0) {
        return;
    }
    for (int line = 0; line < inside.height && cursor->top + line < PLANT_COUNT; line++) {
        draw_lane(area_line(inside, line), route, plant_on_row(cursor->top + line));
    }
    const Axis axis = axis_for(route);
    draw_axis(axis_line, &axis);
}

static void draw_about(Area area, const Scenario *scenario, const SeedRoute *route, Plant plant) {
    Sheet sheet = {0};
    plant_notes(&sheet, scenario, plant);
    const SeedStep *step = step_for(route, plant);
    if (route && step && route->runs > 0) {
        sheet_note(&sheet, "\nOn the route")->role = ROLE_STRONG;
        route_step_note(&sheet, route, step);
    }
    sheet_show(draw_box(area, "%s (%s)", PLANTS[plant].name, PLANTS[plant].code), &sheet, NULL);
}

void seeds_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Reply *reply = route_to_draw(app, self);
    const SeedRoute *route = route_so_far(reply);
    const Scenario scenario =
        self->options.from_scratch ? garden_fresh_start(app_scenario(app)) : *app_scenario(app);
    const char *other_words =
        reply->state == REPLY_REFUSED ? reply->refusal.message : "Working out the route…";
    draw_headline(&area, "%s", route ? route_headline(route, app_now(app)).text : other_words);
    const Plant plant = selected_plant(self);
    if (window_is_wide(area)) {
        draw_about(area_take_right(&area, ABOUT_WIDTH), &scenario, route, plant);
    } else {
        write_left(area_between_margins(area_take_bottom(&area, 1), 1), ROLE_TEXT, "%s",
                   plant_source_words(&scenario, plant).text);
    }
    const Area inside = draw_box(area, "%d of %d seeds known%s, and when each of the rest is grown",
                                 count_members(seeds_known(&scenario)), PLANT_COUNT,
                                 self->options.from_scratch ? " after a sacrifice" : "");
    draw_footnote(inside, "next: you have its parents · ▆ work on it · %s",
                  seed_route_is_at_visits(&scenario) ? "at your visits" : "c sets your visits");
    draw_tree(inside, &scenario, route, cursor_of(self, "seeds"));
}

void seeds_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const Reply *reply = route_reply(app, state, scenario);
    const SeedRoute *route = reply_result(reply);
    figures->why_not_soil = "no change, as the route chooses its own soils";
    figures->is_working = reply->state == REPLY_WORKING;
    if (route) {
        figures_add(figures, "seeds to go", route->step_count, format_count(route->step_count),
                    LESS_IS_BETTER);
        figures_add_wait(figures, "time to all seeds", route->median.hours * SECONDS_PER_HOUR);
    }
}

bool seeds_page_ask(App *app, void *state, Question *question) {
    (void)app;
    *question = growth_question(-1, -1, (Tile){selected_plant(state), 0});
    return true;
}

void seeds_page_report(App *app, void *state, Sheet *sheet) {
    const Reply *reply = route_reply(app, state, app_scenario(app));
    if (reply_result(reply)) {
        route_note(sheet, reply);
        route_table(sheet_table(sheet, "%s", ""), reply->result);
    }
}

void seed_as_target(App *app, void *state) {
    GardenPane *self = state;
    self->options.parents = 0;
    option_step(app, "target", selected_plant(self) - self->options.target);
    go_to_page(self, "layouts");
}

void toggle_seed(App *app, void *state) {
    setting_toggle(app, "seeds", selected_plant(state));
}

static void describe_row(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", PLANTS[plant_on_row(index)].name);
}

static void go_to_row(App *app, void *context, int index) {
    (void)app;
    ((Cursor *)context)->row = index;
}

void find_seed(App *app, void *state) {
    Cursor *cursor = cursor_of(state, "seeds");
    picker_open(app, &(Picker){.title = "Find",
                               .count = PLANT_COUNT,
                               .selected = cursor->row,
                               .describe = describe_row,
                               .choose = go_to_row,
                               .context = cursor});
}
