// The agenda as a calendar: that it is RFC 5545, and can be imported over an earlier one.
#include <libical/ical.h>
#include <string.h>

#include "tests/support/agendas.h"
#include "tests/support/saves.h"

static void assert_lines_are_short(const char *text) {
    for (const char *line = text; *line; line = strstr(line, "\r\n") + 2) {
        assert_non_null(strstr(line, "\r\n"));
        assert_in_range(strstr(line, "\r\n") - line, 1, 75);
        assert_int_not_equal(line[1] & 0xC0,
                             line[0] == ' ' ? 0x80 : -1); // no fold cuts a character
    }
}

static icalcomponent *calendar_at(const Scenario *scenario, int64_t now) {
    const Run run = today_at(scenario, now, "--ics");
    assert_lines_are_short(run.out);
    icalcomponent *calendar = icalparser_parse_string(run.out);
    assert_int_equal(icalcomponent_count_errors(calendar), 0);
    assert_true(icalrestriction_check(calendar));
    run_free(run);
    return calendar;
}

static void free_calendar(icalcomponent *calendar) {
    icalcomponent_free(calendar);
    icalmemory_free_ring();
    icaltimezone_free_builtin_timezones();
}

static icalcomponent *first_event(icalcomponent *calendar) {
    return icalcomponent_get_first_component(calendar, ICAL_VEVENT_COMPONENT);
}

static icalcomponent *next_event(icalcomponent *calendar) {
    return icalcomponent_get_next_component(calendar, ICAL_VEVENT_COMPONENT);
}

static icalcomponent *event_with_id(icalcomponent *calendar, const char *uid) {
    icalcomponent *found = NULL;
    for (icalcomponent *event = first_event(calendar); event; event = next_event(calendar)) {
        if (strcmp(icalcomponent_get_uid(event), uid) == 0) {
            assert_null(found);
            found = event;
        }
    }
    assert_non_null(found);
    return found;
}

static int alarms_of(icalcomponent *event) {
    return icalcomponent_count_components(event, ICAL_VALARM_COMPONENT);
}

TEST(a_real_parser_reads_the_calendar_and_the_name_stays_text) {
    Scenario scenario = bakery_with("");
    scenario.origin.founded = 77;
    TEXT_SET(scenario.origin.bakery, "%s", "a;b,c\\nEND:VEVENT ที่นี่ที่นี่ที่นี่ที่นี่");
    icalcomponent *calendar = calendar_at(&scenario, TEST_NOW);
    cJSON *agenda = agenda_for(&scenario, "");
    int tasks = 0;
    for (const cJSON *item = json_member(agenda, "items")->child; item; item = item->next) {
        if (is_task(item)) {
            const Label uid = label_of("cookiescope-77-%s", json_member(item, "id")->valuestring);
            icalcomponent *event = event_with_id(calendar, uid.text);
            assert_string_equal(icalcomponent_get_summary(event), text_of(item));
            assert_int_equal(icaltime_as_timet(icalcomponent_get_dtstart(event)),
                             time_of(item, "at") / MS_PER_SECOND);
            assert_contains(icalcomponent_get_description(event), scenario.origin.bakery);
            assert_int_equal(alarms_of(event), time_of(item, "at") > TEST_NOW);
            tasks++;
        }
    }
    assert_int_equal(tasks, 6);
    free_calendar(calendar);
    cJSON_Delete(agenda);
}

TEST(a_later_file_revises_every_event_and_cancels_those_that_are_gone) {
    Scenario scenario = bakery_with("tower-level=0");
    scenario.origin.founded = 77;
    icalcomponent *earlier = calendar_at(&scenario, TEST_NOW);
    scenario.lumps = false;
    TEXT_SET(scenario.origin.bakery, "%s", "Renamed");
    icalcomponent *later = calendar_at(&scenario, TEST_NOW + MS_PER_MINUTE);
    for (icalcomponent *event = first_event(earlier); event; event = next_event(earlier)) {
        icalcomponent *revised = event_with_id(later, icalcomponent_get_uid(event));
        assert_true(icalcomponent_get_sequence(revised) > icalcomponent_get_sequence(event));
    }
    icalcomponent *planned = event_with_id(earlier, "cookiescope-77-lump-import");
    icalcomponent *gone = event_with_id(later, "cookiescope-77-lump-import");
    assert_int_equal(icalcomponent_get_status(planned), ICAL_STATUS_CONFIRMED);
    assert_int_equal(alarms_of(planned), 1);
    assert_int_equal(icalcomponent_get_status(gone), ICAL_STATUS_CANCELLED);
    assert_int_equal(alarms_of(gone), 0);
    assert_true(icaltime_as_timet(icalcomponent_get_dtstart(gone)) < TEST_NOW / MS_PER_SECOND);
    icalcomponent_free(earlier);
    free_calendar(later);
}

// A lenient parser takes a bare comma too, but RFC 5545 reads it as the end of a value.
TEST(the_calendar_escapes_every_comma_and_semicolon_of_a_text) {
    Scenario scenario = scenario_demo(TEST_NOW);
    TEXT_SET(scenario.origin.bakery, "%s", "a;b,c");
    const Run run = today_at(&scenario, TEST_NOW, "--ics");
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
        cmocka_unit_test(a_real_parser_reads_the_calendar_and_the_name_stays_text),
        cmocka_unit_test(a_later_file_revises_every_event_and_cancels_those_that_are_gone),
        cmocka_unit_test(the_calendar_escapes_every_comma_and_semicolon_of_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
