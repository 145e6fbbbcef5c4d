// The visiting gardener, held to what the game allows by a follower that shares no code with it.
#include <stdlib.h>

#include "model/garden/plot_news.h"
#include "model/gardeners/at_visits/visit_advice.h"
#include "model/gardeners/seed_route.h"
#include "tests/support/follower.h"
#include "ui/answers/moves/move_json.h"

// 15:00, with three hours to the next of the usual visits.
static const LocalTime NOW = {TEST_NOW, 0, 0};

static Scenario lacking(const char *settings, BitSet missing) {
    Scenario scenario = scenario_with(label_of("auras=none plot=empty %s", settings).text);
    scenario.seeds = ALL_PLANTS & ~missing;
    return scenario;
}

static VisitAdvice advise(const Scenario *scenario, TileSet pins) {
    VisitAdvice advice;
    visit_advise(scenario, NOW, (VisitTerms){.pins = pins}, &advice);
    assert_true(script_is_followable(&advice.script));
    return advice;
}

// Without its moves.
static VisitAdvice outcome_of(const Scenario *scenario) {
    VisitAdvice advice = advise(scenario, 0);
    script_free(&advice.script);
    return advice;
}

static void assert_followed(const Scenario *scenario, const Script *script) {
    cJSON *json = cJSON_CreateObject();
    json_add_moves(json, script);
    char *text = json_into_text(json);
    json = cJSON_Parse(text);
    const Followed followed =
        follow_moves(scenario, json_member(json, "moves"), (Habits){.now = TEST_NOW});
    assert_string_equal(followed.failure.text, "");
    cJSON_Delete(json);
    free(text);
}

static Scenario random_garden(QuickRandom *random) {
    Scenario scenario = scenario_demo(TEST_NOW);
    const Scenario other = random_scenario(random);
    scenario.plot = other.plot;
    scenario.plot.at[3][3] = (Tile){PLANT_JUICY_QUEENBEET, quick_random_below(random, 85)};
    scenario.farm_level = 1 + quick_random_below(random, 9);
    scenario.seeds = (quick_random_bits(random) & ALL_PLANTS) | 1;
    scenario.soil = other.soil;
    scenario.frozen = quick_random_below(random, 4) == 0;
    scenario.game_runs = quick_random_below(random, 4) > 0;
    scenario.soil_time = quick_random_below(random, 3) ? 0 : TEST_NOW + MS_PER_MINUTE;
    scenario.bank = quick_random_below(random, 2) ? 1e60 : 1e48 * quick_random_below(random, 9);
    scenario.building_counts[BUILDING_FARM] = 1 + quick_random_below(random, 400);
    return scenario;
}

TEST(any_garden_gets_moves_that_the_game_allows_and_loses_nothing_precious) {
    QuickRandom random = quick_random(13, 0);
    int sown = 0;
    for (int i = 0; i < 40; i++) {
        const Scenario scenario = random_garden(&random);
        const TileSet pins = quick_random_bits(&random) & 0x0000240000420000;
        VisitAdvice advice = advise(&scenario, pins);
        assert_followed(&scenario, &advice.script);
        const VisitChoice *choice = &advice.choice;
        assert_int_equal((choice->ripe | choice->uprooted | choice->sown) & pins, 0);
        assert_int_equal(choice->uprooted & tiles_holding(&scenario.plot, PLANT_JUICY_QUEENBEET),
                         0);
        for (TileSet rest = tiles_to_spare(&scenario); rest;) {
            const Plant plant = plot_get(&scenario.plot, take_member(&rest)).plant;
            assert_true(has_bit(advice.after.seeds, plant) ||
                        tiles_holding(&advice.after.plot, plant) & tiles_open(scenario.farm_level));
        }
        sown += count_members(choice->sown);
        script_free(&advice.script);
    }
    assert_true(sown > 40);
}

TEST(a_plant_too_short_lived_to_be_seen_is_grown_on_pebbles) {
    const Scenario scenario = lacking("soil=dirt visits=15:00,23:00", bit_of(PLANT_GOLDEN_CLOVER));
    const VisitAdvice advice = outcome_of(&scenario);
    assert_int_equal(advice.after.soil, SOIL_PEBBLES);
    assert_true(count_members(advice.choice.aims[0].spots) >= 12);
    assert_int_equal(advice.come_back, TEST_NOW + INT64_C(8) * MS_PER_HOUR);
}

