// What the bakery makes: its buildings' output times named multipliers. Everything that needs a
// rate asks here, so that a figure which the player gave takes its place everywhere.
#pragma once

#include "model/base/reckoning.h"
#include "model/production/multipliers.h"

// A click earns `flat`, plus `share` of production, all times `boost`.
typedef struct {
    double flat;
    double share;
    double boost;
} ClickValue;

// With no buff, and no golden cookie on screen.
typedef struct {
    double per_second; // the figure that was given, if there is one
    double per_click;
    ClickValue click;
    bool is_given;

    // How the bakery's own figure comes about, even if another was given.
    double computed;
    double outputs[BUILDING_COUNT]; // of all of each building, before any factor below
    double output;                  // their sum
    double building_gods;           // Jeremy, Vomitrax and Muridal multiply that
    double egg;                     // the upgrade "egg" adds to it
    double multipliers[MULTIPLIER_COUNT];
} Production;

Production production_of(const Scenario *scenario);
// A building's part of `per_second`.
double production_part(const Production *production, Building building);
double click_pays(ClickValue click, double per_second);

// Cookies a second at four moments. A given figure stands for all four.
// With no buff, and no golden cookie on screen.
double production_at_rest(const Scenario *scenario);
// With no buff, but the cookies that are on screen. It prices seasons.
double production_unbuffed(const Scenario *scenario);
// With no buff, while one more golden cookie is on screen to be clicked.
double production_at_a_click(const Scenario *scenario);
// With the buffs and the cookies on screen, as the game shows it. It prices seeds and harvests.
double production_now(const Scenario *scenario);
// A click on the big cookie at that last moment.
double click_now(const Scenario *scenario);

// What Dragon's Fortune multiplies production by, for each golden cookie on screen.
double fortune_per_cookie(const Scenario *scenario);
// Production at rest in `after` over that in `before`; 1 if there was none to change.
double production_change(const Scenario *before, const Scenario *after);

// The same calculations, step by step.
Reckoning production_steps(const Scenario *scenario);
Reckoning click_steps(const Scenario *scenario);
