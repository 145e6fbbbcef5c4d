#include "ui/answers/json/pool_json.h"

#include "model/chance/rule_edit.h"

#define POOL_FORMAT "cookiescope-pool"
enum { POOL_VERSION = 1 };

static const Field STEP_FIELDS[] = {
    {FIELD("do", FIELD_CHOICE, Step, kind), .words = &STEP_KIND_WORDS},
    {FIELD("chance", FIELD_NUMBER, Step, chance), .high = 1},
    {FIELD("times", FIELD_NUMBER, Step, times), .high = RULE_MAX_TIMES},
    {FIELD("otherwise", FIELD_SWITCH, Step, otherwise)},
    {FIELD("off", FIELD_SWITCH, Step, off)},
    {FIELD("note", FIELD_TEXT, Step, note)},
};
static const Field PASSES = {FIELD("passes", FIELD_NUMBER, Rule, passes), .low = 1,
                             .high = RULE_MAX_TIMES};
static const Step PLAIN_STEP = {.chance = 1, .times = 1};

static void add_steps(cJSON *parent, const Rule *rule, int first, int end) {
    cJSON *steps = json_add_array(parent, "steps");
    for (int i = first; i < end; i = rule_step_end(rule, i)) {
        const Step *step = &rule->steps[i];
        Field telling[COUNT_OF(STEP_FIELDS)];
        FieldTable fields = {telling, 0};
        for (int field = 0; field < COUNT_OF(STEP_FIELDS); field++) {
            telling[fields.count] = STEP_FIELDS[field];
            fields.count += field == 0 || !field_equal(&STEP_FIELDS[field], step, &PLAIN_STEP);
        }
        cJSON *json = json_add_fields(steps, NULL, fields, step);
        cJSON *items = step_has_items(step) ? json_add_array(json, "items") : NULL;
        for (int item = 0; items && item < step->item_count; item++) {
            json_add_text(items, NULL, rule->names[step->items[item]]);
        }
        if (step_has_inside(step)) {
            add_steps(json, rule, i + 1, rule_step_end(rule, i));
        }
    }
}

cJSON *pool_to_json(const Rule *rule) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "format", POOL_FORMAT);
    json_add_number(json, "version", POOL_VERSION);
    json_add_number(json, "passes", rule->passes);
    add_steps(json, rule, 0, rule->step_count);
    return json;
}

static bool read_items(const cJSON *items, Rule *rule, Step *step, Problem *problem) {
    if (!step_has_items(step)) {
        return !items || problem_set(problem, "'items' goes only with add and replace");
    }
    if (!cJSON_IsArray(items) || cJSON_GetArraySize(items) > STEP_MAX_ITEMS) {
        return problem_set(problem, "'items' must be a list of up to %d names", STEP_MAX_ITEMS);
    }
    for (const cJSON *item = items->child; item; item = item->next) {
        if (!cJSON_IsString(item)) {
            return problem_set(problem, "'items' must hold names, in quotes");
        }
        if (!rule_name_item(rule, slice_of(item->valuestring), &step->items[step->item_count],
                            problem)) {
            return problem_locate(problem, "'items'");
        }
        step->item_count++;
    }
    return true;
}

static bool read_step(const cJSON *json, Rule *rule, Step *step, Problem *problem) {
    static const char *const keys[] = {"do",  "chance", "times", "otherwise",
                                       "off", "note",   "items", "steps"};
    if (!cJSON_IsObject(json)) {
        return problem_set(
            problem, "a step must be an object, such as {\"do\": \"add\", \"items\": [\"a\"]}");
    }
    if (!json_check_keys(json, keys, COUNT_OF(keys), problem)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(STEP_FIELDS); i++) {
        const cJSON *value = json_member(json, STEP_FIELDS[i].key);
        if (value && !json_read_field(value, &STEP_FIELDS[i], step, problem)) {
            return false;
        }
    }
    if (step->times != 1 && step->kind != STEP_REPEAT && step->kind != STEP_WASTE) {
        return problem_set(problem, "'times' goes only with repeat and waste");
    }
    if (json_member(json, "steps") && !step_has_inside(step)) {
        return problem_set(problem, "'steps' goes only with gate, share and repeat");
    }
    return read_items(json_member(json, "items"), rule, step, problem);
}

// Steps are numbered in reading order, as Explain numbers them.
static bool read_steps(const cJSON *parent, Rule *rule, int depth, Problem *problem) {
    const cJSON *steps = json_member(parent, "steps");
    if (!cJSON_IsArray(steps)) {
        problem_set(problem, "'steps' must be there, and be a list");
        return depth > 0 && problem_locate(problem, "step %d", rule->step_count);
    }
    for (const cJSON *json = steps->child; json; json = json->next) {
        if (rule->step_count == RULE_MAX_STEPS) {
            return problem_set(problem, "'steps': the limit is %d steps", RULE_MAX_STEPS);
        }
        Step *step = rule_step(rule, STEP_ADD, 1);
        step->depth = depth;
        if (!read_step(json, rule, step, problem)) {
            return problem_locate(problem, "step %d", rule->step_count);
        }
        if (step_has_inside(step) && !read_steps(json, rule, depth + 1, problem)) {
            return false;
        }
    }
    return true;
}

bool pool_from_json(const cJSON *json, Rule *rule, Problem *problem) {
    static const char *const keys[] = {"format", "version", "passes", "steps"};
    const cJSON *passes = json_member(json, "passes");
    const bool is_labelled = json_member(json, "format") || json_member(json, "version");
    Rule read;
    rule_start(&read, NULL);
    if (!cJSON_IsObject(json)) {
        return problem_set(problem, "a pool must be an object");
    }
    if ((is_labelled && !json_check_format(json, POOL_FORMAT, POOL_VERSION, problem)) ||
        !json_check_keys(json, keys, COUNT_OF(keys), problem) ||
        (passes && !json_read_field(passes, &PASSES, &read, problem)) ||
        !read_steps(json, &read, 0, problem) || !rule_validate(&read, problem)) {
        return false;
    }
    *rule = read;
    return true;
}

bool pool_from_bytes(Slice bytes, Rule *rule, Problem *problem) {
    cJSON *json = json_parse(bytes, problem);
    const bool is_read = json && pool_from_json(json, rule, problem);
    cJSON_Delete(json);
    return is_read;
}
