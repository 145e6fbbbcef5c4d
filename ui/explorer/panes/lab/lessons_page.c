// One lesson at a time, with its sliders.
#include "ui/explorer/draw/slider.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/prompt.h"
#include "ui/explorer/panes/lab/lab_state.h"

static LessonPlace *lesson_place_of(void *state) {
    return &((LabPane *)state)->lessons;
}

const Lesson *lesson_at(int place) {
    const Path *path = NULL;
    return lesson_along_paths(place, &path);
}

const Path *lesson_path(int place) {
    const Path *path = NULL;
    lesson_along_paths(place, &path);
    return path;
}

static const Lesson *lesson_of(const LessonPlace *room) {
    return lesson_at(room->lesson.row);
}

static const Field *slider_of(const LessonPlace *room) {
    const FieldTable sliders = lesson_of(room)->answer.options;
    return sliders.rows + min_int(room->slider.row, sliders.count - 1);
}

void lessons_start(LessonPlace *lessons) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        fields_set_defaults(lesson_at(i)->answer.options, &lessons->inputs[i]);
    }
}

static const Reply *lesson_reply(App *app, const LessonPlace *room) {
    return app_reply(app, (Request){.answer = &lesson_of(room)->answer,
                                    .options = &room->inputs[room->lesson.row],
                                    .input = {(const char *)&room->seed, sizeof room->seed}});
}

static bool set_input(LessonPlace *room, const LessonInput *input, const char *preset,
                      Problem *problem) {
    if (lesson_of(room)->check && !lesson_of(room)->check(input, problem)) {
        return false;
    }
    room->inputs[room->lesson.row] = *input;
    room->presets[room->lesson.row] = preset;
    return true;
}

// A list slides its last entry, and a moment moves by an hour.
static void slide(const Field *slider, LessonInput *input, int steps) {
    double *last = &input->list.at[max_int(0, input->list.count - 1)];
    if (slider->form == &MOMENT_FORM) {
        input->at += steps * 3600;
    } else if (slider->form == &WEIGHTS_FORM) {
        *last = fmin(1e9, fmax(1e-9, *last * pow(2, steps)));
    } else if (slider->form == &NEEDS_FORM) {
        *last = fmin(1e9, fmax(-1e9, round(*last * 10 + steps) / 10));
    } else if (slider->form) {
        *last = fmin(1e9, fmax(slider->form == &RAIN_DAYS_FORM ? 1 : -1e9, *last + steps));
    } else {
        field_step(slider, input, steps);
    }
}

void lessons_page_move(App *app, void *state, Motion motion) {
    LessonPlace *room = lesson_place_of(state);
    room->slider.row =
        clamp_int(room->slider.row + motion.dy, 0, lesson_of(room)->answer.options.count - 1);
    LessonInput input = room->inputs[room->lesson.row];
    Problem problem;
    slide(slider_of(room), &input, motion.dx);
    if (motion.dx && !set_input(room, &input, NULL, &problem)) {
        app_warn(app, "%s.", problem.message);
    }
}

static bool accept_value(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    LessonPlace *room = context;
    LessonInput input = room->inputs[room->lesson.row];
    return field_parse(slider_of(room), &input, text, problem) &&
           set_input(room, &input, NULL, problem);
}

void type_slider(App *app, void *state) {
    LessonPlace *room = lesson_place_of(state);
    char text[FIELD_TEXT_MAX];
    field_format(slider_of(room), &room->inputs[room->lesson.row], text, sizeof text);
    prompt_open(app, &(Prompt){.title = slider_of(room)->key,
                               .help = slider_of(room)->help,
                               .text = text,
                               .accept = accept_value,
                               .context = room});
}

void use_preset(App *app, void *state) {
    LessonPlace *room = lesson_place_of(state);
    LessonInput input = room->inputs[room->lesson.row];
    Problem problem = {"Nothing in the game works like this one"};
    const char *meaning =
        lesson_of(room)->preset ? lesson_of(room)->preset(app_scenario(app), &input) : NULL;
    if (!meaning || !set_input(room, &input, meaning, &problem)) {
        app_say(app, "%s.", problem.message);
    }
}

void reset_sliders(App *app, void *state) {
    (void)app;
    LessonPlace *room = lesson_place_of(state);
    LessonInput input = {.chance = 0};
    Problem ignored;
    fields_set_defaults(lesson_of(room)->answer.options, &input);
    set_input(room, &input, NULL, &ignored);
}

void simulate_again(App *app, void *state) {
    (void)app;
    lesson_place_of(state)->seed++;
}

void turn_lesson(LabPane *self, int steps) {
    self->lessons.lesson.row = wrap_int(self->lessons.lesson.row + steps, LESSON_COUNT);
    self->lessons.slider.row = 0;
}

static void describe_lesson(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", lesson_at(index)->answer.summary);
    row->detail = label_of("%s, on %s", lesson_key(lesson_at(index)), lesson_path(index)->name);
}

