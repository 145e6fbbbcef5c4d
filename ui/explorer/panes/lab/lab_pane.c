// The Lab's pages and keys.
#include <stdlib.h>

#include "ui/answers/json/pool_json.h"
#include "ui/explorer/panes/lab/lab_pane.h"
#include "ui/explorer/panes/lab/lab_state.h"

#define SANDBOX (&((LabPane *)state)->sandbox)
#define STORY_PLACE (&((LabPane *)state)->reading)

HANDLER(next_story, story_go(STORY_PLACE, STORY_PLACE->story + 1, 0))
HANDLER(previous_story, story_go(STORY_PLACE, STORY_PLACE->story - 1, 0))
HANDLER(restart_story, story_go(STORY_PLACE, STORY_PLACE->story, 0))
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
WHEN_ON_PAGE(on_stories, "stories")
WHEN_ON_PAGE(on_lessons, "lessons")
WHEN_ON_PAGE(on_pool, "sandbox")

static bool on_sandbox(const void *state) {
    return on_pool(state) && !shows_second_view(state);
}

static bool on_matrix(const void *state) {
    return on_pool(state) && shows_second_view(state);
}

static bool is_over(const void *state) {
    return on_stories(state) && ((const LabPane *)state)->reading.is_over;
}

static bool is_told(const void *state) {
    return on_stories(state) && !story_is_asking(state) && !story_is_unfolding(state) &&
           !is_over(state);
}

static void go_to_lessons(App *app, void *state) {
    (void)app;
    LabPane *self = state;
    while (lesson_at(self->lessons.lesson.row) != STORIES[STORY_PLACE->story]->path->lessons[0]) {
        turn_lesson(self, 1);
    }
    go_to_page(state, "lessons");
}

static void go_to_story(App *app, void *state) {
    (void)app;
    const Path *path = lesson_path(((LabPane *)state)->lessons.lesson.row);
    if (STORIES[STORY_PLACE->story]->path != path) {
        story_go(STORY_PLACE, (int)(path - PATHS), 0);
    }
    go_to_page(state, "stories");
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "guess", "Stories: make this your guess", story_enter, story_is_asking},
    {' ', "show me", "Stories: reveal it without a guess", story_step_on, story_is_asking},
    {' ', "skip", "Stories: go to the picture's end", story_step_on, story_is_unfolding},
    {PRESS_ENTER, NULL, "Stories: go to the picture's end", story_enter, story_is_unfolding},
    {' ', "next step", "Stories: the next step", story_step_on, is_told},
    {PRESS_ENTER, NULL, "Stories: the next step", story_enter, is_told},
    {' ', "go on", "Stories: on to the next story", next_story, is_over},
    {PRESS_ENTER, NULL, "Stories: on to the next story", next_story, is_over},
    {PRESS_SLIDE, NULL, "Stories: move the dial", slide_dial, on_stories},
    {'<', "back", "Stories: back a step", story_step_back, on_stories},
    {']', "next story", "Stories: the next one", next_story, on_stories},
    {'[', NULL, "Stories: the one before", previous_story, on_stories},
    {'/', "list", "Stories: choose one by name", choose_story, on_stories},
    {'>', "lessons", "Stories: on to the lessons that go further", go_to_lessons, on_stories},
    {'z', NULL, "Stories: start this one again", restart_story, on_stories},
    {']', "next lesson", "Lessons: the next one", next_lesson, on_lessons},
    {'[', NULL, "Lessons: the one before", previous_lesson, on_lessons},
    {'/', "list", "Lessons: choose one by name", choose_lesson, on_lessons},
    {PRESS_SLIDE, NULL, "Lessons: move a slider", slide_by_click, on_lessons},
    {'m', "my bakery", "Lessons: set the sliders from your bakery", use_preset, on_lessons},
    {PRESS_ENTER, "type", "Lessons: type this slider's value", type_slider, on_lessons},
    {' ', "rerun", "Lessons: simulate again", simulate_again, on_lessons},
    {'z', "reset", "Lessons: put the sliders back", reset_sliders, on_lessons},
    {'<', NULL, "Lessons: back to the story that leads here", go_to_story, on_lessons},
    {PRESS_ENTER, "edit", "Sandbox: edit this step", type_step, on_sandbox},
    {'i', "insert", "Sandbox: add a step after this one", insert_step, on_sandbox},
    {PRESS_DELETE, "delete", "Sandbox: delete this step and what it holds", delete_step,
     on_sandbox},
    {'/', "game rules", "Sandbox: start from one of the game's rules", choose_game_rule,
     on_sandbox},
    {']', "matrix", "Sandbox: show the odds after each last pick", switch_view, on_sandbox},
    {']', "steps", "Sandbox: go back to the steps", switch_view, on_matrix},
    {'O', "load", "Sandbox: open a pool file", load_pool, on_sandbox},
    {'W', "write", "Sandbox: write the pool to a file", write_pool, on_sandbox},
    {' ', "on/off", "Sandbox: switch this step off or on", switch_step, on_sandbox},
    {'#', "passes", "Sandbox: set the number of passes", type_passes, on_sandbox},
    {')', NULL, "Sandbox: put this step inside the one above", indent_step, on_sandbox},
    {'(', NULL, "Sandbox: take it out again", outdent_step, on_sandbox},
    {'J', NULL, "Sandbox: move this step down", lower_step, on_sandbox},
    {'K', NULL, "Sandbox: move it up", raise_step, on_sandbox},
    {'u', NULL, "Sandbox: undo an edit of the pool", undo_edit, on_sandbox},
    {'U', NULL, "Sandbox: redo it", redo_edit, on_sandbox},
    PAGE_ACTIONS,
};

