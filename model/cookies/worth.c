#include "model/cookies/worth.h"

#include <math.h>

#include "model/production/production.h"

// Lucky pays the lesser of a share of the bank and some seconds of production, and a little more.
#define LUCKY_SHARE 0.15
enum { LUCKY_SECONDS = 900, DROP_MEAN_SECONDS = 240 };

static const struct {
    int seconds;
    double production; // 0: unchanged
    double clicks;
} EFFECT_BUFFS[EFFECT_COUNT] = {
    [EFFECT_FRENZY] = {77, .production = 7},      [EFFECT_DRAGON_HARVEST] = {60, .production = 15},
    [EFFECT_BUILDING_SPECIAL] = {.seconds = 30},  [EFFECT_ELDER_FRENZY] = {6, .production = 666},
    [EFFECT_CLOT] = {66, .production = 0.5},      [EFFECT_CLICK_FRENZY] = {13, .clicks = 777},
    [EFFECT_DRAGONFLIGHT] = {10, .clicks = 1111}, [EFFECT_CURSED_FINGER] = {.seconds = 10},
    [EFFECT_EVERYTHING_MUST_GO] = {.seconds = 8}, [EFFECT_STORM] = {.seconds = 7},
};

CookieFactors cookie_time_factors(const Scenario *scenario, CookieColour colour) {
    CookieFactors time = {0};
    factors_add_upgrade(&time, scenario, UPGRADE_GET_LUCKY, 2);
    factors_add_upgrade(&time, scenario, UPGRADE_LASTING_FORTUNE, 1.1);
    factors_add_upgrade(&time, scenario, UPGRADE_LUCKY_DIGIT, 1.01);
    factors_add_upgrade(&time, scenario, UPGRADE_LUCKY_NUMBER, 1.01);
    factors_add_upgrade(&time, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 1.01);
    factors_add_upgrade(&time, scenario, UPGRADE_LUCKY_PAYOUT, 1.01);
    factors_add_aura(&time, scenario, AURA_EPOCH_MANIPULATOR, 0.05);
    if (colour == COOKIE_GOLDEN) {
        factors_add_garden(&time, scenario, PLOT_GOLDEN_EFFECT_TIME);
    }
    factors_add_god(&time, scenario, GOD_VOMITRAX, (const double[]){1.07, 1.05, 1.02});
    return time;
}

CookieFactors cookie_gain_factors(const Scenario *scenario, CookieColour colour) {
    const bool wrath = colour == COOKIE_WRATH;
    CookieFactors gain = {0};
    factors_add_aura(&gain, scenario, wrath ? AURA_UNHOLY_DOMINION : AURA_ANCESTRAL_METAMORPHOSIS,
                     0.1);
    factors_add_upgrade(&gain, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 1.01);
    factors_add_upgrade(&gain, scenario, UPGRADE_DRAGON_FANG, 1.03);
    factors_add_garden(&gain, scenario, wrath ? PLOT_WRATH_GAIN : PLOT_GOLDEN_GAIN);
    return gain;
}

double cookie_gain(const Scenario *scenario, CookieColour colour) {
    const CookieFactors gain = cookie_gain_factors(scenario, colour);
    return factors_apply(&gain, 1);
}

bool effect_has_colour(Effect effect, CookieColour colour) {
    const bool is_wraths = effect == EFFECT_CLOT || effect == EFFECT_RUIN ||
                           effect == EFFECT_ELDER_FRENZY || effect == EFFECT_CURSED_FINGER;
    return colour == COOKIE_WRATH ? effect != EFFECT_FRENZY : !is_wraths;
}

int effect_base_seconds(Effect effect) {
    return EFFECT_BUFFS[effect].seconds;
}

int effect_seconds(Effect effect, const CookieFactors *time) {
    return (int)ceil(effect_base_seconds(effect) * factors_apply(time, 1));
}

