// The times of day at which the player looks in, and how much the game runs in between.
#pragma once

#include "model/bakery/holidays.h"
#include "model/bakery/scenario.h"
#include "model/base/field.h"

enum { MINUTES_PER_DAY = 24 * 60 };

extern const FieldForm VISITS_FORM;

// The scenario's visits; if it names none, 08:00, 13:00, 18:00 and 23:00.
VisitTimes visit_times(const Scenario *scenario);
// "08:00,13:00", with "," as the separator.
void visit_times_format(const VisitTimes *times, const char *separator, char *out, size_t size);

// Times are ms since 1970. A visit keeps its time of day when the clocks change.
int64_t visit_after(const Scenario *scenario, LocalTime time);
int64_t visit_at_or_before(const Scenario *scenario, LocalTime time);
// The next for a player who is at the game now: one that is only minutes away is this very visit.
int64_t visit_after_this(const Scenario *scenario, LocalTime now);
// Which of visit_times() falls at this time.
int visit_index(const Scenario *scenario, LocalTime visit);

// The minutes for which the game runs, of those from one visit to the next.
int minutes_running(const Scenario *scenario, int minutes_apart);
// When the game will have run for this many ms more, counting from a visit that starts `now`.
double time_after_running(const Scenario *scenario, LocalTime now, double ms);
