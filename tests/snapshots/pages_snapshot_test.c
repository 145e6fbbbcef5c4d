// The whole screen of every page and story step. These guard wording and layout, not the figures.
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/driver.h"
#include "tests/support/snapshot.h"
#include "ui/answers/stories/story.h"

// Keys that show more of a page, each pressed after those before it.
static const struct {
    const char *address;
    const char *keys[3];
} FURTHER[] = {
    {"today/overview", {"s", "p", "acurve<Enter>"}},
    {"today/agenda", {"s", " "}},
    {"today/bakery", {"s"}},
    {"today/drops", {"s", "j"}},
    {"garden/plot", {"s", "*", "]]]"}},
    {"garden/visit", {"s"}},
    {"garden/layouts", {"s", "tgolden<Enter>"}},
    {"garden/seeds", {"<End>"}},
    {"cookies/chain", {"p", "]"}},
    {"cookies/timing", {"p", "<Enter>"}},
    {"cookies/worth", {"B1 quindecillion<Enter>", "<Right>", ">"}},
    {"cookies/best", {"j", " "}},
    {"fate/forecast", {"nn", "+"}},
    {"fate/combo", {"<Right>", "z ", "]"}},
    {"fate/odds", {"+"}},
    {"lumps/plan", {"acurve<Enter>", " ", "!"}},
    {"lumps/streak", {"P", "j"}},
    {"lumps/odds", {"P"}},
    {"lab/stories", {"s"}},
    {"lab/lessons", {"]", "]", "]"}},
    {"lab/sandbox", {"iremove-last<Enter>", "]"}},
};

static bool page_matches(int index, const char *address) {
    Snapshot snapshot;
    Driver *driver = driver_open(address, "");
    snapshot_start(&snapshot);
    driver->width = 140;
    driver->height = 42;
    snapshot_add(&snapshot, "140 x 42", driver_settled(driver));
    driver->width = 80;
    driver->height = 24;
    snapshot_add(&snapshot, "80 x 24", driver_settled(driver));
    assert_string_equal(FURTHER[index].address, address);
    for (int i = 0; i < COUNT_OF(FURTHER[index].keys) && FURTHER[index].keys[i]; i++) {
        driver_keys(driver, FURTHER[index].keys[i]);
        snapshot_add(&snapshot, label_of("then \"%s\"", FURTHER[index].keys[i]).text,
                     driver_settled(driver));
    }
    driver_free(driver);
    return snapshot_matches(&snapshot, "pages", address);
}

TEST(every_page_that_the_program_lists_is_as_it_was) {
    const Run run = run_command("--generate pages");
    Slice lines = slice_trim(slice_of(run.out));
    int count = 0;
    int differing = 0;
    for (Slice line; slice_take_part(&lines, '\n', &line); count++) {
        assert_true(count < COUNT_OF(FURTHER));
        differing += !page_matches(count, label_of("%.*s", (int)line.length, line.start).text);
    }
    run_free(run);
    assert_int_equal(count, COUNT_OF(FURTHER));
    assert_int_equal(differing, 0);
}

static bool story_matches(const Story *story) {
    Snapshot snapshot;
    Driver *driver = driver_open(label_of("lab/%s", story_key(story)).text, "");
    snapshot_start(&snapshot);
    for (int step = 1; step <= story->scene_count; step++) {
        if (strstr(driver_frame(driver), "Your guess")) {
            snapshot_add(&snapshot, label_of("step %d, asking", step).text, driver->text);
            driver_keys(driver, story->scenes[step - 1].beats > 0 ? "  " : " ");
        }
        snapshot_add(&snapshot, label_of("step %d", step).text, driver_frame(driver));
        driver_keys(driver, " ");
    }
    snapshot_add(&snapshot, "the ending", driver_frame(driver));
    driver_free(driver);
    return snapshot_matches(&snapshot, "stories", story_key(story));
}

TEST(every_step_of_every_story_is_as_it_was) {
    int differing = 0;
    for (int i = 0; i < STORY_COUNT; i++) {
        differing += !story_matches(STORIES[i]);
    }
    assert_int_equal(differing, 0);
}

// Each of Explain's pages, for a figure of each kind.
TEST(every_explanation_is_as_it_was) {
    static const char *const addresses[] = {"garden/plot",   "cookies/chain", "cookies/timing",
                                            "cookies/worth", "fate/forecast", "lumps/plan",
                                            "today/bakery"};
    int differing = 0;
    for (int i = 0; i < COUNT_OF(addresses); i++) {
        Snapshot snapshot;
        Driver *driver = driver_open(addresses[i], "");
        snapshot_start(&snapshot);
        driver_keys(driver, "pe");
        do {
            snapshot_add(&snapshot, "80 x 24", driver_settled(driver));
            driver_keys(driver, "v");
        } while (!strstr(driver_settled(driver), "[Why]") && strstr(driver->text, "Why"));
        driver_free(driver);
        differing += !snapshot_matches(&snapshot, "explain", addresses[i]);
    }
    assert_int_equal(differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_that_the_program_lists_is_as_it_was),
        cmocka_unit_test(every_step_of_every_story_is_as_it_was),
        cmocka_unit_test(every_explanation_is_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
