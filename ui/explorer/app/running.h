// The part of explorer.h that needs no pane or overlay.
#pragma once

#include "model/bakery/settings.h"
#include "ui/explorer/app/host.h"
#include "ui/explorer/app/view.h"

NEVER_NULL App *app_start(const Host *host, PaneTable panes, ActionTable global_actions);
void app_destroy(App *app);

// After app_draw: the ms until it wants to be drawn again, or -1.
int app_wait_ms(const App *app);
bool app_has_quit(const App *app);
// An alert that is waiting to be raised, or "".
Problem app_take_alert(App *app);
// Text that is waiting to go to the clipboard, or NULL. Free it.
char *app_take_copied(App *app);
void app_clear_message(App *app);
void app_set_can_copy(App *app, bool can_copy);

// Before the first frame: start from `opened`, read from `path` (or ""), with the `overridden`
// settings taken from `scenario`. What was there before becomes the save that it replaced.
void app_begin(App *app, const Scenario *opened, const char *path);
void app_override(App *app, const Scenario *scenario, SettingSet overridden);
// Adds to the message how old the save is, what was assumed, and any cheat.
void app_remark_on_save(App *app);
void app_set_digits(App *app, Digits digits);

// Opens a save, a scenario or a plot, as one step of undo. `path` is "" for a paste.
bool app_open(App *app, Slice bytes, const char *path, Problem *problem);
// The file that the current scenario came from, or "".
const char *app_watched_path(const App *app);
// Reads that file again, keeping the player's overrides. A file that does not read is left for
// later: the game may be halfway through writing it.
void app_reload(App *app);
