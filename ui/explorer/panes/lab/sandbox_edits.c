// Every way to change the sandbox's rule. Each works on a copy, which is kept only if it is valid.
#include <stdlib.h>
#include <string.h>

#include "model/chance/rule_edit.h"
#include "model/cookies/cookie_rule.h"
#include "model/garden/plot_odds.h"
#include "model/lumps/lump_type.h"
#include "model/spells/fate_rule.h"
#include "ui/answers/json/pool_json.h"
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/prompt.h"
#include "ui/explorer/panes/lab/lab_state.h"

enum { MOST_VERSIONS = 32 };

#define STEP_HELP                                                                                    \
    "add 20% Sword, Shield · replace 5% Junk · remove-last 80% · remove-last-one · gate 30% · " \
    "repeat 1.5 · share · waste 2. Put \"otherwise\" first to try it only if the step before "     \
    "failed."

static Sandbox *sandbox_of(void *state) {
    return &((LabPane *)state)->sandbox;
}

const Rule *sandbox_rule(const Sandbox *sandbox) {
    return &sandbox->versions[sandbox->current];
}

bool sandbox_change(Sandbox *sandbox, const Rule *rule, Problem *problem) {
    if (!rule_validate(rule, problem)) {
        return false;
    }
    int kept = sandbox->versions ? sandbox->current + 1 : 0;
    if (kept == MOST_VERSIONS) {
        kept--;
        memmove(sandbox->versions, sandbox->versions + 1, (size_t)kept * sizeof *rule);
    }
    sandbox->versions = reallocate(sandbox->versions, (size_t)kept + 1, sizeof *rule);
    sandbox->versions[kept] = *rule;
    rule_drop_unused_items(&sandbox->versions[kept]);
    sandbox->is_own = sandbox->version_count > 0;
    sandbox->version_count = kept + 1;
    sandbox->current = kept;
    return true;
}

void sandbox_undo(App *app, Sandbox *sandbox, int direction) {
    const int wanted = sandbox->current + direction;
    sandbox->current = clamp_int(wanted, 0, sandbox->version_count - 1);
    if (sandbox->current != wanted) {
        app_say(app, "No edit of the pool to %s.", direction < 0 ? "undo" : "redo");
    }
}

static int selected_step(const Sandbox *sandbox) {
    return min_int(sandbox->step.row, sandbox_rule(sandbox)->step_count - 1);
}

// Small chances move by their own first digit, so that 0.001 does not jump to 0.011.
static void nudge_chance(Step *step, int direction) {
    const double from = step->chance * (direction < 0 ? 0.999 : 1.001);
    const Field chance = {FIELD("chance", FIELD_NUMBER, Step, chance), .high = 1,
                          .step = from > 0 ? fmin(0.01, pow(10, floor(log10(from)))) : 0.01};
    const Field times = {FIELD("times", FIELD_NUMBER, Step, times), .high = RULE_MAX_TIMES,
                         .step = step->kind == STEP_WASTE ? 1 : 0.1};
    field_step(step->kind == STEP_REPEAT || step->kind == STEP_WASTE ? &times : &chance, step,
               direction);
}

void sandbox_edit(App *app, Sandbox *sandbox, StepEdit edit, int direction) {
    Rule rule = *sandbox_rule(sandbox);
    int index = selected_step(sandbox);
    if (index < 0) {
        return;
    }
    switch (edit) {
    case EDIT_DELETE:
        rule_delete_step(&rule, index);
        break;
    case EDIT_SWITCH:
        rule.steps[index].off = !rule.steps[index].off;
        rule.steps[index].note[0] = '\0';
        break;
    case EDIT_INDENT:
        rule_indent_step(&rule, index, direction);
        break;
    case EDIT_MOVE:
        index = rule_move_step(&rule, index, direction);
        break;
    case EDIT_CHANCE:
        nudge_chance(&rule.steps[index], direction);
        break;
    }
    Problem problem;
    if (sandbox_change(sandbox, &rule, &problem)) {
        sandbox->step.row = index;
    } else {
        app_warn(app, "Not done: %s.", problem.message);
    }
}

static bool accept_step(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    Rule rule = *sandbox_rule(context);
    return rule_parse_step(&rule, selected_step(context), text, problem) &&
           sandbox_change(context, &rule, problem);
}

static bool accept_new_step(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    Sandbox *sandbox = context;
    Rule rule = *sandbox_rule(sandbox);
    const int after = selected_step(sandbox);
    if (!rule_insert_step(&rule, after, problem) ||
        !rule_parse_step(&rule, after + 1, text, problem) ||
        !sandbox_change(sandbox, &rule, problem)) {
        return false;
    }
    sandbox->step.row = after + 1;
    return true;
}

