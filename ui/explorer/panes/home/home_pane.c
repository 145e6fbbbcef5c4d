// Home's pages, option and keys.
#include "ui/explorer/panes/home/home_pane.h"

#include <string.h>

#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/toggles.h"
#include "ui/explorer/panes/home/home_state.h"

static void toggle_alerts(App *app, void *state) {
    option_edit(app, "alerts");
    app_say(app, "%s",
            ((const HomePane *)state)->alerts
                ? "Alerts are on: while this stays open, it rings when a line's time comes, and 10 "
                  "minutes before a deadline."
                : "Alerts are off.");
}

static void toggle_popping(App *app, void *state) {
    option_edit(app, "keep-wrinklers");
    app_say(app, "%s",
            ((const HomePane *)state)->hunting.keeps_wrinklers
                ? "Easter's hours are now for golden cookies alone, and your wrinklers stay. Press "
                  "t to pop them."
                : "Easter's hours now count on popping each wrinkler as it starts to feed.");
}

HANDLER(unfold, ((HomePane *)state)->unfolded = !((HomePane *)state)->unfolded)
HANDLER(choose_visits, setting_edit(app, "visits"))
HANDLER(learn, app_go(app, "lab/stories"))
WHEN_ON_PAGE(on_drops, "drops")
WHEN_ON_PAGE(on_overview, "overview")
WHEN_ON_PAGE(on_agenda, "agenda")
WHEN_ON_PAGE(on_bakery, "bakery")

static const Action ACTIONS[] = {
    {PRESS_ENTER, "its page", "Overview: go to the page behind this box", open_selected_box,
     on_overview},
    {'>', "learn", "Overview: on to the stories, which teach how it works", learn, on_overview},
    {' ', "show moves", "Agenda: unfold this line's moves, or fold them; ← → and PgDn scroll them",
     unfold, on_agenda},
    {PRESS_ENTER, "its page", "Agenda: go to the page behind this line", open_selected_line,
     on_agenda},
    {PRESS_ENTER, "choose", "Bakery: try this aura or god; in Compare, go to the figure's page",
     bakery_page_enter, on_bakery},
    {'g', "gods", "Choose the gods in the pantheon", edit_gods, on_bakery},
    {'$', "production", "Give production by hand, or auto to work it out", edit_production,
     on_bakery},
    {'t', "wishes", "Agenda: say what the garden is for, and what a plan may do",
     wishes_picker_open, on_agenda},
    {'c', "visits", "Set the times of day at which you look in", choose_visits, on_agenda},
    {'N', "alerts", "Switch the bell and desktop notifications on or off", toggle_alerts,
     on_agenda},
    {PRESS_ENTER, "try the best", "Drops: try the best set-up for this season's set",
     try_hunt_set_up, on_drops},
    {' ', "show moves", "Drops: list what you lack and the moves to the best set-up, or go back",
     switch_view, on_drops},
    {'t', "pop or keep", "Drops: pop wrinklers for Easter eggs, or keep them", toggle_popping,
     on_drops},
    PAGE_ACTIONS,
};

static bool parse_begun(void *state, const char *text, Problem *problem) {
    return begun_plan_parse(text, &((HomePane *)state)->begun, problem);
}

static void format_begun(const void *state, char *out, size_t size) {
    begun_plan_format(&((const HomePane *)state)->begun, out, size);
}

static bool parse_discrepancies(void *state, const char *text, Problem *problem) {
    return discrepancies_parse(text, &((HomePane *)state)->discrepancies, problem);
}

static void format_discrepancies(const void *state, char *out, size_t size) {
    discrepancies_format(&((const HomePane *)state)->discrepancies, out, size);
}

static const FieldForm BEGUN_FORM = {parse_begun, format_begun, "PLAN", false};
static const FieldForm DISCREPANCIES_FORM = {parse_discrepancies, format_discrepancies, "N,N,...",
                                             true};

// The wishes come first, as their picker lists them from here.
static const Field OPTIONS[] = {
    WISH_FIELDS(HomePane),
    KEEP_WRINKLERS_FIELD(HomePane, hunting.keeps_wrinklers),
    {FIELD("alerts", FIELD_SWITCH, HomePane, alerts),
     .help = "Ring and notify when a line's time comes, on any pane"},
    {FIELD("begun", FIELD_CUSTOM, HomePane, begun), .form = &BEGUN_FORM, .fallback = "none",
     .is_private = true, .help = "The lump's plan that the next save is checked against"},
    {FIELD("discrepancies", FIELD_CUSTOM, HomePane, discrepancies), .form = &DISCREPANCIES_FORM,
     .fallback = "none", .is_private = true, .help = "The ms that your latest imports lost"},
};

