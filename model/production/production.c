#include "model/production/production.h"

#include <float.h>
#include <math.h>

#include "model/bakery/buffs.h"
#include "model/production/inputs.h"

static double building_gods(const Scenario *scenario) {
    if (scenario->born_again) {
        return 1;
    }
    return god_factor(scenario, GOD_JEREMY, 1.1, 1.06, 1.03) *
           god_factor(scenario, GOD_VOMITRAX, 0.93, 0.95, 0.98) *
           god_factor(scenario, GOD_MURIDAL, 0.97, 0.98, 0.99);
}

// They give 5% for each level of the cursor.
static double gloves(const ProductionInputs *inputs) {
    const int most_levels = inputs_own(inputs, ID_LUMINOUS_GLOVES) ? 20 : 10;
    const int levels =
        min_int(scenario_building_level(inputs->scenario, BUILDING_CURSOR), most_levels);
    return inputs_own(inputs, ID_AURA_GLOVES) ? 1 + 0.05 * levels : 1;
}

typedef enum { BY_UPGRADES, BY_PLANTS, BY_MURIDAL, BY_DRAGON, CLICK_FACTOR_COUNT } ClickFactor;

static void click_factors(const ProductionInputs *inputs, double factors[CLICK_FACTOR_COUNT]) {
    factors[BY_UPGRADES] = kind_product(&inputs->owned, CLICK_BOOSTS) * gloves(inputs);
    factors[BY_PLANTS] = inputs->garden.factor[PLOT_CLICKS];
    factors[BY_MURIDAL] = god_factor(inputs->scenario, GOD_MURIDAL, 1.15, 1.1, 1.05);
    factors[BY_DRAGON] = aura_factor(inputs->scenario, AURA_DRAGON_CURSOR, 0.05);
}

static double product_of(const double *factors, int count) {
    double product = 1;
    for (int i = 0; i < count; i++) {
        product *= factors[i];
    }
    return product;
}

static ClickValue click_of(const ProductionInputs *inputs) {
    double factors[CLICK_FACTOR_COUNT];
    click_factors(inputs, factors);
    return (ClickValue){.flat =
                            kind_product(&inputs->owned, CURSOR_DOUBLERS) + fingers_gain(inputs),
                        .share = kind_sum(&inputs->owned, MICE),
                        .boost = product_of(factors, CLICK_FACTOR_COUNT)};
}

double click_pays(ClickValue click, double per_second) {
    return fmin((click.flat + click.share * per_second) * click.boost, DBL_MAX);
}

Production production_of(const Scenario *scenario) {
    const ProductionInputs inputs = production_inputs_of(scenario);
    Production production = {.click = click_of(&inputs),
                             .is_given = scenario_gives_production(scenario),
                             .building_gods = building_gods(scenario),
                             .egg = inputs_own(&inputs, ID_QUOTED_EGG) ? 9 : 0};
    building_outputs(&inputs, production.outputs);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        production.output += production.outputs[building];
    }
    multipliers_of(&inputs, production.multipliers);
    const double computed = (production.output * production.building_gods + production.egg) *
                            product_of(production.multipliers, MULTIPLIER_COUNT);
    production.computed = fmax(computed, 0); // a Century egg from the future can go below
    production.per_second = production.is_given ? scenario->given_production : production.computed;
    production.per_click = click_pays(production.click, production.per_second);
    return production;
}

double production_part(const Production *production, Building building) {
    const double whole = production->output * production->building_gods + production->egg;
    const double own = production->outputs[building] * production->building_gods;
    return whole > 0 ? own / whole * production->per_second : 0;
}

double fortune_per_cookie(const Scenario *scenario) {
    return aura_factor(scenario, AURA_DRAGONS_FORTUNE, 1.23);
}

static double production_with(const Scenario *scenario, int on_screen, double buffs) {
    if (scenario_gives_production(scenario)) {
        return scenario->given_production;
    }
    const double fortune = fmin(pow(fortune_per_cookie(scenario), on_screen), DBL_MAX);
    return fmin(production_of(scenario).computed * buffs * fortune, DBL_MAX);
}

double production_at_rest(const Scenario *scenario) {
    return production_with(scenario, 0, 1);
}

double production_unbuffed(const Scenario *scenario) {
    return production_with(scenario, scenario->on_screen, 1);
}

double production_at_a_click(const Scenario *scenario) {
    return production_with(scenario, scenario->on_screen + 1, 1);
}

double production_now(const Scenario *scenario) {
    return production_with(scenario, scenario->on_screen, buffs_power(scenario).production);
}

double click_now(const Scenario *scenario) {
    const BuffsPower buffs = buffs_power(scenario);
    if (buffs.cursed_click > 0) {
        return buffs.cursed_click;
    }
    const double plain = click_pays(production_of(scenario).click, production_now(scenario));
    return fmin(plain * buffs.clicks, DBL_MAX);
}

double production_change(const Scenario *before, const Scenario *after) {
    const double was = production_at_rest(before);
    return was > 0 ? production_at_rest(after) / was : 1;
}

Reckoning production_steps(const Scenario *scenario) {
    const Production production = production_of(scenario);
    Reckoning steps = {0};
    if (production.is_given) {
        reckon(&steps, TERM_START, production.per_second, "Production a second, as given");
        return steps;
    }
    reckon(&steps, TERM_START, production.output, "Buildings, with their upgrades and levels");
    reckon(&steps, TERM_TIMES, production.building_gods, "Gods of the buildings");
    reckon(&steps, TERM_PLUS, production.egg, "\"egg\"");
    for (Multiplier multiplier = 0; multiplier < MULTIPLIER_COUNT; multiplier++) {
        reckon(&steps, TERM_TIMES, production.multipliers[multiplier],
               MULTIPLIERS[multiplier].name);
    }
    return steps;
}

Reckoning click_steps(const Scenario *scenario) {
    static const char *const names[CLICK_FACTOR_COUNT] = {"Click upgrades", "Garden plants",
                                                          "Muridal", "Dragon Cursor"};
    const ProductionInputs inputs = production_inputs_of(scenario);
    const ClickValue click = click_of(&inputs);
    double factors[CLICK_FACTOR_COUNT];
    click_factors(&inputs, factors);
    Reckoning steps = {0};
    reckon(&steps, TERM_START, production_at_rest(scenario), "Production a second");
    reckon(&steps, TERM_TIMES, click.share, "Mice, which give 1% of it each");
    reckon(&steps, TERM_PLUS, click.flat, "The bare click, and fingers");
    for (ClickFactor factor = 0; factor < CLICK_FACTOR_COUNT; factor++) {
        reckon(&steps, TERM_TIMES, factors[factor], names[factor]);
    }
    return steps;
}
