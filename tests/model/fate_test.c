// The tuned casts against the pool engine, and the combo search against brute force.
#include <stdlib.h>

#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "model/fate/combo_search.h"
#include "tests/support/check.h"

static Effect engine_cast(const Scenario *scenario, int64_t count) {
    Rule rule;
    fate_cast_rule(scenario, fate_backfire_chance(scenario), &rule);
    GameRandom random = game_random(fate_seed(scenario, count).text);
    return (Effect)rule_roll(&rule, NO_ITEM, game_random_dice(&random));
}

TEST(tuned_casts_equal_the_pool_engine) {
    QuickRandom random = quick_random(5, 0);
    for (int round = 0; round < 60; round++) {
        Scenario scenario = random_scenario(&random);
        scenario.buildings = round % 5 ? scenario.buildings : 9;
        Cast casts[301];
        casts_from(&scenario, scenario.spells_cast, COUNT_OF(casts), casts);
        for (const Cast *cast = casts; cast < casts + COUNT_OF(casts); cast++) {
            const FateSide side = scenario.on_screen >= cast_backfires_from(&scenario, cast);
            assert_int_equal(
                cast->effect[side][fate_season_shifts(scenario.rules, scenario.season)],
                engine_cast(&scenario, cast->count));
        }
    }
}

// A lump is too rare to turn up above, so this checks each one of many casts.
TEST(tuned_casts_give_the_same_sugar_lumps) {
    enum { CASTS = 400000 };
    Scenario scenario = scenario_with("");
    Cast *casts = allocate(CASTS, sizeof *casts);
    casts_from(&scenario, 0, CASTS, casts);
    int lumps = 0;
    for (const Cast *cast = casts; cast < casts + CASTS; cast++) {
        for (int shifted = 0; shifted < 2 && cast_side(cast, 0.15) == FATE_WIN; shifted++) {
            if (cast->effect[FATE_WIN][shifted] == EFFECT_SUGAR_LUMP) {
                scenario.season = shifted ? SEASON_EASTER : SEASON_NONE;
                assert_int_equal(engine_cast(&scenario, cast->count), EFFECT_SUGAR_LUMP);
                lumps++;
            }
        }
    }
    assert_in_range(lumps, 8, 34); // about 21 are expected
    free(casts);
}

TEST(magic_comes_back_as_it_does_frame_by_frame) {
    const int maximum = 120;
    double magic = 5;
    int frames = 0;
    for (; magic < maximum; frames++) {
        magic += 0.002 * fmax(0.002, sqrt(magic / maximum));
    }
    assert_near(magic_seconds(5, maximum, maximum), frames / 30.0, 0.1);
}

#define USUAL_EFFECTS (bit_of(EFFECT_BUILDING_SPECIAL) | bit_of(EFFECT_ELDER_FRENZY))

static BitSet usual_effects_of(Scenario scenario, int64_t count, int most_on_screen) {
    BitSet effects = 0;
    for (int way = 0; way < 2 * (most_on_screen + 1); way++) {
        scenario.season = way % 2 ? SEASON_EASTER : SEASON_NONE;
        scenario.on_screen = way / 2;
        effects |= bit_of((int)engine_cast(&scenario, count));
    }
    return effects & USUAL_EFFECTS;
}

TEST(no_adjacent_pair_is_missed) {
    const Scenario scenario = scenario_with("");
    Combos *combos = allocate(1, sizeof *combos);
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    combos_find(&grimoire, &(ComboQuery){USUAL_EFFECTS, 2, 0, false, true, true, 5000},
                (ComboWatch){0}, combos);
    int pairs = 0;
    for (int64_t count = scenario.spells_cast; count < scenario.spells_cast + 5000; count++) {
        const BitSet first = usual_effects_of(scenario, count, 0);
        const BitSet second = first ? usual_effects_of(scenario, count + 1, 1) : 0;
        pairs += second && (first | second) != bit_of(EFFECT_ELDER_FRENZY);
    }
    assert_true(pairs > 20);
    assert_int_equal(combos->payable, pairs);
    free(combos);
}

static bool can_pay_by_brute_force(const Scenario *scenario, int magic, int casts) {
    bool can = casts == 0;
    for (int towers = 1; !can && towers <= scenario->towers; towers++) {
        const int maximum = magic_maximum(scenario, towers);
        const int left =
            min_int(magic, maximum) - spell_cost(scenario, SPELL_HAND_OF_FATE, maximum);
        can = left >= 0 && can_pay_by_brute_force(scenario, left, casts - 1);
    }
    return can;
}

TEST(selling_towers_is_as_good_as_any_way_of_selling) {
    int payable = 0;
    for (int towers = 200; towers < 420; towers += 7) {
        Scenario scenario = scenario_with(towers % 2 ? "auras=supreme-intellect" : "tower-level=3");
        scenario.towers = towers;
        ComboCast casts[] = {{.spell = SPELL_HAND_OF_FATE}, {.spell = SPELL_HAND_OF_FATE}};
        const bool can = can_pay_by_brute_force(&scenario, magic_maximum(&scenario, towers), 2);
        const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
        BurstRules *rules = combo_rules_of(&grimoire);
        assert_int_equal(combo_pay(rules, casts, 2), can ? PAY_MAGIC : PAY_WITH_REFILL);
        combo_rules_free(rules);
        payable += can;
    }
    assert_in_range(payable, 5, 30);
}

static bool edifice_builds(const char *settings) {
    const Scenario scenario = scenario_with(settings);
    return spell_can_act(&scenario, SPELL_SPONTANEOUS_EDIFICE, false);
}

TEST(edifice_builds_the_most_numerous_kind_only_if_it_is_alone) {
    assert_true(edifice_builds("building-counts=1 grandmas=0 towers=0 bank=9"));
    assert_false(edifice_builds("building-counts=1 grandmas=0 towers=0 bank=7"));
    assert_false(edifice_builds("building-counts=2,1 grandmas=1 towers=0 bank=40"));
    assert_true(edifice_builds("building-counts=2,1 grandmas=1 towers=0 bank=60"));
}

TEST(a_sighting_gives_the_effect) {
    for (int round = 0; round < 6; round++) {
        Scenario scenario = scenario_with("magic=0");
        FoundCast found;
        assert_true(cast_find(&scenario, EFFECT_SUGAR_LUMP, round * 3000, 100000, NULL, &found));
        scenario.season = found.switches_season ? SEASON_EASTER : SEASON_NONE;
        scenario.on_screen = found.on_screen;
        assert_int_equal(engine_cast(&scenario, found.count), EFFECT_SUGAR_LUMP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tuned_casts_equal_the_pool_engine),
        cmocka_unit_test(tuned_casts_give_the_same_sugar_lumps),
        cmocka_unit_test(magic_comes_back_as_it_does_frame_by_frame),
        cmocka_unit_test(no_adjacent_pair_is_missed),
        cmocka_unit_test(selling_towers_is_as_good_as_any_way_of_selling),
        cmocka_unit_test(edifice_builds_the_most_numerous_kind_only_if_it_is_alone),
        cmocka_unit_test(a_sighting_gives_the_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
