// What a view can ask of the explorer.
#pragma once

#include "ui/explorer/app/view.h"

enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 16 }; // of a window in which a page is drawn

const Scenario *app_scenario(const App *app);
// What to show a change against: the pinned scenario, or else the one before the last change.
// With neither it is the current one, so nothing is marked.
const Scenario *app_baseline(const App *app);
// Whether the two differ.
bool app_has_change(const App *app);
// Whether the last key or click changed the scenario or an option.
bool app_has_just_changed(const App *app);
bool app_is_pinned(const App *app);
// Makes this the current scenario, as one step of undo. Does nothing if it is the same.
void app_change(App *app, const Scenario *scenario);
// Goes up whenever the scenario, the baseline or an option changes: for what a view works out
// itself. It is never 0.
uint64_t app_revision(const App *app);

// Whether no save has been opened.
bool app_is_on_demo(const App *app);
// The save as it was opened, without the player's changes.
const Scenario *app_opened(const App *app);
// The latest save that had another lump growing, in this run or the last; NULL if there was none.
const Scenario *app_opened_before(const App *app);

bool app_is_in_web_page(const App *app);
int64_t app_now(const App *app);
Digits app_digits(const App *app);

// A message above the key strip, until the next key.
PRINTF_LIKE(2) void app_say(App *app, const char *format, ...);
PRINTF_LIKE(2) void app_warn(App *app, const char *format, ...);
// The same, with the bell and a desktop notification.
void app_alert(App *app, const char *text);
// From `draw`: draw again within this time even if no key comes. Nothing redraws otherwise.
void app_redraw_in(App *app, int ms);
// From `draw`, for an animation: whether its next beat is due. It notes the time in `*last`, and
// asks for the next frame.
bool app_beat_is_due(App *app, int64_t *last, int beat_ms);
// Puts text on the player's clipboard; `what` is for the message: "the plot". False if the
// terminal is not known to have one.
bool app_copy(App *app, const char *what, const char *text);

#define FRONT_PAGE "today/agenda" // where a save opens

// Shows a pane, or a page of one: "garden", "garden/plot". False if there is none of that name.
// The address of a former page leads to the page that took it in.
bool app_go(App *app, const char *place);
Label app_place(const App *app);
// Sets the fields of `record` for which that pane has an option of the same key and kind.
void app_copy_options(const App *app, const char *pane, FieldTable fields, void *record);

// Opens an overlay and returns its state. It is drawn over the pane; Esc closes it.
void *app_push(App *app, const View *view);
// Closes the top overlay. Its state lasts until the current key has been handled.
void app_pop(App *app);
// The same for the overlay that has this state, even if it has opened another meanwhile.
void app_close(App *app, const void *state);
