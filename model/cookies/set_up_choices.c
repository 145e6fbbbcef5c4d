#include "model/cookies/set_up_choices.h"

#include "model/bakery/plot_effects.h"
#include "model/bakery/upgrade_ids.h"

// Supreme Intellect acts through the gods' ranks. The first eight touch cookies.
static const Aura USEFUL_AURAS[] = {
    AURA_REAPER_OF_FIELDS,
    AURA_DRAGONFLIGHT,
    AURA_ARCANE_AURA,
    AURA_EPOCH_MANIPULATOR,
    AURA_ANCESTRAL_METAMORPHOSIS,
    AURA_UNHOLY_DOMINION,
    AURA_REALITY_BENDING,
    AURA_SUPREME_INTELLECT,
    AURA_RADIANT_APPETITE,
    AURA_BREATH_OF_MILK,
    AURA_DRAGON_GOD,
    AURA_ELDER_BATTALION,
    AURA_DRAGON_CURSOR,
    AURA_DRAGONS_FORTUNE,
    AURA_DRAGON_GUTS,
};
enum { COOKIE_AURAS = 8 };

static const Aura DROP_AURAS[] = {AURA_MIND_OVER_MATTER, AURA_DRAGON_GUTS, AURA_ARCANE_AURA,
                                  AURA_SUPREME_INTELLECT, AURA_REALITY_BENDING};

typedef struct {
    const Scenario *scenario;
    CookieGoalKind goal;
    CookieSetUp from;
    SetUpChoices *choices;
} Offering;

static void offer(const Offering *offering, CookieSetUp set_up) {
    SetUpChoices *choices = offering->choices;
    for (int i = 0; i < choices->count; i++) {
        if (!set_up_changes(&choices->all[i], &set_up)) {
            return;
        }
    }
    choices->all[choices->count] = set_up;
    choices->count++;
}

// An aura that is already equipped keeps its slot, since each change costs a building.
static void offer_pair(const Offering *offering, Aura first, Aura second) {
    const CookieSetUp now = set_up_now(offering->scenario);
    const bool crosses = first == now.auras[1] || second == now.auras[0];
    CookieSetUp set_up = offering->from;
    set_up.auras[0] = crosses ? second : first;
    set_up.auras[1] = crosses ? first : second;
    if (first != second) {
        offer(offering, set_up);
    }
}

static void offer_auras_among(const Offering *offering, const Aura auras[], int count) {
    const Scenario *scenario = offering->scenario;
    const CookieSetUp now = set_up_now(scenario);
    const bool has_two = scenario->dragon_level >= SECOND_AURA_LEVEL;
    for (int i = 0; i < count; i++) {
        const Aura aura = auras[i];
        if (scenario_has_trained(scenario, aura)) {
            offer_pair(offering, aura, now.auras[1]);
        }
        if (has_two) { // by then every aura is trained
            offer_pair(offering, now.auras[0], aura);
            for (int other = 0; other < i; other++) {
                offer_pair(offering, auras[other], aura);
            }
        }
    }
}

static void offer_auras(const Offering *offering) {
    if (offering->goal == COOKIE_GOAL_DROPS) {
        offer_auras_among(offering, DROP_AURAS, COUNT_OF(DROP_AURAS));
    } else {
        const bool is_income = offering->goal == COOKIE_GOAL_INCOME;
        offer_auras_among(offering, USEFUL_AURAS,
                          is_income ? COUNT_OF(USEFUL_AURAS) : COOKIE_AURAS);
    }
}

// Any phase between these two passes within a minute or so.
static void offer_phases(const Offering *offering) {
    CookieSetUp set_up = offering->from;
    if (offering->scenario->grandmas > 0) {
        set_up.phase = scenario_highest_phase(offering->scenario);
        offer(offering, set_up);
    }
    if (scenario_owns(offering->scenario, UPGRADE_ELDER_PACT)) {
        set_up.phase = PHASE_APPEASED;
        offer(offering, set_up);
    }
}

static CookieSetUp with_god(CookieSetUp set_up, God god, int slot) {
    pantheon_put(set_up.gods, god, slot);
    return set_up;
}

// These make cookies later, or all wrath.
static CookieSetUp without_hindering_gods(CookieSetUp set_up) {
    for (God *god = set_up.gods; god < set_up.gods + PANTHEON_SLOTS; god++) {
        const bool hinders = *god == GOD_JEREMY || *god == GOD_MOKALSIUM || *god == GOD_SKRUUIA;
        if (hinders) {
            *god = GOD_NONE;
        }
    }
    return set_up;
}

