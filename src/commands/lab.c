// A command for each lesson, and `pool`.
#include <stdlib.h>

#include "src/commands/command.h"
#include "src/files/files.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/json/pool_json.h"
#include "ui/answers/lab/lesson.h"
#include "ui/answers/lab/pool_tables.h"

// With a save and no slider given, the lesson is about that bakery.
static const char *apply_preset(const Request *request, const Lesson *lesson, LessonInput *input) {
    if (!request->has_save || !lesson->preset || request->flags_given) {
        return NULL;
    }
    return lesson->preset(request->scenario, input);
}

static bool run_lesson(const Request *request, Answer *answer, Problem *problem) {
    const Lesson *lesson = request->command->data;
    LessonInput input = *(const LessonInput *)request->options;
    const char *meaning = apply_preset(request, lesson, &input);
    if (lesson->check && !lesson->check(&input, problem)) {
        return problem_set(problem, "--%s", problem->message);
    }
    Outcome *outcome = lesson_outcome(lesson, &input, 0, answer->json);
    lesson_report(&answer->sheet, lesson, outcome);
    if (meaning) {
        sheet_note(&answer->sheet, "%s", meaning);
    }
    free(outcome);
    return true;
}

static bool run_contents(const Request *request, Answer *answer, Problem *problem) {
    (void)request;
    (void)problem;
    cJSON *keys = json_add_array(answer->json, "lessons");
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_add_text(keys, NULL, LESSONS[i]->key);
        sheet_note(&answer->sheet, "lab %s", LESSONS[i]->key);
        sheet_note(&answer->sheet, "%s", LESSONS[i]->question)->indent = 4;
    }
    return true;
}

// The rule is kept in the command's options, which outlive the question that points to it.
static const Rule *load_rule(const Request *request, Problem *problem) {
    Rule *rule = (Rule *)request->options;
    Slice bytes;
    if (!file_read(request->operand, JSON_MAX_BYTES, &bytes, problem)) {
        return NULL;
    }
    const bool is_read =
        pool_from_bytes(bytes, rule, problem) || problem_locate(problem, "%s", request->operand);
    free((void *)bytes.start);
    return is_read ? rule : NULL;
}

static void add_odds(cJSON *parent, const char *key, const Rule *rule, const Odds *odds) {
    cJSON *json = json_add_object(parent, key);
    for (int item = 0; item < rule->item_count; item++) {
        if (odds->of[item] > 0) {
            json_add_number(json, rule->names[item], odds->of[item]);
        }
    }
}

static bool run_pool(const Request *request, Answer *answer, Problem *problem) {
    const Rule *rule = load_rule(request, problem);
    if (!rule) {
        return false;
    }
    const Odds odds = rule_odds(rule, NO_ITEM);
    Chain *chain = rule_has_memory(rule) ? chain_of(rule) : NULL;
    add_odds(answer->json, "odds", rule, &odds);
    json_add_number(answer->json, "nothing", odds.nothing);
    steps_table(sheet_table(&answer->sheet, "%s", ""), rule);
    pool_odds_table(sheet_table(&answer->sheet, "%s", ""), rule, chain);
    if (chain) {
        cJSON *transition = json_add_object(answer->json, "transition");
        for (int last = 0; last < rule->item_count; last++) {
            add_odds(transition, rule->names[last], rule, &chain->after[last]);
        }
        add_odds(answer->json, "stationary", rule, &chain->long_run);
        chain_matrix_table(sheet_table(&answer->sheet,
                                       "The next pick (across, up to %d), by the last one (down)",
                                       TABLE_MAX_COLUMNS - 1),
                           rule, chain, false);
    }
    free(chain);
    return true;
}

static bool ask_pool(const Request *request, Question *question, Problem *problem) {
    const Rule *rule = load_rule(request, problem);
    *question = pool_question(rule, asked_about(OUTCOME_DEFAULT));
    return rule != NULL;
}

void lab_commands(CommandList *list) {
    commands_add(list,
                 (Command){.name = "lab", .summary = "List the lessons", .run = run_contents});
    for (int i = 0; i < LESSON_COUNT; i++) {
        Command command = {.summary = LESSONS[i]->name,
                           .flags = LESSONS[i]->sliders,
                           .options_size = sizeof(LessonInput),
                           .run = run_lesson,
                           .data = LESSONS[i]};
        TEXT_SET(command.name, "lab %s", LESSONS[i]->key);
        commands_add(list, command);
    }
    commands_add(list, (Command){.name = "pool",
                                 .summary = "The exact odds of a rule of your own",
                                 .operand = "FILE",
                                 .options_size = sizeof(Rule),
                                 .run = run_pool,
                                 .ask = ask_pool});
}
