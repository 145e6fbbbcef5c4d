// The agenda: what its lines say, and that they can be followed together.
#include <string.h>

#include "model/bakery/visits.h"
#include "model/lumps/growing_lump.h"
#include "tests/support/agendas.h"
#include "tests/support/follower.h"
#include "tests/support/saves.h"
#include "ui/answers/moves/present_words.h"

static void assert_is_a_visit(const Scenario *scenario, int64_t time) {
    assert_int_equal(visit_at_or_before(scenario, local_time(time)), time);
}

TEST(the_lump_is_exported_at_the_last_visit_and_imported_at_the_first) {
    const Scenario scenario = bakery_with("visits=09:15,17:45,22:30");
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *export = line_with(agenda, "close the game");
    const cJSON *import = line_with(agenda, "Import that export");
    assert_is_a_visit(&scenario, time_of(export, "at"));
    assert_is_a_visit(&scenario, time_of(import, "at"));
    assert_true(time_of(export, "at") < time_of(export, "until"));
    assert_true(visit_after(&scenario, local_time(time_of(export, "at"))) >
                time_of(export, "until"));
    assert_in_range(time_of(import, "at"), time_of(import, "moves/0/from"),
                    time_of(import, "until"));
    assert_true(visit_at_or_before(&scenario, local_time(time_of(import, "at") - 1)) <
                time_of(import, "moves/0/from"));
    cJSON_Delete(agenda);
}

// Every line's moves, in the agenda's order, by a checker that knows nothing of the planners.
TEST(all_the_lines_can_be_followed_one_after_another) {
    static const char *const changes[] = {"", "auras=supreme-intellect,radiant-appetite",
                                          "season=easter", "towers=321"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Scenario scenario = bakery_with(changes[i]);
        scenario_change(&scenario, "visits=14:00"); // so the export is made now
        cJSON *agenda = agenda_for(&scenario, "");
        cJSON *moves = cJSON_CreateArray();
        for (const cJSON *item = json_member(agenda, "items")->child; item; item = item->next) {
            const cJSON *own = is_task(item) ? json_member(item, "moves") : NULL;
            for (const cJSON *move = own ? own->child : NULL; move; move = move->next) {
                json_add(moves, NULL, cJSON_Duplicate(move, true));
            }
        }
        const Followed followed =
            follow_moves(&scenario, moves, (Habits){.now = TEST_NOW, .pace = 1});
        assert_string_equal(followed.failure.text, "");
        line_with(agenda, label_of("the next lump is %s", LUMP_TYPES[followed.type].key).text);
        line_with(agenda, "Cast a combo for");
        cJSON_Delete(moves);
        cJSON_Delete(agenda);
    }
}

TEST(a_bakery_with_nothing_unlocked_is_told_what_opens_next) {
    assert_prints("today --lumps off --farm-level 0 --tower-level 0", "a billion cookies");
    assert_prints("today --lumps off --farm-level 0 --tower-level 0",
                  "first on level 1 of the wizard tower (for the grimoire) and the farm");
}

TEST(a_season_or_pledge_that_is_about_to_end_has_a_line) {
    Scenario scenario = bakery_with("season=easter");
    scenario.season_ends = TEST_NOW + MS_PER_HOUR;
    scenario.pledge_ends = TEST_NOW + 20 * MS_PER_MINUTE;
    scenario.bank = 1e30;
    cJSON *agenda = agenda_for(&scenario, "");
    assert_int_equal(time_of(line_with(agenda, "Easter, ends, which changes"), "at"),
                     scenario.season_ends);
    assert_int_equal(time_of(line_with(agenda, "Elder Pledge ends"), "at"), scenario.pledge_ends);
    line_with(agenda, "for a full Lucky");
    cJSON_Delete(agenda);
}

TEST(the_line_is_one_line) {
    const Run run = run_command("today --line");
    assert_ptr_equal(strchr(run.out, '\n'), run.out + strlen(run.out) - 1);
    assert_contains(run.out, " Next: ");
    run_free(run);
    assert_refuses("today --line --ics", 1, "one of");
}

TEST(a_combo_for_this_visit_stands_beside_a_better_one_far_off) {
    const Scenario scenario = bakery_with("");
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *combo = line_called(agenda, "combo");
    assert_int_equal(time_of(combo, "at"), TEST_NOW);
    assert_int_equal(number_at(combo, "lumps_spent"), 1);
    assert_contains(text_of(combo), "uses a sugar lump");
    assert_ptr_equal(combo->next, line_called(agenda, "later-combo"));
    assert_false(is_task(combo->next));
    assert_contains(text_of(combo->next), "In 48 casts, after 4 h 40 min at the game");
    cJSON_Delete(agenda);
}

TEST(no_lump_is_spent_on_a_single_cookie) {
    const Scenario scenario = bakery_with("spells-cast=1301");
    cJSON *agenda = agenda_for(&scenario, "");
    assert_null(strstr(text_of(line_called(agenda, "combo")), "for Click frenzy ("));
    cJSON_Delete(agenda);
}

TEST(a_far_combo_alone_stands_at_a_visit_and_its_first_spell_comes_now) {
    const Scenario scenario = bakery_with("visits=09:15,22:30 spells-cast=1301");
    cJSON *agenda = agenda_for(&scenario, "");
    assert_int_equal(time_of(line_called(agenda, "spell"), "at"), TEST_NOW);
    assert_is_a_visit(&scenario, time_of(line_called(agenda, "combo"), "at"));
    cJSON_Delete(agenda);
}

