// A view is a pane, or an overlay on top of one: a small table of operations over its own state.
#pragma once

#include "model/base/field.h"
#include "ui/answers/core/question.h"
#include "ui/answers/moves/toggle_words.h"
#include "ui/explorer/app/page_figures.h"
#include "ui/explorer/draw/table_view.h"

typedef struct App App;

// One row gives the key's dispatch, its place on the key strip and its line in the help.
typedef struct {
    Key key;
    const char *name; // on the key strip, which shows as many as fit, in order; NULL for none
    const char *help;
    void (*run)(App *app, void *state);
    bool (*when)(const void *state); // NULL: always
} Action;

typedef struct {
    const Action *rows;
    int count;
} ActionTable;

#define ACTION_TABLE(rows)                                                                         \
    { rows, COUNT_OF(rows) }

// Defines an action's `run` from one statement, which may use `app` and `state`.
#define HANDLER(name, statement)                                                                   \
    static void name(App *app, void *state) {                                                      \
        (void)app;                                                                                 \
        (void)state;                                                                               \
        statement;                                                                                 \
    }

// Arrows and hjkl give 1; the wheel 3; PgUp and PgDn a page; Home and End MOTION_FAR.
typedef struct {
    int dx;
    int dy;
} Motion;

enum { MOTION_FAR = 1000000 };

// The operations are a View's, over the whole view's state. Those after `draw` may be NULL.
typedef struct {
    const char *key; // "plot", as in "garden/plot"
    const char *name;
    const char *question; // the one that it answers
    const char *about;    // how to read its picture: help starts with these two
    About subject;        // by which the toggle line says why nothing moved
    void (*draw)(App *app, void *state, Area area);
    void (*move)(App *app, void *state, Motion motion);
    // Its main figures, for the present scenario or the one before the last toggle.
    void (*measure)(App *app, void *state, const Scenario *scenario, PageFigures *figures);
    bool (*ask)(App *app, void *state, Question *question);
    void (*report)(App *app, void *state, Sheet *sheet);
} Page;

typedef struct {
    const Page *rows;
    Vocabulary names;
} PageTable;

// Only `name`, `state_size` and `draw` are required.
typedef struct {
    const char *name;
    size_t state_size; // the state starts zeroed, then gets the defaults of `options`
    // Members of the state that `,` edits and that are remembered between runs.
    FieldTable options;
    ActionTable actions; // tried before the keys that work everywhere
    PageTable pages;     // if it has any, its state starts with a Pages
    bool takes_text;     // for overlays: the keys that work everywhere do not, here
    bool covers_pane;    // for overlays: nothing beneath shows, so none of it is drawn
    void (*start)(App *app, void *state);
    void (*stop)(void *state);
    void (*opened)(void *state); // for panes: another bakery has been opened
    // For a pane: called before every frame, also while another is on show.
    void (*watch)(App *app, void *state);
    void (*draw)(App *app, void *state, Area area);
    void (*move)(App *app, void *state, Motion motion);
    // Sees each key that is none of the view's actions; true if it used it.
    bool (*key)(App *app, void *state, Key key);
    // Sees pasted text before it is tried as a save, scenario or plot; true if it used it.
    bool (*paste)(App *app, void *state, Slice text);
    // The chance under the cursor, for `e`; false if there is none.
    bool (*ask)(App *app, void *state, Question *question);
    // What is on show, for `y` to copy and `x` to export.
    void (*report)(App *app, void *state, Sheet *sheet);
} View;

typedef struct {
    const char *key; // "garden"
    Key press;
    const char *help;
    const View *view;
} Pane;

typedef struct {
    const Pane *rows;
    int count;
} PaneTable;

typedef struct {
    const Pane *pane;
    const Page *page; // NULL past the last
} PagePlace;

// Every page of every pane, in order.
PagePlace page_place_at(PaneTable panes, int index);
// "garden/plot"
Label page_address(PagePlace place);