static void offer_cookie_gods(const Offering *offering) {
    static const God leads[][2] = {{GOD_NONE, GOD_NONE},
                                   {GOD_VOMITRAX, GOD_NONE},
                                   {GOD_SELEBRAK, GOD_NONE},
                                   {GOD_VOMITRAX, GOD_SELEBRAK},
                                   {GOD_SELEBRAK, GOD_VOMITRAX}};
    const int count = offering->scenario->season == SEASON_NONE ? 2 : COUNT_OF(leads);
    for (int i = 0; i < count; i++) {
        CookieSetUp set_up = offering->from;
        for (int slot = 0; slot < 2 && leads[i][slot] != GOD_NONE; slot++) {
            set_up = with_god(set_up, leads[i][slot], slot);
        }
        offer(offering, set_up);
        set_up = without_hindering_gods(set_up);
        offer(offering, set_up);
        offer(offering, with_god(set_up, GOD_SKRUUIA, PANTHEON_SLOTS - 1));
    }
}

// Selebrak and Skruuia, alone and together, in every slot.
static void offer_season_gods(const Offering *offering) {
    offer(offering, without_hindering_gods(offering->from));
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const CookieSetUp festive = with_god(offering->from, GOD_SELEBRAK, slot);
        offer(offering, festive);
        offer(offering, with_god(offering->from, GOD_SKRUUIA, slot));
        for (int other = 0; other < PANTHEON_SLOTS; other++) {
            offer(offering, with_god(festive, GOD_SKRUUIA, other));
        }
    }
}

static bool is_open(const Scenario *scenario, Minigame minigame) {
    return minigame_obstacle(scenario, minigame).kind == OBSTACLE_NONE;
}

static void offer_gods(const Offering *offering) {
    if (!is_open(offering->scenario, MINIGAME_PANTHEON)) {
        return;
    }
    if (offering->goal == COOKIE_GOAL_DROPS) {
        offer_season_gods(offering);
        return;
    }
    offer_cookie_gods(offering);
    for (God god = 0; god < GOD_COUNT && offering->goal == COOKIE_GOAL_INCOME; god++) {
        for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
            offer(offering, with_god(offering->from, god, slot));
        }
    }
}

static bool raises_any(Plant plant, const PlotEffect *effects, int count) {
    for (int i = 0; i < count; i++) {
        if (plant_raises(plant, effects[i])) {
            return true;
        }
    }
    return false;
}

static bool plant_can_help(Plant plant, CookieGoalKind goal) {
    static const PlotEffect on_cookies[] = {PLOT_GOLDEN_FREQUENCY, PLOT_GOLDEN_GAIN,
                                            PLOT_GOLDEN_EFFECT_TIME, PLOT_WRATH_GAIN};
    static const PlotEffect on_income[] = {PLOT_PRODUCTION, PLOT_CLICKS, PLOT_CURSORS,
                                           PLOT_GRANDMAS,   PLOT_MILK,   PLOT_WRINKLER_APPETITE};
    static const PlotEffect on_drops[] = {PLOT_DROPS, PLOT_GOLDEN_FREQUENCY, PLOT_WRATH_FREQUENCY,
                                          PLOT_REINDEER_FREQUENCY, PLOT_WRINKLER_SPAWN};
    if (goal == COOKIE_GOAL_DROPS) {
        return raises_any(plant, on_drops, COUNT_OF(on_drops));
    }
    return raises_any(plant, on_cookies, COUNT_OF(on_cookies)) ||
           (goal == COOKIE_GOAL_INCOME && raises_any(plant, on_income, COUNT_OF(on_income)));
}

static void offer_garden(const Offering *offering, FullPlot garden) {
    CookieSetUp set_up = offering->from;
    set_up.garden = garden;
    if (!garden_is_grown(offering->scenario, garden)) {
        offer(offering, set_up);
    }
}

static void offer_gardens(const Offering *offering) {
    const Scenario *scenario = offering->scenario;
    if (!is_open(scenario, MINIGAME_GARDEN)) {
        return;
    }
    CookieSetUp set_up = offering->from;
    set_up.garden = (FullPlot){PLANT_NONE, false}; // the plot as it is
    offer(offering, set_up);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        if (has_bit(scenario->seeds, plant) && plant_can_help(plant, offering->goal)) {
            offer_garden(offering, (FullPlot){plant, false});
            offer_garden(offering, (FullPlot){plant, has_bit(scenario->seeds, PLANT_NURSETULIP)});
        }
    }
}

// No cookie comes while it is on, so it serves only income.
static void offer_switch(const Offering *offering) {
    CookieSetUp set_up = offering->from;
    set_up.golden_switch = false;
    offer(offering, set_up);
    set_up.golden_switch =
        offering->goal == COOKIE_GOAL_INCOME && golden_switch_is_unlocked(offering->scenario);
    offer(offering, set_up);
}

void set_up_choices(const Scenario *scenario, CookieGoalKind goal, CookieSetUp from, SetUpPart part,
                    SetUpChoices *choices) {
    static void (*const offers[SET_UP_PARTS])(const Offering *) = {
        offer_auras, offer_phases, offer_gods, offer_gardens, offer_switch};
    choices->count = 1;
    choices->all[0] = from;
    offers[part](&(Offering){scenario, goal, from, choices});
}
