// A juicy queenbeet needs eight queenbeets ripe at once, and they drift apart in age as they grow.
// So it pays to sow more than the layout has, and to choose the rings once the ages can be seen.
#pragma once

#include "model/garden/simulator.h"

// The tiles to leave bare whose rings, all among `beets`, will be ripe together for longest.
TileSet best_ring_centres(const Garden *garden, TileSet beets, double ripe_span);
