// The Home pane: following the save, the clock and the pin.
#include <stdlib.h>
#include <string.h>

#include "model/garden/recipes.h"
#include "model/moves/done.h"
#include "tests/support/agendas.h"
#include "tests/support/driver.h"
#include "tests/support/follower.h"
#include "tests/support/saves.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/answers/moves/production_words.h"
#include "ui/terminal/alert.h"

static void put_on_file(Driver *driver, const Scenario *scenario) {
    Problem problem;
    char *text = json_into_text(scenario_to_json(scenario));
    driver->file = text;
    if (!app_watched_path(driver->app)[0]) {
        assert_true(app_open(driver->app, slice_of(text), "watched.json", &problem));
    }
    app_reload(driver->app);
    driver->file = NULL;
    free(text);
}

TEST(overview_is_the_first_page_and_a_save_opens_on_the_agenda) {
    Driver *driver = driver_start();
    Problem problem;
    assert_string_equal(app_place(driver->app).text, "today/overview");
    driver_keys(driver, "v3");
    char *text = read_file(TEST_DATA "/saves/2.058-late.txt");
    assert_true(app_open(driver->app, slice_of(text), "", &problem));
    assert_string_equal(app_place(driver->app).text, "today/agenda");
    free(text);
    driver_free(driver);
}

TEST(each_toggle_moves_its_part_of_the_overview_and_enter_opens_that_page) {
    Driver *driver = driver_start();
    assert_keys_give(driver, "s", "Dirt: one try a tick, not three; Juicy queenbeet 15% → 5.4%");
    assert_keys_give(driver, "p", "Displeased: wrath 33% → 67%");
    assert_keys_give(driver, "acurve<Enter>", "Without Dragon's Curve: golden at 438 →");
    assert_keys_give(driver, "ll<Enter>", "[Plan]");
    assert_keys_give(driver, "0h<Enter>", "[Chain]");
    assert_keys_give(driver, "0>", "[Stories]");
    assert_keys_give(driver, ":best<Enter>", "[Best]");
    assert_keys_give(driver, ":bank<Enter>", "[Worth]");
    driver_free(driver);
}

TEST(a_line_unfolds_to_its_moves_and_opens_its_page) {
    Driver *driver = driver_open("today/agenda", "");
    assert_null(strstr(driver_settled(driver), "1. "));
    driver_keys(driver, " ");
    assert_contains(driver_settled(driver), "1. ");
    for (int line = 0; line < 6; line++) {
        driver_keys(driver, "\r");
        const Label place = app_place(driver->app);
        assert_string_not_equal(place.text, "today/agenda");
        app_go(driver->app, "today/agenda");
        driver_keys(driver, "j");
        driver_settled(driver);
    }
    driver_free(driver);
}

TEST(a_vast_cost_keeps_to_its_column_and_is_whole_among_the_moves) {
    Driver *driver = driver_start();
    driver_paste(driver, "saves/2.058-born-again.txt");
    assert_page_has(driver, "−0.32%  >1 year");
    assert_keys_give(driver, " ", "1.574 sextillion h");
    driver_free(driver);
}

TEST(a_newer_save_ticks_off_what_was_done) {
    Driver *driver = driver_open("today/agenda", "");
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario.origin.saved_at = TEST_NOW - 2000;
    put_on_file(driver, &scenario);
    driver_settled(driver);
    scenario.origin.saved_at += 1000;
    scenario.bank *= 2;
    put_on_file(driver, &scenario);
    assert_null(strstr(driver_settled(driver), "Done"));
    scenario.origin.saved_at += 1000;
    scenario.spells_cast += 10;
    put_on_file(driver, &scenario);
    assert_contains(driver_settled(driver), "✓ Done     Cast a combo");
    driver_free(driver);
}

TEST(what_is_held_back_is_allowed_with_a_key_and_then_offered) {
    Driver *driver = driver_open("today/agenda", "seeds=all lumps=off tower-level=0");
    assert_page_has(driver, "10 lumps for sacrificing");
    assert_page_has(driver, "press t");
    assert_keys_give(driver, "t<Enter>lumps<Enter>", "for 10 lumps");
    assert_page_lacks(driver, "Held back");
    assert_page_has(driver, "Garden for: lumps");
    driver_free(driver);
}

// The bakery after the agenda's export and import, which loses so many ms.
static Scenario after_import(const Scenario *scenario, int discrepancy) {
    cJSON *agenda = agenda_for(scenario, "");
    Scenario game = *scenario;
    game.discrepancy = discrepancy;
    for (const cJSON *line = line_called(agenda, "lump-export");
         game.lump_time == scenario->lump_time; line = line->next) {
        const Followed followed = follow_moves(&game, json_member(line, "moves"),
                                               (Habits){.now = time_of(line, "at"), .pace = 1});
        game = followed.game;
        game.lump_type = followed.type;
        game.origin.saved_at = (int64_t)followed.clock;
    }
    game.discrepancy = scenario->discrepancy;
    cJSON_Delete(agenda);
    return game;
}

