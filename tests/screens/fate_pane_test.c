// The Fate pane, through a real terminal.
#include "tests/screens/screen_checks.h"

TEST(fate_forecasts_finds_and_scripts) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "3", "1338    Click frenzy   Storm drop");
    assert_keys_show(screen, "nn", "1338    Storm drop     Click frenzy");
    assert_keys_show(screen, "uu ", "Wins with up to 5 on screen");
    assert_keys_show(screen, "/sugar<Enter>", "Sugar lump at cast 1482");
    assert_keys_show(screen, "e", "crumb/1482");
    assert_keys_show(screen, "ev", "Click cookie 2");
    assert_keys_show(screen, "v+", "Backfire: 30.00%");
    quit(screen);
}

TEST(without_a_grimoire_the_odds_remain) {
    Screen *screen = explorer("saves/2.058-early.txt");
    assert_keys_show(screen, "3", "no grimoire");
    assert_shows(screen, "In all");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fate_forecasts_finds_and_scripts),
        cmocka_unit_test(without_a_grimoire_the_odds_remain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
