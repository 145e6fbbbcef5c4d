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
            ? label_of("%s ± %.1f", format_percent(runs->mean).text, runs->margin * 100)
            : label_of(
                  "%s ± %s", format_number(runs->mean).text,
                  (runs->margin < 10 ? label_of("%.2g", runs->margin) : format_count(runs->margin))
                      .text);
    table_columns(table, "|");
    add_answer(table, "Tempting", ROLE_BAD, outcome->tempting.text);
    add_answer(table, "Exact", ROLE_GOOD, outcome->exact.text);
    add_answer(table, "Simulated", ROLE_GOLD,
               runs->runs ? label_of("%s %s (%s runs)", figure.text, lesson->simulated,
                                     format_count(runs->runs).text)
                                .text
                          : "one run would take too long at these settings");
}

static void add_picture(Table *table, const Lesson *lesson, const Outcome *outcome) {
    enum { WIDTH = 60, HEIGHT = 13 };
    Canvas canvas = {.digits = DIGITS_PERCENT};
    lesson->picture(canvas_reset(&canvas, WIDTH, HEIGHT), outcome);
    table_column(table, "", COLUMN_LEFT);
    for (int y = 0; y < HEIGHT; y++) {
        char line[WIDTH * UTF8_MAX_BYTES + 1] = "";
        size_t length = 0;
        bool is_blank = true;
        for (const CanvasCell *cell = &canvas.cells[y * WIDTH];
             cell < &canvas.cells[(y + 1) * WIDTH]; cell++) {
            length += cell->character ? utf8_encode(cell->character, line + length) : 0;
            is_blank = is_blank && cell->character == ' ';
        }
        if (!is_blank || lesson == &CHAIN_HOPS_LESSON) {
            table_row(table);
            table_text(table, "%s", line);
        }
    }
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
    add_picture(sheet_table(sheet, "%s", ""), lesson, outcome);
    lesson_answers_table(sheet_table(sheet, "%s", ""), lesson, outcome);
    sheet_note(sheet, "%s", lesson->moral);
    if (outcome->preset) {
        sheet_note(sheet, "%s", outcome->preset);
    }
}

static void contents_sheet(const Reply *reply, Sheet *sheet) {
    (void)reply;
    for (int i = 0; i < LESSON_COUNT; i++) {
        sheet_note(sheet, "%s", LESSONS[i]->answer.name);
        sheet_note(sheet, "%s", LESSONS[i]->question)->indent = 4;
    }
}

static void contents_json(const Reply *reply, cJSON *json) {
    (void)reply;
    cJSON *keys = json_add_array(json, "lessons");
    for (int i = 0; i < LESSON_COUNT; i++) {
        json_add_text(keys, NULL, lesson_key(LESSONS[i]));
    }
}

const Answer LAB_ANSWER = {"lab", "List the lessons", .sheet = contents_sheet,
                           .json = contents_json};
