// The plot played forward in the simulator, a tick at a time.
#include <stdlib.h>

#include "ui/explorer/panes/garden/garden_state.h"

enum { TICK_MS = 200 };

// Any change to the scenario or the options brings it back to the present.
static Playback *current_playback(const App *app, GardenPane *self) {
    Playback *playback = &self->playback;
    if (playback->revision != app_revision(app)) {
        free(playback->simulator);
        *playback = (Playback){.revision = app_revision(app), .run = playback->run};
    }
    return playback;
}

bool playback_has_begun(const void *state) {
    return is_on_page(state, "plot") && ((const GardenPane *)state)->playback.ticks > 0;
}

static void uproot_strays(Playback *playback, Plant target) {
    TileSet strays = playback->garden.sprouted & ~garden_tiles_of(&playback->garden, target);
    while (strays) {
        garden_harvest(playback->simulator, &playback->garden, take_member(&strays));
    }
}

void playback_step(App *app, void *state) {
    GardenPane *self = state;
    Playback *playback = current_playback(app, self);
    if (!playback->simulator) {
        playback->simulator = simulator_of(app_scenario(app));
        playback->garden = garden_start(playback->simulator);
        playback->garden.random = quick_random(0, playback->run);
    }
    const BitSet sprouted = garden_tick(playback->simulator, &playback->garden, false);
    playback->ticks++;
    if (self->options.tended) {
        uproot_strays(playback, self->options.target);
    }
    if (playback->sprouted_at == 0 && has_bit(sprouted, self->options.target)) {
        playback->sprouted_at = playback->ticks;
        playback->is_playing = false;
    }
    if (playback->ticks == self->options.ticks) {
        playback->is_playing = false;
    }
}

void playback_toggle(App *app, void *state) {
    Playback *playback = current_playback(app, state);
    playback->is_playing = !playback->is_playing;
}

void playback_restart(App *app, void *state) {
    Playback *playback = &((GardenPane *)state)->playback;
    playback->revision = 0;
    playback->run++;
    current_playback(app, state);
}

void playback_keep(App *app, void *state) {
    const Playback *playback = current_playback(app, state);
    if (playback->ticks > 0) {
        const Plot plot = garden_plot(&playback->garden);
        garden_set_plot(app, &plot);
        app_say(app, "This moment is now the plot. u undoes it.");
    }
}

Scenario playback_moment(App *app, GardenPane *self) {
    Playback *playback = current_playback(app, self);
    if (playback->is_playing && app_beat_is_due(app, &playback->ticked_at, TICK_MS)) {
        playback_step(app, self);
    }
    Scenario moment = *app_scenario(app);
    if (playback->ticks > 0) {
        moment.plot = garden_plot(&playback->garden);
    }
    return moment;
}
