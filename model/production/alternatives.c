#include "model/production/alternatives.h"

#include "model/base/sort.h"
#include "model/production/production.h"

enum { DIAMOND_SLOT = 0 };

static double production_without(const Scenario *scenario, int slot) {
    Scenario changed = *scenario;
    scenario_set_aura_in(&changed, slot, AURA_NONE);
    return production_of(&changed).computed;
}

int spare_aura_slot(const Scenario *scenario) {
    if (scenario->dragon_level < SECOND_AURA_LEVEL || scenario_aura_in(scenario, 0) == AURA_NONE) {
        return 0;
    }
    return production_without(scenario, 0) > production_without(scenario, 1) ? 0 : 1;
}

Scenario alternative_applied(const Scenario *scenario, const Alternative *alternative) {
    Scenario changed = *scenario;
    if (alternative->aura != AURA_NONE && !scenario_has_aura(scenario, alternative->aura)) {
        scenario_set_aura_in(&changed, spare_aura_slot(scenario), alternative->aura);
    }
    if (alternative->god != GOD_NONE) {
        pantheon_put(changed.pantheon, alternative->god, DIAMOND_SLOT);
    }
    return changed;
}

Alternative alternative_of(const Scenario *scenario, Aura aura, God god) {
    Alternative alternative = {.aura = aura, .god = god};
    const Scenario changed = alternative_applied(scenario, &alternative);
    const Production before = production_of(scenario);
    const Production after = production_of(&changed);
    alternative.production_change =
        before.per_second > 0 ? after.per_second / before.per_second : 1;
    alternative.click_change = after.per_click / before.per_click;
    return alternative;
}

static int better_first(const void *first, const void *second) {
    const Alternative *a = first;
    const Alternative *b = second;
    if (a->production_change != b->production_change) {
        return a->production_change > b->production_change ? -1 : 1;
    }
    if (a->click_change != b->click_change) {
        return a->click_change > b->click_change ? -1 : 1;
    }
    return a->god != b->god ? (int)a->god - (int)b->god : (int)a->aura - (int)b->aura;
}

Alternatives alternatives_of(const Scenario *scenario) {
    const bool has_pantheon = scenario->temple_level > 0 && !scenario->born_again;
    Alternatives list = {0};
    for (Aura aura = AURA_NONE + 1; aura < AURA_COUNT; aura++) {
        if (scenario_has_trained(scenario, aura) && !scenario_has_aura(scenario, aura)) {
            list.all[list.count] = alternative_of(scenario, aura, GOD_NONE);
            list.count++;
        }
    }
    for (God god = GOD_NONE + 1; has_pantheon && god < GOD_COUNT; god++) {
        if (scenario->pantheon[DIAMOND_SLOT] != god) {
            list.all[list.count] = alternative_of(scenario, AURA_NONE, god);
            list.count++;
        }
    }
    sort_stably(list.all, (size_t)list.count, sizeof *list.all, better_first);
    return list;
}
