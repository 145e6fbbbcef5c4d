#include "ui/answers/lab/lesson.h"

const Lesson *const LESSONS[LESSON_COUNT] = {
    &TRIES_LESSON,    &HITS_LESSON,      &DRAWS_LESSON,      &SCATTER_LESSON,
    &LEARNING_LESSON, &COLLECTOR_LESSON, &CRAFTING_LESSON,   &CHOICE_LESSON,
    &CRITS_LESSON,    &CROPS_LESSON,     &CHAIN_HOPS_LESSON, &DAILY_SEED_LESSON,
};

Outcome *lesson_outcome(const Lesson *lesson, const LessonInput *input, uint64_t seed,
                        cJSON *json) {
    Outcome *outcome = allocate(1, sizeof *outcome);
    cJSON *unused = cJSON_CreateObject();
    outcome->input = *input;
    simulate_lesson(lesson->run, input, seed, &outcome->simulation);
    lesson->solve(outcome, json ? json : unused);
    cJSON_Delete(unused);
    return outcome;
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

void lesson_report(Sheet *sheet, const Lesson *lesson, const Outcome *outcome) {
    char sliders[FIELD_TEXT_MAX] = "";
    for (int i = 0; i < lesson->sliders.count; i++) {
        char value[FIELD_TEXT_MAX];
        field_format(&lesson->sliders.rows[i], &outcome->input, value, sizeof value);
        TEXT_APPEND(sliders, "%s--%s %s", i ? " " : "", lesson->sliders.rows[i].key, value);
    }
    sheet_note(sheet, "%s\n%s", lesson->question, sliders);
    add_picture(sheet_table(sheet, "%s", ""), lesson, outcome);
    lesson_answers_table(sheet_table(sheet, "%s", ""), lesson, outcome);
    sheet_note(sheet, "%s", lesson->moral);
}
