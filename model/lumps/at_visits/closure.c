#include "model/lumps/at_visits/closure.h"

#include <math.h>

#include "model/production/idling.h"
#include "model/production/production.h"

enum {
    TIME_TO_SPARE_MS = 15 * MS_PER_MINUTE, // for a player who comes late to a visit
    STAYS_ON_MS = 30 * MS_PER_MINUTE,      // for which a player will wait for the window
    NIGHT_ENDS_MS = 6 * MS_PER_HOUR,       // past midnight
};

// So the usual night of nine hours just beats five hours by day.
#define NIGHT_WEIGHT 0.5

static LocalTime at_the_same_place(LocalTime place, int64_t ms) {
    place.ms = ms;
    return place;
}

int64_t time_to_export(const Scenario *scenario, LocalTime now, int64_t deadline) {
    const int64_t last =
        visit_at_or_before(scenario, at_the_same_place(now, deadline - TIME_TO_SPARE_MS));
    return last >= visit_after_this(scenario, now) ? last : now.ms;
}

int64_t time_to_import(const Scenario *scenario, LocalTime exported, Span window) {
    if (window.from <= exported.ms) {
        return exported.ms;
    }
    const int64_t visit = visit_after(scenario, at_the_same_place(exported, window.from - 1));
    const bool is_still_there = window.from <= exported.ms + STAYS_ON_MS;
    return is_still_there || visit >= window.to ? window.from : visit;
}

// A game that is closed between visits runs at the export's visit, and at each that is passed over.
static double seconds_running(const Scenario *scenario, double seconds) {
    const double visits = fmax(1, floor(seconds / SECONDS_PER_DAY * visit_times(scenario).count));
    const double at_visits = visits * scenario->visit_minutes * SECONDS_PER_MINUTE;
    return scenario->game_runs ? seconds : fmin(seconds, at_visits);
}

static double paid_while_closed(const Scenario *scenario, double seconds) {
    return production_at_rest(scenario) * closed_share(scenario, seconds) * seconds;
}

double closure_loses(const Scenario *usual, const Scenario *exported, double seconds) {
    const double running = seconds_running(usual, seconds);
    const double played = production_at_rest(usual) * wrinklers_factor(usual) * running;
    const double as_usual = played + paid_while_closed(usual, seconds - running);
    return fmax(0, as_usual - paid_while_closed(exported, seconds));
}

double closure_weight(LocalTime place, Closure closure) {
    const int64_t middle = (closure.export_at + closure.import_at) / 2;
    const int64_t on_the_wall = middle + (int64_t)zone_at(place, middle) * MS_PER_SECOND;
    const bool is_one_night = closure.import_at - closure.export_at <= MS_PER_DAY / 2;
    return is_one_night && on_the_wall % MS_PER_DAY < NIGHT_ENDS_MS ? NIGHT_WEIGHT : 1;
}
