// Drops: how long to the rest of my drops? A row for each season's set and each upgrade that plants
// drop, with the curve of the one under the cursor.
#include "model/chance/odds.h"
#include "model/garden/plot_pay.h"
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/colours.h"
#include "ui/answers/picture/curve.h"
#include "ui/explorer/panes/home/home_state.h"

enum { NAME_WIDTH = 24, TIME_WIDTH = 10, DETAIL_LINES = 4 };

// With neither a hunt nor a drop, it stands for a garden that has no drop to give.
typedef struct {
    const HuntOutlook *hunt;
    const Drop *drop;
} Row;

typedef struct {
    const Hunts *hunts;
    const Drops *drops; // NULL without a garden
    int count;
    Row rows[HUNT_COUNT + DROP_COUNT];
} Rows;

static void add_row(Rows *list, Row row) {
    list->rows[list->count] = row;
    list->count++;
}

// The present season comes first.
static void add_hunts(Rows *list, Season season, bool finished) {
    for (int i = 0; i < HUNT_COUNT; i++) {
        const HuntOutlook *hunt =
            &list->hunts->outlooks[((int)hunt_of_season(season) + i) % HUNT_COUNT];
        if ((items_count(hunt->missing) == 0) == finished) {
            add_row(list, (Row){.hunt = hunt});
        }
    }
}

static Rows rows_of(App *app, const HomePane *self, const Scenario *scenario) {
    Rows list = {reply_result(app_ask_about(app, scenario, &HUNT_TIMES_ANSWER, &self->hunting)),
                 reply_result(app_ask_about(app, scenario, &GARDEN_DROPS_ANSWER, NULL)),
                 .count = 0};
    add_hunts(&list, scenario->season, false);
    for (int i = 0; list.drops && i < max_int(1, list.drops->count); i++) {
        add_row(&list, (Row){.drop = list.drops->count > 0 ? &list.drops->all[i] : NULL});
    }
    add_hunts(&list, scenario->season, true);
    return list;
}

static Row selected_row(App *app, HomePane *self) {
    const Rows list = rows_of(app, self, app_scenario(app));
    return list.rows[clamp_int(page_cursor(self)->row, 0, list.count - 1)];
}

// The row for the same thing in another scenario, or else itself.
static Row row_in(const Rows *list, Row row) {
    if (row.hunt) {
        return (Row){.hunt = &list->hunts->outlooks[row.hunt->hunt]};
    }
    for (int i = 0; row.drop && list->drops && i < list->drops->count; i++) {
        if (list->drops->all[i].upgrade == row.drop->upgrade) {
            return (Row){.drop = &list->drops->all[i]};
        }
    }
    return row;
}

static bool is_finished(Row row) {
    return row.hunt ? items_count(row.hunt->missing) == 0 : !row.drop;
}

static double seconds_of(Row row) {
    return row.hunt   ? row.hunt->seconds.half
           : row.drop ? row.drop->half.hours * SECONDS_PER_HOUR
                      : 0;
}

static const char *name_of(Row row) {
    return row.hunt   ? HUNTS[row.hunt->hunt].name
           : row.drop ? UPGRADES[row.drop->upgrade].name
                      : "Garden upgrades";
}

static Role role_of(Row row) {
    static const Role roles[HUNT_COUNT] = {ROLE_PINK, ROLE_ORANGE, ROLE_TEAL};
    return row.hunt ? roles[row.hunt->hunt] : row.drop ? plant_role(row.drop->plant) : ROLE_TEXT;
}

static void draw_list(Area area, const Rows *list, const Rows *before, Cursor *cursor) {
    const Axis axis = {.kind = AXIS_MANY_SECONDS, .last = 30.0 * SECONDS_PER_DAY};
    const int row_height = area.height > 2 * list->count ? 2 : 1;
    Area bar = area;
    cursor_settle(cursor, list->count, area.height);
    if (cursor->top + area.height < list->count) {
        write_left(footnote_line(area), ROLE_KEY, " ↓ %d more ",
                   list->count - cursor->top - area.height);
    }
    for (int i = cursor->top; i < list->count && area.height > 0; i++) {
        const Row row = list->rows[i];
        bar = area_take_top(&area, row_height);
        area_on_click(bar, (Click){.cursor = {&cursor->row}, .value = {i}, .key = 'e'});
        write_on(&bar, ROLE_KEY, "%s ", i == cursor->row ? "▸" : " ");
        write_left(area_take_left(&bar, NAME_WIDTH), is_finished(row) ? ROLE_DIM : role_of(row),
                   "%s", name_of(row));
        write_right(area_take_left(&bar, TIME_WIDTH), is_finished(row) ? ROLE_DIM : ROLE_STRONG,
                    "%s",
                    is_finished(row) ? "✓ found" : format_rough_duration(seconds_of(row)).text);
        area_take_left(&bar, 1);
        if (!is_finished(row)) {
            draw_changed_bar(bar, fmin(1, axis_share(&axis, seconds_of(row))),
                             fmin(1, axis_share(&axis, seconds_of(row_in(before, row)))),
                             role_of(row));
        }
    }
    draw_axis(area_take_right(&area, bar.width), &axis);
}

