// The burst that the router searches, held equal to the grimoire of model/moves.
#include <math.h>
#include <stdlib.h>

#include "model/fate/burst_bound.h"
#include "model/fate/burst_steps.h"
#include "model/production/production.h"
#include "tests/support/casters.h"
#include "tests/support/check.h"

enum { ROWS = 8, TRIES_A_STEP = 12 };

typedef struct {
    GrimoireState grimoire;
    BurstRules rules;
    TowerChanges changes;
    Cast casts[ROWS + 1];
    Approach approach;
} Bench;

static Bench *bench_of(const Scenario *scenario, bool is_expert) {
    Bench *bench = allocate(1, sizeof *bench);
    bench->grimoire = grimoire_state_of(scenario, TEST_NOW);
    burst_rules_start(&bench->rules, &bench->grimoire, 0, is_expert);
    casts_from(&bench->grimoire.settled, scenario->spells_cast, ROWS + 1, bench->casts);
    bench->rules.casts = bench->casts;
    bench->rules.rows = ROWS;
    tower_changes_start(&bench->changes, &bench->rules.levels, !is_expert);
    bench->approach = approach_start(&bench->grimoire);
    return bench;
}

static void bench_free(Bench *bench) {
    tower_changes_free(&bench->changes);
    burst_rules_free(&bench->rules);
    free(bench);
}

static bool take_any_step(Bench *bench, Burst *burst, QuickRandom *random) {
    BurstSteps steps;
    burst_list_steps(&bench->rules, &bench->changes, burst, (StepChoice){true, true, true}, &steps);
    for (int try = 0; try < TRIES_A_STEP && steps.count > 0; try++) {
        Burst next = *burst;
        if (burst_take_step(&bench->rules, &next,
                            steps.all[quick_random_below(random, steps.count)])) {
            *burst = next;
            return true;
        }
    }
    return false;
}

// As a player of this pace does: the moves in a gamble's second take no time of their own.
static Playthrough replayed(const Bench *bench, const Burst *burst, double pace) {
    Script script = {0};
    Playthrough game;
    approach_play(&bench->grimoire, 0, true, &script, &game);
    for (int i = 0; i < burst->move_count; i++) {
        assert_int_equal(playthrough_make(&game, bench->rules.moves[i]).obstacle.kind,
                         OBSTACLE_NONE);
        playthrough_run(&game, game.gamble_count == 0 ? pace : 0);
    }
    script_free(&script);
    return game;
}

static void assert_alike(const Bench *bench, const Burst *burst, const Playthrough *game) {
    const Scenario *scenario = &game->scenario;
    assert_int_equal(scenario->spells_cast, bench->casts[burst->row].count);
    assert_int_equal(magic_maximum(scenario, scenario->towers), burst->level);
    assert_int_equal(fate_season_shifts(scenario->rules, scenario->season), burst->is_shifted);
    assert_int_equal(luck_of(scenario), burst->luck);
    assert_int_equal(game->gamble_count, burst->gamble_count);
    assert_true(2 * scenario->magic >= burst->magic - 1e-6);
    assert_true(2 * scenario->magic <= burst->magic + (double)burst->spare + 1e-3);
    assert_true(scenario->bank >= burst->bank * (1 - 1e-9));
}

static void assert_same_cookies(const Burst *burst, const Playthrough *game, double start_ms) {
    assert_int_equal(game->summoned_count, burst->cookie_count);
    for (int i = 0; i < burst->cookie_count; i++) {
        assert_int_equal(game->summoned[i].effect, burst->cookies[i].effect);
        assert_true((game->summoned[i].fades - start_ms) / MS_PER_SECOND <=
                    burst->cookies[i].fades + 1e-3);
    }
}

TEST(a_burst_of_random_steps_is_what_its_moves_do) {
    QuickRandom random = quick_random(22, 0);
    int moves_by_kind[MOVE_KIND_COUNT] = {0};
    for (int round = 0; round < 150; round++) {
        const Scenario scenario = random_caster(&random);
        Bench *bench = bench_of(&scenario, round % 2);
        Burst burst = burst_after(&bench->rules, &bench->approach, 0);
        const double start_ms = replayed(bench, &burst, 0).clock;
        while (take_any_step(bench, &burst, &random)) {
            const Playthrough quick = replayed(bench, &burst, 0);
            const Playthrough slow = replayed(bench, &burst, bench->rules.pace);
            assert_alike(bench, &burst, &quick);
            assert_alike(bench, &burst, &slow);
            assert_same_cookies(&burst, &quick, start_ms);
            moves_by_kind[bench->rules.moves[burst.move_count - 1].kind]++;
        }
        bench_free(bench);
    }
    assert_true(moves_by_kind[MOVE_CAST] > 300);
    assert_true(moves_by_kind[MOVE_LAND] > 100);
    assert_true(moves_by_kind[MOVE_REFILL] > 20);
}

TEST(no_burst_gains_more_than_a_sure_bound_allowed_it_earlier) {
    QuickRandom random = quick_random(23, 0);
    int gained = 0;
    for (int round = 0; round < 60; round++) {
        const Scenario scenario = random_caster(&random);
        Bench *bench = bench_of(&scenario, round % 2);
        GainBound bound = bound_start(&bench->rules, &bench->changes);
        bound_reset(&bound, true);
        for (int play = 0; play < 40; play++) {
            Burst burst = burst_after(&bench->rules, &bench->approach, 0);
            double lowest = bound_of(&bound, &burst);
            while (take_any_step(bench, &burst, &random)) {
                lowest = fmin(lowest, bound_of(&bound, &burst));
                const double multiplier = gains_multiplier(&bench->rules.worth, burst.gains);
                assert_true(burst.gamble_count > 0 || multiplier <= lowest);
                gained += multiplier > 1;
            }
        }
        bound_free(&bound);
        bench_free(bench);
    }
    assert_true(gained > 1000);
}

static double bank_after_a_ruin(Scenario scenario) {
    Playthrough game = playthrough_start(&scenario, TEST_NOW, 0);
    game.summoned[0] = (SummonedCookie){EFFECT_RUIN, INFINITY};
    game.summoned_count = 1;
    game.scenario.on_screen = 1;
    playthrough_make(&game, move_click(EFFECT_RUIN));
    return game.scenario.bank;
}

TEST(a_summoned_ruin_takes_at_most_ten_minutes_of_production) {
    assert_near(bank_after_a_ruin(scenario_with("production=10 bank=1000")), 1000 - 50 - 13, 1e-9);
    assert_near(bank_after_a_ruin(scenario_with("production=10 bank=1e6")), 1e6 - 6000 - 13, 1e-9);
    assert_near(bank_after_a_ruin(scenario_with("production=10 bank=5")), 0, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_of_random_steps_is_what_its_moves_do),
        cmocka_unit_test(no_burst_gains_more_than_a_sure_bound_allowed_it_earlier),
        cmocka_unit_test(a_summoned_ruin_takes_at_most_ten_minutes_of_production),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
