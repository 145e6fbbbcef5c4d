// One visit's advice: the gardener's choice as moves that the game allows, with the reasons.
#pragma once

#include "model/bakery/holidays.h"
#include "model/garden/juicy.h"
#include "model/garden/plot_pay.h"
#include "model/gardeners/at_visits/visit_gardener.h"
#include "model/moves/script.h"

typedef struct {
    Script script;
    VisitChoice choice;
    TileSet died;    // in a tick that came as the game was loaded
    Scenario before; // after that tick
    Scenario after;  // with the moves made
    TileSet crops;   // the plants that pay cookies as they are cleared away
    double crop_cookies;
    double seed_cookies;
    Bursting spared;  // fungi that are left, for what they pay when they burst
    Bursting wasted;  // those that are uprooted before they can
    PlotPay ripening; // crops that are left, since they will pay at the next visit
    bool sacrifices;
    bool soil_is_locked;
    int64_t come_back;                // ms since 1970; the visit's own time if it must look again
    int ticks;                        // until then
    double aim_chances[AIMS_MAX];     // that the aim's target sprouts in those ticks
    double ripe_chances[PLANT_COUNT]; // that the best awaited plant of a kind is mature then
    JuicyWatch juicy;
} VisitAdvice;

// What the gardener may not do. Zeroed, it has a free hand.
typedef struct {
    TileSet pins;
    bool keeps_seeds; // no sacrifice
    bool only_picks;  // as in VisitLimits
} VisitTerms;

// For a bakery whose garden is open, or lacks only a farm. Release the script with script_free.
void visit_advise(const Scenario *scenario, LocalTime now, VisitTerms terms, VisitAdvice *advice);
