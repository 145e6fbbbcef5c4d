#include "model/bakery/buffs.h"

#include <float.h>
#include <math.h>
#include <string.h>

static bool changes_chance(Buff buff) {
    return (int)buff < BUFF_COUNT;
}

static int timer_count(const Scenario *scenario) {
    int count = 0;
    while (count < BUFF_TIMERS_MAX && scenario->buff_timers[count].left > 0) {
        count++;
    }
    return count;
}

double buff_seconds_left(const Scenario *scenario, Buff buff) {
    double left = 0;
    for (int i = timer_count(scenario) - 1; i >= 0; i--) {
        const BuffTimer *timer = &scenario->buff_timers[i];
        if (timer->buff == buff) {
            left = fmax(left, timer->left);
        }
    }
    if (!changes_chance(buff)) {
        return left;
    }
    return !scenario_has_buff(scenario, buff) ? 0 : left > 0 ? left : INFINITY;
}

bool buffs_any(const Scenario *scenario) {
    return scenario->buffs || scenario->other_buffs > 0;
}

static double power_of(const Scenario *scenario, const BuffTimer *timer) {
    static const double usual[BUFF_KINDS] = {
        [BUFF_FRENZY] = 7,          [BUFF_ELDER_FRENZY] = 666, [BUFF_CLOT] = 0.5,
        [BUFF_DRAGON_HARVEST] = 15, [BUFF_CLICK_FRENZY] = 777, [BUFF_DRAGONFLIGHT] = 1111,
        [BUFF_SUGAR_FRENZY] = 3,
    };
    if (timer->power > 0) {
        return timer->power;
    }
    if (buff_has_building(timer->buff)) {
        return 1 + scenario_building_count(scenario, timer->building) / 10.0;
    }
    return usual[timer->buff] > 0 ? usual[timer->buff] : 1;
}

BuffsPower buffs_power(const Scenario *scenario) {
    BuffsPower all = {.production = 1, .clicks = 1};
    // Dragonflight is on when `buffs` says so, with a timer or without.
    BuffTimer flight = {.buff = BUFF_DRAGONFLIGHT};
    for (int i = timer_count(scenario) - 1; i >= 0; i--) {
        const BuffTimer *timer = &scenario->buff_timers[i];
        const double power = power_of(scenario, timer);
        switch (timer->buff) {
        case BUFF_FRENZY:
        case BUFF_ELDER_FRENZY:
        case BUFF_CLOT:
        case BUFF_DRAGON_HARVEST:
        case BUFF_BUILDING_SPECIAL:
        case BUFF_SUGAR_FRENZY:
        case BUFF_LOAN:
            all.production = fmin(all.production * power, DBL_MAX);
            break;
        case BUFF_BUILDING_DEBUFF:
            all.production = fmin(all.production / power, DBL_MAX);
            break;
        case BUFF_CLICK_FRENZY:
        case BUFF_DEVASTATION:
            all.clicks = fmin(all.clicks * power, DBL_MAX);
            break;
        case BUFF_CURSED_FINGER:
            all.production = 0;
            all.cursed_click = power;
            break;
        case BUFF_DRAGONFLIGHT:
            flight = *timer;
            break;
        default:
            break;
        }
    }
    if (scenario_has_buff(scenario, BUFF_DRAGONFLIGHT)) {
        all.clicks = fmin(all.clicks * power_of(scenario, &flight), DBL_MAX);
    }
    return all;
}

void buffs_clear(Scenario *scenario) {
    scenario->buffs = 0;
    scenario->other_buffs = 0;
    memset(scenario->buff_timers, 0, sizeof scenario->buff_timers);
}

void buff_add(Scenario *scenario, BuffTimer timer) {
    const int count = timer_count(scenario);
    if (count < BUFF_TIMERS_MAX) {
        scenario->buff_timers[count] = timer;
    }
    if (changes_chance(timer.buff)) {
        scenario->buffs |= bit_of((int)timer.buff);
    } else {
        scenario->other_buffs++;
    }
}

static void end_timer(Scenario *scenario, int index) {
    BuffTimer *timers = scenario->buff_timers;
    if (changes_chance(timers[index].buff)) {
        scenario->buffs &= ~bit_of((int)timers[index].buff);
    } else {
        scenario->other_buffs = max_int(scenario->other_buffs - 1, 0);
    }
    memmove(timers + index, timers + index + 1,
            (size_t)(BUFF_TIMERS_MAX - 1 - index) * sizeof *timers);
    timers[BUFF_TIMERS_MAX - 1] = (BuffTimer){0};
}

void buff_end(Scenario *scenario, Buff buff) {
    for (int i = timer_count(scenario) - 1; i >= 0; i--) {
        if (scenario->buff_timers[i].buff == buff) {
            end_timer(scenario, i);
        }
    }
    scenario->buffs &= ~bit_of((int)buff);
}

void buff_renew(Scenario *scenario, Buff buff, double seconds) {
    const double left = fmax(seconds, buff_seconds_left(scenario, buff));
    if (isfinite(left)) {
        buff_end(scenario, buff);
        buff_add(scenario, (BuffTimer){.buff = buff, .left = left, .length = left});
    }
}

void buffs_run_down(Scenario *scenario, double seconds) {
    for (int i = timer_count(scenario) - 1; i >= 0; i--) {
        scenario->buff_timers[i].left -= seconds;
        if (scenario->buff_timers[i].left <= 0) {
            end_timer(scenario, i);
        }
    }
}

void buffs_stretch(Scenario *scenario, bool backfires) {
    for (int i = timer_count(scenario) - 1; i >= 0; i--) {
        BuffTimer *timer = &scenario->buff_timers[i];
        if (backfires) {
            timer->left -= fmin(10 * 60, timer->left * STRETCH_BACKFIRE_SHARE);
        } else {
            const double gain = fmin(5 * 60, timer->length * 0.1);
            timer->left += gain;
            timer->length += gain;
        }
    }
}
