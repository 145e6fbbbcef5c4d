// The state that Today's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/today/agenda.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"

enum { DONE_KEPT = 3 };

typedef struct {
    Pages pages;
    bool alerts;
    bool unfolded;
    int moves_top;
    Agenda agenda;     // on show
    uint64_t revision; // that it was made for
    int64_t making_at; // the time of the one being made; 0 if none is
    int64_t alerted_to;
    Cursor compared;
    uint64_t compared_revision;
    int64_t compared_at;
    int done_count;
    Sentence done[DONE_KEPT]; // the latest lines that a newer save shows were followed
} TodayPane;

Asker today_asker(App *app);
// Keeps the agenda up to date with the scenario and the minute.
void today_update(App *app, TodayPane *self);
// The same while another pane is on show, and the alerts; does nothing unless they are on.
void today_watch(App *app, void *state);

void agenda_page_draw(App *app, void *state, Area area);
void agenda_page_move(App *app, void *state, Motion motion);
void agenda_page_report(App *app, void *state, Sheet *sheet);
void open_selected_line(App *app, void *state);

void bakery_page_draw(App *app, void *state, Area area);
void bakery_page_move(App *app, void *state, Motion motion);
bool bakery_page_ask(App *app, void *state, Question *question);
void bakery_page_report(App *app, void *state, Sheet *sheet);
void bakery_page_enter(App *app, void *state);

// The Bakery page while a scenario is pinned.
void compare_draw(App *app, TodayPane *self, Area area);
bool compare_ask(App *app, const TodayPane *self, Question *question);
void compare_fill_sheet(App *app, TodayPane *self, Sheet *sheet);
void open_compared_figure(App *app, const TodayPane *self);
