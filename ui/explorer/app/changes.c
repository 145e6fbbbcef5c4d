// The current scenario: changing it, undoing, and what it is compared with.
#include "model/bakery/settings.h"
#include "ui/explorer/app/state.h"

const Scenario *app_scenario(const App *app) {
    return &app->current.scenario;
}

const Scenario *app_baseline(const App *app) {
    return app->is_pinned ? &app->pinned : &app->previous;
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

void app_touch(App *app) {
    app->revision++;
}

static void follow_history(App *app) {
    app->previous = app->current.scenario;
    app->current = *history_now(&app->history);
    app_touch(app);
}

void app_record(App *app, const Moment *moment) {
    history_push(&app->history, moment);
    follow_history(app);
}

void app_change(App *app, const Scenario *scenario) {
    const BitSet changed = settings_differing(scenario, app_scenario(app));
    if (changed) {
        Moment moment = app->current;
        moment.scenario = *scenario;
        // A setting turned back to what the save has follows the save again.
        moment.overridden &= ~changed;
        moment.overridden |= changed & settings_differing(scenario, &moment.opened);
        app_record(app, &moment);
    }
}

bool app_undo_step(App *app, int direction) {
    const bool moved = history_step(&app->history, direction);
    if (moved) {
        follow_history(app);
    }
    return moved;
}

void app_toggle_pin(App *app) {
    app->is_pinned = !app->is_pinned;
    app->pinned = app->previous = app->current.scenario;
    app_touch(app);
}
