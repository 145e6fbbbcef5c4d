// The agenda: that its lines can be followed together, and its forms.
#include <libical/ical.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/visits.h"
#include "tests/support/command.h"
#include "tests/support/follower.h"
#include "tests/support/screen.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/answers/moves/present_words.h"

// The agenda for a bakery, through a scenario file so that its building counts go with it.
static Run today_for(const Scenario *scenario, const char *flags) {
    char folder[256];
    temporary_folder(folder);
    const Label path = label_of("%s/scenario.json", folder);
    char *text = json_into_text(scenario_to_json(scenario));
    write_file(path.text, text);
    const Run run =
        run_command("today --now %lld --scenario %s %s", (long long)TEST_NOW, path.text, flags);
    assert_int_equal(run.status, 0);
    free(text);
    remove_folder(folder);
    return run;
}

static cJSON *agenda_for(const Scenario *scenario) {
    const Run run = today_for(scenario, "--json");
    cJSON *json = cJSON_Parse(run.out);
    run_free(run);
    return json;
}

static Scenario demo_with(const char *key, const char *value) {
    Scenario scenario = scenario_demo(TEST_NOW);
    Problem problem;
    assert_true(settings_set(&scenario, key, value, &problem));
    return scenario;
}

static const cJSON *line_with(const cJSON *agenda, const char *part) {
    const cJSON *item = json_member(agenda, "items")->child;
    while (item && !strstr(json_member(item, "text")->valuestring, part)) {
        item = item->next;
    }
    if (!item) {
        fail_msg("no line has \"%s\": %s", part, cJSON_Print(agenda));
    }
    return item;
}

static int64_t time_of(const cJSON *item, const char *key) {
    return (int64_t)number_at(item, key);
}

static void assert_is_a_visit(const Scenario *scenario, int64_t time) {
    assert_int_equal(visit_at_or_before(scenario, local_time(time)), time);
}

