// A player who follows the planner gets what it promised: checklists, streaks and the check.
#include "model/lumps/lump_check.h"
#include "model/lumps/lump_checklist.h"
#include "model/lumps/lump_streak.h"
#include "tests/model/lump_cases.h"

static void swap_aura(Scenario *game, const LumpTask *task) {
    const int slot = game->auras[0] == (Aura)task->from ? 0 : 1;
    assert_int_equal(game->auras[slot], task->from);
    assert_true(task->to == AURA_NONE || scenario_has_trained(game, (Aura)task->to));
    assert_true(slot == 0 || task->from != AURA_NONE || game->dragon_level >= SECOND_AURA_LEVEL);
    scenario_equip(game, slot, (Aura)task->to);
    game->buildings--;
}

static void move_rigidel(Scenario *game, int to) {
    assert_true(game->temple_level > 0);
    const int from = scenario_god_slot(game, GOD_RIGIDEL);
    if (from >= 0) {
        game->pantheon[from] = game->pantheon[to];
    }
    game->pantheon[to] = GOD_RIGIDEL;
}

static void research(Scenario *game, Phase phase) {
    for (int i = 0; i < (int)phase; i++) {
        game->upgrades |= bit_of(UPGRADE_ONE_MIND + i);
    }
    game->phase = phase;
}

static void trade_grandmas(Scenario *game, int change) {
    const bool roused = game->grandmas == 0 && scenario_highest_phase(game) != PHASE_APPEASED &&
                        !scenario_owns(game, UPGRADE_ELDER_COVENANT);
    game->grandmas += change;
    game->buildings += change;
    game->phase = roused ? PHASE_AWOKEN : game->phase;
    game->phase = game->grandmas == 0 ? PHASE_APPEASED : game->phase;
}

// The game's side of each task, written apart from the checklist's own bookkeeping.
static void carry_out(Scenario *game, const LumpTask *task) {
    switch (task->kind) {
    case TASK_TRAIN:
        game->dragon_level = task->to;
        break;
    case TASK_TEMPLE:
        game->temple_level++;
        break;
    case TASK_RESEARCH:
        research(game, (Phase)task->to);
        break;
    case TASK_AURA:
        swap_aura(game, task);
        break;
    case TASK_RIGIDEL:
        move_rigidel(game, task->to);
        break;
    case TASK_GRANDMAS:
        trade_grandmas(game, task->to - task->from);
        break;
    case TASK_TOTAL:
        assert_int_equal(game->buildings, task->from);
        assert_int_not_equal(task->building, BUILDING_GRANDMA);
        game->buildings = task->to;
        break;
    case TASK_PHASE:
        assert_true(game->grandmas > 0 && task->to <= (int)scenario_highest_phase(game));
        assert_true(task->way != WAY_PLEDGE || scenario_owns(game, UPGRADE_ELDER_PACT));
        game->phase = (Phase)task->to;
        game->upgrades &= ~bit_of(UPGRADE_ELDER_COVENANT);
        break;
    }
}

static Scenario follow(const Scenario *start, const LumpPlan *plan, LumpSetup setup) {
    Scenario game = *start;
    const LumpChecklist list = lump_checklist(start, setup);
    for (int i = 0; i < list.count; i++) {
        carry_out(&game, &list.tasks[i]);
    }
    game.harvests = plan->harvests;
    assert_near(lump_next_born(&game), plan->born, 0);
    assert_int_equal(lump_type_born_at(&game, plan->born), plan->type);
    return game;
}

static void assert_plan_keeps_its_promises(const Scenario *scenario, const LumpPlan *plan) {
    const LumpMeans means = lump_means(scenario);
    const LumpWays ways = lump_ways(&means, plan->pace, plan->phases, 0);
    for (int i = 0; i < ways.count; i++) {
        follow(scenario, plan, ways.setups[i]);
    }
    Scenario game = follow(scenario, plan, plan->setup);
    for (game.discrepancy = 0; game.discrepancy < USUAL_DISCREPANCIES; game.discrepancy++) {
        assert_int_equal(lump_type_born_at(&game, lump_next_born(&game)),
                         lump_plan_type_at(plan, game.discrepancy));
    }
}

TEST(following_a_checklist_gives_the_promised_type) {
    QuickRandom random = quick_random(7, 0);
    int followed = 0;
    for (int run = 0; run < 100; run++) {
        const Scenario scenario = random_bakery(&random);
        const bool many = scenario_owns(&scenario, UPGRADE_SUGAR_AGING_PROCESS);
        const LumpQuery query = query_for(many ? RARE_TYPES : EVERY_TYPE, 0);
        LumpPlans plans = plans_for(&scenario, &query);
        for (int row = 0; row < plans.count; row += many ? 3 : 1, followed++) {
            assert_plan_keeps_its_promises(&scenario, &plans.rows[row]);
        }
        lump_plans_free(&plans);
    }
    assert_true(followed > 2000);
}

TEST(the_total_is_rounded_after_sacrifices_and_sales) {
    const Scenario demo = scenario_demo(TEST_NOW);
    const LumpChecklist list =
        lump_checklist(&demo, (LumpSetup){500, POWER_BITS, RIGIDEL_DIAMOND, PHASE_AWOKEN});
    assert_int_equal(list.count, 4);
    assert_int_equal(list.tasks[0].from, AURA_RADIANT_APPETITE);
    assert_int_equal(list.tasks[0].building, BUILDING_YOU);
    assert_int_equal(list.tasks[3].from, 7480 - 1 - 42);
    assert_int_equal(list.tasks[3].to, 7440);
    assert_int_equal(lump_checklist(&demo, lump_means(&demo).current).count, 0);
    const Scenario scenario = scenario_with("");
    assert_near(building_price(&scenario, BUILDING_GRANDMA, 1, 3), 115 + 132.25, 1e-9);
    assert_true(isfinite(building_price(&scenario, BUILDING_YOU, COUNT_MAX, COUNT_MAX + 9)));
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

TEST(a_streak_can_be_played_step_by_step) {
    QuickRandom random = quick_random(9, 0);
    for (int run = 0; run < 10; run++) {
        Scenario game = random_bakery(&random);
        LumpQuery query =
            query_for(0, bit_of(run % 2 ? CONDITION_BUDGET : CONDITION_KEEP_PANTHEON));
        query.length = STREAK_MIN + run % 4;
        query.goal = (StreakGoal)(run / 2 % GOAL_COUNT);
        const LumpStreak streak = lump_streak(&game, &query, NULL);
        assert_int_equal(streak.count, query.length);
        for (int step = 0; step < streak.count; step++) {
            game = load_after(follow(&game, &streak.plans[step], streak.plans[step].setup),
                              game.discrepancy);
        }
    }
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
        const LumpStreak streak = lump_streak(&scenario, &query, NULL);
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
    const LumpStreak streak = lump_streak(&demo, &query, NULL);
    assert_int_equal(streak.golden, STREAK_MAX);
    assert_true(streak.proved);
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
        cmocka_unit_test(following_a_checklist_gives_the_promised_type),
        cmocka_unit_test(the_total_is_rounded_after_sacrifices_and_sales),
        cmocka_unit_test(a_streak_can_be_played_step_by_step),
        cmocka_unit_test(a_proved_streak_is_the_best_of_all_sequences),
        cmocka_unit_test(a_full_bakery_can_have_a_golden_week),
        cmocka_unit_test(the_check_tells_what_a_load_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