TEST(the_next_save_is_checked_and_a_discrepancy_that_keeps_coming_is_learnt) {
    const Scenario scenario = bakery_with("farm-level=0 tower-level=0 phase=angered");
    Driver *driver = driver_open("today/agenda", "");
    put_on_file(driver, &scenario);
    assert_page_has(driver, "the next lump is");
    Scenario missed = after_import(&scenario, 3);
    driver->now = missed.origin.saved_at + MS_PER_MINUTE;
    for (int try = 1; try <= 8; try++) {
        assert_int_equal(app_scenario(driver->app)->discrepancy, 1);
        missed.origin.saved_at++;
        char *text = json_into_text(scenario_to_json(&missed));
        Problem problem;
        assert_true(app_open(driver->app, slice_of(text), "", &problem));
        free(text);
        assert_page_has(driver, try < 8 ? "The import lost 3 ms" : "Your imports mostly lose 3 ms");
    }
    assert_int_equal(app_scenario(driver->app)->discrepancy, 3);
    driver_free(driver);
}

TEST(a_script_shows_in_a_save_only_when_all_of_it_was_done) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    Playthrough game = playthrough_start(&scenario, TEST_NOW, 0);
    const Move moves[] = {move_harvest(0, 0), move_sow(PLANT_BAKERS_WHEAT, 0, 0),
                          move_set_count(BUILDING_GRANDMA, 0), move_set_count(BUILDING_GRANDMA, 9)};
    Script script = script_replay(&game, moves, COUNT_OF(moves));
    assert_true(script_shows_in(&script, 0, &game.scenario));
    game.scenario.plot.at[0][0].plant = PLANT_NONE;
    assert_false(script_shows_in(&script, 0, &game.scenario));
    assert_false(script_shows_in(&(Script){0}, 0, &scenario));
    script_free(&script);
}

TEST(a_harvest_shows_as_another_plant_or_a_younger_one) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    Playthrough game = playthrough_start(&scenario, TEST_NOW, 0);
    const Move harvest = move_harvest(0, 0);
    Script script = script_replay(&game, &harvest, 1);
    Scenario later = scenario;
    assert_false(script_shows_in(&script, 0, &later));
    later.plot.at[0][0].age--;
    assert_true(script_shows_in(&script, 0, &later));
    later.plot.at[0][0] = (Tile){PLANT_ELDERWORT, PLANT_MAX_AGE};
    assert_true(script_shows_in(&script, 0, &later));
    script_free(&script);
}

// Each script has two moves of one kind. Only the first is missing from the save.
TEST(a_move_counts_unless_a_later_one_takes_its_place) {
    const struct {
        Move moves[2];
        bool shows;
    } cases[] = {
        {{move_slot_god(GOD_JEREMY, 0), move_slot_god(GOD_JEREMY, 1)}, true},
        {{move_slot_god(GOD_JEREMY, 0), move_slot_god(GOD_MURIDAL, 1)}, false},
        {{move_set_aura(0, AURA_BREATH_OF_MILK), move_set_aura(0, AURA_DRAGON_CURSOR)}, true},
        {{move_set_aura(0, AURA_BREATH_OF_MILK), move_set_aura(1, AURA_DRAGON_CURSOR)}, false},
        {{move_set_count(BUILDING_FARM, 5), move_set_count(BUILDING_FARM, 4)}, true},
        {{move_set_count(BUILDING_FARM, 5), move_set_count(BUILDING_MINE, 4)}, false},
    };
    const Scenario scenario = scenario_demo(TEST_NOW);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Playthrough planned = playthrough_start(&scenario, TEST_NOW, 0);
        Playthrough played = planned;
        Script both = script_replay(&planned, cases[i].moves, 2);
        Script second = script_replay(&played, &cases[i].moves[1], 1);
        assert_int_equal(both.count, 2);
        assert_int_equal(script_shows_in(&both, 0, &played.scenario), cases[i].shows);
        script_free(&both);
        script_free(&second);
    }
}

// Lets the clock run for up to four hours, until the first alert.
static Problem next_alert(Driver *driver) {
    Problem alert = {""};
    for (int hours = 0; hours < 4 && !alert.message[0]; hours++) {
        driver_settled(driver);
        driver->now += MS_PER_HOUR;
        driver_frame(driver);
        alert = app_take_alert(driver->app);
    }
    return alert;
}

