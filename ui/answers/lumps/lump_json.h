// Lump plans as JSON.
#pragma once

#include "ui/answers/json/json.h"
#include "ui/answers/lumps/lump_tables.h"

// `start` is the bakery as the plan finds it.
cJSON *json_add_plan(cJSON *parent, const char *key, const Scenario *start, const LumpPlan *plan);
void json_add_setup(cJSON *parent, const char *key, LumpSetup setup);
void json_add_checklist(cJSON *parent, const ChecklistWords *words);
// Says so if the lump has fallen or is not born yet; JSON is computed as given all the same.
void json_add_lump_warning(cJSON *json, const Request *request);
