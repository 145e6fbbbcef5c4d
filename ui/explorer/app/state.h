// The explorer's own state. Views use app.h instead.
#pragma once

#include "model/bakery/present.h"
#include "ui/explorer/app/app.h"
#include "ui/explorer/app/history.h"
#include "ui/explorer/app/host.h"
#include "ui/explorer/app/jobs.h"
#include "ui/explorer/app/running.h"

enum { MAX_OVERLAYS = 8, MAX_PANES = 8, MAX_WAITING_KEYS = 64, REDRAW_MS = 80 };
enum { DEMO_SOURCE = 1 }; // the demo bakery is the first thing opened

typedef struct {
    const View *view;
    void *state;
} Layer;

typedef struct {
    char page[64]; // "garden/plot"; filled when it is stored
    Digits digits;
} Preferences;

struct App {
    const Host *host;
    History history;
    Moment current;   // a copy, so that pointers to it outlive changes to the history
    Scenario present; // its scenario, brought up to `present_at`
    int64_t present_at;
    Assumed assumed;
    Scenario previous;
    Scenario pinned;
    SettingSet previous_overridden; // with which the answers for those two were asked
    SettingSet pinned_overridden;
    bool is_pinned;
    Scenario opened_before;
    bool has_opened_before;
    uint64_t revision;
    uint64_t revision_before_event;
    int sources;          // openings so far
    char path[PATH_SIZE]; // of the latest one

    Preferences preferences;
    PaneTable pane_table;
    ActionTable global_actions;
    int pane; // on show
    Layer panes[MAX_PANES];
    Layer overlays[MAX_OVERLAYS];
    int overlay_count;
    Layer *closed; // overlays whose state is still in use by the key being handled
    int closed_count;

    Jobs jobs;
    const Reply *slowest; // of those that this frame has asked for and that are not done
    bool key_came_early;  // the key being handled asked for a result that is not done
    Key waiting_keys[MAX_WAITING_KEYS]; // that key, and those typed ahead with it
    int waiting_count;
    bool waiting_was_drawn;

    Canvas canvas;
    Hotspots hotspots;
    bool canvas_is_current; // its hotspots still point at live state
    bool is_drawing;
    int wait_ms;
    Problem message;
    Role message_role;
    Problem alert;
    bool lacks_clipboard;
    char *copied;
    bool has_quit;
};

// The overlay on top, or the pane.
const Layer *app_top(const App *app);
const Layer *app_pane(const App *app);
// NULL if there is no such pane.
void *app_pane_state(const App *app, const char *key);
// Closes the overlays.
void app_show_pane(App *app, int pane);
void app_release_closed(App *app);
// Makes `moment` current, as one step of undo.
void app_record(App *app, const Moment *moment);
// Makes just these settings the player's own, with their values in `scenario`, as one step of undo.
// False if they were so already.
bool app_change_overrides(App *app, const Scenario *scenario, SettingSet overridden);
// Closes the player's bakery, as one step of undo.
void app_return_to_demo(App *app);
// Makes `present` anew from the current moment.
void app_update_present(App *app);
// The same for the clock as it is, if that changes anything.
void app_follow_clock(App *app);
// Makes the present scenario its own baseline, unless one is pinned.
void app_forget_change(App *app);
bool app_undo_step(App *app, int direction);
void app_toggle_pin(App *app);
// For option editors: tells the views' caches that something changed.
void app_touch(App *app);
bool action_applies(const Action *action, const void *state);
