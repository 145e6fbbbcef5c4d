// The explorer's own state. Views use app.h instead.
#pragma once

#include "ui/explorer/app/history.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/panes/panes.h"

enum { MAX_OVERLAYS = 8 };

typedef struct {
    const View *view;
    void *state;
} Layer;

typedef struct {
    int pane;
    Digits digits;
    bool tour_seen;
} Preferences;

struct App {
    const Host *host;
    History history;
    Moment current; // a copy, so that pointers to it outlive changes to the history
    Scenario previous;
    Scenario pinned;
    bool is_pinned;
    Scenario opened_before;
    bool has_opened_before;
    uint64_t revision;
    int sources;          // openings so far
    char path[PATH_SIZE]; // of the latest one

    Preferences preferences;
    Layer panes[PANE_COUNT];
    Layer overlays[MAX_OVERLAYS];
    int overlay_count;
    Layer *closed; // overlays whose state is still in use by the key being handled
    int closed_count;

    Canvas canvas;
    Hotspots hotspots;
    bool canvas_is_current; // its hotspots still point at live state
    bool is_drawing;
    int wait_ms;
    Problem message;
    Role message_role;
    char *copied;
    bool has_quit;
};

extern const ActionTable GLOBAL_ACTIONS;

// The demo bakery is the first thing opened.
static inline bool app_is_on_demo(const App *app) {
    return app->current.source == 1;
}

// The overlay on top, or the pane.
const Layer *app_top(const App *app);
const Layer *app_pane(const App *app);
void app_show_pane(App *app, int pane);
void app_release_closed(App *app);
// Makes `moment` current, as one step of undo.
void app_record(App *app, const Moment *moment);
bool app_undo_step(App *app, int direction);
void app_toggle_pin(App *app);
// For option editors: tells the views' caches that something changed.
void app_touch(App *app);
bool action_applies(const Action *action, const void *state);
