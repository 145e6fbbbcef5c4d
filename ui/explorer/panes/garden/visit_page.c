// Visit: what do I sow now? This visit's moves, drawn on the plot.
#include <string.h>

#include "ui/answers/garden/visit_answer.h"
#include "ui/explorer/panes/garden/garden_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

static GardenOptions visit_options(const GardenPane *self) {
    return (GardenOptions){.tiles = self->options.tiles};
}

static const Reply *visit_reply(App *app, const GardenPane *self) {
    const GardenOptions options = visit_options(self);
    return app_ask(app, &GARDEN_VISIT_ANSWER, &options);
}

static void draw_moves(App *app, const GardenPane *self, const VisitAdvice *advice, Area area) {
    const VisitChoice *choice = &advice->choice;
    TileMoves moves = {.sown = choice->sown,
                       .harvested = choice->ripe | advice->crops,
                       .uprooted = choice->uprooted};
    for (int i = 0; i < choice->aim_count; i++) {
        moves.spots |= choice->aims[i].spots;
    }
    const Area inside = draw_box(area, "The plot when you leave");
    draw_footnote(inside, "+ sow  ✓ harvest  ✗ uproot  ○ keep bare");
    plot_grid_draw(inside, &(PlotGrid){.scenario = &advice->after,
                                       .now = plot_now_of(app, &advice->after),
                                       .pins = self->options.tiles,
                                       .moves = &moves});
}

void visit_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const GardenOptions options = visit_options(self);
    const Reply *reply = app_reply_or_last(app, app_request(app, &GARDEN_VISIT_ANSWER, &options));
    const VisitAdvice *advice = reply_result(reply);
    if (!advice) {
        reply_await(reply, draw_box(area, "This visit"), "Planning this visit");
        return;
    }
    draw_headline(&area, "%s %s", visit_sentence(advice).text,
                  come_back_sentence(advice, app_now(app)).text);
    draw_moves(app, self, advice, area_take_left(&area, plot_box_width(area)));
    Sheet sheet = {0};
    visit_steps_notes(&sheet, reply, false);
    sheet_note(&sheet, "\nWhy")->role = ROLE_STRONG;
    visit_reasons_notes(&sheet, reply);
    sheet_note(&sheet, "%s visits at %s.",
               app_scenario(app)->visits.count ? "For your" : "Until c sets your own, it assumes",
               visits_words(app_scenario(app)).text)
        ->role = ROLE_DIM;
    const Area inside = draw_box(area, "What to do");
    if (sheet_height(&sheet, inside) > inside.height) {
        draw_footnote(inside, "> shows all of this");
    }
    sheet_show(inside, &sheet, NULL);
}

void visit_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const GardenOptions options = visit_options(state);
    const VisitAdvice *advice =
        app_measure(app, app_request_about(app, scenario, &GARDEN_VISIT_ANSWER, &options), figures);
    if (advice) {
        const int moves = advice->script.count;
        figures_add(figures, "moves to make", moves, format_count(moves), NO_PREFERENCE);
        const VisitAdvice *before = app_measure(
            app, app_request_about(app, app_baseline(app), &GARDEN_VISIT_ANSWER, &options),
            figures);
        if (before && memcmp(&before->after.plot, &advice->after.plot, sizeof(Plot)) != 0) {
            figures->remark = label_of("it sows or harvests other tiles");
        }
        figures_add(figures, "the harvest", advice->crop_cookies,
                    format_cookies(advice->crop_cookies), MORE_IS_BETTER);
        const Soil soil = advice->after.soil;
        figures_add(figures, "soil change", 0,
                    label_of("%s", soil == scenario->soil ? "none" : SOILS[soil].name),
                    NO_PREFERENCE);
    }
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
