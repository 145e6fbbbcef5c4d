// The keys, listed from the live tables of actions.
#pragma once

#include "ui/explorer/app/app.h"

void help_open(App *app);
