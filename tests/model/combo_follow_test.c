// Combos, followed move by move by a player who knows nothing of the search.
#include <stdlib.h>

#include "model/bakery/buffs.h"
#include "model/bakery/present.h"
#include "model/fate/combo_search.h"
#include "model/production/prices.h"
#include "tests/support/casters.h"
#include "tests/support/command.h"
#include "tests/support/saves.h"

#define USUAL_EFFECTS (bit_of(EFFECT_BUILDING_SPECIAL) | bit_of(EFFECT_ELDER_FRENZY))
#define ANY_PAIR (USUAL_EFFECTS | bit_of(EFFECT_FRENZY) | bit_of(EFFECT_LUCKY))
#define FOUR_EFFECTS (ANY_PAIR | bit_of(EFFECT_CLICK_FRENZY))

static Combos combos;

static Scenario rich_bakery(void) {
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario.bank = 1e120;
    scenario.magic = magic_maximum(&scenario, scenario.towers);
    return scenario;
}

static GrimoireState find(const Scenario *scenario, BitSet effects, int length, int count) {
    const GrimoireState grimoire = grimoire_state_of(scenario, TEST_NOW);
    combos_find(&grimoire, &(ComboQuery){effects, length, 2, false, true, false, count},
                (ComboWatch){0}, &combos);
    return grimoire;
}

static int count_moves(const Script *script, MoveKind kind) {
    int count = 0;
    for (int i = 0; i < script->count; i++) {
        count += script->moves[i].move.kind == kind;
    }
    return count;
}

static Followed follow(const GrimoireState *grimoire, const Combo *combo, double pace) {
    Script script = combo_moves(grimoire, combo);
    assert_int_equal(combo->obstacle.kind, OBSTACLE_NONE);
    assert_int_equal(script.obstacle.kind, OBSTACLE_NONE);
    const Followed followed = follow_script(&grimoire->bakery, &script, pace);
    assert_string_equal(followed.failure.text, "");
    int unclicked[EFFECT_COUNT] = {0};
    for (int i = 0; i < combo->count; i++) {
        unclicked[combo->casts[i].effect] += combo->casts[i].spell == SPELL_HAND_OF_FATE;
    }
    for (int i = 0; i < followed.clicked_count; i++) {
        unclicked[followed.clicked[i]]--;
    }
    assert_memory_equal(unclicked, (int[EFFECT_COUNT]){0}, sizeof unclicked);
    assert_int_equal(followed.game.spells_cast, combo->first + combo->count);
    script_free(&script);
    return followed;
}

TEST(every_followable_combo_gives_what_it_promises) {
    QuickRandom random = quick_random(9, 0);
    int followed = 0;
    for (int round = 0; round < 60; round++) {
        const Scenario scenario = random_caster(&random);
        const GrimoireState grimoire =
            find(&scenario, round % 2 ? FOUR_EFFECTS : ANY_PAIR, 2 + round % 3, 8);
        for (int i = 0; i < combos.earliest.count; i += 3) {
            if (combos.earliest.all[i].obstacle.kind == OBSTACLE_NONE) {
                follow(&grimoire, &combos.earliest.all[i], round / 3 % 3);
                followed++;
            }
        }
    }
    assert_true(followed > 40);
}

TEST(the_way_there_takes_its_stated_time_and_does_no_harm) {
    Scenario scenario = rich_bakery();
    scenario.magic = 20;
    const GrimoireState grimoire = find(&scenario, USUAL_EFFECTS, 2, 300);
    const Combo *combo = &combos.earliest.all[combos.earliest.count - 1];
    assert_true(combo->approach.hagglers > 50 && combo->approach.gambles > 10);
    Script script = combo_moves(&grimoire, combo);
    for (const MadeMove *made = script.moves; made < script.moves + script.count; made++) {
        assert_true(made->move.kind != MOVE_LAND || made->refunded ||
                    made->spell == SPELL_HAGGLERS_CHARM || made->spell == SPELL_CRAFTY_PIXIES);
    }
    script_free(&script);
    const double seconds = (follow(&grimoire, combo, 0).clock - TEST_NOW) / MS_PER_SECOND;
    assert_near(combo->approach.seconds, seconds, 0.001 * seconds);
}

// Conjure is the cheapest pick of a small grimoire, and Diminish of a middling one.
TEST(a_cheap_gamble_that_can_do_harm_is_not_taken) {
    Scenario scenario = rich_bakery();
    scenario.towers = 30;
    scenario.tower_level = 1;
    scenario.magic = 0;
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    Script script = {0};
    Playthrough game;
    approach_play(&grimoire, 200, false, &script, &game);
    assert_int_equal(script.obstacle.kind, OBSTACLE_NONE);
    assert_true(count_moves(&script, MOVE_LAND) > 10);
    for (const MadeMove *made = script.moves; made < script.moves + script.count; made++) {
        assert_true(made->spell != SPELL_CONJURE_BAKED_GOODS &&
                    made->spell != SPELL_DIMINISH_INEPTITUDE);
    }
    script_free(&script);
}

