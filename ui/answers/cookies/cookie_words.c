#include "ui/answers/cookies/cookie_words.h"

const char *cookie_warning(const Scenario *scenario) {
    if (scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)) {
        return "The golden switch is on: no golden or wrath cookie appears by itself.";
    }
    return has_bit(scenario->cheats, CHEAT_GOLD_HOARD)
               ? "The cheat Gold hoard is on: each cookie follows the last within a second."
               : NULL;
}

void cookie_warning_note(Sheet *sheet, const Scenario *scenario) {
    if (cookie_warning(scenario)) {
        sheet_note(sheet, "%s", cookie_warning(scenario))->role = ROLE_GOLD;
    }
}

bool cookies_are_modern(const Scenario *scenario, Problem *problem) {
    return scenario_traits(scenario)->modern_cookies ||
           problem_set(problem, "The classic rules cover the chance of each effect only. Choose "
                                "2.052 or 2.058 under 'rules'.");
}

static bool production_is_saved(const Request *request) {
    return request->scenario->origin.version > 0 && !request_gave(request, "production");
}

bool production_is_untold(const Request *request) {
    return production_is_saved(request) && request->scenario->production == 0;
}

Label production_words(const Request *request) {
    if (production_is_untold(request)) {
        return label_of("This save does not tell its production");
    }
    return label_of("Production is %s%s a second",
                    production_is_saved(request) ? "the run's best, " : "",
                    format_cookies(request->scenario->production).text);
}

void production_note(Sheet *sheet, const Request *request) {
    sheet_note(sheet, "%s. Set 'production' to what the game shows with no buff on.",
               production_words(request).text);
}

Label cookies_in_brief(double cookies) {
    if (!(cookies >= 1e6) || !isfinite(cookies)) {
        return format_count(cookies);
    }
    const Label label = label_of("%.2e", cookies);
    const size_t sign = slice_find(slice_of(label.text), "+");
    return label_of("%.*s%s", (int)sign, label.text,
                    label.text + sign + 1 + (label.text[sign + 1] == '0'));
}

void sentence_list(Sentence *list, int index, int count, const char *item) {
    TEXT_APPEND(list->text, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : " and ", item);
}

void fill_steps(Subject *subject, Unit unit, const Reckoning *steps) {
    subject->kind = SUBJECT_PRODUCT;
    subject->figure.unit = unit;
    subject->figure.value = steps->value;
    subject->figure.steps_unit = unit;
    subject->figure.steps = *steps;
    TEXT_SET(subject->figure.steps_title.text, "Step by step");
}

void pose_steps(Subject *subject, Unit unit, const Reckoning *steps, const char *title_format,
                ...) {
    va_list arguments;
    va_start(arguments, title_format);
    text_set_from(subject->title, sizeof subject->title, title_format, arguments);
    va_end(arguments);
    fill_steps(subject, unit, steps);
}
