#include "model/bakery/present.h"

int64_t next_swap_time(const Scenario *scenario) {
    static const int64_t hours[SWAPS_MAX] = {16, 4, 1};
    return scenario->swaps < SWAPS_MAX && scenario->swap_time > 0
               ? scenario->swap_time + hours[scenario->swaps] * MS_PER_HOUR
               : 0;
}

bool season_run_to(Scenario *scenario, int64_t time) {
    if (scenario->season_ends == 0 || scenario->season_ends > time ||
        scenario_owns(scenario, UPGRADE_ETERNAL_SEASONS)) {
        return false;
    }
    scenario->season_ends = 0;
    scenario->season_stuck = false;
    scenario->season = scenario->holiday;
    return true;
}

bool grandmas_can_stir(const Scenario *scenario) {
    return scenario->grandmas > 0 && !scenario_owns(scenario, UPGRADE_ELDER_COVENANT) &&
           scenario_highest_phase(scenario) != PHASE_APPEASED;
}

// `pledge_ends` stays, so that turn_back can tell.
bool pledge_run_to(Scenario *scenario, int64_t time) {
    if (scenario->pledge_ends == 0 || scenario->pledge_ends > time ||
        scenario->phase != PHASE_APPEASED || !grandmas_can_stir(scenario)) {
        return false;
    }
    scenario->phase = PHASE_AWOKEN;
    return true;
}

// A season that is neither bought nor the calendar's was set by hand, and stays.
static void follow_calendar(Scenario *scenario, LocalTime now, SettingSet given, Assumed *assumed) {
    const bool by_calendar = scenario->season_ends == 0 && scenario->season == scenario->holiday;
    // A game keeps the holiday of the day that it was started, and saves itself every minute.
    const bool is_running = by_calendar && assumed->age <= 2 * MS_PER_MINUTE;
    if (!settings_include(given, "holiday") && !is_running) {
        scenario->holiday = holiday_at(scenario_traits(scenario), now);
    }
    if (settings_include(given, "season")) {
        if (!settings_include(given, "season-ends")) {
            scenario->season_ends = 0;
        }
    } else if (by_calendar) {
        scenario->season = scenario->holiday;
    } else {
        assumed->season_ran_out = season_run_to(scenario, now.ms);
    }
    assumed->season = scenario->season;
}

Assumed bring_to_present(Scenario *scenario, LocalTime now, SettingSet given) {
    const int64_t saved_at = scenario->origin.saved_at;
    Assumed assumed = {.season_was = scenario->season, .season = scenario->season};
    scenario->brought_to = now.ms;
    if (saved_at == 0 || now.ms < saved_at) {
        return assumed;
    }
    assumed.age = now.ms - saved_at;
    follow_calendar(scenario, now, given, &assumed);
    if (!settings_include(given, "phase")) {
        assumed.pledge_ran_out = pledge_run_to(scenario, now.ms);
    } else if (scenario->phase != PHASE_APPEASED && !settings_include(given, "pledge-ends")) {
        scenario->pledge_ends = 0;
    }
    // The wait for the next swap starts only once the game has handed this one out.
    const int64_t swap = next_swap_time(scenario);
    if (swap > 0 && swap <= now.ms && !settings_include(given, "swaps") &&
        !settings_include(given, "swap-time")) {
        scenario->swaps++;
        scenario->swap_time = now.ms;
        assumed.swap_came_back = true;
    }
    return assumed;
}

void turn_back(Scenario *scenario, int64_t now, int64_t earlier) {
    const int64_t saved_at = scenario->origin.saved_at;
    const bool ran_out_since = scenario->pledge_ends > earlier && scenario->pledge_ends <= now;
    if (ran_out_since && scenario->phase == PHASE_AWOKEN) {
        scenario->phase = PHASE_APPEASED;
    }
    if (saved_at > 0 && scenario->swap_time > saved_at && scenario->swap_time > earlier) {
        scenario->swaps = max_int(scenario->swaps - 1, 0);
        scenario->swap_time = 0;
    }
}