TEST(a_storm_drop_is_clicked_before_the_next_cast) {
    const Scenario scenario = rich_bakery();
    const GrimoireState grimoire = find(&scenario, bit_of(EFFECT_STORM_DROP), 2, 300);
    const Combo *combo = &combos.earliest.all[0];
    assert_true(combos.earliest.count > 0);
    for (const Combo *each = combo; each < combo + combos.earliest.count; each++) {
        assert_int_equal(each->casts[each->count - 1].on_screen, 0);
    }
    Script script = combo_burst(&grimoire, combo);
    for (int i = 0; i < script.count; i++) {
        const Move move = script.moves[i].move;
        if (move.kind == MOVE_CAST && move.cookie.gives == EFFECT_STORM_DROP) {
            assert_int_equal(script.moves[i + 1].move.kind, MOVE_CLICK);
        }
    }
    script_free(&script);
}

TEST(a_refill_needs_a_lump_and_waits_for_its_turn) {
    Scenario scenario = rich_bakery();
    scenario.lumps_held = 0;
    find(&scenario, FOUR_EFFECTS, 3, 30);
    assert_true(combos.payable == 0 && combos.unpayable > 0);
    scenario.lumps_held = 1;
    scenario.refill_wait = 900;
    const GrimoireState grimoire = find(&scenario, FOUR_EFFECTS, 3, 30);
    assert_int_equal(combos.earliest.all[0].payment, PAY_WITH_REFILL);
    assert_true(combos.earliest.all[0].approach.seconds < 800);
    assert_int_equal(follow(&grimoire, &combos.earliest.all[0], 0).game.lumps_held, 0);
}

TEST(a_born_again_run_can_follow_none) {
    Scenario scenario = rich_bakery();
    scenario.born_again = true;
    find(&scenario, USUAL_EFFECTS, 2, 300);
    assert_true(combos.earliest.count > 0);
    for (int i = 0; i < combos.earliest.count; i++) {
        assert_int_equal(combos.earliest.all[i].obstacle.kind, OBSTACLE_BORN_AGAIN);
    }
}

TEST(a_bakery_with_no_tower_buys_one_first) {
    Scenario scenario = rich_bakery();
    scenario_add_buildings(&scenario, BUILDING_WIZARD_TOWER, -scenario.towers);
    scenario.tower_level = 10;
    scenario.magic = 0;
    const GrimoireState grimoire = find(&scenario, ANY_PAIR, 2, 40);
    assert_true(combos.earliest.count > 0);
    assert_int_equal(follow(&grimoire, &combos.earliest.all[0], 2).game.towers, 1);
}

static int combos_in(Season season) {
    int count = 0;
    for (const Combo *combo = combos.earliest.all;
         combo < combos.earliest.all + combos.earliest.count; combo++) {
        count +=
            combo->casts[0].season == season || combo->casts[combo->count - 1].season == season;
    }
    return count;
}

TEST(seasons_are_switched_only_with_the_switcher) {
    Scenario scenario = rich_bakery();
    find(&scenario, USUAL_EFFECTS, 2, 2000);
    assert_true(combos_in(SEASON_EASTER) > 0);
    scenario.upgrades &= ~bit_of(UPGRADE_SEASON_SWITCHER);
    find(&scenario, USUAL_EFFECTS, 2, 2000);
    assert_true(combos.earliest.count > 0 && combos_in(SEASON_EASTER) == 0);
}

TEST(a_holiday_is_left_by_buying_christmas) {
    Scenario scenario = rich_bakery();
    scenario.season = scenario.holiday = SEASON_VALENTINES;
    find(&scenario, USUAL_EFFECTS, 2, 2000);
    assert_true(combos_in(SEASON_CHRISTMAS) > 0 && combos_in(SEASON_NONE) == 0);
}

TEST(a_game_that_was_started_before_a_holiday_does_not_have_it) {
    const int64_t valentines = INT64_C(1802347200000);
    Scenario scenario = rich_bakery();
    scenario.origin.saved_at = valentines;
    bring_to_present(&scenario, (LocalTime){.ms = valentines + MS_PER_MINUTE}, NO_SETTINGS);
    assert_int_equal(scenario.season, SEASON_NONE);
    bring_to_present(&scenario, (LocalTime){.ms = valentines + MS_PER_HOUR}, NO_SETTINGS);
    assert_int_equal(scenario.season, SEASON_VALENTINES);
}

