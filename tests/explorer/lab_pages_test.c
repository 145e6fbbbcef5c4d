// The Lab and Explain: keys in and frames out.
#include <string.h>

#include "tests/support/driver.h"

static void paste(Driver *driver, const char *text) {
    app_handle(driver->app, &(Event){.kind = EVENT_PASTE, .text = slice_of(text)});
}

TEST(a_story_asks_before_it_reveals_and_can_be_played_with) {
    Driver *driver = driver_start();
    assert_keys_give(driver, "5", "Step 1 of 5: One recipe");
    assert_keys_give(driver, " ", "How often do both recipes come up at once?");
    assert_page_lacks(driver, "The two cuts overlap");
    assert_keys_give(driver, "<Enter>", "No. The answer: 30%.");
    assert_keys_give(driver, " j<Enter>", "Right: 35%.");
    assert_keys_give(driver, "<Right>", "50% − 35% ÷ 2 = 32.5%");
    assert_keys_give(driver, "Y", "lab/pool?step=3&rival=0.7");
    assert_keys_give(driver, "<", "Step 2 of 5");
    assert_keys_give(driver, "      ", "Follow Juicy queenbeet");
    assert_keys_give(driver, ">", "on sharing a pick: No repeats");
    assert_keys_give(driver, "[<", "Why do golden cookies come so regularly?");
    driver_free(driver);
}

TEST(an_address_opens_a_step_as_it_was_left) {
    Driver *driver = driver_open("lab/lump?step=4&lag=1", "");
    assert_page_has(driver, "fall + 1 ms: golden");
    assert_page_lacks(driver, "Your guess");
    driver_free(driver);
}

TEST(an_animation_plays_pauses_and_is_skipped) {
    Driver *driver = driver_open("lab/chain?step=2", "");
    assert_keys_give(driver, " ", "^ repeats");
    assert_keys_give(driver, "kkkkkkkkkkkkkkkkkkkkkkkkkkkkj", "Paused");
    assert_page_has(driver, " 2 cookies");
    assert_page_has(driver, " of 1 ");
    assert_true(app_wait_ms(driver->app) < 0);
    assert_keys_give(driver, " ", "10,000 cookies");
    assert_keys_give(driver, " ", "Step 3 of 6");
    driver_free(driver);
}

TEST(each_story_has_an_ending_and_the_last_sums_them_up) {
    Driver *driver = driver_open("lab/waiting?step=5", "");
    assert_keys_give(driver, "  ", "The end of story 6 of 6");
    assert_page_has(driver, "A season shifts where it is read.");
    assert_keys_give(driver, "<", "Step 5 of 5");
    assert_keys_give(driver, "   ", "Step 1 of 5: One recipe");
    assert_keys_give(driver, "         ", "The end of story 1 of 6");
    assert_page_has(driver, "where it shares the pick");
    assert_page_lacks(driver, "A season shifts"); // which would spoil that story
    driver_free(driver);
}

TEST(only_a_storys_last_step_follows_a_toggle) {
    Driver *driver = driver_open("lab/chain?step=6", "");
    assert_keys_give(driver, " p", "Displeased: repeats 4.74% → 3.55%");
    assert_keys_give(driver, "<", "Step 5 of 6");
    assert_keys_give(driver, "s", "figures of its own");
    driver_free(driver);
}

TEST(a_click_sets_a_slider_and_a_dial) {
    Driver *driver = driver_open("lab/chain?step=4", "");
    assert_keys_give(driver, " ", "How often the rule applies: 80%");
    const TextPlace dial = driver_find(driver, "← ─");
    driver_click(driver, dial.x + 2, dial.y);
    assert_page_has(driver, "How often the rule applies: 0%");
    driver_free(driver);

    driver = driver_open("lab/tries", "");
    const TextPlace tries = driver_find(driver, "  tries       ");
    driver_click(driver, tries.x + text_width("  tries       "), tries.y);
    assert_page_has(driver, "▸ tries       ●");
    assert_page_lacks(driver, "65.13%");
    driver_free(driver);
}

TEST(brackets_move_a_step_into_the_one_above_and_out) {
    Driver *driver = driver_open("lab/sandbox", "");
    paste(
        driver,
        "{\"steps\": [{\"do\": \"gate\", \"chance\": 0.25, \"steps\": []}, {\"items\": [\"x\"]}]}");
    assert_page_has(driver, "Add x");
    assert_keys_give(driver, "j)", "75.00%");
    driver_keys(driver, "(");
    assert_page_lacks(driver, "75.00%");
    driver_free(driver);
}

TEST(a_tape_spells_its_words_out) {
    Driver *driver = driver_open("lab/seed?step=5", "");
    assert_page_has(driver, "Cursed finger, Sugar lump, Blab (only a message)");
    assert_keys_give(driver, "4e", "Dragon's Curve adds a round");
    assert_page_has(driver, "bifurcated");
    assert_page_has(driver, "caramelized");
    assert_page_has(driver, "an aura left a fraction of a ms");
    driver_free(driver);
}

TEST(a_lesson_slides_and_takes_a_preset) {
    Driver *driver = driver_open("lab/tries", "");
    assert_page_has(driver, "65.13%");
    assert_keys_give(driver, "j<Right>", "── 11");
    assert_page_has(driver, "68.62%");
    assert_keys_give(driver, "m", "0.002988");
    for (int turn = 4; turn < 16; turn++) {
        assert_keys_give(driver, "]m", label_of("Lesson %d of 12", turn % 12 + 1).text);
    }
    assert_keys_give(driver, "/daily<Enter><Enter>soon<Enter>", "is not a time");
    driver_keys(driver, "<Esc>");
    assert_page_lacks(driver, "is not a time");
    driver_free(driver);
}

