// The Lab and Explain, through a real terminal.
#include <string.h>

#include "tests/screens/screen_checks.h"

static void assert_lacks(Screen *screen, const char *text) {
    assert_null(strstr(screen_text(screen), text));
}

TEST(a_story_asks_before_it_reveals_and_can_be_played_with) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "5", "Step 1 of 5: One recipe");
    assert_keys_show(screen, " ", "How often do both recipes come up at once?");
    assert_lacks(screen, "The two cuts overlap");
    assert_keys_show(screen, "<Enter>", "No. The answer: 30%.");
    assert_keys_show(screen, " j<Enter>", "Right: 35%.");
    assert_keys_show(screen, "<Right>", "50% − 35% ÷ 2 = 32.5%");
    assert_keys_show(screen, "Y", "--open 'lab/pool?step=3&rival=0.7'");
    assert_keys_show(screen, "<", "Step 2 of 5");
    assert_keys_show(screen, "      ", "Follow Juicy queenbeet");
    assert_keys_show(screen, ">", "on sharing a pick: No repeats");
    assert_keys_show(screen, "[<", "Why do golden cookies come so regularly?");
    quit(screen);
}

TEST(an_address_opens_a_step_as_it_was_left) {
    Screen *screen = explorer("--open 'lab/lump?step=4&lag=1'");
    assert_shows(screen, "fall + 1 ms: golden");
    assert_lacks(screen, "Your guess");
    quit(screen);
}

TEST(an_animation_plays_pauses_and_is_skipped) {
    Screen *screen = explorer("--open 'lab/chain?step=2'");
    assert_keys_show(screen, " ", "^ repeats");
    assert_keys_show(screen, "kkkkkkkkkkkkkkkkkkkkkkkkkkkkj", "Paused");
    assert_shows(screen, " 2 cookies");
    assert_shows(screen, " of 1 ");
    assert_keys_show(screen, "Y", "Sent to");
    while (screen_read(screen, 50)) {
    }
    assert_false(screen_read(screen, 600));
    assert_keys_show(screen, " ", "10,000 cookies");
    assert_keys_show(screen, " ", "Step 3 of 6");
    assert_keys_show(screen, "]]   <Enter>  ", "With 597 it is golden");
    quit(screen);
}

TEST(the_last_story_is_followed_by_an_ending) {
    Screen *screen = explorer("--open 'lab/waiting?step=5'");
    assert_keys_show(screen, "  ", "The end");
    assert_shows(screen, "A season shifts where it is read.");
    assert_shows(screen, "opens a story again.");
    assert_keys_show(screen, " <", "Step 5 of 5");
    assert_keys_show(screen, "]", "The end");
    assert_keys_show(screen, "]", "Step 1 of 5: One recipe");
    quit(screen);
}

TEST(brackets_move_a_step_into_the_one_above_and_out) {
    Screen *screen = explorer("--open lab/sandbox");
    paste(
        screen,
        "{\"steps\": [{\"do\": \"gate\", \"chance\": 0.25, \"steps\": []}, {\"items\": [\"x\"]}]}");
    assert_shows(screen, "Add x");
    assert_keys_show(screen, "j)", "75.00%");
    screen_keys(screen, "(");
    assert_clears(screen, "75.00%");
    quit(screen);
}

TEST(a_tape_spells_its_words_out) {
    Screen *screen = explorer("--open 'lab/seed?step=5'");
    assert_shows(screen, "Cursed finger, Sugar lump, Blab (only a message)");
    assert_keys_show(screen, "4e", "Dragon's Curve adds a round");
    assert_shows(screen, "bifurcated");
    assert_shows(screen, "caramelized");
    assert_shows(screen, "an aura left a fraction of a ms");
    quit(screen);
}

TEST(a_lesson_slides_and_takes_a_preset) {
    Screen *screen = explorer("--open lab/tries");
    assert_shows(screen, "65.13%");
    assert_keys_show(screen, "j<Right>", "▲11");
    assert_shows(screen, "68.62%");
    assert_keys_show(screen, "m", "0.002988");
    for (int turn = 4; turn < 16; turn++) {
        assert_keys_show(screen, "]m", label_of("Lesson %d of 12", turn % 12 + 1).text);
    }
    assert_keys_show(screen, "/daily<Enter><Enter>soon<Enter>", "is not a time");
    screen_keys(screen, "<Esc>");
    assert_clears(screen, "is not a time");
    quit(screen);
}

