#include "ui/answers/json/scenario_json.h"

#include "model/bakery/settings.h"
#include "model/production/production.h"

#define SCENARIO_FORMAT "cookiescope-scenario"
enum { SCENARIO_VERSION = 1 };

// `settings.upgrades` lists the upgrades that change a chance, as programs expect it to. The rest
// of that setting stands under this key.
#define MORE_UPGRADES "more-upgrades"
#define CHANCE_UPGRADES (bit_of(CHANCE_UPGRADE_COUNT) - 1)

// Programs expect a number under `settings.production`, so it is there even when it is worked out.
// This key then repeats it; a file in which the two differ has been given a figure.
#define COMPUTED_PRODUCTION "computed-production"

cJSON *scenario_to_json(const Scenario *scenario) {
    Scenario listed = *scenario;
    listed.upgrades &= CHANCE_UPGRADES;
    listed.given_production = production_at_rest(scenario);
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "format", SCENARIO_FORMAT);
    json_add_number(json, "version", SCENARIO_VERSION);
    json_add_fields(json, "save", ORIGIN_FIELDS, scenario);
    json_add_fields(json, "settings", SETTINGS, &listed);
    if (!scenario_gives_production(scenario)) {
        json_add_number(json, COMPUTED_PRODUCTION, listed.given_production);
    }
    json_add_set(json, MORE_UPGRADES, &UPGRADE_WORDS, scenario->upgrades & ~CHANCE_UPGRADES);
    return json;
}

// Without the key, those upgrades stay as they are in `before`.
static bool read_more_upgrades(const cJSON *json, const Scenario *before, Scenario *read,
                               Problem *problem) {
    const cJSON *list = json_member(json, MORE_UPGRADES);
    Scenario more = *before;
    more.upgrades &= ~CHANCE_UPGRADES;
    if (list && !json_read_field(list, fields_find(SETTINGS, "upgrades"), &more, problem)) {
        return problem_locate(problem, MORE_UPGRADES);
    }
    if (list && !json_member(json_member(json, "settings"), "upgrades")) {
        read->upgrades &= CHANCE_UPGRADES;
    }
    read->upgrades |= more.upgrades;
    return true;
}

bool scenario_from_json(const cJSON *json, Scenario *scenario, Problem *problem) {
    static const char *const keys[] = {"format",   "version",     "save",
                                       "settings", MORE_UPGRADES, COMPUTED_PRODUCTION};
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
    if (!read_more_upgrades(json, scenario, &read, problem)) {
        return false;
    }
    if (cJSON_GetNumberValue(json_member(json, COMPUTED_PRODUCTION)) == read.given_production) {
        read.given_production = FIELD_AUTO;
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
