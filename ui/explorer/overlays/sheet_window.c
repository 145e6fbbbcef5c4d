#include "ui/explorer/overlays/sheet_window.h"

#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/files.h"

enum { LONGEST_LINE = 100 }; // a longer one is hard to read

typedef struct {
    Label title;
    Sheet sheet;
    int top;
} SheetWindow;

static void report(App *app, void *state, Sheet *sheet) {
    (void)app;
    sheet_borrow(sheet, &((const SheetWindow *)state)->sheet);
}

static void stop(void *state) {
    sheet_free(&((SheetWindow *)state)->sheet);
}

static void draw(App *app, void *state, Area area) {
    (void)app;
    SheetWindow *self = state;
    Area inside = draw_box(area, "%s", self->title.text);
    sheet_draw(area_take_left(&inside, LONGEST_LINE), &self->sheet, &self->top);
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    SheetWindow *self = state;
    self->top = clamp_int(self->top + motion.dy, 0, MOTION_FAR);
}

HANDLER(copy, report_copy(app))
static const Action ACTIONS[] = {{'y', "copy", "Copy this to the clipboard", copy, NULL}};

void sheet_window_open(App *app, const char *title, Sheet sheet) {
    static const View view = {.name = "Details",
                              .state_size = sizeof(SheetWindow),
                              .actions = ACTION_TABLE(ACTIONS),
                              .covers_pane = true,
                              .stop = stop,
                              .draw = draw,
                              .move = move,
                              .report = report};
    SheetWindow *self = app_push(app, &view);
    self->title = label_of("%s", title);
    self->sheet = sheet;
}

void show_report(App *app, void *state) {
    Sheet sheet = {0};
    pages_report(app, state, &sheet);
    if (sheet.count > 0) {
        sheet_window_open(app, "In full", sheet);
    }
}
