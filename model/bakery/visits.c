#include "model/bakery/visits.h"

#include <math.h>

enum { EARLY_MINUTES = 30 }; // a player who comes this early will not come again on the hour

static bool parse_time_of_day(Slice text, int *minute, Problem *problem) {
    const Slice minutes_text = slice_part(text, ':', 1);
    double hours = 0;
    double minutes = 0;
    if (!number_parse(slice_part(text, ':', 0), 0, 24, true, &hours, problem) ||
        (minutes_text.length && !number_parse(minutes_text, 0, 59, true, &minutes, problem)) ||
        slice_part(text, ':', 2).length || hours * 60 + minutes > MINUTES_PER_DAY) {
        return problem_set(problem, "'%s' is no time of day; write it as 08:00 or 18:30",
                           slice_label(text).text);
    }
    *minute = (int)(hours * 60 + minutes) % MINUTES_PER_DAY;
    return true;
}

static bool parse_visits(void *record, const char *text, Problem *problem) {
    bool named[MINUTES_PER_DAY] = {false};
    Slice rest = slice_of(text);
    for (Slice entry; !list_is_none(text) && slice_take_part(&rest, ',', &entry);) {
        int minute = 0;
        if (!parse_time_of_day(entry, &minute, problem)) {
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
            times.minutes[times.count++] = (int16_t)minute;
        }
    }
    ((Scenario *)record)->visits = times;
    return true;
}

void visit_times_format(const VisitTimes *times, char *out, size_t size) {
    text_set(out, size, "%s", times->count ? "" : "none");
    for (int i = 0; i < times->count; i++) {
        text_append(out, size, "%s%02d:%02d", i ? "," : "", times->minutes[i] / 60,
                    times->minutes[i] % 60);
    }
}

static void format_visits(const void *record, char *out, size_t size) {
    visit_times_format(&((const Scenario *)record)->visits, out, size);
}

const FieldForm VISITS_FORM = {parse_visits, format_visits, "HH:MM,...", true};

VisitTimes visit_times(const Scenario *scenario) {
    static const VisitTimes usual = {4, {8 * 60, 13 * 60, 18 * 60, 23 * 60}};
    return scenario->visits.count ? scenario->visits : usual;
}

static int64_t ms_into_day(LocalTime time) {
    const int64_t local = time.ms + (int64_t)time.zone * MS_PER_SECOND;
    return (local % MS_PER_DAY + MS_PER_DAY) % MS_PER_DAY;
}

// How many of the day's visits have come by this time.
static int visits_so_far(const VisitTimes *times, LocalTime time) {
    int count = 0;
    while (count < times->count &&
           (int64_t)times->minutes[count] * MS_PER_MINUTE <= ms_into_day(time)) {
        count++;
    }
    return count;
}

// 0 is the next after `time`, and -1 the one before that.
static int64_t nearby_visit(const Scenario *scenario, LocalTime time, int offset) {
    const VisitTimes times = visit_times(scenario);
    const int index = visits_so_far(&times, time) + offset;
    const int today = wrap_int(index, times.count);
    return time.ms - ms_into_day(time) + (int64_t)((index - today) / times.count) * MS_PER_DAY +
           (int64_t)times.minutes[today] * MS_PER_MINUTE;
}

int64_t visit_after(const Scenario *scenario, LocalTime time) {
    return nearby_visit(scenario, time, 0);
}

int64_t visit_at_or_before(const Scenario *scenario, LocalTime time) {
    return nearby_visit(scenario, time, -1);
}

int64_t visit_after_this(const Scenario *scenario, LocalTime now) {
    const int64_t next = visit_after(scenario, now);
    const bool is_early = next - now.ms <= (int64_t)EARLY_MINUTES * MS_PER_MINUTE &&
                          4 * (next - now.ms) < next - visit_at_or_before(scenario, now);
    return nearby_visit(scenario, now, is_early);
}

int visit_index(const Scenario *scenario, LocalTime visit) {
    const VisitTimes times = visit_times(scenario);
    return wrap_int(visits_so_far(&times, visit) - 1, times.count);
}

int minutes_running(const Scenario *scenario, int minutes_apart) {
    return scenario->game_runs ? minutes_apart : min_int(minutes_apart, scenario->visit_minutes);
}

// Uses up `ms` over the next `count` visits, and moves `at` along. True if it ran out in one.
static bool run_through(const Scenario *scenario, LocalTime *at, double *ms, int count) {
    for (int i = 0; i < count; i++) {
        const int64_t next = visit_after_this(scenario, *at);
        const double running =
            fmin((double)(next - at->ms), (double)scenario->visit_minutes * MS_PER_MINUTE);
        if (*ms <= running) {
            return true;
        }
        *ms -= running;
        at->ms = next;
    }
    return false;
}

double time_after_running(const Scenario *scenario, LocalTime now, double ms) {
    const int count = visit_times(scenario).count;
    if (scenario->game_runs || !isfinite(ms) || run_through(scenario, &now, &ms, 1)) {
        return (double)now.ms + ms;
    }
    // From here on every day is the same, so all but the last are counted and not walked.
    const double before = ms;
    double days = 0;
    if (!run_through(scenario, &now, &ms, count)) {
        days = ceil(ms / (before - ms)) - 1;
        ms -= days * (before - ms);
        run_through(scenario, &now, &ms, count);
    }
    return (double)now.ms + days * MS_PER_DAY + ms;
}
