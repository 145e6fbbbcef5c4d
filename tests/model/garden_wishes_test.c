// Whose plants they are, and the order of a harvest.
#include "model/garden/harvest_order.h"
#include "model/garden/plot_pay.h"
#include "model/garden/recipes.h"
#include "model/gardeners/at_visits/players_plants.h"
#include "tests/support/saves.h"

static Scenario garden_of(const char *settings) {
    Scenario scenario = bakery_with(settings);
    scenario.plot = plot_empty();
    return scenario;
}

// On the first empty tiles.
static TileSet plant(Scenario *scenario, int count, Plant species, int age) {
    TileSet empty = tiles_open(scenario->farm_level) & tiles_holding(&scenario->plot, PLANT_NONE);
    for (int i = 0; i < count; i++) {
        plot_put(&scenario->plot, take_member(&empty), (Tile){species, age});
    }
    return tiles_holding(&scenario->plot, species);
}

TEST(more_than_two_of_a_kind_that_breeds_nothing_new_are_the_players) {
    Scenario scenario = garden_of("");
    scenario.seeds = ALL_PLANTS & ~bit_of(PLANT_EVERDAISY);
    plant(&scenario, 2, PLANT_GOLDEN_CLOVER, 60);
    plant(&scenario, 5, PLANT_BAKERS_WHEAT, 60); // which spreads by itself
    plant(&scenario, 6, PLANT_TIDYGRASS, 60);    // a parent of the everdaisy
    assert_int_equal(players_plants(&scenario), 0);
    const TileSet clovers = plant(&scenario, 9, PLANT_GOLDEN_CLOVER, 60);
    assert_int_equal(players_plants(&scenario), clovers);
    assert_false(plot_is_the_players(&scenario));
    plant(&scenario, 1, PLANT_GOLDEN_CLOVER, 60);
    assert_true(plot_is_the_players(&scenario));
}

TEST(a_parent_that_fills_the_plot_or_is_frozen_is_the_players_too) {
    Scenario scenario = garden_of("");
    const TileSet beets = plant(&scenario, 4, PLANT_QUEENBEET, 85);
    assert_int_equal(players_plants(&scenario), 0);
    scenario.frozen = true;
    assert_int_equal(players_plants(&scenario), beets);
    assert_true(plot_is_the_players(&scenario));
    scenario.frozen = false;
    plant(&scenario, 28, PLANT_QUEENBEET, 85);
    assert_int_equal(players_plants(&scenario), 0);
    const TileSet crowded = plant(&scenario, 1, PLANT_QUEENBEET, 85);
    assert_int_equal(players_plants(&scenario), crowded);
}

TEST(what_holds_production_down_goes_before_a_crop_and_what_lifts_it_after) {
    Scenario scenario = garden_of("soil=dirt");
    const TileSet wheat = plant(&scenario, 8, PLANT_BAKERS_WHEAT, 60);
    const TileSet berries = plant(&scenario, 4, PLANT_BAKEBERRY, 90);
    const TileSet mold = plant(&scenario, 8, PLANT_BROWN_MOLD, 80);
    const HarvestOrder order = harvest_order(&scenario, wheat | berries | mold);
    assert_int_equal(order.count, 3);
    assert_int_equal(order.groups[0], mold);
    assert_int_equal(order.groups[1], berries);
    assert_int_equal(order.groups[2], wheat);
    assert_int_equal(harvest_order(&scenario, wheat | mold).count, 1);
}

TEST(only_a_crop_that_will_be_ripe_and_alive_is_ripening) {
    Scenario scenario = garden_of("soil=dirt");
    const TileSet berries = plant(&scenario, 3, PLANT_BAKEBERRY, 30);
    plant(&scenario, 3, PLANT_BAKERS_WHEAT, 0);
    assert_int_equal(ripening_pay(&scenario, 2).tiles, 0);
    assert_int_equal(ripening_pay(&scenario, 25).tiles, berries);
    assert_int_equal(ripening_pay(&scenario, 200).tiles, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_than_two_of_a_kind_that_breeds_nothing_new_are_the_players),
        cmocka_unit_test(a_parent_that_fills_the_plot_or_is_frozen_is_the_players_too),
        cmocka_unit_test(what_holds_production_down_goes_before_a_crop_and_what_lifts_it_after),
        cmocka_unit_test(only_a_crop_that_will_be_ripe_and_alive_is_ripening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
