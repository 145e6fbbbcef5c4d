#include "ui/explorer/panes/panes.h"

#include "ui/explorer/panes/cookies/cookies_pane.h"
#include "ui/explorer/panes/fate/fate_pane.h"
#include "ui/explorer/panes/garden/garden_pane.h"
#include "ui/explorer/panes/lab/lab_pane.h"
#include "ui/explorer/panes/lumps/lumps_pane.h"
#include "ui/explorer/panes/today/today_pane.h"

static const Pane ROWS[] = {
    {"today", '0', "Today: what to do and when to come back, and two scenarios compared",
     &TODAY_PANE},
    {"garden", '1', "Garden: mutation odds, layouts, growth and the seed log", &GARDEN_PANE},
    {"cookies", '2', "Cookies: golden and wrath effects, and spawn time", &COOKIES_PANE},
    {"fate", '3', "Fate: spell odds, forecast and combos", &FATE_PANE},
    {"lumps", '4', "Lumps: type odds and the planner", &LUMPS_PANE},
    {"lab", '5', "Lab: lessons in chance, and the pool sandbox", &LAB_PANE},
};
const PaneTable PANES = {ROWS, COUNT_OF(ROWS)};
