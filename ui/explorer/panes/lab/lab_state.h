// The state that the Lab's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/lab/lesson.h"
#include "ui/answers/lab/pool_tables.h"
#include "ui/answers/stories/story.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

typedef struct {
    int story;
    Dials dials; // with the step
    int beat;
    bool is_playing;
    int64_t beat_at; // when the beat was first drawn; 0 before that
    int choice;      // under the cursor
    int guess;
    int clicked;  // the place on the dial's track
    bool is_over; // the story's ending is on show
} StoryPlace;

typedef struct {
    Cursor lesson; // its place along the paths
    Cursor slider;
    int clicked; // the place on a slider's track
    LessonInput inputs[LESSON_COUNT];
    const char *presets[LESSON_COUNT]; // what the sliders stand for, until one is moved
    uint64_t seed;
} LessonPlace;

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
    StoryPlace reading;
    LessonPlace lessons;
    Sandbox sandbox;
} LabPane;

// To a step's question; both count from 0.
void story_go(StoryPlace *reading, int story, int step);
bool story_is_asking(const void *state);
bool story_is_unfolding(const void *state);
void story_step_on(App *app, void *state);
void story_enter(App *app, void *state);
void story_step_back(App *app, void *state);
void choose_story(App *app, void *state);
void stories_page_draw(App *app, void *state, Area area);
void stories_page_move(App *app, void *state, Motion motion);
void stories_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
void slide_dial(App *app, void *state);
void stories_page_report(App *app, void *state, Sheet *sheet);

const Lesson *lesson_at(int place);
const Path *lesson_path(int place);
void lessons_start(LessonPlace *lessons);
void lessons_page_draw(App *app, void *state, Area area);
void lessons_page_move(App *app, void *state, Motion motion);
void lessons_page_report(App *app, void *state, Sheet *sheet);
void turn_lesson(LabPane *self, int steps);
void choose_lesson(App *app, void *state);
void slide_by_click(App *app, void *state);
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
void sandbox_page_move(App *app, void *state, Motion motion);
bool sandbox_page_ask(App *app, void *state, Question *question);
void sandbox_page_report(App *app, void *state, Sheet *sheet);
