// What the agenda's lines cost, and what it holds back until the player allows it.
#include <string.h>

#include "model/production/idling.h"
#include "tests/support/agendas.h"
#include "tests/support/saves.h"

#define ONLY_LUMPS "tower-level=0 farm-level=0 "
#define ONLY_GARDEN "tower-level=0 lumps=off "
// No dragon, no pantheon and no heavenly upgrade: nothing moves its lump.
#define BEGINNER                                                                                   \
    ONLY_LUMPS "temple-level=0 pantheon=none dragon-level=0 auras=none upgrades=none "             \
               "phase=appeased"

// Its only way to move the lump is to slot Rigidel, or to move him.
#define NEEDS_RIGIDEL                                                                              \
    ONLY_LUMPS "pantheon=godzamok,mokalsium,muridal dragon-level=0 auras=none upgrades=none "      \
               "phase=appeased visits=14:00 seed=s69"

static cJSON *agenda_of(const char *settings, const char *flags) {
    const Scenario scenario = bakery_with(settings);
    return agenda_for(&scenario, flags);
}

static Scenario full_of(Plant plant, int age, const char *settings) {
    Scenario scenario = bakery_with(settings);
    for (int i = 0; i < PLOT_TILES; i++) {
        scenario.plot.at[i / PLOT_SIDE][i % PLOT_SIDE] = (Tile){plant, age};
    }
    return scenario;
}

TEST(the_export_says_how_long_the_game_is_closed_and_what_that_loses) {
    const Scenario scenario = bakery_with(ONLY_LUMPS);
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *export = line_called(agenda, "lump-export");
    const double closed =
        (number_at(line_called(agenda, "lump-import"), "at") - number_at(export, "at")) / 1000;
    const double paid = closed_share(&scenario, closed) * number_at(export, "production_change");
    const double played = wrinklers_factor(&scenario);
    assert_near(number_at(export, "closed_seconds"), closed, 1);
    assert_near(number_at(export, "lost_hours"), closed / 3600 * (played - paid), 0.01);
    assert_contains(text_of(export), " closed");
    cJSON_Delete(agenda);
}

TEST(with_wrinklers_a_closed_hour_loses_several) {
    cJSON *agenda = agenda_of(ONLY_LUMPS "phase=angered wrinklers=10", "");
    const cJSON *export = line_called(agenda, "lump-export");
    assert_true(number_at(export, "lost_hours") > 4 * number_at(export, "closed_seconds") / 3600);
    cJSON_Delete(agenda);
}

TEST(sowing_says_what_it_spends_in_hours_of_production) {
    cJSON *agenda = agenda_of(ONLY_GARDEN "production=1e6", "");
    const cJSON *visit = line_called(agenda, "garden-visit");
    assert_contains(text_of(visit), "Sow 5 Crumbspore. That spends 50 min of production.");
    assert_near(number_at(visit, "spent"), 5 * 10 * 60 * 1e6, 5);
    assert_near(number_at(visit, "spent_hours"), 50.0 / 60, 1e-6);
    cJSON_Delete(agenda);
}

TEST(radiant_appetite_is_kept_whatever_the_seed) {
    for (int i = 0; i < 8; i++) {
        const Label settings =
            label_of(ONLY_LUMPS "auras=radiant-appetite,breath-of-milk seed=oven%d", i);
        cJSON *agenda = agenda_of(settings.text, "");
        assert_true(number_at(line_called(agenda, "lump-export"), "production_change") > 0.52);
        assert_null(strstr(text_of(line_called(agenda, "lump-export")), "Radiant"));
        cJSON_Delete(agenda);
    }
}

TEST(a_sale_that_cannot_be_bought_back_waits_for_leave) {
    const char *settings = ONLY_LUMPS "grandmas=1040 dragon-level=0 auras=none";
    cJSON *agenda = agenda_of(settings, "");
    const cJSON *export = find_line(agenda, "lump-export");
    assert_true(!export || !strstr(text_of(export), "grandmas"));
    assert_contains(text_of(line_called(agenda, "held-back")), "--lasting-changes");
    cJSON_Delete(agenda);
    agenda = agenda_of(settings, "--lasting-changes");
    assert_contains(text_of(line_called(agenda, "lump-export")), "the next lump is golden");
    assert_contains(text_of(line_called(agenda, "lump-export")), "dear to undo, or stay");
    assert_null(find_line(agenda, "held-back"));
    cJSON_Delete(agenda);
}

TEST(weeks_with_the_game_closed_are_one_note_whose_flag_allows_them) {
    cJSON *agenda = agenda_of(BEGINNER, "");
    const char *note = text_of(line_called(agenda, "held-back"));
    assert_null(find_line(agenda, "lump-export"));
    assert_contains(note, "A golden lump on ");
    Label flag = label_of("%s", strstr(note, "--closed-hours"));
    flag.text[strlen(flag.text) - 1] = '\0'; // the full stop
    cJSON *allowed = agenda_of(BEGINNER, flag.text);
    assert_true(number_at(line_called(allowed, "lump-export"), "closed_seconds") > SECONDS_PER_DAY);
    assert_null(find_line(allowed, "held-back"));
    cJSON_Delete(allowed);
    cJSON_Delete(agenda);
}

TEST(a_player_who_will_not_close_the_game_hears_no_more_of_it) {
    cJSON *agenda = agenda_of(ONLY_LUMPS, "--closed-hours 0");
    assert_null(find_line(agenda, "lump-import"));
    assert_null(find_line(agenda, "held-back"));
    assert_null(find_line(agenda, "no-lump-plan"));
    cJSON_Delete(agenda);
}

