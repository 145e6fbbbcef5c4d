// A product or a wait, in words, tables and JSON.
#include "ui/answers/explain/inquiry.h"

static const char *const UNIT_KEYS[] = {[UNIT_NUMBER] = "number",
                                        [UNIT_CHANCE] = "chance",
                                        [UNIT_SECONDS] = "seconds",
                                        [UNIT_TICKS] = "ticks",
                                        [UNIT_COOKIES] = "cookies"};

static const Name TERM_NAMES[] = {
    [TERM_START] = {"start", ""},      [TERM_TIMES] = {"times", "× "},
    [TERM_OVER] = {"over", "÷ "},      [TERM_PLUS] = {"plus", "+ "},
    [TERM_MINUS] = {"minus", "− "},    [TERM_FROM] = {"from", "from "},
    [TERM_POWER] = {"power", "power "}};

Label unit_label(Unit unit, double amount) {
    switch (unit) {
    case UNIT_CHANCE:
        return format_percent(amount, CLOSELY);
    case UNIT_SECONDS:
        return amount < 100 ? label_of("%.3g s", amount) : format_duration(amount);
    case UNIT_TICKS:
        return label_of(
            "%s tick%s",
            (amount == floor(amount) ? format_count(amount) : format_number(amount)).text,
            plural(amount));
    case UNIT_COOKIES:
        return format_cookies(amount);
    case UNIT_NUMBER:
        break;
    }
    return label_of("%.5g", amount);
}

static void reckoning_table(Table *table, const Reckoning *steps, Unit unit) {
    double most = 0;
    for (int i = 0; i < steps->count; i++) {
        most = fmax(most, steps->terms[i].so_far);
    }
    table_columns(table, "Step|>Does|>So far|#");
    for (const Term *term = steps->terms; term < steps->terms + steps->count; term++) {
        const Label amount =
            unit_label(term_is_factor(term->kind) ? UNIT_NUMBER : unit, term->amount);
        table_row(table);
        table_text(table, "%s", term->name);
        table_worded(table, EXACT_NUMBER, term->amount,
                     label_of("%s%s", TERM_NAMES[term->kind].name, amount.text).text);
        table_number(table, term->so_far, unit_label(unit, term->so_far).text)->role =
            table->row_count == steps->count ? ROLE_GOLD : ROLE_TEXT;
        table_bar(table, term->so_far / most);
    }
}

void figure_report(Sheet *sheet, const Subject *subject) {
    const Figure *figure = &subject->figure;
    sheet_note(sheet, "%s", figure->meaning);
    reckoning_table(sheet_table(sheet, "%s", figure->steps_title.text), &figure->steps,
                    figure->steps_unit);
}

void figure_json(cJSON *json, const Subject *subject) {
    const Figure *figure = &subject->figure;
    json_add_text(json, "figure", subject->title);
    json_add_number(json, "value", figure->value);
    json_add_text(json, "unit", UNIT_KEYS[figure->unit]);
    json_add_text(json, "terms_unit", UNIT_KEYS[figure->steps_unit]);
    cJSON *terms = json_add_array(json, "terms");
    for (int i = 0; i < figure->steps.count; i++) {
        const Term *term = &figure->steps.terms[i];
        cJSON *row = json_add_object(terms, NULL);
        json_add_text(row, "name", term->name);
        json_add_text(row, "does", TERM_NAMES[term->kind].key);
        json_add_number(row, "amount", term->amount);
        json_add_number(row, "so_far", term->so_far);
    }
    if (subject->kind == SUBJECT_WAIT) {
        json_add_number(json, "span", figure->span);
        json_add_numbers(json, "over_by", figure->over_by, FIGURE_CURVE_POINTS);
    }
}
