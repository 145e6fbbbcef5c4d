#include "ui/answers/json/scenario_json.h"

#include "model/bakery/settings.h"

#define SCENARIO_FORMAT "cookiescope-scenario"
enum { SCENARIO_VERSION = 1 };

cJSON *scenario_to_json(const Scenario *scenario) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "format", SCENARIO_FORMAT);
    json_add_number(json, "version", SCENARIO_VERSION);
    json_add_fields(json, "save", ORIGIN_FIELDS, scenario);
    json_add_fields(json, "settings", SETTINGS, scenario);
    return json;
}

bool scenario_from_json(const cJSON *json, Scenario *scenario, Problem *problem) {
    static const char *const keys[] = {"format", "version", "save", "settings"};
    if (!json_check_format(json, SCENARIO_FORMAT, SCENARIO_VERSION, problem) ||
        !json_check_keys(json, keys, COUNT_OF(keys), problem)) {
        return false;
    }
    Scenario read = *scenario;
    const cJSON *origin = json_member(json, "save");
    if (origin && !json_read_fields(origin, ORIGIN_FIELDS, &read, problem)) {
        return problem_locate(problem, "save");
    }
    if (!json_read_fields(json_member(json, "settings"), SETTINGS, &read, problem)) {
        return problem_locate(problem, "settings");
    }
    *scenario = read;
    return true;
}

bool scenario_from_bytes(Slice bytes, Scenario *scenario, Problem *problem) {
    cJSON *json = json_parse(bytes, problem);
    const bool read = json && scenario_from_json(json, scenario, problem);
    cJSON_Delete(json);
    return read;
}
