// Improves a layout of any number of parents by simulated annealing. It proves nothing.
#pragma once

#include "model/garden/layout.h"

// Never makes `plot` worse, and gives the same answer every time. False if cancelled.
bool layout_anneal(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                   Plot *plot);
