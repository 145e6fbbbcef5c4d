// The tuned path against the pool engine, and the timing under both.
#include "model/chance/js_timestamp.h"
#include "tests/model/lump_cases.h"

static void assert_spelled_alike(double ms) {
    JsNumber quick;
    js_timestamp(ms, quick.text);
    assert_string_equal(quick.text, js_number(ms).text);
}

TEST(timestamps_are_spelled_as_any_other_number) {
    static const double edges[] = {0,      0.5,    86400000.25, 1e12,   0x1p40,
                                   0x1p41, 0x1p43, 1e13,        8.64e15};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        assert_spelled_alike(edges[i]);
        assert_spelled_alike(nextafter(edges[i] + 1, 0) - 1);
        assert_spelled_alike(nextafter(edges[i], INFINITY));
    }
    // Every fraction that a double can hold, in each binade that the quick speller covers.
    for (int binade = 39; binade <= 43; binade++) {
        for (int step = 0; step <= 8192; step++) {
            assert_spelled_alike(ldexp(1.9, binade) + step / 8192.0);
            assert_spelled_alike(ldexp(1.1, binade) + step / 8192.0);
        }
    }
}

TEST(the_sweep_rolls_as_the_engine_does) {
    enum { BIRTHS = 203 };
    QuickRandom random = quick_random(3, 0);
    int seen[LUMP_COUNT] = {0};
    for (int run = 0; run < 40; run++) {
        Scenario scenario = random_scenario(&random);
        TEXT_APPEND(scenario.seed, "%s",
                    run % 4 ? "" : " crème 🍪 and a seed that fills its sixty-four bytes.....");
        LumpBirth births[BIRTHS];
        LumpOutcome outcomes[BIRTHS];
        for (int i = 0; i < BIRTHS; i++) {
            births[i] = (LumpBirth){quick_random_draw(&random) * 3e12,
                                    (unsigned)(run % 2 ? i : run / 2) % POWER_COUNT};
        }
        lump_sweep(&scenario, births, BIRTHS, outcomes);
        for (int i = 0; i < BIRTHS * PHASE_COUNT; i++) {
            const LumpBirth birth = births[i / PHASE_COUNT];
            scenario.auras[0] = birth.power & WITH_CURVE ? AURA_DRAGONS_CURVE : AURA_NONE;
            scenario.auras[1] = birth.power & WITH_BENDING ? AURA_REALITY_BENDING : AURA_NONE;
            scenario.phase = (Phase)(i % PHASE_COUNT);
            const LumpType type = lump_type_born_at(&scenario, birth.born);
            assert_int_equal(outcomes[i / PHASE_COUNT].in_phase[scenario.phase], type);
            seen[type]++;
        }
    }
    for (int type = 0; type < LUMP_COUNT; type++) {
        assert_true(seen[type] > 20);
    }
}

TEST(ages_follow_upgrades_grandmas_rigidel_and_auras) {
    static const struct {
        const char *settings;
        double ripe_minutes;
    } cases[] = {
        {"upgrades=none auras=none pantheon=none,none,none", 23 * 60},
        {"upgrades=stevia-caelestis auras=none", 22 * 60 - 40},
        {"upgrades=stevia-caelestis auras=none buildings=7481", 22 * 60},
        {"upgrades=none auras=supreme-intellect", 22 * 60},
        {"upgrades=sugar-aging-process auras=none grandmas=900 buildings=1", 22 * 60},
        {"upgrades=none auras=dragons-curve buildings=1", 23 * 60 / 1.05},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scenario scenario = scenario_with(cases[i].settings);
        const LumpAges ages = lump_ages(&scenario);
        assert_near(ages.ripe / MS_PER_MINUTE, cases[i].ripe_minutes, 1e-9);
        assert_near(ages.fall - ages.ripe, MS_PER_HOUR, 1e-6);
    }
    const Scenario sweet = scenario_with("upgrades=diabetica-daemonicus,ichor-syrup auras=none");
    assert_near(lump_ages(&sweet).mature / MS_PER_MINUTE, 19 * 60 - 7, 0);
}

TEST(a_window_holds_exactly_the_loads_that_harvest_so_many) {
    const Scenario scenario = scenario_with("");
    const double fall = lump_ages(&scenario).fall;
    const LumpWindow window = lump_window(&scenario, 3, fall);
    assert_int_equal(lump_harvests_at(&scenario, fall, window.opens - 1), 2);
    assert_int_equal(lump_harvests_at(&scenario, fall, window.opens), 3);
    assert_int_equal(lump_harvests_at(&scenario, fall, window.closes), 3);
    assert_int_equal(lump_harvests_at(&scenario, fall, window.closes + 1), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timestamps_are_spelled_as_any_other_number),
        cmocka_unit_test(the_sweep_rolls_as_the_engine_does),
        cmocka_unit_test(ages_follow_upgrades_grandmas_rigidel_and_auras),
        cmocka_unit_test(a_window_holds_exactly_the_loads_that_harvest_so_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
