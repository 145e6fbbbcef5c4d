// Golden and wrath cookies: the pane's pages, keys and options.
#include "ui/explorer/panes/cookies/cookies_pane.h"
#include "ui/answers/cookies/orbs_answer.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/overlays/editors.h"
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

WHEN_ON_PAGE(on_chain, "chain")
WHEN_ON_PAGE(on_links, "links")
WHEN_ON_PAGE(on_overlap, "overlap")
WHEN_ON_PAGE(on_best, "best")
WHEN_ON_PAGE(on_orbs, "orbs")

static bool has_last(const void *state) {
    return is_on_page(state, "odds") || on_chain(state);
}

static bool has_goal(const void *state) {
    return on_overlap(state) || on_best(state);
}

static bool has_income(const void *state) {
    return on_best(state) && ((const CookiesPane *)state)->play.goal.kind == COOKIE_GOAL_INCOME;
}

static bool has_payouts(const void *state) {
    return is_on_page(state, "worth") || is_on_page(state, "bank") || on_links(state) ||
           has_income(state);
}

static void explain_sales(App *app, void *state) {
    (void)state;
    const Question question = orbs_sales_question();
    explain_open(app, &question);
}

static void flip(bool *option) {
    *option = !*option;
}

HANDLER(switch_pairs, flip(&((CookiesPane *)state)->shows_pairs))
HANDLER(switch_frenzy, flip(&((CookiesPane *)state)->worth.frenzy))
HANDLER(roll_anew, ((CookiesPane *)state)->play.run_seed++)
HANDLER(choose_parts, option_edit(app, "change"))
HANDLER(more_clicks, option_step(app, "clicks", 1))
HANDLER(fewer_clicks, option_step(app, "clicks", -1))
HANDLER(edit_bank, setting_edit(app, "bank"))

static const Action ACTIONS[] = {
    {PRESS_ENTER, "as last", "Odds, Chain: take this effect as the last cookie, or take it back",
     choose_last, has_last},
    {PRESS_ENTER, "try", "Best: try this set-up on the scenario", try_set_up, on_best},
    {' ', "steps", "Best: show the moves that lead to this set-up", show_steps, on_best},
    {' ', "pairs", "Chain: switch between the next cookie and pairs of cookies", switch_pairs,
     on_chain},
    {' ', "Frenzy", "Links: switch between plain production and Frenzy", switch_frenzy, on_links},
    {'t', "goal", "Overlap, Best: choose the buffs to have at once, or income", choose_goal,
     has_goal},
    {'z', "another hour", "Overlap: play it again with other luck", roll_anew, on_overlap},
    {'c', "may change", "Best: choose what a set-up may change", choose_parts, on_best},
    {'+', "clicks", "Best: one more click a second", more_clicks, has_income},
    {'-', NULL, "Best: one fewer", fewer_clicks, has_income},
    {'$', "production", "Give production by hand, or auto to work it out", edit_production,
     has_payouts},
    {'B', "bank", "Set the cookies in the bank", edit_bank, has_payouts},
    {'E', "explain sales", "Orbs: explain the chance of one sale", explain_sales, on_orbs},
    GODS_ACTION,
    UPGRADES_ACTION,
    SEASON_ACTION,
    BUFFS_ACTION,
    PAGE_ACTIONS,
};

static const Page PAGES[] = {
    {"odds", "Odds", odds_draw, chances_move, chances_ask, chances_report,
     "The chance of each effect from the next golden or wrath cookie, and in the long run."},
    {"chain", "Chain", chain_draw, chances_move, chances_ask, chances_report,
     "The next cookie's effect (across) depends on the last one's (down): a Markov chain. The "
     "diagram draws the same chances as arrows, for two effects and all the rest."},
    {"phases", "Phases", phases_draw, chances_move, chances_ask, chances_report,
     "How often each effect comes in each phase of the grandmapocalypse."},
    {"spawn", "Wait", wait_draw, NULL, wait_ask, wait_report,
     "How long the next cookie takes to appear, and what speeds it up."},
    {"worth", "Worth", worth_draw, worth_move, worth_ask, worth_report,
     "How strong each effect is for this bakery, how long it lasts and what it pays, from a golden "
     "cookie and from a wrath one."},
    {"bank", "Bank", bank_draw, worth_move, worth_ask, worth_report,
     "The cookies to keep unspent so that Lucky and cookie chains pay all that they can."},
    {"links", "Links", links_draw, worth_move, worth_ask, worth_report,
     "What each link of the effect Cookie chain pays, and the total to expect."},
    {"overlap", "Overlap", overlap_draw, move_row, overlap_ask, overlap_report,
     "How often some buffs are up at once, for a simulated player who clicks every cookie as it "
     "appears and casts nothing. In the timeline a low block is a buff that fills under half its "
     "cell."},
    {"best", "Best", best_draw, move_row, best_ask, best_report,
     "The auras, phase, gods and full plots that you have, ranked for an overlap or for income."},
    {"orbs", "Orbs", orbs_draw, move_row, orbs_ask, orbs_report,
     "How many sales the aura Dragon Orbs needs to summon a cookie, and what that cookie gives."},
};

static void start(App *app, void *state) {
    (void)app;
    CookiesPane *self = state;
    self->golden.last = EFFECT_FRENZY;
    self->play.row = 1;
    for (int page = 0; page < MAX_PAGES; page++) {
        self->pages.cursors[page].column = 1;
    }
    cursor_of(self, "odds")->column = ODDS_LONG_RUN;
    cursor_of(self, "worth")->column++; // the golden cookie's
}

const View COOKIES_PANE = {.name = "Cookies",
                           .state_size = sizeof(CookiesPane),
                           .options = FIELD_TABLE(OPTIONS),
                           .actions = ACTION_TABLE(ACTIONS),
                           .start = start,
                           .ask = pages_ask,
                           PAGED_VIEW(PAGES)};
