#include "ui/answers/lumps/lump_json.h"

#include <stdlib.h>

#include "model/base/js_number.h"
#include "ui/answers/moves/move_json.h"

cJSON *json_add_setup(cJSON *parent, const char *key, LumpSetup setup) {
    cJSON *json = json_add_object(parent, key);
    json_add_number(json, "grandmas", setup.grandmas);
    cJSON *auras = json_add_array(json, "auras");
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(setup.auras, i)) {
            json_add_text(auras, NULL, AURAS[LUMP_AURAS[i]].key);
        }
    }
    json_add_text(json, "rigidel", RIGIDEL_PLACES[setup.rigidel].key);
    json_add_text(json, "phase", PHASES[setup.phase].key);
    return json;
}

cJSON *json_add_plan(cJSON *parent, const char *key, const Scenario *start, const LumpRow *row,
                     int64_t clock) {
    const LumpPlan *plan = &row->plan;
    static const Vocabulary conditions = VOCABULARY(LUMP_CONDITIONS);
    const LumpWindow window = lump_window(start, plan->harvests, lump_pace_fall(start, plan->pace));
    cJSON *json = json_add_object(parent, key);
    json_add_text(json, "born", js_number(plan->born).text);
    json_add_text(json, "type", LUMP_TYPES[plan->type].key);
    json_add_set(json, "phases", &PHASE_WORDS, plan->phases);
    json_add_number(json, "harvests", plan->harvests);
    json_add_numbers(json, "window", (double[]){(double)window.opens, (double)window.closes}, 2);
    json_add_setup(json, "setup", plan->setup);
    json_add_set(json, "meets", &conditions, plan->met);
    cJSON *types = json_add_array(json, "at_discrepancy");
    for (int discrepancy = 0; discrepancy < USUAL_DISCREPANCIES; discrepancy++) {
        json_add_text(types, NULL, LUMP_TYPES[lump_plan_type_at(plan, discrepancy)].key);
    }
    json_add_followable(json, row->obstacle, clock);
    json_add_number(json, "price", row->price);
    json_add_number(json, "buy_back", row->buy_back);
    json_add_number(json, "production_change", row->production_change);
    json_add_number(json, "changes", row->changes);
    json_add_bool(json, "sets_clock", row->sets_clock);
    return json;
}

void json_add_checklist(cJSON *parent, const Playthrough *start, const LumpPlan *plan,
                        int64_t clock) {
    const ChecklistWords words = checklist_words(start, plan, clock);
    cJSON *lines = json_add_array(parent, "checklist");
    for (int i = 0; i < words.count; i++) {
        cJSON *line = json_add_object(lines, NULL);
        json_add_text(line, "do", words.lines[i].made.text);
        json_add_text(line, "note", words.lines[i].detail.text);
    }
    free(words.lines);
    LumpChecklist list = lump_checklist(start, plan);
    json_add_moves(parent, &list.script);
    script_free(&list.script);
}

void json_add_lump_warning(cJSON *json, const Request *request) {
    const Scenario *scenario = request->scenario;
    const int fallen = growing_lump_of(scenario, lump_view(request).now, true).fallen;
    const char *future = lump_future_words(scenario, request->now);
    if (future[0]) {
        json_add_text(json, "warning", future);
    } else if (fallen > scenario->harvests) {
        json_add_text(
            json, "warning",
            label_of("The lump has fallen; a load now needs --harvests %d.", fallen).text);
    }
}