TEST(a_crop_that_will_die_has_a_line_and_a_parent_has_none) {
    const Scenario scenario = bakery_with("tower-level=0");
    cJSON *agenda = agenda_for(&scenario, "");
    assert_null(find_line(agenda, "crop-dies"));
    cJSON_Delete(agenda);
    agenda = agenda_for(&scenario, "--garden-for nothing");
    const cJSON *dying = line_called(agenda, "crop-dies");
    assert_contains(text_of(dying), "21 Queenbeet start to die; a harvest before then pays");
    assert_in_range(time_of(dying, "at"), TEST_NOW, TEST_NOW + 2 * MS_PER_HOUR);
    cJSON_Delete(agenda);
}

TEST(an_early_bakery_is_told_what_to_spend_its_lumps_on) {
    static const char *const cases[][2] = {
        {"lumps-held=0", "Once the lump is yours, start on level 1 of the wizard tower"},
        {"lumps-held=1",
         "Spend a lump on level 1 of the wizard tower (for the grimoire). Then save"},
        {"lumps-held=3", "(for the pantheon) and the farm (for the garden)."},
        {"lumps-held=1 towers=0", "Spend a lump on level 1 of the temple"},
        {"born-again=on", "A Born again run has no minigames."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scenario scenario = bakery_with("farm-level=0 temple-level=0 tower-level=0 pantheon=none");
        scenario_change(&scenario, cases[i][0]);
        cJSON *agenda = agenda_for(&scenario, "--closed-hours 0");
        assert_contains(text_of(line_called(agenda, "levels")), cases[i][1]);
        assert_int_equal(cJSON_GetArraySize(json_member(agenda, "items")), 1);
        cJSON_Delete(agenda);
    }
}

TEST(a_golden_lump_is_picked_when_ripe_unless_the_next_import_harvests_it) {
    const Scenario scenario = bakery_with("tower-level=0 lump-type=golden");
    cJSON *agenda = agenda_for(&scenario, "--closed-hours 0");
    const cJSON *pick = line_called(agenda, "golden-lump");
    assert_true(is_task(pick));
    assert_near(number_at(pick, "until") - number_at(pick, "at"), MS_PER_HOUR, 1);
    assert_near(number_at(pick, "until"), (double)lump_falls_running(&scenario), 1);
    cJSON_Delete(agenda);
    agenda = agenda_for(&scenario, "");
    assert_contains(text_of(line_called(agenda, "golden-lump")), "Leave it for the import");
    cJSON_Delete(agenda);
}

TEST(a_golden_lump_that_has_fallen_since_the_save_is_not_there_to_pick) {
    const Scenario scenario = bakery_with("tower-level=0 lump-type=golden");
    const int64_t later = (int64_t)lump_falls_running(&scenario) + MS_PER_HOUR;
    cJSON *agenda = agenda_at(&scenario, later, "--closed-hours 0");
    assert_null(find_line(agenda, "golden-lump"));
    cJSON_Delete(agenda);
}

TEST(importing_the_save_itself_comes_before_any_other_move) {
    Scenario scenario = scenario_demo(TEST_NOW - 7 * (int64_t)MS_PER_DAY);
    cJSON *agenda = agenda_for(&scenario, "");
    assert_ptr_equal(line_with(agenda, "Unless you have played"),
                     json_member(agenda, "items")->child);
    cJSON_Delete(agenda);
}

TEST(a_gamble_on_the_way_keeps_its_landing) {
    const Scenario scenario = bakery_with("spells-cast=1301");
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *moves = json_member(line_with(agenda, "Cast Gambler's Fever Dream"), "moves");
    const cJSON *last = cJSON_GetArrayItem(moves, cJSON_GetArraySize(moves) - 1);
    assert_string_equal(json_member(last, "move")->valuestring, "land");
    cJSON_Delete(agenda);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lump_is_exported_at_the_last_visit_and_imported_at_the_first),
        cmocka_unit_test(all_the_lines_can_be_followed_one_after_another),
        cmocka_unit_test(a_bakery_with_nothing_unlocked_is_told_what_opens_next),
        cmocka_unit_test(a_season_or_pledge_that_is_about_to_end_has_a_line),
        cmocka_unit_test(the_line_is_one_line),
        cmocka_unit_test(a_combo_for_this_visit_stands_beside_a_better_one_far_off),
        cmocka_unit_test(no_lump_is_spent_on_a_single_cookie),
        cmocka_unit_test(a_far_combo_alone_stands_at_a_visit_and_its_first_spell_comes_now),
        cmocka_unit_test(a_crop_that_will_die_has_a_line_and_a_parent_has_none),
        cmocka_unit_test(an_early_bakery_is_told_what_to_spend_its_lumps_on),
        cmocka_unit_test(a_golden_lump_is_picked_when_ripe_unless_the_next_import_harvests_it),
        cmocka_unit_test(a_golden_lump_that_has_fallen_since_the_save_is_not_there_to_pick),
        cmocka_unit_test(importing_the_save_itself_comes_before_any_other_move),
        cmocka_unit_test(a_gamble_on_the_way_keeps_its_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
