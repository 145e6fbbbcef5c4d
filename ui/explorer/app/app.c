// The explorer's life cycle, and the services that views use.
#include <stdlib.h>
#include <string.h>

#include "ui/explorer/app/state.h"

static Layer start_layer(App *app, const View *view) {
    const Layer layer = {view, allocate(1, view->state_size)};
    fields_set_defaults(view->options, layer.state);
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

App *app_create(const Host *host) {
    App *app = allocate(1, sizeof *app);
    app->host = host;
    app->canvas.hotspots = &app->hotspots;
    const Scenario demo = scenario_demo(app_now(app));
    app_begin(app, &demo, "");
    for (int pane = 0; pane < PANE_COUNT; pane++) {
        app->panes[pane] = start_layer(app, PANES[pane]);
    }
    return app;
}

void app_destroy(App *app) {
    app_show_pane(app, 0);
    app_release_closed(app);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
        stop_layer(&app->panes[pane]);
    }
    history_free(&app->history);
    canvas_free(&app->canvas);
    free(app->hotspots.all);
    free(app->closed);
    free(app->copied);
    free(app);
}

const Layer *app_pane(const App *app) {
    return &app->panes[app->preferences.pane];
}

const Layer *app_top(const App *app) {
    return app->overlay_count > 0 ? &app->overlays[app->overlay_count - 1] : app_pane(app);
}

void app_show_pane(App *app, int pane) {
    while (app->overlay_count > 0) {
        app_pop(app);
    }
    app->preferences.pane = wrap_int(pane, PANE_COUNT);
}

void *app_push(App *app, const View *view) {
    if (app->overlay_count == MAX_OVERLAYS) {
        app_pop(app);
    }
    const Layer layer = start_layer(app, view);
    app->overlays[app->overlay_count++] = layer;
    return layer.state;
}

void app_close(App *app, const void *state) {
    int kept = 0;
    for (int i = 0; i < app->overlay_count; i++) {
        if (app->overlays[i].state == state) {
            app->closed = reallocate(app->closed, (size_t)app->closed_count + 1, sizeof(Layer));
            app->closed[app->closed_count++] = app->overlays[i];
        } else {
            app->overlays[kept++] = app->overlays[i];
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

int64_t app_now(const App *app) {
    return app->host->now(app->host->context);
}

Digits app_digits(const App *app) {
    return app->preferences.digits;
}

void app_set_digits(App *app, Digits digits) {
    app->preferences.digits = digits;
    app_touch(app);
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

void app_redraw_in(App *app, int ms) {
    app->wait_ms = app->wait_ms < 0 ? ms : min_int(app->wait_ms, ms);
}

bool app_is_drawing(const App *app) {
    return app->is_drawing;
}

int app_wait_ms(const App *app) {
    return app->wait_ms;
}

bool app_has_quit(const App *app) {
    return app->has_quit;
}

void app_copy(App *app, const char *what, const char *text) {
    free(app->copied);
    app->copied = allocate_copy(text, strlen(text) + 1);
    app_say(app, "Sent %s to your terminal's clipboard. If it has none, x saves a file.", what);
}

char *app_take_copied(App *app) {
    char *copied = app->copied;
    app->copied = NULL;
    return copied;
}
