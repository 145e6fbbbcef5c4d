// Today's pages, option and keys.
#include "ui/explorer/panes/today/today_pane.h"

#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/toggles.h"
#include "ui/explorer/panes/today/today_state.h"

static void toggle_alerts(App *app, void *state) {
    option_edit(app, "alerts");
    app_say(app, "%s",
            ((const TodayPane *)state)->alerts
                ? "Alerts are on: while this stays open, it rings when a line's time comes, and 10 "
                  "minutes before a deadline."
                : "Alerts are off.");
}

HANDLER(unfold, ((TodayPane *)state)->unfolded ^= true)
HANDLER(choose_visits, setting_edit(app, "visits"))
WHEN_ON_PAGE(on_agenda, "agenda")
WHEN_ON_PAGE(on_bakery, "bakery")

static const Action ACTIONS[] = {
    {' ', "moves", "Agenda: unfold this line's moves, or fold them; ← → and PgDn scroll them",
     unfold, on_agenda},
    {PRESS_ENTER, "its page", "Agenda: go to the page behind this line", open_selected_line,
     on_agenda},
    {PRESS_ENTER, "choose", "Bakery: try this aura or god; in Compare, go to the figure's page",
     bakery_page_enter, on_bakery},
    {'g', "gods", "Choose the gods in the pantheon", edit_gods, on_bakery},
    {'$', "production", "Give production by hand, or auto to work it out", edit_production,
     on_bakery},
    {'c', "visits", "Set the times of day at which you look in", choose_visits, on_agenda},
    {'N', "alerts", "Switch the bell and desktop notifications on or off", toggle_alerts,
     on_agenda},
    PAGE_ACTIONS,
};

static const Field OPTIONS[] = {
    {FIELD("alerts", FIELD_SWITCH, TodayPane, alerts),
     .help = "Ring and notify when a line's time comes, on any pane"},
};

static const Page PAGES[] = {
    {"agenda", "Agenda", agenda_page_draw, agenda_page_move, NULL, agenda_page_report,
     "What to do in the game, in order, fitted to the times at which you look in. On the timeline, "
     "▲ is a visit, ◆ something to do, ━ the time left for it, and ○ something that happens by "
     "itself."},
    {"bakery", "Bakery", bakery_page_draw, bakery_page_move, bakery_page_ask, bakery_page_report,
     "Your production, where it comes from, and what each other aura and god would do to it. Pin "
     "a scenario with =, and the page becomes Compare: the main figure of each pane, then and "
     "now."},
};

static void stop(void *state) {
    agenda_free(&((TodayPane *)state)->agenda);
}

const View TODAY_PANE = {.name = "Today",
                         .state_size = sizeof(TodayPane),
                         .options = FIELD_TABLE(OPTIONS),
                         .actions = ACTION_TABLE(ACTIONS),
                         .stop = stop,
                         .ask = pages_ask,
                         .watch = today_watch,
                         PAGED_VIEW(PAGES)};
