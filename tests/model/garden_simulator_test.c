#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/chance/roll.h"
#include "model/garden/simulator.h"
#include "model/garden/sprout_curve.h"
#include "model/garden/trials.h"
#include "tests/support/check.h"

// A second tick, as plain as can be: every pool is a rule, rolled by the engine.

static Plant plain_taker(const Scenario *scenario, int x, int y, Dice dice) {
    static Rule rule;
    rule_start(&rule, NULL);
    rule.item_count = PLANT_COUNT;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const double weeds = PLANTS[plant].weed ? fmin(1, SOILS[scenario->soil].weeds) : 1;
        if (PLANTS[plant].takeover > 0) {
            RULE_ADD(&rule, PLANTS[plant].takeover * weeds, plant);
        }
    }
    const Plant taker = rule_roll(&rule, NO_ITEM, dice);
    TileSet rest = tiles_beside(tile_index(x, y)) & tiles_open(scenario->farm_level);
    while (rest && taker != scenario->plot.at[y][x].plant) {
        const Tile beside = plot_get(&scenario->plot, take_member(&rest));
        if (beside.plant == taker && tile_is_mature(beside, scenario->seedless)) {
            return taker;
        }
    }
    return PLANT_NONE;
}

static void plain_grow(Scenario *scenario, int x, int y, Influence influence, Dice dice) {
    Tile *tile = &scenario->plot.at[y][x];
    const PlantInfo *info = &PLANTS[tile->plant];
    const double growth = info->age_base + info->age_spread * dice_draw(dice);
    tile->age +=
        round_randomly(growth * influence.ageing * garden_boost(scenario), dice_draw(dice));
    if (info->immortal) {
        tile->age = min_int(tile->age, (int)plant_mature_age(tile->plant, scenario->seedless) + 1);
    } else if (tile->age >= PLANT_MAX_AGE) {
        *tile = (Tile){PLANT_NONE, 0};
    } else if (!info->resists_takeover && !influence.sheltered) {
        const Plant taker = plain_taker(scenario, x, y, dice);
        *tile = taker == PLANT_NONE ? *tile : (Tile){taker, 0};
    }
}

static void plain_tick(Scenario *scenario, Dice dice) {
    static Rule rule;
    const PlotInfluence influence = garden_influence(scenario);
    const int passes =
        round_randomly(SOILS[scenario->soil].passes * garden_boost(scenario), dice_draw(dice));
    for (TileSet rest = tiles_open(scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        const int x = tile_x(tile);
        const int y = tile_y(tile);
        if (scenario->plot.at[y][x].plant != PLANT_NONE) {
            plain_grow(scenario, x, y, influence.at[y][x], dice);
            continue;
        }
        Surroundings around = garden_surroundings(scenario, x, y);
        around.sheltered = influence.at[y][x].sheltered;
        sprout_rule(scenario, &around, &rule);
        rule.passes = around.total ? passes : 1;
        scenario->plot.at[y][x].plant = rule_roll(&rule, NO_ITEM, dice);
    }
}

typedef struct {
    int runs;
    double holding[BOARD_TILES][PLANT_COUNT];
    double age[BOARD_TILES];
    double age_squared[BOARD_TILES];
} Census;

static void count_plot(Census *census, const Plot *plot, TileSet tiles) {
    census->runs++;
    for (tiles &= ~tiles_holding(plot, PLANT_NONE); tiles;) {
        const int index = take_member(&tiles);
        const Tile tile = plot_get(plot, index);
        census->holding[index][tile.plant]++;
        census->age[index] += tile.age;
        census->age_squared[index] += tile.age * tile.age;
    }
}

// Five standard errors of the smaller sample, and room for a few rare events.
static void compare(const Census *few, const Census *many) {
    for (int tile = 0; tile < BOARD_TILES; tile++) {
        for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
            const double share = many->holding[tile][plant] / many->runs;
            assert_near(few->holding[tile][plant] / few->runs, share,
                        5 * sqrt(share * (1 - share) / few->runs) + 3.0 / few->runs);
        }
        const double age = many->age[tile] / many->runs;
        const double variance = fmax(0, many->age_squared[tile] / many->runs - age * age);
        assert_near(few->age[tile] / few->runs, age,
                    5 * sqrt(variance / few->runs) + 200.0 / few->runs);
    }
}