TEST(the_sandbox_edits_a_rule) {
    Driver *driver = driver_start();
    assert_keys_give(driver, "5vv", "19.49%");
    assert_keys_give(driver, "iadd Gem<Enter>", "Gem ");
    assert_keys_give(driver, "iremove-last<Enter>", "Long run");
    assert_keys_give(driver, "]", "last ↓");
    assert_keys_give(driver, "]", "Remove every copy");
    driver_keys(driver, "uu");
    assert_page_lacks(driver, "Gem");
    paste(driver, "{\"steps\": [{\"items\": [\"x\", \"y\", \"y\"]}]}");
    assert_page_has(driver, "66.67%");
    driver_free(driver);
}

#define EMPTY_ROW "/.,.,.,.,.,."
#define TWO_WHEATS                                                                                 \
    "plot=bakers-wheat,.,.,.,.,./.,.,bakers-wheat,.,.,." EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW

TEST(explain_draws_the_pool_and_has_only_pages_with_something_on_them) {
    Driver *driver = driver_open("garden/plot", "soil=dirt " TWO_WHEATS);
    assert_keys_give(driver, "e", "20% chance to add Baker's wheat");
    assert_page_has(driver, "a rival is picked: 2.55% of these");
    assert_page_has(driver, "[Why] Pools  Roll it  Many rolls  ");
    assert_keys_give(driver, " ", "5% chance to add Thumbcorn");
    assert_keys_give(driver, " S", "If it were × 3");
    assert_page_has(driver, "wood chips give 3 passes");
    assert_page_has(driver, "Cases  Roll it  Many rolls  Compare");
    assert_keys_give(driver, "v", "Baker's wheat, Thumbcorn, Bakeberry");
    assert_keys_give(driver, "VV", "19.49%  45.52%");
    driver_free(driver);
}

TEST(the_sandbox_opens_a_pool_and_keeps_its_own_if_that_is_refused) {
    Driver *driver = driver_open("lab/sandbox", "");
    driver->file = "{\"version\": 1, \"steps\": 7}";
    assert_keys_give(driver, "Opool.json<Enter>", "Could not open pool.json");
    assert_keys_give(driver, "<Esc>", "chance to add Thumbcorn");
    driver->file = "{\"format\": \"cookiescope-pool\", \"version\": 1, "
                   "\"steps\": [{\"do\": \"add\", \"items\": [\"Heads\", \"Tails\"]}]}";
    assert_keys_give(driver, "Opool.json<Enter>", "Tails");
    driver_free(driver);
}

TEST(the_rolls_of_a_rare_plant_show_something) {
    Driver *driver = driver_open("garden/plot", "");
    assert_keys_give(driver, "evvv", "that left the pool empty");
    assert_page_has(driver, "Pick entry 1 of 1");
    assert_keys_give(driver, "  ", "more to come");
    assert_keys_give(driver, "v", "After 1,000 rolls");
    assert_page_has(driver, "▆▆▆▆▆▆▆▆▆▆▆▆");
    driver_keys(driver, " ");
    assert_page_lacks(driver, "After 1,000 rolls");
    driver_free(driver);
}

TEST(explain_leads_with_the_no_repeat_rule) {
    Driver *driver = driver_open("lab/sandbox", "");
    paste(driver, "{\"steps\": [{\"items\": [\"x\", \"y\"]}]}");
    assert_keys_give(driver, "iremove-last 80%<Enter>", "Long run");
    assert_keys_give(driver, "e", "after itself: a repeat");
    assert_page_has(driver, "80% chance to remove every copy");
    driver_free(driver);
}

TEST(a_seeded_result_is_headlined_as_certain) {
    Driver *driver = driver_open("fate/forecast", "");
    assert_keys_give(driver, "e", "Certain: the seed gives Ruin.");
    assert_page_has(driver, "the draws of the seed crumb/1337");
    assert_keys_give(driver, "l", "Not this time: the seed gives Ruin.");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_asks_before_it_reveals_and_can_be_played_with),
        cmocka_unit_test(an_address_opens_a_step_as_it_was_left),
        cmocka_unit_test(an_animation_plays_pauses_and_is_skipped),
        cmocka_unit_test(each_story_has_an_ending_and_the_last_sums_them_up),
        cmocka_unit_test(only_a_storys_last_step_follows_a_toggle),
        cmocka_unit_test(a_click_sets_a_slider_and_a_dial),
        cmocka_unit_test(brackets_move_a_step_into_the_one_above_and_out),
        cmocka_unit_test(a_tape_spells_its_words_out),
        cmocka_unit_test(a_lesson_slides_and_takes_a_preset),
        cmocka_unit_test(the_sandbox_edits_a_rule),
        cmocka_unit_test(explain_draws_the_pool_and_has_only_pages_with_something_on_them),
        cmocka_unit_test(the_sandbox_opens_a_pool_and_keeps_its_own_if_that_is_refused),
        cmocka_unit_test(the_rolls_of_a_rare_plant_show_something),
        cmocka_unit_test(explain_leads_with_the_no_repeat_rule),
        cmocka_unit_test(a_seeded_result_is_headlined_as_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
