// The Lab's pages and keys.
#include <stdlib.h>

#include "ui/answers/json/pool_json.h"
#include "ui/explorer/panes/lab/lab_pane.h"
#include "ui/explorer/panes/lab/lab_state.h"

#define SANDBOX (&((LabPane *)state)->sandbox)

HANDLER(next_lesson, turn_lesson(state, 1))
HANDLER(previous_lesson, turn_lesson(state, -1))
HANDLER(delete_step, sandbox_edit(app, SANDBOX, EDIT_DELETE, 0))
HANDLER(switch_step, sandbox_edit(app, SANDBOX, EDIT_SWITCH, 0))
HANDLER(indent_step, sandbox_edit(app, SANDBOX, EDIT_INDENT, 1))
HANDLER(outdent_step, sandbox_edit(app, SANDBOX, EDIT_INDENT, -1))
HANDLER(lower_step, sandbox_edit(app, SANDBOX, EDIT_MOVE, 1))
HANDLER(raise_step, sandbox_edit(app, SANDBOX, EDIT_MOVE, -1))
HANDLER(undo_edit, sandbox_undo(app, SANDBOX, -1))
HANDLER(redo_edit, sandbox_undo(app, SANDBOX, 1))
WHEN_ON_PAGE(on_lessons, "lessons")
WHEN_ON_PAGE(on_sandbox, "sandbox")

static const Action ACTIONS[] = {
    {'n', "next lesson", "Lessons: the next one", next_lesson, on_lessons},
    {'N', NULL, "Lessons: the one before", previous_lesson, on_lessons},
    {'/', "list", "Lessons: choose one by name", choose_lesson, on_lessons},
    {'b', "my bakery", "Lessons: set the sliders from your bakery", use_preset, on_lessons},
    {PRESS_ENTER, "type", "Lessons: type this slider's value", type_slider, on_lessons},
    {' ', "rerun", "Lessons: simulate again", simulate_again, on_lessons},
    {'0', "reset", "Lessons: put the sliders back", reset_sliders, on_lessons},
    {PRESS_ENTER, "edit", "Sandbox: edit this step", type_step, on_sandbox},
    {'i', "insert", "Sandbox: add a step after this one", insert_step, on_sandbox},
    {PRESS_DELETE, "delete", "Sandbox: delete this step and what it holds", delete_step,
     on_sandbox},
    {'g', "game rules", "Sandbox: start from one of the game's rules", choose_game_rule,
     on_sandbox},
    {'L', "load", "Sandbox: open a pool file", load_pool, on_sandbox},
    {'W', "write", "Sandbox: write the pool to a file", write_pool, on_sandbox},
    {' ', "on/off", "Sandbox: switch this step off or on", switch_step, on_sandbox},
    {'#', "passes", "Sandbox: set the number of passes", type_passes, on_sandbox},
    {'>', NULL, "Sandbox: put this step inside the one above", indent_step, on_sandbox},
    {'<', NULL, "Sandbox: take it out again", outdent_step, on_sandbox},
    {'J', NULL, "Sandbox: move this step down", lower_step, on_sandbox},
    {'K', NULL, "Sandbox: move it up", raise_step, on_sandbox},
    {'u', NULL, "Sandbox: undo an edit of the pool", undo_edit, on_sandbox},
    {'U', NULL, "Sandbox: redo it", redo_edit, on_sandbox},
    PAGE_ACTIONS,
};

static const Page PAGES[] = {
    {"lessons", "Lessons", lessons_page_draw, lessons_page_move, NULL, lessons_page_report,
     "A question about chance: the tempting answer beside the exact one, with sliders to play "
     "with."},
    {"sandbox", "Pool sandbox", sandbox_page_draw, sandbox_page_move, sandbox_page_ask,
     sandbox_page_report, "A rule of your own, step by step, beside its exact odds."},
    {"chain", "Its chain", chain_page_draw, sandbox_page_move, sandbox_page_ask,
     sandbox_page_report, "Your rule's next pick (across), by its last one (down)."},
};

static void start(App *app, void *state) {
    (void)app;
    LabPane *self = state;
    classroom_start(&self->classroom);
    sandbox_start(&self->sandbox);
}

static void stop(void *state) {
    free(SANDBOX->versions);
}

const Rule *lab_own_pool(const void *state) {
    const Sandbox *sandbox = &((const LabPane *)state)->sandbox;
    return sandbox->is_own ? sandbox_rule(sandbox) : NULL;
}

bool lab_take_pool(void *state, const cJSON *json, Problem *problem) {
    Rule rule;
    return pool_from_json(json, &rule, problem) && sandbox_change(SANDBOX, &rule, problem);
}

const char *lab_exhibit_key(int index) {
    return index < LESSON_COUNT ? lesson_key(LESSONS[index]) : NULL;
}

void lab_show_exhibit(void *state, int index) {
    go_to_page(state, "lessons");
    ((LabPane *)state)->classroom.lesson.row = index;
}

Exhibit lab_exhibit(void *state) {
    Classroom *room = &((LabPane *)state)->classroom;
    const Lesson *lesson = LESSONS[room->lesson.row];
    return (Exhibit){on_lessons(state) ? lesson_key(lesson) : NULL, lesson->answer.options,
                     &room->inputs[room->lesson.row]};
}

bool lab_check_exhibit(void *state, Problem *problem) {
    const Classroom *room = &((LabPane *)state)->classroom;
    const Lesson *lesson = LESSONS[room->lesson.row];
    return !lesson->check || lesson->check(&room->inputs[room->lesson.row], problem);
}

// In the sandbox, pasted JSON is a pool.
static bool paste(App *app, void *state, Slice text) {
    Rule rule;
    Problem problem;
    if (on_lessons(state) || !json_is_no_save(text)) {
        return false;
    }
    if (!pool_from_bytes(text, &rule, &problem) || !sandbox_change(SANDBOX, &rule, &problem)) {
        app_warn(app, "Could not open the paste as a pool: %s.", problem.message);
    }
    return true;
}

const View LAB_PANE = {.name = "Lab",
                       .state_size = sizeof(LabPane),
                       .actions = ACTION_TABLE(ACTIONS),
                       .start = start,
                       .stop = stop,
                       .paste = paste,
                       .ask = pages_ask,
                       PAGED_VIEW(PAGES)};