static void check_against_plain_ticks(const Scenario *scenario, int ticks, int runs) {
    Census *plain = allocate(1, sizeof *plain);
    Census *tuned = allocate(1, sizeof *tuned);
    Simulator *simulator = simulator_of(scenario);
    QuickRandom random = quick_random(3, 0);
    for (int run = 0; run < runs; run++) {
        Scenario now = *scenario;
        for (int tick = 0; tick < ticks; tick++) {
            plain_tick(&now, quick_random_dice(&random));
        }
        count_plot(plain, &now.plot, tiles_open(scenario->farm_level));
    }
    for (int run = 0; run < 10 * runs; run++) {
        Garden garden = garden_start(simulator);
        garden.random = quick_random(4, (uint64_t)run);
        for (int tick = 0; tick < ticks; tick++) {
            garden_tick(simulator, &garden, false);
        }
        const Plot plot = garden_plot(&garden);
        count_plot(tuned, &plot, garden.open);
    }
    compare(plain, tuned);
    free(simulator);
    free(tuned);
    free(plain);
}

TEST(takeover_shelter_and_influence_match_plain_ticks) {
    const Scenario scenario = scenario_with(
        "rules=2.052 soil=clay seedless=on auras=supreme-intellect plot="
        "crumbspore,thumbcorn,.,.,.,tidygrass:98/chocoroot,meddleweed,.,brown-mold,.,./"
        ".,bakers-wheat,.,.,.,./elderwort:28,cronerice,doughshroom,nursetulip,.,./"
        "bakeberry,ichorpuff:95,gildmillet,.,.,./.,ordinary-clover:3,.,.,everdaisy:100,meddleweed");
    check_against_plain_ticks(&scenario, 8, 1000);
}

TEST(random_plots_match_plain_ticks) {
    QuickRandom random = quick_random(5, 0);
    for (int trial = 0; trial < 10; trial++) {
        const Scenario scenario = random_scenario(&random);
        check_against_plain_ticks(&scenario, 4, 250);
    }
}

static Trials *run(const Scenario *scenario, TrialPlan plan) {
    Trials *trials = trials_run(scenario, &plan, NULL);
    assert_non_null(trials);
    return trials;
}

TEST(the_result_depends_on_the_seed_but_not_on_the_threads) {
    const Scenario scenario = scenario_with("");
    TrialPlan plan = {PLANT_DUKETATER, .ticks = 12, .runs = 2001, .threads = 1};
    Trials *one = run(&scenario, plan);
    plan.threads = 5;
    Trials *five = run(&scenario, plan);
    plan.seed = 1;
    Trials *other = run(&scenario, plan);
    const size_t size = sizeof *one + (size_t)(one->horizon + 1) * sizeof(int);
    assert_memory_equal(one, five, size);
    assert_memory_not_equal(one, other, size);
    free(one);
    free(five);
    free(other);
}

TEST(immortal_parents_yield_as_the_exact_odds_say) {
    const Scenario scenario = scenario_with(
        "farm-level=3 soil=wood-chips auras=supreme-intellect plot=.,.,.,.,.,./.,.,.,.,.,./"
        ".,.,elderwort,.,elderwort,./.,.,elderwort,elderwort,elderwort,./"
        ".,.,elderwort,.,elderwort,./.,.,.,.,.,.");
    Trials *trials = run(&scenario, (TrialPlan){PLANT_SHRIEKBULB, .ticks = 50, .runs = 8000});
    const double per_tick = plot_chance(&scenario, PLANT_SHRIEKBULB);
    for (int tick = 20; tick <= trials->horizon; tick *= 3) {
        const Estimate by = trials_chance_by(trials, tick);
        assert_true(by.low < by.value && by.value < by.high);
        assert_near(by.value, chance_within(per_tick, tick), by.high - by.low);
    }
    assert_int_equal(trials->undecided, trials->runs - trials->yielded_by[trials->horizon]);
    free(trials);
}

TEST(a_planting_is_followed_for_its_life_and_tending_helps) {
    Scenario scenario = scenario_with(
        "farm-level=1 plot=.,.,.,.,.,./.,.,.,.,.,./.,.,bakers-wheat:0,brown-mold:0,.,./"
        ".,.,.,.,.,./.,.,.,.,.,./.,.,.,.,.,. soil=wood-chips");
    TrialPlan plan = {PLANT_CHOCOROOT, .ticks = 1, .runs = 4000};
    Trials *left = run(&scenario, plan);
    plan.tended = true;
    Trials *tended = run(&scenario, plan);
    assert_int_equal(left->yielded_by[1], 0);
    assert_true(trials_chance_ever(left).low > 0.1);
    assert_true(trials_chance_ever(tended).low > trials_chance_ever(left).high);
    assert_int_equal(tended->undecided, 0);
    free(left);
    free(tended);
}

