// A view made of pages, under a row of tabs that `v` steps through.
#pragma once

#include "ui/explorer/app/app.h"

enum { MAX_PAGES = 7 }; // Explain has the most

// The first member of a paged view's state.
typedef struct {
    PageTable table;
    int current;
    Cursor cursors[MAX_PAGES];
    bool shows_second_view[MAX_PAGES]; // a few pages have one, such as the chain's matrix
} Pages;

// Pages go by their keys. One that the view does not have is a fault in the program.
bool is_on_page(const void *state, const char *key);
void go_to_page(void *state, const char *key);
Cursor *cursor_of(void *state, const char *key);
// That of the page on show.
Cursor *page_cursor(void *state);

// Of the page on show.
bool shows_second_view(const void *state);
void set_second_view(void *state, bool is_shown);
// An action that goes to the other view.
void switch_view(App *app, void *state);

// Defines an action's `when` for one page.
#define WHEN_ON_PAGE(name, page)                                                                   \
    static bool name(const void *state) {                                                          \
        return is_on_page(state, page);                                                            \
    }

void pages_draw(App *app, void *state, Area area);
void pages_move(App *app, void *state, Motion motion);
bool pages_ask(App *app, void *state, Question *question);
// Whether `e` can do anything in this view now.
bool view_can_ask(const View *view, const void *state);
void pages_report(App *app, void *state, Sheet *sheet);
void pages_next(App *app, void *state);
void pages_previous(App *app, void *state);

// For a page that is a list.
void move_row(App *app, void *state, Motion motion);

#define PAGES_OF(table) .pages = {table, VOCABULARY(table)}
#define PAGED_VIEW(table)                                                                          \
    PAGES_OF(table), .draw = pages_draw, .move = pages_move, .report = pages_report
// clang-format off
#define PAGE_ACTIONS                                                                               \
    {'v', NULL, "Next page", pages_next, NULL},                                                    \
    {'V', NULL, "Previous page", pages_previous, NULL}
// clang-format on
