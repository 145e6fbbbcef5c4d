#include "ui/answers/lab/lesson.h"

#include <string.h>

const Lesson *const LESSONS[LESSON_COUNT] = {
    &TRIES_LESSON,    &HITS_LESSON,      &DRAWS_LESSON,      &SCATTER_LESSON,
    &LEARNING_LESSON, &COLLECTOR_LESSON, &CRAFTING_LESSON,   &CHOICE_LESSON,
    &CRITS_LESSON,    &CROPS_LESSON,     &CHAIN_HOPS_LESSON, &DAILY_SEED_LESSON,
};

const char *lesson_key(const Lesson *lesson) {
    return strchr(lesson->answer.name, ' ') + 1;
}

const Path PATHS[PATH_COUNT] = {
    {"sharing a pick", {&DRAWS_LESSON, &CHOICE_LESSON, &SCATTER_LESSON}},
    {"trying again", {&TRIES_LESSON, &CRITS_LESSON}},
    {"runs of picks", {&CHAIN_HOPS_LESSON, &COLLECTOR_LESSON}},
    {"seeds", {&DAILY_SEED_LESSON}},
    {"what a try costs", {&CRAFTING_LESSON}},
    {"waiting", {&LEARNING_LESSON, &HITS_LESSON, &CROPS_LESSON}},
};

Label path_commands(const Path *path) {
    Label words = {""};
    for (int i = 0; i < PATH_LENGTH && path->lessons[i]; i++) {
        TEXT_APPEND(words.text, "%s%s", i ? ", " : "", path->lessons[i]->answer.name);
    }
    return words;
}

const Lesson *lesson_along_paths(int place, const Path **path) {
    for (*path = PATHS;; ++*path) {
        for (int i = 0; i < PATH_LENGTH && (*path)->lessons[i]; i++) {
            if (place == 0) {
                return (*path)->lessons[i];
            }
            place--;
        }
    }
}

bool lesson_solve(const Request *request, void *result, Problem *problem) {
    const Lesson *lesson = (const Lesson *)request->answer;
    Outcome *outcome = result;
    outcome->input = *(const LessonInput *)request->options;
    // With a save and no slider given, the lesson is about that bakery.
    if (request->has_save && lesson->preset && !request->options_given) {
        outcome->preset = lesson->preset(request->scenario, &outcome->input);
    }
    if (lesson->check && !lesson->check(&outcome->input, problem)) {
        return problem_set(problem, "--%s", problem->message);
    }
    const uint64_t seed = request->input.start ? *(const uint64_t *)request->input.start : 0;
    simulate_lesson(lesson->run, &outcome->input, seed, &outcome->simulation);
    outcome->json = cJSON_CreateObject();
    lesson->solve(outcome, outcome->json);
    return true;
}

void lesson_release(void *result) {
    cJSON_Delete(((Outcome *)result)->json);
}

void lesson_json(const Reply *reply, cJSON *json) {
    json_take_members(json, cJSON_Duplicate(((const Outcome *)reply->result)->json, true));
}

static void add_answer(Table *table, const char *name, Role role, const char *text) {
    table_row(table);
    table_text(table, "%s", name)->role = role;
    table_text(table, "%s", text);
}

void lesson_answers_table(Table *table, const Lesson *lesson, const Outcome *outcome) {
    const Simulation *runs = &outcome->simulation;
    const Label figure =
        lesson->simulates_chance
            ? label_of("%s ± %.1f", format_percent(runs->mean, CLOSELY).text, runs->margin * 100)
            : label_of(
                  "%s ± %s", format_number(runs->mean).text,
                  (runs->margin < 10 ? label_of("%.2g", runs->margin) : format_count(runs->margin))
                      .text);
    table_columns(table, "|");
    add_answer(table, "Tempting", ROLE_BAD, outcome->tempting.text);
    add_answer(table, "Exact", ROLE_ACCENT, outcome->exact.text);
    add_answer(table, "Simulated", ROLE_GOLD,
               runs->runs ? label_of("%s %s (%s runs)", figure.text, lesson->simulated,
                                     format_count(runs->runs).text)
                                .text
                          : "one run would take too long at these settings");
}

static void add_picture(Sheet *sheet, const Lesson *lesson, const Outcome *outcome) {
    enum { WIDTH = 60, HEIGHT = 13 };
    Canvas canvas = {.digits = DIGITS_PERCENT};
    lesson->picture(canvas_reset(&canvas, WIDTH, HEIGHT), outcome);
    sheet_picture(sheet, &canvas);
    canvas_free(&canvas);
}

void lesson_sheet(const Reply *reply, Sheet *sheet) {
    const Lesson *lesson = (const Lesson *)reply->request.answer;
    const Outcome *outcome = reply->result;
    char sliders[FIELD_TEXT_MAX] = "";
    for (int i = 0; i < lesson->answer.options.count; i++) {
        char value[FIELD_TEXT_MAX];
        field_format(&lesson->answer.options.rows[i], &outcome->input, value, sizeof value);
        TEXT_APPEND(sliders, "%s--%s %s", i ? " " : "", lesson->answer.options.rows[i].key, value);
    }
    sheet_note(sheet, "%s\n%s", lesson->question, sliders);
    add_picture(sheet, lesson, outcome);
    lesson_answers_table(sheet_table(sheet, "%s", ""), lesson, outcome);
    sheet_note(sheet, "%s", lesson->moral);
    if (outcome->preset) {
        sheet_note(sheet, "%s", outcome->preset);
    }
}

static void contents_sheet(const Reply *reply, Sheet *sheet) {
    (void)reply;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Path *path = NULL;
        const Lesson *lesson = lesson_along_paths(i, &path);
        if (lesson == path->lessons[0]) {
            sheet_note(sheet, "%sOn %s", i ? "\n" : "", path->name);
        }
        sheet_note(sheet, "%s", lesson->answer.name)->indent = 2;
        sheet_note(sheet, "%s", lesson->question)->indent = 6;
    }
}

static void contents_json(const Reply *reply, cJSON *json) {
    (void)reply;
    cJSON *keys = json_add_array(json, "lessons");
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_add_text(keys, NULL, lesson_key(LESSONS[i]));
    }
}

const Answer LAB_ANSWER = {
    .name = "lab", .summary = "List the lessons", .sheet = contents_sheet, .json = contents_json};
