// The keys, listed from the live tables of actions.
#pragma once

#include "ui/explorer/app/app.h"

void help_open(App *app);
// Adds a table of the actions; with a `state`, only of those that apply to it now.
void help_add_actions(Sheet *sheet, const char *title, ActionTable actions, const void *state);
// Adds the keys that work in every pane.
void help_add_common_keys(Sheet *sheet);
