// The gardener who tends the plot after every tick, played in the simulator.
//
// It harvests what unlocks a seed, and keeps one plant of each missing seed until that is ripe. The
// other tiles go to a job: the method (methods.h) of the most urgent seed that they have room for.
// What that job leaves free goes to two quick side jobs. A job's beds are sown afresh when too few
// of their parents are left, and the soil follows the main job. That job gives way as soon as a new
// seed opens a more urgent one.
//
// It is a second gardener because a play has some 1,500 ticks, and visit_gardener.h takes
// milliseconds for one choice.
#pragma once

#include "model/garden/simulator.h"
#include "model/gardeners/common/methods.h"
#include "model/gardeners/common/play.h"
#include "model/gardeners/common/weights.h"

enum { PLAY_MAX_TICKS = 200000 };

Play play_every_tick(Simulator *simulator, const MethodList *list, const GardenWeights *weights,
                     Garden garden, TileSet pins);
