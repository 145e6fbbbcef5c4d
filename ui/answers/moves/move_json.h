// Moves as JSON. docs/moves.md has the form.
#pragma once

#include "model/moves/script.h"
#include "ui/answers/json/json.h"

// The script's moves, as the array "moves".
void json_add_moves(cJSON *object, const Script *script);
// "followable", and "why_not" if there is an obstacle. `now` only shortens the dates in it.
void json_add_followable(cJSON *object, Obstacle obstacle, int64_t now);
