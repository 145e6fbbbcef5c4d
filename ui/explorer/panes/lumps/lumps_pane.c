// The Lumps pane's pages, keys and options.
#include "ui/explorer/panes/lumps/lumps_pane.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

WHEN_ON_PAGE(on_plan, "plan")
WHEN_ON_PAGE(on_streak, "streak")
WHEN_ON_PAGE(on_odds, "odds")

static bool on_map(const void *state) {
    return on_plan(state) && !shows_second_view(state);
}

static bool on_list(const void *state) {
    return on_plan(state) && shows_second_view(state);
}

static bool has_plans(const void *state) {
    return on_plan(state) || on_streak(state);
}

static Chosen chosen_on_page(App *app, void *state) {
    return on_streak(state) ? chosen_streak_step(app, state) : chosen_plan(app, state);
}

static void show_checklist(App *app, void *state) {
    const Chosen chosen = chosen_on_page(app, state);
    if (chosen.is_there) {
        checklist_open(app, &chosen);
    }
}

static void try_plan(App *app, void *state) {
    const Chosen chosen = chosen_on_page(app, state);
    if (chosen.is_there) {
        const Scenario result = lump_plan_applied(&chosen.start, &chosen.plan);
        app_change(app, &result);
        cursor_of(state, "plan")->row = 0;
    }
}

static void show_way_to_golden(App *app, void *state) {
    (void)app;
    ((LumpsPane *)state)->options.query.goal = GOAL_SOONEST_GOLDEN;
    go_to_page(state, "streak");
}

static void switch_summary(App *app, void *state) {
    (void)app;
    LumpsPane *self = state;
    self->lists_summary = !self->lists_summary;
    page_cursor(self)->row = 0;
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
HANDLER(next_plan, cursor_move(page_cursor(state), 1))
HANDLER(previous_plan, cursor_move(page_cursor(state), -1))

static const Action ACTIONS[] = {
    {PRESS_ENTER, "steps", "Plan, Streak: show the steps in full", show_checklist, has_plans},
    {']', "other plan", "Plan: show the next best plan", next_plan, on_map},
    {'[', NULL, "Plan: show the one before", previous_plan, on_map},
    {' ', "all plans", "Plan: list every plan", switch_view, on_map},
    {' ', "map", "Plan: go back to the map", switch_view, on_list},
    {'A', "try it", "Plan, Streak: give the scenario this plan's set-up", try_plan, has_plans},
    {'>', "to golden", "Plan: on to every import on the soonest way to a golden lump",
     show_way_to_golden, on_map},
    {'t', "types", "Plan: choose the types wanted", choose_types, on_plan},
    {'t', "goal", "Streak: most lumps a day, most golden, or soonest golden", choose_goal,
     on_streak},
    {'f', "order", "Plan: best, soonest, most forgiving or easiest first", next_rank, on_plan},
    {'!', "summary", "Plan: list only the soonest plan under each condition, or all",
     switch_summary, on_list},
    {'.', "stand here", "Plan: try the count of grandmas under the cursor", stand_on_cell, on_map},
    {'Z', "web/Steam", "Say where you play: on Steam no plan can use Rigidel", choose_edition,
     has_plans},
    {'H', "harvests", "Plan: choose how many harvests to search", choose_wait, on_plan},
    {'+', "longer", "Streak: one lump more", lengthen_streak, on_streak},
    {'-', "shorter", "Streak: one lump fewer", shorten_streak, on_streak},
    {'c', "conditions", "Ignore, observe or require each condition", choose_conditions, has_plans},
    {'D', "discrepancy", "Set the expected discrepancy", choose_discrepancy, has_plans},
    {'<', "last load", "Plan: look back at whether the last load went as planned", show_last_load,
     on_plan},
    {'~', NULL, "Plan: unfold the equivalent set-ups in the list, or fold them", toggle_unfold,
     on_list},
    {'C', NULL, "Plan: compact or wide columns in the list", toggle_wide, on_list},
    {PRESS_ENTER, "figures", "Odds: show them for each phase and aura", show_report, on_odds},
    {'E', NULL, "Explain the time that the lump takes to fall", explain_fall, NULL},
    PAGE_ACTIONS,
};

#define AT offsetof(LumpsPane, options)
static const Field OPTIONS[] = {LUMP_QUERY_FIELDS(AT), LUMP_WAIT_FIELD(AT),
                                LUMP_LIST_FIELDS(AT, "0"), LUMP_STREAK_FIELDS(AT)};

static const Page PAGES[] = {
    {.key = "plan",
     .name = "Plan",
     .question = "How do I get a golden lump?",
     .about = "The map has a cell for each count of grandmas, and shows the type of your next lump "
              "if this one falls while the game is closed. ◉ is where you stand, and a small g was "
              "golden before the last toggle. Each set of auras has its own map, and the plans "
              "search them all.",
     .subject = ABOUT_LUMPS,
     .draw = plan_page_draw,
     .move = plan_page_move,
     .measure = plan_page_measure,
     .ask = plan_page_ask,
     .report = plan_page_report},
    {.key = "streak",
     .name = "Streak",
     .question = "What are the best plans for several lumps in a row?",
     .about = "Each import sets the time from which the next lump is planned. Your play counts "
              "from each import to the next export.",
     .subject = ABOUT_LUMPS,
     .draw = streak_page_draw,
     .move = move_row,
     .measure = streak_page_measure,
     .report = streak_page_report},
    {.key = "odds",
     .name = "Odds",
     .question = "What comes if I do not plan?",
     .about = "The lumps of one year, with each type as often as chance gives it.",
     .subject = ABOUT_LUMPS,
     .draw = chance_page_draw,
     .move = move_row,
     .measure = chance_page_measure,
     .ask = chance_page_ask,
     .report = chance_page_report},
};

const View LUMPS_PANE = {.name = "Lumps",
                         .state_size = sizeof(LumpsPane),
                         .options = FIELD_TABLE(OPTIONS),
                         .actions = ACTION_TABLE(ACTIONS),
                         .ask = pages_ask,
                         PAGED_VIEW(PAGES)};
