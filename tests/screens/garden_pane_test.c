// The Garden, through a real terminal.
#include <stdlib.h>

#include "tests/screens/screen_checks.h"

#define BARE_ROW ".,.,.,.,.,./"
#define BEET_PLOT BARE_ROW ".,juicy-queenbeet:20,.,.,.,./" BARE_ROW BARE_ROW BARE_ROW ".,.,.,.,.,."

TEST(the_garden_follows_the_soil_and_undoes) {
    Screen *screen = explorer("--open garden");
    assert_shows(screen, "Juicy queenbeet: 15% before the parents die");
    assert_shows(screen, "Juicy queenbeet    0.299%");
    assert_keys_show(screen, "s", "0.0999%▼");
    assert_keys_show(screen, "u", "0.299%▲");
    assert_keys_show(screen, "U", "s Dirt");
    assert_keys_show(screen, "dd", "0.000999000333");
    quit(screen);
}

TEST(a_plot_is_painted_and_explained) {
    Screen *screen = explorer("--open garden --plot empty --soil dirt");
    assert_keys_show(screen, " ll h", "Baker's wheat    19.49%");
    assert_shows(screen, "│█Bw!█");
    assert_keys_show(screen, "e", "20% chance to add Baker's wheat");
    assert_keys_show(screen, "1h@3<Enter>", "It matures at age 35");
    assert_shows(screen, "░Bw ░");
    assert_keys_show(screen, "<Enter>tidy<Enter>l", "sheltered");
    assert_keys_show(screen, "X", "The plot is empty");
    quit(screen);
}

TEST(the_best_layout_is_proved_and_applied) {
    Screen *screen = explorer("--open garden --soil dirt");
    assert_keys_show(screen, "tbakeb<Enter>vv", "Proved optimal: 0.0228 sprouts");
    assert_shows(screen, "Sown from seed");
    assert_keys_show(screen, "<Enter>", "Per tick: Bakeberry");
    assert_keys_show(screen, "u", "Qb Queenbeet");
    quit(screen);
}

TEST(the_garden_grows_and_simulates) {
    Screen *screen = explorer("--open garden");
    assert_keys_show(screen, "vvv", "Queenbeet from age 80");
    assert_keys_show(screen, "v]]]", "One run: tick 3, 15 min");
    assert_shows(screen, "Standing after 100 ticks");
    assert_keys_show(screen, " ", "One run: tick 5");
    assert_keys_show(screen, "v/golden<Enter>", "Golden clover (");
    assert_keys_show(screen, " ", "15 of 34 seeds known");
    assert_keys_show(screen, "vv", "You lack 7 of the 7");
    assert_keys_show(screen, "e", "The drop from one mature Green rot");
    quit(screen);
}

TEST(a_visit_is_drawn_and_applied_and_its_times_outlast_the_save) {
    Screen *screen = explorer("--open garden --plot empty --seeds none");
    assert_keys_show(screen, "v", "░Bw+░");
    assert_keys_show(screen, "c21:15<Enter>", "21:15.");
    assert_keys_show(screen, "<Enter>", "Leave the garden as it is");
    char *save = read_file(TEST_DATA "/saves/2.058-late.txt");
    paste(screen, save);
    free(save);
    assert_shows(screen, "Opened ");
    assert_keys_show(screen, "1", "21:15.");
    quit(screen);
}

TEST(a_route_step_keeps_a_juicy_queenbeet) {
    Screen *screen = explorer("--open garden --farm-level 8 --plot " BEET_PLOT);
    assert_keys_show(screen, "VV", "20 seeds to go");
    assert_keys_show(screen, "<End><Enter>", "[Plot]");
    assert_shows(screen, "░Jq ░");
    quit(screen);
}

TEST(from_scratch_is_not_carried_over_to_the_next_save) {
    Screen *screen = explorer("--open garden");
    assert_keys_show(screen, "VVF", "Route from baker's wheat alone");
    char *save = read_file(TEST_DATA "/saves/2.058-late.txt");
    paste(screen, save);
    free(save);
    assert_keys_show(screen, "1", "Route from your seeds");
    quit(screen);
}

TEST(the_visits_in_use_are_shown_and_a_closed_game_is_called_so) {
    Screen *screen = explorer("--open garden/visit");
    assert_shows(screen, "· keep bare");
    assert_shows(screen, "White chocoroot Qb");
    assert_keys_show(screen, "I", "now closed between visits");
    assert_keys_show(screen, "c", "08:00,13:00,18:00,23:00");
    assert_keys_show(screen, "21:15<Enter>", "21:15.");
    quit(screen);
}

TEST(an_ideal_parent_is_not_dying_and_a_recipe_is_not_cut) {
    Screen *screen = explorer("--open garden");
    assert_keys_show(screen, "tgolden<Enter>", "✓ Baker's wheat + Gildmillet");
    assert_shows(screen, "Golden clover: 1 of ");
    assert_keys_show(screen, "tbakeb<Enter>vv", "█Bw █");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_garden_follows_the_soil_and_undoes),
        cmocka_unit_test(a_plot_is_painted_and_explained),
        cmocka_unit_test(the_best_layout_is_proved_and_applied),
        cmocka_unit_test(the_garden_grows_and_simulates),
        cmocka_unit_test(a_visit_is_drawn_and_applied_and_its_times_outlast_the_save),
        cmocka_unit_test(a_route_step_keeps_a_juicy_queenbeet),
        cmocka_unit_test(from_scratch_is_not_carried_over_to_the_next_save),
        cmocka_unit_test(the_visits_in_use_are_shown_and_a_closed_game_is_called_so),
        cmocka_unit_test(an_ideal_parent_is_not_dying_and_a_recipe_is_not_cut),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
