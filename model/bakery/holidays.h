// The calendar's seasons.
#pragma once

#include "model/bakery/rules.h"

// A moment, with what the game would learn from the computer about its place.
typedef struct {
    int64_t ms;            // since 1970
    int32_t zone;          // seconds east of UTC
    int32_t new_year_zone; // the same as the year began, which differs under summer time
} LocalTime;

// The season of a game that is started at this time.
Season holiday_at(const RuleTraits *traits, LocalTime time);
