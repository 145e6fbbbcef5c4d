// Streaks, the soonest golden lump, and the check after a load.
#include "model/lumps/lump_check.h"
#include "model/lumps/lump_streak.h"
#include "tests/model/lump_cases.h"

static LumpStreak streak_for(const Scenario *scenario, const LumpQuery *query) {
    const Playthrough start = playthrough_start(scenario, 0, PACE_CALM);
    return lump_streak(&start, query, NULL);
}

static Scenario load_after(Scenario game, int discrepancy) {
    const int expected = game.discrepancy;
    game.discrepancy = discrepancy;
    const double born = lump_next_born(&game);
    game.lump_type = lump_type_born_at(&game, born);
    game.lump_time = (int64_t)born;
    game.discrepancy = expected;
    return game;
}

// Tries every sequence, with the pool engine. The phase is kept, so each pace gives one type.
static double best_rate(Scenario game, int64_t start, double lumps, int steps_left) {
    if (steps_left == 0) {
        return lumps * MS_PER_DAY / (double)(game.lump_time - start);
    }
    double best = 0;
    for (int option = 0; option < 16; option++) {
        Scenario next = game;
        next.auras[0] = option & 1 ? AURA_DRAGONS_CURVE : AURA_NONE;
        next.auras[1] = option & 2 ? AURA_REALITY_BENDING : AURA_NONE;
        for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
            next.pantheon[slot] = slot == option / 4 ? GOD_RIGIDEL : GOD_NONE;
        }
        next = load_after(next, next.discrepancy);
        best = fmax(best, best_rate(next, start, lumps + lump_yield(&next, next.lump_type),
                                    steps_left - 1));
    }
    return best;
}

TEST(a_proved_streak_is_the_best_of_all_sequences) {
    Scenario scenario = scenario_with("upgrades=one-mind discrepancy=0");
    LumpQuery query = query_for(0, bit_of(CONDITION_KEEP_PHASE));
    query.length = 3;
    for (int run = 0; run < 6; run++, scenario.lump_time += 12345) {
        const LumpStreak streak = streak_for(&scenario, &query);
        assert_true(streak.proved);
        assert_near(streak.lumps_a_day, best_rate(scenario, scenario.lump_time, 0, query.length),
                    1e-9);
    }
}

TEST(a_full_bakery_can_have_a_golden_week) {
    const Scenario demo = scenario_demo(TEST_NOW);
    LumpQuery query = query_for(0, bit_of(CONDITION_UNLOCKED));
    query.length = STREAK_MAX;
    query.goal = GOAL_GOLDEN;
    const LumpStreak streak = streak_for(&demo, &query);
    assert_int_equal(streak.golden, STREAK_MAX);
    assert_true(streak.proved);
}

// The soonest golden birth before `limit`, by every sequence of Rigidel's places and of waits.
static double soonest_golden(Scenario game, double limit, int loads_left) {
    for (int option = 0; option <= PANTHEON_SLOTS && loads_left > 0; option++) {
        for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
            game.pantheon[slot] = slot == option ? GOD_RIGIDEL : GOD_NONE;
        }
        for (game.harvests = 1; lump_next_born(&game) < limit; game.harvests++) {
            const Scenario next = load_after(game, game.discrepancy);
            limit = next.lump_type == LUMP_GOLDEN ? lump_next_born(&game)
                                                  : soonest_golden(next, limit, loads_left - 1);
        }
    }
    return limit;
}

TEST(the_soonest_golden_is_the_first_of_all_sequences_and_waits) {
    Scenario scenario = scenario_with("upgrades=none phase=appeased auras=none dragon-level=0");
    LumpQuery query = query_for(0, bit_of(CONDITION_UNLOCKED));
    query.goal = GOAL_SOONEST_GOLDEN;
    int compared = 0;
    for (int run = 0; run < 24; run++, scenario.lump_time += 12345) {
        const LumpStreak streak = streak_for(&scenario, &query);
        const double born = streak.steps[streak.count - 1].plan.born;
        const double limit = (double)scenario.lump_time + 5.7 * MS_PER_DAY;
        assert_int_equal(streak.steps[streak.count - 1].plan.type, LUMP_GOLDEN);
        assert_near(fmin(born, limit), soonest_golden(scenario, limit, STREAK_MAX), 0);
        compared += born < limit;
    }
    assert_true(compared >= 3);
}

TEST(the_fall_time_is_a_day_less_its_parts) {
    const Scenario scenario = scenario_with("grandmas=300");
    const FallParts parts = lump_fall_parts(&scenario);
    assert_near(parts.stevia + parts.grandmas + parts.rigidel, (60 + 30 + 40) * MS_PER_MINUTE, 0);
    assert_near(parts.curve, 1250.0 * MS_PER_MINUTE * (1 - 1 / 1.05), 1e-6);
    assert_near(lump_fall_steps(&scenario).value * MS_PER_SECOND, parts.fall, 1e-6);
}

TEST(the_check_tells_what_a_load_did) {
    const Scenario before = scenario_with("harvests=4");
    const Scenario on_time = load_after(before, 1);
    const Scenario late = load_after(before, 1000);
    const Scenario too_late = load_after(before, 1001);
    const Scenario at_start = load_after(scenario_with("harvests=4 pantheon=none,none,none"), 0);
    assert_int_equal(lump_check(&before, &on_time).verdict, VERDICT_AS_PLANNED);
    assert_int_equal(lump_check(&before, &on_time).harvests, 4);
    assert_int_equal(lump_check(&before, &late).verdict, VERDICT_DISCREPANCY_DIFFERS);
    assert_int_equal(lump_check(&before, &late).discrepancy, 1000);
    assert_int_equal(lump_check(&before, &late).planned_type, on_time.lump_type);
    assert_int_equal(lump_check(&before, &at_start).verdict, VERDICT_PANTHEON_NOT_LOADED);
    assert_int_equal(lump_check(&before, &at_start).discrepancy, 0);
    assert_int_equal(lump_check(&before, &too_late).verdict, VERDICT_UNRELATED);
    assert_int_equal(lump_check(&before, &before).verdict, VERDICT_UNRELATED);
    assert_int_equal(lump_check(&on_time, &before).verdict, VERDICT_UNRELATED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proved_streak_is_the_best_of_all_sequences),
        cmocka_unit_test(a_full_bakery_can_have_a_golden_week),
        cmocka_unit_test(the_soonest_golden_is_the_first_of_all_sequences_and_waits),
        cmocka_unit_test(the_fall_time_is_a_day_less_its_parts),
        cmocka_unit_test(the_check_tells_what_a_load_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
