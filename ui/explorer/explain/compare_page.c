// The figure before and after the last change, or since the pin.
#include "model/bakery/settings.h"
#include "ui/answers/bakery/show.h"
#include "ui/explorer/explain/explain_state.h"

static void add_difference(Table *table, const char *name, Unit unit, double before, double after) {
    const int trend = trend_of(after, before);
    table_row(table);
    table_text(table, "%s", name);
    for (int side = 0; side < 2; side++) {
        const double value = side ? after : before;
        if (unit == UNIT_CHANCE) {
            table_chance(table, value);
        } else {
            table_number(table, value, unit_label(unit, value).text);
        }
    }
    const Label change =
        label_of("%s%s", trend > 0 ? "+" : "−", unit_label(unit, fabs(after - before)).text);
    table_number(table, after - before, trend ? change.text : "same")->role = trend > 0 ? ROLE_GOOD
                                                                              : trend < 0
                                                                                  ? ROLE_BAD
                                                                                  : ROLE_DIM;
    table_number(table, before > 0 ? after / before : NAN,
                 trend && before > 0 ? label_of("× %s", format_number(after / before).text).text
                                     : "");
}

static void add_outcomes(Table *table, const Inquiry *was, const Inquiry *now) {
    for (int outcome = NO_ITEM; outcome < now->subject.rule.item_count; outcome++) {
        if (odds_of(&was->odds, outcome) > 0 || odds_of(&now->odds, outcome) > 0) {
            add_difference(table, outcome_name(&now->subject.rule, outcome), UNIT_CHANCE,
                           odds_of(&was->odds, outcome), odds_of(&now->odds, outcome));
            table_cell(table, table->row_count - 1, 0)->role =
                outcome == now->asked.outcome ? ROLE_GOLD : ROLE_TEXT;
        }
    }
}

void compare_report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *now = explainer_inquiry(app, self);
    const Inquiry *was = reply_result(app_reply(app, explain_request(&self->before)));
    if (!now || !was) {
        return;
    }
    changed_settings_table(sheet_table(sheet, "%s", ""), app_baseline(app), app_scenario(app));
    Table *table = sheet_table(sheet, "%s", "");
    table_columns(table, "Outcome|>Before|>After|>Difference|>Ratio");
    if (now->subject.kind == SUBJECT_POOL) {
        add_outcomes(table, was, now);
    } else {
        add_difference(table, now->subject.title, now->subject.figure.unit,
                       was->subject.figure.value, now->subject.figure.value);
    }
}
