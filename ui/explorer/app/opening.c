// Bringing a save, scenario or plot into the explorer, and following a file that changes.
#include <stdlib.h>

#include "model/bakery/save.h"
#include "model/bakery/settings.h"
#include "model/base/js_number.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/answers/moves/present_words.h"
#include "ui/explorer/app/state.h"

// What no save holds stays as the player set it.
static SettingSet settings_not_in_a_save(void) {
    return set_union(setting_named("discrepancy"), setting_named("edition"));
}

// The player's day belongs to no bakery, so only a scenario that names visits replaces it.
static SettingSet habits_kept_for(const Scenario *opened) {
    if (opened->visits.count > 0) {
        return NO_SETTINGS;
    }
    return set_union(setting_named("visits"),
                     set_union(setting_named("game-runs"), setting_named("visit-minutes")));
}

static void replace_opened(App *app, const Scenario *opened, SettingSet kept, int source) {
    const Scenario *before = app_opened(app);
    if (before->origin.version > 0 && before->lump_time != opened->lump_time) {
        app->opened_before = *before;
        app->has_opened_before = true;
    }
    Moment moment = {*opened, *opened, set_intersection(kept, app->current.overridden), source};
    settings_copy(&moment.scenario, app_scenario(app), moment.overridden);
    app->present_at = app_now(app);
    app_record(app, &moment);
}

static void tell_panes_of_opening(App *app) {
    app_forget_change(app); // a different bakery is not a change to mark
    for (const Layer *pane = app->panes; pane < app->panes + MAX_PANES && pane->view; pane++) {
        if (pane->view->opened) {
            pane->view->opened(pane->state);
        }
    }
}

static void open_anew(App *app, const Scenario *opened, SettingSet kept, const char *path) {
    TEXT_SET(app->path, "%s", path);
    app->sources++;
    replace_opened(app, opened, set_union(kept, habits_kept_for(opened)), app->sources);
    tell_panes_of_opening(app);
}

static void forget_private_options(const Layer *pane) {
    const FieldTable options = pane->view->options;
    for (const Field *option = options.rows; option < options.rows + options.count; option++) {
        if (option->is_private) {
            fields_set_defaults((FieldTable){option, 1}, pane->state);
        }
    }
}

void app_return_to_demo(App *app) {
    for (int i = 0; i < app->pane_table.count; i++) {
        forget_private_options(&app->panes[i]);
    }
    const Scenario demo = scenario_demo(app_now(app));
    replace_opened(app, &demo, NO_SETTINGS, DEMO_SOURCE);
    app->has_opened_before = false;
    tell_panes_of_opening(app);
}

void app_begin(App *app, const Scenario *opened, const char *path) {
    app->history.count = 0;
    open_anew(app, opened, NO_SETTINGS, path);
}

void app_override(App *app, const Scenario *scenario, SettingSet overridden) {
    Moment *moment = history_now(&app->history);
    settings_copy(&moment->scenario, scenario, overridden);
    moment->overridden = set_union(moment->overridden, overridden);
    app->current = *moment;
    app_update_present(app);
    app_forget_change(app);
}

void app_remark_on_save(App *app) {
    const Sentence warning = scenario_warning_words(app_scenario(app));
    const Sentence remarks[] = {assumed_words(&app->assumed), warning};
    char *message = app->message.message;
    if (!message[0] || warning.text[0]) {
        app->message_role = ROLE_GOLD;
    }
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        text_append(message, sizeof app->message.message, "%s%s",
                    message[0] && remarks[i].text[0] ? " " : "", remarks[i].text);
    }
}

static bool read_bakery(const App *app, Slice bytes, const char *path, Save *save,
                        Problem *problem) {
    *save = (Save){.scenario = scenario_defaults(app_now(app))};
    save_note_file_name(save, path);
    return json_is_no_save(bytes) ? scenario_from_bytes(bytes, &save->scenario, problem)
                                  : save_read(bytes, save, problem);
}

// Text that starts as a plot does gets a plot's error; anything else keeps the problem it has.
static bool open_plot(App *app, Slice bytes, Problem *problem) {
    if (bytes.length > JSON_MAX_BYTES) {
        return false;
    }
    Scenario scenario = *app_scenario(app);
    Problem ignored;
    char *text = text_from_file_bytes(bytes);
    const bool is_plot = plot_parse(text, scenario.seedless, &scenario.plot,
                                    plot_is_likely(text) ? problem : &ignored);
    free(text);
    if (is_plot) {
        app_change(app, &scenario);
        app_say(app, "Planted that plot in the garden. u undoes it.");
    }
    return is_plot;
}

bool app_open(App *app, Slice bytes, const char *path, Problem *problem) {
    Save save;
    if (!read_bakery(app, bytes, path, &save, problem)) {
        return open_plot(app, bytes, problem);
    }
    const Origin *origin = &save.scenario.origin;
    const bool is_scenario = json_is_no_save(bytes);
    open_anew(app, &save.scenario, is_scenario ? NO_SETTINGS : settings_not_in_a_save(), path);
    if (!is_scenario) {
        app_go(app, FRONT_PAGE);
    }
    if (save.warning[0]) {
        app_warn(app, "%s", save.warning);
    } else if (is_scenario) {
        app_say(app, "Opened the scenario.");
    } else {
        app_say(app, "Opened %s's bakery, version %s.%s", origin->bakery,
                js_number(origin->version).text,
                app_is_in_web_page(app) ? " It stays in this browser." : "");
    }
    app_remark_on_save(app);
    return true;
}

const char *app_watched_path(const App *app) {
    return app->current.source == app->sources ? app->path : "";
}

void app_reload(App *app) {
    Slice bytes;
    Problem ignored;
    if (!app_watched_path(app)[0] ||
        !app->host->read(app->path, SAVE_MAX_BYTES, &bytes, &ignored)) {
        return;
    }
    Save save;
    if (read_bakery(app, bytes, app->path, &save, &ignored) && !save.may_be_unfinished &&
        settings_differ(&save.scenario, app_opened(app))) {
        // A count that the player advanced by hand gives way once the game has caught up.
        const int64_t cast = save.scenario.spells_cast;
        const bool caught_up =
            cast != app_opened(app)->spells_cast && cast >= app_scenario(app)->spells_cast;
        const SettingSet given_up = caught_up ? setting_named("spells-cast") : NO_SETTINGS;
        replace_opened(app, &save.scenario, set_without(settings_all(), given_up), app->sources);
        app_say(app, "The file changed; following it.");
    }
    free((void *)bytes.start);
}
