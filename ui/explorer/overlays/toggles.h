#pragma once

#include "ui/explorer/app/app.h"

// Keys that the Cookies and Fate panes share.
void next_season(App *app, void *state);
void toggle_dragonflight(App *app, void *state);
// clang-format off
#define SEASON_ACTION {'n', "season", "Next season", next_season, NULL}
#define DRAGONFLIGHT_ACTION {'f', "Dragonflight", "Switch the Dragonflight buff on or off", toggle_dragonflight, NULL}
// clang-format on
