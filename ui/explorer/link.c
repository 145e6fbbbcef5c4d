// A link is an address that may also have toggles among its options: "garden/plot?soil=clay".
#include <stdlib.h>
#include <string.h>

#include "ui/answers/text/printed.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"

char *app_link(const App *app) {
    Printed link;
    FILE *out = printed_begin(&link);
    char *address = app_address(app);
    bool is_first = !strchr(address, '?');
    fprintf(out, "%s#%s", app->host->url, address);
    free(address);
    for (int i = 0; i < SETTINGS.count; i++) {
        if (set_has(&app->current.overridden, i)) {
            address_print_value(&SETTINGS.rows[i], app_scenario(app), is_first, out);
            is_first = false;
        }
    }
    return printed_end(&link);
}

// Puts each toggle in its setting's place in `toggles`. Returns the address that is left; free it.
static char *take_toggles(const char *link, Slice toggles[SETTINGS_MAX]) {
    Slice query = slice_of(link);
    Slice place;
    slice_take_part(&query, '?', &place);
    Printed address;
    FILE *out = printed_begin(&address);
    fprintf(out, "%.*s?", (int)place.length, place.start);
    for (Slice pair; slice_take_part(&query, '&', &pair);) {
        const Field *setting = fields_find(SETTINGS, slice_label(slice_part(pair, '=', 0)).text);
        if (setting) {
            toggles[setting - SETTINGS.rows] = pair;
        } else {
            fprintf(out, "%.*s&", (int)pair.length, pair.start);
        }
    }
    return printed_end(&address);
}

// In the table's order, since one setting's spelling can depend on an earlier one.
static bool read_toggles(const Slice toggles[SETTINGS_MAX], Scenario *scenario, SettingSet *given,
                         Problem *problem) {
    for (int i = 0; i < SETTINGS.count; i++) {
        if (toggles[i].length == 0) {
            continue;
        }
        if (!address_read_value(&SETTINGS.rows[i], scenario, toggles[i], problem)) {
            return false;
        }
        set_add(given, i);
    }
    return true;
}

bool app_follow_link(App *app, const char *link, Problem *problem) {
    Slice toggles[SETTINGS_MAX] = {{NULL, 0}};
    char *address = take_toggles(link, toggles);
    // On the demo, a class sees just what the teacher saw. A player's own changes to a save stay.
    const bool replaces = app_is_on_demo(app);
    Scenario scenario = replaces ? *app_opened(app) : *app_scenario(app);
    SettingSet given = NO_SETTINGS;
    const bool is_read = read_toggles(toggles, &scenario, &given, problem) &&
                         app_open_address(app, address, problem);
    free(address);
    if (!is_read) {
        return false;
    }
    app_show_pane(app, app->pane);
    app->waiting_count = 0;                     // those keys were for another page
    app->revision_before_event = app->revision; // its options are no toggle
    const SettingSet overridden = replaces ? given : set_union(given, app->current.overridden);
    if (!set_is_empty(given) && app_change_overrides(app, &scenario, overridden)) {
        app_say(app, "The link has set %s. u undoes that.",
                replaces ? "the toggles" : "toggles on your bakery");
    }
    return true;
}
