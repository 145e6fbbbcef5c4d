// What the terminal's decoder needs of the explorer to take doubtful bytes the right way.
#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"

const Canvas *app_draw_escaped(App *app, int width, int height) {
    const int overlay_count = app->overlay_count;
    const Problem message = app->message;
    app->overlay_count = max_int(0, overlay_count - 1);
    app->message.message[0] = '\0';
    const Canvas *canvas = app_draw(app, width, height);
    app->overlay_count = overlay_count;
    app->message = message;
    app->canvas_is_current = false;
    return canvas;
}

bool app_takes_text(const App *app) {
    return app_top(app)->view->takes_text;
}
