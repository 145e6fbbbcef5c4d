// The map of the next lump, against the lump of each bakery that it stands for.
#include "model/lumps/growing_lump.h"
#include "model/lumps/lump_strip.h"
#include "tests/support/check.h"

TEST(each_cell_is_the_lump_that_its_count_of_grandmas_gives) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    const LumpStrip strip = lump_strip_of_choices(&scenario, TEST_NOW);
    assert_int_equal(strip.kind, STRIP_GRANDMAS);
    assert_int_equal(strip.yours + 1, scenario.grandmas);
    int tally[LUMP_COUNT] = {0};
    for (int cell = 0; cell < STRIP_LENGTH; cell++) {
        Scenario changed = scenario;
        scenario_add_buildings(&changed, BUILDING_GRANDMA, cell + 1 - scenario.grandmas);
        assert_int_equal(strip.types[cell], growing_lump_of(&changed, TEST_NOW, false).next);
        tally[strip.types[cell]]++;
    }
    assert_memory_equal(strip.tally, tally, sizeof tally);
}

TEST(without_sugar_aging_each_cell_is_a_later_fall) {
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario_change(&scenario, "upgrades=none");
    const LumpStrip strip = lump_strip_of_choices(&scenario, TEST_NOW);
    assert_int_equal(strip.kind, STRIP_DAYS);
    assert_int_equal(strip.yours, 0);
    for (int cell = 0; cell < STRIP_LENGTH; cell++) {
        scenario.harvests = cell + 1;
        assert_int_equal(strip.types[cell], growing_lump_of(&scenario, TEST_NOW, true).next);
    }
}

TEST(the_nearest_cell_of_a_type_is_found_on_either_side) {
    LumpStrip strip = {.yours = 100};
    assert_int_equal(lump_strip_nearest(&strip, LUMP_GOLDEN), -1);
    strip.types[0] = LUMP_GOLDEN;
    assert_int_equal(lump_strip_nearest(&strip, LUMP_GOLDEN), 0);
    strip.types[199] = LUMP_GOLDEN;
    strip.types[STRIP_LENGTH - 1] = LUMP_GOLDEN;
    assert_int_equal(lump_strip_nearest(&strip, LUMP_GOLDEN), 199);
    strip.types[90] = LUMP_GOLDEN;
    assert_int_equal(lump_strip_nearest(&strip, LUMP_GOLDEN), 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_is_the_lump_that_its_count_of_grandmas_gives),
        cmocka_unit_test(without_sugar_aging_each_cell_is_a_later_fall),
        cmocka_unit_test(the_nearest_cell_of_a_type_is_found_on_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