static int moves_in_all(const cJSON *agenda, const char *kind) {
    int count = 0;
    for (const cJSON *line = json_member(agenda, "items")->child; line; line = line->next) {
        count += moves_called(line, kind);
    }
    return count;
}

TEST(what_must_never_be_touched_is_not) {
    static const char *const cases[][3] = {
        {"auras", "set-aura", ONLY_LUMPS},
        {"gods", "slot-god", NEEDS_RIGIDEL},
        {"buildings", "set-aura", ONLY_LUMPS},
        {"lumps", "refill", "farm-level=0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cJSON *unasked = agenda_of(cases[i][2], "--closed-hours 99");
        cJSON *spared = agenda_of(cases[i][2],
                                  label_of("--closed-hours 99 --never-touch %s", cases[i][0]).text);
        assert_true(moves_in_all(unasked, cases[i][1]) > 0);
        assert_int_equal(moves_in_all(spared, cases[i][1]), 0);
        cJSON_Delete(unasked);
        cJSON_Delete(spared);
    }
}

TEST(a_swap_that_is_only_just_due_is_given_a_frame_to_come) {
    Scenario scenario = bakery_with(NEEDS_RIGIDEL " swaps=2");
    scenario.swap_time = TEST_NOW - 2 * MS_PER_HOUR;
    cJSON *agenda = agenda_for(&scenario, "--closed-hours 99");
    assert_ptr_equal(line_called(agenda, "levels")->next, line_called(agenda, "lump-export"));
    const cJSON *export = line_called(agenda, "lump-export");
    assert_int_equal(number_at(export, "moves/0/seconds"), 1);
    assert_int_equal(strncmp(text_of(export), "Move Rigidel", strlen("Move Rigidel")), 0);
    cJSON_Delete(agenda);
}

TEST(frozen_queenbeets_are_the_players_until_the_garden_is_for_seeds) {
    const Scenario scenario = full_of(PLANT_QUEENBEET, 85, ONLY_GARDEN "frozen=on");
    cJSON *agenda = agenda_for(&scenario, "");
    assert_null(find_line(agenda, "garden-visit"));
    assert_contains(text_of(line_called(agenda, "held-back")),
                    "may clear 36 plants of yours. To allow it: --garden-for seeds.");
    cJSON_Delete(agenda);
    agenda = agenda_for(&scenario, "--garden-for seeds");
    assert_true(moves_called(line_called(agenda, "garden-visit"), "harvest") > 0);
    assert_null(find_line(agenda, "held-back"));
    cJSON_Delete(agenda);
}

TEST(a_finished_garden_is_only_told_what_a_sacrifice_gives) {
    const Scenario scenario = full_of(PLANT_WHISKERBLOOM, 70, ONLY_GARDEN "seeds=all");
    cJSON *agenda = agenda_for(&scenario, "");
    assert_null(find_line(agenda, "garden-visit"));
    assert_contains(text_of(line_called(agenda, "held-back")), "10 lumps for sacrificing");
    cJSON_Delete(agenda);
    agenda = agenda_for(&scenario, "--garden-for lumps");
    const cJSON *visit = line_called(agenda, "garden-visit");
    assert_int_equal(moves_called(visit, "sacrifice"), 1);
    assert_contains(text_of(visit), "That lowers production by");
    cJSON_Delete(agenda);
}

TEST(a_new_seed_among_the_players_plants_is_picked_and_nothing_else) {
    Scenario scenario =
        full_of(PLANT_WHISKERBLOOM, 70, ONLY_GARDEN "seeds=bakers-wheat,whiskerbloom");
    scenario.plot.at[2][3] = (Tile){PLANT_NURSETULIP, 70};
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *visit = line_called(agenda, "garden-visit");
    assert_int_equal(cJSON_GetArraySize(json_member(visit, "moves")), 1);
    assert_int_equal(number_at(visit, "moves/0/x"), 3);
    cJSON_Delete(agenda);
    agenda = agenda_for(&scenario, "--garden-for nothing");
    assert_null(find_line(agenda, "garden-visit"));
    cJSON_Delete(agenda);
}

TEST(a_route_can_be_told_to_sell_no_tower) {
    const char *route = "fate route --towers 321 --spells-cast 1385";
    assert_prints(route, "Sell");
    const Run run = run_command("%s --keep-towers", route);
    assert_int_equal(run.status, 0);
    assert_null(strstr(run.out, "Sell"));
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_export_says_how_long_the_game_is_closed_and_what_that_loses),
        cmocka_unit_test(with_wrinklers_a_closed_hour_loses_several),
        cmocka_unit_test(sowing_says_what_it_spends_in_hours_of_production),
        cmocka_unit_test(radiant_appetite_is_kept_whatever_the_seed),
        cmocka_unit_test(a_sale_that_cannot_be_bought_back_waits_for_leave),
        cmocka_unit_test(weeks_with_the_game_closed_are_one_note_whose_flag_allows_them),
        cmocka_unit_test(a_player_who_will_not_close_the_game_hears_no_more_of_it),
        cmocka_unit_test(what_must_never_be_touched_is_not),
        cmocka_unit_test(a_swap_that_is_only_just_due_is_given_a_frame_to_come),
        cmocka_unit_test(frozen_queenbeets_are_the_players_until_the_garden_is_for_seeds),
        cmocka_unit_test(a_finished_garden_is_only_told_what_a_sacrifice_gives),
        cmocka_unit_test(a_new_seed_among_the_players_plants_is_picked_and_nothing_else),
        cmocka_unit_test(a_route_can_be_told_to_sell_no_tower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
