// The Lumps pane's keys and options, and its two small pages.
#include "ui/explorer/panes/lumps/lumps_pane.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

static void move(App *app, void *state, Motion motion) {
    (void)app;
    LumpsPane *self = state;
    const bool on_odds = is_on_page(self, "odds");
    cursor_move_across(page_cursor(self), motion.dx, motion.dy, on_odds, on_odds ? LUMP_COUNT : 0);
}

static bool ask_plan(App *app, void *state, Question *question) {
    const Request request = lumps_pane_request(app, state);
    const LumpView view = lump_view(&request);
    const Chosen chosen = lumps_pane_chosen(app, state);
    Problem problem;
    *question = lump_seed_question(&view, chosen.is_there ? &chosen.plan : NULL);
    return lump_is_foretellable(&request, &problem);
}

static void report_check(App *app, void *state, Sheet *sheet) {
    (void)state;
    if (!app_opened_before(app)) {
        sheet_note(sheet, "Did the load go as planned? Two saves tell:\n\n1. Open the save that "
                          "you exported before the lump fell.\n2. Import it into the game, in the "
                          "plan's window.\n3. Export again, and open or paste that here.\n\nThis "
                          "page then shows the actual discrepancy, and what to do next.");
        return;
    }
    const LumpCheck check = lump_check(app_opened_before(app), app_scenario(app));
    check_notes(sheet, &check);
}

static void draw_check(App *app, void *state, Area area) {
    Sheet sheet = {0};
    report_check(app, state, &sheet);
    const Area inside = draw_box(area, "After the load");
    sheet_show(area_part(inside, 0, 0, 90, inside.height), &sheet, NULL);
}

// The cursor starts on the phase that the bakery is in.
static void settle_odds_cursor(const App *app, LumpsPane *self) {
    if (!self->has_seen_odds) {
        cursor_of(self, "odds")->row = (int)app_scenario(app)->phase;
        self->has_seen_odds = true;
    }
}

static void draw_odds(App *app, void *state, Area area) {
    LumpsPane *self = state;
    settle_odds_cursor(app, self);
    Area inside =
        draw_box(area, "Left to chance: %.4f lumps a harvest",
                 lump_mean_yield(app_scenario(app), app_ask(app, &LUMP_ODDS_ANSWER, NULL)->result));
    Table table = app_marked_table(app, &LUMP_ODDS_ANSWER, NULL, lump_odds_table);
    table_show(area_take_top(&inside, LUMP_COUNT + 1), &table, NULL);
    draw_divider(&inside, "By phase, and by Dragon's Curve and Reality Bending");
    table = app_marked_table(app, &LUMP_ODDS_ANSWER, NULL, lump_variants_table);
    table_show(inside, &table, cursor_of(self, "odds"));
}

static bool ask_odds(App *app, void *state, Question *question) {
    settle_odds_cursor(app, state);
    const Cursor *cursor = cursor_of(state, "odds");
    const int variant = min_int(cursor->row, LUMP_VARIANTS - 1);
    *question = lump_odds_question(variant == (int)app_scenario(app)->phase ? NO_VARIANT : variant,
                                   cursor->column - 1);
    return true;
}

static void report_odds(App *app, void *state, Sheet *sheet) {
    (void)state;
    lump_variants_table(sheet_table(sheet, "%s", ""), app_ask(app, &LUMP_ODDS_ANSWER, NULL));
}

static void show_checklist(App *app, void *state) {
    const Chosen chosen = lumps_pane_chosen(app, state);
    if (chosen.is_there) {
        checklist_open(app, &chosen, app_now(app));
    }
}

static void try_plan(App *app, void *state) {
    const Chosen chosen = lumps_pane_chosen(app, state);
    if (chosen.is_there) {
        const Scenario result = lump_plan_applied(&chosen.start, &chosen.plan);
        app_change(app, &result);
        app_say(app, "The scenario now has that set-up. u undoes it.");
    }
}

static void explain_fall(App *app, void *state) {
    (void)state;
    const Question question = lump_fall_question();
    explain_open(app, &question);
}

