// How long a season's set takes to finish, in tries and in hours of play.
//
// Tries are exact. For hours, cookies and reindeer come at even steps of their mean wait, from
// which they hardly stray. Wrinklers come at random, and those on the cookie now are popped first.
#pragma once

#include "model/seasons/drop_rules.h"

enum { HUNT_CURVE_POINTS = 256 };

typedef struct {
    Hunt hunt;
    bool keeps_wrinklers; // counts only for Easter, which has cookies too
} HuntQuery;

// A source that is not used has no roll, and an infinite wait.
typedef struct {
    double roll[SOURCE_COUNT];
    double wait_seconds[SOURCE_COUNT];
    double draws_a_second;
} HuntPace;

typedef struct {
    double half; // for an even chance
    double most; // for 90%
} Quantiles;

typedef struct {
    Hunt hunt;
    Items missing;
    HuntPace pace;
    double new_chance; // of one draw
    MeanDraws draws;
    double mean_tries; // of the hunt's own source alone, as are the quantiles
    Quantiles tries;
    Quantiles seconds; // INFINITY if nothing comes that could drop one
    double span_seconds;
    double done_by[HUNT_CURVE_POINTS]; // at even steps from 0 to that span
} HuntOutlook;

// The bakery as it would be in the hunt's season, which is what these two take.
Scenario scenario_in_season(const Scenario *scenario, Hunt hunt);
HuntPace hunt_pace(const Scenario *in_season, HuntQuery query);
HuntOutlook hunt_outlook(const Scenario *in_season, HuntQuery query);

// Of the mean time; 0 for a finished set.
double last_item_share(const HuntOutlook *outlook);
