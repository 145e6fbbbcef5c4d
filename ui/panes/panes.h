#pragma once

#include "ui/app/view.h"

enum { PANE_COUNT = 5 };

extern const View GARDEN_PANE;
extern const View COOKIES_PANE;
extern const View FATE_PANE;
extern const View LUMPS_PANE;
extern const View LAB_PANE;

// In the order of their number keys.
extern const View *const PANES[PANE_COUNT];
