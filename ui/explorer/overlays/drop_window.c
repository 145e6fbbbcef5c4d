#include "ui/explorer/overlays/drop_window.h"

#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"

enum { WINDOW_WIDTH = 58, WINDOW_HEIGHT = 14 }; // it fits the smallest screen

typedef struct {
    FileWanted wanted;
    bool has_own_bakery;
} DropWindow;

static bool can_forget(const void *state) {
    const DropWindow *self = state;
    return self->wanted.is_bakery && self->has_own_bakery;
}

static void draw(App *app, void *state, Area area) {
    (void)app;
    const DropWindow *self = state;
    Area inside =
        draw_box(area_centred(area, WINDOW_WIDTH, WINDOW_HEIGHT), "%s", self->wanted.title);
    write_paragraph(&inside, ROLE_STRONG, "Paste its text now, or drop its file on this page.");
    if (self->wanted.is_bakery) {
        write_paragraph(&inside, ROLE_TEXT,
                        "The game gives both under Options: Export save, and Save to file.");
    }
    area_take_top(&inside, 1);
    draw_key(area_take_top(&inside, 2), 0, PRESS_ENTER, "Choose a file");
    if (can_forget(self)) {
        draw_key(area_take_top(&inside, 2), 0, PRESS_DELETE,
                 "Forget my bakery, and go back to the demo");
    }
    write_paragraph(&inside, ROLE_GOOD,
                    "What you open never leaves this page, which sends nothing anywhere. This "
                    "browser remembers it for your next visit.");
}

static bool paste(App *app, void *state, Slice text) {
    const DropWindow *self = state;
    file_deliver(app, self, &self->wanted, text, "");
    return true;
}

static void forget_bakery(App *app, void *state) {
    app_close(app, state);
    app_return_to_demo(app);
    app_say(
        app,
        "Your bakery is forgotten. Close every tab that showed it: until then, u brings it back.");
}

HANDLER(pick_file, app->host->pick_file())

static const Action ACTIONS[] = {
    {PRESS_ENTER, "choose a file", "Choose a file", pick_file, NULL},
    {PRESS_DELETE, NULL, "Forget my bakery", forget_bakery, can_forget},
};

static const View DROP_WINDOW = {.name = "Open",
                                 .state_size = sizeof(DropWindow),
                                 .actions = ACTION_TABLE(ACTIONS),
                                 .draw = draw,
                                 .paste = paste};

void drop_window_open(App *app, FileWanted wanted) {
    DropWindow *self = app_push(app, &DROP_WINDOW);
    *self = (DropWindow){wanted, !app_is_on_demo(app)};
}

bool drop_window_take(App *app, Slice bytes, const char *name) {
    if (app_top(app)->view != &DROP_WINDOW) {
        return false;
    }
    const DropWindow *self = app_top(app)->state;
    file_deliver(app, self, &self->wanted, bytes, name);
    return true;
}