static const Page PAGES[] = {
    {.key = "overview",
     .name = "Overview",
     .question = "What does this toggle do?",
     .about = "The garden with its chance of a sprout over time, the odds of the next golden or "
              "wrath cookie, and the type of your next lump at each count of grandmas. After a "
              "toggle, what was there before stays in grey.",
     .subject = ABOUT_EVERYTHING,
     .draw = overview_page_draw,
     .move = overview_page_move,
     .measure = overview_page_measure,
     .ask = overview_page_ask},
    {.key = "agenda",
     .name = "Agenda",
     .question = "What do I do now?",
     .about = "What to do in the game, in order, fitted to the times at which you look in. On the "
              "timeline, ▲ is a visit, ◆ something to do, ━ the time left for it, and ○ something "
              "that happens by itself. On the right is what a line does to production, and what "
              "it spends or loses, in hours of production.",
     .subject = ABOUT_EVERYTHING,
     .draw = agenda_page_draw,
     .move = move_row_or_scroll_moves,
     .measure = agenda_page_measure,
     .report = agenda_page_report},
    {.key = "bakery",
     .name = "Bakery",
     .question = "Where does my production come from?",
     .about = "What each building makes, and what another aura or god would do to it. Pin a "
              "scenario with =, and the page compares the main figure of each pane, then and now.",
     .subject = ABOUT_PRODUCTION,
     .draw = bakery_page_draw,
     .move = bakery_page_move,
     .measure = bakery_page_measure,
     .ask = bakery_page_ask,
     .report = bakery_page_report},
    {.key = "drops",
     .name = "Drops",
     .question = "How long to the rest of my drops?",
     .about = "The hours of play for an even chance of each season's full set, and of each upgrade "
              "that plants drop. The hours are for clicking every golden cookie or reindeer, and "
              "popping each wrinkler as it starts to feed. Under a season's curve, each block is "
              "the wait for one more item.",
     .subject = ABOUT_EVERYTHING,
     .draw = drops_page_draw,
     .move = move_row_or_scroll_moves,
     .measure = drops_page_measure,
     .ask = drops_page_ask,
     .report = drops_page_report},
};

static const char *const WISH_HINTS[WISH_COUNT] = {"", " over one plan for a lump", "",
                                                   " (too dear to undo; popping wrinklers)"};

static void describe_wish(const App *app, const void *state, int index, PickerRow *row) {
    (void)app;
    row->name = format_key(OPTIONS[index].key);
    field_show(&OPTIONS[index], state, row->detail.text, sizeof row->detail.text);
    TEXT_APPEND(row->detail.text, "%s", WISH_HINTS[index]);
}

Label wishes_words(const HomePane *self) {
    Label words = {""};
    for (const Field *wish = OPTIONS; wish < OPTIONS + WISH_COUNT; wish++) {
        Label value;
        field_format(wish, self, value.text, sizeof value.text);
        if (strcmp(value.text, wish->fallback ? wish->fallback : "off") != 0) {
            TEXT_APPEND(words.text, "%s %s: %s ", words.text[0] ? "·" : "",
                        format_key(wish->key).text, value.text);
        }
    }
    return words;
}

static void edit_wish(App *app, void *state, int index) {
    field_edit(app, &OPTIONS[index], state);
}

void wishes_picker_open(App *app, void *state) {
    picker_open(app, &(Picker){.title = "What the agenda may do",
                               .count = WISH_COUNT,
                               .describe = describe_wish,
                               .choose = edit_wish,
                               .context = state});
}

// Every save that is opened is another try, even if its lump was born at the same ms.
static void opened(void *state) {
    ((HomePane *)state)->counted_birth = 0;
}

static void stop(void *state) {
    agenda_free(&((HomePane *)state)->told);
}

const View HOME_PANE = {.name = "Home",
                        .state_size = sizeof(HomePane),
                        .options = FIELD_TABLE(OPTIONS),
                        .actions = ACTION_TABLE(ACTIONS),
                        .stop = stop,
                        .opened = opened,
                        .ask = pages_ask,
                        .watch = home_watch,
                        PAGED_VIEW(PAGES)};
