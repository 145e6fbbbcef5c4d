// Layouts: what is the best layout? One for each recipe of the target.
#include "ui/answers/picture/axis.h"
#include "ui/answers/picture/bars.h"
#include "ui/explorer/panes/garden/garden_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

enum { RECIPE_LINES = 2, FIGURE_WIDTH = 7 };

static GardenOptions layout_options(const GardenPane *self, const Scenario *scenario) {
    GardenOptions options = self->options;
    options.tiles |= tiles_to_spare(scenario);
    return options;
}

// NULL if the reply has no layout that gives the target.
static const Sowing *selected_sowing(GardenPane *self, const Reply *reply) {
    const Sowings *sowings = reply_result(reply);
    if (!sowings || layouts_absence(&reply->request, sowings).message[0]) {
        return NULL;
    }
    return &sowings->all[clamp_int(cursor_of(self, "layouts")->row, 0, sowings->count - 1)];
}

static const Reply *layouts_reply(App *app, const GardenPane *self) {
    const GardenOptions options = layout_options(self, app_scenario(app));
    return app_ask(app, &GARDEN_LAYOUT_ANSWER, &options);
}

static void draw_recipes(Area area, const Sowings *sowings, Cursor *cursor) {
    double most = 0;
    for (int i = 0; i < sowings->count; i++) {
        most = fmax(most, sowings->all[i].per_day);
    }
    cursor_settle(cursor, sowings->count, area.height / RECIPE_LINES);
    for (int i = cursor->top; i < sowings->count && area.height >= RECIPE_LINES; i++) {
        const Sowing *sowing = &sowings->all[i];
        Area rows = area_take_top(&area, RECIPE_LINES);
        area_on_click(rows, (Click){.cursor = {&cursor->row}, .value = {i}, .key = PRESS_ENTER});
        write_left(area_take_left(&rows, 2), ROLE_KEY, "%s", i == cursor->row ? "▸" : "");
        write_left(area_take_top(&rows, 1), sowing->is_known ? ROLE_TEXT : ROLE_DIM, "%s",
                   sowing->layout.parents ? plants_describe(sowing->layout.parents).text
                                          : "Bare ground");
        write_right(area_take_right(&rows, FIGURE_WIDTH), ROLE_STRONG, "%s",
                    format_number(sowing->per_day).text);
        draw_bar(rows, sowing->per_day / round_number_above(most),
                 sowing->is_known ? ROLE_GOOD : ROLE_DIM);
    }
}

static void draw_layout(App *app, const Reply *reply, const Sowing *sowing, Area area) {
    const GardenOptions *options = reply->request.options;
    Scenario planted = *reply->request.scenario;
    planted.plot = sowing->layout.plot;
    const Area inside =
        draw_box(area, "%s for %s", sowing->layout.optimal ? "Proved best" : "Best found",
                 PLANTS[options->target].name);
    draw_footnote(inside, "the chance each tick, on %s", SOILS[planted.soil].name);
    plot_grid_draw(inside, &(PlotGrid){.scenario = &planted,
                                       .now = plot_now_of(app, &planted),
                                       .target = options->target,
                                       .pins = options->tiles & tiles_open(planted.farm_level),
                                       .is_ideal = true});
}

void layouts_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    const GardenOptions options = layout_options(self, app_scenario(app));
    const Reply *reply = app_reply_or_last(app, app_request(app, &GARDEN_LAYOUT_ANSWER, &options));
    const Sowing *sowing = selected_sowing(self, reply);
    if (!sowing) {
        const Area inside = draw_box(area, "Best for %s", PLANTS[options.target].name);
        if (reply_await(reply, inside, "Searching for the best layout")) {
            draw_notice(inside, "%s", layouts_absence(&reply->request, reply->result).message);
        }
        return;
    }
    const Sowings *sowings = reply->result;
    draw_headline(&area, "%s", sowing_steps(sowing).text);
    draw_layout(app, reply, sowing, area_take_left(&area, plot_box_width(area)));
    Area inside = draw_box(area, "Sprouts a day, by parents");
    const int list_lines = min_int(sowings->count * RECIPE_LINES, inside.height / 2);
    draw_recipes(area_take_top(&inside, list_lines), sowings, cursor_of(self, "layouts"));
    draw_divider(&inside, "This one");
    write_paragraph(&inside, ROLE_TEXT, "%s", sowing_yield(sowing).text);
    draw_paragraph(inside, sowing->is_known ? ROLE_DIM : ROLE_BAD, "%s",
                   sowing_price(reply->request.scenario, sowing).text);
}

void layouts_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const GardenOptions options = layout_options(state, scenario);
    const Sowings *sowings = app_measure(
        app, app_request_about(app, scenario, &GARDEN_LAYOUT_ANSWER, &options), figures);
    if (sowings && sowings->count > 0) {
        const Sowing *best = &sowings->all[0];
        figures_add(figures, "sprouts a tick", best->layout.per_tick,
                    format_number(best->layout.per_tick), MORE_IS_BETTER);
        figures_add(figures, "a day", best->per_day, format_number(best->per_day), MORE_IS_BETTER);
    }
}

// Explains the layout's best tile.
bool layouts_page_ask(App *app, void *state, Question *question) {
    GardenPane *self = state;
    const Sowing *sowing = selected_sowing(self, layouts_reply(app, self));
    if (!sowing) {
        return false;
    }
    Scenario planted = *app_scenario(app);
    planted.plot = sowing->layout.plot;
    const int tile = plot_likeliest_tile(&planted, self->options.target);
    *question = sprout_question(&planted.plot, tile, self->options.target);
    return tile >= 0;
}

void layouts_page_report(App *app, void *state, Sheet *sheet) {
    GardenPane *self = state;
    const Reply *reply = layouts_reply(app, self);
    const Sowing *sowing = selected_sowing(self, reply);
    if (sowing) {
        layouts_table(sheet_table(sheet, "Best layouts for %s", PLANTS[self->options.target].name),
                      app_scenario(app), reply->result);
        plot_report(sheet, app_scenario(app), &sowing->layout.plot);
    }
}

void apply_layout(App *app, void *state) {
    const Sowing *sowing = selected_sowing(state, layouts_reply(app, state));
    if (sowing) {
        garden_set_plot(app, &sowing->layout.plot);
        go_to_page(state, "plot");
        app_say(app, "The layout is on the plot, with its parents mature. u undoes it.");
    }
}
