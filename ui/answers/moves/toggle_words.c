#include "ui/answers/moves/toggle_words.h"

#include <stdio.h>
#include <string.h>

#include "model/bakery/settings.h"

typedef enum {
    TOGGLE_SOIL,
    TOGGLE_PHASE,
    TOGGLE_AURAS,
    TOGGLE_RULES,
    TOGGLE_SEASON,
    TOGGLE_OTHER
} Toggle;

static int count_differing(const Scenario *before, const Scenario *now, const Field **first) {
    const SettingSet changed = settings_differing(before, now);
    int count = 0;
    for (int i = SETTINGS.count - 1; i >= 0; i--) {
        if (set_has(&changed, i)) {
            *first = &SETTINGS.rows[i];
            count++;
        }
    }
    return count;
}

static Toggle toggle_between(const Scenario *before, const Scenario *now) {
    static const char *const keys[] = {[TOGGLE_SOIL] = "soil",
                                       [TOGGLE_PHASE] = "phase",
                                       [TOGGLE_AURAS] = "auras",
                                       [TOGGLE_RULES] = "rules",
                                       [TOGGLE_SEASON] = "season"};
    const Field *field = NULL;
    if (count_differing(before, now, &field) == 1) {
        for (Toggle toggle = 0; toggle < TOGGLE_OTHER; toggle++) {
            if (strcmp(field->key, keys[toggle]) == 0) {
                return toggle;
            }
        }
    }
    return TOGGLE_OTHER;
}

Label aura_brief(Aura aura) {
    const char *name = AURAS[aura].name;
    if (aura == AURA_NONE || strncmp(name, "Dragon ", strlen("Dragon ")) == 0) {
        return label_of("%s", name);
    }
    if (strncmp(name, "Dragon's ", strlen("Dragon's ")) == 0) {
        return label_of("%s", name + strlen("Dragon's "));
    }
    return label_of("%.*s", (int)strcspn(name, " "), name);
}

// One that `one` has and `other` lacks; AURA_NONE if there is none.
static Aura aura_only_in(const Scenario *one, const Scenario *other) {
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = one->auras[slot];
        if (aura != AURA_NONE && aura != other->auras[0] && aura != other->auras[1]) {
            return aura;
        }
    }
    return AURA_NONE;
}

static Label auras_name(const Scenario *before, const Scenario *now) {
    const Aura added = aura_only_in(now, before);
    const Aura removed = aura_only_in(before, now);
    if (added != AURA_NONE) {
        return label_of("%s", AURAS[added].name);
    }
    return removed != AURA_NONE ? label_of("Without %s", AURAS[removed].name)
                                : label_of("Auras swapped");
}

static Label setting_name(const Field *field, const Scenario *now) {
    enum { LONGEST_VALUE = 18 }; // that leaves the line room for what moved
    enum { MILLION = 1000000 };  // from which the game writes a number in words
    char value[FIELD_TEXT_MAX];
    field_show(field, now, value, sizeof value);
    if (field->type == FIELD_NUMBER && field_number(field, now) >= MILLION) {
        snprintf(value, sizeof value, "%s", format_cookies(field_number(field, now)).text);
    }
    if (strlen(value) > LONGEST_VALUE) {
        return label_of("New %s", field->key);
    }
    return label_of("%s %s", format_key(field->key).text, value);
}

Label toggle_name(const Scenario *before, const Scenario *now) {
    switch (toggle_between(before, now)) {
    case TOGGLE_SOIL:
        return label_of("%s", SOILS[now->soil].name);
    case TOGGLE_PHASE:
        return label_of("%s", PHASES[now->phase].name);
    case TOGGLE_AURAS:
        return auras_name(before, now);
    case TOGGLE_RULES:
        return label_of("Rules of %s", RULE_SETS[now->rules].name);
    case TOGGLE_SEASON:
        return label_of("%s", now->season == SEASON_NONE ? "No season" : SEASONS[now->season].name);
    case TOGGLE_OTHER:
        break;
    }
    const Field *field = NULL;
    return count_differing(before, now, &field) == 1 ? setting_name(field, now)
                                                     : label_of("Your changes");
}

Label toggle_mechanism(const Scenario *before, const Scenario *now, About about) {
    if (toggle_between(before, now) != TOGGLE_SOIL ||
        (about != ABOUT_GARDEN && about != ABOUT_EVERYTHING)) {
        return (Label){""};
    }
    const SoilInfo *was = &SOILS[before->soil];
    const SoilInfo *is = &SOILS[now->soil];
    if (is->passes != was->passes) {
        return label_of("%s", is->passes > was->passes ? "three tries a tick, not one"
                                                       : "one try a tick, not three");
    }
    if (is->minutes_per_tick != was->minutes_per_tick) {
        return label_of("a tick takes %d min, not %d", is->minutes_per_tick, was->minutes_per_tick);
    }
    return (Label){""};
}

static const char *why_not_soil(About about) {
    switch (about) {
    case ABOUT_COOKIES:
        return "no change, as soil acts on cookies only through some plants";
    case ABOUT_SPELLS:
        return "no change, as soil does not touch spells";
    case ABOUT_LUMPS:
        return "no change, as soil does not touch sugar lumps";
    case ABOUT_PRODUCTION:
        return "no change, as soil acts on production only through plants";
    default:
        return "no change here";
    }
}

static const char *why_not_phase(const Scenario *now, About about) {
    switch (about) {
    case ABOUT_COOKIES:
        return scenario_god_slot(now, GOD_SKRUUIA) >= 0
                   ? "no change, as Skruuia makes every cookie wrath"
                   : "no change, as the phase only sets how many cookies are wrath";
    case ABOUT_GARDEN:
        return "no change, as the phase does not touch the garden";
    case ABOUT_SPELLS:
        return "no change, as the phase does not touch what Fate gives";
    case ABOUT_LUMPS:
        return "no change, as the phase only adds meaty lumps";
    case ABOUT_PRODUCTION:
        return "no change, as the phase acts only through wrinklers";
    default:
        return "no change here";
    }
}

static const char *why_not_auras(About about) {
    switch (about) {
    case ABOUT_GARDEN:
        return "no change; Supreme Intellect is the garden's aura";
    case ABOUT_SPELLS:
        return "no change; Supreme Intellect is the aura for spells";
    case ABOUT_LUMPS:
        return "no change; Dragon's Curve is the aura for lumps";
    default:
        return "no change, as it does not act on these figures";
    }
}

const char *toggle_why_nothing(const Scenario *before, const Scenario *now, About about) {
    if (about == ABOUT_EXAMPLES) {
        return "no change, as this example has figures of its own";
    }
    switch (toggle_between(before, now)) {
    case TOGGLE_SOIL:
        return why_not_soil(about);
    case TOGGLE_PHASE:
        return why_not_phase(now, about);
    case TOGGLE_AURAS:
        return why_not_auras(about);
    case TOGGLE_RULES:
        return "no change, as the two versions agree here";
    case TOGGLE_SEASON:
        return about == ABOUT_SPELLS ? "no change, as this season shifts the casts like the last"
                                     : "no change, as this season does not act on these figures";
    default:
        return "no change here";
    }
}
