// What the explorer remembers between runs, as JSON. docs/files.md describes the format.
#include "model/bakery/settings.h"
#include "ui/answers/json/pool_json.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/panes/lab/lab_pane.h"
#include "ui/explorer/panes/panes.h"

#define MEMORY_FORMAT "cookiescope-state"
enum { MEMORY_VERSION = 4 };

static const Field PREFERENCE_ROWS[] = {
    {FIELD("page", FIELD_TEXT, Preferences, page)},
    {FIELD("digits", FIELD_CHOICE, Preferences, digits), .words = &DIGITS_WORDS},
};
static const FieldTable PREFERENCES = FIELD_TABLE(PREFERENCE_ROWS);

static void add_overrides(cJSON *memory, const App *app) {
    Field rows[SETTINGS_MAX];
    FieldTable overridden = {rows, 0};
    for (int i = 0; i < SETTINGS.count; i++) {
        if (set_has(&app->current.overridden, i)) {
            rows[overridden.count] = SETTINGS.rows[i];
            overridden.count++;
        }
    }
    json_add_fields(memory, "overrides", overridden, app_scenario(app));
}

cJSON *app_memory(const App *app) {
    cJSON *memory = cJSON_CreateObject();
    json_add_text(memory, "format", MEMORY_FORMAT);
    json_add_number(memory, "version", MEMORY_VERSION);
    cJSON *bakery = json_add_object(memory, "bakery");
    // The demo is made anew each time, so that its lump is always growing.
    if (!app_is_on_demo(app)) {
        json_add(bakery, "opened", scenario_to_json(app_opened(app)));
        json_add_text(bakery, "path", app_watched_path(app));
    }
    add_overrides(bakery, app);
    const Rule *pool = lab_own_pool(app_pane_state(app, "lab"));
    if (pool) {
        json_add(memory, "pool", pool_to_json(pool));
    }
    cJSON *preferences = json_add_object(memory, "preferences");
    Preferences explorer = app->preferences;
    TEXT_SET(explorer.page, "%s", app_place(app).text);
    json_add_fields(preferences, "explorer", PREFERENCES, &explorer);
    for (const Layer *pane = app->panes; pane < app->panes + PANES.count; pane++) {
        json_add_fields(preferences, pane->view->name, pane->view->options, pane->state);
    }
    return memory;
}

static bool recall_bakery(App *app, const cJSON *bakery, Problem *problem) {
    const cJSON *opened = json_member(bakery, "opened");
    const cJSON *overrides = json_member(bakery, "overrides");
    const char *path = cJSON_GetStringValue(json_member(bakery, "path"));
    // What an earlier release did not store must not be filled in from the demo.
    Scenario scenario = opened ? scenario_defaults(app_now(app)) : *app_opened(app);
    if (opened && !scenario_from_json(opened, &scenario, problem)) {
        return problem_locate(problem, "opened");
    }
    Scenario changed = scenario;
    if (!json_read_fields(overrides, SETTINGS, &changed, problem)) {
        return problem_locate(problem, "overrides");
    }
    if (opened) {
        app_begin(app, &scenario, path ? path : "");
    }
    for (const cJSON *member = overrides->child; member; member = member->next) {
        app_override(app, &changed, setting_named(member->string));
    }
    return true;
}

static bool recall_fields(const cJSON *preferences, const char *key, FieldTable fields,
                          void *record, Problem *problem) {
    const cJSON *object = json_member(preferences, key);
    return !object || json_read_fields(object, fields, record, problem) ||
           problem_locate(problem, "%s", key);
}

// Version 1 kept the pane's place among the tabs, and no page.
static void migrate_from_1(cJSON *memory) {
    static const char *const panes[] = {"garden", "cookies", "fate", "lumps", "lab"};
    cJSON *explorer = (cJSON *)json_member(json_member(memory, "preferences"), "explorer");
    const double pane = cJSON_GetNumberValue(json_member(explorer, "pane"));
    if (pane >= 0 && pane < COUNT_OF(panes)) {
        cJSON_DeleteItemFromObjectCaseSensitive(explorer, "pane");
        json_add_text(explorer, "page", panes[(int)pane]);
    }
}

