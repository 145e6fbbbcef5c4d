// The whole screen of every page and story step. These guard wording and layout, not the figures.
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/screen_snapshot.h"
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

static void add_at_size(Snapshot *snapshot, Driver *driver, int width, int height) {
    driver->width = width;
    driver->height = height;
    driver_settled(driver);
    snapshot_add_frame(snapshot, label_of("%d x %d", width, height).text, driver);
}

static bool page_matches(int index, const char *address) {
    Snapshot snapshot;
    Driver *driver = driver_open(address, "");
    snapshot_start(&snapshot);
    add_at_size(&snapshot, driver, 140, 42);
    add_at_size(&snapshot, driver, 100, 30);
    add_at_size(&snapshot, driver, LEAST_WIDTH, LEAST_HEIGHT);
    add_at_size(&snapshot, driver, 80, 24);
    assert_string_equal(FURTHER[index].address, address);
    for (int i = 0; i < COUNT_OF(FURTHER[index].keys) && FURTHER[index].keys[i]; i++) {
        driver_keys(driver, FURTHER[index].keys[i]);
        driver_settled(driver);
        snapshot_add_frame(&snapshot, label_of("then \"%s\"", FURTHER[index].keys[i]).text, driver);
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
            snapshot_add_frame(&snapshot, label_of("step %d, asking", step).text, driver);
            driver_keys(driver, story->scenes[step - 1].beats > 0 ? "  " : " ");
        }
        driver_frame(driver);
        snapshot_add_frame(&snapshot, label_of("step %d", step).text, driver);
        if (story->scenes[step - 1].dial) {
            snapshot_add_change(&snapshot, driver, "<Right>");
            snapshot_add_change(&snapshot, driver, "<Right><Right><Right>");
            snapshot_add_change(&snapshot, driver, "<Left><Left><Left><Left>");
        }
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
            add_at_size(&snapshot, driver, 80, 24);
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
