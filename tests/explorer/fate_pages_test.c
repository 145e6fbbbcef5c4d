// The pages of Force the Hand of Fate: keys in, frames out.
#include "tests/support/command.h"
#include "tests/support/driver.h"

TEST(the_forecast_follows_the_season_and_finds_an_effect) {
    Driver *driver = driver_open("fate", "");
    assert_page_has(driver, "in 1   Click frenzy    Storm drop");
    assert_keys_give(driver, "nn", "in 1   Storm drop      Click frenzy");
    assert_keys_give(driver, "uu ", "backfires if 6 or more cookies");
    assert_keys_give(driver, "/sugar<Enter>", "Sugar lump at cast 1482");
    assert_keys_give(driver, "e", "crumb/1482");
    assert_keys_give(driver, "evv+", "Backfire: 30.00%");
    assert_int_equal(driver_find(driver, "backfire 15% → 30%").role, ROLE_BAD);
    driver_free(driver);
}

TEST(a_combo_is_ticked_off_and_stays_put) {
    Driver *driver = driver_open("fate/combo", "");
    assert_keys_give(driver, ">", "Proved best in 10 casts");
    assert_keys_give(driver, "<Esc>    ", "4 of 8 made");
    assert_page_has(driver, "Elder + Click frenzy");
    assert_keys_give(driver, "l", "This combo is being played");
    assert_keys_give(driver, "V", "on screen: 1 · magic 27 of 28");
    assert_keys_give(driver, "vz", "0 of 8 made");
    assert_keys_give(driver, "Q", "What it takes, for an expert");
    driver_free(driver);
}

TEST(the_arrows_choose_a_later_combo_whose_long_way_is_folded) {
    Driver *driver = driver_open("fate/combo", "");
    assert_keys_give(driver, "ll", "Building + Elder + Click frenzy");
    assert_page_has(driver, "more on the way");
    assert_page_has(driver, "Now get Frenzy");
    assert_keys_give(driver, "jj<Enter>", "This is all of the way");
    assert_page_lacks(driver, "more on the way");
    assert_keys_give(driver, "z", "more on the way");
    assert_keys_give(driver, "h", "2 specials");
    assert_keys_give(driver, "z", "In 1 cast (6 min) you can cast");
    driver_free(driver);
}

TEST(a_played_combo_ends_in_buying_back_and_can_be_brought_back) {
    Driver *driver = driver_open("fate/combo", "");
    assert_keys_give(driver, "       ", "7 of 8 made");
    assert_page_has(driver, "Afterwards rebuy");
    assert_keys_give(driver, " ", "The towers count as bought back");
    assert_keys_give(driver, " ", "this is the next");
    assert_keys_give(driver, "z", "a combo of × 517,000");
    assert_page_has(driver, "0 of 8 made");
    driver_free(driver);
}

TEST(a_long_combo_of_the_players_own_effects_scrolls) {
    Driver *driver = driver_open("fate/combos", "bank=1e90 towers=900");
    assert_page_has(driver, "combos in 2,000 casts");
    assert_keys_give(driver, "L", "How many effects");
    driver_keys(driver, "3<Enter>");
    assert_keys_give(driver, "llll", "Click cookie 3");
    assert_keys_give(driver, "<Enter>", "[Forecast]");
    driver_free(driver);
}

TEST(with_no_combo_the_page_points_to_its_options) {
    Driver *driver = driver_open("fate/combos", "towers=30 lumps-held=0");
    assert_page_has(driver, "Click frenzy is not among");
    assert_keys_give(driver, "c", "The effects that a combo is made of");
    driver_free(driver);
}

TEST(without_a_grimoire_the_odds_remain) {
    Driver *driver = driver_start();
    driver_paste(driver, "saves/2.058-early.txt");
    assert_keys_give(driver, "3", "The Odds page needs none");
    assert_keys_give(driver, "V", "In all");
    driver_free(driver);
}

TEST(a_script_tells_its_whole_price_and_its_timing) {
    assert_prints("fate route", "271.5 decillion (<0.01% of the bank), with buying back.");
    assert_prints("fate route", "Timed from here: up to 2 s a move, and a sale is one move");
    assert_prints("fate route", "Leave it for now: it stays about");
    assert_prints("fate route --upgrades golden-switch", "To get that, first turn the golden");
}

TEST(the_headline_warns_of_a_combo_that_loses_cookies_or_lacks_its_buffs) {
    static const char *const cases[][2] = {
        {"", "for a stronger one"},
        {"production=1", "it costs more cookies than it pays"},
        {"upgrades=golden-switch", "But golden cookies do not now bring"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open("fate/combo?clicks=0", cases[i][0]);
        driver->width = 160;
        assert_page_has(driver, cases[i][1]);
        driver_free(driver);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_follows_the_season_and_finds_an_effect),
        cmocka_unit_test(a_combo_is_ticked_off_and_stays_put),
        cmocka_unit_test(the_arrows_choose_a_later_combo_whose_long_way_is_folded),
        cmocka_unit_test(a_played_combo_ends_in_buying_back_and_can_be_brought_back),
        cmocka_unit_test(a_long_combo_of_the_players_own_effects_scrolls),
        cmocka_unit_test(with_no_combo_the_page_points_to_its_options),
        cmocka_unit_test(without_a_grimoire_the_odds_remain),
        cmocka_unit_test(a_script_tells_its_whole_price_and_its_timing),
        cmocka_unit_test(the_headline_warns_of_a_combo_that_loses_cookies_or_lacks_its_buffs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