TEST(the_lump_is_exported_at_the_last_visit_and_imported_at_the_first) {
    const Scenario scenario = demo_with("visits", "09:15,17:45,22:30");
    cJSON *agenda = agenda_for(&scenario);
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
    static const char *const changes[][2] = {{"visits", "15:05"},
                                             {"auras", "supreme-intellect,radiant-appetite"},
                                             {"season", "easter"},
                                             {"towers", "321"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Scenario scenario = demo_with(changes[i][0], changes[i][1]);
        scenario.visits =
            demo_with("visits", "15:05").visits; // the export comes now, before the route
        cJSON *agenda = agenda_for(&scenario);
        cJSON *moves = cJSON_CreateArray();
        for (const cJSON *item = json_member(agenda, "items")->child; item; item = item->next) {
            const cJSON *own = json_member(item, "moves");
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
    assert_prints("today --lumps off --farm-level 0 --tower-level 0", "raises the farm to level 1");
}

TEST(a_season_or_pledge_that_is_about_to_end_has_a_line) {
    Scenario scenario = demo_with("season", "easter");
    scenario.season_ends = TEST_NOW + MS_PER_HOUR;
    scenario.pledge_ends = TEST_NOW + 20 * MS_PER_MINUTE;
    scenario.bank = 1e30;
    cJSON *agenda = agenda_for(&scenario);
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

static void assert_lines_are_short(const char *text) {
    for (const char *line = text; *line; line = strstr(line, "\r\n") + 2) {
        assert_non_null(strstr(line, "\r\n"));
        assert_in_range(strstr(line, "\r\n") - line, 1, 75);
        assert_int_not_equal(line[1] & 0xC0,
                             line[0] == ' ' ? 0x80 : -1); // no fold cuts a character
    }
}

TEST(a_real_parser_reads_the_calendar_and_the_name_stays_text) {
    Scenario scenario = scenario_demo(TEST_NOW);
    TEXT_SET(scenario.origin.bakery, "%s", "a;b,c\\nEND:VEVENT ที่นี่ที่นี่ที่นี่ที่นี่");
    const Run run = today_for(&scenario, "--ics");
    cJSON *agenda = agenda_for(&scenario);
    assert_lines_are_short(run.out);
    icalcomponent *calendar = icalparser_parse_string(run.out);
    assert_int_equal(icalcomponent_count_errors(calendar), 0);
    assert_true(icalrestriction_check(calendar));
    const cJSON *item = json_member(agenda, "items")->child;
    for (icalcomponent *event = icalcomponent_get_first_component(calendar, ICAL_VEVENT_COMPONENT);
         event; event = icalcomponent_get_next_component(calendar, ICAL_VEVENT_COMPONENT),
                       item = item->next) {
        assert_string_equal(icalcomponent_get_summary(event),
                            json_member(item, "text")->valuestring);
        assert_int_equal(icaltime_as_timet(icalcomponent_get_dtstart(event)),
                         time_of(item, "at") / MS_PER_SECOND);
        assert_contains(icalcomponent_get_description(event), scenario.origin.bakery);
    }
    assert_true(!item || strcmp(json_member(item, "kind")->valuestring, "note") == 0);
    icalcomponent_free(calendar);
    icalmemory_free_ring();
    icaltimezone_free_builtin_timezones();
    cJSON_Delete(agenda);
    run_free(run);
}

TEST(a_far_combo_stands_at_a_visit_and_dying_plants_say_what_they_pay) {
    const Scenario scenario = demo_with("visits", "09:15,22:30");
    cJSON *agenda = agenda_for(&scenario);
    assert_is_a_visit(&scenario, time_of(line_with(agenda, "Cast a combo for"), "at"));
    assert_in_range(time_of(line_with(agenda, "21 Queenbeet start to die"), "at"), TEST_NOW,
                    TEST_NOW + 2 * MS_PER_HOUR);
    cJSON_Delete(agenda);
    assert_prints("today --now 1748962800000", "start to die; a harvest before then pays");
}

TEST(importing_the_save_itself_comes_before_any_other_move) {
    Scenario scenario = scenario_demo(TEST_NOW - 7 * (int64_t)MS_PER_DAY);
    cJSON *agenda = agenda_for(&scenario);
    assert_ptr_equal(line_with(agenda, "Unless you have played"),
                     json_member(agenda, "items")->child);
    cJSON_Delete(agenda);
}

TEST(a_gamble_on_the_way_keeps_its_landing) {
    const Scenario scenario = demo_with("spells-cast", "1301");
    cJSON *agenda = agenda_for(&scenario);
    const cJSON *moves = json_member(line_with(agenda, "Cast Gambler's Fever Dream"), "moves");
    const cJSON *last = cJSON_GetArrayItem(moves, cJSON_GetArraySize(moves) - 1);
    assert_string_equal(json_member(last, "move")->valuestring, "land");
    cJSON_Delete(agenda);
}

// A lenient parser takes a bare comma too, but RFC 5545 reads it as the end of a value.
TEST(the_calendar_escapes_every_comma_and_semicolon_of_a_text) {
    Scenario scenario = scenario_demo(TEST_NOW);
    TEXT_SET(scenario.origin.bakery, "%s", "a;b,c");
    const Run run = today_for(&scenario, "--ics");
    char *unfolded = run.out;
    for (const char *at = run.out; *at; at++) {
        if (strncmp(at, "\r\n ", 3) == 0) {
            at += 2;
        } else {
            *unfolded++ = *at;
        }
    }
    *unfolded = '\0';
    assert_contains(run.out, "a\\;b\\,c");
    for (const char *comma = strchr(run.out, ','); comma; comma = strchr(comma + 1, ',')) {
        assert_int_equal(comma[-1], '\\');
    }
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lump_is_exported_at_the_last_visit_and_imported_at_the_first),
        cmocka_unit_test(all_the_lines_can_be_followed_one_after_another),
        cmocka_unit_test(a_bakery_with_nothing_unlocked_is_told_what_opens_next),
        cmocka_unit_test(a_season_or_pledge_that_is_about_to_end_has_a_line),
        cmocka_unit_test(the_line_is_one_line),
        cmocka_unit_test(a_real_parser_reads_the_calendar_and_the_name_stays_text),
        cmocka_unit_test(a_far_combo_stands_at_a_visit_and_dying_plants_say_what_they_pay),
        cmocka_unit_test(importing_the_save_itself_comes_before_any_other_move),
        cmocka_unit_test(a_gamble_on_the_way_keeps_its_landing),
        cmocka_unit_test(the_calendar_escapes_every_comma_and_semicolon_of_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
