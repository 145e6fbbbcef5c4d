// The pinned scenario beside the present one.
#include "ui/answers/bakery/show.h"
#include "ui/answers/today/headlines.h"
#include "ui/explorer/panes/today/today_state.h"

static const HeadlineInfo *selected_headline(void *state) {
    return &HEADLINES[min_int(page_cursor(state)->row, HEADLINE_COUNT - 1)];
}

// The time stands still between changes, or each minute would play every figure through again.
static void fill_headlines(App *app, TodayPane *self, Table *table) {
    if (self->compared_revision != app_revision(app)) {
        self->compared_revision = app_revision(app);
        self->compared_at = app_now(app);
    }
    headlines_table(table, self->compared_at, today_asker(app), app_baseline(app),
                    app_scenario(app));
}

void compare_page_report(App *app, void *state, Sheet *sheet) {
    fill_headlines(app, state, sheet_table(sheet, "%s", ""));
    changed_settings_table(sheet_table(sheet, "%s", ""), app_baseline(app), app_scenario(app));
}

void compare_page_draw(App *app, void *state, Area area) {
    Area inside = draw_box(area, "Is the change worth it?");
    Table changes = {0};
    changed_settings_table(&changes, app_baseline(app), app_scenario(app));
    Pen pen = {.area = inside};
    pen_write(&pen, ROLE_STRONG, "%s",
              !app_is_pinned(app)
                  ? "Press = to pin this scenario as A. Then change anything, and B follows. Until "
                    "then, A is the scenario before your last change."
              : changes.row_count == 0
                  ? "A is pinned. Now try a change: an aura with a, a soil with s, any setting "
                    "with a comma."
                  : "What your changes since the pin do to the main figure of each pane.");
    area_take_top(&inside, pen_lines(&pen) + 1);
    Table table = {0};
    fill_headlines(app, state, &table);
    table_show(area_take_top(&inside, table_height(&table)), &table, page_cursor(state));
    pen_write(&(Pen){.area = area_take_top(&inside, 3), .y = 1}, ROLE_DIM, "%s",
              selected_headline(state)->meaning);
    const char *caveat = headlines_caveat(app_baseline(app), app_scenario(app));
    if (caveat) {
        pen_write(&(Pen){.area = area_take_top(&inside, text_lines(caveat, inside.width))},
                  ROLE_GOLD, "%s", caveat);
    }
    if (changes.row_count > 0) {
        draw_divider(&inside, "%s", "");
        table_draw(inside, &changes, NULL);
    }
    table_free(&changes);
}

void open_selected_figure(App *app, void *state) {
    const HeadlineInfo *headline = selected_headline(state);
    app_go(app, label_of("%s/%s", TOPICS[headline->topic].key, headline->page).text);
}
