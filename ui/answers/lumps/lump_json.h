// Lump plans as JSON.
#pragma once

#include "ui/answers/json/json.h"
#include "ui/answers/lumps/lump_tables.h"

// `start` is the bakery as the plan finds it.
cJSON *json_add_plan(cJSON *parent, const char *key, const Scenario *start, const LumpRow *row,
                     int64_t clock);
cJSON *json_add_setup(cJSON *parent, const char *key, LumpSetup setup);
// As "moves", and in words as "checklist".
void json_add_checklist(cJSON *parent, const Playthrough *start, const LumpPlan *plan,
                        int64_t clock);
// Says so if the lump has fallen or is not born yet; JSON is computed as given all the same.
void json_add_lump_warning(cJSON *json, const Request *request);
