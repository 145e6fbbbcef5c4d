// The pinned scenario beside the present one.
#include "ui/answers/bakery/production_answer.h"
#include "ui/answers/bakery/show.h"
#include "ui/answers/today/headlines.h"
#include "ui/explorer/panes/home/home_state.h"

static Headline selected_headline(const HomePane *self) {
    return (Headline)clamp_int(self->compared.row, 0, HEADLINE_COUNT - 1);
}

// With the figures that there are so far.
static void fill_headlines(App *app, Table *table) {
    const Reply *before = ask_with_choices(app, app_baseline(app), &HEADLINES_ANSWER, NULL);
    const Reply *now = ask_with_choices(app, app_scenario(app), &HEADLINES_ANSWER, NULL);
    headlines_table(table, before->result, now->result);
}

void compare_fill_sheet(App *app, Sheet *sheet) {
    fill_headlines(app, sheet_table(sheet, "%s", ""));
    changed_settings_table(sheet_table(sheet, "%s", ""), app_baseline(app), app_scenario(app));
}

static Sentence verdict_words(const Scenario *pinned, const Scenario *now) {
    if (!settings_differ(pinned, now)) {
        return (Sentence){"A is pinned. Now try a change: an aura with a, a god with g, a soil "
                          "with s, any setting with a comma."};
    }
    if (scenario_gives_production(pinned) || scenario_gives_production(now)) {
        return (Sentence){"What your changes since the pin do to the main figure of each pane."};
    }
    return production_change_sentence("What you changed", pinned, production_change(pinned, now));
}

void compare_draw(App *app, HomePane *self, Area area) {
    const char *caveat = production_caveat(app_scenario(app));
    draw_headline(&area, "%s %s", verdict_words(app_baseline(app), app_scenario(app)).text,
                  caveat ? caveat : "");
    Area inside = draw_box(area, "Is the change worth it?");
    draw_footnote(inside, "= unpins, and shows where production comes from");
    Table table = {0};
    fill_headlines(app, &table);
    table_show(area_take_top(&inside, table_height(&table)), &table, &self->compared);
    draw_paragraph(area_take_top(&inside, 2), ROLE_DIM, "%s",
                   HEADLINES[selected_headline(self)].meaning);
    Table changes = {0};
    changed_settings_table(&changes, app_baseline(app), app_scenario(app));
    if (changes.row_count > 0) {
        draw_divider(&inside, "What you changed");
        table_draw(inside, &changes, NULL);
    }
    table_free(&changes);
}

bool compare_ask(App *app, const HomePane *self, Question *question) {
    const Headline headline = selected_headline(self);
    if (HEADLINES[headline].place) {
        app_say(app, "Enter opens this figure's own page, which has the rest.");
        return false;
    }
    *question = production_question(headline == HEADLINE_CLICK ? RATE_CLICK : RATE_SECOND,
                                    (Alternative){.aura = AURA_NONE});
    return true;
}

void open_compared_figure(App *app, const HomePane *self) {
    const char *place = HEADLINES[selected_headline(self)].place;
    if (place) {
        app_go(app, place);
    } else {
        app_say(app, "e takes this figure apart.");
    }
}
