#include "ui/draw/widgets.h"
#include "ui/panes/panes.h"

static void draw(App *app, void *state, Area area) {
    (void)app;
    (void)state;
    draw_notice(area, "This pane is not built yet.");
}

const View FATE_PANE = {.name = "Fate", .state_size = 1, .draw = draw};
