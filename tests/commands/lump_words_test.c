// What lump advice tells a player who has not read the manual.
#include <string.h>

#include "model/bakery/lump_timing.h"
#include "model/lumps/lump_cost.h"
#include "tests/support/command.h"
#include "tests/support/saves.h"
#include "ui/answers/lumps/lump_tables.h"

#define RICH "bank=1e90 "

// With every run of spaces and line ends as one space, so that wrapping does not count.
static Run advice(const char *command, const char *settings, int days_later) {
    const Scenario save = bakery_with(settings);
    const Run run = run_command("lump %s --save %s --now %lld", command, save_file_of(&save),
                                (long long)(TEST_NOW + days_later * (int64_t)MS_PER_DAY));
    assert_int_equal(run.status, 0);
    char *end = run.out;
    for (const char *at = run.out; *at; at++) {
        if (!strchr(" \n", *at)) {
            *end++ = *at;
        } else if (end > run.out && end[-1] != ' ') {
            *end++ = ' ';
        }
    }
    *end = '\0';
    return run;
}

static void assert_says(const char *command, const char *settings, int days_later,
                        const char *words) {
    const Run run = advice(command, settings, days_later);
    assert_contains(run.out, words);
    run_free(run);
}

TEST(a_sale_that_is_dear_to_undo_is_not_free) {
    const Run poor = advice("plan --limit 1 --want golden", "bank=1e20", 0);
    assert_null(strstr(poor.out, " free "));
    run_free(poor);
    assert_says("plan --limit 1 --want golden", RICH, 0, " free ");
    const LumpCost sale = {.buy_back = 500, .bank = 20, .refund = 80};
    assert_string_equal(lump_cost_label(sale).text, "5.00 × bank to buy back");
    assert_string_equal(lump_cost_label((LumpCost){.buy_back = 1, .bank = 1000}).text, "free");
}

TEST(a_ruinous_sale_puts_golden_behind_caramelized) {
    const Scenario poor = bakery_with("bank=1e20");
    const Scenario rich = bakery_with(RICH);
    const LumpPlan selling = {.type = LUMP_GOLDEN, .setup.grandmas = 100};
    const LumpPlan keeping = {.type = LUMP_CARAMELIZED, .setup.grandmas = poor.grandmas};
    assert_true(lump_plan_merit(&poor, &selling, 0) < lump_plan_merit(&poor, &keeping, 0));
    assert_true(lump_plan_merit(&rich, &selling, 0) > lump_plan_merit(&rich, &keeping, 0));
}

TEST(a_streak_has_a_total_that_names_the_auras_given_up) {
    const char *own = RICH "auras=radiant-appetite,breath-of-milk";
    assert_says("streak", own, 0, "Cost in all: ");
    assert_says("streak", own, 0, "; gives up Breath of Milk");
    assert_says("streak", own, 0, "Gives up Breath of Milk; sacrifices");
    assert_says("streak --goal soonest-golden", "bank=1e20", 0, "x bank ");
}

TEST(a_checklist_goes_on_until_the_lump_is_picked) {
    const Run run = advice("plan", RICH, 0);
    assert_contains(run.out, "Type Starts");
    assert_contains(run.out, ", then close the game");
    assert_contains(run.out, "Pick the lump once it is ripe, ");
    assert_null(strstr(run.out, "Do not pick"));
    run_free(run);
    assert_says("streak", RICH, 0, "Do not pick this lump");
    assert_says("plan --csv", RICH, 0, "Type,Falls");
}

TEST(a_save_that_will_do_as_it_is_still_closes_the_game) {
    assert_says("plan --want all --keep-all require", RICH "phase=angered", 0, "close the game");
}

TEST(rigidel_and_the_deadline_have_their_reasons) {
    assert_says("plan", RICH, 0, "Leave Rigidel in: at ");
    assert_says("plan", RICH, 0, "Until the changes are made, the growing lump is due to fall");
    assert_says("streak --length 7", RICH "rules=2.052 pantheon=godzamok,rigidel,muridal", 0,
                "the two trade places");
    assert_says("streak --length 7", RICH "rules=2.052 pantheon=godzamok,jeremy,muridal", 0,
                "Dropping an unslotted god on a taken slot");
}

TEST(an_old_save_explains_the_clock_and_shows_no_past_start) {
    const Run run = advice("plan --limit 60", RICH, 30);
    assert_contains(run.out, "on import");
    assert_contains(run.out, "clock if the computer's clock must first be set back");
    assert_null(strstr(run.out, "clock left alone"));
    run_free(run);
    assert_says("plan", RICH "upgrades=one-mind dragon-level=0 auras=none pantheon=none", 30,
                "row, set the clock back for its changes, then leave the game closed until");
}

TEST(the_row_flag_says_how_each_form_counts) {
    assert_prints("lump plan --help", "soonest with --json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sale_that_is_dear_to_undo_is_not_free),
        cmocka_unit_test(a_ruinous_sale_puts_golden_behind_caramelized),
        cmocka_unit_test(a_streak_has_a_total_that_names_the_auras_given_up),
        cmocka_unit_test(a_checklist_goes_on_until_the_lump_is_picked),
        cmocka_unit_test(a_save_that_will_do_as_it_is_still_closes_the_game),
        cmocka_unit_test(rigidel_and_the_deadline_have_their_reasons),
        cmocka_unit_test(an_old_save_explains_the_clock_and_shows_no_past_start),
        cmocka_unit_test(the_row_flag_says_how_each_form_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
