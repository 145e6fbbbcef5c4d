// Sends each key, click and paste to whoever should have it.
#include <string.h>

#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/overlays/drop_window.h"

enum { WHEEL_ROWS = 3, CHROME_AND_FRAME_ROWS = 9 };

static bool run_action(App *app, ActionTable actions, void *state, Key key) {
    for (int i = 0; i < actions.count; i++) {
        if (actions.rows[i].key == key && action_applies(&actions.rows[i], state)) {
            actions.rows[i].run(app, state);
            return true;
        }
    }
    return false;
}

static Motion motion_of(const App *app, Key key) {
    const int page = max_int(1, app->canvas.height - CHROME_AND_FRAME_ROWS);
    const struct {
        Key key;
        Key letter;
        Motion motion;
    } motions[] = {
        {PRESS_LEFT, 'h', {-1, 0}},
        {PRESS_DOWN, 'j', {0, 1}},
        {PRESS_UP, 'k', {0, -1}},
        {PRESS_RIGHT, 'l', {1, 0}},
        {PRESS_PAGE_UP, PRESS_CONTROL('b'), {0, -page}},
        {PRESS_PAGE_DOWN, PRESS_CONTROL('f'), {0, page}},
        {PRESS_HOME, PRESS_HOME, {0, -MOTION_FAR}},
        {PRESS_END, PRESS_END, {0, MOTION_FAR}},
    };
    for (int i = 0; i < COUNT_OF(motions); i++) {
        if (key == motions[i].key || key == motions[i].letter) {
            return motions[i].motion;
        }
    }
    return (Motion){0, 0};
}

static void move(App *app, Motion motion) {
    const Layer *top = app_top(app);
    if (top->view->move) {
        top->view->move(app, top->state, motion);
    }
}

static void press_anywhere(App *app, Key key) {
    for (int pane = 0; pane < app->pane_table.count; pane++) {
        if (key == app->pane_table.rows[pane].press) {
            app_show_pane(app, pane);
        }
    }
    run_action(app, app->global_actions, app, key);
}

static void press(App *app, Key key) {
    const Layer top = *app_top(app);
    if (run_action(app, top.view->actions, top.state, key) ||
        (top.view->key && top.view->key(app, top.state, key))) {
        return;
    }
    const Motion motion = motion_of(app, key);
    if (app_top(app)->state != top.state) {
        press(app, key); // the view stepped aside and left the key to the one beneath
    } else if (motion.dx || motion.dy) {
        move(app, motion);
    } else if (key == PRESS_ESCAPE) {
        app_pop(app);
    } else if (!top.view->takes_text) {
        press_anywhere(app, key);
    }
}

// A key that needs a result still being worked out is kept, with those typed ahead after it.
static void press_or_keep(App *app, Key key) {
    app->key_came_early = app->waiting_count > 0;
    if (!app->key_came_early) {
        press(app, key);
    }
    if (app->key_came_early && app->waiting_count < MAX_WAITING_KEYS) {
        app->waiting_keys[app->waiting_count] = key;
        app->waiting_count++;
        app_say(app, "%s will follow once this is worked out. Any key takes that back.",
                key_label(app->waiting_keys[0]).text);
    }
    app_release_closed(app);
}

bool app_press_waiting_keys(App *app) {
    Key keys[MAX_WAITING_KEYS];
    const int count = app->waiting_count;
    memcpy(keys, app->waiting_keys, sizeof keys);
    app->waiting_count = 0;
    for (int i = 0; i < count && !app->has_quit; i++) {
        app_clear_message(app);
        press_or_keep(app, keys[i]);
        app->canvas_is_current = false;
    }
    return count > 0;
}

static void click(App *app, int x, int y) {
    if (!app->canvas_is_current) {
        app_draw(app, app->canvas.width, app->canvas.height);
    }
    const Click *found = click_at(&app->hotspots, x, y);
    if (!found) {
        return;
    }
    bool moved = false;
    for (int i = 0; i < COUNT_OF(found->cursor) && found->cursor[i]; i++) {
        moved = moved || *found->cursor[i] != found->value[i];
        *found->cursor[i] = found->value[i];
    }
    if (found->key && (!moved || found->acts_at_once)) {
        press_or_keep(app, found->key);
    }
}

Target app_target_at(const App *app, int x, int y) {
    const Click *found = click_at(&app->hotspots, x, y);
    if (!found) {
        return TARGET_NONE;
    }
    return found->key == PRESS_SLIDE ? TARGET_SLIDER : TARGET_OTHER;
}

// `name` is that of the file whose text this is, or "".
static void paste(App *app, Slice text, const char *name) {
    const Layer top = *app_top(app);
    Problem problem;
    if (top.view->paste && top.view->paste(app, top.state, text)) {
        return;
    }
    if (app_open(app, text, name, &problem)) {
        app_show_pane(app, app->pane);
    } else {
        warn_of_unread_file(app, name, &problem);
    }
}

// Unless a window asked for it, a file is the pane's: a prompt would take it for typing.
static void take_file(App *app, Slice bytes, const char *name) {
    if (!drop_window_take(app, bytes, name)) {
        app_show_pane(app, app->pane);
        paste(app, bytes, name);
    }
}

void app_handle(App *app, const Event *event) {
    app_clear_message(app);
    app->revision_before_event = app->revision;
    // Once the player has seen that a key waits, anything that they do replaces it.
    if (app->waiting_was_drawn || event->kind != EVENT_KEY) {
        app->waiting_count = 0;
        app->waiting_was_drawn = false;
    }
    switch (event->kind) {
    case EVENT_KEY:
        press_or_keep(app, event->key);
        break;
    case EVENT_PASTE:
        paste(app, event->text, "");
        break;
    case EVENT_FILE:
        take_file(app, event->text, event->name);
        break;
    case EVENT_CLICK:
        click(app, event->x, event->y);
        break;
    case EVENT_WHEEL:
        move(app, (Motion){0, event->y * WHEEL_ROWS});
        break;
    }
    app->canvas_is_current = false;
    app_release_closed(app);
}
