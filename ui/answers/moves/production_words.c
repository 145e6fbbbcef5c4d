#include "ui/answers/moves/production_words.h"

#include "model/production/production.h"

static bool has_untrained_aura(const Scenario *scenario) {
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = scenario->auras[slot];
        if (aura != AURA_NONE && !scenario_has_trained(scenario, aura)) {
            return true;
        }
    }
    return false;
}

const char *production_caveat(const Scenario *scenario) {
    const Origin *origin = &scenario->origin;
    if (scenario_gives_production(scenario)) {
        return origin->is_whole
                   ? "Production is set by hand, so toggles do not move it. Set it to auto to "
                     "work it out again."
                   : "This bakery's upgrades are not known, so it keeps its own production, "
                     "and toggles do not move it. Open a save to work it out.";
    }
    if (has_untrained_aura(scenario)) {
        return "Your dragon has not trained that aura, so this is only what could be.";
    }
    if (!rules_know_version(origin->version)) {
        return "The save is from a newer game than is known here, so production may be off.";
    }
    return origin->is_modded ? "The save holds mod data, so production may be off." : NULL;
}

void production_caveat_note(Sheet *sheet, const Scenario *scenario) {
    const char *caveat = production_caveat(scenario);
    if (caveat) {
        sheet_note(sheet, "%s", caveat)->role = ROLE_GOLD;
    }
}

static Label share_label(double factor) {
    return format_percent(fabs(factor - 1), ROUGHLY);
}

Label change_label(double factor) {
    const int trend = trend_of(factor, 1);
    if (trend == 0) {
        return label_of("same");
    }
    if (factor >= 1e6) {
        const double third_digit = pow(10, floor(log10(factor)) - 2);
        return label_of("× %s", format_cookies(round(factor / third_digit) * third_digit).text);
    }
    return factor >= 2.5 ? label_of("× %s", format_number(factor).text)
                         : label_of("%s%s", trend > 0 ? "+" : "−", share_label(factor).text);
}

Cell *table_change(Table *table, double factor) {
    static const Role by_trend[] = {ROLE_BAD, ROLE_DIM, ROLE_GOOD};
    Cell *cell = table_number(table, factor, change_label(factor).text);
    cell->role = by_trend[trend_of(factor, 1) + 1];
    return cell;
}

Label production_change_words(double factor) {
    const int trend = trend_of(factor, 1);
    if (trend == 0) {
        return label_of("leaves production as it is");
    }
    if (factor >= 2.5) {
        return label_of("multiplies production by %s", format_number(factor).text);
    }
    return label_of("%s production by %s", trend > 0 ? "raises" : "lowers",
                    share_label(factor).text);
}

Sentence production_change_sentence(const char *subject, const Scenario *before, double factor) {
    const double was = production_at_rest(before);
    Sentence words = {""};
    if (scenario_gives_production(before)) {
        TEXT_SET(words.text, "Production is a given figure here, so it does not follow.");
    } else if (fabs(factor - 1) < 0.01) { // the two figures would read the same
        TEXT_SET(words.text, "%s %s.", subject, production_change_words(factor).text);
    } else {
        TEXT_SET(words.text, "%s %s, from %s to %s a second.", subject,
                 production_change_words(factor).text, format_cookies(was).text,
                 format_cookies(was * factor).text);
    }
    return words;
}