TEST(a_season_that_runs_out_on_the_way_is_not_counted_on) {
    Scenario scenario = rich_bakery();
    scenario.season = SEASON_EASTER;
    scenario.season_ends = TEST_NOW + 50 * MS_PER_MINUTE;
    scenario.upgrades &= ~bit_of(UPGRADE_SEASON_SWITCHER);
    const GrimoireState grimoire = find(&scenario, FOUR_EFFECTS, 2, 24);
    assert_true(combos_in(SEASON_EASTER) > 0 && combos_in(SEASON_NONE) > 0);
    for (int i = 0; i < combos.earliest.count; i++) {
        follow(&grimoire, &combos.earliest.all[i], i % 3);
    }
}

TEST(magic_inept_runs_out) {
    Scenario scenario = rich_bakery();
    find(&scenario, ANY_PAIR, 2, 100);
    scenario.spells_cast = combos.earliest.all[0].first;
    find(&scenario, ANY_PAIR, 2, 100);
    const int without = combos.payable;
    buff_renew(&scenario, BUFF_MAGIC_INEPT, 600);
    const GrimoireState grimoire = find(&scenario, ANY_PAIR, 2, 100);
    assert_int_equal(combos.payable, without);
    assert_true(combos.earliest.all[0].approach.seconds < 600);
    follow(&grimoire, &combos.earliest.all[0], 0);
    assert_prints("fate forecast --buffs magic-inept --buff-times magic-inept:300",
                  "Magic inept ends in 5 min; after that, ");
}

TEST(towers_that_the_bank_cannot_buy_back_sort_last) {
    Scenario scenario = rich_bakery();
    scenario.bank = 1e6;
    scenario.upgrades &= ~bit_of(UPGRADE_SEASON_SWITCHER);
    find(&scenario, FOUR_EFFECTS, 4, 500);
    assert_int_equal(combos.earliest.all[0].obstacle.kind, OBSTACLE_TOO_DEAR);
    assert_true(combos.earliest.all[0].price > scenario.bank);

    scenario.upgrades |= bit_of(UPGRADE_SEASON_SWITCHER);
    find(&scenario, USUAL_EFFECTS, 2, 2000);
    int order[COMBOS_KEPT];
    combos_followable_first(&combos.earliest, order);
    assert_int_equal(combos.earliest.all[order[0]].obstacle.kind, OBSTACLE_NONE);
    assert_int_equal(combos.earliest.all[order[combos.earliest.count - 1]].obstacle.kind,
                     OBSTACLE_TOO_DEAR);
}

TEST(a_season_costs_more_with_the_golden_switch_and_dragons_fortune) {
    Scenario scenario = bakery_with("auras=dragons-fortune");
    const double plain = season_price(&scenario);
    scenario.upgrades |= bit_of(UPGRADE_GOLDEN_SWITCH);
    scenario.on_screen = 2;
    assert_near(season_price(&scenario) / plain, 1.9 * 2.23 * 2.23, 1e-9);
}

TEST(the_same_buff_twice_is_no_combo) {
    const Scenario scenario = rich_bakery();
    find(&scenario, bit_of(EFFECT_FRENZY), 2, 500);
    assert_int_equal(combos.payable + combos.unpayable, 0);
}

TEST(the_command_gives_a_rows_moves_and_says_why_not) {
    cJSON *json = json_of_command("fate combos --bank 1e90 --row 2");
    assert_true(cJSON_IsTrue(json_member(json, "followable")));
    assert_true(cJSON_GetArraySize(json_member(json, "moves")) >
                2 * number_at(json, "earliest/1/approach/hagglers"));
    cJSON_Delete(json);
    assert_prints("fate combos --bank 5 --json", "and the bank has ");
    assert_refuses("fate combos --count 1 --row 2", 1, "There is no row 2");
    assert_prints("fate odds --buildings 18 --building-counts 9,9 --grandmas 9 --towers 0",
                  "turns into a Frenzy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_followable_combo_gives_what_it_promises),
        cmocka_unit_test(the_way_there_takes_its_stated_time_and_does_no_harm),
        cmocka_unit_test(a_cheap_gamble_that_can_do_harm_is_not_taken),
        cmocka_unit_test(a_storm_drop_is_clicked_before_the_next_cast),
        cmocka_unit_test(a_refill_needs_a_lump_and_waits_for_its_turn),
        cmocka_unit_test(a_born_again_run_can_follow_none),
        cmocka_unit_test(a_bakery_with_no_tower_buys_one_first),
        cmocka_unit_test(seasons_are_switched_only_with_the_switcher),
        cmocka_unit_test(a_holiday_is_left_by_buying_christmas),
        cmocka_unit_test(a_game_that_was_started_before_a_holiday_does_not_have_it),
        cmocka_unit_test(a_season_that_runs_out_on_the_way_is_not_counted_on),
        cmocka_unit_test(magic_inept_runs_out),
        cmocka_unit_test(towers_that_the_bank_cannot_buy_back_sort_last),
        cmocka_unit_test(a_season_costs_more_with_the_golden_switch_and_dragons_fortune),
        cmocka_unit_test(the_same_buff_twice_is_no_combo),
        cmocka_unit_test(the_command_gives_a_rows_moves_and_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
