// The moves to the set-up under Best's cursor, in a window of their own.
#include "ui/explorer/panes/cookies/cookies_state.h"

typedef struct {
    CookiesPane *pane;
    int top; // the first line on show
} StepsScreen;

static void report(App *app, void *state, Sheet *sheet) {
    const StepsScreen *self = state;
    const Reply *reply = best_reply(app, self->pane);
    const SetUpRanking *ranking = reply_result(reply);
    if (ranking) {
        set_up_notes(sheet, reply, min_int(page_cursor(self->pane)->row, ranking->count - 1));
    }
}

static void draw(App *app, void *state, Area area) {
    StepsScreen *self = state;
    const Area inside = draw_box(area, "What to do in the game");
    if (reply_await(best_reply(app, self->pane), inside, "Racing set-ups")) {
        Sheet sheet = {0};
        report(app, self, &sheet);
        sheet_show(inside, &sheet, &self->top);
    }
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    StepsScreen *self = state;
    self->top = clamp_int(self->top + motion.dy, 0, MOTION_FAR);
}

void show_steps(App *app, void *state) {
    static const View view = {.name = "Steps",
                              .state_size = sizeof(StepsScreen),
                              .covers_pane = true,
                              .draw = draw,
                              .move = move,
                              .report = report};
    StepsScreen *self = app_push(app, &view);
    self->pane = state;
}
