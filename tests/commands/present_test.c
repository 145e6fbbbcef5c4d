// What a save knows of time, and bringing it up to the present.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "model/bakery/present.h"
#include "model/bakery/save.h"
#include "model/bakery/upgrade_ids.h"
#include "tests/support/command.h"
#include "tests/support/saves.h"
#include "tests/support/screen.h"

#define VALENTINES_2026 INT64_C(1770897600000) // February 12, at noon

TEST(a_save_tells_what_is_running_out) {
    const Scenario made = bakery_with(
        "phase=appeased pledges=4 pledge-ends=1748963400000 season=easter season-switches=2 "
        "season-ends=1748970000000 auras=dragons-curve first-aura-empty=on swaps=1 "
        "swap-time=1748960000000 refill-wait=120 soil-time=1748963000000 cheats=gold-hoard "
        "upgrades=season-switcher,starter-kit,dragon-fang buffs=magic-inept other-buffs=1 "
        "buff-times=magic-inept:590:600::1,building-special:12:30:farm:1 prestige=7 "
        "achievements=60");
    char *text = read_file(save_file_of(&made));
    Save save = {.scenario = scenario_defaults(0)};
    Problem problem;
    assert_true(save_read(slice_of(text), &save, &problem));
    assert_true(set_has(&save.scenario.bought, SEASON_BISCUITS[SEASON_EASTER]));
    set_remove(&save.scenario.bought, SEASON_BISCUITS[SEASON_EASTER]);
    assert_true(set_equal(settings_differing(&made, &save.scenario),
                          set_union(setting_named("seeds"), setting_named("plot"))));
    free(text);
}

TEST(holidays_follow_the_games_calendar) {
    static const struct {
        int64_t day; // since 1970
        Season older;
        Season newer;
    } days[] = {
        {20493, SEASON_NONE, SEASON_NONE},             // 2026-02-09
        {20494, SEASON_VALENTINES, SEASON_VALENTINES}, // 02-10
        {20500, SEASON_NONE, SEASON_NONE},             // 02-16
        {20540, SEASON_NONE, SEASON_NONE},             // 03-28
        {20541, SEASON_EASTER, SEASON_EASTER},         // 03-29, a week before Easter
        {20544, SEASON_FOOLS, SEASON_FOOLS},           // 04-01, which comes first
        {20548, SEASON_EASTER, SEASON_EASTER},         // 04-05
        {20549, SEASON_NONE, SEASON_NONE},             // 04-06
        {20757, SEASON_HALLOWEEN, SEASON_HALLOWEEN},   // 10-31
        {20818, SEASON_CHRISTMAS, SEASON_CHRISTMAS},   // 12-31
        {20819, SEASON_NONE, SEASON_NONE},             // 2027-01-01
        {21272, SEASON_FOOLS, SEASON_NONE},            // 2028-03-29, in a leap year
        {21549, SEASON_CHRISTMAS, SEASON_CHRISTMAS},   // 2028-12-31
    };
    for (int i = 0; i < COUNT_OF(days); i++) {
        const LocalTime time = {.ms = days[i].day * MS_PER_DAY};
        assert_int_equal(holiday_at(&RULE_SETS[RULES_2_052], time), days[i].older);
        assert_int_equal(holiday_at(&RULE_SETS[RULES_2_058], time), days[i].newer);
    }
    const LocalTime new_york = {days[1].day * MS_PER_DAY, -5 * 3600, -5 * 3600};
    assert_int_equal(holiday_at(&RULE_SETS[RULES_2_058], new_york), SEASON_NONE);
}

// By Gauss's rule, as a day of March. It holds from 1900 to 2099.
static int easter_in_march(int year) {
    const int moon = (19 * (year % 19) + 24) % 30;
    const int to_sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * moon + 5) % 7;
    const bool is_a_week_late = to_sunday == 6 && moon >= 28;
    return 22 + moon + to_sunday - (is_a_week_late ? 7 : 0);
}

static Season holiday_by_the_date(const struct tm *date) {
    const int month = date->tm_mon + 1;
    const int month_and_day = 100 * month + date->tm_mday;
    static const int spans[][3] = {{210, 215, SEASON_VALENTINES},
                                   {331, 402, SEASON_FOOLS},
                                   {1024, 1031, SEASON_HALLOWEEN},
                                   {1215, 1231, SEASON_CHRISTMAS}};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        if (month_and_day >= spans[i][0] && month_and_day <= spans[i][1]) {
            return (Season)spans[i][2];
        }
    }
    const int day_of_march = date->tm_mday + (month == 4 ? 31 : 0);
    const int to_easter = easter_in_march(1900 + date->tm_year) - day_of_march;
    const bool is_spring = month == 3 || month == 4;
    return is_spring && to_easter >= 0 && to_easter <= 7 ? SEASON_EASTER : SEASON_NONE;
}

