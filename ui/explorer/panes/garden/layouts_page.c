// The best layout for each recipe of the target.
#include "model/garden/plot_news.h"
#include "ui/explorer/panes/garden/garden_state.h"

static const Reply *layouts_reply(App *app, const GardenPane *self) {
    GardenOptions options = self->options;
    options.tiles |= tiles_to_spare(app_scenario(app));
    return app_ask(app, &GARDEN_LAYOUT_ANSWER, &options);
}

static const Sowing *selected_sowing(App *app, GardenPane *self) {
    const Reply *reply = layouts_reply(app, self);
    const Sowings *sowings = reply_result(reply);
    if (!sowings || layouts_absence(&reply->request, sowings).message[0]) {
        return NULL;
    }
    return &sowings->all[clamp_int(cursor_of(self, "layouts")->row, 0, sowings->count - 1)];
}

static const Layout *selected_layout(App *app, GardenPane *self) {
    const Sowing *sowing = selected_sowing(app, self);
    return sowing ? &sowing->layout : NULL;
}

static void draw_verdict(const Scenario *planted, const Sowing *sowing, Area area) {
    const Layout *layout = &sowing->layout;
    Pen pen = {.area = area};
    pen_write(&pen, ROLE_TEXT, "%s\n", sowing_yield(sowing).text);
    if (sowing->kind != RECIPE_UPROOT) {
        pen_write(&pen, layout->optimal ? ROLE_GOOD : ROLE_GOLD, "%s ",
                  layout->optimal ? "Proved optimal:" : "Best found, not proved:");
        pen_write(&pen, ROLE_TEXT, "%s sprouts a tick on %s, while the parents are mature.\n",
                  format_number(layout->per_tick).text, SOILS[planted->soil].name);
    }
    pen_write(&pen, sowing->is_known ? ROLE_DIM : ROLE_BAD, "%s",
              sowing_price(planted, sowing).text);
}

void layouts_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    const Reply *reply = layouts_reply(app, self);
    const Sowing *sowing = selected_sowing(app, self);
    const int width = sowing ? plot_box_width(area) : area.width;
    if (sowing) {
        draw_headline(&area, "%s", sowing_steps(sowing).text);
    }
    Area preview =
        draw_box(area_take_left(&area, width), "Best for %s", PLANTS[self->options.target].name);
    const Sowings *sowings = reply_await(reply, preview, "Searching");
    if (sowings && !sowing) {
        draw_notice(preview, "%s", layouts_absence(&reply->request, sowings).message);
    } else if (sowings) {
        Scenario planted = *app_scenario(app);
        planted.plot = sowing->layout.plot;
        plot_grid_draw(&preview,
                       &(PlotGrid){&planted, .target = self->options.target,
                                   .pins = self->options.tiles, .is_ideal = true},
                       0);
        Area inside =
            draw_box(area, "%s", self->options.parents ? "Your parents" : "Sprouts by recipe");
        Table table = {0};
        layouts_table(&table, &planted, sowings);
        table_show(area_take_top(&inside, sowings->count + 1), &table, cursor_of(self, "layouts"));
        draw_divider(&inside, "%s", "");
        draw_verdict(&planted, sowing, inside);
    }
}

// Explains the layout's best tile.
bool layouts_page_ask(App *app, void *state, Question *question) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (!layout) {
        return false;
    }
    Scenario planted = *app_scenario(app);
    planted.plot = layout->plot;
    const int tile = plot_likeliest_tile(&planted, self->options.target);
    *question = sprout_question(&layout->plot, tile, self->options.target);
    return tile >= 0;
}

void layouts_page_report(App *app, void *state, Sheet *sheet) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (layout) {
        layouts_table(sheet_table(sheet, "Best layouts for %s", PLANTS[self->options.target].name),
                      app_scenario(app), layouts_reply(app, self)->result);
        plot_report(sheet, app_scenario(app), &layout->plot);
    }
}

void apply_layout(App *app, void *state) {
    GardenPane *self = state;
    const Layout *layout = selected_layout(app, self);
    if (layout) {
        garden_set_plot(app, &layout->plot);
        go_to_page(self, "plot");
        app_say(app, "The layout is on the plot, with its parents mature. u undoes it.");
    }
}
