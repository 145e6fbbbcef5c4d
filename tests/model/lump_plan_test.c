// Plans, their conditions, the summary and waiting.
#include "model/lumps/lump_summary.h"
#include "tests/model/lump_cases.h"

TEST(every_pace_has_a_row_for_each_phase_it_allows) {
    const LumpQuery query = query_for(EVERY_TYPE, bit_of(CONDITION_KEEP_PHASE));
    static const struct {
        const char *settings;
        int rows;
    } cases[] = {{"phase=appeased", 4804}, {"phase=angered", 4800}, {"upgrades=none", 16}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scenario scenario = scenario_with(cases[i].settings);
        LumpPlans plans = plans_for(&scenario, &query);
        assert_int_equal(plans.count, cases[i].rows);
        for (int row = 1; row < plans.count; row++) {
            assert_true(plans.rows[row - 1].born <= plans.rows[row].born);
        }
        lump_plans_free(&plans);
    }
}

TEST(conditions_judge_a_setup) {
    const Scenario scenario = scenario_with("grandmas=100 bank=1.7e10 dragon-level=21 "
                                            "auras=dragons-curve upgrades=one-mind");
    const LumpMeans means = lump_means(&scenario);
    const LumpSetup same = {100, WITH_CURVE, RIGIDEL_RUBY, PHASE_AWOKEN};
    const BitSet all = bit_of(CONDITION_COUNT) - 1;
    const BitSet changed = all & ~bit_of(CONDITION_KEEP_ALL);
    const BitSet both = bit_of(CONDITION_KEEP_BOTH);
    assert_int_equal(lump_conditions_met(&means, same), all);
    // The 101st grandma costs 1.17e8, and the next brings the bill to 2.5e8.
    assert_int_equal(
        lump_conditions_met(&means, (LumpSetup){101, WITH_CURVE, RIGIDEL_OFF, PHASE_AWOKEN}),
        changed);
    assert_int_equal(
        lump_conditions_met(&means, (LumpSetup){102, WITH_CURVE, RIGIDEL_JADE, PHASE_AWOKEN}),
        changed & ~(bit_of(CONDITION_BUDGET) | bit_of(CONDITION_KEEP_PANTHEON) | both));
    assert_int_equal(
        lump_conditions_met(&means, (LumpSetup){1, WITH_CURVE, RIGIDEL_RUBY, PHASE_ANGERED}),
        changed & ~(bit_of(CONDITION_KEEP_PHASE) | bit_of(CONDITION_UNLOCKED)));
    assert_int_equal(
        lump_conditions_met(&means, (LumpSetup){1, WITH_BENDING, RIGIDEL_RUBY, PHASE_AWOKEN}),
        bit_of(CONDITION_KEEP_PHASE) | bit_of(CONDITION_KEEP_PANTHEON));
}

TEST(equivalent_setups_fold_behind_the_least_change) {
    const Scenario scenario = scenario_with("grandmas=350 auras=none");
    const LumpMeans means = lump_means(&scenario);
    const LumpWays ways = lump_ways(&means, (LumpPace){750, 0}, EVERY_PHASE, 0);
    assert_int_equal(ways.count, 6);
    assert_memory_equal(&ways.setups[0], &means.current, sizeof(LumpSetup));
    const LumpWays fewer = lump_ways(&means, (LumpPace){740, 0}, EVERY_PHASE, 0);
    assert_memory_equal(&fewer.setups[0], (&(LumpSetup){340, 0, RIGIDEL_RUBY, PHASE_AWOKEN}),
                        sizeof(LumpSetup));
}

