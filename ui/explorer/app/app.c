// The explorer's life cycle, and the services that views use.
#include <stdlib.h>
#include <string.h>

#include "ui/explorer/app/former_pages.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/app/state.h"

static Layer start_layer(App *app, const View *view) {
    const Layer layer = {view, allocate(1, view->state_size)};
    fields_set_defaults(view->options, layer.state);
    if (view->pages.rows) {
        ((Pages *)layer.state)->table = view->pages;
    }
    if (view->start) {
        view->start(app, layer.state);
    }
    return layer;
}

static void stop_layer(const Layer *layer) {
    if (layer->view->stop) {
        layer->view->stop(layer->state);
    }
    free(layer->state);
}

App *app_start(const Host *host, PaneTable panes, ActionTable global_actions) {
    App *app = allocate(1, sizeof *app);
    app->host = host;
    app->jobs.workers = host->workers;
    app->pane_table = panes;
    app->global_actions = global_actions;
    app->canvas.hotspots = &app->hotspots;
    const Scenario demo = scenario_demo(app_now(app));
    app_begin(app, &demo, "");
    for (int pane = 0; pane < app->pane_table.count; pane++) {
        app->panes[pane] = start_layer(app, panes.rows[pane].view);
    }
    return app;
}

void app_destroy(App *app) {
    app_show_pane(app, 0);
    app_release_closed(app);
    for (int pane = 0; pane < app->pane_table.count; pane++) {
        stop_layer(&app->panes[pane]);
    }
    jobs_free(&app->jobs);
    history_free(&app->history);
    canvas_free(&app->canvas);
    free(app->hotspots.all);
    free(app->closed);
    free(app->copied);
    free(app);
}

const Layer *app_pane(const App *app) {
    return &app->panes[app->pane];
}

const Layer *app_top(const App *app) {
    return app->overlay_count > 0 ? &app->overlays[app->overlay_count - 1] : app_pane(app);
}

void app_show_pane(App *app, int pane) {
    while (app->overlay_count > 0) {
        app_pop(app);
    }
    app->pane = wrap_int(pane, app->pane_table.count);
}

static int pane_index(const App *app, Slice key) {
    int pane = app->pane_table.count - 1;
    while (pane >= 0 && !slice_equals(key, app->pane_table.rows[pane].key)) {
        pane--;
    }
    return pane;
}

void *app_pane_state(const App *app, const char *key) {
    const int pane = pane_index(app, slice_of(key));
    return pane < 0 ? NULL : app->panes[pane].state;
}

bool app_go(App *app, const char *place) {
    const Slice pane_key = slice_part(slice_of(place), '/', 0);
    const Slice key = slice_part(slice_of(place), '/', 1);
    const int pane = pane_index(app, pane_key);
    if (pane < 0) {
        return false;
    }
    Pages *pages = app->panes[pane].state;
    const int page = key.length ? vocabulary_find(&pages->table.names, key) : pages->current;
    const FormerPage *former = page < 0 ? former_page(pane_key, key) : NULL;
    if (former) {
        app_go(app, former->place);
        set_second_view(app_pane(app)->state, former->is_second_view);
        return true;
    }
    app->pane = pane;
    pages->current = max_int(0, page);
    return page >= 0;
}

void app_copy_options(const App *app, const char *pane, FieldTable fields, void *record) {
    const Layer *layer = &app->panes[max_int(0, pane_index(app, slice_of(pane)))];
    for (int i = 0; i < fields.count; i++) {
        const Field *own = fields_find(layer->view->options, fields.rows[i].key);
        char text[FIELD_TEXT_MAX];
        Problem ignored;
        if (own && own->type == fields.rows[i].type) {
            field_format(own, layer->state, text, sizeof text);
            field_parse(&fields.rows[i], record, text, &ignored);
        }
    }
}

Label app_place(const App *app) {
    const Pages *pages = app_pane(app)->state;
    return label_of("%s/%s", app->pane_table.rows[app->pane].key,
                    pages->table.rows[pages->current].key);
}

