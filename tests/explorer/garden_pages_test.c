// The Garden's pages: keys in, frames out.
#include "tests/support/driver.h"

TEST(the_plot_follows_the_soil_and_undoes) {
    Driver *driver = driver_open("garden", "");
    const Role hot = driver_find(driver, "0.30%").role;
    assert_keys_give(driver, "s", "Juicy queenbeet 15% → 5.4%");
    assert_true(driver_find(driver, "0.10%").role < hot);
    assert_int_equal(driver_find(driver, "Juicy queenbeet 15% →").role, ROLE_BAD);
    assert_keys_give(driver, "u", "5.4% → 15%");
    assert_int_equal(driver_find(driver, "Juicy queenbeet 5.4% →").role, ROLE_GOOD);
    assert_keys_give(driver, "U", "s Dirt");
    driver_free(driver);
}

TEST(a_plot_is_painted_and_explained) {
    Driver *driver = driver_open("garden", "plot=empty soil=dirt");
    assert_keys_give(driver, "illih", "Baker's wheat 19.49%");
    assert_page_has(driver, "Bw!");
    assert_keys_give(driver, "e", "20% chance to add Baker's wheat");
    assert_keys_give(driver, "1h@3<Enter>", "age 3: ripe in about 20 min");
    assert_keys_give(driver, "<Enter>tidy<Enter>l", "sheltered");
    assert_keys_give(driver, "X", "The plot is empty");
    driver_free(driver);
}

TEST(the_best_layout_is_proved_and_applied) {
    Driver *driver = driver_open("garden", "soil=dirt");
    assert_keys_give(driver, "tbakeb<Enter>vv", "Proved best for Bakeberry");
    assert_page_lacks(driver, "Bw!"); // an ideal parent is not dying
    assert_keys_give(driver, "<Enter>", "Bakeberry, each tick");
    assert_keys_give(driver, "u", "Qb Queenbeet");
    driver_free(driver);
}

TEST(time_plays_forward_and_a_moment_can_be_kept) {
    Driver *driver = driver_open("garden", "");
    const int age = app_scenario(driver->app)->plot.at[0][0].age;
    assert_keys_give(driver, "]]]", "One run, after 15 min");
    assert_int_equal(app_scenario(driver->app)->plot.at[0][0].age, age);
    assert_keys_give(driver, " ", "Tick 4 of");
    driver_keys(driver, " A");
    assert_true(app_scenario(driver->app)->plot.at[0][0].age > age);
    assert_page_lacks(driver, "One run");
    assert_keys_give(driver, "]", "One run");
    assert_keys_give(driver, "z", "Juicy queenbeet has a 12% chance");
    driver_free(driver);
}

TEST(a_visit_is_drawn_and_applied_and_its_times_outlast_the_save) {
    Driver *driver = driver_open("garden/visit", "plot=empty seeds=none");
    assert_page_has(driver, "Bw+");
    assert_keys_give(driver, "I", "now closed between visits");
    assert_keys_give(driver, "Ic", "08:00,13:00,18:00,23:00");
    assert_keys_give(driver, "21:15<Enter>", "21:15.");
    assert_keys_give(driver, "<Enter>", "Leave the garden as it is");
    driver_paste(driver, "saves/2.058-late.txt");
    assert_keys_give(driver, "1", "[Visit]");
    assert_page_has(driver, "21:15.");
    driver_free(driver);
}

TEST(a_seed_is_found_marked_and_made_the_target) {
    Driver *driver = driver_open("garden/seeds", "");
    driver_keys(driver, "/golden<Enter> ");
    assert_contains(driver_frame(driver), "15 of 34 seeds known");
    driver_keys(driver, "<Enter>");
    assert_page_has(driver, "for Golden clover");
    driver_free(driver);
}

TEST(from_scratch_is_not_carried_over_to_the_next_save) {
    Driver *driver = driver_open("garden/seeds", "");
    driver_keys(driver, "F");
    assert_contains(driver_frame(driver), "1 of 34 seeds known after a sacrifice");
    driver_paste(driver, "saves/2.058-late.txt");
    driver_keys(driver, "1");
    assert_contains(driver_frame(driver), "seeds known, and");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plot_follows_the_soil_and_undoes),
        cmocka_unit_test(a_plot_is_painted_and_explained),
        cmocka_unit_test(the_best_layout_is_proved_and_applied),
        cmocka_unit_test(time_plays_forward_and_a_moment_can_be_kept),
        cmocka_unit_test(a_visit_is_drawn_and_applied_and_its_times_outlast_the_save),
        cmocka_unit_test(a_seed_is_found_marked_and_made_the_target),
        cmocka_unit_test(from_scratch_is_not_carried_over_to_the_next_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
