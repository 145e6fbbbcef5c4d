// Telling what the player planted for its own sake from what a hunt for seeds leaves on the plot.
// No save says which is which, so in doubt a plant is the player's.
#pragma once

#include "model/bakery/scenario.h"
#include "model/garden/tiles.h"

TileSet players_plants(const Scenario *scenario);
// Whether they take so much of the plot that its soil, and its frost, are the player's choice too.
bool plot_is_the_players(const Scenario *scenario);
