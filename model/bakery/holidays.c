#include "model/bakery/holidays.h"

static bool is_leap(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

// From 1970 to the first day of the year.
static int64_t days_before(int year) {
    const int past = year - 1;
    return (int64_t)365 * (year - 1970) + past / 4 - past / 100 + past / 400 - 477;
}

// The day of the year, from 1, by the Gregorian computus.
static int easter_sunday(int year) {
    const int cycle = year % 19;
    const int century = year / 100;
    const int moon = (19 * cycle + century - century / 4 - (8 * century + 13) / 25 + 15) % 30;
    const int to_sunday = (32 + 2 * (century % 4) + 2 * (year % 100 / 4) - moon - year % 4) % 7;
    const int after_march_22 = moon + to_sunday - 7 * ((cycle + 11 * moon + 22 * to_sunday) / 451);
    return 81 + is_leap(year) + after_march_22;
}

static bool within(int day, int first, int last) {
    return day >= first && day <= last;
}

// The game counts whole days of 24 hours from the turn of the year. Under summer time its days
// therefore start an hour late, and Easter Sunday's midnight falls in the day before.
Season holiday_at(const RuleTraits *traits, LocalTime time) {
    const int64_t days = (time.ms + (int64_t)time.new_year_zone * MS_PER_SECOND) / MS_PER_DAY;
    int year = 1970 + (int)(days / 366);
    while (days_before(year + 1) <= days) {
        year++;
    }
    const int day = (int)(days - days_before(year)) + 1;
    const int leap = is_leap(year);
    const int easter = easter_sunday(year) - (time.zone > time.new_year_zone);
    if (within(day, 41, 46)) {
        return SEASON_VALENTINES;
    }
    if (within(day, traits->early_leap_fools ? 90 - leap : 90 + leap, 92 + leap)) {
        return SEASON_FOOLS;
    }
    if (within(day, 297 + leap, 304 + leap)) {
        return SEASON_HALLOWEEN;
    }
    if (within(day, 349 + leap, 365 + leap)) {
        return SEASON_CHRISTMAS;
    }
    return within(day, easter - 7, easter) ? SEASON_EASTER : SEASON_NONE;
}