TEST(every_day_from_1970_to_2099_has_the_holiday_of_its_date) {
    for (int64_t day = 0; day < 130 * 365; day++) {
        const time_t seconds = (time_t)(day * (MS_PER_DAY / MS_PER_SECOND));
        struct tm date;
        gmtime_r(&seconds, &date);
        assert_int_equal(holiday_at(&RULE_SETS[RULES_2_058], (LocalTime){.ms = day * MS_PER_DAY}),
                         holiday_by_the_date(&date));
    }
}

static bool forecasts_alike(const Scenario *save, const char *flags, const char *like) {
    const char *file = save_file_of(save);
    const Run got = run_command("fate forecast --json --count 30 --save %s %s", file, flags);
    const Run want = run_command("fate forecast --json --count 30 --save %s %s", file, like);
    assert_int_equal(got.status + want.status, 0);
    const bool alike = strcmp(strstr(got.out, "\"casts\""), strstr(want.out, "\"casts\"")) == 0;
    run_free(got);
    run_free(want);
    return alike;
}

TEST(a_season_runs_out_and_a_holiday_begins) {
    const Scenario bought = bakery_with("season=easter season-ends=1748970000000");
    assert_true(forecasts_alike(&bought, "--now 1748969999999", "--season easter"));
    assert_true(forecasts_alike(&bought, "--now 1748970000000", "--season none"));
    assert_false(forecasts_alike(&bought, "--now 1748970000000", "--season easter"));
    assert_true(forecasts_alike(&bought, "--now 1748970000000 --season easter", "--season easter"));
    assert_true(forecasts_alike(&bought, "", "--season easter"));
    const Scenario plain = bakery_with("");
    assert_true(forecasts_alike(&plain, "--now 1770897600000", "--season valentines"));
    const Scenario over = bakery_with("season=valentines");
    assert_true(forecasts_alike(&over, "--now 1748970000000", "--season none"));
    const Scenario eternal = bakery_with("season=easter upgrades=eternal-seasons");
    assert_true(forecasts_alike(&eternal, "--now 1748970000000", "--season easter"));
}

TEST(a_closed_game_ends_a_pledge_and_returns_one_swap) {
    const Scenario saved = bakery_with("phase=appeased pledge-ends=1748963400000 swaps=0 "
                                       "swap-time=1748960000000 refill-wait=120");
    Scenario later = saved;
    const Assumed assumed =
        bring_to_present(&later, (LocalTime){.ms = VALENTINES_2026}, NO_SETTINGS);
    assert_true(assumed.pledge_ran_out && assumed.swap_came_back);
    assert_int_equal(later.phase, PHASE_AWOKEN);
    assert_int_equal(later.swaps, 1);
    assert_near(later.refill_wait, 120, 0);
    turn_back(&later, VALENTINES_2026, TEST_NOW);
    assert_int_equal(later.phase, PHASE_APPEASED);
    assert_int_equal(later.swaps, 0);
    later = saved;
    bring_to_present(&later, (LocalTime){.ms = VALENTINES_2026}, settings_all());
    assert_false(settings_differ(&later, &saved));
}

TEST(commands_say_what_they_assumed_and_show_does_not) {
    const Scenario save = bakery_with("season=easter season-ends=1748970000000 cheats=gold-hoard");
    const Run table = run_command("golden --save %s --now 1749049200000", save_file_of(&save));
    assert_contains(table.out, "The save is 1 d old");
    assert_contains(table.out, "Easter has run out");
    assert_contains(table.errors, "A cheat is on (Gold hoard)");
    const Run show = run_command("show --json --save %s --now 1749049200000", save_file_of(&save));
    assert_contains(show.out, "\"season\":\t\"easter\"");
    run_free(table);
    run_free(show);
}

TEST(the_explorer_is_up_to_date_and_a_toggle_stays) {
    Scenario save = bakery_with("phase=appeased pledge-ends=1748960000000 born-again=on");
    save.origin.saved_at = 1748959200000;
    Screen *screen =
        screen_start((ScreenOptions){.arguments = label_of("--save %s", save_file_of(&save)).text});
    assert_true(screen_await(screen, "Elder Pledge", true));
    assert_true(screen_await(screen, "Born again", true));
    assert_true(screen_await(screen, "p Awoken", true));
    screen_keys(screen, "P");
    assert_true(screen_await(screen, "p Appeased", true));
    screen_end(screen, true);
    screen_free(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_tells_what_is_running_out),
        cmocka_unit_test(holidays_follow_the_games_calendar),
        cmocka_unit_test(every_day_from_1970_to_2099_has_the_holiday_of_its_date),
        cmocka_unit_test(a_season_runs_out_and_a_holiday_begins),
        cmocka_unit_test(a_closed_game_ends_a_pledge_and_returns_one_swap),
        cmocka_unit_test(commands_say_what_they_assumed_and_show_does_not),
        cmocka_unit_test(the_explorer_is_up_to_date_and_a_toggle_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