TEST(clay_keeps_an_awaited_plant_alive_and_freezing_does_when_clay_cannot) {
    Scenario scenario = lacking("soil=dirt visits=15:00,20:00,08:00", bit_of(PLANT_GILDMILLET));
    scenario.plot.at[0][0] = (Tile){PLANT_GILDMILLET, 10};
    assert_int_equal(outcome_of(&scenario).after.soil, SOIL_CLAY);
    scenario = lacking("visits=15:00,08:00,10:00", bit_of(PLANT_DUKETATER));
    scenario.plot.at[0][0] = (Tile){PLANT_DUKETATER, 93};
    assert_true(outcome_of(&scenario).after.frozen);
}

TEST(a_slow_parent_serves_before_its_seed_is_known) {
    Scenario scenario = lacking("", bit_of(PLANT_CRONERICE) | bit_of(PLANT_GILDMILLET));
    scenario.plot.at[2][2] = (Tile){PLANT_CRONERICE, 51};
    const VisitAdvice advice = outcome_of(&scenario);
    assert_true(tiles_holding(&advice.after.plot, PLANT_THUMBCORN));
    assert_int_equal(advice.choice.aims[0].target, PLANT_GILDMILLET);
}

TEST(ripe_queenbeets_are_kept_while_they_can_give_a_juicy_one) {
    const Scenario scenario = scenario_with("");
    const VisitAdvice advice = outcome_of(&scenario);
    assert_int_equal(advice.choice.uprooted, 0);
    assert_int_equal(advice.after.soil, SOIL_WOOD_CHIPS);
}

TEST(meddleweed_is_uprooted_before_anything_is_sown) {
    Scenario scenario = lacking("", bit_of(PLANT_CRUMBSPORE));
    scenario.plot.at[1][1] = (Tile){PLANT_MEDDLEWEED, 90};
    const VisitAdvice advice = outcome_of(&scenario);
    assert_true(advice.choice.look_again);
    assert_int_equal(advice.choice.sown, 0);
    assert_int_equal(advice.come_back, TEST_NOW);
}

TEST(the_sacrifice_waits_for_a_juicy_queenbeet) {
    Scenario scenario = lacking("", 0);
    assert_true(outcome_of(&scenario).sacrifices);
    scenario.plot.at[1][1] = (Tile){PLANT_JUICY_QUEENBEET, 5};
    const VisitAdvice advice = outcome_of(&scenario);
    assert_false(advice.sacrifices);
    assert_int_equal(count_members(advice.choice.ring), 8);
}

TEST(advice_that_was_followed_asks_for_nothing_more) {
    const Scenario scenario = lacking("", bit_of(PLANT_JUICY_QUEENBEET) | bit_of(PLANT_TIDYGRASS));
    const Scenario after = outcome_of(&scenario).after;
    assert_true(tiles_holding(&after.plot, PLANT_NONE) != ALL_TILES);
    VisitAdvice again = advise(&after, 0);
    assert_int_equal(again.script.count, 0);
    script_free(&again.script);
}

static double median_days(const Scenario *scenario, int runs) {
    SeedRoute *route = seed_route_of(scenario, &(SeedRouteQuery){runs, .now = NOW}, NULL);
    assert_int_equal(route->unfinished, 0);
    const double days = route->median.hours / 24;
    free(route);
    return days;
}

TEST(four_visits_a_day_reach_every_seed_within_three_weeks) {
    const Scenario bakery = scenario_with("auras=none visits=08:00,13:00,18:00,23:00");
    const Scenario fresh = garden_fresh_start(&bakery);
    assert_in_range(median_days(&fresh, 9), 7, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_garden_gets_moves_that_the_game_allows_and_loses_nothing_precious),
        cmocka_unit_test(a_plant_too_short_lived_to_be_seen_is_grown_on_pebbles),
        cmocka_unit_test(clay_keeps_an_awaited_plant_alive_and_freezing_does_when_clay_cannot),
        cmocka_unit_test(a_slow_parent_serves_before_its_seed_is_known),
        cmocka_unit_test(ripe_queenbeets_are_kept_while_they_can_give_a_juicy_one),
        cmocka_unit_test(meddleweed_is_uprooted_before_anything_is_sown),
        cmocka_unit_test(the_sacrifice_waits_for_a_juicy_queenbeet),
        cmocka_unit_test(advice_that_was_followed_asks_for_nothing_more),
        cmocka_unit_test(four_visits_a_day_reach_every_seed_within_three_weeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
