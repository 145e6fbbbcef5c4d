// A plot as it stands: what can sprout on each empty tile, and how far on each plant is.
#pragma once

#include "model/garden/juicy.h"
#include "model/garden/plot_news.h"
#include "model/garden/plot_odds.h"

typedef struct {
    PlotOdds odds;
    PlotNews news;
    JuicyWatch juicy;
    BitSet species;
} PlotNow;

void plot_now(const Scenario *scenario, PlotNow *now);
