#include "model/cookies/spawn.h"

#include <math.h>

#include "model/bakery/plot_effects.h"

enum { CHEATED_FRAMES = 18, LINK_FRAMES = 90 };

static void modify_by_season(CookieFactors *wait, const Scenario *scenario) {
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
        factors_add_upgrade(wait, scenario, stars[scenario->season].upgrade,
                            stars[scenario->season].factor);
    }
}

static void modify_by_pantheon(CookieFactors *wait, const Scenario *scenario) {
    factors_add_god(wait, scenario, GOD_JEREMY, (const double[]){1.1, 1.06, 1.03});
    factors_add_god(wait, scenario, GOD_MOKALSIUM, (const double[]){1.15, 1.1, 1.05});
    if (scenario->season == SEASON_FOOLS) {
        factors_add_god(wait, scenario, GOD_SELEBRAK, (const double[]){0.955, 0.97, 0.985});
    } else if (scenario->season != SEASON_NONE) {
        factors_add_god(wait, scenario, GOD_SELEBRAK, (const double[]){0.97, 0.98, 0.99});
    }
}

static CookieFactors modifiers_after(const Scenario *scenario, CookieColour last) {
    const PlotEffect frequency =
        last == COOKIE_WRATH ? PLOT_WRATH_FREQUENCY : PLOT_GOLDEN_FREQUENCY;
    CookieFactors wait = {0};
    factors_add_upgrade(&wait, scenario, UPGRADE_LUCKY_DAY, 0.5);
    factors_add_upgrade(&wait, scenario, UPGRADE_SERENDIPITY, 0.5);
    factors_add_upgrade(&wait, scenario, UPGRADE_GOLDEN_GOOSE_EGG, 0.95);
    factors_add_upgrade(&wait, scenario, UPGRADE_HEAVENLY_LUCK, 0.95);
    factors_add_upgrade(&wait, scenario, UPGRADE_GREEN_YEAST_DIGESTIVES, 0.99);
    factors_add(&wait, AURAS[AURA_ARCANE_AURA].name,
                1 - scenario_aura_power(scenario, AURA_ARCANE_AURA) * 0.05);
    factors_add(&wait, BUFFS[BUFF_SUGAR_BLESSING].name,
                scenario_has_buff(scenario, BUFF_SUGAR_BLESSING) ? 0.9 : 1);
    modify_by_season(&wait, scenario);
    factors_add(&wait, "Garden plants", 1 / plot_effects(scenario).factor[frequency]);
    modify_by_pantheon(&wait, scenario);
    return wait;
}

int spawn_frames(const SpawnWindow *window, double minutes) {
    enum { FRAMES_LIMIT = 100000000 }; // only a plot of nursed drowsyferns comes near it
    const double frames = ceil(FRAMES_PER_SECOND * 60 * factors_apply(&window->modifiers, minutes));
    return window->is_cheated ? CHEATED_FRAMES : (int)fmin(FRAMES_LIMIT, fmax(0, frames));
}

SpawnWindow spawn_window_after(const Scenario *scenario, CookieColour last) {
    SpawnWindow window = {.happens = !scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH),
                          .is_cheated = has_bit(scenario->cheats, CHEAT_GOLD_HOARD)};
    if (!window.is_cheated) {
        window.modifiers = modifiers_after(scenario, last);
    }
    window.min_frames = spawn_frames(&window, SPAWN_EARLIEST_MINUTES);
    window.max_frames = spawn_frames(&window, SPAWN_LATEST_MINUTES);
    return window;
}

SpawnWindow spawn_window(const Scenario *scenario) {
    return spawn_window_after(scenario, cookie_usual_colour(scenario));
}

// A window of no width has its cookie on the frame after it.
int spawn_link_frames(const Scenario *scenario) {
    return 1 + (has_bit(scenario->cheats, CHEAT_GOLD_HOARD) ? CHEATED_FRAMES : LINK_FRAMES);
}

double spawn_chance_on_frame(const SpawnWindow *window, int frame) {
    const double along = (double)max_int(0, frame - window->min_frames) /
                         max_int(1, window->max_frames - window->min_frames);
    return along < 1 ? along * along * along * along * along : 1;
}

