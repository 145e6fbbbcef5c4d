#include "ui/explorer/app/pages.h"

#include "ui/explorer/draw/widgets.h"

static const Page *current_page(const void *state) {
    const Pages *pages = state;
    return &pages->rows[pages->current];
}

void pages_draw(App *app, void *state, Area area) {
    Pages *pages = state;
    draw_tabs(area_take_top(&area, 1), 'v', &pages->names, &pages->current);
    current_page(state)->draw(app, state, area);
}

void pages_move(App *app, void *state, Motion motion) {
    if (current_page(state)->move) {
        current_page(state)->move(app, state, motion);
    }
}

bool pages_ask(App *app, void *state, Question *question) {
    return current_page(state)->ask && current_page(state)->ask(app, state, question);
}

void pages_report(App *app, void *state, Sheet *sheet) {
    if (current_page(state)->report) {
        current_page(state)->report(app, state, sheet);
    }
}

static void turn(Pages *pages, int steps) {
    pages->current = wrap_int(pages->current + steps, pages->names.count);
}

void pages_next(App *app, void *state) {
    (void)app;
    turn(state, 1);
}

void pages_previous(App *app, void *state) {
    (void)app;
    turn(state, -1);
}

bool view_can_ask(const View *view, const void *state) {
    return view->ask && (view->ask != pages_ask || current_page(state)->ask);
}
