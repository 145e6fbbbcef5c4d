// Lump advice, asked of the command line and carried out by a player who knows only its JSON.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/lump_timing.h"
#include "model/base/js_number.h"
#include "tests/support/command.h"
#include "tests/support/follower.h"
#include "tests/support/saves.h"
#include "ui/answers/text/format.h"

#define RICH "bank=1e90 "

// A save, and a question about it.
typedef struct {
    Scenario save;
    int64_t now;
    const char *flags;
} Case;

static Run run_lump(const char *command, const Case *asked, const char *more) {
    const Run run = run_command("lump %s --save %s --now %lld --discrepancy %d %s %s", command,
                                save_file_of(&asked->save), (long long)asked->now,
                                asked->save.discrepancy, asked->flags, more);
    assert_int_equal(run.status, 0);
    return run;
}

static cJSON *ask(const char *command, const Case *asked, const char *more) {
    const Run run = run_lump(command, asked, label_of("--json %s", more).text);
    cJSON *json = cJSON_Parse(run.out);
    run_free(run);
    return json;
}

static const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(json_member(object, key));
    return text ? text : "";
}

static bool is_followable(const cJSON *plan) {
    assert_true(cJSON_IsTrue(json_member(plan, "followable")) == !text_of(plan, "why_not")[0]);
    return cJSON_IsTrue(json_member(plan, "followable"));
}

static Followed assert_gives(const Scenario *save, const cJSON *moves, const cJSON *plan,
                             Habits habits) {
    const Followed followed = follow_moves(save, moves, habits);
    assert_string_equal(followed.failure.text, "");
    assert_string_equal(js_number(followed.born).text, text_of(plan, "born"));
    assert_string_equal(LUMP_TYPES[followed.type].key, text_of(plan, "type"));
    return followed;
}

// A player who goes by the words must make the same trades and keep to the same window.
static void assert_words_agree(const Case *asked, const cJSON *answer) {
    Scenario game = asked->save;
    const cJSON *line = json_member(answer, "checklist")->child;
    for (const cJSON *move = json_member(answer, "moves")->child; move;
         move = move->next, line = line->next) {
        const char *words = text_of(line, "do");
        if (strcmp(text_of(move, "move"), "set-count") == 0) {
            const Building building = (Building)number_at(move, "building");
            const int more = (int)number_at(move, "to") - scenario_building_count(&game, building);
            assert_contains(words, label_of("%s %d ", more > 0 ? "Buy" : "Sell", abs(more)).text);
            scenario_add_buildings(&game, building, more);
        } else if (strcmp(text_of(move, "move"), "set-aura") == 0) {
            scenario_add_buildings(&game, scenario_highest_building(&game), -1);
        } else if (strcmp(text_of(move, "move"), "import") == 0) {
            const double from = number_at(move, "from");
            assert_near(fmod(from, MS_PER_MINUTE), 0, 0);
            assert_contains(
                words, from <= (double)asked->now ? "before" : format_clock(from, asked->now).text);
            assert_contains(words, format_clock(number_at(move, "to"), asked->now).text);
        }
    }
}

typedef struct {
    int listed;
    int followed;
    char moves[1 << 16];    // of the rows followed, as JSON
    char why_nots[1 << 14]; // of the others
} Tally;

// Follows every `stride`th plan, slowly and late, and quickly and early. Free the result.
static Tally *follow_plans(const Case *asked, int stride) {
    Tally *tally = allocate(1, sizeof *tally);
    cJSON *list = ask("plan", asked, "");
    for (const cJSON *plan = json_member(list, "plans")->child; plan; plan = plan->next) {
        if (tally->listed++ % stride != 0 || !is_followable(plan)) {
            TEXT_APPEND(tally->why_nots, "%s\n", text_of(plan, "why_not"));
            continue;
        }
        cJSON *answer =
            ask("plan", asked, label_of("--row %d --limit %d", tally->listed, tally->listed).text);
        const cJSON *moves = json_member(answer, "moves");
        const uint64_t luck = (uint64_t)tally->listed;
        assert_gives(&asked->save, moves, plan, (Habits){asked->now, 10, 1, luck});
        assert_gives(&asked->save, moves, plan, (Habits){asked->now, 0, 0, luck});
        assert_words_agree(asked, answer);
        char *text = cJSON_PrintUnformatted(moves);
        TEXT_APPEND(tally->moves, "%s\n", text);
        tally->followed++;
        free(text);
        cJSON_Delete(answer);
    }
    cJSON_Delete(list);
    return tally;
}

