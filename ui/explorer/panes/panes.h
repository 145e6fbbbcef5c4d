#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/app/view.h"

enum { PANE_LAB = 4, PANE_COUNT };

extern const View GARDEN_PANE;
extern const View COOKIES_PANE;
extern const View FATE_PANE;
extern const View LUMPS_PANE;
extern const View LAB_PANE;

// In the order of their number keys.
extern const View *const PANES[PANE_COUNT];

// The sandbox's rule is remembered between runs. NULL until the player has changed it.
const Rule *lab_own_pool(const void *state);
bool lab_take_pool(void *state, const cJSON *json, Problem *problem);

// Keys that the Cookies and Fate panes share.
void next_season(App *app, void *state);
void toggle_dragonflight(App *app, void *state);
// clang-format off
#define SEASON_ACTION {'n', "season", "Next season", next_season, NULL}
#define DRAGONFLIGHT_ACTION {'f', "Dragonflight", "Switch the Dragonflight buff on or off", toggle_dragonflight, NULL}
// clang-format on
