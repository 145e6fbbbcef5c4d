#pragma once

#include "ui/explorer/app/view.h"

// In the order of their tabs; each view lists its pages.
extern const PaneTable PANES;