TEST(locked_plans_are_counted_but_not_listed) {
    const Scenario scenario = scenario_with("dragon-level=21 auras=none temple-level=0");
    const LumpQuery anything = query_for(RARE_TYPES, 0);
    const LumpQuery unlocked = query_for(RARE_TYPES, bit_of(CONDITION_UNLOCKED));
    LumpPlans all = plans_for(&scenario, &anything);
    LumpPlans some = plans_for(&scenario, &unlocked);
    assert_true(some.count > 0 && some.locked > 0);
    assert_int_equal(some.count + some.locked, all.count);
    lump_plans_free(&all);
    lump_plans_free(&some);
}

static void assert_line_is_the_earliest(const Scenario *scenario, const LumpSummary *summary,
                                        int line) {
    const LumpMeans means = lump_means(scenario);
    const BitSet condition = bit_of(line) & ~bit_of(LINE_FASTEST);
    const LumpQuery query = query_for(bit_of(LUMP_GOLDEN), condition);
    LumpPlans plans = plans_for(scenario, &query);
    int rows = 0;
    for (const LumpSummaryRow *row = summary->rows; row < summary->rows + summary->count; row++) {
        if (has_bit(row->lines, line)) {
            assert_true(plans.count > 0 && row->plan.born == plans.rows[0].born);
            assert_int_equal(lump_conditions_met(&means, row->plan.setup) & condition, condition);
            rows++;
        }
    }
    assert_int_equal(rows, plans.count > 0);
    assert_int_equal(has_bit(summary->unmet, line), plans.count == 0);
    lump_plans_free(&plans);
}

TEST(a_summary_line_is_the_first_plan_with_its_condition_required) {
    QuickRandom random = quick_random(5, 0);
    const LumpQuery query = query_for(RARE_TYPES, 0);
    bool merged = false;
    for (int run = 0; run < 12; run++) {
        const Scenario scenario = random_bakery(&random);
        LumpPlans plans = lump_search(&scenario, &query, (LumpSearch){.keep = 1});
        const LumpSummary summary = lump_summary(&scenario, &query, &plans, LUMP_GOLDEN);
        for (int line = 0; line < LINE_COUNT; line++) {
            assert_line_is_the_earliest(&scenario, &summary, line);
        }
        merged = merged || (summary.rows[0].lines & (summary.rows[0].lines - 1));
        lump_plans_free(&plans);
    }
    assert_true(merged);
}

TEST(forgiving_plans_can_come_first) {
    const Scenario scenario = scenario_with("");
    LumpQuery query = query_for(RARE_TYPES, 0);
    query.rank = RANK_FORGIVING;
    LumpPlans plans = plans_for(&scenario, &query);
    assert_true(plans.rows[0].forgiving > plans.rows[plans.count - 1].forgiving);
    for (int row = 1; row < plans.count; row++) {
        assert_true(plans.rows[row - 1].forgiving >= plans.rows[row].forgiving);
    }
    lump_plans_free(&plans);
}

TEST(the_best_plan_is_golden_unless_another_is_much_sooner) {
    const Scenario scenario = scenario_with("");
    const double day = (double)scenario.lump_time + MS_PER_DAY;
    const LumpPlan hard = {.born = day, .type = LUMP_GOLDEN, .effort = 8 * EFFORT_CHANGE};
    const LumpPlan easy = {.born = day + MS_PER_HOUR, .type = LUMP_GOLDEN, .effort = EFFORT_CHANGE};
    const LumpPlan lesser = {.born = day, .type = LUMP_CARAMELIZED};
    const LumpPlan late = {.born = day + 10.0 * MS_PER_DAY, .type = LUMP_GOLDEN};
    const LumpPlan *const order[] = {&easy, &hard, &lesser, &late};
    for (int i = 1; i < COUNT_OF(order); i++) {
        assert_true(lump_plan_merit(&scenario, order[i - 1], 0) >
                    lump_plan_merit(&scenario, order[i], 0));
    }
}

