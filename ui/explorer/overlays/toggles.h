#pragma once

#include "ui/explorer/app/app.h"

// Keys that the Cookies and Fate panes share.
void next_season(App *app, void *state);
void edit_gods(App *app, void *state);
void edit_upgrades(App *app, void *state);
void edit_production(App *app, void *state);
void edit_buffs(App *app, void *state);
// clang-format off
#define GODS_ACTION {'g', "gods", "Choose the gods in the pantheon", edit_gods, NULL}
#define UPGRADES_ACTION {'G', "upgrades", "Choose the upgrades owned, and the golden switch", edit_upgrades, NULL}
#define BUFFS_ACTION {'b', "buffs", "Choose the buffs that change a chance", edit_buffs, NULL}
#define SEASON_ACTION {'n', "season", "Next season", next_season, NULL}
// clang-format on