// Each item's part of the mean wait, in the order of finding.
static void draw_shares(Area area, const HuntOutlook *hunt, Role role) {
    const Area bar = area_take_top(&area, 1);
    const Axis draws = {.last = hunt->draws.in_all};
    double from = 0;
    for (int missing = items_count(hunt->missing); missing > 0; missing--) {
        const double to = from + hunt->draws.with_missing[missing];
        area_fill(axis_span(bar, &draws, from, to), missing % 2 ? U'█' : U'▒',
                  missing == 1 ? ROLE_GOLD : role);
        from = to;
    }
    write_right(area, ROLE_GOLD, "The last %s: %s of the wait", HUNTS[hunt->hunt].item,
                format_percent(last_item_share(hunt), ROUGHLY).text);
}

static void draw_hunt_curve(Area area, const HuntOutlook *hunt, const HuntOutlook *was, Role role) {
    Area inside = draw_box(area, "The chance to have them all");
    if (hunt->span_seconds == 0) {
        draw_notice(inside, "Nothing comes that could drop one.");
        return;
    }
    if (items_count(hunt->missing) > 1) {
        draw_shares(area_take_bottom(&inside, 2), hunt, role);
    }
    const EvenPoints now = {hunt->done_by, HUNT_CURVE_POINTS, hunt->span_seconds};
    const EvenPoints before = {was->done_by, HUNT_CURVE_POINTS, was->span_seconds};
    const Axis axis = {AXIS_SECONDS,
                       .last = round_seconds_above(fmax(now.span, before.span) * 0.7)};
    Chart chart = chance_chart(axis, 1, (Curve){even_points_at, &now, role});
    if (before.span > 0 && was->seconds.half != hunt->seconds.half) {
        chart.ghost = (Curve){even_points_at, &before, ROLE_DIM};
    }
    draw_chart(inside, &chart);
}

static double chance_by_harvests(const void *drop, double harvests) {
    return chance_within(((const Drop *)drop)->chance, harvests);
}

static void draw_drop_curve(Area area, const Drop *drop, const Drop *was) {
    const double harvests = fmax(drop->most.harvests, was->most.harvests);
    const Axis axis = {.last = round_number_above(harvests), .unit = "harvests"};
    Chart chart = chance_chart(axis, 1, (Curve){chance_by_harvests, drop, plant_role(drop->plant)});
    if (was->chance != drop->chance) {
        chart.ghost = (Curve){chance_by_harvests, was, ROLE_DIM};
    }
    draw_chart(draw_box(area, "The chance to have it"), &chart);
}

static void draw_hunt_details(App *app, HomePane *self, Area area, const HuntOutlook *hunt) {
    const Scenario *scenario = app_scenario(app);
    Area inside = draw_box(area, "The next try, and your best set-up");
    if (items_count(hunt->missing) == 0) {
        draw_paragraph(inside, ROLE_DIM, "An ascension loses them, and the hunt starts again.");
        return;
    }
    const Hunts *hunts = reply_result(app_ask(app, &DROPS_ANSWER, &self->hunting));
    write_left(footnote_line(inside), ROLE_DIM, " Lacking: %s ",
               lacking_words(scenario, hunt->hunt).text);
    write_paragraph(&inside, ROLE_TEXT, "%s", next_try_words(hunt).text);
    if (hunts) {
        draw_paragraph(inside, ROLE_STRONG, "%s",
                       hunt_set_up_words(scenario, hunt, &hunts->best[hunt->hunt]).text);
    }
}

static void draw_hunt_moves(App *app, HomePane *self, Area area, Hunt hunt) {
    const Reply *reply = app_ask(app, &DROPS_ANSWER, &self->hunting);
    const Area inside = draw_box(area, "What you lack, and the moves to your best set-up");
    if (reply_result(reply)) {
        Sheet sheet = {0};
        hunt_notes(&sheet, reply, hunt);
        sheet_show(inside, &sheet, &self->moves_top);
    }
}

