// The Fate pane, through a real terminal.
#include "tests/screens/screen_checks.h"

TEST(fate_forecasts_finds_and_scripts) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "3", "1338  F     Click frenzy   Storm drop");
    assert_keys_show(screen, "nn", "  Storm drop     Click frenzy");
    assert_keys_show(screen, "uu ", "Wins with up to 5 on screen");
    assert_keys_show(screen, "/sugar<Enter>", "Sugar lump at cast 1482");
    assert_keys_show(screen, "e", "crumb/1482");
    assert_keys_show(screen, "evvv", "40 combos");
    assert_shows(screen, "Click cookie 2");
    assert_keys_show(screen, "v+", "Backfire: 30.00%");
    quit(screen);
}

TEST(a_route_is_ticked_off_and_stays_put) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "3v", "Proved best in 10 casts");
    assert_shows(screen, "Cast it on top of Frenzy: half the time");
    assert_keys_show(screen, "    ", "4 of 7 moves made");
    assert_shows(screen, "Elder + Click frenzy");
    assert_keys_show(screen, "V", "1 on screen · magic 27 of 28");
    assert_keys_show(screen, "vz", "0 of 7 moves made");
    assert_keys_show(screen, "Q", "for an expert hand");
    quit(screen);
}

TEST(a_later_burst_opens_as_a_script) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "3vv", "× 1.2 billion");
    assert_keys_show(screen, "jj<Enter>", "10 casts from 1385");
    assert_shows(screen, "Building + Elder + Click frenzy");
    assert_keys_show(screen, "z", "the next 10 casts");
    quit(screen);
}

TEST(a_long_combo_scrolls) {
    Screen *screen = explorer("--bank 1e90 --towers 900");
    assert_keys_show(screen, "3vvv", "combos in 2,000 casts");
    assert_keys_show(screen, "L", "How many effects");
    assert_keys_show(screen, "3<Enter>", "scroll it");
    assert_keys_show(screen, "lll", "Click cookie 3");
    quit(screen);
}

TEST(without_a_grimoire_the_odds_remain) {
    Screen *screen = explorer("saves/2.058-early.txt --open fate");
    assert_shows(screen, "no grimoire");
    assert_shows(screen, "In all");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fate_forecasts_finds_and_scripts),
        cmocka_unit_test(a_route_is_ticked_off_and_stays_put),
        cmocka_unit_test(a_later_burst_opens_as_a_script),
        cmocka_unit_test(a_long_combo_scrolls),
        cmocka_unit_test(without_a_grimoire_the_odds_remain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
