// The best layout for each recipe of the target.
#include "ui/explorer/panes/garden/garden_state.h"

static const Reply *layouts_reply(App *app, const GardenPane *self) {
    return app_ask(app, &GARDEN_LAYOUT_ANSWER, &self->options);
}

static const Layout *selected_layout(App *app, GardenPane *self) {
    const Layouts *layouts = reply_result(layouts_reply(app, self));
    if (!layouts || layouts->all[0].per_tick == 0) {
        return NULL;
    }
    return &layouts->all[min_int(cursor_of(self, "layouts")->row, layouts->count - 1)];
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
    pen_write(&pen, ROLE_DIM, "%s among ties; %s.",
              vocabulary_name(&TIES_WORDS, (int)self->options.ties),
              self->options.known_only ? "known seeds only" : "any seeds");
}

void layouts_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    const Reply *reply = layouts_reply(app, self);
    const Layout *layout = selected_layout(app, self);
    Area preview = draw_box(area_take_left(&area, layout ? plot_box_width(area) : area.width),
                            "Best for %s", PLANTS[self->options.target].name);
    const Layouts *layouts = reply_await(reply, preview, "Searching");
    if (layouts && !layout) {
        draw_notice(preview, "%s", layouts_absence(&reply->request, layouts).message);
    } else if (layout) {
        Scenario planted = *app_scenario(app);
        planted.plot = layout->plot;
        plot_grid_draw(&preview, &(PlotGrid){&planted, NULL, self->options.target,
                                             self->options.tiles, 0, NULL});
        draw_divider(&preview, "%s", "");
        plot_legend_draw(&preview, &planted);
        Area inside = draw_box(area, "%s", self->options.parents ? "Your parents" : "Recipes");
        Table table = {0};
        layouts_table(&table, &planted, layouts);
        table_show(area_take_top(&inside, layouts->count + 1), &table, cursor_of(self, "layouts"));
        draw_divider(&inside, "%s", "");
        draw_verdict(&planted, self, layout, inside);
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
