// The state that Home's pages share, and what each page offers to the pane.
#pragma once

#include "model/lumps/at_visits/discrepancies.h"
#include "ui/answers/seasons/hunts_answer.h"
#include "ui/answers/today/agenda.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"

enum { DONE_KEPT = 3 };

typedef struct {
    Pages pages;
    bool alerts;
    Wishes wishes;
    BegunPlan begun; // as the latest agenda leaves it
    Discrepancies discrepancies;
    HuntOptions hunting;
    bool unfolded;
    int moves_top;
    Cursor compared;

    Agenda told;           // the last that the player was shown, to ring for and to tick off
    BegunPlan followed;    // as it stood when the present save came
    int64_t followed_in;   // that save's time
    int64_t counted_birth; // of the last import whose discrepancy was counted; 0 for a new save
    int64_t alerted_to;
    int done_count;
    Sentence done[DONE_KEPT]; // the latest lines that a newer save shows were followed
} HomePane;

// Asks an answer whose input is what the player has chosen in the other panes.
const Reply *ask_with_choices(App *app, const Scenario *scenario, const Answer *answer,
                              const void *options);
// NULL until it is done.
const Agenda *ask_for_agenda(App *app, HomePane *self, const Scenario *scenario);
// From `draw`: asks for the agenda, and keeps it as `told` once it is done.
void follow_agenda(App *app, HomePane *self);
// The same while another pane is on show, and the alerts; does nothing unless they are on.
void home_watch(App *app, void *state);

void overview_page_draw(App *app, void *state, Area area);
void overview_page_move(App *app, void *state, Motion motion);
void overview_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool overview_page_ask(App *app, void *state, Question *question);
void open_selected_box(App *app, void *state);

void agenda_page_draw(App *app, void *state, Area area);
void move_row_or_scroll_moves(App *app, void *state, Motion motion);
void agenda_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
void agenda_page_report(App *app, void *state, Sheet *sheet);
void open_selected_line(App *app, void *state);
void wishes_picker_open(App *app, void *state);
// " Garden for: lumps ", for those that the player has set; else empty.
Label wishes_words(const HomePane *self);

void bakery_page_draw(App *app, void *state, Area area);
void bakery_page_move(App *app, void *state, Motion motion);
void bakery_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool bakery_page_ask(App *app, void *state, Question *question);
void bakery_page_report(App *app, void *state, Sheet *sheet);
void bakery_page_enter(App *app, void *state);

// The Bakery page while a scenario is pinned.
void compare_draw(App *app, HomePane *self, Area area);
bool compare_ask(App *app, const HomePane *self, Question *question);
void compare_fill_sheet(App *app, Sheet *sheet);
void open_compared_figure(App *app, const HomePane *self);

void drops_page_draw(App *app, void *state, Area area);
void drops_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool drops_page_ask(App *app, void *state, Question *question);
void drops_page_report(App *app, void *state, Sheet *sheet);
void try_hunt_set_up(App *app, void *state);
