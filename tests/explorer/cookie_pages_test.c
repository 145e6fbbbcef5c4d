// The pages of golden and wrath cookies: keys in, frames out.
#include <string.h>

#include "tests/support/driver.h"

// These are the keys that the manual gives for the wiki's tables.
TEST(the_chain_follows_phase_and_rules) {
    Driver *driver = driver_open("cookies", "rules=classic phase=appeased");
    assert_page_has(driver, "47.12% in the long run");
    assert_keys_give(driver, "P", "Every cookie is wrath");
    assert_keys_give(driver, "j<Enter>", "After Lucky");
    assert_page_has(driver, "Lucky: 5.70% next, 27.83% in the long run");
    assert_keys_give(driver, "<Enter>", "Last: none");
    assert_keys_give(driver, "]", "After Lucky, the next is Lucky: 5.70%");
    driver_free(driver);
}

TEST(more_ruin_is_worse_and_less_is_better) {
    Driver *driver = driver_open("cookies/chain", "");
    driver_keys(driver, "p");
    assert_int_equal(driver_find(driver, "Ruin 8.4% → 17%").role, ROLE_BAD);
    assert_int_equal(driver_find(driver, "Lucky 58% → 42%").role, ROLE_BAD);
    driver_keys(driver, "P");
    assert_int_equal(driver_find(driver, "Ruin 17% → 8.4%").role, ROLE_GOOD);
    driver_free(driver);
}

TEST(a_toggle_that_moves_nothing_says_why) {
    Driver *driver = driver_open("cookies/chain", "");
    assert_keys_give(driver, "g<Enter>skru<Enter>", "Every cookie is wrath (Skruuia)");
    assert_keys_give(driver, "p", "Displeased: no change, as Skruuia makes every cookie wrath");
    assert_keys_give(driver, "aepoch<Enter>", "Drop which for Epoch Manipulator?");
    assert_keys_give(driver, "curve<Enter>", "a Epoch + Radiant");
    assert_keys_give(driver, "eVV  ", "3 rolls after");
    driver_free(driver);
}

// A clock that stands still gives a beat for each frame.
TEST(the_token_hops_and_a_wrath_cookie_never_takes_it_to_frenzy) {
    enum { COOKIES = 40, HOPS_A_COOKIE = 3 };
    Driver *driver = driver_open("cookies/chain", "phase=angered");
    driver_keys(driver, " ");
    for (int hop = 0; hop < COOKIES * HOPS_A_COOKIE; hop++) {
        assert_contains(driver_frame(driver), "●");
    }
    driver_keys(driver, " ");
    assert_page_has(driver, "Frenzy: 0% next, 0% in the long run, 0 of 40 so far");
    assert_page_lacks(driver, "Last: Frenzy");
    assert_true(app_wait_ms(driver->app) < 0);
    driver_keys(driver, "z");
    assert_page_lacks(driver, "so far");
    driver_free(driver);
}

TEST(the_golden_switch_is_told_of_with_its_key) {
    Driver *driver = driver_open("cookies", "upgrades=golden-switch");
    for (int page = 0; page < 3; page++) {
        assert_page_has(driver, "The golden switch is on");
        assert_true(strstr(driver->text, "G switches") || strstr(driver->text, "Press G"));
        driver_keys(driver, "v");
    }
    driver_free(driver);
}

TEST(worth_follows_production_and_is_explained) {
    Driver *driver = driver_open("cookies/worth", "bank=3e9 phase=appeased plot=empty");
    assert_keys_give(driver, "jjjjjjjj", "Frenzy: production × 7 for 2 min 34 s.");
    assert_page_has(driver, "A Frenzy is worth 15 min of production");
    assert_keys_give(driver, "e", "Get lucky");
    assert_keys_give(driver, "<Esc>$1e6<Enter>", "42 billion cookies, and Lucky pays in full");
    assert_page_has(driver, "50%");
    assert_keys_give(driver, "l<Home>je", "The bank for a full Lucky under Frenzy");
    assert_keys_give(driver, "<Esc><Enter><End>", "Unbroken");
    driver_free(driver);
}

TEST(a_goal_that_never_comes_leads_to_the_aura_that_brings_it) {
    Driver *driver = driver_open(
        "cookies/timing", "dragon-level=8 auras=none farm-level=0 temple-level=0 phase=appeased");
    assert_keys_give(driver, "tspecial<Enter>tharvest<Enter>", "Dragon Harvest needs");
    assert_keys_give(driver, "vv", "Change to Reaper of Fields");
    assert_keys_give(driver, "<Enter>", "Keep your set-up");
    assert_keys_give(driver, "VV", "after a usual wait of");
    assert_keys_give(driver, "le", "Median wait: Frenzy and Dragon Harvest");
    assert_keys_give(driver, "<Esc>vvtincome<Enter>+", "Income at 6 clicks a second");
    driver_free(driver);
}

TEST(best_shows_its_steps_and_announces_the_soil) {
    Driver *driver = driver_open("cookies/best?change=auras", "");
    assert_keys_give(driver, " ", "1. Swap Dragon's Curve for Breath of Milk");
    driver_free(driver);
    driver = driver_open("cookies/best?goal=overlap&change=garden", "");
    assert_keys_give(driver, "<Enter>", "with the soil changed to Clay");
    driver_free(driver);
}

TEST(effects_that_tie_are_all_named) {
    Driver *driver = driver_open("cookies/chain", "phase=angered");
    assert_page_has(driver, "most likely Lucky,");
    assert_page_has(driver, "Clot or Ruin, at 25% each");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chain_follows_phase_and_rules),
        cmocka_unit_test(more_ruin_is_worse_and_less_is_better),
        cmocka_unit_test(a_toggle_that_moves_nothing_says_why),
        cmocka_unit_test(the_token_hops_and_a_wrath_cookie_never_takes_it_to_frenzy),
        cmocka_unit_test(the_golden_switch_is_told_of_with_its_key),
        cmocka_unit_test(worth_follows_production_and_is_explained),
        cmocka_unit_test(a_goal_that_never_comes_leads_to_the_aura_that_brings_it),
        cmocka_unit_test(best_shows_its_steps_and_announces_the_soil),
        cmocka_unit_test(effects_that_tie_are_all_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
