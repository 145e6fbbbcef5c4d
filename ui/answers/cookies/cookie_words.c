#include "ui/answers/cookies/cookie_words.h"

#include "model/production/production.h"
#include "ui/answers/moves/production_words.h"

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

Label production_words(const Scenario *scenario) {
    const double at_a_click = production_at_a_click(scenario);
    const char *remark = scenario_gives_production(scenario)         ? ", as given"
                         : at_a_click > production_at_rest(scenario) ? " with the cookie on screen"
                                                                     : "";
    return label_of("Production is %s a second%s", format_cookies(at_a_click).text, remark);
}

void production_note(Sheet *sheet, const Scenario *scenario) {
    sheet_note(sheet, "%s.", production_words(scenario).text);
    production_caveat_note(sheet, scenario);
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
