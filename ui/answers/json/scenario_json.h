// A scenario as a JSON file. docs/files.md describes the format.
#pragma once

#include "model/bakery/scenario.h"
#include "ui/answers/json/json.h"

cJSON *scenario_to_json(const Scenario *scenario);
// Settings that the JSON leaves out keep their values. On failure nothing changes.
bool scenario_from_json(const cJSON *json, Scenario *scenario, Problem *problem);
bool scenario_from_bytes(Slice bytes, Scenario *scenario, Problem *problem);