TEST(alerts_come_only_if_asked_for_and_on_any_pane) {
    Driver *driver = driver_open("today/agenda", "");
    assert_string_equal(next_alert(driver).message, "");
    driver_keys(driver, "2");
    driver_settled(driver);
    assert_true(app_wait_ms(driver->app) < 0);
    driver_keys(driver, "0N2");
    assert_true(strlen(next_alert(driver).message) > 10);
    driver_frame(driver);
    assert_string_equal(app_take_alert(driver->app).message, "");
    driver_free(driver);
}

TEST(a_warning_comes_ten_minutes_before_a_deadline) {
    enum { TO_THE_DEADLINE = (15 * 60 + 27) * MS_PER_MINUTE }; // from 15:00 to 06:27
    Driver *driver = driver_open("today/agenda", "farm-level=0 tower-level=0");
    driver_keys(driver, "N");
    for (int minutes_left = 11; minutes_left >= 9; minutes_left -= 2) {
        driver_settled(driver);
        driver->now = TEST_NOW + TO_THE_DEADLINE - (int64_t)minutes_left * MS_PER_MINUTE;
        driver_frame(driver);
        const bool warns = strstr(app_take_alert(driver->app).message, "By 06:27: Sell");
        assert_int_equal(warns, minutes_left < 10);
    }
    driver_free(driver);
}

// Below the tabs, beside which a slow machine shows its progress.
static const char *body_of_frame(Driver *driver) {
    const char *tabs = strstr(driver_frame(driver), "[Agenda]");
    assert_non_null(tabs);
    return tabs + strcspn(tabs, "\n");
}

TEST(it_changes_once_when_the_minute_turns) {
    Driver *driver = driver_open("today/agenda", "");
    char before[8192];
    driver_settled(driver);
    TEXT_SET(before, "%s", body_of_frame(driver));
    assert_int_equal(app_wait_ms(driver->app), MS_PER_MINUTE);
    driver->now += 40 * MS_PER_MINUTE;
    int changes = 0;
    do {
        const char *body = body_of_frame(driver);
        changes += strcmp(before, body) != 0;
        TEXT_SET(before, "%s", body);
    } while (app_wait_ms(driver->app) < MS_PER_MINUTE);
    assert_int_equal(changes, 1);
    driver_free(driver);
}

static void assert_alert_is(const char *terminal, bool reads_commands, const char *bytes) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    setenv("TERM", terminal, 1);
    unsetenv("LC_TERMINAL");
    unsetenv("KITTY_WINDOW_ID");
    unsetenv("TMUX");
    alert_send("a;b\033", reads_commands, out);
    fclose(out);
    assert_string_equal(text, bytes);
    free(text);
}

TEST(a_notification_goes_in_the_terminals_own_form) {
    assert_alert_is("vt100", false, "\a");
    assert_alert_is("foot", true, "\033]777;notify;cookiescope;a,b\xEF\xBF\xBD\033\\\a");
    assert_alert_is("tmux-256color", true,
                    "\033Ptmux;\033\033]777;notify;cookiescope;a,b\xEF\xBF\xBD\033\033\\\033\\\a");
    assert_alert_is("xterm-kitty", true, "\033]99;;cookiescope: a;b\xEF\xBF\xBD\033\\\a");
}

TEST(the_drops_page_follows_toggles_tries_the_best_and_is_reached_from_the_agenda) {
    Driver *driver =
        driver_open("today/agenda", "season=easter lumps=off tower-level=0 farm-level=0");
    assert_page_has(driver, "for the 8 eggs");
    assert_keys_give(driver, "j<Enter>", "The last egg: 36% of the wait");
    assert_keys_give(driver, "p", "Displeased: Easter eggs 1 d");
    assert_keys_give(driver, "t", "golden cookies alone");
    assert_page_lacks(driver, "of wrinklers");
    assert_keys_give(driver, " ", "Century egg");
    assert_page_has(driver, "1. Swap Dragon's Curve for");
    driver_keys(driver, " ");
    assert_keys_give(driver, "<Enter>", "No other set-up of yours is much quicker");
    assert_true(scenario_has_aura(app_scenario(driver->app), AURA_MIND_OVER_MATTER));
    assert_keys_give(driver, "e", "The drop from one golden cookie");
    driver_free(driver);
}

