// Plays for the missing seeds in the simulator, tending the plot after every tick.
#pragma once

#include "model/garden/play.h"
#include "model/garden/playbook.h"
#include "model/garden/simulator.h"

enum { PLAY_MAX_TICKS = 200000 };

Play play_for_seeds(Simulator *simulator, const Playbook *book, Garden garden, TileSet pins);