static Tally *follow_some(const char *settings, int64_t later, const char *flags) {
    return follow_plans(&(Case){bakery_with(settings), TEST_NOW + later, flags}, 1);
}

#define SOME "--want golden,caramelized --limit 15"

static Scenario awkward_bakery(QuickRandom *random) {
    static const char *const states[] = {
        "phase=angered",
        "phase=awoken pledges=0",
        "phase=displeased",
        "phase=angered swaps=0",
        "phase=appeased pledge-ends=1748963900000",
        "phase=appeased pledge-ends=1748962830000",
        "phase=appeased upgrades=one-mind,communal-brainsweep,elder-pact,elder-covenant",
        "phase=awoken upgrades=one-mind,communal-brainsweep",
        "phase=appeased upgrades=sugar-aging-process",
        "phase=appeased grandmas=0",
        "building-counts=30,0,20,9,1,0,0,0,0,0,1 towers=0 grandmas=40",
    };
    static const Aura auras[] = {AURA_NONE, AURA_RADIANT_APPETITE, AURA_DRAGONS_CURVE,
                                 AURA_REALITY_BENDING, AURA_SUPREME_INTELLECT};
    Scenario save = bakery_with(states[quick_random_below(random, COUNT_OF(states))]);
    save.rules = quick_random_below(random, 2) ? RULES_2_052 : RULES_2_058;
    save.seed[0] = (char)('a' + quick_random_below(random, 26));
    save.dragon_level = 24 + quick_random_below(random, 7);
    scenario_set_aura_in(&save, 0, auras[quick_random_below(random, COUNT_OF(auras))]);
    scenario_set_aura_in(&save, 1, auras[quick_random_below(random, COUNT_OF(auras))]);
    save.pantheon[1] = quick_random_below(random, 2) ? GOD_RIGIDEL : GOD_NONE;
    save.swap_time = TEST_NOW - quick_random_below(random, 15) * (int64_t)MS_PER_HOUR;
    save.lumps_held = quick_random_below(random, 2);
    save.bank = pow(10, 8 + quick_random_below(random, 50));
    save.discrepancy = quick_random_below(random, 3);
    save.lump_time = TEST_NOW - quick_random_below(random, 20 * MS_PER_HOUR);
    scenario_add_buildings(&save, BUILDING_CURSOR, quick_random_below(random, 3));
    return save;
}

TEST(every_followable_plan_gives_its_lump) {
    QuickRandom random = quick_random(7, 0);
    int followed = 0;
    for (int run = 0; run < 40; run++) {
        Tally *tally = follow_plans(
            &(Case){awkward_bakery(&random), TEST_NOW, "--want golden,meaty --limit 40"}, 9);
        followed += tally->followed;
        free(tally);
    }
    assert_true(followed > 80);
}

TEST(a_rich_bakery_can_follow_every_plan) {
    Tally *tally = follow_some(RICH "phase=angered", 0, SOME);
    assert_int_equal(tally->followed, 15);
    assert_contains(tally->moves, "elder-pledge");
    free(tally);
}

TEST(a_plan_that_changes_only_the_phase_has_that_step) {
    Tally *tally =
        follow_some(RICH "phase=angered upgrades=one-mind,communal-brainsweep,elder-pact", 0,
                    "--want all --keep-both require --wait 20 --limit 40 --strict-order on");
    assert_string_equal(tally->why_nots, "");
    assert_contains(tally->moves, "elder-pledge");
    free(tally);
}

TEST(a_born_again_run_moves_no_god) {
    Tally *tally = follow_some(RICH "born-again=on pantheon=none upgrades=none phase=appeased", 0,
                               "--want all --limit 0");
    assert_null(strstr(tally->moves, "slot-god"));
    assert_contains(tally->why_nots, "A Born again run has no pantheon");
    assert_true(tally->followed > 0);
    free(tally);
}

TEST(a_long_wait_is_advised_only_if_it_can_be_followed) {
    Case asked = {
        bakery_with(
            RICH
            "born-again=on pantheon=none upgrades=none auras=none dragon-level=0 phase=appeased"),
        TEST_NOW, ""};
    for (int run = 0; run < 4; run++, asked.save.lump_time--) {
        const Run table = run_lump("plan", &asked, "--limit 1");
        assert_null(strstr(table.out, "x no"));
        assert_contains(table.out, " row, leave the game closed");
        run_free(table);
    }
}

