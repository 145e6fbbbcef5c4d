// The state that the Lumps pane's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/lumps/lump_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

typedef struct {
    Pages pages;
    LumpOptions options;
    bool has_seen_odds;
} LumpsPane;

// The plan under the cursor, and the bakery that it starts from.
typedef struct {
    bool is_there;
    LumpPlan plan;
    int step; // from 1, if it is one import of several; else 0
    int steps;
    Playthrough start;
} Chosen;

bool lumps_pane_is_on_streak(const void *state);
// For the page on show.
Request lumps_pane_request(const App *app, const LumpsPane *self);
Chosen lumps_pane_chosen(App *app, LumpsPane *self);

// For the four pages that list plans.
void plans_page_draw(App *app, void *state, Area area);
void plans_page_report(App *app, void *state, Sheet *sheet);

void checklist_open(App *app, const Chosen *chosen, int64_t clock);
// The deeds alone if room is short, and with their details if it is not.
void checklist_draw(Area area, const Chosen *chosen, int64_t clock);
// The deeds of every lump in a streak, as far as they fit.
void streak_deeds_draw(Area area, const LumpStreak *streak, int64_t clock);
