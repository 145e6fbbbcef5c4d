#include "ui/explorer/panes/cookies/cookies_state.h"

Area cookies_box(App *app, Area area, const char *title) {
    const char *warning = cookie_warning(app_scenario(app));
    Area inside = draw_box(area, "%s", title);
    if (warning) {
        area_text(area_take_top(&inside, 1), 0, 0, ROLE_GOLD, warning);
    }
    if (scenario_owns(app_scenario(app), UPGRADE_GOLDEN_SWITCH)) {
        area_text(area_take_top(&inside, 1), 0, 0, ROLE_DIM,
                  "To see it off, press G and untick Golden switch.");
    }
    return inside;
}

void draw_opening(Area *inside, const char *sentence, int least) {
    Pen pen = {.area = *inside};
    pen_write(&pen, ROLE_STRONG, "%s", sentence);
    area_take_top(inside, max_int(least, pen_lines(&pen)));
}