HANDLER(choose_types, option_edit(app, "want"))
HANDLER(choose_wait, option_edit(app, "wait"))
HANDLER(next_rank, option_step(app, "rank", 1))
HANDLER(toggle_unfold, option_edit(app, "unfold"))
HANDLER(toggle_wide, option_edit(app, "wide"))
HANDLER(choose_goal, option_edit(app, "goal"))
HANDLER(shorten_streak, option_step(app, "length", -1))
HANDLER(lengthen_streak, option_step(app, "length", 1))
HANDLER(choose_discrepancy, setting_edit(app, "discrepancy"))
HANDLER(choose_edition, setting_edit(app, "edition"))
HANDLER(choose_conditions, settings_screen_open(app))
WHEN_ON_PAGE(on_plans, "plans")
WHEN_ON_PAGE(on_streak, "streak")

static bool on_search(const void *state) {
    return on_plans(state) || is_on_page(state, "summary");
}

static bool on_list(const void *state) {
    return on_search(state) || lumps_pane_is_on_streak(state);
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "checklist", "Show this plan's checklist in full", show_checklist, on_list},
    {'t', "types", "Choose the types wanted", choose_types, on_search},
    {'t', "goal", "Streak: most lumps a day, most golden, or soonest golden", choose_goal,
     on_streak},
    {'Z', "web/Steam", "Say where you play: on Steam no plan can use Rigidel", choose_edition,
     NULL},
    {'f', "order", "Plans: best, soonest, most forgiving or easiest first", next_rank, on_plans},
    {'H', "harvests", "Choose how many harvests to search", choose_wait, on_search},
    {' ', "unfold", "Plans: unfold the equivalent set-ups, or fold them", toggle_unfold, on_plans},
    {'+', "longer", "Streak: one lump more", lengthen_streak, on_streak},
    {'-', "shorter", "Streak: one lump fewer", shorten_streak, on_streak},
    {'c', "conditions", "Ignore, observe or require each condition", choose_conditions, on_list},
    {'D', "discrepancy", "Set the expected discrepancy", choose_discrepancy, NULL},
    {'A', "try it", "Give the scenario this plan's set-up", try_plan, on_list},
    {'E', NULL, "Explain the time that the lump takes to fall", explain_fall, NULL},
    {'C', NULL, "Compact or wide columns", toggle_wide, on_list},
    PAGE_ACTIONS,
};

#define AT offsetof(LumpsPane, options)
static const Field OPTIONS[] = {LUMP_QUERY_FIELDS(AT), LUMP_WAIT_FIELD(AT),
                                LUMP_LIST_FIELDS(AT, "0"), LUMP_STREAK_FIELDS(AT)};

static const Page PAGES[] = {
    {"plans", "Plans", plans_page_draw, move, ask_plan, plans_page_report,
     "Changes to your bakery that make the next lump a type that you want, if it falls while the "
     "game is closed."},
    {"golden", "Soonest golden", plans_page_draw, move, NULL, plans_page_report,
     "The soonest golden lump by way of ordinary ones: each import sets the time from which the "
     "next is planned. Play counts from each import to the next export."},
    {"summary", "Summary", plans_page_draw, move, ask_plan, plans_page_report,
     "The soonest plan under each condition."},
    {"streak", "Streak", plans_page_draw, move, NULL, plans_page_report,
     "The best plans for several lumps in a row."},
    {"check", "Check", draw_check, NULL, NULL, report_check,
     "Whether loading a save gave the lump that was planned."},
    {"odds", "Odds", draw_odds, move, ask_odds, report_odds,
     "The chance of each type of lump, for a player who does not plan."},
};

static void start(App *app, void *state) {
    (void)app;
    LumpsPane *self = state;
    cursor_of(self, "odds")->column = 1 + LUMP_GOLDEN;
}

const View LUMPS_PANE = {.name = "Lumps",
                         .state_size = sizeof(LumpsPane),
                         .options = FIELD_TABLE(OPTIONS),
                         .actions = ACTION_TABLE(ACTIONS),
                         .start = start,
                         .ask = pages_ask,
                         PAGED_VIEW(PAGES)};
