// The keys that work everywhere. Their `state` is the explorer itself.
#include "ui/explorer/app/state.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/overlays/help.h"
#include "ui/explorer/overlays/page_picker.h"
#include "ui/explorer/panes/panes.h"

static void undo_or_redo(App *app, int direction) {
    const char *verb = direction < 0 ? "undo" : "redo";
    if (!app_undo_step(app, direction)) {
        app_say(app, "Nothing to %s.", verb);
    }
}

static void cycle_digits(App *app) {
    app_set_digits(app, (Digits)((app_digits(app) + 1) % DIGITS_COUNT));
    app_say(app, "Chances as %s.", vocabulary_name(&DIGITS_WORDS, (int)app_digits(app)));
}

static void pin_or_unpin(App *app) {
    app_toggle_pin(app);
    app_say(app, "%s",
            app->is_pinned
                ? "Pinned. Every page now compares with this, and Bakery has all the main figures."
                : "Unpinned: every page shows the last change again.");
}

static void ask_top_view(App *app) {
    const Layer *top = app_top(app);
    Question question = {.asked = asked_about(OUTCOME_DEFAULT)};
    const bool has_question = top->view->ask && top->view->ask(app, top->state, &question);
    if (app->key_came_early) {
        return; // the key is pressed again, which would close an Explain opened now
    }
    if (has_question) {
        explain_open(app, &question);
    } else if (!app->message.message[0]) {
        app_say(app, "There is no figure under the cursor to explain.");
    }
}

static void quit_or_close(App *app) {
    app->has_quit = app->overlay_count == 0 && !app_is_in_web_page(app);
    app_pop(app);
}

HANDLER(show_next, app_show_pane(app, app->pane + 1))
HANDLER(show_previous, app_show_pane(app, app->pane - 1))
HANDLER(next_soil, setting_step(app, "soil", 1))
HANDLER(previous_soil, setting_step(app, "soil", -1))
HANDLER(next_phase, setting_step(app, "phase", 1))
HANDLER(previous_phase, setting_step(app, "phase", -1))
HANDLER(next_rules, setting_step(app, "rules", 1))
HANDLER(previous_rules, setting_step(app, "rules", -1))
HANDLER(choose_auras, setting_edit(app, "auras"))
HANDLER(edit_settings, settings_screen_open(app))
HANDLER(undo, undo_or_redo(app, -1))
HANDLER(redo, undo_or_redo(app, 1))
HANDLER(change_digits, cycle_digits(app))
HANDLER(toggle_pin, pin_or_unpin(app))
HANDLER(explain_chance, ask_top_view(app))
HANDLER(open_file, bakery_choose(app))
HANDLER(write_scenario, scenario_save_as(app))
HANDLER(copy_report, report_copy(app))
HANDLER(export_report, report_export(app, app_draw(app, app->canvas.width, app->canvas.height)))
HANDLER(share_view, app_share_view(app))
HANDLER(tell_of_saving, app_say(app, "Your changes are remembered as you go, and the game's save "
                                     "is never written. w writes a scenario."))
HANDLER(go_to_any_page, page_picker_open(app))
HANDLER(show_help, help_open(app))
HANDLER(quit, quit_or_close(app))

static bool is_on_pane(const void *app) {
    return ((const App *)app)->overlay_count == 0;
}

static const Action ROWS[] = {
    {PRESS_TAB, NULL, "Next pane", show_next, NULL},
    {PRESS_BACK_TAB, NULL, "Previous pane", show_previous, NULL},
    {':', NULL, "Go to a page by its name", go_to_any_page, NULL},
    {'s', NULL, "Next soil", next_soil, NULL},
    {'S', NULL, "Previous soil", previous_soil, NULL},
    {'p', NULL, "Next phase of the grandmapocalypse", next_phase, NULL},
    {'P', NULL, "Previous phase", previous_phase, NULL},
    {'a', NULL, "Choose the dragon's auras", choose_auras, NULL},
    {'r', NULL, "Next rule set", next_rules, NULL},
    {'R', NULL, "Previous rule set", previous_rules, NULL},
    {',', NULL, "All settings, and this pane's options", edit_settings, NULL},
    {'u', NULL, "Undo", undo, NULL},
    {'U', NULL, "Redo", redo, NULL},
    {'e', NULL, "Explain the figure under the cursor", explain_chance, NULL},
    {'=', NULL, "Pin this scenario to compare with, or unpin it", toggle_pin, NULL},
    {'d', NULL, "Show chances as percent, as 1 in N, or with every digit", change_digits, NULL},
    {'o', NULL, "Open a save, scenario or plot (or just paste one)", open_file, is_on_pane},
    {'w', NULL, "Write the scenario to a file", write_scenario, NULL},
    {PRESS_CONTROL('s'), NULL, "Say how changes are saved", tell_of_saving, NULL},
    {'y', NULL, "Copy what is on show to the clipboard", copy_report, NULL},
    {'Y', NULL, "Copy a command or link that opens this view again", share_view, NULL},
    {'x', NULL, "Export what is on show as CSV, JSON, text or an SVG picture", export_report, NULL},
    {'?', NULL, "Say what the page shows and its words mean, and list the keys", show_help, NULL},
    {'q', NULL, "Close the window on top, or quit", quit, NULL},
};
const ActionTable GLOBAL_ACTIONS = ACTION_TABLE(ROWS);

App *app_create(const Host *host) {
    return app_start(host, PANES, GLOBAL_ACTIONS);
}

const SharedKey *shared_key_at(int index) {
    static const SharedKey rows[] = {
        {PRESS_ENTER, "Open, apply or try what is under the cursor"},
        {' ', "Step on: play, tick off, unfold or switch what is under the cursor"},
        {'t', "Choose what you are after"},
        {'/', "Find by name"},
        {'f', "Order the list"},
        {'c', "Conditions and options"},
        {'+', "One more"},
        {'-', "One fewer"},
        {'[', "The one before"},
        {']', "The next one"},
        {'<', "Go back"},
        {'>', "Go onward"},
        {'.', "Take the place under the cursor"},
        {PRESS_SLIDE, "Move a slider"},
        {'i', "Put one in at the cursor"},
        {'#', "Type the count"},
        {'L', "Set the length"},
        {'z', "Start again"},
        {'e', "Open Explain, or close it"},
        {'E', "Explain the page's headline figure"},
        {'A', "Try this on the scenario"},
        {'W', "Write a file"},
        {'m', "Use my bakery"},
        {'u', "Undo"},
        {'U', "Redo"},
    };
    return index < COUNT_OF(rows) ? &rows[index] : NULL;
}
