// The state that Explain's pages share.
#pragma once

#include "model/chance/dice.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"

typedef struct {
    int number; // of the roll: it chooses the dice
    int hidden; // events still to come, while it is replayed
    bool is_found;
    int skipped; // rolls before it that left the pool empty
} OneRoll;

typedef struct {
    QuickRandom random;
    bool is_running;
    int last;
    int rolls;
    Odds counts;
} ManyRolls;

typedef struct {
    int start; // the last pick before the first roll, or NO_ITEM
    int rolls;
} Settling;

typedef struct {
    Pages pages; // its table is `shown`
    PageTable all;
    Page shown[MAX_PAGES];
    bool is_unfolded;
    Question question;
    uint64_t revision; // of the scenario and the baseline that these were posed for
    Posed now;
    Posed before;
    OneRoll one;
    ManyRolls many;
    Settling settling;
} Explainer;

// For the current scenario; NULL while it is being worked out.
const Inquiry *explainer_inquiry(App *app, Explainer *self);
// Draws the frame and the number being explained, and leaves `area` as the room under them.
const Inquiry *explainer_frame(App *app, Explainer *self, Area *area);
// Draws pictures in what a page that needs so many lines leaves empty, and shrinks `area`.
void explainer_fill(Area *area, int needed, const Inquiry *inquiry);
// The frame around the page's report.
void explainer_draw_report(App *app, void *state, Area area);
void compare_report(App *app, void *state, Sheet *sheet);

void roll_draw(App *app, void *state, Area inside);
void roll_report(App *app, void *state, Sheet *sheet);
void roll_step(App *app, void *state);
void roll_again(App *app, void *state);

void many_draw(App *app, void *state, Area area);
void many_report(App *app, void *state, Sheet *sheet);
void many_run(App *app, void *state);
void many_reset(App *app, void *state);

void settle_report(App *app, void *state, Sheet *sheet);
void settle_step(App *app, void *state);
void settle_next_start(App *app, void *state);
