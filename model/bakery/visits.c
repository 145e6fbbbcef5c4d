#include "model/bakery/visits.h"

#include <math.h>

#include "model/bakery/settings.h"

enum { EARLY_MINUTES = 30 }; // a player who comes this early will not come again on the hour

VisitTimes visit_times(const Scenario *scenario) {
    static const VisitTimes usual = {4, {8 * 60, 13 * 60, 18 * 60, 23 * 60}};
    return scenario->visits.count ? scenario->visits : usual;
}

// Visits are numbered from the first of 1 January 1970, by the clock on the wall.
static int64_t time_of_visit(const VisitTimes *times, LocalTime around, int64_t number) {
    const int64_t of_day = (number % times->count + times->count) % times->count;
    const int64_t day = (number - of_day) / times->count;
    return moment_on_wall(around,
                          day * MS_PER_DAY + (int64_t)times->minutes[of_day] * MS_PER_MINUTE);
}

static int64_t next_visit_number(const VisitTimes *times, LocalTime time) {
    // No zone is a day away from UTC, so this one has come.
    int64_t number = (time.ms / MS_PER_DAY - 2) * times->count;
    while (time_of_visit(times, time, number) <= time.ms) {
        number++;
    }
    return number;
}

// 0 is the next after `time`, and -1 the one before that.
static int64_t nearby_visit(const Scenario *scenario, LocalTime time, int offset) {
    const VisitTimes times = visit_times(scenario);
    return time_of_visit(&times, time, next_visit_number(&times, time) + offset);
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
    now.ms = next;
    return is_early ? visit_after(scenario, now) : next;
}

int visit_index(const Scenario *scenario, LocalTime visit) {
    const VisitTimes times = visit_times(scenario);
    return wrap_int((int)((next_visit_number(&times, visit) - 1) % times.count), times.count);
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
    const double later = (double)now.ms + days * MS_PER_DAY;
    const int32_t clocks_moved =
        zone_at(now, (int64_t)fmin(later, TIME_MAX)) - zone_at(now, now.ms);
    return later - (double)clocks_moved * MS_PER_SECOND + ms;
}
