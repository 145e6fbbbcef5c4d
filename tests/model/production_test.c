// Production, on bakeries small enough to work out by hand. The recorded cases cover the large
// ones.
#include <float.h>
#include <stdlib.h>

#include "model/bakery/present.h"
#include "model/bakery/save.h"
#include "model/production/alternatives.h"
#include "model/production/idling.h"
#include "model/production/prices.h"
#include "model/production/production.h"
#include "tests/support/command.h"
#include "tests/support/saves.h"

// Ten farms of level 0 and nothing else: 80 cookies a second.
static Scenario farms_with(const char *settings) {
    Scenario scenario = scenario_with(
        "production=auto building-counts=0,0,10 buildings=10 grandmas=0 towers=0 farm-level=0 "
        "upgrades=none auras=none pantheon=none plot=empty soil=dirt");
    scenario_change(&scenario, settings);
    return scenario;
}

static double rate_with(double (*rate)(const Scenario *), const char *settings) {
    const Scenario scenario = farms_with(settings);
    return rate(&scenario);
}

#define assert_rate(rate, settings, cookies)                                                       \
    assert_near(rate_with(rate, settings), cookies, 1e-12 * (cookies))

TEST(each_kind_of_toggle_moves_production) {
    assert_rate(production_at_rest, "", 80);
    assert_rate(production_at_rest, "farm-level=5", 84);
    assert_rate(production_at_rest, "auras=radiant-appetite", 160);
    assert_rate(production_at_rest, "auras=reality-bending", 88);
    assert_rate(production_at_rest, "pantheon=none,jeremy,holobore", 80 * 1.06 * 1.05);
    assert_rate(production_at_rest, "upgrades=golden-switch", 120);
    assert_rate(production_at_rest, "upgrades=golden-switch,lucky-day bought=365", 128);
    assert_rate(production_at_rest, "upgrades=elder-covenant", 76);
    assert_rate(production_at_rest, "veil=on bought=592,801", 80 * 1.65);
    assert_rate(production_at_rest, "bought=31 achievements=50", 96);
    assert_rate(production_at_rest, "bought=229", 89);
    assert_rate(production_at_rest, "cheats=magic-shenanigans", 80000);
    assert_rate(production_at_rest, "cheats=occult-obstruction", 0);
}

TEST(a_named_upgrade_answers_to_its_name_alone) {
    assert_rate(production_at_rest, "bought=472", 80);
    assert_rate(production_at_rest, "upgrades=duketater-cookies", 88);
}

TEST(a_born_again_run_has_no_prestige_heralds_or_levels) {
#define ASCENDED "bought=130,520 prestige=500 heralds=50 farm-level=10"
    assert_rate(production_at_rest, ASCENDED, 80 * 2 * 1.5 * 1.1);
    assert_rate(production_at_rest, ASCENDED " born-again=on pantheon=jeremy", 80);
}

TEST(the_versions_differ_in_ambergris_and_an_egg_from_the_future) {
    assert_rate(production_at_rest, "bought=875 rules=2.058", 80 * 1.06);
    assert_rate(production_at_rest, "bought=875 rules=2.052", 80);
    assert_rate(production_at_rest, "bought=228 run-began=8640000000 rules=2.058", 80);
    assert_rate(production_at_rest, "bought=228 run-began=8640000000 rules=2.052", 80 * 0.3);
}

TEST(the_authors_name_costs_a_percent_and_two_if_misspelled) {
    Scenario scenario = farms_with("");
    TEXT_SET(scenario.origin.bakery, "ORTEIL");
    assert_near(production_at_rest(&scenario), 79.2, 1e-12);
    TEXT_SET(scenario.origin.bakery, "Ortiel");
    assert_near(production_at_rest(&scenario), 78.4, 1e-12);
}

TEST(cyclius_follows_the_clock) {
    Scenario scenario = farms_with("pantheon=none,cyclius,none");
    bring_to_present(&scenario, (LocalTime){.ms = 3 * (int64_t)MS_PER_HOUR}, NO_SETTINGS);
    assert_near(production_at_rest(&scenario), 92, 1e-9);
    bring_to_present(&scenario, (LocalTime){.ms = 9 * (int64_t)MS_PER_HOUR}, NO_SETTINGS);
    assert_near(production_at_rest(&scenario), 68, 1e-9);
}

