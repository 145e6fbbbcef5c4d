#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/app/view.h"

extern const View LAB_PANE;

// The sandbox's rule is remembered between runs. NULL until the player has changed it.
const Rule *lab_own_pool(const void *state);
bool lab_take_pool(void *state, const cJSON *json, Problem *problem);
