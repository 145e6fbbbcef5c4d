#include "ui/explorer/app/pages.h"

#include <stdlib.h>
#include <string.h>

#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/toggle_line.h"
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

bool shows_second_view(const void *state) {
    const Pages *pages = state;
    return pages->shows_second_view[pages->current];
}

void set_second_view(void *state, bool is_shown) {
    Pages *pages = state;
    pages->shows_second_view[pages->current] = is_shown;
}

void switch_view(App *app, void *state) {
    (void)app;
    set_second_view(state, !shows_second_view(state));
}

void pages_draw(App *app, void *state, Area area) {
    Pages *pages = state;
    Area tabs = area_take_top(&area, 1);
    const Page *page = current_page(state);
    Area above = area;
    const Area toggle_line = area_take_bottom(&above, 1);
    // Examples seldom follow a toggle, so they have its line for themselves until one is made.
    const bool is_example = page->subject == ABOUT_EXAMPLES;
    const bool keeps_line = page->measure && !is_example;
    draw_tabs(tabs, 'v', &pages->table.names, &pages->current);
    page->draw(app, state, keeps_line ? above : area);
    if (keeps_line || (is_example && app_has_just_changed(app))) {
        area_fill(toggle_line, ' ', ROLE_TEXT);
        toggle_line_draw(app, page, state, area_between_margins(toggle_line, 1));
    }
    Area corner = area_share_right(&tabs, 0.45);
    if (!app_draw_work(app, corner) && page->subject != ABOUT_A_FIGURE) {
        draw_key(area_take_right(&corner, text_width(": go to a page ")), 0, ':', "go to a page");
    }
}

PagePlace page_place_at(PaneTable panes, int index) {
    for (const Pane *pane = panes.rows; pane < panes.rows + panes.count; pane++) {
        const PageTable *pages = &pane->view->pages;
        if (index < pages->names.count) {
            return (PagePlace){pane, &pages->rows[index]};
        }
        index -= pages->names.count;
    }
    return (PagePlace){NULL, NULL};
}

Label page_address(PagePlace place) {
    return label_of("%s/%s", place.pane->key, place.page->key);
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