TEST(the_players_moves_are_the_games) {
    const Scenario scenario =
        scenario_with("farm-level=1 plot=empty soil=dirt seeds=juicy-queenbeet");
    Simulator *simulator = simulator_of(&scenario);
    Garden garden = garden_start(simulator);
    const int tile = tile_index(2, 2);
    assert_false(garden_sow(simulator, &garden, tile, PLANT_THUMBCORN));
    assert_false(garden_sow(simulator, &garden, tile, PLANT_JUICY_QUEENBEET));
    assert_false(garden_sow(simulator, &garden, tile_index(0, 0), PLANT_BAKERS_WHEAT));
    assert_true(garden_sow(simulator, &garden, tile, PLANT_BAKERS_WHEAT));
    assert_false(garden_sow(simulator, &garden, tile, PLANT_BAKERS_WHEAT));
    assert_true(garden_change_soil(&garden, SOIL_FERTILIZER));
    garden_tick(simulator, &garden, false);
    garden_tick(simulator, &garden, false);
    assert_int_equal(garden.minutes, 5 + 3);
    assert_false(garden_change_soil(&garden, SOIL_CLAY));
    garden_tick(simulator, &garden, false);
    assert_true(garden_change_soil(&garden, SOIL_CLAY));
    free(simulator);
}

TEST(rare_events_have_the_games_chances) {
    enum { RUNS = 20000 };
    const Scenario scenario = scenario_with(
        "farm-level=2 soil=pebbles auras=none seeds=none plot=.,.,.,.,.,./.,.,.,.,.,./"
        ".,.,bakers-wheat,.,thumbcorn:99,./.,.,bakers-wheat,meddleweed:40,.,./.,.,.,.,.,./"
        ".,.,.,.,.,.");
    Simulator *simulator = simulator_of(&scenario);
    double fungi = 0;
    double seeds = 0;
    double wheat = 0;
    for (int i = 0; i < RUNS; i++) {
        Garden garden = garden_start(simulator);
        garden.random = quick_random(6, (uint64_t)i);
        garden_harvest(simulator, &garden, tile_index(3, 3));
        fungi += has_bit(garden.planted, tile_index(3, 3));
        garden = garden_start(simulator);
        garden.random = quick_random(7, (uint64_t)i);
        garden_tick(simulator, &garden, true);
        seeds += has_bit(garden.seeds, PLANT_THUMBCORN);
        wheat += has_bit(garden.planted, tile_index(3, 2));
    }
    assert_near(fungi / RUNS, 0.2 * 0.4, 0.008);
    assert_near(seeds / RUNS, 0.35, 0.014);
    // The bought tick's three passes, among two wheat and a mature thumbcorn.
    assert_near(wheat / RUNS, 1 - pow(0.8 * 0.95 * 0.999 * 0.99, 3), 0.014);
    free(simulator);
}

TEST(the_quick_curve_agrees_with_counting_sprouts) {
    Scenario scenario = scenario_with("");
    scenario.plot.at[2][2].age = 60;
    SproutCurve curve;
    sprout_curve(&scenario, PLANT_DUKETATER, CURVE_TICKS_MAX, &curve);
    Trials *trials =
        trials_run(&scenario, &(TrialPlan){PLANT_DUKETATER, 30, 20000, .threads = 1}, NULL);
    assert_true(curve.is_settled);
    assert_near(curve.by[8], trials_chance_by(trials, 8).value, 0.012);
    assert_near(curve.by[curve.last_tick], trials_chance_ever(trials).value, 0.015);
    free(trials);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quick_curve_agrees_with_counting_sprouts),
        cmocka_unit_test(takeover_shelter_and_influence_match_plain_ticks),
        cmocka_unit_test(random_plots_match_plain_ticks),
        cmocka_unit_test(the_result_depends_on_the_seed_but_not_on_the_threads),
        cmocka_unit_test(immortal_parents_yield_as_the_exact_odds_say),
        cmocka_unit_test(a_planting_is_followed_for_its_life_and_tending_helps),
        cmocka_unit_test(the_players_moves_are_the_games),
        cmocka_unit_test(rare_events_have_the_games_chances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