TEST(buffs_and_cookies_on_screen_count_at_their_own_moments) {
#define BUSY "auras=dragons-fortune on-screen=1 buff-times=frenzy:10,building-debuff:9:9:farm:4"
    assert_rate(production_at_rest, BUSY, 80);
    assert_rate(production_unbuffed, BUSY, 80 * 2.23);
    assert_rate(production_at_a_click, BUSY, 80 * 2.23 * 2.23);
    assert_rate(production_now, BUSY, 80 * 2.23 * 7 / 4);
    assert_rate(production_now, "buff-times=building-special:9:9:farm,loan:9:9::1.5,clot:5", 120);
    assert_rate(production_now, "buff-times=cursed-finger:9:9::500", 0);
    assert_rate(click_now, "buff-times=cursed-finger:9:9::500", 500);
    assert_rate(click_now, "bought=75 buff-times=frenzy:9,click-frenzy:9", (1 + 5.6) * 777);
    assert_rate(click_now, "buffs=dragonflight buff-times=devastation:9:9::2", 2222);
    assert_rate(click_now, "buff-times=dragonflight:9:9::1223 buffs=dragonflight", 1223);
    assert_rate(click_now, "buff-times=dragonflight:9", 1);
}

TEST(a_given_figure_stands_for_every_moment) {
    assert_rate(production_now, BUSY " production=5", 5);
    assert_rate(production_at_a_click, BUSY " production=5", 5);
    const Scenario given = farms_with("production=5");
    const Scenario radiant = farms_with("production=5 auras=radiant-appetite");
    assert_near(production_change(&given, &radiant), 1, 0);
    assert_near(production_of(&radiant).computed, 160, 0);
    assert_near(production_steps(&radiant).value, 5, 0);
}

TEST(the_named_steps_come_to_the_same_figures) {
    QuickRandom random = quick_random(21, 0);
    for (int round = 0; round < 50; round++) {
        const Scenario scenario = random_scenario(&random);
        const Production production = production_of(&scenario);
        double parts = 0;
        for (Building building = 0; building < BUILDING_COUNT; building++) {
            parts += production_part(&production, building);
        }
        assert_near(production_steps(&scenario).value / production.per_second, 1, 1e-12);
        assert_near(click_steps(&scenario).value / production.per_click, 1, 1e-12);
        assert_near(parts / production.per_second, 1, 1e-12);
    }
}

TEST(no_bakery_overflows) {
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario_change(
        &scenario,
        "bought=0-875 prestige=1e100 achievements=10000 heralds=1e8 santa-level=1e8 grandmas=1e8 "
        "towers=1e8 auras=dragons-fortune on-screen=1000 buff-times=frenzy:9:9::1e308");
    assert_true(production_at_rest(&scenario) < DBL_MAX);
    assert_near(production_now(&scenario), DBL_MAX, 0);
    assert_true(isfinite(click_now(&scenario)));
    assert_near(season_price(&scenario), DBL_MAX, 0);
}

TEST(wrinklers_give_back_more_than_they_take) {
    const Scenario ten = farms_with("wrinklers=10 swallowed=1000");
    assert_near(wrinklers_of(&ten).withered, 0.5, 1e-15);
    assert_near(wrinklers_of(&ten).holding, 1100, 1e-9);
    assert_near(wrinklers_factor(&ten), 6, 1e-12);
    assert_int_equal(wrinklers_most(&ten), 10);
    const Scenario best = farms_with(
        "wrinklers=14 shiny-wrinklers=1 auras=dragon-guts pantheon=skruuia bought=224,293,364");
    assert_near(wrinklers_of(&best).payback, 0.84 * 16 * 1.1 * 1.2 * 1.05 * 1.05 * 1.15, 1e-12);
    assert_int_equal(wrinklers_most(&best), 14);
}

TEST(a_closed_game_earns_by_its_angels_for_as_long_as_its_demons_allow) {
    const Scenario gateless = farms_with("bought=274");
    const Scenario gates = farms_with("bought=281,274,353");
    const Scenario idler = farms_with("cheats=perfect-idling");
    assert_near(closed_share(&gateless, 3600), 0, 0);
    assert_near(closed_share(&gates, 7200), 0.15, 1e-15);
    assert_near(closed_share(&gates, 14400), 0.15 * 0.55, 1e-15);
    assert_near(closed_share(&idler, 1e9), 1, 0);
}

