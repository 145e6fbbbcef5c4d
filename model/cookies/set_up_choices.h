// What a player could change a set-up to: only what the bakery has trained, unlocked and can hold.
#pragma once

#include "model/cookies/set_ups.h"

typedef enum { COOKIE_GOAL_OVERLAP, COOKIE_GOAL_INCOME, COOKIE_GOAL_DROPS } CookieGoalKind;

enum { SET_UP_CHOICES_MAX = 160 }; // every pair of auras that adds to income, and more

// Set-ups that differ from the first in one part alone.
typedef struct {
    int count;
    CookieSetUp all[SET_UP_CHOICES_MAX];
} SetUpChoices;

// For an overlap, only what touches cookies. For income, also what touches production or clicks.
// For a season's drops, what makes them likelier or brings their sources sooner.
void set_up_choices(const Scenario *scenario, CookieGoalKind goal, CookieSetUp from, SetUpPart part,
                    SetUpChoices *choices);