// Version 2 stored two defaults of Best that would now hide what the bakery itself says.
static void migrate_from_2(cJSON *memory) {
    enum { PARTS_THEN = 4 };
    const double click_share_then = 0.15;
    cJSON *cookies = (cJSON *)json_member(json_member(memory, "preferences"), "Cookies");
    if (cJSON_GetNumberValue(json_member(cookies, "click-share")) == click_share_then) {
        cJSON_DeleteItemFromObjectCaseSensitive(cookies, "click-share");
    }
    if (cJSON_GetArraySize(json_member(cookies, "change")) == PARTS_THEN) {
        cJSON_DeleteItemFromObjectCaseSensitive(cookies, "change");
    }
}

// Version 3 noted whether its tour had been seen, and its Home pane was called Today. The pages
// that it names are found by their former addresses.
static void migrate_from_3(cJSON *memory) {
    cJSON *preferences = (cJSON *)json_member(memory, "preferences");
    cJSON_DeleteItemFromObjectCaseSensitive((cJSON *)json_member(preferences, "explorer"),
                                            "tour-seen");
    cJSON *today = cJSON_DetachItemFromObjectCaseSensitive(preferences, "Today");
    if (today) {
        json_add(preferences, "Home", today);
    }
}

void memory_migrate(cJSON *memory) {
    static void (*const migrations[MEMORY_VERSION])(cJSON *) = {NULL, migrate_from_1,
                                                                migrate_from_2, migrate_from_3};
    cJSON *version = (cJSON *)json_member(memory, "version");
    for (int from = 1; from < MEMORY_VERSION; from++) {
        if (cJSON_GetNumberValue(version) == from) {
            migrations[from](memory);
            cJSON_SetNumberValue(version, from + 1);
        }
    }
}

bool memory_is_newer(const cJSON *memory) {
    return cJSON_GetNumberValue(json_member(memory, "version")) > MEMORY_VERSION;
}

// Copies into `stored` the members that differ between `known` and `ours`, down `depth` levels.
static void merge(cJSON *stored, const cJSON *known, const cJSON *ours, int depth) {
    for (const cJSON *member = ours->child; member; member = member->next) {
        const cJSON *was = json_member(known, member->string);
        cJSON *theirs = cJSON_GetObjectItemCaseSensitive(stored, member->string);
        // A bakery or a pool is one whole: half of one and half of another would be neither.
        const bool is_whole =
            strcmp(member->string, "bakery") == 0 || strcmp(member->string, "pool") == 0;
        if (depth > 0 && cJSON_IsObject(theirs) && !is_whole) {
            merge(theirs, was, member, depth - 1);
        } else if (!theirs || !cJSON_Compare(was, member, true)) {
            cJSON_DeleteItemFromObjectCaseSensitive(stored, member->string);
            json_add(stored, member->string, cJSON_Duplicate(member, true));
        }
    }
}

void memory_merge(cJSON *stored, const cJSON *known, const cJSON *ours) {
    enum { DOWN_TO_OPTIONS = 2 }; // through "preferences" and a pane
    merge(stored, known, ours, DOWN_TO_OPTIONS);
    json_keep_digits(stored);
}

bool app_recall(App *app, const cJSON *memory, Problem *problem) {
    if (!json_check_format(memory, MEMORY_FORMAT, MEMORY_VERSION, problem) ||
        !recall_bakery(app, json_member(memory, "bakery"), problem)) {
        return false;
    }
    const cJSON *pool = json_member(memory, "pool");
    if (pool && !lab_take_pool(app_pane_state(app, "lab"), pool, problem)) {
        return problem_locate(problem, "pool");
    }
    const cJSON *preferences = json_member(memory, "preferences");
    bool recalled = recall_fields(preferences, "explorer", PREFERENCES, &app->preferences, problem);
    for (const Layer *pane = app->panes; recalled && pane < app->panes + PANES.count; pane++) {
        recalled =
            recall_fields(preferences, pane->view->name, pane->view->options, pane->state, problem);
    }
    app_go(app, app->preferences.page); // a page that has since gone is no damage
    app_touch(app);
    return recalled;
}
