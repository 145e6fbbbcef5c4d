#include "model/lessons/calendar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int days_in_month(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

// Days from 1970 to the first of January.
static int64_t year_start(int year) {
    const double before = year - 1;
    return (int64_t)(365 * before + floor(before / 4) - floor(before / 100) + floor(before / 400)) -
           719162;
}

static bool take_one_of(const char **at, const char *characters) {
    const bool found = **at && strchr(characters, **at);
    *at += found;
    return found;
}

static bool take_number(const char **at, int digits, int low, int high, int *number) {
    *number = 0;
    for (int i = 0; i < digits; i++) {
        if (!take_one_of(at, "0123456789")) {
            return false;
        }
        *number = *number * 10 + (*at)[-1] - '0';
    }
    return *number >= low && *number <= high;
}

static bool take_date(const char **at, int64_t *days) {
    int year = 0;
    int month = 0;
    int day = 0;
    if (!take_number(at, 4, 1, 9999, &year) || !take_one_of(at, "-") ||
        !take_number(at, 2, 1, 12, &month) || !take_one_of(at, "-") ||
        !take_number(at, 2, 1, days_in_month(year, month), &day)) {
        return false;
    }
    *days = year_start(year) + day - 1;
    for (int earlier = 1; earlier < month; earlier++) {
        *days += days_in_month(year, earlier);
    }
    return true;
}

static bool take_time(const char **at, int *seconds) {
    int hour = 0;
    int minute = 0;
    int second = 0;
    if (!take_number(at, 2, 0, 23, &hour) || !take_one_of(at, ":") ||
        !take_number(at, 2, 0, 59, &minute) ||
        (take_one_of(at, ":") && !take_number(at, 2, 0, 59, &second))) {
        return false;
    }
    if (take_one_of(at, ".,")) {
        *at += strspn(*at, "0123456789");
    }
    *seconds = hour * SECONDS_PER_HOUR + minute * 60 + second;
    return true;
}

static bool take_zone(const char **at, int *seconds) {
    const int sign = **at == '-' ? -1 : 1;
    int hours = 0;
    int minutes = 0;
    if (!take_one_of(at, "Zz") &&
        (!take_one_of(at, "+-") || !take_number(at, 2, 0, 23, &hours) ||
         ((take_one_of(at, ":") || **at) && !take_number(at, 2, 0, 59, &minutes)))) {
        return false;
    }
    *seconds = sign * (hours * SECONDS_PER_HOUR + minutes * 60);
    return true;
}

bool moment_parse(const char *text, int64_t *seconds, int32_t *zone) {
    int64_t days = 0;
    int time = 0;
    int offset = 0;
    if (!take_date(&text, &days) || !take_one_of(&text, "Tt ") || !take_time(&text, &time) ||
        !take_zone(&text, &offset) || *text) {
        return false;
    }
    *seconds = days * SECONDS_PER_DAY + time - offset;
    *zone = offset;
    return true;
}

static int64_t day_of(int64_t seconds) {
    return (int64_t)floor((double)seconds / SECONDS_PER_DAY);
}

Label date_label(int64_t seconds) {
    int year = 1971 + (int)floor((double)day_of(seconds) / 365.2425);
    while (year_start(year) > day_of(seconds)) {
        year--;
    }
    int day = (int)(day_of(seconds) - year_start(year));
    int month = 1;
    for (; month < 12 && day >= days_in_month(year, month); month++) {
        day -= days_in_month(year, month);
    }
    return label_of("%04d-%02d-%02d", year, month, day + 1);
}

Label moment_label(int64_t seconds, int32_t zone) {
    const int time = (int)(seconds + zone - day_of(seconds + zone) * SECONDS_PER_DAY);
    const Label offset = label_of("%c%02d:%02d", zone < 0 ? '-' : '+', abs(zone) / SECONDS_PER_HOUR,
                                  abs(zone) / 60 % 60);
    return label_of("%sT%02d:%02d:%02d%s", date_label(seconds + zone).text, time / SECONDS_PER_HOUR,
                    time / 60 % 60, time % 60, zone ? offset.text : "Z");
}
