#include "ui/explorer/overlays/toggles.h"

#include "ui/explorer/overlays/editors.h"

void next_season(App *app, void *state) {
    (void)state;
    setting_step(app, "season", 1);
}

void edit_gods(App *app, void *state) {
    (void)state;
    setting_edit(app, "pantheon");
}

void edit_upgrades(App *app, void *state) {
    (void)state;
    setting_edit(app, "upgrades");
}

void edit_production(App *app, void *state) {
    (void)state;
    setting_edit(app, "production");
}

void edit_buffs(App *app, void *state) {
    (void)state;
    setting_edit(app, "buffs");
}
