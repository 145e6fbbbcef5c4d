// Every page and the advice of the commands, on bakeries that are unlike the demo's.
#include "tests/support/command.h"
#include "tests/support/screen_snapshot.h"
#include "ui/explorer/panes/panes.h"

// Saves under tests/data/saves: a beginner, a run without minigames, and two of each version.
static const char *const SAVES[] = {"2.052-early", "2.058-born-again", "2.052-late",
                                    "2.058-late",  "owns-2.052-5",     "owns-2.058-3"};

enum { SAVES_WITH_SEEDS = 3 }; // the first ones; that page takes a second

static int64_t minute_after_saving(const char *save) {
    const Label command = label_of("show --save saves/%s.txt", save);
    return (int64_t)number_of(command.text, "save/saved-at") + MS_PER_MINUTE;
}

// The slow pages, with less to search.
static const char *quick_options(const Page *page) {
    if (slice_equals(slice_of(page->key), "seeds")) {
        return "?runs=2";
    }
    return slice_equals(slice_of(page->key), "best") ? "?change=phase,switch" : "";
}

static void add_pages(Snapshot *snapshot, Driver *driver, const Pane *pane, bool with_seeds) {
    const PageTable pages = pane->view->pages;
    for (const Page *page = pages.rows; page < pages.rows + pages.names.count; page++) {
        if (slice_equals(slice_of(page->key), "seeds") && !with_seeds) {
            continue;
        }
        const Label address = label_of("%s/%s%s", pane->key, page->key, quick_options(page));
        Problem problem = {""};
        assert_true(app_open_address(driver->app, address.text, &problem));
        driver_settled(driver);
        snapshot_add_frame(snapshot, address.text, driver);
    }
}

TEST(every_page_is_as_it_was_on_each_save) {
    int differing = 0;
    for (int i = 0; i < COUNT_OF(SAVES); i++) {
        Snapshot snapshot;
        Driver *driver = driver_start();
        driver->now = minute_after_saving(SAVES[i]);
        driver_paste(driver, label_of("saves/%s.txt", SAVES[i]).text);
        driver_keys(driver, "<Esc>");
        snapshot_start(&snapshot);
        for (const Pane *pane = PANES.rows; pane < PANES.rows + PANES.count; pane++) {
            if (!slice_equals(slice_of(pane->key), "lab")) {
                add_pages(&snapshot, driver, pane, i < SAVES_WITH_SEEDS);
            }
        }
        driver_free(driver);
        differing += !snapshot_matches(&snapshot, "bakeries", label_of("%s-pages", SAVES[i]).text);
    }
    assert_int_equal(differing, 0);
}

TEST(the_commands_advise_as_they_did_on_each_save) {
    static const char *const commands[] = {"today",
                                           "today --ics on --visits 07:30,21:00 --game-runs off",
                                           "production",
                                           "garden visit",
                                           "drops",
                                           "garden drops",
                                           "garden odds",
                                           "golden worth",
                                           "fate route --rows 6",
                                           "lump predict",
                                           "lump plan --limit 4 --row 2",
                                           "lump summary",
                                           "lump streak --length 2 --edition steam"};
    int differing = 0;
    for (int i = 0; i < COUNT_OF(SAVES); i++) {
        const long long now = minute_after_saving(SAVES[i]);
        Snapshot snapshot;
        snapshot_start(&snapshot);
        for (int j = 0; j < COUNT_OF(commands); j++) {
            const Run run =
                run_command("%s --save saves/%s.txt --now %lld", commands[j], SAVES[i], now);
            snapshot_add(&snapshot, commands[j], run.status == 0 ? run.out : run.errors);
            run_free(run);
        }
        differing +=
            !snapshot_matches(&snapshot, "bakeries", label_of("%s-commands", SAVES[i]).text);
    }
    assert_int_equal(differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_is_as_it_was_on_each_save),
        cmocka_unit_test(the_commands_advise_as_they_did_on_each_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