TEST(a_temple_is_bought_before_a_god_is_moved) {
    Tally *tally = follow_some(RICH "building-counts=50,0,20 pantheon=none", 0, SOME);
    assert_contains(tally->moves,
                    "{\"move\":\"set-count\",\"building\":6,\"to\":1},{\"move\":\"slot-god\"");
    free(tally);
}

TEST(an_aura_in_the_hidden_slot_stays) {
    Tally *tally = follow_some(RICH "dragon-level=26 auras=radiant-appetite,dragons-curve", 0,
                               "--limit 0 --want golden");
    assert_null(strstr(tally->moves, "\"set-aura\",\"slot\":1"));
    assert_contains(tally->why_nots, "second slot, with Dragon's Curve in it, is hidden");
    assert_true(tally->followed > 0);
    free(tally);
}

TEST(the_older_game_has_the_occupant_taken_out_first) {
    Tally *older = follow_some(RICH "rules=2.052 pantheon=godzamok,jeremy,muridal", 0, SOME);
    Tally *newer = follow_some(RICH "rules=2.058 pantheon=godzamok,jeremy,muridal", 0, SOME);
    assert_contains(older->moves, "\"godzamok\",\"slot\":-1}");
    assert_null(strstr(newer->moves, "\"slot\":-1"));
    assert_int_equal(older->followed, 15);
    free(older);
    free(newer);
}

TEST(steps_that_lengthen_the_fall_come_first) {
    const Label settings = label_of(RICH "auras=none pantheon=none grandmas=700 lump-time=%lld",
                                    (long long)(TEST_NOW - 21 * MS_PER_HOUR - 20 * MS_PER_MINUTE));
    Tally *tally = follow_some(settings.text, 0, "--limit 0 --keep-pantheon require");
    assert_contains(tally->moves, "},{\"move\":\"set-aura\",\"slot\":0,\"aura\":\"dragons-curve\"");
    assert_contains(tally->why_nots, "The lump would fall");
    free(tally);
}

TEST(the_covenant_is_never_asked_for_before_a_pledge) {
    Tally *tally =
        follow_some(RICH "pledges=0 phase=angered", 0, "--want meaty,bifurcated --limit 15");
    assert_int_equal(tally->followed, 15);
    assert_null(strstr(tally->moves, "covenant"));
    free(tally);
}

TEST(a_phase_that_moves_on_gets_its_step) {
    Tally *passing =
        follow_some(RICH "phase=awoken", 0, "--want bifurcated --limit 15 --keep-phase require");
    Tally *ending = follow_some(RICH "phase=appeased pledge-ends=1748962815000", 0,
                                "--want bifurcated --limit 15 --keep-phase require");
    assert_contains(passing->moves, "\"phase\":\"awoken\"},{\"move\":\"export\"}");
    assert_contains(ending->moves, "\"seconds\":16},{\"move\":\"buy\"");
    assert_int_equal(passing->followed + ending->followed, 30);
    free(passing);
    free(ending);
}

TEST(no_plan_asks_for_research) {
    Tally *tally = follow_some(RICH "upgrades=one-mind,sugar-aging-process", 0,
                               "--want bifurcated --limit 60");
    assert_null(strstr(tally->moves, "elder"));
    assert_contains(tally->why_nots, "It needs research up to Elder Pact");
    free(tally);
}

TEST(without_a_swap_there_is_a_wait_a_refill_or_no_plan) {
    Tally *waits = follow_some(RICH "swaps=0 swap-time=1748910000000", 0, SOME);
    Tally *refills = follow_some(RICH "swaps=0 swap-time=1748962800000", 0, SOME);
    Tally *stuck = follow_some(RICH "swaps=0 swap-time=1748962800000 lumps-held=0", 0, SOME);
    assert_contains(waits->moves, "{\"move\":\"wait\",\"seconds\":4860}");
    assert_contains(refills->moves, "refill");
    assert_contains(stuck->why_nots, "There is no worship swap until");
    free(waits);
    free(refills);
    free(stuck);
}