static double power_from(const Scenario *scenario, Effect effect, double base) {
    const bool is_dragons = effect == EFFECT_DRAGON_HARVEST || effect == EFFECT_DRAGONFLIGHT;
    if (base == 0) {
        return 1;
    }
    return is_dragons && scenario_owns(scenario, UPGRADE_DRAGON_FANG) ? ceil(base * 1.1) : base;
}

double effect_production_power(const Scenario *scenario, Effect effect) {
    return effect == EFFECT_CURSED_FINGER
               ? 0
               : power_from(scenario, effect, EFFECT_BUFFS[effect].production);
}

double effect_click_power(const Scenario *scenario, Effect effect) {
    return power_from(scenario, effect, EFFECT_BUFFS[effect].clicks);
}

static int32_t count_or_guess(const Scenario *scenario, Building building) {
    const bool is_set = building == BUILDING_GRANDMA || building == BUILDING_WIZARD_TOWER;
    if (is_set || scenario_counts_are_known(scenario)) {
        return scenario_building_count(scenario, building);
    }
    return (scenario->buildings - scenario->grandmas - scenario->towers) / (BUILDING_COUNT - 2);
}

SpecialBuildings special_buildings(const Scenario *scenario) {
    SpecialBuildings specials = {.is_guessed = !scenario_counts_are_known(scenario)};
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t owned = count_or_guess(scenario, building);
        if (owned >= SPECIAL_LEAST_BUILDINGS) {
            const double power = owned / 10.0 + 1;
            specials.buildings[specials.count] = building;
            specials.powers[specials.count] = power;
            specials.count++;
            specials.least = specials.count == 1 ? power : fmin(specials.least, power);
            specials.most = fmax(specials.most, power);
            specials.mean += (power - specials.mean) / specials.count;
        }
    }
    return specials;
}

double specials_differ_chance(const SpecialBuildings *specials, int count) {
    double chance = count <= specials->count ? 1 : 0;
    for (int taken = 1; chance > 0 && taken < count; taken++) {
        chance *= (double)(specials->count - taken) / specials->count;
    }
    return chance;
}

PayoutBasis payout_basis_of(const Scenario *scenario, CookieColour colour, double boost) {
    return (PayoutBasis){scenario->bank, production_at_a_click(scenario) * boost,
                         cookie_gain(scenario, colour)};
}

double lucky_pays(PayoutBasis basis) {
    return basis.gain * fmin(basis.bank * LUCKY_SHARE, basis.production * LUCKY_SECONDS) +
           BAKERS_DOZEN;
}

double lucky_full_bank(PayoutBasis basis) {
    return basis.production * LUCKY_SECONDS / LUCKY_SHARE;
}

// A drop gives at least 1 to 7 cookies, which counts only in a bakery that makes next to nothing.
double storm_drop_mean(PayoutBasis basis) {
    return fmax(basis.gain * basis.production * DROP_MEAN_SECONDS, 4);
}

Reckoning effect_seconds_steps(const Scenario *scenario, CookieColour colour, Effect effect) {
    const CookieFactors time = cookie_time_factors(scenario, colour);
    Reckoning steps = {0};
    reckon(&steps, TERM_START, effect_base_seconds(effect), "Base");
    factors_reckon(&time, &steps);
    const double rounding = effect_seconds(effect, &time) - steps.value;
    reckon(&steps, TERM_PLUS, rounding > 1e-9 ? rounding : 0, "Rounded up");
    return steps;
}

Reckoning effect_power_steps(const Scenario *scenario, Effect effect) {
    Reckoning steps = {0};
    if (effect == EFFECT_BUILDING_SPECIAL) {
        const SpecialBuildings specials = special_buildings(scenario);
        reckon(&steps, TERM_START, fmax(0, specials.mean - 1) * 10,
               "Mean count of the buildings that can be picked");
        reckon(&steps, TERM_OVER, 10, "A tenth each");
        reckon(&steps, TERM_PLUS, 1, "Production itself");
        return steps;
    }
    const double base = EFFECT_BUFFS[effect].production + EFFECT_BUFFS[effect].clicks;
    reckon(&steps, TERM_START, base, "Base");
    reckon(&steps, TERM_PLUS, power_from(scenario, effect, base) - base,
           "Dragon fang: a tenth, rounded up");
    return steps;
}

