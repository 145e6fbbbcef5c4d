#include "src/commands/command.h"

#include <stdlib.h>

#include "src/files/files.h"
#include "ui/answers/catalogue.h"
#include "ui/answers/fate/fate_tables.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/json/pool_json.h"
#include "ui/answers/lab/pool_tables.h"
#include "ui/answers/lumps/lump_tables.h"

static bool load_pool(Request *request, const char *path, Problem *problem) {
    Slice bytes;
    if (!file_read(path, JSON_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    Rule *rule = allocate(1, sizeof *rule);
    const bool is_read = pool_from_bytes(bytes, rule, problem);
    request->input = (Slice){(const char *)rule, sizeof *rule};
    free((void *)bytes.start);
    return is_read || problem_locate(problem, "%s", path);
}

static bool load_earlier_save(Request *request, const char *operand, Problem *problem) {
    (void)operand;
    Save save = {.scenario = scenario_defaults(request->now)};
    if (!request->has_save && !request_gave(request, "lump-time")) {
        return problem_set(problem, "give the save exported after the load as --save FILE");
    }
    if (!save_load(((const LumpCheckOptions *)request->options)->before, &save, problem)) {
        return problem_locate(problem, "--before");
    }
    request->input = (Slice){allocate_copy(&save.scenario, sizeof(Scenario)), sizeof(Scenario)};
    return true;
}

// The other answers need nothing but their flags.
static const Command ROWS[] = {
    {&GARDEN_LAYOUT_ANSWER, .required = "target"},
    {&FATE_FIND_ANSWER, .required = "effect"},
    {&LUMP_CHECK_ANSWER, .required = "before", .load = load_earlier_save},
    {&POOL_ANSWER, .operand = "FILE", .load = load_pool},
};

void commands_list(CommandList *list) {
    for (list->count = 0; answer_at(list->count); list->count++) {
        if (list->count == MAX_COMMANDS) {
            abort();
        }
        Command command = {.answer = answer_at(list->count)};
        for (int i = 0; i < COUNT_OF(ROWS); i++) {
            if (ROWS[i].answer == command.answer) {
                command = ROWS[i];
            }
        }
        list->rows[list->count] = command;
    }
}
