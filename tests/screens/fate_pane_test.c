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
    assert_shows(screen, "That multiplies clicks, on top of Frenzy. Half the time");
    assert_keys_show(screen, "    ", "4 of 8 moves made");
    assert_shows(screen, "Elder + Click frenzy");
    assert_keys_show(screen, "V", "1 on screen · magic 27 of 28");
    assert_keys_show(screen, "vz", "0 of 8 moves made");
    assert_keys_show(screen, "Q", "for an expert hand");
    quit(screen);
}

TEST(a_later_burst_opens_as_a_script) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "3vv", "× 1.2 billion");
    assert_keys_show(screen, "jj<Enter>", "The burst chosen on Ahead");
    assert_shows(screen, "Building + Elder + Click frenzy");
    assert_keys_show(screen, "z", "the next 10 casts");
    quit(screen);
}

TEST(a_long_combo_scrolls) {
    Screen *screen =
        explorer_with((ScreenOptions){.arguments = "--bank 1e90 --towers 900", .height = 25});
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

TEST(ahead_opens_the_very_route_of_its_row) {
    Screen *screen = explorer("--open fate/ahead");
    assert_shows(screen, "× 1.2 billion");
    assert_keys_show(screen, "<Enter>", "Now: Elder + Click frenzy, × 517,000, for a lump.");
    assert_keys_show(screen, "Q", "The best burst in the next 10 casts");
    quit(screen);
}

TEST(a_long_way_is_folded_and_can_be_listed) {
    Screen *screen = explorer("--open fate/ahead");
    assert_shows(screen, "× 1.2 billion");
    assert_keys_show(screen, "jj<Enter>", "more on the way");
    assert_shows(screen, "Now get Frenzy");
    assert_keys_show(screen, "jj<Enter>", "This is all of the way");
    assert_clears(screen, "more on the way");
    assert_keys_show(screen, "z", "more on the way");
    assert_keys_show(screen, "        ", "casts on the way");
    quit(screen);
}

TEST(a_played_route_ends_in_buying_back_and_can_be_brought_back) {
    Screen *screen = explorer("--open fate/route");
    assert_shows(screen, "0 of 8 moves made");
    assert_keys_show(screen, "       ", "7 of 8 moves made");
    assert_shows(screen, "Afterwards rebuy");
    assert_keys_show(screen, " ", "The towers count as bought back");
    assert_keys_show(screen, " ", "this is the next");
    assert_clears(screen, "× 517,000");
    assert_keys_show(screen, "z", "× 517,000");
    assert_shows(screen, "0 of 8 moves made");
    quit(screen);
}

TEST(with_no_combo_the_page_points_to_the_route_and_its_own_options) {
    Screen *screen = explorer("--towers 30 --lumps-held 0 --open fate/combos");
    assert_shows(screen, "Click frenzy is not among");
    assert_shows(screen, "The Route page also casts");
    assert_keys_show(screen, "c", "The effects that a combo is made of");
    screen_keys(screen, ",");
    quit(screen);
}

TEST(a_script_tells_its_whole_price_and_its_timing) {
    assert_prints("fate route", "271.5 decillion (<0.01% of the bank), with buying back.");
    assert_prints("fate route", "Timed from here: up to 2 s a move, even a whole sale");
    assert_prints("fate route", "Leave it for now: it stays about");
    assert_prints("fate route --upgrades golden-switch", "To get that, first turn the golden");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ahead_opens_the_very_route_of_its_row),
        cmocka_unit_test(a_long_way_is_folded_and_can_be_listed),
        cmocka_unit_test(a_played_route_ends_in_buying_back_and_can_be_brought_back),
        cmocka_unit_test(with_no_combo_the_page_points_to_the_route_and_its_own_options),
        cmocka_unit_test(a_script_tells_its_whole_price_and_its_timing),
        cmocka_unit_test(fate_forecasts_finds_and_scripts),
        cmocka_unit_test(a_route_is_ticked_off_and_stays_put),
        cmocka_unit_test(a_later_burst_opens_as_a_script),
        cmocka_unit_test(a_long_combo_scrolls),
        cmocka_unit_test(without_a_grimoire_the_odds_remain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