TEST(a_poor_bakery_sells_and_its_dear_plans_sort_last) {
    const Case poor = {bakery_with("bank=3e13 grandmas=150 phase=angered"), TEST_NOW, "--limit 40"};
    Tally *tally = follow_plans(&poor, 1);
    assert_contains(tally->why_nots, "and the bank has");
    free(tally);
    const Run table = run_lump("plan", &poor, "--limit 0 --rank soonest --csv");
    const char *first_no = strstr(table.out, "✗ no");
    assert_true(first_no && strstr(table.out, ",free") < first_no);
    for (const char *line = first_no; (line = strchr(line, '\n')) && line[1]; line++) {
        assert_true(strstr(line, "✗ no") && strstr(line, "✗ no") < strchr(line + 1, '\n'));
    }
    run_free(table);
    cJSON *cheap = ask("plan", &poor, "--budget require --keep-phase require");
    assert_non_null(json_member(cheap, "plans")->child);
    for (const cJSON *plan = json_member(cheap, "plans")->child; plan; plan = plan->next) {
        assert_true(is_followable(plan) && number_at(plan, "price") <= 2 * 3e11);
    }
    cJSON_Delete(cheap);
}

TEST(the_budget_counts_buildings_that_can_only_be_bought) {
    const Case tiny = {bakery_with("bank=1000 grandmas=3 towers=0 building-counts=1,0,1,0,0,0,1 "
                                   "upgrades=none phase=appeased"),
                       TEST_NOW, "--want all --budget require --keep-auras require"};
    cJSON *json = ask("plan", &tiny, "");
    assert_int_equal(cJSON_GetArraySize(json_member(json, "plans")) > 0, true);
    for (const cJSON *plan = json_member(json, "plans")->child; plan; plan = plan->next) {
        assert_string_equal(text_of(json_member(plan, "setup"), "rigidel"), "off");
    }
    cJSON_Delete(json);
}

TEST(supreme_intellect_is_priced_in_cortex_bakers) {
    const char *flags =
        "--want all --unlocked ignore --budget require --keep-auras ignore --limit 0 --unfold";
    for (int bakers = 0; bakers <= 100; bakers += 100) {
        Case asked = {bakery_with("bank=1e20 dragon-level=23 auras=none upgrades=none"), TEST_NOW,
                      flags};
        asked.save.building_counts[BUILDING_CORTEX_BAKER] = bakers;
        const Run run = run_lump("plan", &asked, "--json");
        assert_true((strstr(run.out, "supreme-intellect") != NULL) == (bakers == 100));
        run_free(run);
    }
}

// Each step starts from what the follower was left with.
static void follow_streak(const Case *asked, const char *more, int at_least, double lateness) {
    cJSON *json = ask("streak", asked, more);
    Scenario game = asked->save;
    int64_t now = asked->now;
    assert_true(is_followable(json) && cJSON_GetArraySize(json_member(json, "steps")) >= at_least);
    for (const cJSON *step = json_member(json, "steps")->child; step; step = step->next) {
        const Followed followed = assert_gives(&game, json_member(step, "moves"), step,
                                               (Habits){now, 10, lateness, (uint64_t)now});
        assert_true(cJSON_GetArraySize(json_member(step, "checklist")) >= 2);
        game = followed.game;
        game.origin.saved_at = now = (int64_t)followed.clock;
    }
    cJSON_Delete(json);
}

TEST(every_step_of_a_streak_can_be_followed) {
    Case asked = {bakery_with(RICH), TEST_NOW, ""};
    for (int run = 0; run < 4; run++, asked.save.lump_time -= 4321) {
        follow_streak(&asked, run % 2 ? "--length 5 --goal golden" : "--length 4", 4, run >= 2);
    }
}

TEST(a_mid_game_bakery_is_shown_the_way_to_golden) {
    const Case asked = {
        bakery_with(RICH "upgrades=one-mind dragon-level=21 auras=none seed=midway"), TEST_NOW, ""};
    const Run run = run_lump("plan", &asked, "--want golden");
    assert_contains(run.out, "A golden lump can start growing in ");
    assert_contains(run.out, "The way to that golden lump starts with");
    assert_null(strstr(run.out, "Nothing sooner"));
    run_free(run);
    follow_streak(&asked, "--goal soonest-golden", 2, 1);
}

TEST(a_fallen_lump_leads_with_what_leaves_the_clock_alone) {
    Case asked = {bakery_with(RICH "phase=appeased pledge-ends=1748963900000"),
                  TEST_NOW + 3 * (int64_t)MS_PER_DAY, ""};
    const Run run = run_lump("plan", &asked, "");
    assert_contains(run.out, "after 2 imports. It ripens");
    assert_null(strstr(run.out, "Set the clock back"));
    run_free(run);
    follow_streak(&asked, "--goal soonest-golden", 2, 1);
    asked.flags = "--harvests 3 --limit 40";
    Tally *tally = follow_plans(&asked, 9);
    assert_contains(tally->moves, "[{\"move\":\"set-clock\"");
    free(tally);
}

