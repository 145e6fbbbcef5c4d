// Undoing a plan's changes, and telling what its moves touch.
#include "model/moves/put_back.h"
#include "model/moves/wishes.h"
#include "tests/support/saves.h"

typedef struct {
    bool is_whole;
    int moves;
    Scenario end;
} Undone;

static Undone undo(const char *settings, const Move changes[], int count) {
    const Scenario scenario = bakery_with(settings);
    const UsualSetUp usual = usual_set_up_of(&scenario);
    Playthrough game = playthrough_start(&scenario, TEST_NOW, 0);
    Script made = script_replay(&game, changes, count);
    assert_true(script_is_followable(&made));
    assert_false(set_up_is_usual(&game.scenario, &usual));
    Script back = {0};
    const bool is_whole = put_back(&back, &game, &usual);
    const Undone undone = {is_whole, back.count, game.scenario};
    assert_true(script_is_followable(&back));
    script_free(&made);
    script_free(&back);
    return undone;
}

TEST(an_aura_comes_back_with_both_buildings_that_its_changes_sacrificed) {
    const Move change = move_set_aura(1, AURA_REALITY_BENDING);
    const Undone undone = undo("", &change, 1);
    assert_true(undone.is_whole);
    assert_int_equal(undone.moves, 2);
    assert_true(scenario_has_aura(&undone.end, AURA_RADIANT_APPETITE));
    assert_int_equal(scenario_building_count(&undone.end, BUILDING_COUNT - 1), 97);
}

TEST(an_emptied_slot_is_filled_and_a_borrowed_one_emptied) {
    const Move off = move_set_aura(0, AURA_NONE);
    const Undone filled = undo("", &off, 1);
    assert_true(scenario_has_aura(&filled.end, AURA_DRAGONS_CURVE));
    const Move on = move_set_aura(1, AURA_REALITY_BENDING);
    const Undone undone = undo("auras=radiant-appetite", &on, 1);
    assert_true(undone.is_whole);
    assert_false(scenario_has_aura(&undone.end, AURA_REALITY_BENDING));
}

TEST(two_gods_that_changed_places_change_back_with_one_swap) {
    const Move change = move_slot_god(GOD_RIGIDEL, 0);
    const Undone undone = undo("", &change, 1);
    assert_true(undone.is_whole);
    assert_int_equal(undone.moves, 1);
    assert_int_equal(undone.end.pantheon[0], GOD_GODZAMOK);
}

TEST(what_the_swaps_or_the_bank_cannot_undo_is_owned_up_to) {
    const Move god = move_slot_god(GOD_RIGIDEL, 0);
    assert_false(undo("swaps=1", &god, 1).is_whole);
    const Move sale = move_set_count(BUILDING_GRANDMA, 100);
    assert_true(undo("", &sale, 1).is_whole);
    assert_false(undo("bank=0", &sale, 1).is_whole);
}

static BitSet touched_by(Move move) {
    const Scenario scenario = bakery_with("");
    Playthrough game = playthrough_start(&scenario, TEST_NOW, 0);
    Script script = script_replay(&game, &move, 1);
    const BitSet touched = script_touches(&script);
    script_free(&script);
    return touched;
}

TEST(a_sale_or_a_sacrifice_touches_buildings_and_a_purchase_does_not) {
    const BitSet buildings = bit_of(POSSESSION_BUILDINGS);
    assert_int_equal(touched_by(move_set_count(BUILDING_FARM, 521)), 0);
    assert_int_equal(touched_by(move_set_count(BUILDING_FARM, 519)), buildings);
    assert_int_equal(touched_by(move_set_aura(0, AURA_NONE)), buildings | bit_of(POSSESSION_AURAS));
    assert_int_equal(touched_by(move_set_count(BUILDING_GRANDMA, 0)),
                     buildings | bit_of(POSSESSION_WRINKLERS));
    assert_int_equal(touched_by(move_buy(BUY_PLEDGE)), bit_of(POSSESSION_WRINKLERS));
    assert_int_equal(touched_by(move_set_season(SEASON_EASTER)), bit_of(POSSESSION_SEASON));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aura_comes_back_with_both_buildings_that_its_changes_sacrificed),
        cmocka_unit_test(an_emptied_slot_is_filled_and_a_borrowed_one_emptied),
        cmocka_unit_test(two_gods_that_changed_places_change_back_with_one_swap),
        cmocka_unit_test(what_the_swaps_or_the_bank_cannot_undo_is_owned_up_to),
        cmocka_unit_test(a_sale_or_a_sacrifice_touches_buildings_and_a_purchase_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