TEST(the_bakery_page_tries_explains_and_overrides) {
    Driver *driver = driver_start();
    driver_keys(driver, "vv");
    assert_contains(driver_frame(driver), "You make 407.7 tredecillion cookies a second");
    driver_keys(driver, "e");
    assert_contains(driver_settled(driver), "Buildings, with their upgrades");
    driver_keys(driver, "ej");
    assert_contains(driver_frame(driver), "Mokalsium in the diamond slot, in");
    driver_keys(driver, "jle");
    assert_contains(driver_settled(driver), "Cookies a click, with Breath of Milk");
    driver_keys(driver, "e");
    assert_contains(driver_frame(driver), "Breath of Milk in place of Dragon's");
    driver_keys(driver, "\r");
    assert_contains(driver_frame(driver), "Breath of Milk raises production by 62%");
    assert_true(scenario_has_aura(app_scenario(driver->app), AURA_BREATH_OF_MILK));
    driver_keys(driver, "$\0252 million\r");
    assert_contains(driver_frame(driver), "given as 2 million");
    driver_keys(driver, "$\025auto\ra");
    assert_contains(driver_frame(driver), "production +62%");
    driver_free(driver);
}

TEST(a_young_dragon_trades_its_one_aura_and_owns_up_to_an_untrained_one) {
    Driver *driver = driver_start();
    Scenario scenario = *app_scenario(driver->app);
    scenario_change(&scenario, "dragon-level=14 auras=breath-of-milk");
    app_change(driver->app, &scenario);
    driver_keys(driver, "varadiant\r");
    assert_int_equal(app_scenario(driver->app)->auras[0], AURA_RADIANT_APPETITE);
    assert_int_equal(app_scenario(driver->app)->auras[1], AURA_NONE);
    assert_non_null(strstr(production_caveat(app_scenario(driver->app)), "has not trained"));
    driver_free(driver);
}

TEST(the_explorer_follows_cyclius_in_steps) {
    Driver *driver = driver_start();
    Scenario scenario = *app_scenario(driver->app);
    scenario.pantheon[0] = GOD_CYCLIUS;
    app_change(driver->app, &scenario);
    driver_keys(driver, "vv");
    const uint64_t revision = app_revision(driver->app);
    driver->now += 10 * (int64_t)MS_PER_SECOND;
    assert_contains(driver_frame(driver), "407.7 tredecillion");
    assert_int_equal(app_revision(driver->app), revision);
    driver->now = TEST_NOW + 45 * (int64_t)MS_PER_MINUTE;
    assert_contains(driver_frame(driver), "468.9 tredecillion");
    driver_free(driver);
}

TEST(compare_shows_both_figures_and_their_difference) {
    Driver *driver = driver_start();
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario.seeds = ALL_PLANTS; // no route to play through
    app_change(driver->app, &scenario);
    driver_keys(driver, "vv=");
    assert_page_lacks(driver, "+1 h");
    scenario.phase = PHASE_DISPLEASED;
    app_change(driver->app, &scenario);
    assert_int_equal(driver_find(driver, "+1 h 30 min").role, ROLE_BAD); // a longer wait
    assert_int_equal(driver_find(driver, "−22%").role, ROLE_BAD);
    assert_contains(label_of("%.78s", strstr(driver->text, "Lumps a day")).text, "same");
    scenario_equip(&scenario, 1, AURA_NONE);
    app_change(driver->app, &scenario);
    assert_contains(driver_settled(driver), "What you changed lowers production by 50%");
    assert_contains(driver->text, "Changed  Before");
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overview_is_the_first_page_and_a_save_opens_on_the_agenda),
        cmocka_unit_test(each_toggle_moves_its_part_of_the_overview_and_enter_opens_that_page),
        cmocka_unit_test(a_line_unfolds_to_its_moves_and_opens_its_page),
        cmocka_unit_test(a_vast_cost_keeps_to_its_column_and_is_whole_among_the_moves),
        cmocka_unit_test(a_newer_save_ticks_off_what_was_done),
        cmocka_unit_test(what_is_held_back_is_allowed_with_a_key_and_then_offered),
        cmocka_unit_test(the_next_save_is_checked_and_a_discrepancy_that_keeps_coming_is_learnt),
        cmocka_unit_test(a_script_shows_in_a_save_only_when_all_of_it_was_done),
        cmocka_unit_test(a_harvest_shows_as_another_plant_or_a_younger_one),
        cmocka_unit_test(a_move_counts_unless_a_later_one_takes_its_place),
        cmocka_unit_test(alerts_come_only_if_asked_for_and_on_any_pane),
        cmocka_unit_test(a_warning_comes_ten_minutes_before_a_deadline),
        cmocka_unit_test(it_changes_once_when_the_minute_turns),
        cmocka_unit_test(a_notification_goes_in_the_terminals_own_form),
        cmocka_unit_test(
            the_drops_page_follows_toggles_tries_the_best_and_is_reached_from_the_agenda),
        cmocka_unit_test(the_bakery_page_tries_explains_and_overrides),
        cmocka_unit_test(a_young_dragon_trades_its_one_aura_and_owns_up_to_an_untrained_one),
        cmocka_unit_test(the_explorer_follows_cyclius_in_steps),
        cmocka_unit_test(compare_shows_both_figures_and_their_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