static void open_lesson(App *app, void *context, int index) {
    (void)app;
    turn_lesson(context, index - lesson_place_of(context)->lesson.row);
}

void choose_lesson(App *app, void *state) {
    picker_open(app, &(Picker){.title = "Lesson",
                               .count = LESSON_COUNT,
                               .selected = lesson_place_of(state)->lesson.row,
                               .describe = describe_lesson,
                               .choose = open_lesson,
                               .context = state});
}

void slide_by_click(App *app, void *state) {
    LessonPlace *room = lesson_place_of(state);
    LessonInput input = room->inputs[room->lesson.row];
    Problem problem;
    slider_set(slider_of(room), &input, room->clicked);
    if (!set_input(room, &input, NULL, &problem)) {
        app_warn(app, "%s.", problem.message);
    }
}

static void draw_slider(LessonPlace *room, int index, Area line) {
    enum { NAME_WIDTH = 12, VALUE_WIDTH = 9 };
    const Field *slider = &lesson_of(room)->answer.options.rows[index];
    const LessonInput *input = &room->inputs[room->lesson.row];
    const bool is_selected = slider == slider_of(room);
    char value[FIELD_TEXT_MAX];
    field_format(slider, input, value, sizeof value);
    area_on_click(line,
                  (Click){.cursor = {&room->slider.row}, .value = {index}, .key = PRESS_ENTER});
    write_left(area_take_left(&line, 2), ROLE_KEY, "%s", is_selected ? "▸" : "");
    const int name_width = slider->form ? text_width(slider->key) + 1 : NAME_WIDTH;
    write_left(area_take_left(&line, name_width), is_selected ? ROLE_SELECTED : ROLE_TEXT, "%s",
               slider->key);
    if (slider->type == FIELD_WHOLE || slider->type == FIELD_NUMBER) {
        const Area figure = area_take_right(&line, VALUE_WIDTH);
        slider_draw(line, slider, input,
                    (Click){.cursor = {&room->clicked, &room->slider.row}, .value = {0, index}});
        write_left(figure, ROLE_STRONG, " %s", value);
    } else {
        write_left(line, ROLE_STRONG, "%s", value);
    }
}

static void draw_sliders(LessonPlace *room, Area area) {
    const char *preset = room->presets[room->lesson.row];
    for (int i = 0; i < lesson_of(room)->answer.options.count; i++) {
        draw_slider(room, i, area_take_top(&area, 1));
    }
    area_take_top(&area, 1);
    draw_paragraph(area, preset ? ROLE_GOLD : ROLE_DIM, "%s%s",
                   preset ? preset : slider_of(room)->help, preset ? "" : ".");
}

static void draw_contents(LessonPlace *room, Area area) {
    Area inside = draw_box(area, "Lessons");
    const bool is_roomy = inside.height >= LESSON_COUNT + 2 * PATH_COUNT;
    for (int i = 0; i < LESSON_COUNT; i++) {
        if (lesson_at(i) == lesson_path(i)->lessons[0]) {
            area_take_top(&inside, is_roomy && i > 0);
            write_left(area_take_top(&inside, 1), ROLE_DIM, "On %s", lesson_path(i)->name);
        }
        const Area line = area_take_top(&inside, 1);
        draw_choice(line, lesson_at(i)->answer.summary, i == room->lesson.row);
        area_on_click(line, (Click){.cursor = {&room->lesson.row}, .value = {i}});
    }
}

void lessons_page_draw(App *app, void *state, Area area) {
    LessonPlace *room = lesson_place_of(state);
    if (window_is_wide(area)) {
        draw_contents(room, area_take_left(&area, 23));
    }
    const Lesson *lesson = lesson_of(room);
    Area inside = draw_box(area, "Lesson %d of %d, on %s: %s", room->lesson.row + 1, LESSON_COUNT,
                           lesson_path(room->lesson.row)->name, lesson->answer.summary);
    draw_paragraph(area_take_top(&inside, 2), ROLE_STRONG, "%s", lesson->question);
    draw_footnote(inside, "< its story   ↑ ↓ choose a slider   ← → move it");
    Area answers = area_take_bottom(&inside, window_is_cramped(area) ? 4 : 6);
    draw_sliders(room, area_take_left(&inside, window_is_wide(area) ? 38 : 32));
    draw_divider(&answers, "%s", "");
    const Area picture = area_between_margins(inside, 1);
    const Area figures = area_take_top(&answers, 3);
    const Outcome *outcome = reply_await(lesson_reply(app, room), picture, "Simulating");
    if (outcome) {
        Table table = {0};
        lesson->picture(picture, outcome);
        lesson_answers_table(&table, lesson, outcome);
        table_show(figures, &table, NULL);
    }
    draw_paragraph(answers, ROLE_TEXT, "%s", lesson->moral);
}

void lessons_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(lesson_reply(app, lesson_place_of(state)), sheet);
}
