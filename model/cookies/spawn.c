#include "model/cookies/spawn.h"

#include <math.h>

#include "model/garden/plot_effects.h"

static void modify(SpawnWindow *window, const char *name, double factor) {
    if (factor != 1) {
        window->modifiers[window->modifier_count++] = (SpawnModifier){name, factor};
    }
}

static void modify_if_owned(SpawnWindow *window, const Scenario *scenario, Upgrade upgrade,
                            double factor) {
    modify(window, UPGRADES[upgrade].name, scenario_owns(scenario, upgrade) ? factor : 1);
}

static void modify_by_season(SpawnWindow *window, const Scenario *scenario) {
    static const struct {
        Upgrade upgrade;
        double factor;
    } stars[SEASON_COUNT] = {
        [SEASON_EASTER] = {UPGRADE_STARSPAWN, 0.98},
        [SEASON_HALLOWEEN] = {UPGRADE_STARTERROR, 0.98},
        [SEASON_VALENTINES] = {UPGRADE_STARLOVE, 0.98},
        [SEASON_FOOLS] = {UPGRADE_STARTRADE, 0.95},
    };
    if (stars[scenario->season].factor > 0) {
        modify_if_owned(window, scenario, stars[scenario->season].upgrade,
                        stars[scenario->season].factor);
    }
}

static void modify_by_god(SpawnWindow *window, const Scenario *scenario, God god,
                          const double by_rank[PANTHEON_SLOTS]) {
    const int rank = scenario_god_rank(scenario, god);
    modify(window, GODS[god].name, rank ? by_rank[rank - 1] : 1);
}

static void modify_by_pantheon(SpawnWindow *window, const Scenario *scenario) {
    modify_by_god(window, scenario, GOD_JEREMY, (const double[]){1.1, 1.06, 1.03});
    modify_by_god(window, scenario, GOD_MOKALSIUM, (const double[]){1.15, 1.1, 1.05});
    if (scenario->season == SEASON_FOOLS) {
        modify_by_god(window, scenario, GOD_SELEBRAK, (const double[]){0.955, 0.97, 0.985});
    } else if (scenario->season != SEASON_NONE) {
        modify_by_god(window, scenario, GOD_SELEBRAK, (const double[]){0.97, 0.98, 0.99});
    }
}

// The factors are applied one by one, in the game's order, because the rounding decides the ceil.
static int frames_for(const SpawnWindow *window, double minutes) {
    enum { FRAMES_LIMIT = 100000000 }; // only a plot of nursed drowsyferns comes near it
    for (int i = 0; i < window->modifier_count; i++) {
        minutes *= window->modifiers[i].factor;
    }
    return (int)fmin(FRAMES_LIMIT, fmax(0, ceil(FRAMES_PER_SECOND * 60 * minutes)));
}

SpawnWindow spawn_window(const Scenario *scenario) {
    SpawnWindow window = {.happens = !scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)};
    modify_if_owned(&window, scenario, UPGRADE_LUCKY_DAY, 0.5);
    modify_if_owned(&window, scenario, UPGRADE_SERENDIPITY, 0.5);
    modify_if_owned(&window, scenario, UPGRADE_GOLDEN_GOOSE_EGG, 0.95);
    modify_if_owned(&window, scenario, UPGRADE_HEAVENLY_LUCK, 0.95);
    modify_if_owned(&window, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 0.99);
    modify(&window, AURAS[AURA_ARCANE_AURA].name,
           1 - scenario_aura_power(scenario, AURA_ARCANE_AURA) * 0.05);
    modify(&window, BUFFS[BUFF_SUGAR_BLESSING].name,
           scenario_has_buff(scenario, BUFF_SUGAR_BLESSING) ? 0.9 : 1);
    modify_by_season(&window, scenario);
    modify(&window, "Garden plants", 1 / plot_effects(scenario).factor[PLOT_GOLDEN_FREQUENCY]);
    modify_by_pantheon(&window, scenario);
    window.min_frames = frames_for(&window, SPAWN_EARLIEST_MINUTES);
    window.max_frames = frames_for(&window, SPAWN_LATEST_MINUTES);
    return window;
}

double spawn_chance_on_frame(const SpawnWindow *window, int frame) {
    const double along =
        (double)(frame - window->min_frames) / max_int(1, window->max_frames - window->min_frames);
    return along < 0 ? 0 : fmin(1, along * along * along * along * along);
}

static void fill_curve(const SpawnWindow *window, int last_frame, SpawnTimes *times) {
    double waiting = 1;
    int frame = window->min_frames;
    for (int point = 0; point < SPAWN_CURVE_POINTS; point++) {
        while (frame < (double)last_frame * point / (SPAWN_CURVE_POINTS - 1)) {
            waiting *= 1 - spawn_chance_on_frame(window, ++frame);
        }
        times->appeared[point] = 1 - waiting;
    }
    times->span_seconds = (double)last_frame / FRAMES_PER_SECOND;
}

SpawnTimes spawn_times(const SpawnWindow *window) {
    SpawnTimes times = {.seconds_at = {(double)window->min_frames / FRAMES_PER_SECOND}};
    double waiting = 1;
    int percentile = 1;
    int curve_end = window->min_frames;
    for (int frame = window->min_frames + 1; waiting > 1e-18; frame++) {
        const double seconds = (double)frame / FRAMES_PER_SECOND;
        const double chance = spawn_chance_on_frame(window, frame);
        curve_end = waiting > 1e-4 ? frame : curve_end;
        times.mean_seconds += waiting * chance * seconds;
        waiting *= 1 - chance;
        for (; percentile < 100 && 1 - waiting >= percentile / 100.0; percentile++) {
            times.seconds_at[percentile] = seconds;
        }
    }
    fill_curve(window, curve_end, &times);
    return times;
}
