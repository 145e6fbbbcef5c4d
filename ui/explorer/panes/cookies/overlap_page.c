// Overlap: how often some buffs are up together, with the waiting curve and a sample hour.
#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { FIGURES_WIDTH = 46, FIGURES_HEIGHT = 1 + OVERLAP_FIGURES };

static const Reply *overlap_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_OVERLAP_ANSWER, &self->play);
}

static void draw_figures(Area area, const Reply *reply, Cursor *cursor) {
    const Overlap *overlap = &((const OverlapResult *)reply->result)->overlap;
    const Label end = format_duration(overlap->span_seconds);
    Table table = {0};
    overlap_table(&table, reply);
    table_show(area_take_left(&area, FIGURES_WIDTH), &table, cursor);
    area_take_left(&area, 2);
    area_text_centred(area_take_top(&area, 1), 0, ROLE_DIM, "Has it begun?");
    const Label middle = format_duration(overlap->span_seconds / 2);
    draw_curve(area, &(Curve){overlap->begun_by,
                              OVERLAP_CURVE_POINTS,
                              1,
                              "100%",
                              {"0", area.width > FIGURES_WIDTH ? middle.text : NULL, end.text},
                              ROLE_ACCENT});
}

void overlap_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = overlap_reply(app, self);
    const OverlapResult *result = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Area inside = cookies_box(app, area, "Buffs together");
    if (!result) {
        reply_await(reply, inside, "Playing");
        return;
    }
    const OverlapVerdict verdict = result->overlap.verdict;
    draw_opening(&inside, overlap_words(reply).text, inside.height > 24 ? 3 : 2);
    if (verdict == OVERLAP_NO_COOKIES) {
        return;
    }
    if (verdict != OVERLAP_MISSING) {
        draw_footnote(inside, "%s%s", reply->state == REPLY_WORKING ? "So far: " : "",
                      overlap_basis(reply).text);
    }
    if (verdict == OVERLAP_MEASURED) {
        draw_figures(area_take_top(&inside, max_int(FIGURES_HEIGHT, inside.height * 2 / 5)), reply,
                     page_cursor(self));
    }
    if (result->sample.number > 1) {
        draw_divider(&inside, "Hour %s of play, the first with the overlap",
                     format_count(result->sample.number).text);
    } else {
        draw_divider(&inside, "An hour of play");
    }
    sample_hour_draw(inside, &result->sample, self->play.goal.wanted);
}

bool overlap_ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    PlayOptions options = self->play;
    options.figure = (OverlapFigure)min_int(page_cursor(self)->row, OVERLAP_FIGURES - 1);
    *question = overlap_question(options);
    return scenario_traits(app_scenario(app))->modern_cookies;
}

void overlap_report(App *app, void *state, Sheet *sheet) {
    reply_report(overlap_reply(app, state), sheet);
}
