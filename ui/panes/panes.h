#pragma once

#include "ui/app/view.h"

enum { PANE_COUNT = 5 };

extern const View GARDEN_PANE;
extern const View COOKIES_PANE;
extern const View FATE_PANE;
extern const View LUMPS_PANE;
extern const View LAB_PANE;

// In the order of their number keys.
extern const View *const PANES[PANE_COUNT];

// Keys that the Cookies and Fate panes share.
void next_season(App *app, void *state);
void toggle_dragonflight(App *app, void *state);
// clang-format off
#define SEASON_ACTION {'n', "season", "Next season", next_season, NULL}
#define DRAGONFLIGHT_ACTION {'f', "Dragonflight", "Switch the Dragonflight buff on or off", toggle_dragonflight, NULL}
// clang-format on