static const Page PAGES[] = {
    {.key = "stories",
     .name = "Stories",
     .question = "Why are the odds what they are?",
     .about = "Six stories, each on one of the game's mechanisms. Guess, see the answer drawn, and "
              "play with it on ← and →. The last step of each is about your own bakery.",
     .subject = ABOUT_EXAMPLES,
     .draw = stories_page_draw,
     .move = stories_page_move,
     .measure = stories_page_measure,
     .report = stories_page_report},
    {.key = "lessons",
     .name = "Lessons",
     .question = "Where does a first guess about chance go wrong?",
     .about = "Twelve lessons on chance in any game. Each sets the tempting answer beside the "
              "exact one and a simulation, for the sliders as you set them.",
     .subject = ABOUT_EXAMPLES,
     .draw = lessons_page_draw,
     .move = lessons_page_move,
     .report = lessons_page_report},
    {.key = "sandbox",
     .name = "Sandbox",
     .question = "What are the odds of a rule of my own?",
     .about = "Steps that build a pool, and the exact odds of an even pick from it. If the rule "
              "removes its last pick, it also has a matrix.",
     .subject = ABOUT_EXAMPLES,
     .draw = sandbox_page_draw,
     .move = sandbox_page_move,
     .ask = sandbox_page_ask,
     .report = sandbox_page_report},
};

static void start(App *app, void *state) {
    (void)app;
    LabPane *self = state;
    story_go(&self->reading, 0, 0);
    lessons_start(&self->lessons);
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
    const int lesson = index - STORY_COUNT;
    return lesson < 0              ? story_key(STORIES[index])
           : lesson < LESSON_COUNT ? lesson_key(lesson_at(lesson))
                                   : NULL;
}

void lab_show_exhibit(void *state, int index) {
    go_to_page(state, index < STORY_COUNT ? "stories" : "lessons");
    if (index < STORY_COUNT) {
        story_go(STORY_PLACE, index, 0);
    } else {
        ((LabPane *)state)->lessons.lesson.row = index - STORY_COUNT;
    }
}

Exhibit lab_exhibit(void *state) {
    LessonPlace *room = &((LabPane *)state)->lessons;
    const Lesson *lesson = lesson_at(room->lesson.row);
    const Story *story = STORIES[STORY_PLACE->story];
    return on_stories(state)
               ? (Exhibit){story_key(story), story->answer.options, &STORY_PLACE->dials}
               : (Exhibit){on_lessons(state) ? lesson_key(lesson) : NULL, lesson->answer.options,
                           &room->inputs[room->lesson.row]};
}

bool lab_check_exhibit(void *state, Problem *problem) {
    const LessonPlace *room = &((LabPane *)state)->lessons;
    const Lesson *lesson = lesson_at(room->lesson.row);
    return !lesson->check || lesson->check(&room->inputs[room->lesson.row], problem);
}

// In the sandbox, pasted JSON is a pool.
static bool paste(App *app, void *state, Slice text) {
    Rule rule;
    Problem problem;
    if (on_stories(state) || on_lessons(state) || !json_is_no_save(text)) {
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
