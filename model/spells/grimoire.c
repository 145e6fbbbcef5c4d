#include "model/spells/grimoire.h"

#include <math.h>

#include "model/bakery/buffs.h"
#include "model/production/idling.h"
#include "model/production/prices.h"

const SpellInfo SPELLS[SPELL_COUNT] = {
    {"conjure-baked-goods", "Conjure Baked Goods", "Conjure", 2, 0.4},
    {"force-the-hand-of-fate", "Force the Hand of Fate", "Fate", 10, 0.6},
    {"stretch-time", "Stretch Time", "Stretch", 8, 0.2},
    {"spontaneous-edifice", "Spontaneous Edifice", "Edifice", 20, 0.75},
    {"hagglers-charm", "Haggler's Charm", "Haggler", 10, 0.1},
    {"summon-crafty-pixies", "Summon Crafty Pixies", "Pixies", 10, 0.2},
    {"gamblers-fever-dream", "Gambler's Fever Dream", "Gambler", 3, 0.05},
    {"resurrect-abomination", "Resurrect Abomination", "Resurrect", 20, 0.1},
    {"diminish-ineptitude", "Diminish Ineptitude", "Diminish", 5, 0.2},
};

int magic_maximum(const Scenario *scenario, int towers) {
    const double count = max_int(towers, 1);
    const double level = max_int(scenario->tower_level, 1);
    return (int)floor(4 + pow(count, 0.6) + log((count + (level - 1) * 10) / 15 + 1) * 15);
}

int spell_cost(const Scenario *scenario, Spell spell, int maximum) {
    const double discount = 1 - 0.1 * scenario_aura_power(scenario, AURA_SUPREME_INTELLECT);
    return (int)floor((SPELLS[spell].cost_base + maximum * SPELLS[spell].cost_share) * discount);
}

SpellCosts spell_costs(const Scenario *scenario, int maximum) {
    SpellCosts costs;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        costs.of[spell] = (int16_t)spell_cost(scenario, spell, maximum);
    }
    return costs;
}

SpellBuff spell_buff(Spell spell, bool backfires) {
    enum { MINUTE = SECONDS_PER_MINUTE, HOUR = SECONDS_PER_HOUR };
    static const struct {
        SpellBuff win;
        SpellBuff backfire;
    } buffs[SPELL_COUNT] = {
        [SPELL_CONJURE_BAKED_GOODS] = {.backfire = {BUFF_CLOT, 15 * MINUTE}},
        [SPELL_HAGGLERS_CHARM] = {{BUFF_HAGGLERS_LUCK, MINUTE}, {BUFF_HAGGLERS_MISERY, HOUR}},
        [SPELL_CRAFTY_PIXIES] = {{BUFF_CRAFTY_PIXIES, MINUTE}, {BUFF_NASTY_GOBLINS, HOUR}},
        [SPELL_DIMINISH_INEPTITUDE] = {{BUFF_MAGIC_ADEPT, 5 * MINUTE},
                                       {BUFF_MAGIC_INEPT, 10 * MINUTE}},
    };
    return backfires ? buffs[spell].backfire : buffs[spell].win;
}

Spell gamble_pick(const SpellCosts *costs, double magic, double first_draw) {
    const double after_fee = magic - costs->of[SPELL_GAMBLERS_FEVER_DREAM];
    Spell pool[SPELL_COUNT] = {0};
    int count = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        if (spell != SPELL_GAMBLERS_FEVER_DREAM &&
            after_fee >= costs->of[spell] * GAMBLE_COST_SHARE) {
            pool[count] = spell;
            count++;
        }
    }
    return count > 0 ? pool[(int)(first_draw * count)] : SPELL_NONE;
}

bool edifice_is_idle(const Scenario *scenario) {
    bool is_idle = true;
    for (Building building = 0; is_idle && building < BUILDING_COUNT; building++) {
        is_idle = scenario_building_count(scenario, building) >= EDIFICE_LIMIT;
    }
    return is_idle;
}

// It builds one that is not the most numerous, if half of its price is in the bank.
static bool edifice_can_build(const Scenario *scenario) {
    if (!scenario_counts_are_known(scenario)) {
        return true;
    }
    int32_t most = 0;
    int kinds = 0;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        most = max_int(most, scenario_building_count(scenario, building));
        kinds += scenario_building_count(scenario, building) > 0;
    }
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t owned = scenario_building_count(scenario, building);
        if (owned < EDIFICE_LIMIT && (owned < most || kinds == 1) &&
            building_price(scenario, building, owned, owned + 1) <= 2 * scenario->bank) {
            return true;
        }
    }
    return false;
}

bool spell_can_act(const Scenario *scenario, Spell spell, bool backfires) {
    switch (spell) {
    case SPELL_STRETCH_TIME:
        return buffs_any(scenario);
    case SPELL_SPONTANEOUS_EDIFICE:
        return backfires ? scenario->buildings > 0 : edifice_can_build(scenario);
    case SPELL_RESURRECT_ABOMINATION:
        return backfires ? scenario->wrinklers > 0
                         : scenario->phase != PHASE_APPEASED &&
                               scenario->wrinklers < wrinklers_most(scenario);
    default:
        return true;
    }
}

// Each frame restores 0.002 * sqrt(magic / maximum), with a maximum under 100 counted as 100. So
// the square root of the magic grows evenly, at this pace a second.
static double root_pace(int maximum) {
    return FRAMES_PER_SECOND * 0.002 / (2 * sqrt(max_int(maximum, 100)));
}

double magic_a_second(double magic, int maximum) {
    return 2 * sqrt(magic) * root_pace(maximum);
}

double magic_seconds(double from, double to, int maximum) {
    return fmax(0, (sqrt(to) - sqrt(fmax(0, from))) / root_pace(maximum));
}

double magic_after(double from, double seconds, int maximum) {
    const double root = sqrt(fmax(0, from)) + seconds * root_pace(maximum);
    return fmin(seconds > 0 ? root * root : from, maximum);
}
