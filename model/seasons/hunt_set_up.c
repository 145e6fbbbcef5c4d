#include "model/seasons/hunt_set_up.h"

#include <math.h>

#include "model/cookies/set_up_choices.h"
#include "model/production/production.h"

#define LEAST_GAIN 1.03 // in pace, for which one more change is worth its trouble
// As a power of production, this only chooses between equals: which aura or god makes room.
#define PRODUCTION_WEIGHT 0.01

static double merit_of(const Scenario *scenario, HuntQuery query, const CookieSetUp *set_up) {
    const CookieSetUp now = set_up_now(scenario);
    const Scenario changed = set_up_applied(scenario, set_up);
    return hunt_pace(&changed, query).draws_a_second /
           pow(LEAST_GAIN, set_up_distance(&now, set_up)) *
           pow(production_change(scenario, &changed), PRODUCTION_WEIGHT);
}

// Returns whether it found a better one.
static bool improve_part(const Scenario *scenario, HuntQuery query, SetUpPart part,
                         CookieSetUp *best) {
    if (part == PART_PHASE && query.hunt == HUNT_EASTER && query.keeps_wrinklers) {
        return false; // a pledge would pop them
    }
    SetUpChoices choices;
    set_up_choices(scenario, COOKIE_GOAL_DROPS, *best, part, &choices);
    const double first = merit_of(scenario, query, best);
    double most = first;
    for (int i = 1; i < choices.count; i++) {
        const double merit = merit_of(scenario, query, &choices.all[i]);
        if (merit > most) {
            most = merit;
            *best = choices.all[i];
        }
    }
    return most > first;
}

HuntSetUp best_hunt_set_up(const Scenario *in_season, HuntQuery query) {
    const CookieSetUp now = set_up_now(in_season);
    CookieSetUp best = now;
    for (bool improves = hunt_lacks(in_season, query.hunt); improves;) {
        improves = false;
        for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
            improves |= improve_part(in_season, query, part, &best);
        }
    }
    const Scenario changed = set_up_applied(in_season, &best);
    Script script = set_up_script(in_season, &best, in_season->brought_to);
    const bool is_followable = script_is_followable(&script);
    script_free(&script);
    return (HuntSetUp){best, set_up_changes(&now, &best), hunt_outlook(&changed, query).seconds,
                       production_change(in_season, &changed), is_followable};
}
