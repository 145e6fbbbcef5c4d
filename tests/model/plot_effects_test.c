#include "model/bakery/plot_effects.h"
#include "tests/support/check.h"

static Scenario with_row(Plant first, Plant second) {
    Scenario scenario = scenario_with("plot=empty soil=clay");
    scenario.plot.at[0][0] = tile_mature(first, scenario.seedless);
    scenario.plot.at[0][1] = tile_mature(second, scenario.seedless);
    return scenario;
}

static double factor_of(Plant first, Plant second, PlotEffect effect) {
    const Scenario scenario = with_row(first, second);
    return plot_effects(&scenario).factor[effect];
}

TEST(a_loss_takes_a_share_of_what_came_before_it) {
    assert_near(factor_of(PLANT_GILDMILLET, PLANT_FOOLS_BOLETE, PLOT_GOLDEN_GAIN), 1.0125 * 0.9375,
                1e-15);
    assert_near(factor_of(PLANT_FOOLS_BOLETE, PLANT_GILDMILLET, PLOT_GOLDEN_GAIN), 0.95, 1e-15);
    assert_near(factor_of(PLANT_ELDERWORT, PLANT_WARDLICHEN, PLOT_WRATH_FREQUENCY), 1.0125 * 0.975,
                1e-15);
}

TEST(a_nurse_strengthens_and_a_frozen_garden_does_nothing) {
    Scenario scenario = with_row(PLANT_KEENMOSS, PLANT_NURSETULIP);
    assert_near(plot_effects(&scenario).factor[PLOT_DROPS], 1 + 0.03 * 1.25 * 1.25, 1e-15);
    scenario.frozen = true;
    assert_near(plot_effects(&scenario).factor[PLOT_DROPS], 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loss_takes_a_share_of_what_came_before_it),
        cmocka_unit_test(a_nurse_strengthens_and_a_frozen_garden_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