static void draw_curve_of(Area area, Row row, Row was) {
    if (is_finished(row)) {
        draw_notice(draw_box(area, "%s", name_of(row)), "Nothing is left to find.");
    } else if (row.hunt) {
        draw_hunt_curve(area, row.hunt, was.hunt, role_of(row));
    } else {
        draw_drop_curve(area, row.drop, was.drop);
    }
}

static void draw_garden_details(Area area, const Scenario *scenario, const Drops *drops,
                                const Drop *drop) {
    const Area inside = draw_box(area, "What the plot would pay now");
    draw_paragraph(inside, ROLE_TEXT, "%s", pay_words(scenario).text);
    if (drop) {
        draw_footnote(inside, "The time is for full plots on %s; the seeds cost %s",
                      SOILS[drops->soil].name, format_cookies(drop->half.cookies).text);
    }
}

static Sentence headline_of(const Scenario *scenario, const Rows *list, Row row) {
    if (row.hunt) {
        return hunt_headline(scenario, row.hunt);
    }
    return row.drop ? drop_words(scenario, row.drop) : drops_headline(scenario, list->drops);
}

void drops_page_draw(App *app, void *state, Area area) {
    const Scenario *scenario = app_scenario(app);
    const Rows list = rows_of(app, state, scenario);
    const Rows before = rows_of(app, state, app_baseline(app));
    const Row row = selected_row(app, state);
    const Row was = row_in(&before, row);
    draw_headline(&area, "%s", headline_of(scenario, &list, row).text);
    if (shows_second_view(state) && row.hunt && !is_finished(row)) {
        draw_hunt_moves(app, state, area, row.hunt->hunt);
        return;
    }
    if (!window_is_cramped(area)) {
        const Area details = area_take_bottom(&area, DETAIL_LINES + 2);
        const int list_width = window_is_wide(area) ? area.width / 2 : NAME_WIDTH + TIME_WIDTH + 6;
        draw_curve_of(area_take_right(&area, area.width - list_width), row, was);
        if (row.hunt) {
            draw_hunt_details(app, state, details, row.hunt);
        } else {
            draw_garden_details(details, scenario, list.drops, row.drop);
        }
    }
    draw_list(draw_box(area, "Time to an even chance"), &list, &before, page_cursor(state));
}

void drops_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const Rows list = rows_of(app, state, scenario);
    const Row row = row_in(&list, selected_row(app, state));
    figures->why_not_soil = "no change, as no plant on the plot helps this drop";
    if (!is_finished(row)) {
        figures_add(figures, name_of(row), seconds_of(row), format_rough_duration(seconds_of(row)),
                    LESS_IS_BETTER);
    }
    if (row.drop) {
        figures_add_chance(figures, "each harvest", row.drop->chance, MORE_IS_BETTER);
    }
    if (!row.hunt) {
        const double pay = plot_pay(scenario).cookies;
        figures_add(figures, "the harvest", pay, format_cookies(pay), MORE_IS_BETTER);
    }
}

bool drops_page_ask(App *app, void *state, Question *question) {
    const HomePane *self = state;
    const Row row = selected_row(app, state);
    if (row.hunt) {
        *question = hunt_question((HuntQuery){row.hunt->hunt, self->hunting.keeps_wrinklers});
    } else if (row.drop) {
        *question = drop_question(row.drop->plant);
    }
    return row.hunt || row.drop;
}

void drops_page_report(App *app, void *state, Sheet *sheet) {
    const HomePane *self = state;
    reply_report(selected_row(app, state).hunt ? app_ask(app, &DROPS_ANSWER, &self->hunting)
                                               : app_ask(app, &GARDEN_DROPS_ANSWER, NULL),
                 sheet);
}

// Puts the selected hunt's best set-up in force, to be undone like any toggle.
void try_hunt_set_up(App *app, void *state) {
    const HomePane *self = state;
    const Row row = selected_row(app, state);
    const Hunts *hunts = reply_result(app_ask(app, &DROPS_ANSWER, &self->hunting));
    if (!hunts) {
        return;
    }
    if (!row.hunt || !hunts->best[row.hunt->hunt].changes) {
        app_say(app, "There is no better set-up to try for this.");
        return;
    }
    const Scenario changed = set_up_applied(app_scenario(app), &hunts->best[row.hunt->hunt].set_up);
    app_change(app, &changed);
}
