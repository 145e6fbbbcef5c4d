// Changes any field from the keyboard, in the way that suits its type.
#pragma once

#include "ui/explorer/app/app.h"

// `record` is a view's state (or a part of it), or NULL for the scenario, which makes it undoable.
// A switch flips; a choice or list opens a picker; anything else opens a prompt.
void field_edit(App *app, const Field *field, void *record);
// Moves a switch, choice or number. False if the type has no order.
bool field_nudge(App *app, const Field *field, void *record, int steps);

// The same for a setting of the scenario, by key.
void setting_edit(App *app, const char *key);
void setting_step(App *app, const char *key, int steps);

// Flips one member of a setting that is a list.
void setting_toggle(App *app, const char *key, int member);
// The same as field_edit, for one of the options of the pane on show.
void option_edit(App *app, const char *key);
void option_step(App *app, const char *key, int steps);

// Every setting, after the options of the pane on show.
void settings_screen_open(App *app);
// The same, scrolled to one of the pane's options.
void settings_screen_open_at(App *app, const char *key);
void aura_picker_open(App *app);
void pantheon_picker_open(App *app);