TEST(prices_count_every_discount) {
    const Scenario plain = farms_with("");
    const double eleventh = 1100 * pow(1.15, 10);
    assert_near(building_price(&plain, BUILDING_FARM, 10, 11), eleventh, 1e-9);
    assert_near(building_refund(&plain, BUILDING_FARM, 10, 9), floor(eleventh / 4), 0);
    assert_near(building_refund(&plain, BUILDING_FARM, 9, 10), 0, 0);
    const Scenario thrifty = farms_with(
        "bought=160,161,368,623 building-counts=200,0,10 pantheon=dotjeiess "
        "auras=fierce-hoarder,earth-shatterer buff-times=crafty-pixies:9,hagglers-misery:9");
    const double discounted = eleventh * 0.99 * 0.93 * 0.93 * 0.98 * 0.98;
    assert_near(building_price(&thrifty, BUILDING_FARM, 10, 11), discounted, 1e-9);
    assert_near(building_list_price(&thrifty, BUILDING_FARM, 10, 11), eleventh, 1e-9);
    assert_near(building_refund(&thrifty, BUILDING_FARM, 10, 9), floor(discounted / 2), 0);
    assert_near(upgrade_price(&thrifty, 1000), 1000 * 0.95 * 0.99 * 0.99 * 1.02, 1e-9);
    assert_rate(season_price, "season-switches=2 pantheon=none,selebrak buff-times=frenzy:9",
                1e9 + 80 * 60 * 2.25 * 1.5);
    assert_rate(golden_switch_price, "buff-times=frenzy:9", 560 * 3600);
    assert_rate(veil_price, "buff-times=frenzy:9", 80 * 86400);
}

TEST(a_new_aura_takes_the_slot_that_production_misses_less) {
    const Scenario first = farms_with("auras=radiant-appetite,dragons-curve");
    const Scenario second = farms_with("auras=dragons-curve,radiant-appetite");
    const Scenario young = farms_with("auras=radiant-appetite dragon-level=19 temple-level=0");
    assert_int_equal(spare_aura_slot(&first), 1);
    assert_int_equal(spare_aura_slot(&second), 0);
    const Alternatives offered = alternatives_of(&second);
    assert_int_equal(offered.count, AURA_COUNT - 3 + GOD_COUNT - 1);
    assert_int_equal(offered.all[0].god, GOD_HOLOBORE);
    assert_near(offered.all[0].production_change, 1.15, 1e-12);
    const Alternatives few = alternatives_of(&young);
    assert_int_equal(few.count, AURA_RADIANT_APPETITE - 1);
    assert_int_equal(few.all[0].aura, AURA_DRAGON_CURSOR);
    assert_near(few.all[0].production_change, 0.5, 1e-12);
    assert_near(few.all[0].click_change, 1.05, 1e-12);
}

static Scenario saved_with_mods(const char *mods) {
    const Scenario demo = bakery_with("");
    char *text = read_file(save_file_of(&demo));
    char whole[8192];
    TEXT_SET(whole, "%s%s", text, mods);
    free(text);
    Save save = {.scenario = scenario_defaults(0)};
    Problem problem;
    assert_true(save_read(slice_of(whole), &save, &problem));
    return save.scenario;
}

TEST(only_a_mod_that_is_on_marks_a_save_as_modded) {
    assert_false(saved_with_mods("").origin.is_modded);
    assert_false(saved_with_mods("META:*one,*two;").origin.is_modded);
    assert_true(saved_with_mods("META:*one,two;").origin.is_modded);
    assert_true(saved_with_mods("helper:{};").origin.is_modded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_toggle_moves_production),
        cmocka_unit_test(a_named_upgrade_answers_to_its_name_alone),
        cmocka_unit_test(a_born_again_run_has_no_prestige_heralds_or_levels),
        cmocka_unit_test(the_versions_differ_in_ambergris_and_an_egg_from_the_future),
        cmocka_unit_test(the_authors_name_costs_a_percent_and_two_if_misspelled),
        cmocka_unit_test(cyclius_follows_the_clock),
        cmocka_unit_test(buffs_and_cookies_on_screen_count_at_their_own_moments),
        cmocka_unit_test(a_given_figure_stands_for_every_moment),
        cmocka_unit_test(the_named_steps_come_to_the_same_figures),
        cmocka_unit_test(no_bakery_overflows),
        cmocka_unit_test(wrinklers_give_back_more_than_they_take),
        cmocka_unit_test(a_closed_game_earns_by_its_angels_for_as_long_as_its_demons_allow),
        cmocka_unit_test(prices_count_every_discount),
        cmocka_unit_test(a_new_aura_takes_the_slot_that_production_misses_less),
        cmocka_unit_test(only_a_mod_that_is_on_marks_a_save_as_modded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
