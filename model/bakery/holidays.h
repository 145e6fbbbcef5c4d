// The calendar's seasons.
#pragma once

#include "model/bakery/rules.h"
#include "model/base/local_time.h"

// The season of a game that is started at this time.
Season holiday_at(const RuleTraits *traits, LocalTime time);
