#include "ui/explorer/app/pages.h"

#include <stdlib.h>
#include <string.h>

#include "ui/explorer/draw/widgets.h"

static const Page *current_page(const void *state) {
    const Pages *pages = state;
    return &pages->table.rows[pages->current];
}

static int page_index(const Pages *pages, const char *key) {
    for (int i = 0; i < min_int(pages->table.names.count, MAX_PAGES); i++) {
        if (strcmp(pages->table.rows[i].key, key) == 0) {
            return i;
        }
    }
    abort();
}

bool is_on_page(const void *state, const char *key) {
    return ((const Pages *)state)->current == page_index(state, key);
}

void go_to_page(void *state, const char *key) {
    ((Pages *)state)->current = page_index(state, key);
}

Cursor *cursor_of(void *state, const char *key) {
    return &((Pages *)state)->cursors[page_index(state, key)];
}

Cursor *page_cursor(void *state) {
    return cursor_of(state, current_page(state)->key);
}

void move_row(App *app, void *state, Motion motion) {
    (void)app;
    cursor_move(page_cursor(state), motion.dy);
}

void pages_draw(App *app, void *state, Area area) {
    Pages *pages = state;
    draw_tabs(area_take_top(&area, 1), 'v', &pages->table.names, &pages->current);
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
    pages->current = wrap_int(pages->current + steps, pages->table.names.count);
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
