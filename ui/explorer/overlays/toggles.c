#include "ui/explorer/overlays/toggles.h"

#include "ui/explorer/overlays/editors.h"

void next_season(App *app, void *state) {
    (void)state;
    setting_step(app, "season", 1);
    app_say(app, "Season: %s.", SEASONS[app_scenario(app)->season].name);
}

void toggle_dragonflight(App *app, void *state) {
    (void)state;
    setting_toggle(app, "buffs", BUFF_DRAGONFLIGHT);
    app_say(app, "The Dragonflight buff is %s.",
            scenario_has_buff(app_scenario(app), BUFF_DRAGONFLIGHT) ? "on" : "off");
}

void edit_gods(App *app, void *state) {
    (void)state;
    setting_edit(app, "pantheon");
}

void edit_upgrades(App *app, void *state) {
    (void)state;
    setting_edit(app, "upgrades");
}

void edit_buffs(App *app, void *state) {
    (void)state;
    setting_edit(app, "buffs");
}
