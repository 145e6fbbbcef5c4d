// What the pages of the Cookies pane share.
#pragma once

#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/cookies/worth_answer.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"

typedef enum { TOKEN_AT_LAST, TOKEN_AT_COLOUR, TOKEN_AT_EFFECT } TokenPlace;

// One run of cookies, which the Chain page plays a hop at a time.
typedef struct {
    bool is_hopping;
    TokenPlace place;
    CookieColour colour; // of the cookie that it is on the way through
    Effect effect;
    int cookies;
    int tally[EFFECT_COUNT];
    int64_t beat_at;
    QuickRandom random;
} Token;

typedef struct {
    Pages pages;
    GoldenOptions golden;
    Token token;
    Cursor matrix_cell;
    PlayOptions play;
} CookiesPane;

// The page's sentence, unless the golden switch or a cheat makes that beside the point.
void cookies_headline(const App *app, Area *area, const char *sentence);

void chain_page_draw(App *app, void *state, Area area);
void chain_page_move(App *app, void *state, Motion motion);
void chain_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool chain_page_ask(App *app, void *state, Question *question);
void chain_page_report(App *app, void *state, Sheet *sheet);
void choose_last(App *app, void *state);

typedef struct {
    const Scenario *scenario;
    const Golden *golden; // after `last`
    const Odds *before;   // the next cookie's odds before the last toggle
    int last;
    const Token *token;
    const Effect *rows;
    int row_count;
} ChainDiagram;

enum { DIAGRAM_FRAME_LINES = 3 }; // all but its rows
void chain_diagram_draw(Area area, const ChainDiagram *diagram, Cursor *cursor);

void timing_page_draw(App *app, void *state, Area area);
void timing_page_move(App *app, void *state, Motion motion);
void timing_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool timing_page_ask(App *app, void *state, Question *question);
void timing_page_report(App *app, void *state, Sheet *sheet);
void sample_hour_draw(Area area, const SampleHour *hour, WantedBuffs wanted);

void worth_page_draw(App *app, void *state, Area area);
void worth_page_move(App *app, void *state, Motion motion);
void worth_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool worth_page_ask(App *app, void *state, Question *question);
void worth_page_report(App *app, void *state, Sheet *sheet);
void show_orbs(App *app, void *state);

void best_page_draw(App *app, void *state, Area area);
void best_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool best_page_ask(App *app, void *state, Question *question);
void best_page_report(App *app, void *state, Sheet *sheet);
void show_steps(App *app, void *state);
void try_set_up(App *app, void *state);
void choose_goal(App *app, void *state);
