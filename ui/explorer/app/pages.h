// A view made of pages, under a row of tabs that `v` steps through.
#pragma once

#include "ui/explorer/app/app.h"

// The operations are a View's, over the whole view's state. Only `draw` is required.
typedef struct {
    const char *key;
    const char *name;
    void (*draw)(App *app, void *state, Area area);
    void (*move)(App *app, void *state, Motion motion);
    bool (*ask)(App *app, void *state, Question *question);
    void (*report)(App *app, void *state, Sheet *sheet);
} Page;

// The first member of a paged view's state; its `start` sets it to PAGES_OF(table).
typedef struct {
    const Page *rows;
    Vocabulary names;
    int current;
} Pages;

#define PAGES_OF(table) ((Pages){table, VOCABULARY(table), 0})

static inline bool is_on_page(const void *state, int page) {
    return ((const Pages *)state)->current == page;
}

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

#define PAGED_VIEW .draw = pages_draw, .move = pages_move, .report = pages_report
// clang-format off
#define PAGE_ACTIONS                                                                               \
    {'v', NULL, "Next page", pages_next, NULL},                                                    \
    {'V', NULL, "Previous page", pages_previous, NULL}
// clang-format on
