// The tuned casts against the pool engine, and every combo script against both.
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

TEST(magic_comes_back_as_it_does_frame_by_frame) {
    const int maximum = 120;
    double magic = 5;
    int frames = 0;
    for (; magic < maximum; frames++) {
        magic += 0.002 * fmax(0.002, sqrt(magic / maximum));
    }
    assert_near(magic_seconds(5, maximum, maximum), frames / 30.0, 0.1);
}

// A player following the script, in a game that knows nothing of the search.
static void replay(Scenario game, const ComboQuery *query, const Combo *combo) {
    const int owned = game.towers;
    double magic = magic_maximum(&game, owned);
    int effects = 0;
    int refills = 0;
    for (int i = 0; i < combo->count; i++) {
        const ComboCast *cast = &combo->casts[i];
        refills += cast->refills;
        magic = cast->refills ? fmin(magic + REFILL_MAGIC, magic_maximum(&game, owned)) : magic;
        assert_in_range(cast->towers, 1, owned);
        game.buildings += cast->towers - game.towers;
        game.towers = cast->towers;
        const int maximum = magic_maximum(&game, game.towers);
        magic = fmin(magic, maximum) - spell_cost(&game, cast->spell, maximum);
        assert_true(magic >= 0 && magic == cast->magic_left);
        assert_in_range(cast->on_screen, 0, game.on_screen);
        assert_true(query->switches_seasons || cast->season == game.season);
        game.on_screen = cast->on_screen;
        game.season = cast->season;
        if (cast->spell == SPELL_HAND_OF_FATE) {
            const Effect effect = engine_cast(&game, combo->first + i);
            const bool closes = ++effects == query->length && query->ends_in_click_frenzy;
            assert_int_equal(effect, cast->effect);
            assert_true(closes ? effect == EFFECT_CLICK_FRENZY
                               : has_bit(query->effects, (int)effect));
            game.on_screen++;
        }
    }
    assert_int_equal(effects, query->length);
    assert_in_range(combo->count - effects, 0, query->gap);
    assert_int_equal(refills, combo->payment == PAY_WITH_REFILL);
}

#define USUAL_EFFECTS (bit_of(EFFECT_BUILDING_SPECIAL) | bit_of(EFFECT_ELDER_FRENZY))

TEST(every_script_gives_what_it_promises) {
    QuickRandom random = quick_random(9, 0);
    Combos *combos = allocate(1, sizeof *combos);
    int replayed = 0;
    for (int round = 0; round < 60; round++) {
        Scenario scenario = random_scenario(&random);
        scenario.towers = 50 + quick_random_below(&random, 1500);
        scenario.tower_level = 1 + quick_random_below(&random, 10);
        const ComboQuery query = {USUAL_EFFECTS | (round % 2 ? bit_of(EFFECT_FRENZY) : 0),
                                  2 + round % 3,
                                  round % 5,
                                  round % 4 == 0,
                                  round % 7 != 0,
                                  false,
                                  3000};
        combos_find(&scenario, &query, (ComboWatch){0}, combos);
        for (int i = 0; i < combos->earliest.count; i++, replayed++) {
            replay(scenario, &query, &combos->earliest.all[i]);
            replay(scenario, &query, &combos->tightest.all[i]);
            assert_true(i == 0 ||
                        combos->earliest.all[i - 1].first < combos->earliest.all[i].first);
            assert_true(i == 0 || combos->tightest.all[i - 1].gap <= combos->tightest.all[i].gap);
        }
    }
    assert_true(replayed > 500);
    free(combos);
}

static bool can_give_usual(Scenario scenario, int64_t count, int most_on_screen) {
    bool gives = false;
    for (int way = 0; way < 2 * (most_on_screen + 1); way++) {
        scenario.season = way % 2 ? SEASON_EASTER : SEASON_NONE;
        scenario.on_screen = way / 2;
        gives = gives || has_bit(USUAL_EFFECTS, (int)engine_cast(&scenario, count));
    }
    return gives;
}

TEST(no_adjacent_pair_is_missed) {
    const Scenario scenario = scenario_with("");
    Combos *combos = allocate(1, sizeof *combos);
    combos_find(&scenario, &(ComboQuery){USUAL_EFFECTS, 2, 0, false, true, true, 5000},
                (ComboWatch){0}, combos);
    int pairs = 0;
    for (int64_t count = scenario.spells_cast; count < scenario.spells_cast + 5000; count++) {
        pairs += can_give_usual(scenario, count, 0) && can_give_usual(scenario, count + 1, 1);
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
        assert_int_equal(combo_pay(&scenario, casts, 2), can ? PAY_MAGIC : PAY_WITH_REFILL);
        payable += can;
    }
    assert_in_range(payable, 5, 30);
}

TEST(a_sighting_gives_the_effect) {
    for (int round = 0; round < 6; round++) {
        Scenario scenario = scenario_with("magic=0");
        Sighting found;
        assert_true(cast_find(&scenario, EFFECT_SUGAR_LUMP, round * 3000, 100000, NULL, &found));
        scenario.season = found.switches_season ? SEASON_EASTER : SEASON_NONE;
        scenario.on_screen = found.on_screen;
        assert_int_equal(engine_cast(&scenario, found.count), EFFECT_SUGAR_LUMP);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tuned_casts_equal_the_pool_engine),
        cmocka_unit_test(magic_comes_back_as_it_does_frame_by_frame),
        cmocka_unit_test(every_script_gives_what_it_promises),
        cmocka_unit_test(no_adjacent_pair_is_missed),
        cmocka_unit_test(selling_towers_is_as_good_as_any_way_of_selling),
        cmocka_unit_test(a_sighting_gives_the_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
