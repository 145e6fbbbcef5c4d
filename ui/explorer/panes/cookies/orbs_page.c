// Orbs: the sales that summon a cookie, and what it gives.
#include "ui/answers/cookies/orbs_answer.h"
#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { LEAST_CURVE = 4 };

static const Reply *orbs_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_ORBS_ANSWER, &self->golden);
}

static void draw_sales_curve(Area area, const Orbs *orbs) {
    const Label end = label_of("%d sales", orbs->sales_for_99);
    area_text(area_take_top(&area, 1), 0, 0, ROLE_DIM, "Has one come?");
    draw_curve(
        area,
        &(Curve){
            orbs->summoned_by, ORBS_CURVE_POINTS, 1, "100%", {"0", NULL, end.text}, ROLE_ACCENT});
}

void orbs_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = orbs_reply(app, self);
    Area inside = cookies_box(app, area, "Dragon Orbs");
    const Summoning *summoning = reply_await(reply, inside, "");
    if (!summoning) {
        return;
    }
    draw_footnote(inside, "An ordinary cookie, here after %s",
                  self->golden.last == NO_ITEM ? "a load" : EFFECTS[self->golden.last].name);
    draw_opening(&inside, orbs_words(reply).text, 2);
    area_take_top(&inside, 1);
    Table table = {0};
    orbs_gives_table(&table, reply);
    table_show(area_take_right(&inside, inside.width * 47 / 100), &table, page_cursor(self));
    area_take_right(&inside, 2);
    Sheet notes = {0};
    orbs_notes(&notes, reply);
    sheet_show(area_take_top(&inside, sheet_height(&notes, inside) + 1), &notes, NULL);
    if (inside.height > LEAST_CURVE) {
        draw_sales_curve(inside, &summoning->orbs);
    }
}

bool orbs_ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    const Reply *reply = orbs_reply(app, self);
    if (!reply_result(reply)) {
        return false;
    }
    Table table = {0};
    orbs_gives_table(&table, reply);
    *question = orbs_gives_question(
        (Asked){ASK_NEXT, table_row_id(&table, page_cursor(self)->row), self->golden.last});
    table_free(&table);
    return true;
}

void orbs_report(App *app, void *state, Sheet *sheet) {
    reply_report(orbs_reply(app, state), sheet);
}
