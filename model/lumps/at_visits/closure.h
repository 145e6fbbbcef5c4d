// The time for which a lump's plan closes the game, and the play that this loses. An import undoes
// all play since the export, so the export comes as late as the player's visits allow, and the
// import as soon.
#pragma once

#include "model/bakery/visits.h"
#include "model/moves/move.h"

// In ms since 1970.
typedef struct {
    int64_t export_at;
    int64_t import_at;
} Closure;

static inline double closure_seconds(Closure closure) {
    return (double)(closure.import_at - closure.export_at) / MS_PER_SECOND;
}

// For a player who is at the game `now`: the last visit that leaves time before the deadline, or
// else this one.
int64_t time_to_export(const Scenario *scenario, LocalTime now, int64_t deadline);
// The first visit in the window, unless it opens while the player is still there.
int64_t time_to_import(const Scenario *scenario, LocalTime exported, Span window);

// In cookies: what the bakery would have made as the player usually runs it, with its wrinklers,
// less what the export is paid for being closed.
double closure_loses(const Scenario *usual, const Scenario *exported, double seconds);
// What an hour of it counts for when plans are weighed: less at night, when nobody plays.
double closure_weight(LocalTime place, Closure closure);
