// Each pane, through a real terminal.
#include <stdlib.h>

#include "tests/screens/screen_checks.h"

TEST(lumps_list_summarise_and_give_a_checklist) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "4", "69 plans, best first");
    assert_shows(screen,
                 "Minutes off 24 h: Stevia 60, Grandmas 54, Rigidel 40, Curve 58 → 20 h 27 min");
    assert_keys_show(screen, "<Enter>", "Checklist: Golden");
    assert_keys_show(screen, "q ", "  or");
    assert_keys_show(screen, " A", "and the next is Golden");
    assert_keys_show(screen, "ue", "This plan's");
    assert_keys_show(screen, "qE", "From ripe to falling");
    assert_keys_show(screen, "qv", "A golden lump can start growing");
    assert_keys_show(screen, "v", "This row: fastest, same phase");
    assert_keys_show(screen, "v", "3 golden");
    assert_keys_show(screen, "vv", "1.0947 lumps a harvest");
    assert_keys_show(screen, "e", "while Awoken");
    assert_keys_show(screen, "qp", "1.0887 lumps a harvest");
    quit(screen);
}

TEST(the_first_lump_screen_gives_cost_reasons_and_words) {
    Screen *screen = explorer("--bank 1e20 --open 'lumps/plans?want=golden'");
    assert_shows(screen, "× bank to buy back");
    assert_shows(screen, "Leave Rigidel in");
    assert_shows(screen, "Pick the lump once it is ripe");
    assert_keys_show(screen, "?", "40 in ruby");
    assert_keys_show(screen, "q", "plans, best first");
    quit(screen);
}

TEST(a_pasted_later_save_is_checked) {
    Screen *screen = explorer("saves/2.052-before-0.txt");
    assert_keys_show(screen, "4VV", "Two saves tell");
    char *after = read_file(TEST_DATA "/saves/2.052-after-0.txt");
    paste(screen, after);
    free(after);
    assert_shows(screen, "[0 Today]");
    assert_keys_show(screen, "4", "It was 0 ms, not 1");
    assert_keys_show(screen, "D0<Enter>", "As planned");
    quit(screen);
}

TEST(the_tour_is_offered_and_can_be_skipped_and_replayed) {
    Screen *screen = explorer_with((ScreenOptions){.tour = true});
    assert_shows(screen, "Tour 1 of");
    assert_keys_show(screen, "   ", "[2 Cookies]");
    screen_keys(screen, "<Esc>");
    assert_clears(screen, "Tour");
    assert_keys_show(screen, "!", "Tour 1 of");
    assert_keys_show(screen, "?", "whatever came");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lumps_list_summarise_and_give_a_checklist),
        cmocka_unit_test(the_first_lump_screen_gives_cost_reasons_and_words),
        cmocka_unit_test(a_pasted_later_save_is_checked),
        cmocka_unit_test(the_tour_is_offered_and_can_be_skipped_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