double spawn_mean_seconds(const SpawnWindow *window) {
    double frames = window->min_frames;
    double waiting = 1;
    for (int frame = window->min_frames + 1; waiting > 1e-9; frame++) {
        frames += waiting;
        waiting *= 1 - spawn_chance_on_frame(window, frame);
    }
    return frames / FRAMES_PER_SECOND;
}

void spawn_quantiles(const SpawnWindow *window, int32_t frames[], int count) {
    double waiting = 1;
    int frame = window->min_frames;
    for (int part = 0; part < count; part++) {
        const double left = 1 - (part + 0.5) / count;
        while (waiting > left) {
            frame++;
            waiting *= 1 - spawn_chance_on_frame(window, frame);
        }
        frames[part] = frame;
    }
}

// The wait after either colour, frame by frame.
typedef struct {
    SpawnWindow windows[COOKIE_COLOURS];
    double waiting[COOKIE_COLOURS]; // the chance that the last had this colour, and none has come
    int frame;
} CookieWait;

static double still_waiting(const CookieWait *wait) {
    return wait->waiting[COOKIE_GOLDEN] + wait->waiting[COOKIE_WRATH];
}

// The last frame before anything more can happen.
static int quiet_until(const CookieWait *wait) {
    int frame = INT32_MAX;
    for (int last = 0; last < COOKIE_COLOURS; last++) {
        if (wait->waiting[last] > 0) {
            frame = min_int(frame, wait->windows[last].min_frames);
        }
    }
    return max_int(frame, wait->frame);
}

static void pass_frame(CookieWait *wait) {
    wait->frame = quiet_until(wait) + 1;
    for (int last = 0; last < COOKIE_COLOURS; last++) {
        const double waiting =
            wait->waiting[last] * (1 - spawn_chance_on_frame(&wait->windows[last], wait->frame));
        wait->waiting[last] = waiting > 1e-18 ? waiting : 0;
    }
}

static void fill_curve(CookieWait wait, int last_frame, SpawnTimes *times) {
    for (int point = 0; point < SPAWN_CURVE_POINTS; point++) {
        while (quiet_until(&wait) < (double)last_frame * point / (SPAWN_CURVE_POINTS - 1)) {
            pass_frame(&wait);
        }
        times->appeared[point] = fmax(0, 1 - still_waiting(&wait));
    }
    times->span_seconds = (double)last_frame / FRAMES_PER_SECOND;
}

static SpawnTimes times_of(const CookieWait *start) {
    SpawnTimes times = {.seconds_at = {(double)quiet_until(start) / FRAMES_PER_SECOND}};
    int percentile = 1;
    int curve_end = 0;
    for (CookieWait wait = *start; still_waiting(&wait) > 0;) {
        const double before = still_waiting(&wait);
        pass_frame(&wait);
        const double seconds = (double)wait.frame / FRAMES_PER_SECOND;
        if (before > 1e-4) {
            curve_end = wait.frame;
        }
        times.mean_seconds += (before - still_waiting(&wait)) * seconds;
        for (; percentile < 100 && 1 - still_waiting(&wait) >= percentile / 100.0; percentile++) {
            times.seconds_at[percentile] = seconds;
        }
    }
    for (int last = 0; last < COOKIE_COLOURS; last++) {
        const int latest = start->waiting[last] > 0 ? start->windows[last].max_frames : 0;
        times.latest_seconds = fmax(times.latest_seconds, (double)latest / FRAMES_PER_SECOND);
    }
    fill_curve(*start, curve_end, &times);
    return times;
}

SpawnTimes spawn_times(const SpawnWindow *window) {
    return times_of(&(CookieWait){.windows = {*window, *window}, .waiting = {1, 0}});
}

SpawnTimes spawn_times_overall(const Scenario *scenario) {
    CookieWait wait = {.frame = 0};
    for (CookieColour last = 0; last < COOKIE_COLOURS; last++) {
        wait.windows[last] = spawn_window_after(scenario, last);
        wait.waiting[last] = cookie_colour_chance(scenario, last);
    }
    return times_of(&wait);
}
