// Dates where time_t has 64 bits.
#include "ui/answers/text/dates.h"

#include <math.h>

#include "tests/support/check.h"

static Label day_of(double seconds) {
    struct tm date;
    Label day = {"none"};
    if (utc_date(seconds, &date)) {
        strftime(day.text, sizeof day.text, "%a %Y-%m-%d", &date);
    }
    return day;
}

TEST(dates_go_on_past_2038_and_past_the_leap_day_that_2100_lacks) {
    assert_string_equal(day_of(2147483648.0).text, "Tue 2038-01-19");
    assert_string_equal(day_of(4107542399.0).text, "Sun 2100-02-28");
    assert_string_equal(day_of(4107542400.0).text, "Mon 2100-03-01");
}

TEST(a_time_millions_of_years_away_has_no_date) {
    assert_string_equal(day_of(1e15).text, "none");
    assert_string_equal(day_of(-1e15).text, "none");
    assert_string_equal(day_of(NAN).text, "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_go_on_past_2038_and_past_the_leap_day_that_2100_lacks),
        cmocka_unit_test(a_time_millions_of_years_away_has_no_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
