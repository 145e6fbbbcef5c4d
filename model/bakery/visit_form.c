// Visits as people write them: "08:00,18:30", "8:00 18:00" or "8am, 6:30 pm".
#include <string.h>
#include <strings.h>

#include "model/bakery/visits.h"

enum { NOON = 12 };

typedef enum { HALF_UNSAID, HALF_AM, HALF_PM } HalfOfDay;

static const char SEPARATORS[] = ",; \t";

// Takes "am", "PM" or "p.m." off the start of the text, after any spaces.
static HalfOfDay take_half(const char **text) {
    static const char *const spellings[] = {"a.m.", "p.m.", "am", "pm"};
    const char *start = *text + strspn(*text, " ");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (strncasecmp(start, spellings[i], strlen(spellings[i])) == 0) {
            *text = start + strlen(spellings[i]);
            return i % 2 == 0 ? HALF_AM : HALF_PM;
        }
    }
    return HALF_UNSAID;
}

// -1 if it is no time of day.
static int minute_of(Slice clock, HalfOfDay half) {
    const Slice minutes_text = slice_part(clock, ':', 1);
    const bool has_half = half != HALF_UNSAID;
    Problem ignored;
    double hours = 0;
    double minutes = 0;
    if (!number_parse(slice_part(clock, ':', 0), has_half ? 1 : 0, has_half ? NOON : 24, true,
                      &hours, &ignored) ||
        (minutes_text.length && !number_parse(minutes_text, 0, 59, true, &minutes, &ignored)) ||
        slice_part(clock, ':', 2).length) {
        return -1;
    }
    const int hour = has_half ? (int)hours % NOON + (half == HALF_PM ? NOON : 0) : (int)hours;
    const int minute = hour * 60 + (int)minutes;
    return minute <= MINUTES_PER_DAY ? minute % MINUTES_PER_DAY : -1;
}

static bool take_time(const char **text, int *minute, Problem *problem) {
    const char *start = *text;
    const Slice clock = {start, strspn(start, "0123456789:")};
    *text += clock.length;
    *minute = minute_of(clock, take_half(text));
    const size_t stray = strcspn(*text, SEPARATORS);
    *text += stray;
    return (*minute >= 0 && stray == 0) ||
           problem_set(problem, "'%s' is no time of day; write it as 08:00, 18:30 or 6:30 pm",
                       slice_label((Slice){start, (size_t)(*text - start)}).text);
}

static const char *skip_separators(const char *text) {
    text += strspn(text, SEPARATORS);
    return strncasecmp(text, "and ", strlen("and ")) == 0 ? skip_separators(text + strlen("and "))
                                                          : text;
}

static bool parse_visits(void *record, const char *text, Problem *problem) {
    bool named[MINUTES_PER_DAY] = {false};
    for (const char *at = skip_separators(list_is_none(text) ? "" : text); *at;
         at = skip_separators(at)) {
        int minute = 0;
        if (!take_time(&at, &minute, problem)) {
            return false;
        }
        named[minute] = true;
    }
    VisitTimes times = {0};
    for (int minute = 0; minute < MINUTES_PER_DAY; minute++) {
        if (named[minute] && times.count == VISITS_MAX) {
            return problem_set(problem, "the limit is %d visits a day", VISITS_MAX);
        }
        if (named[minute]) {
            times.minutes[times.count] = (int16_t)minute;
            times.count++;
        }
    }
    ((Scenario *)record)->visits = times;
    return true;
}

void visit_times_format(const VisitTimes *times, const char *separator, char *out, size_t size) {
    text_set(out, size, "%s", times->count ? "" : "none");
    for (int i = 0; i < times->count; i++) {
        text_append(out, size, "%s%02d:%02d", i ? separator : "", times->minutes[i] / 60,
                    times->minutes[i] % 60);
    }
}

static void format_visits(const void *record, char *out, size_t size) {
    visit_times_format(&((const Scenario *)record)->visits, ",", out, size);
}

const FieldForm VISITS_FORM = {parse_visits, format_visits, "HH:MM,...", true};
