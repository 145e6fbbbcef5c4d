// A pool rule as a JSON file. docs/files.md describes the format.
#pragma once

#include "model/chance/rule.h"
#include "ui/answers/json/json.h"

cJSON *pool_to_json(const Rule *rule);
// On failure nothing changes, and the problem names the step and the field.
bool pool_from_json(const cJSON *json, Rule *rule, Problem *problem);
bool pool_from_bytes(Slice bytes, Rule *rule, Problem *problem);
