// The state that Explain's pages share.
#pragma once

#include "model/chance/chain.h"
#include "model/chance/dice.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"

enum {
    PAGE_RULE,
    PAGE_POOLS,
    PAGE_TWISTS,
    PAGE_ROLL,
    PAGE_MANY,
    PAGE_SETTLE,
    PAGE_COMPARE,
    PAGE_COUNT
};

typedef struct {
    int number; // of the roll: it chooses the dice
    int shown;  // events
    Cursor cursor;
} OneRoll;

typedef struct {
    QuickRandom random;
    bool is_running;
    int last;
    int rolls;
    Odds counts;
} ManyRolls;

typedef struct {
    Chain *chain; // made when first needed
    int start;    // the last pick before the first roll, or NO_ITEM
    int rolls;
} Settling;

typedef struct {
    Pages pages;
    Question question;
    Inquiry *inquiry; // for `revision`
    uint64_t revision;
    Sheet sheet; // the text of `sheet_page`, kept since a list of pools can be long
    int sheet_page;
    int tops[PAGE_COUNT];
    OneRoll one;
    ManyRolls many;
    Settling settling;
} Explainer;

// Follows the scenario; call it before reading `self->inquiry`.
const Inquiry *explainer_inquiry(const App *app, Explainer *self);
// Draws the frame and the number being explained, and returns the room under them.
Area explainer_frame(App *app, Explainer *self, Area area);

void roll_draw(App *app, void *state, Area area);
void roll_report(App *app, void *state, Sheet *sheet);
void roll_step(App *app, void *state);
void roll_again(App *app, void *state);

void many_draw(App *app, void *state, Area area);
void many_report(App *app, void *state, Sheet *sheet);
void many_run(App *app, void *state);
void many_reset(App *app, void *state);

void settle_draw(App *app, void *state, Area area);
void settle_report(App *app, void *state, Sheet *sheet);
void settle_step(App *app, void *state);
void settle_next_start(App *app, void *state);
