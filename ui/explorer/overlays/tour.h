// A few cards for a first run. They never get in the way: any other key ends the tour and works.
#pragma once

#include "ui/explorer/app/app.h"

void tour_open(App *app);