Reckoning cookie_stay_steps(const Scenario *scenario, CookieColour colour) {
    const CookieFactors stay = cookie_stay_factors(scenario, colour);
    Reckoning steps = {0};
    reckon(&steps, TERM_START, COOKIE_STAY_SECONDS, "Base");
    factors_reckon(&stay, &steps);
    return steps;
}

// The cookie that is clicked is itself on screen, so Dragon's Fortune always counts once.
static void reckon_production(Reckoning *steps, const Scenario *scenario, double boost) {
    const double at_rest = production_at_rest(scenario);
    reckon(steps, TERM_START, at_rest, "Production a second");
    reckon(steps, TERM_TIMES, at_rest > 0 ? production_at_a_click(scenario) / at_rest : 1,
           "Dragon's Fortune, with this cookie on screen");
    reckon(steps, TERM_TIMES, boost, "Frenzy");
}

static Reckoning lesser_of(const Scenario *scenario, double boost, double share, int seconds) {
    Reckoning steps = {0};
    if (scenario->bank * share < production_at_a_click(scenario) * boost * seconds) {
        reckon(&steps, TERM_START, scenario->bank, "The bank");
        reckon(&steps, TERM_TIMES, share, label_of("%.0f%% of it", share * 100).text);
    } else {
        reckon_production(&steps, scenario, boost);
        reckon(&steps, TERM_TIMES, seconds, label_of("%d minutes", seconds / 60).text);
    }
    return steps;
}

Reckoning lucky_steps(const Scenario *scenario, CookieColour colour, double boost) {
    const CookieFactors gain = cookie_gain_factors(scenario, colour);
    Reckoning steps = lesser_of(scenario, boost, LUCKY_SHARE, LUCKY_SECONDS);
    factors_reckon(&gain, &steps);
    reckon(&steps, TERM_PLUS, BAKERS_DOZEN, "Always");
    return steps;
}

Reckoning lucky_bank_steps(const Scenario *scenario, double boost) {
    Reckoning steps = {0};
    reckon_production(&steps, scenario, boost);
    reckon(&steps, TERM_TIMES, LUCKY_SECONDS, "15 minutes, the most that Lucky pays");
    reckon(&steps, TERM_OVER, LUCKY_SHARE, "That must be 15% of the bank");
    return steps;
}

Reckoning ruin_steps(const Scenario *scenario, double boost) {
    Reckoning steps = lesser_of(scenario, boost, RUIN_SHARE, RUIN_SECONDS);
    reckon(&steps, TERM_PLUS, BAKERS_DOZEN, "Always");
    reckon(&steps, TERM_MINUS, fmax(0, steps.value - scenario->bank), "More than the bank holds");
    return steps;
}

Reckoning storm_steps(const Scenario *scenario, CookieColour colour) {
    const CookieFactors time = cookie_time_factors(scenario, colour);
    double drop = 0; // each draws its own colour
    for (CookieColour own = 0; own < COOKIE_COLOURS; own++) {
        drop += cookie_colour_chance(scenario, own) *
                storm_drop_mean(payout_basis_of(scenario, own, 1));
    }
    Reckoning steps = {0};
    reckon(&steps, TERM_START, drop, "A drop: 4 minutes of production, with its gain");
    reckon(&steps, TERM_TIMES, STORM_DROPS_A_SECOND, "Drops a second");
    reckon(&steps, TERM_TIMES, effect_seconds(EFFECT_STORM, &time), "Seconds of storm");
    return steps;
}
