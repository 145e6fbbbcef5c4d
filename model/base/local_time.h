// A moment, with what the computer knows about the clocks of its place.
#pragma once

#include "model/base/basics.h"

// A change to or from summer time.
typedef struct {
    int64_t at; // ms since 1970; 0 if the clocks do not change
    int32_t zone_before;
    int32_t zone_after;
} ClockChange;

typedef struct {
    int64_t ms;            // since 1970
    int32_t zone;          // seconds east of UTC
    int32_t new_year_zone; // the same as the year began, which differs under summer time
    ClockChange change;    // the next, or one that has only just been
} LocalTime;

// At another moment in the same place.
int32_t zone_at(LocalTime place, int64_t ms);
// When the clock on the wall shows this many ms since 1970. Of a time that comes twice it is the
// first, and for one that is skipped it is the moment of the change.
int64_t moment_on_wall(LocalTime place, int64_t wall_ms);
