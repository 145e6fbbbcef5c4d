// The stories and Overview in the window of a phone, played by clicks alone.
#include <string.h>

#include "tests/support/driver.h"
#include "ui/answers/stories/story.h"

static Driver *open_upright(const char *address, int height) {
    Driver *driver = driver_open(address, "");
    driver->width = LEAST_WIDTH;
    driver->height = height;
    return driver;
}

static void tap(Driver *driver, const char *text) {
    const TextPlace place = driver_find(driver, text);
    driver_click(driver, place.x, place.y);
}

// Below the tabs, where the bakery's name may be cut.
static void assert_nothing_is_cut(Driver *driver) {
    if (strstr(strchr(driver_settled(driver), '\n'), "…")) {
        fail_msg("something is cut:\n%s", driver->text);
    }
}

// Under the tests' clock, each frame is a beat of the animation.
static void watch_step(Driver *driver) {
    assert_nothing_is_cut(driver);
    if (strstr(driver->text, "Space show me")) {
        tap(driver, "Space show me");
    }
    do {
        assert_nothing_is_cut(driver);
    } while (strstr(driver->text, "Space skip "));
}

TEST(every_step_of_every_story_is_whole) {
    static const int heights[] = {38, 41, 48};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Driver *driver = open_upright("lab/stories", heights[i]);
        int steps = 0;
        for (int story = 0; story < STORY_COUNT; story++) {
            for (int step = 0; step < STORIES[story]->scene_count; step++) {
                assert_page_has(driver, STORIES[story]->scenes[step].title);
                watch_step(driver);
                tap(driver, "Space next step");
                steps++;
            }
            assert_page_has(driver, "The end of story");
            assert_nothing_is_cut(driver);
            tap(driver, "Space go on");
        }
        assert_true(steps > 30);
        driver_free(driver);
    }
}

TEST(a_dials_arrows_take_a_tap) {
    Driver *driver = open_upright("lab/pool", 41);
    tap(driver, "→");
    assert_page_has(driver, "wheat 60%");
    tap(driver, "←");
    tap(driver, "←");
    assert_page_has(driver, "wheat 40%");
    driver_free(driver);
}

TEST(overview_is_whole_and_has_its_three_toggles) {
    Driver *driver = open_upright("today/overview", 41);
    assert_nothing_is_cut(driver);
    assert_true(driver_find(driver, "After a Frenzy").y > driver_find(driver, "Queenbeet").y);
    tap(driver, "a auras");
    assert_page_has(driver, "Reality Bending");
    tap(driver, "Esc back");
    tap(driver, "s Wood chips");
    assert_page_has(driver, "Juicy queenbeet 15% → 5.4%");
    assert_nothing_is_cut(driver);
    driver_free(driver);
}

TEST(help_wraps_to_the_window) {
    Driver *driver = open_upright("today/overview", 120);
    assert_keys_give(driver, "?", "to compare with, or unpin  ");
    assert_nothing_is_cut(driver);
    driver_free(driver);
}

TEST(a_picker_spells_out_the_chosen_row_if_its_rows_are_cut) {
    Driver *driver = open_upright("lab/pool", 41);
    assert_keys_give(driver, "/<Down><Down>", "repeat, and what is the long run?");
    assert_page_has(driver, "waiting ");
    assert_keys_give(driver, "zz", "Nothing matches.");
    assert_page_lacks(driver, "long run?");
    driver->width = 120;
    assert_keys_give(driver, "<Esc>/<Down><Down>", "▸ chain");
    assert_page_lacks(driver, "│ Why do effects rarely repeat");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_of_every_story_is_whole),
        cmocka_unit_test(a_dials_arrows_take_a_tap),
        cmocka_unit_test(overview_is_whole_and_has_its_three_toggles),
        cmocka_unit_test(help_wraps_to_the_window),
        cmocka_unit_test(a_picker_spells_out_the_chosen_row_if_its_rows_are_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
