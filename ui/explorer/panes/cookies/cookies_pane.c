// Golden and wrath cookies: the pane's pages, keys and options.
#include "ui/explorer/panes/cookies/cookies_pane.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/overlays/toggles.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

static bool parse_wanted(void *state, const char *text, Problem *problem) {
    return WANTED_BUFFS_FORM.parse(&((CookiesPane *)state)->play, text, problem);
}

static void format_wanted(const void *state, char *out, size_t size) {
    WANTED_BUFFS_FORM.format(&((const CookiesPane *)state)->play, out, size);
}

static const FieldForm WANTED_FORM = {parse_wanted, format_wanted, "LIST", true};

static const Field OPTIONS[] = {
    WANTED_FIELD(offsetof(CookiesPane, play), &WANTED_FORM),
    GOAL_FIELDS(offsetof(CookiesPane, play), "income"),
    WITHIN_FIELD(offsetof(CookiesPane, play)),
};

void cookies_headline(const App *app, Area *area, const char *sentence) {
    const char *warning = cookie_warning(app_scenario(app));
    if (warning) {
        draw_headline(area, "%s This is how it would be otherwise. G switches upgrades.", warning);
    } else {
        draw_headline(area, "%s", sentence);
    }
}

WHEN_ON_PAGE(on_chain, "chain")
WHEN_ON_PAGE(on_timing, "timing")
WHEN_ON_PAGE(on_worth, "worth")
WHEN_ON_PAGE(on_best, "best")

static bool on_diagram(const void *state) {
    return on_chain(state) && !shows_second_view(state);
}

static bool on_matrix(const void *state) {
    return on_chain(state) && shows_second_view(state);
}

static bool has_hopped(const void *state) {
    return on_diagram(state) && ((const CookiesPane *)state)->token.cookies > 0;
}

static bool has_goal(const void *state) {
    return on_timing(state) || on_best(state);
}

static bool has_figures(const void *state) {
    return on_timing(state) || on_worth(state);
}

static bool has_payouts(const void *state) {
    const bool is_income = ((const CookiesPane *)state)->play.goal.kind == COOKIE_GOAL_INCOME;
    return on_worth(state) || (on_best(state) && is_income);
}

static void toggle_hopping(App *app, void *state) {
    (void)app;
    Token *token = &((CookiesPane *)state)->token;
    token->is_hopping = !token->is_hopping;
    token->beat_at = 0;
}

static void reset_token(App *app, void *state) {
    (void)app;
    Token *token = &((CookiesPane *)state)->token;
    *token = (Token){.random = token->random};
}

HANDLER(roll_anew, ((CookiesPane *)state)->play.run_seed++)
HANDLER(choose_parts, option_edit(app, "change"))
HANDLER(more_clicks, option_step(app, "clicks", 1))
HANDLER(fewer_clicks, option_step(app, "clicks", -1))
HANDLER(edit_bank, setting_edit(app, "bank"))

static const Action ACTIONS[] = {
    {' ', "hop", "Chain: set the token hopping from cookie to cookie, or stop it", toggle_hopping,
     on_diagram},
    {']', "matrix", "Chain: show the matrix of every last effect", switch_view, on_diagram},
    {']', "diagram", "Chain: go back to the diagram", switch_view, on_matrix},
    {PRESS_ENTER, "as last", "Chain: take this effect as the last cookie, or take it back",
     choose_last, on_diagram},
    {'z', "clear", "Chain: stop the token, and clear its tally", reset_token, has_hopped},
    {PRESS_ENTER, "figures", "Timing, Worth: show every figure as a table", show_report,
     has_figures},
    {PRESS_ENTER, "try", "Best: try this set-up on the scenario", try_set_up, on_best},
    {' ', "steps", "Best: show the moves that lead to this set-up", show_steps, on_best},
    {'t', "goal", "Timing, Best: choose the buffs to have at once, or income", choose_goal,
     has_goal},
    {'z', "another hour", "Timing: play it again with other luck", roll_anew, on_timing},
    {'c', "may change", "Best: choose what a set-up may change", choose_parts, on_best},
    {'B', "bank", "Set the cookies in the bank", edit_bank, has_payouts},
    {'>', "Dragon Orbs", "Worth: show how many sales summon a cookie", show_orbs, on_worth},
    {'+', "clicks", "Worth, Best: one more click a second", more_clicks, has_payouts},
    {'-', NULL, "Worth, Best: one fewer", fewer_clicks, has_payouts},
    {'$', "production", "Give production by hand, or auto to work it out", edit_production,
     has_payouts},
    GODS_ACTION,
    UPGRADES_ACTION,
    SEASON_ACTION,
    BUFFS_ACTION,
    PAGE_ACTIONS,
};

static const Page PAGES[] = {
    {.key = "chain",
     .name = "Chain",
     .question = "What comes next?",
     .about = "From the last cookie, the game first decides between golden and wrath, and then "
              "picks an effect. The heavier an arrow, the likelier that way. The two arrows into "
              "an effect add up to its bar.",
     .subject = ABOUT_COOKIES,
     .draw = chain_page_draw,
     .move = chain_page_move,
     .measure = chain_page_measure,
     .ask = chain_page_ask,
     .report = chain_page_report},
    {.key = "timing",
     .name = "Timing",
     .question = "When does it come, and when do buffs overlap?",
     .about = "Each curve is the chance that the wait is over by that time. The lanes are one "
              "simulated hour: a low block is a buff that fills under half its cell.",
     .subject = ABOUT_COOKIES,
     .draw = timing_page_draw,
     .move = timing_page_move,
     .measure = timing_page_measure,
     .ask = timing_page_ask,
     .report = timing_page_report},
    {.key = "worth",
     .name = "Worth",
     .question = "What is each effect worth, and what do I bank?",
     .about =
         "What one cookie adds, as the time that your bakery takes to make as much, on a scale of "
         "ratios. The gauges show how much you have of the bank that each payout needs.",
     .subject = ABOUT_COOKIES,
     .draw = worth_page_draw,
     .move = worth_page_move,
     .measure = worth_page_measure,
     .ask = worth_page_ask,
     .report = worth_page_report},
    {.key = "best",
     .name = "Best",
     .question = "Which set-up?",
     .about =
         "The auras, phase, gods and full plots that you have, raced for income or for an overlap. "
         "Each row says what to change, and how many times your present result it gives.",
     .subject = ABOUT_COOKIES,
     .draw = best_page_draw,
     .move = move_row,
     .measure = best_page_measure,
     .ask = best_page_ask,
     .report = best_page_report},
};

static void start(App *app, void *state) {
    CookiesPane *self = state;
    self->golden.last = EFFECT_FRENZY;
    self->play.row = 1;
    self->token.random = quick_random((uint64_t)app_now(app), 0);
}

const View COOKIES_PANE = {.name = "Cookies",
                           .state_size = sizeof(CookiesPane),
                           .options = FIELD_TABLE(OPTIONS),
                           .actions = ACTION_TABLE(ACTIONS),
                           .start = start,
                           .ask = pages_ask,
                           PAGED_VIEW(PAGES)};
