// The Cookies pane, through a terminal.
#include "tests/screens/screen_checks.h"

// These are the key sequences that docs/explain.md gives for the wiki's tables.
TEST(chances_follow_phase_and_rules) {
    Screen *screen = explorer("--rules classic --phase appeased");
    assert_keys_show(screen, "2", "47.12%");
    assert_keys_show(screen, "P", "27.83%");
    assert_keys_show(screen, "v", "After Lucky, the next is Lucky: 5.70%");
    assert_shows(screen, "[5.7%");
    assert_shows(screen, "5.7% again");
    assert_keys_show(screen, " ", "Lucky and then Lucky: 1.59% of all pairs");
    assert_keys_show(screen, "v", "Displeased");
    assert_shows(screen, "47.12%");
    assert_keys_show(screen, "vR", "116.1");
    quit(screen);
}

TEST(a_key_chooses_gods_and_a_third_aura_asks_which_to_drop) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "2g<Enter>skru<Enter>", "Every cookie is wrath (Skruuia)");
    assert_keys_show(screen, "aepoch<Enter>", "Drop which for Epoch Manipulator?");
    assert_keys_show(screen, "curve<Enter>", "Epoch Manipulator + Radiant Appetite");
    assert_keys_show(screen, "eVV  ", "3 rolls after");
    quit(screen);
}

TEST(every_page_tells_of_the_golden_switch) {
    static const char *const tabs[] = {"[Odds]", "[Chain]", "[Phases]",  "[Wait]", "[Worth]",
                                       "[Bank]", "[Links]", "[Overlap]", "[Best]", "[Orbs]"};
    Screen *screen = explorer("--upgrades golden-switch");
    for (int page = 0; page < COUNT_OF(tabs); page++) {
        assert_keys_show(screen, page ? "v" : "2", tabs[page]);
        assert_shows(screen, "The golden switch is on");
    }
    quit(screen);
}

TEST(worth_follows_production_and_is_explained) {
    Screen *screen = explorer("--bank 3e9 --phase appeased --plot empty");
    assert_keys_show(screen, "2vvvv", "154 s");
    assert_keys_show(screen, "e", "Get lucky");
    assert_keys_show(screen, "<Esc>", "[Worth]");
    assert_keys_show(screen, "v$1e6<Enter>", "Bank 6 billion cookies for a full Lucky");
    assert_keys_show(screen, "je", "The bank for a full Lucky under Frenzy");
    assert_keys_show(screen, "<Esc>", "[Bank]");
    assert_keys_show(screen, "v ", "Under Frenzy a cookie chain");
    quit(screen);
}

TEST(a_goal_that_never_comes_leads_to_the_aura_that_brings_it) {
    Screen *screen =
        explorer("--dragon-level 8 --auras none --farm-level 0 --temple-level 0 --phase appeased");
    assert_keys_show(screen, "2VVV", "All together");
    assert_keys_show(screen, "tspecial<Enter>tharvest<Enter>", "never. Dragon Harvest needs");
    assert_keys_show(screen, "v", "Change to Reaper of Fields");
    assert_keys_show(screen, "<Enter>", "Keep your set-up");
    assert_keys_show(screen, "V", "Median wait");
    assert_keys_show(screen, "e", "Share of those that complete the set");
    assert_keys_show(screen, "<Esc>", "[Overlap]");
    assert_keys_show(screen, "vtincome<Enter>+", "Income at 6 clicks a second");
    quit(screen);
}

TEST(the_golden_switch_names_its_key) {
    Screen *screen = explorer("--upgrades golden-switch --open cookies/best");
    assert_shows(screen, "press G and untick Golden switch");
    quit(screen);
}

TEST(best_tells_long_rows_apart_and_announces_the_soil) {
    Screen *screen = explorer("--open 'cookies/best?goal=overlap'");
    assert_shows(screen, "Comes every");
    assert_shows(screen, "Vomitrax in diamond");
    assert_shows(screen, "top row + ");
    assert_keys_show(screen, "<Enter>", "with the soil changed to Clay");
    quit(screen);
}

TEST(effects_that_tie_are_all_named) {
    Screen *screen = explorer("--phase angered --open cookies/odds");
    assert_shows(screen, "most likely Lucky or Clot or Ruin");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_that_tie_are_all_named),
        cmocka_unit_test(the_golden_switch_names_its_key),
        cmocka_unit_test(best_tells_long_rows_apart_and_announces_the_soil),
        cmocka_unit_test(chances_follow_phase_and_rules),
        cmocka_unit_test(a_key_chooses_gods_and_a_third_aura_asks_which_to_drop),
        cmocka_unit_test(every_page_tells_of_the_golden_switch),
        cmocka_unit_test(worth_follows_production_and_is_explained),
        cmocka_unit_test(a_goal_that_never_comes_leads_to_the_aura_that_brings_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
