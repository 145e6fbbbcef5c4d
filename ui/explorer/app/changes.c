// The current scenario: changing it, undoing, and what it is compared with.
#include "model/bakery/settings.h"
#include "model/production/production.h"
#include "ui/answers/moves/present_words.h"
#include "ui/explorer/app/state.h"

const Scenario *app_scenario(const App *app) {
    return &app->present;
}

const Scenario *app_baseline(const App *app) {
    return app->is_pinned ? &app->pinned : &app->previous;
}

bool app_has_change(const App *app) {
    // This moves with the clock alone.
    const SettingSet changed = settings_differing(app_baseline(app), app_scenario(app));
    return !set_is_empty(set_without(changed, setting_named("swap-time")));
}

bool app_is_on_demo(const App *app) {
    return app->current.source == DEMO_SOURCE;
}

void app_forget_change(App *app) {
    app->previous = app->present;
    app->previous_overridden = app->current.overridden;
}

bool app_is_pinned(const App *app) {
    return app->is_pinned;
}

const Scenario *app_opened(const App *app) {
    return &app->current.opened;
}

const Scenario *app_opened_before(const App *app) {
    return app->has_opened_before ? &app->opened_before : NULL;
}

uint64_t app_revision(const App *app) {
    return app->revision;
}

bool app_has_just_changed(const App *app) {
    return app_has_change(app) && app->revision != app->revision_before_event;
}

void app_touch(App *app) {
    app->revision++;
}

void app_update_present(App *app) {
    app->present = app->current.scenario;
    app->assumed =
        bring_to_present(&app->present, local_time(app->present_at), app->current.overridden);
    app_touch(app);
}

// A swap that came back is dated by the clock, and Cyclius moves production all the time. Neither
// alone must keep restarting every answer, so production is followed in steps of this share.
#define PRODUCTION_STEP 0.005

void app_follow_clock(App *app) {
    Scenario later = app->current.scenario;
    app->assumed = bring_to_present(&later, local_time(app_now(app)), app->current.overridden);
    const SettingSet changed = settings_differing(&later, &app->present);
    if (!set_is_empty(set_without(changed, setting_named("swap-time"))) ||
        fabs(production_change(&app->present, &later) - 1) > PRODUCTION_STEP) {
        const bool had_change = settings_differ(&app->previous, &app->present);
        app->present_at = app_now(app);
        app_update_present(app);
        if (!had_change) {
            app_forget_change(app); // time passing is no toggle
        }
    }
}

static void follow_history(App *app) {
    app_forget_change(app);
    app->current = *history_now(&app->history);
    app_update_present(app);
}

void app_record(App *app, const Moment *moment) {
    history_push(&app->history, moment);
    follow_history(app);
}

bool app_change_overrides(App *app, const Scenario *scenario, SettingSet overridden) {
    Moment moment = app->current;
    moment.overridden = overridden;
    moment.scenario = moment.opened;
    settings_copy(&moment.scenario, scenario, overridden);
    if (set_equal(overridden, app->current.overridden) &&
        !settings_differ(&moment.scenario, &app->current.scenario)) {
        return false;
    }
    app_record(app, &moment);
    return true;
}

void app_change(App *app, const Scenario *scenario) {
    const SettingSet changed = settings_differing(scenario, app_scenario(app));
    if (!set_is_empty(changed)) {
        Scenario unchanged = app->current.opened;
        bring_to_present(&unchanged, local_time(app->present_at), NO_SETTINGS);
        // A setting turned back to what the save has follows the save again.
        const SettingSet own = set_intersection(changed, settings_differing(scenario, &unchanged));
        const SettingSet others = set_without(app->current.overridden, changed);
        app_change_overrides(app, scenario, set_union(others, own));
    }
}

bool app_undo_step(App *app, int direction) {
    const int source = app->current.source;
    const bool moved = history_step(&app->history, direction);
    if (moved) {
        follow_history(app);
    }
    if (app->current.source != source) {
        app_forget_change(app); // another bakery is no toggle
    }
    return moved;
}

void app_toggle_pin(App *app) {
    app->is_pinned = !app->is_pinned;
    app->pinned = app->present;
    app->pinned_overridden = app->current.overridden;
    app_forget_change(app);
    app_touch(app);
}
