// The state that the Lab's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/lab/lesson.h"
#include "ui/answers/lab/pool_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

typedef struct {
    Cursor lesson;
    Cursor slider;
    LessonInput inputs[LESSON_COUNT];
    const char *presets[LESSON_COUNT]; // what the sliders stand for, until one is moved
    uint64_t seed;
} Classroom;

typedef struct {
    Rule *versions; // for undo: the current one is versions[current]
    int version_count;
    int current;
    bool is_own; // the player has changed or loaded it
    Cursor step;
    Cursor cell;
} Sandbox;

typedef struct {
    Pages pages;
    Classroom classroom;
    Sandbox sandbox;
} LabPane;

void classroom_start(Classroom *classroom);
void lessons_page_draw(App *app, void *state, Area area);
void lessons_page_move(App *app, void *state, Motion motion);
void lessons_page_report(App *app, void *state, Sheet *sheet);
void turn_lesson(LabPane *self, int steps);
void choose_lesson(App *app, void *state);
void type_slider(App *app, void *state);
void use_preset(App *app, void *state);
void reset_sliders(App *app, void *state);
void simulate_again(App *app, void *state);

const Rule *sandbox_rule(const Sandbox *sandbox);
// Makes the rule current, as one step of the sandbox's own undo. False if it is not valid.
bool sandbox_change(Sandbox *sandbox, const Rule *rule, Problem *problem);
void sandbox_start(Sandbox *sandbox);
void sandbox_undo(App *app, Sandbox *sandbox, int direction);
typedef enum { EDIT_DELETE, EDIT_SWITCH, EDIT_INDENT, EDIT_MOVE, EDIT_CHANCE } StepEdit;
void sandbox_edit(App *app, Sandbox *sandbox, StepEdit edit, int direction);
void type_step(App *app, void *state);
void insert_step(App *app, void *state);
void type_passes(App *app, void *state);
void choose_game_rule(App *app, void *state);
void load_pool(App *app, void *state);
void write_pool(App *app, void *state);

void sandbox_page_draw(App *app, void *state, Area area);
void chain_page_draw(App *app, void *state, Area area);
void sandbox_page_move(App *app, void *state, Motion motion);
bool sandbox_page_ask(App *app, void *state, Question *question);
void sandbox_page_report(App *app, void *state, Sheet *sheet);
