#include "ui/explorer/overlays/prompt.h"

#include <stdlib.h>

#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/line_editor.h"

typedef struct {
    Prompt prompt;
    Label title;
    char help[512];
    Problem problem;
    LineEditor editor;
} PromptState;

static void stop(void *state) {
    const Prompt *prompt = &((PromptState *)state)->prompt;
    if (prompt->context_size) {
        free(prompt->context);
    }
}

static void draw(App *app, void *state, Area area) {
    (void)app;
    const PromptState *self = state;
    const bool refused = self->problem.message[0];
    const char *below = refused ? self->problem.message : self->help;
    const int width = min_int(area.width, 76);
    const Area box = area_centred(area, width, 3 + text_lines(below, width - 4));
    Area inside = draw_box(box, "%s", self->title.text);
    line_editor_draw(&self->editor, area_take_top(&inside, 1));
    draw_paragraph(inside, refused ? ROLE_BAD : ROLE_DIM, "%s", below);
}

static void accept(App *app, void *state) {
    PromptState *self = state;
    if (self->prompt.accept(app, self->prompt.context, self->editor.text, &self->problem)) {
        app_close(app, state);
    }
}

static bool type(App *app, void *state, Key key) {
    (void)app;
    PromptState *self = state;
    self->problem.message[0] = '\0';
    return line_editor_type(&self->editor, key) || line_editor_move(&self->editor, key);
}

static bool paste(App *app, void *state, Slice text) {
    (void)app;
    return line_editor_paste(&((PromptState *)state)->editor, text);
}

static const Action ACTIONS[] = {{PRESS_ENTER, "accept", "Accept the text", accept, NULL}};

void prompt_open(App *app, const Prompt *prompt) {
    static const View view = {.name = "Prompt",
                              .state_size = sizeof(PromptState),
                              .actions = ACTION_TABLE(ACTIONS),
                              .takes_text = true,
                              .stop = stop,
                              .draw = draw,
                              .key = type,
                              .paste = paste};
    PromptState *self = app_push(app, &view);
    self->prompt = *prompt;
    if (prompt->context_size) {
        self->prompt.context = allocate_copy(prompt->context, prompt->context_size);
    }
    TEXT_SET(self->title.text, "%s", prompt->title);
    TEXT_SET(self->help, "%s", prompt->help ? prompt->help : "");
    line_editor_set(&self->editor, prompt->text ? prompt->text : "");
}