TEST(the_sandbox_edits_a_rule) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "5vv", "19.49%");
    assert_keys_show(screen, "iadd Gem<Enter>", "Gem ");
    assert_keys_show(screen, "iremove-last<Enter>", "Long run");
    assert_keys_show(screen, "v", "last \\ next");
    assert_keys_show(screen, "V", "Remove every copy");
    screen_keys(screen, "uu");
    assert_clears(screen, "Gem");
    paste(screen, "{\"steps\": [{\"items\": [\"x\", \"y\", \"y\"]}]}");
    assert_shows(screen, "66.67%");
    quit(screen);
}

#define EMPTY_ROW "/.,.,.,.,.,."
#define TWO_WHEATS                                                                                 \
    "--plot bakers-wheat,.,.,.,.,./.,.,bakers-wheat,.,.,." EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW

TEST(explain_draws_the_pool_and_has_only_pages_with_something_on_them) {
    Screen *screen = explorer("--open garden/plot --soil dirt " TWO_WHEATS);
    assert_keys_show(screen, "e", "20% chance to add Baker's wheat");
    assert_shows(screen, "a rival is picked: 2.55% of these");
    assert_shows(screen, "[Why] Pools  Roll it  Many rolls\n");
    assert_keys_show(screen, " ", "5% chance to add Thumbcorn");
    assert_keys_show(screen, " S", "If it were × 3");
    assert_shows(screen, "wood chips give 3 passes");
    assert_shows(screen, "Cases  Roll it  Many rolls  Compare");
    assert_keys_show(screen, "v", "Baker's wheat, Thumbcorn, Bakeberry");
    assert_keys_show(screen, "VV", "19.49%  45.52%");
    quit(screen);
}

TEST(the_rolls_of_a_rare_plant_show_something) {
    Screen *screen = explorer("--open garden/plot");
    assert_keys_show(screen, "evvv", "that left the pool empty");
    assert_shows(screen, "Pick entry 1 of 1");
    assert_keys_show(screen, "  ", "more to come");
    assert_keys_show(screen, "v", "After 1,000 rolls");
    assert_shows(screen, "████████████");
    screen_keys(screen, " ");
    assert_clears(screen, "After 1,000 rolls");
    quit(screen);
}

TEST(explain_leads_with_the_no_repeat_rule) {
    Screen *screen = explorer_with((ScreenOptions){.arguments = "--open lab/sandbox"});
    paste(screen, "{\"steps\": [{\"items\": [\"x\", \"y\"]}]}");
    assert_keys_show(screen, "iremove-last 80%<Enter>", "Long run");
    assert_keys_show(screen, "e", "after itself: a repeat");
    assert_shows(screen, "80% chance to remove every copy");
    quit(screen);
}

TEST(a_seeded_result_is_headlined_as_certain) {
    Screen *screen = explorer("--open fate/forecast");
    assert_keys_show(screen, "e", "Certain: the seed gives Ruin.");
    assert_shows(screen, "the draws of the seed crumb/1338");
    assert_keys_show(screen, "l", "Not this time: the seed gives Ruin.");
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_asks_before_it_reveals_and_can_be_played_with),
        cmocka_unit_test(an_address_opens_a_step_as_it_was_left),
        cmocka_unit_test(an_animation_plays_pauses_and_is_skipped),
        cmocka_unit_test(the_last_story_is_followed_by_an_ending),
        cmocka_unit_test(brackets_move_a_step_into_the_one_above_and_out),
        cmocka_unit_test(a_tape_spells_its_words_out),
        cmocka_unit_test(a_lesson_slides_and_takes_a_preset),
        cmocka_unit_test(the_sandbox_edits_a_rule),
        cmocka_unit_test(explain_draws_the_pool_and_has_only_pages_with_something_on_them),
        cmocka_unit_test(the_rolls_of_a_rare_plant_show_something),
        cmocka_unit_test(explain_leads_with_the_no_repeat_rule),
        cmocka_unit_test(a_seeded_result_is_headlined_as_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