void *app_push(App *app, const View *view) {
    if (app->overlay_count == MAX_OVERLAYS) {
        app_pop(app);
    }
    const Layer layer = start_layer(app, view);
    app->overlays[app->overlay_count] = layer;
    app->overlay_count++;
    return layer.state;
}

void app_close(App *app, const void *state) {
    int kept = 0;
    for (int i = 0; i < app->overlay_count; i++) {
        if (app->overlays[i].state == state) {
            app->closed = reallocate(app->closed, (size_t)app->closed_count + 1, sizeof(Layer));
            app->closed[app->closed_count] = app->overlays[i];
            app->closed_count++;
        } else {
            app->overlays[kept] = app->overlays[i];
            kept++;
        }
    }
    app->overlay_count = kept;
}

void app_pop(App *app) {
    app_close(app, app_top(app)->state);
}

void app_release_closed(App *app) {
    for (int i = 0; i < app->closed_count; i++) {
        stop_layer(&app->closed[i]);
    }
    app->closed_count = 0;
}

bool app_is_in_web_page(const App *app) {
    return app->host->kind == HOST_WEB_PAGE;
}

int64_t app_now(const App *app) {
    return app->host->now(app->host->context);
}

Digits app_digits(const App *app) {
    return app->preferences.digits;
}

void app_set_digits(App *app, Digits digits) {
    app->preferences.digits = digits;
}

void app_say(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_set_from(app->message.message, sizeof app->message.message, format, arguments);
    va_end(arguments);
    app->message_role = ROLE_GOOD;
}

void app_warn(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_set_from(app->message.message, sizeof app->message.message, format, arguments);
    va_end(arguments);
    app->message_role = ROLE_BAD;
}

void app_clear_message(App *app) {
    app->message.message[0] = '\0';
}

void app_alert(App *app, const char *text) {
    TEXT_APPEND(app->alert.message, "%s%s", app->alert.message[0] ? " " : "", text);
    app->message = app->alert;
    app->message_role = ROLE_GOLD;
}

Problem app_take_alert(App *app) {
    const Problem alert = app->alert;
    app->alert.message[0] = '\0';
    return alert;
}

void app_redraw_in(App *app, int ms) {
    app->wait_ms = app->wait_ms < 0 ? ms : min_int(app->wait_ms, ms);
}

// A frame is also drawn for every key, so beats go by the clock. One that stands still, as under
// --now, counts the frames instead.
bool app_beat_is_due(App *app, int64_t *last, int beat_ms) {
    const int64_t waited = app_now(app) - *last;
    app_redraw_in(app, beat_ms);
    if (waited > 0 && waited < beat_ms / 2) {
        return false;
    }
    *last = app_now(app);
    return true;
}

int app_wait_ms(const App *app) {
    return app->wait_ms;
}

bool app_has_quit(const App *app) {
    return app->has_quit;
}

void app_set_can_copy(App *app, bool can_copy) {
    app->lacks_clipboard = !can_copy;
}

// No terminal says whether it took the text, so the message claims only that it was sent.
// A browser does say, and the web page takes the message back if it refused.
bool app_copy(App *app, const char *what, const char *text) {
    if (app->lacks_clipboard) {
        app_warn(app, "This terminal is not known to have a clipboard; x saves a file.");
        return false;
    }
    free(app->copied);
    app->copied = allocate_copy(text, strlen(text) + 1);
    if (app_is_in_web_page(app)) {
        app_say(app, "Copied %s.", what);
    } else {
        app_say(app, "Sent %s to your terminal's clipboard. If it has none, x saves a file.", what);
    }
    return true;
}

char *app_take_copied(App *app) {
    char *copied = app->copied;
    app->copied = NULL;
    return copied;
}

bool action_applies(const Action *action, const void *state) {
    return !action->when || action->when(state);
}
