// One lesson at a time, with its sliders.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/prompt.h"
#include "ui/explorer/panes/lab/lab_state.h"

static Classroom *classroom_of(void *state) {
    return &((LabPane *)state)->classroom;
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

static const Lesson *lesson_of(const Classroom *room) {
    return lesson_at(room->lesson.row);
}

static const Field *slider_of(const Classroom *room) {
    const FieldTable sliders = lesson_of(room)->answer.options;
    return sliders.rows + min_int(room->slider.row, sliders.count - 1);
}

void classroom_start(Classroom *classroom) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        fields_set_defaults(lesson_at(i)->answer.options, &classroom->inputs[i]);
    }
}

static const Reply *lesson_reply(App *app, const Classroom *room) {
    return app_reply(app,
                     (Request){&lesson_of(room)->answer, .options = &room->inputs[room->lesson.row],
                               .input = {(const char *)&room->seed, sizeof room->seed}});
}

static bool set_input(Classroom *room, const LessonInput *input, const char *preset,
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
    Classroom *room = classroom_of(state);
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
    Classroom *room = context;
    LessonInput input = room->inputs[room->lesson.row];
    return field_parse(slider_of(room), &input, text, problem) &&
           set_input(room, &input, NULL, problem);
}

void type_slider(App *app, void *state) {
    Classroom *room = classroom_of(state);
    char text[FIELD_TEXT_MAX];
    field_format(slider_of(room), &room->inputs[room->lesson.row], text, sizeof text);
    prompt_open(
        app, &(Prompt){slider_of(room)->key, slider_of(room)->help, text, accept_value, room, 0});
}

void use_preset(App *app, void *state) {
    Classroom *room = classroom_of(state);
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
    Classroom *room = classroom_of(state);
    LessonInput input = {.chance = 0};
    Problem ignored;
    fields_set_defaults(lesson_of(room)->answer.options, &input);
    set_input(room, &input, NULL, &ignored);
}

void simulate_again(App *app, void *state) {
    (void)app;
    classroom_of(state)->seed++;
}

void turn_lesson(LabPane *self, int steps) {
    self->classroom.lesson.row = wrap_int(self->classroom.lesson.row + steps, LESSON_COUNT);
    self->classroom.slider.row = 0;
}

static void describe_lesson(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", lesson_at(index)->answer.summary);
    row->detail = label_of("%s, on %s", lesson_key(lesson_at(index)), lesson_path(index)->name);
}

static void open_lesson(App *app, void *context, int index) {
    (void)app;
    turn_lesson(context, index - classroom_of(context)->lesson.row);
}

void choose_lesson(App *app, void *state) {
    picker_open(app, &(Picker){"Lesson", LESSON_COUNT, classroom_of(state)->lesson.row, false,
                               describe_lesson, open_lesson, state, 0});
}

// A range without a near end is drawn so that the usual value sits a third of the way along.
static double knob_position(const Field *slider, const LessonInput *input) {
    const double value = field_number(slider, input) - slider->low;
    const double usual = fmax(strtod(slider->fallback, NULL), 0.1);
    return slider->high <= 23 ? value / (slider->high - slider->low) : value / (value + 2 * usual);
}

static void draw_slider(Area line, const Field *slider, const LessonInput *input, bool selected) {
    enum { NAME_WIDTH = 12, TRACK_WIDTH = 7 };
    char value[FIELD_TEXT_MAX];
    field_format(slider, input, value, sizeof value);
    area_text(area_take_left(&line, 2), 0, 0, ROLE_KEY, selected ? "▸" : "");
    const int name_width = slider->form ? text_width(slider->key) + 1 : NAME_WIDTH;
    area_text(area_take_left(&line, name_width), 0, 0, selected ? ROLE_SELECTED : ROLE_TEXT,
              slider->key);
    if (slider->type == FIELD_WHOLE || slider->type == FIELD_NUMBER) {
        const Area track = area_take_left(&line, max_int(TRACK_WIDTH, line.width - 9));
        area_fill(area_part(track, 0, 0, track.width - 1, 1), U'─', ROLE_BORDER);
        area_put(track, (int)round(knob_position(slider, input) * (track.width - 2)), 0, U'●',
                 ROLE_ACCENT);
    }
    area_text(line, 0, 0, ROLE_STRONG, value);
}

static void draw_sliders(Classroom *room, Area area) {
    const FieldTable sliders = lesson_of(room)->answer.options;
    const char *preset = room->presets[room->lesson.row];
    for (int i = 0; i < sliders.count; i++) {
        const Area line = area_take_top(&area, 1);
        draw_slider(line, &sliders.rows[i], &room->inputs[room->lesson.row],
                    &sliders.rows[i] == slider_of(room));
        area_on_click(line,
                      (Click){.cursor = {&room->slider.row}, .value = {i}, .key = PRESS_ENTER});
    }
    pen_write(&(Pen){.area = area, .y = 1}, preset ? ROLE_GOLD : ROLE_DIM, "%s%s",
              preset ? preset : slider_of(room)->help, preset ? "" : ".");
}

static void draw_contents(Classroom *room, Area area) {
    Area inside = draw_box(area, "Lessons");
    const bool is_roomy = inside.height >= LESSON_COUNT + 2 * PATH_COUNT;
    for (int i = 0; i < LESSON_COUNT; i++) {
        if (lesson_at(i) == lesson_path(i)->lessons[0]) {
            area_take_top(&inside, is_roomy && i > 0);
            area_print(area_take_top(&inside, 1), 0, 0, ROLE_DIM, "On %s", lesson_path(i)->name);
        }
        const Area line = area_take_top(&inside, 1);
        area_text(line, 0, 0, ROLE_KEY, i == room->lesson.row ? "▸" : "");
        area_text(line, 2, 0, i == room->lesson.row ? ROLE_SELECTED : ROLE_TEXT,
                  lesson_at(i)->answer.summary);
        area_on_click(line, (Click){.cursor = {&room->lesson.row}, .value = {i}});
    }
}

void lessons_page_draw(App *app, void *state, Area area) {
    Classroom *room = classroom_of(state);
    if (area.width >= 110) {
        draw_contents(room, area_take_left(&area, 23));
    }
    const Lesson *lesson = lesson_of(room);
    Area inside = draw_box(area, "Lesson %d of %d, on %s: %s", room->lesson.row + 1, LESSON_COUNT,
                           lesson_path(room->lesson.row)->name, lesson->answer.summary);
    draw_paragraph(area_take_top(&inside, 2), ROLE_STRONG, "%s", lesson->question);
    draw_footnote(inside, "< its story   ↑ ↓ choose a slider   ← → move it");
    Area answers = area_take_bottom(&inside, inside.height >= 14 ? 6 : 4);
    draw_sliders(room, area_take_left(&inside, inside.width >= 100 ? 38 : 29));
    draw_divider(&answers, "%s", "");
    const Area picture = area_part(inside, 2, 0, inside.width, inside.height);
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
    reply_report(lesson_reply(app, classroom_of(state)), sheet);
}