void insert_step(App *app, void *state) {
    prompt_open(app, &(Prompt){.title = "New step",
                               .help = STEP_HELP,
                               .accept = accept_new_step,
                               .context = sandbox_of(state)});
}

void type_step(App *app, void *state) {
    Sandbox *sandbox = sandbox_of(state);
    if (selected_step(sandbox) < 0) {
        insert_step(app, state);
        return;
    }
    char text[512];
    rule_format_step(sandbox_rule(sandbox), selected_step(sandbox), text, sizeof text);
    prompt_open(app, &(Prompt){.title = "Step",
                               .help = STEP_HELP,
                               .text = text,
                               .accept = accept_step,
                               .context = sandbox});
}

static bool accept_passes(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    Rule rule = *sandbox_rule(context);
    return number_parse(slice_of(text), 1, RULE_MAX_TIMES, false, &rule.passes, problem) &&
           sandbox_change(context, &rule, problem);
}

void type_passes(App *app, void *state) {
    const Label passes = label_of("%g", sandbox_rule(sandbox_of(state))->passes);
    prompt_open(
        app, &(Prompt){.title = "Passes",
                       .help = "How often the rule is tried while its pool stays empty. A fraction "
                               "is rounded by chance.",
                       .text = passes.text,
                       .accept = accept_passes,
                       .context = sandbox_of(state)});
}

static void ringed_tile_rule(const Scenario *scenario, Plant plant, int count, Rule *rule) {
    Surroundings around = {.total = count};
    around.any[plant] = around.mature[plant] = (uint8_t)count;
    sprout_rule(scenario, &around, rule);
}

static void wheat_rule(const Scenario *scenario, Rule *rule) {
    ringed_tile_rule(scenario, PLANT_BAKERS_WHEAT, 2, rule);
}

static void queenbeet_rule(const Scenario *scenario, Rule *rule) {
    ringed_tile_rule(scenario, PLANT_QUEENBEET, 8, rule);
}

static void plot_rule(const Scenario *scenario, Rule *rule) {
    const int tile = plot_likeliest_tile(scenario, ANY_PLANT);
    Surroundings around = {.total = 0};
    if (tile >= 0) {
        around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
    }
    sprout_rule(scenario, &around, rule);
}

static void cast_rule(const Scenario *scenario, Rule *rule) {
    fate_cast_rule(scenario, fate_backfire_chance(scenario), rule);
}

static void empty_rule(const Scenario *scenario, Rule *rule) {
    (void)scenario;
    rule_start(rule, NULL);
}

static const struct {
    const char *name;
    void (*make)(const Scenario *scenario, Rule *rule);
} GAME_RULES[] = {
    {"A tile between two wheats", wheat_rule},
    {"A tile among eight queenbeets", queenbeet_rule},
    {"Your plot's busiest tile", plot_rule},
    {"A golden or wrath cookie", cookie_rule},
    {"Force the Hand of Fate", cast_rule},
    {"A sugar lump", lump_rule},
    {"An empty rule", empty_rule},
};

void sandbox_start(Sandbox *sandbox) {
    Rule rule;
    Problem ignored;
    wheat_rule(&(Scenario){.soil = SOIL_DIRT}, &rule);
    sandbox_change(sandbox, &rule, &ignored);
}

static void describe_game_rule(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", GAME_RULES[index].name);
}

static void take_game_rule(App *app, void *context, int index) {
    Rule rule;
    Problem problem;
    GAME_RULES[index].make(app_scenario(app), &rule);
    if (!sandbox_change(context, &rule, &problem)) {
        app_warn(app, "%s.", problem.message);
    }
}

void choose_game_rule(App *app, void *state) {
    picker_open(app, &(Picker){.title = "Start from",
                               .count = COUNT_OF(GAME_RULES),
                               .describe = describe_game_rule,
                               .choose = take_game_rule,
                               .context = sandbox_of(state)});
}

static bool read_pool(App *app, void *context, Slice bytes, const char *path, Problem *problem) {
    (void)app;
    (void)path;
    Rule rule;
    return pool_from_bytes(bytes, &rule, problem) && sandbox_change(context, &rule, problem);
}

void load_pool(App *app, void *state) {
    file_choose(
        app,
        (FileWanted){.title = "Open a pool", .reader = read_pool, .context = sandbox_of(state)});
}

void write_pool(App *app, void *state) {
    char *text = json_into_text(pool_to_json(sandbox_rule(sandbox_of(state))));
    file_save_as(app, "Write the pool", "pool.json", text);
    free(text);
}