TEST(waiting_finds_each_day_on_which_no_change_is_needed) {
    Scenario scenario = scenario_with("seed=later");
    LumpQuery query = query_for(RARE_TYPES, bit_of(CONDITION_KEEP_ALL));
    LumpPlans first = lump_search(&scenario, &query, (LumpSearch){.until_found = true});
    query.wait = LUMP_WAIT_MAX;
    LumpPlans year = plans_for(&scenario, &query);
    int row = 0;
    for (; scenario.harvests <= LUMP_WAIT_MAX; scenario.harvests++) {
        if (has_bit(RARE_TYPES, (int)lump_type_born_at(&scenario, lump_next_born(&scenario)))) {
            assert_true(row < year.count);
            assert_int_equal(year.rows[row++].harvests, scenario.harvests);
        }
    }
    assert_int_equal(row, year.count);
    assert_true(year.rows[0].harvests > 1 && first.searched < LUMP_WAIT_MAX);
    assert_int_equal(first.rows[0].harvests, year.rows[0].harvests);
    lump_plans_free(&first);
    lump_plans_free(&year);
}

TEST(a_fallen_lump_is_planned_for_the_open_windows) {
    const Scenario scenario = scenario_with("");
    LumpQuery query = query_for(RARE_TYPES, 0);
    query.now = scenario.lump_time + 20 * (int64_t)MS_PER_DAY;
    LumpPlans plans = plans_for(&scenario, &query);
    assert_true(plans.count > 0);
    for (const LumpPlan *plan = plans.rows; plan < plans.rows + plans.count; plan++) {
        const LumpWindow window =
            lump_window(&scenario, plan->harvests, lump_pace_fall(&scenario, plan->pace));
        assert_in_range(query.now, window.opens, window.closes);
    }
    lump_plans_free(&plans);
}

TEST(setups_that_would_drop_the_lump_at_once_are_left_out) {
    const Scenario scenario = scenario_with("auras=none");
    LumpQuery query = query_for(EVERY_TYPE, 0);
    query.now = scenario.lump_time + 21 * (int64_t)MS_PER_HOUR;
    LumpPlans plans = plans_for(&scenario, &query);
    assert_true(plans.too_late > 0 && plans.rows[0].born > (double)query.now);
    lump_plans_free(&plans);
}

static void count_showing(void *context, const LumpPlans *so_far) {
    *(int *)context += so_far->count > 0;
}

static bool stop_half_way(void *context, double fraction) {
    (void)context;
    return fraction < 0.5;
}

TEST(a_long_search_streams_and_can_be_cancelled) {
    const Scenario scenario = scenario_with("upgrades=none");
    LumpQuery query = query_for(RARE_TYPES, 0);
    query.wait = LUMP_WAIT_MAX;
    int shown = 0;
    LumpPlans plans = lump_search(&scenario, &query,
                                  (LumpSearch){.keep = 5,
                                               .progress = &(Progress){stop_half_way, NULL},
                                               .show = count_showing,
                                               .context = &shown});
    assert_true(shown > 1 && plans.found > 5);
    assert_int_equal(plans.count, 5);
    assert_in_range(plans.searched, 100, LUMP_WAIT_MAX / 2);
    lump_plans_free(&plans);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pace_has_a_row_for_each_phase_it_allows),
        cmocka_unit_test(conditions_judge_a_setup),
        cmocka_unit_test(equivalent_setups_fold_behind_the_least_change),
        cmocka_unit_test(locked_plans_are_counted_but_not_listed),
        cmocka_unit_test(a_summary_line_is_the_first_plan_with_its_condition_required),
        cmocka_unit_test(forgiving_plans_can_come_first),
        cmocka_unit_test(the_best_plan_is_golden_unless_another_is_much_sooner),
        cmocka_unit_test(waiting_finds_each_day_on_which_no_change_is_needed),
        cmocka_unit_test(a_fallen_lump_is_planned_for_the_open_windows),
        cmocka_unit_test(setups_that_would_drop_the_lump_at_once_are_left_out),
        cmocka_unit_test(a_long_search_streams_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
