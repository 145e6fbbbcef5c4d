// What the pages of the Cookies pane share.
#pragma once

#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/cookies/worth_answer.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"

enum { ODDS_BASE = 1, ODDS_AFTER, ODDS_LONG_RUN }; // the columns of the Odds page

typedef struct {
    Pages pages;
    GoldenOptions golden;
    bool shows_pairs; // on the Chain page
    WorthOptions worth;
    PlayOptions play;
} CookiesPane;

// A page's frame, which starts with the golden switch or a cheat if one is on.
Area cookies_box(App *app, Area area, const char *title);
// Takes the lines that the sentence needs off the top, and at least `least`.
void draw_opening(Area *inside, const char *sentence, int least);

void odds_draw(App *app, void *state, Area area);
void chain_draw(App *app, void *state, Area area);
void phases_draw(App *app, void *state, Area area);
// These serve the three pages above.
void chances_move(App *app, void *state, Motion motion);
bool chances_ask(App *app, void *state, Question *question);
void chances_report(App *app, void *state, Sheet *sheet);
void choose_last(App *app, void *state);

enum { DIAGRAM_LEAST_WIDTH = 26 };
void chain_diagram_draw(Area area, const CookieTrio *trio);

void wait_draw(App *app, void *state, Area area);
bool wait_ask(App *app, void *state, Question *question);
void wait_report(App *app, void *state, Sheet *sheet);

void worth_draw(App *app, void *state, Area area);
void bank_draw(App *app, void *state, Area area);
void links_draw(App *app, void *state, Area area);
// These serve the three pages above.
void worth_move(App *app, void *state, Motion motion);
bool worth_ask(App *app, void *state, Question *question);
void worth_report(App *app, void *state, Sheet *sheet);

void orbs_draw(App *app, void *state, Area area);
bool orbs_ask(App *app, void *state, Question *question);
void orbs_report(App *app, void *state, Sheet *sheet);

void overlap_draw(App *app, void *state, Area area);
bool overlap_ask(App *app, void *state, Question *question);
void overlap_report(App *app, void *state, Sheet *sheet);
void sample_hour_draw(Area area, const SampleHour *hour, WantedBuffs wanted);

const Reply *best_reply(App *app, const CookiesPane *self);
void best_draw(App *app, void *state, Area area);
bool best_ask(App *app, void *state, Question *question);
void best_report(App *app, void *state, Sheet *sheet);
void show_steps(App *app, void *state);
void try_set_up(App *app, void *state);
void choose_goal(App *app, void *state);