TEST(a_prediction_keeps_the_saved_phase_and_says_when_it_holds) {
    Case asked = {bakery_with("phase=appeased pledge-ends=1748963900000"),
                  TEST_NOW + 2 * MS_PER_HOUR, ""};
    int differing = 0;
    for (int run = 0; run < 40; run++, asked.save.lump_time--) {
        cJSON *json = ask("predict", &asked, "");
        const cJSON *appeased = json_member(json, "by_phase")->child;
        assert_string_equal(text_of(json, "type"), appeased->valuestring);
        differing += strcmp(appeased->valuestring, appeased->next->valuestring) != 0;
        cJSON_Delete(json);
    }
    assert_true(differing > 0);
    assert_prints("lump predict", "cannot be planned");
    assert_prints("lump predict --explain --figure fall-time", "From ripe to falling");
}

TEST(tables_open_on_the_best_plan_and_json_on_the_soonest) {
    const Case asked = {bakery_with(""), TEST_NOW, "--limit 0"};
    cJSON *soonest = ask("plan", &asked, "");
    cJSON *best = ask("plan", &asked, "--rank best");
    cJSON *easiest = ask("plan", &asked, "--rank easiest");
    assert_true(number_at(soonest, "plans/0/window/0") < number_at(best, "plans/0/window/0"));
    assert_string_equal(text_of(json_member(best, "plans")->child, "type"), "golden");
    assert_true(number_at(best, "plans/0/changes") < number_at(soonest, "plans/0/changes"));
    assert_true(number_at(easiest, "plans/0/changes") < number_at(best, "plans/0/changes"));
    assert_prints("lump plan", "best first");
    cJSON_Delete(soonest);
    cJSON_Delete(best);
    cJSON_Delete(easiest);
}

TEST(a_lump_from_the_future_is_flagged) {
    const Case asked = {bakery_with(""), TEST_NOW - MS_PER_DAY, ""};
    const Run plan = run_lump("plan", &asked, "");
    const Run show =
        run_command("show --save %s --now %lld", save_file_of(&asked.save), (long long)asked.now);
    assert_contains(plan.out, "dated in the future");
    assert_contains(show.out, "lies in the future");
    run_free(plan);
    run_free(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_followable_plan_gives_its_lump),
        cmocka_unit_test(a_rich_bakery_can_follow_every_plan),
        cmocka_unit_test(a_plan_that_changes_only_the_phase_has_that_step),
        cmocka_unit_test(a_born_again_run_moves_no_god),
        cmocka_unit_test(a_long_wait_is_advised_only_if_it_can_be_followed),
        cmocka_unit_test(a_temple_is_bought_before_a_god_is_moved),
        cmocka_unit_test(an_aura_in_the_hidden_slot_stays),
        cmocka_unit_test(the_older_game_has_the_occupant_taken_out_first),
        cmocka_unit_test(steps_that_lengthen_the_fall_come_first),
        cmocka_unit_test(the_covenant_is_never_asked_for_before_a_pledge),
        cmocka_unit_test(a_phase_that_moves_on_gets_its_step),
        cmocka_unit_test(no_plan_asks_for_research),
        cmocka_unit_test(without_a_swap_there_is_a_wait_a_refill_or_no_plan),
        cmocka_unit_test(a_poor_bakery_sells_and_its_dear_plans_sort_last),
        cmocka_unit_test(the_budget_counts_buildings_that_can_only_be_bought),
        cmocka_unit_test(supreme_intellect_is_priced_in_cortex_bakers),
        cmocka_unit_test(every_step_of_a_streak_can_be_followed),
        cmocka_unit_test(a_mid_game_bakery_is_shown_the_way_to_golden),
        cmocka_unit_test(a_fallen_lump_leads_with_what_leaves_the_clock_alone),
        cmocka_unit_test(a_prediction_keeps_the_saved_phase_and_says_when_it_holds),
        cmocka_unit_test(tables_open_on_the_best_plan_and_json_on_the_soonest),
        cmocka_unit_test(a_lump_from_the_future_is_flagged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
