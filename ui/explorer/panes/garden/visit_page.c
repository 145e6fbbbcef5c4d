// This visit's moves, drawn on the plot.
#include "model/production/production.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/production_words.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { PLOT_NOW_HEIGHT = 16 };

static const Reply *visit_reply(App *app, const GardenPane *self) {
    return app_ask(app, &GARDEN_VISIT_ANSWER, &(GardenOptions){.tiles = self->options.tiles});
}

static void draw_moves(const GardenPane *self, const Plot *before, const VisitAdvice *advice,
                       Area area) {
    const VisitChoice *choice = &advice->choice;
    TileMoves moves = {choice->sown, choice->ripe | advice->crops, choice->uprooted, 0};
    for (int i = 0; i < choice->aim_count; i++) {
        moves.spots |= choice->aims[i].spots;
    }
    Area inside = draw_box(area, "The plot when you leave");
    draw_footnote(inside, "+ sow ✓ harvest ✗ uproot · keep bare");
    plot_grid_draw(&inside,
                   &(PlotGrid){&advice->after, NULL, PLANT_JUICY_QUEENBEET, self->options.tiles,
                               .moves = &moves, .beside = before},
                   0);
    draw_paragraph(inside, ROLE_DIM, "%s", PLOT_SIGNS);
}

void visit_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Reply *reply = visit_reply(app, self);
    const VisitAdvice *advice = reply_result(reply);
    if (!advice) {
        reply_await(reply, draw_box(area, "This visit"), "Planning");
        return;
    }
    const int plot_width = plot_box_width(area);
    draw_headline(&area, "%s %s", visit_sentence(advice).text,
                  come_back_sentence(advice, app_now(app)).text);
    draw_moves(self, &advice->before.plot, advice, area_take_left(&area, plot_width));
    Area inside = draw_box(area, "This visit");
    const double change = production_change(&advice->before, &advice->after);
    if (trend_of(change, 1) != 0) {
        area_text_right(area, area.width - 2, 0, ROLE_TEXT,
                        label_of(" production %s ", change_label(change).text).text);
    }
    Sheet sheet = {0};
    visit_steps_notes(&sheet, reply, false);
    sheet_note(&sheet, "Why, for all your missing seeds")->role = ROLE_STRONG;
    visit_reasons_notes(&sheet, reply);
    sheet_note(&sheet, "%s visits: %s.",
               app_scenario(app)->visits.count ? "Your" : "Until c sets your own, it assumes",
               visits_words(app_scenario(app)).text)
        ->role = ROLE_DIM;
    if (inside.height - sheet_height(&sheet, inside) >= PLOT_NOW_HEIGHT) {
        Area below = area_take_bottom(&inside, inside.height - sheet_height(&sheet, inside));
        draw_divider(&below, "The plot now");
        draw_footnote(below, "%s", PLOT_SIGNS);
        plot_grid_draw(&below,
                       &(PlotGrid){&advice->before, NULL, PLANT_JUICY_QUEENBEET,
                                   self->options.tiles, .moves = &(TileMoves){0},
                                   .beside = &advice->after.plot},
                       0);
    }
    sheet_show(inside, &sheet, &cursor_of(self, "visit")->row);
}

void visit_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(visit_reply(app, state), sheet);
}

void apply_visit(App *app, void *state) {
    const VisitAdvice *advice = reply_result(visit_reply(app, state));
    if (advice && advice->script.count > 0) {
        const Scenario after = advice->after;
        app_change(app, &after);
        app_say(app, "The scenario now has these moves made. u undoes them.");
    } else if (advice) {
        app_say(app, "There is nothing to do at this visit.");
    }
}
