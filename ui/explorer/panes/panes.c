#include "ui/explorer/panes/panes.h"

#include "ui/explorer/panes/cookies/cookies_pane.h"
#include "ui/explorer/panes/fate/fate_pane.h"
#include "ui/explorer/panes/garden/garden_pane.h"
#include "ui/explorer/panes/home/home_pane.h"
#include "ui/explorer/panes/lab/lab_pane.h"
#include "ui/explorer/panes/lumps/lumps_pane.h"

static const Pane ROWS[] = {
    {"today", '0', "Home: an overview, what to do now, production and drops", &HOME_PANE},
    {"garden", '1', "Garden: what sprouts, what to sow, layouts and the seeds", &GARDEN_PANE},
    {"cookies", '2', "Cookies: what comes next, when, its worth, and the best set-up",
     &COOKIES_PANE},
    {"fate", '3', "Fate: your coming spells, their odds, and combos", &FATE_PANE},
    {"lumps", '4', "Lumps: how to get a golden one, streaks, and the odds", &LUMPS_PANE},
    {"lab", '5', "Lab: stories and lessons on chance, and a sandbox", &LAB_PANE},
};
const PaneTable PANES = {ROWS, COUNT_OF(ROWS)};
