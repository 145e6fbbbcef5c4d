// The pages of sugar lumps: keys in, frames out.
#include "model/lumps/growing_lump.h"
#include "tests/support/driver.h"

TEST(the_map_reads_out_its_cell_and_the_player_can_stand_there) {
    Driver *driver = driver_open("lumps", "");
    assert_page_has(driver, "Next lump with 542 grandmas: caramelized");
    assert_keys_give(driver, "kkkllllllllllllllll", "Next lump with 438 grandmas: golden");
    assert_keys_give(driver, "e", "the seed gives Golden");
    assert_keys_give(driver, "e.", "your lump caramelized → golden");
    const Scenario *scenario = app_scenario(driver->app);
    assert_int_equal(scenario->grandmas, 438);
    assert_int_equal(growing_lump_of(scenario, TEST_NOW, false).next, LUMP_GOLDEN);
    assert_page_has(driver, "change nothing");
    driver_free(driver);
}

TEST(an_aura_reshuffles_the_map_and_leaves_a_ghost_of_the_golden_cell) {
    Driver *driver = driver_open("lumps/plan", "");
    const TextPlace golden = driver_find(driver, "Gbm");
    driver_click(driver, golden.x, golden.y);
    assert_page_has(driver, "with 438 grandmas: golden");
    assert_keys_give(driver, "kacurve<Enter>", "golden at 438 →");
    assert_int_equal(driver->canvas->cells[golden.y * driver->width + golden.x].character, 'g');
    driver_free(driver);
}

TEST(plans_are_stepped_through_listed_summarised_and_tried) {
    Driver *driver = driver_open("lumps/plan", "");
    assert_keys_give(driver, "<Enter>", "Checklist: Golden");
    assert_keys_give(driver, "q]", "Plan 2 of 69");
    assert_page_has(driver, "A shows it on the map");
    assert_keys_give(driver, "A", "Next lump with 483 grandmas: golden");
    assert_page_lacks(driver, "A shows it on the map");
    assert_keys_give(driver, "u ", "69 plans, best first");
    assert_keys_give(driver, "~", "  or");
    assert_keys_give(driver, "~e", "This plan's");
    assert_keys_give(driver, "qE", "From ripe to falling");
    assert_keys_give(driver, "q!", "This one: fastest, same phase");
    assert_keys_give(driver, " >", "A golden lump can start growing");
    assert_string_equal(app_place(driver->app).text, "lumps/streak");
    driver_free(driver);
}

TEST(a_streak_shows_each_lumps_steps_and_the_odds_follow_the_phase) {
    Driver *driver = driver_open("lumps/streak", "");
    assert_page_has(driver, "3 are golden");
    assert_page_has(driver, "Sell 86 grandmas (to 456). Swap Radiant Appetite");
    assert_keys_give(driver, "j", "▸ 2 Golden");
    assert_keys_give(driver, "<Enter>", "Checklist: Golden");
    assert_keys_give(driver, "qv", "a harvest gives 1.09 lumps");
    assert_keys_give(driver, "e", "while Awoken");
    assert_keys_give(driver, "qP", "meaty 8.6% → 0%");
    driver_free(driver);
}

TEST(a_dear_plan_gives_its_cost_reasons_and_words) {
    Driver *driver = driver_open("lumps/plan?want=golden", "bank=1e20");
    driver->width = 140;
    assert_page_has(driver, "× bank to buy back");
    assert_page_has(driver, "Leave Rigidel in");
    assert_keys_give(driver, "?", "40 in ruby");
    driver_free(driver);
}

TEST(a_pasted_later_save_is_checked) {
    Driver *driver = driver_start();
    driver_paste(driver, "saves/2.052-before-0.txt");
    assert_keys_give(driver, "4<", "Two saves tell");
    driver_keys(driver, "q");
    driver_paste(driver, "saves/2.052-after-0.txt");
    assert_keys_give(driver, "4", "Last load:");
    assert_keys_give(driver, "<", "It was 0 ms, not 1");
    assert_keys_give(driver, "qD0<Enter>", "As planned");
    driver_free(driver);
}

TEST(steam_is_chosen_on_the_page_and_found_in_the_settings) {
    Driver *driver = driver_open("lumps", "");
    assert_keys_give(driver, "Zsteam<Enter>", "no plan uses Rigidel");
    assert_int_equal(app_scenario(driver->app)->edition, EDITION_STEAM);
    assert_keys_give(driver, ",/steam", "Where the game is played");
    driver_free(driver);
}

TEST(with_no_golden_at_hand_the_first_import_on_the_way_leads) {
    Driver *driver = driver_open("lumps/plan?want=golden", "upgrades=none");
    assert_page_has(driver, "Import 1 of");
    assert_page_has(driver, "> shows all");
    assert_page_has(driver, "Next lump at the first fall");
    assert_keys_give(driver, "l", "after 1 more fall:");
    assert_keys_give(driver, ".", "This map is of days");
    assert_keys_give(driver, "<Enter>", "(import 1 of");
    assert_keys_give(driver, "q>", "▸ 1 ");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_reads_out_its_cell_and_the_player_can_stand_there),
        cmocka_unit_test(an_aura_reshuffles_the_map_and_leaves_a_ghost_of_the_golden_cell),
        cmocka_unit_test(plans_are_stepped_through_listed_summarised_and_tried),
        cmocka_unit_test(a_streak_shows_each_lumps_steps_and_the_odds_follow_the_phase),
        cmocka_unit_test(a_dear_plan_gives_its_cost_reasons_and_words),
        cmocka_unit_test(a_pasted_later_save_is_checked),
        cmocka_unit_test(steam_is_chosen_on_the_page_and_found_in_the_settings),
        cmocka_unit_test(with_no_golden_at_hand_the_first_import_on_the_way_leads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
