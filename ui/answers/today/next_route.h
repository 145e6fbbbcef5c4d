// Which of the routes ahead is "the next", for Today and Compare alike.
#pragma once

#include "ui/answers/fate/route_answers.h"
#include "ui/answers/today/asker.h"

// For FATE_AHEAD_ANSWER.
RouteOptions next_route_options(Asker asker);
// The best within half a day of casting, or else the soonest. NULL if there is none.
const SpellRoute *next_route(const Reply *reply);
